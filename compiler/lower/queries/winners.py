"""Works out the scores, and who wins."""

from __future__ import annotations

from ...ir.builder import differs, equal
from ...ir.layout import EVERYONE
from ...ir.program import Array, Bits, Load, Value
from ...model import kinds as k
from ...model import primitives as p
from ...model.analysis.flow_of_play import is_won_only_outright, takes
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


def declared(f: Frame, how: k.Signature) -> Load:
    """Who has been told to `win`, or to `lose`, one bit for each seat."""
    return f.layout.cell(f"declared {how.name}")


def is_declared(f: Frame) -> Value:
    return differs(declared(f, p.WIN) | declared(f, p.LOSE_GAME), 0)


def may_be_drawn(f: Frame) -> bool:
    return takes(f.lowering.model, p.END_IN_DRAW) or is_won_only_outright(f.lowering.model)


def decide(f: Frame) -> None:
    """Works out every score and tie-break, and who wins."""
    _rank(f)
    if is_won_only_outright(f.lowering.model):
        with f.when(equal(is_declared(f), 0)):
            f.note(declared_drawn(f), 1)
    if may_be_drawn(f):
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
    if takes(f.lowering.model, p.LOSE_GAME):
        f.set(leaders, leaders & (_with_teams(f, declared(f, p.LOSE_GAME)) ^ EVERYONE))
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
    if flow.team:
        _share_with_teams(f, leaders)
    else:
        f.note(lay.drawn, Bits(leaders) > 1 if flow.ranked else 0)
    if takes(f.lowering.model, p.WIN):
        with f.when(declared(f, p.WIN)):
            f.note(lay.winners, _with_teams(f, declared(f, p.WIN)))
            f.note(lay.drawn, 0)


def _with_teams(f: Frame, players: Value) -> Value:
    lay, flow, found = f.layout, f.lowering.model.flow, f.local(players)
    if flow.team:
        with f.counting(1, lay.players + 1) as one, f.when(players & bit(one)), f.using(you=one):
            team = f.local(f.value(flow.team))
            with f.counting(1, lay.players + 1) as other, f.using(you=other), f.when(equal(f.value(flow.team), team)):
                f.set(found, found | bit(other))
    return found


def _share_with_teams(f: Frame, leaders: Value) -> None:
    lay, flow = f.layout, f.lowering.model.flow
    assert flow.team
    with f.counting(1, lay.players + 1) as leader, f.when(leaders & bit(leader)), f.using(you=leader):
        team = f.local(f.value(flow.team))
        with f.counting(1, lay.players + 1) as player, f.using(you=player):
            with f.when(equal(f.value(flow.team), team)):
                f.note(lay.winners, lay.winners | bit(player))
            with f.otherwise():
                f.note(lay.drawn, lay.drawn | (leaders >> (player - 1) & 1))
