"""Judges a position: how far ahead of their best rival each player is likely to end."""

from __future__ import annotations

from ...ir.builder import differs, equal
from ...ir.layout import EVERYONE
from ...ir.program import POINT, SAMPLE_ROWS, USUAL_FEATURES, Bits, Either
from ...model import primitives as p
from ...model.analysis.flow_of_play import takes
from ..queries import winners
from ..state import seats
from ..state.arithmetic import clamped
from ..state.bot_cells import LARGEST_WORTH
from ..state.frame import Frame, routine
from .features import Features

_SHARES = 256  # steps in which the share of a match that is left is measured
_LARGEST_SUM = 1 << 60  # of weighted features, which leaves room for USUAL_FEATURES more


@routine()
def at_sampled_turn(f: Frame) -> None:
    """Runs at the start of a turn that `sampling` asked for. A search judges the position; fitting takes a sample."""
    with f.when(f.bots.thinker):
        f.note(f.layout.sampling, 0)
        appraise(f)
        with f.counting(1, f.layout.players + 1) as player:
            f.note(f.bots.near_worth[player], f.bots.worth[player])
    with f.otherwise():
        _take_sample(f)


def _take_sample(f: Frame) -> None:
    """Writes the turn and every player's features as one row of `samples`, for fitting the weights."""
    lay, cells, features = f.layout, f.bots, Features(f)
    f.give_if(cells.samples_taken >= SAMPLE_ROWS, 0)
    row = f.local(cells.samples_taken * (features.samples.count // SAMPLE_ROWS))
    f.note(cells.samples_taken, cells.samples_taken + 1)
    f.note(features.samples[row], lay.turn)
    with f.counting(1, lay.players + 1) as player:
        for at, feature in features.of(player):
            f.note(features.samples[row + (player - 1) * features.width + (at + 1)], feature)


def _expected_scores(f: Frame) -> None:
    """Each feature has a weight, and a second one that fades as the match runs its usual length."""
    lay, cells, features = f.layout, f.bots, Features(f)
    share = f.local(0)
    with f.when(lay.turn < cells.usual_turns):
        f.set(share, (cells.usual_turns - lay.turn) * _SHARES // cells.usual_turns)
    with f.counting(1, lay.players + 1) as player:
        worth = f.local(0)
        for at, feature in features.of(player):
            if at and at % USUAL_FEATURES == 0:
                f.set(worth, clamped(f, worth, _LARGEST_SUM))
            weight = features.weights[at] + (features.weights[features.width + at] * share >> 8)
            f.set(worth, worth + weight * feature)
        f.note(cells.worth[player], clamped(f, worth, LARGEST_WORTH))


@routine()
def appraise(f: Frame) -> None:
    """Fills `worth`, in which more is better whichever way the game scores."""
    lay, cells, flow = f.layout, f.bots, f.lowering.model.flow
    ended = f.local(equal(lay.over, 1))
    with f.when(ended), f.counting(1, lay.players + 1) as player:
        f.note(cells.worth[player], Features(f).fitted(0, winners.scores(f, 0)[player]) * POINT)
    with f.when(equal(ended, 0)):
        _expected_scores(f)
    with f.counting(1, lay.players + 1) as player, f.using(you=player):
        # Winning is worth a point more, which is how tie-breaks come to count.
        worth = cells.worth[player] if flow.score[0][0] else 0 - cells.worth[player]
        f.note(cells.worth[player], worth + (lay.winners >> (player - 1) & 1) * POINT)
        f.note(cells.side[player], f.value(flow.team) if flow.team else player)
    eliminates = takes(f.lowering.model, p.ELIMINATE)
    if flow.eligible or eliminates:
        with f.when(ended):
            (_put_last if flow.ranked else _all_or_nothing)(f)
    if eliminates:
        with f.when(equal(ended, 0)):
            _count_who_is_left(f)
    if takes(f.lowering.model, *p.OUTRIGHT):
        with f.when(ended & winners.is_declared(f)):
            _all_or_nothing(f)
    if winners.may_be_drawn(f):
        with f.when(winners.declared_drawn(f)), f.counting(1, lay.players + 1) as player:
            f.note(cells.worth[player], 0)


def _count_who_is_left(f: Frame) -> None:
    """Each rival who is out is worth a point. To be out is to be last, unless the game brings players back."""
    out, worth = seats.losers(f), f.bots.worth
    with f.counting(1, f.layout.players + 1) as player:
        f.note(worth[player], worth[player] + Bits(out) * equal(seats.has_lost(f, player), 0) * POINT)
    if not takes(f.lowering.model, p.BRING_BACK):
        f.note(winners.eligible(f), out ^ EVERYONE)
        _put_last(f)


def _all_or_nothing(f: Frame) -> None:
    """With no score, a win is better than any estimate, or a bot that is doing well would never finish."""
    lay = f.layout
    with f.counting(1, lay.players + 1) as player:
        f.note(f.bots.worth[player], Either(lay.winners >> (player - 1) & 1, LARGEST_WORTH, -LARGEST_WORTH))


def _put_last(f: Frame) -> None:
    """Ranks those who could not win last: as far below the worst score as that is below the best, and a point more."""
    lay, worth = f.layout, f.bots.worth
    low, high = f.local(worth[1]), f.local(worth[1])
    with f.counting(2, lay.players + 1) as player:
        f.set(low, Either(worth[player] < low, worth[player], low))
        f.set(high, Either(worth[player] > high, worth[player], high))
    last = clamped(f, low - (high - low) - POINT, LARGEST_WORTH)
    with f.counting(1, lay.players + 1) as player, f.when(equal(winners.eligible(f) >> (player - 1) & 1, 0)):
        f.note(worth[player], last)


def compare(f: Frame) -> None:
    """Fills `margin` from `worth`. With no score there are no rivals, since any number can win."""
    lay, cells = f.layout, f.bots
    if not f.lowering.model.flow.ranked:
        with f.counting(1, lay.players + 1) as player:
            f.note(cells.margin[player], cells.worth[player])
        return
    nobody = -4 * LARGEST_WORTH
    with f.counting(1, lay.players + 1) as player:
        ours, theirs = f.local(nobody), f.local(nobody)
        with f.counting(1, lay.players + 1) as other:
            worth = f.local(cells.worth[other])
            rival = f.local(differs(cells.side[other], cells.side[player]))
            f.set(theirs, Either(rival & (worth > theirs), worth, theirs))
            f.set(ours, Either((rival ^ 1) & (worth > ours), worth, ours))
        f.note(cells.margin[player], ours - Either(theirs > nobody, theirs, 0))
