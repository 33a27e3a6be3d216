"""Ends a match and finds its winners."""

from __future__ import annotations

from ...ir import high_level as d
from ...ir.builder import differs, equal
from ...ir.program import Array, Bits, Load, Value
from ...model import kinds as k
from ..state.containers import bit
from ..state.frame import Frame, routine
from . import expressions, hooks


def scores(f: Frame, rank: int) -> Array:
    return f.layout.array(f"score {rank}", f.nouns.ranges[k.PLAYER], k.NUMBER)


def eligible(f: Frame) -> Load:
    """Who could win when the match ended, one bit for each seat."""
    return f.layout.cell("eligible")


def _rank(f: Frame) -> None:
    """Works out every score and tie-break, and who wins."""
    lay, flow = f.layout, f.lowering.model.flow
    leaders = f.local((1 << lay.players) - 1)
    if flow.eligible:
        f.note(eligible(f), 0)
        with f.counting(1, lay.players + 1) as player, f.using(you=player), f.when(expressions.value(f, flow.eligible)):
            f.note(eligible(f), eligible(f) | bit(player))
        f.set(leaders, eligible(f))
    for rank, (highest, score) in enumerate(flow.score):
        best, found = f.local(0), f.local(0)
        with f.counting(1, lay.players + 1) as player, f.using(you=player):
            points = f.local(expressions.value(f, score))
            f.note(scores(f, rank)[player], points)
            with f.when(leaders & bit(player)):
                with f.when(equal(found, 0) | (points > best if highest else points < best)):
                    f.set(best, points)
                    f.set(found, 0)
                f.set(found, found | (bit(player) * equal(points, best)))
        f.set(leaders, found if flow.ranked else leaders)
    f.note(lay.winners, leaders)
    if not flow.team:
        f.note(lay.drawn, Bits("ones", leaders) > 1 if flow.ranked else 0)
        return
    with f.counting(1, lay.players + 1) as leader, f.when(leaders & bit(leader)), f.using(you=leader):
        team = f.local(expressions.value(f, flow.team))
        with f.counting(1, lay.players + 1) as player, f.using(you=player):
            with f.when(equal(expressions.value(f, flow.team), team)):
                f.note(lay.winners, lay.winners | bit(player))
            with f.otherwise():
                f.note(lay.drawn, lay.drawn | (leaders >> (player - 1) & 1))


@routine()
def end_game(f: Frame, actor: Value) -> None:
    """Pauses for good, so a game can end in the middle of anything."""
    lay = f.layout
    f.settle()
    f.give_if(differs(lay.ending, 0), 0)
    f.write(lay.ending, 1)
    f.emit(f.lowering.site("ending", f.span), actor)
    for slot in ("before", "after"):
        hooks.fire(f, "end_game", slot, actor)
    _rank(f)
    f.note(lay.over, 1)
    f.add(d.Pause())
