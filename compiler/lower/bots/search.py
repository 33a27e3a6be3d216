"""The entry point `think`: a bot's answer to the decision that the match has paused at."""

from __future__ import annotations

from ...ir.builder import equal
from ...ir.program import POINT, Either, Load, Value
from ...model import kinds as k
from ..state import arithmetic
from ..state.frame import Frame, routine
from . import estimates, strategies, tree
from .resampling import resample
from .snapshots import keep, put_back, transfer_stack

_TRIES_A_DEAL = 8
_PATIENCE = 16  # a search stops early when one in this many of its tries, in a row, show nothing new
_OWN_TRUST, _RIVAL_TRUST = 4, 1  # eighths of what changes beyond the near horizon, where play is mostly random
_SETTLING = 32  # far tries that measure the usual change; after them it must stay put, for options to be compared
_FURTHEST = 1000  # decisions in one imagined play, however few turns they take
_LONGEST_TURN = 1000  # decisions, after which a bot is going round in circles, and breaks out by choosing at random
_DECISIONS_A_TRY = 64  # on average, beyond which a search makes fewer tries


def think(f: Frame) -> None:
    """Leaves the match as it was, but for the bot's own random numbers.

    If an imagined play traps, the host calls this again, and it answers from what it had found until then.
    """
    lay, bot_cells = f.layout, f.bot_cells
    player = f.local(lay.asked_player)
    with f.when(equal(bot_cells.iterations[player], 0)):
        f.give(arithmetic.random_below(f, arithmetic.choice_stream(f), Load(lay.options)))
    blind = f.local(_picks_identity(f) if f.nouns.identity else 0)
    with f.when(equal(bot_cells.thinker, 0)):
        f.note(lay.thoughts[player], lay.thoughts[player] + 1)
        arithmetic.start_stream(f, bot_cells.whim.base, lay.bot_seed, lay.thoughts[player] * 8 + player)
        f.note(bot_cells.thinker, player)
        keep(f, "real")
        transfer_stack(f, back=False)
        tree.plant(f)
        with f.when(blind):
            resample(f, player)
            answer = _any_allowed(f, player)
            put_back(f, "real")
            transfer_stack(f, back=True)
            f.note(bot_cells.thinker, 0)
            f.give(answer)
        with f.when(lay.decisions - lay.earlier_decisions <= _LONGEST_TURN):
            _search(f, player, bot_cells.iterations[player], 0)
            with f.when(bot_cells.far_iterations[player]), f.when(tree.shortlist(f) > 1):
                _search(f, player, bot_cells.far_iterations[player], 1)
    put_back(f, "real")
    transfer_stack(f, back=True)
    f.note(bot_cells.thinker, 0)
    f.give(tree.favourite(f, Load(lay.options)))


@routine(last=True)
def _picks_identity(f: Frame) -> None:
    """No search sees far enough to judge a race, and taking the first would tie each race to a seat."""
    assert f.nouns.identity
    held, lay = f.nouns.identity.holds, f.layout
    picks = ((at, one.pick) for at, one in f.lowering.questions().items())
    sites = {at for at, pick in picks if pick and pick.selection.kind.within(held) and held != k.CARD}
    table = lay.table("picks identity", range(len(f.lowering.sites)), sites.__contains__)
    f.give(table[lay.asked] & equal(lay.round, 0))


@routine(last=True)
def _any_allowed(f: Frame, player: Value) -> None:
    lay = f.layout
    strategies.follow(f, lay.asked, player, lay.options, outside=1)
    f.give(arithmetic.random_below(f, f.bot_cells.whim.base, Load(lay.options)))


@routine()
def _search(f: Frame, player: Value, iterations: Value, far: Value) -> None:
    """Tries to the near horizon find good ways through the turn. Far ones then tell what comes of the best options."""
    lay, bot_cells = f.layout, f.bot_cells
    put_back(f, "real")
    transfer_stack(f, back=True)
    count, decisions = f.local(Load(lay.options)), f.local(lay.decisions)
    exhausted = f.local(bot_cells.effort + iterations * _DECISIONS_A_TRY)
    low, high, stale = f.local(0), f.local(0), f.local(0)
    with f.block() as enough, f.counting(0, iterations) as tries:
        with f.when(equal(tries % _TRIES_A_DEAL, 0)):
            _imagine(f, player, far)
        with f.otherwise():
            put_back(f, "imagined")
            arithmetic.skip_ahead(f, tries)
        transfer_stack(f, back=True)
        tree.start_descent(f)
        f.enter("play")
        f.note(bot_cells.effort, bot_cells.effort + lay.decisions - decisions + 1)
        estimates.appraise(f)
        with f.when(far & equal(lay.sampling, 0)):
            _temper(f, player, tries)
        estimates.compare(f)
        f.set(stale, Either(tree.back_up(f), 0, stale + 1))
        f.leave_if(stale >= iterations // _PATIENCE + count, enough)
        f.leave_if((bot_cells.effort > exhausted) & (tries >= count), enough)
        with f.when(equal(far, 0)):
            # How much is at stake decides how far a lead must go to be trusted.
            margin = f.local(bot_cells.margin[player])
            f.set(low, Either(equal(tries, 0) | (margin < low), margin, low))
            f.set(high, Either(equal(tries, 0) | (margin > high), margin, high))
            f.note(bot_cells.curiosity, (high - low + POINT // 4) * bot_cells.boldness[player] >> 4)


def _imagine(f: Frame, player: Value, far: Value) -> None:
    """A match that could be the real one, and that stops as unfinished at the bot's horizon."""
    lay, bot_cells = f.layout, f.bot_cells
    put_back(f, "real")
    resample(f, player)
    f.note(lay.last_turn, lay.turn + bot_cells.horizon[player] - 1)
    f.note(lay.sampling, far * (bot_cells.far_horizon[player] - bot_cells.horizon[player]))
    f.note(lay.last_decision, lay.decisions + _FURTHEST)
    f.note(lay.automatic, 0)
    keep(f, "imagined")


def _temper(f: Frame, player: Value, tries: Value) -> None:
    """Goes only part of the way from the near worth to the far one, and leaves out what changes whatever is chosen."""
    bot_cells = f.bot_cells
    with f.counting(1, f.layout.players + 1) as other:
        change, usual = f.local(bot_cells.worth[other] - bot_cells.near_worth[other]), bot_cells.usual_change[other]
        with f.when(tries < _SETTLING):
            f.note(usual, Either(tries, usual + (change - usual >> 3), change))
        trust = Either(equal(other, player), _OWN_TRUST, _RIVAL_TRUST)
        f.note(bot_cells.worth[other], bot_cells.near_worth[other] + ((change - usual) * trust >> 3))
