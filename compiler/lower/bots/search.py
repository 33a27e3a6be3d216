"""The entry point `think`: a bot's answer to the decision that the match has paused at."""

from __future__ import annotations

from ...program import POINT, Either, Load, Value
from .. import numbers
from ..builder import equal
from ..frame import Frame
from . import estimates, tree
from .resampling import resample
from .snapshots import keep, put_back, transfer_stack

_TRIES_A_DEAL = 8
_PATIENCE = 16  # a search stops early when one in this many of its tries, in a row, show nothing new
_CURIOSITY = 10  # sixteenths of the spread of the margins
_FURTHEST = 1000  # decisions in one imagined play, however few turns they take
_DECISIONS_A_TRY = 64  # on average, beyond which a search makes fewer tries


def think(f: Frame) -> None:
    """Leaves the match as it was, but for the bot's own random numbers.

    If an imagined play traps, the host calls this again, and it answers from what it had found until then.
    """
    lay, bench = f.layout, f.bench
    player = f.local(lay.asked_player)
    with f.when(equal(bench.iterations[player], 0)):
        f.give(numbers.random_below(f, numbers.choice_stream(f), Load(lay.options)))
    with f.when(equal(bench.thinker, 0)):
        f.note(lay.thoughts[player], lay.thoughts[player] + 1)
        numbers.start_stream(f, bench.whim.base, lay.bot_seed, lay.thoughts[player] * 8 + player)
        f.note(bench.thinker, player)
        keep(f, "real")
        transfer_stack(f, back=False)
        _search(f, player)
    put_back(f, "real")
    transfer_stack(f, back=True)
    f.note(bench.thinker, 0)
    f.give(tree.favourite(f, Load(lay.options)))


def _search(f: Frame, player: Value) -> None:
    lay, bench = f.layout, f.bench
    count, decisions = f.local(Load(lay.options)), f.local(lay.decisions)
    patience = f.local(bench.iterations[player] // _PATIENCE + count)
    exhausted = f.local(bench.effort + bench.iterations[player] * _DECISIONS_A_TRY)
    low, high, stale = f.local(0), f.local(0), f.local(0)
    tree.plant(f)
    with f.block() as enough, f.counting(0, bench.iterations[player]) as tries:
        with f.when(equal(tries % _TRIES_A_DEAL, 0)):
            _imagine(f, player)
        with f.otherwise():
            put_back(f, "imagined")
            numbers.skip_ahead(f, tries)
        transfer_stack(f, back=True)
        tree.start_descent(f)
        f.enter("play")
        f.note(bench.effort, bench.effort + lay.decisions - decisions + 1)
        estimates.judge(f)
        f.set(stale, Either(tree.back_up(f), 0, stale + 1))
        f.leave_if((stale >= patience) | ((bench.effort > exhausted) & (tries >= count)), enough)
        # How much is at stake decides how far a lead must go to be trusted.
        margin = f.local(bench.margin[player])
        f.set(low, Either(equal(tries, 0) | (margin < low), margin, low))
        f.set(high, Either(equal(tries, 0) | (margin > high), margin, high))
        f.note(bench.curiosity, (high - low + POINT // 4) * _CURIOSITY >> 4)


def _imagine(f: Frame, player: Value) -> None:
    """A match that could be the real one, and that stops as unfinished at the bot's horizon."""
    lay = f.layout
    put_back(f, "real")
    resample(f, player)
    f.note(lay.last_turn, lay.turn + f.bench.horizon[player] - 1)
    f.note(lay.last_decision, lay.decisions + _FURTHEST)
    f.note(lay.automatic, 0)
    f.note(lay.sampling, 0)
    keep(f, "imagined")
