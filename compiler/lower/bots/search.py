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
_PATIENCE = 16  # a search stops early after 1/16 of its tries in a row show nothing new
_OWN_TRUST, _RIVAL_TRUST = 4, 1  # eighths of what changes beyond the near horizon, where play is mostly random
_SETTLING = 32  # far tries that measure the usual change; after them it must stay put, for options to be compared
_FURTHEST = 1000  # decisions in one imagined play, however few turns they take
_LONGEST_TURN = 1000  # decisions, after which a bot is going round in circles, and breaks out by choosing at random
_DECISIONS_A_TRY = 64  # on average, beyond which a search makes fewer tries


def think(f: Frame) -> None:
    """Searches, and gives the index of an option. Only the bot's own random numbers are left changed.

    If an imagined play meets a rule error, the runtime calls this again, and it answers from what it had found.
    """
    lay, cells = f.layout, f.bots
    player = f.local(lay.asked_player)
    with f.when(equal(cells.iterations[player], 0)):
        f.give(arithmetic.random_below(f, arithmetic.choice_stream(f), Load(lay.options)))
    blind = f.local(_picks_identity(f) if f.nouns.identity else 0)
    with f.when(equal(cells.thinker, 0)):
        f.note(lay.thoughts[player], lay.thoughts[player] + 1)
        arithmetic.start_stream(f, cells.random.base, lay.bot_seed, lay.thoughts[player] * 8 + player)
        f.note(cells.thinker, player)
        keep(f, "real")
        transfer_stack(f, back=False)
        tree.clear(f)
        with f.when(blind):
            resample(f, player)
            answer = _any_allowed(f, player)
            put_back(f, "real")
            transfer_stack(f, back=True)
            f.note(cells.thinker, 0)
            f.give(answer)
        with f.when((lay.decisions - lay.earlier_decisions <= _LONGEST_TURN) & equal(_has_stalled(f, 2), 0)):
            _search(f, player, cells.iterations[player], 0)
            with f.when(cells.far_iterations[player]), f.when(tree.shortlist(f) > 1):
                _search(f, player, cells.far_iterations[player], 1)
    put_back(f, "real")
    transfer_stack(f, back=True)
    f.note(cells.thinker, 0)
    with f.when(_has_stalled(f, 1)):
        f.give(tree.by_lot(f, Load(lay.options)))
    f.give(tree.favourite(f, Load(lay.options)))


def _has_stalled(f: Frame, times: int) -> Value:
    """Bots that each do best by waiting first loosen their play, and after as long again choose at random."""
    return (f.bots.patience > 0) & (f.layout.decisions > f.bots.patience * times)


@routine(last=True)
def _picks_identity(f: Frame) -> None:
    """Whether the choice is of who to play as. Bots pick that at random, as no search sees far enough to judge it."""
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
    f.give(arithmetic.random_below(f, f.bots.random.base, Load(lay.options)))


@routine()
def _search(f: Frame, player: Value, iterations: Value, far: Value) -> None:
    """Tries to the near horizon find good ways through the turn. Far ones then tell what comes of the best options."""
    lay, cells = f.layout, f.bots
    put_back(f, "real")
    transfer_stack(f, back=True)
    count, decisions = f.local(Load(lay.options)), f.local(lay.decisions)
    exhausted = f.local(cells.effort + iterations * _DECISIONS_A_TRY)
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
        f.note(cells.effort, cells.effort + lay.decisions - decisions + 1)
        estimates.appraise(f)
        with f.when(far & equal(lay.sampling, 0)):
            _blend_horizons(f, player, tries)
        estimates.compare(f)
        f.set(stale, Either(tree.back_up(f), 0, stale + 1))
        f.leave_if(stale >= iterations // _PATIENCE + count, enough)
        f.leave_if((cells.effort > exhausted) & (tries >= count), enough)
        with f.when(equal(far, 0)):
            # How much is at stake decides how far a lead must go to be trusted.
            margin = f.local(cells.margin[player])
            f.set(low, Either(equal(tries, 0) | (margin < low), margin, low))
            f.set(high, Either(equal(tries, 0) | (margin > high), margin, high))
            f.note(cells.curiosity, (high - low + POINT // 4) * cells.boldness[player] >> 4)


def _imagine(f: Frame, player: Value, far: Value) -> None:
    """Makes a match that could be the real one, and that stops as unfinished at the bot's horizon."""
    lay, cells = f.layout, f.bots
    put_back(f, "real")
    resample(f, player)
    f.note(lay.last_turn, lay.turn + cells.horizon[player] - 1)
    f.note(lay.sampling, far * (cells.far_horizon[player] - cells.horizon[player]))
    f.note(lay.last_decision, lay.decisions + _FURTHEST)
    f.note(lay.automatic, 0)
    keep(f, "imagined")


def _blend_horizons(f: Frame, player: Value, tries: Value) -> None:
    """Blends the far worth into the near one, leaving out the change that happens whatever is chosen."""
    cells = f.bots
    with f.counting(1, f.layout.players + 1) as other:
        change, usual = f.local(cells.worth[other] - cells.near_worth[other]), cells.usual_change[other]
        with f.when(tries < _SETTLING):
            f.note(usual, Either(tries, usual + (change - usual >> 3), change))
        trust = Either(equal(other, player), _OWN_TRUST, _RIVAL_TRUST)
        f.note(cells.worth[other], cells.near_worth[other] + ((change - usual) * trust >> 3))
