"""Works out the scores, and who wins."""

from __future__ import annotations

from ...ir.builder import equal
from ...ir.layout import EVERYONE
from ...ir.program import Array, Bits, Load
from ...model import kinds as k
from ...model import primitives as p
from ...model.analysis.flow_of_play import takes
from ..state import seats
from ..state.containers import bit
from ..state.frame import Frame


def scores(f: Frame, rank: int) -> Array:
    return f.layout.array(f"score {rank}", f.nouns.ranges[k.PLAYER], k.NUMBER)


def eligible(f: Frame) -> Load:
    """Who could win when the match ended, one bit for each seat."""
    return f.layout.cell("eligible")


def declared_drawn(f: Frame) -> Load:
    return f.layout.cell("declared drawn")


def decide(f: Frame) -> None:
    """Works out every score and tie-break, and who wins."""
    _rank(f)
    if takes(f.lowering.model, p.END_IN_DRAW):
        with f.when(declared_drawn(f)):
            f.note(f.layout.winners, 0)
            f.note(f.layout.drawn, 1)


def _rank(f: Frame) -> None:
    lay, flow = f.layout, f.lowering.model.flow
    leaders = f.local((1 << lay.players) - 1)
    if flow.eligible:
        f.note(eligible(f), 0)
        with f.counting(1, lay.players + 1) as player, f.using(you=player), f.when(f.value(flow.eligible)):
            f.note(eligible(f), eligible(f) | bit(player))
        f.set(leaders, eligible(f))
    if takes(f.lowering.model, p.ELIMINATE):
        f.set(leaders, leaders & (seats.eliminated(f) ^ EVERYONE))
        f.note(eligible(f), leaders)
    for rank, (highest, score) in enumerate(flow.score):
        best, found = f.local(0), f.local(0)
        with f.counting(1, lay.players + 1) as player, f.using(you=player):
            points = f.local(f.value(score))
            f.note(scores(f, rank)[player], points)
            with f.when(leaders & bit(player)):
                with f.when(equal(found, 0) | (points > best if highest else points < best)):
                    f.set(best, points)
                    f.set(found, 0)
                f.set(found, found | (bit(player) * equal(points, best)))
        f.set(leaders, found if flow.ranked else leaders)
    f.note(lay.winners, leaders)
    if not flow.team:
        f.note(lay.drawn, Bits(leaders) > 1 if flow.ranked else 0)
        return
    with f.counting(1, lay.players + 1) as leader, f.when(leaders & bit(leader)), f.using(you=leader):
        team = f.local(f.value(flow.team))
        with f.counting(1, lay.players + 1) as player, f.using(you=player):
            with f.when(equal(f.value(flow.team), team)):
                f.note(lay.winners, lay.winners | bit(player))
            with f.otherwise():
                f.note(lay.drawn, lay.drawn | (leaders >> (player - 1) & 1))
