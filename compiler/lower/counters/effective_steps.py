"""Whether a built-in action that is about to be taken has anything to do, for the marks of a traced program."""

from __future__ import annotations

from ...ir.builder import differs, equal
from ...ir.layout import LOOSE
from ...ir.program import Value
from ...model import nodes as m
from ...model import primitives as p
from ..state import counters_on_cards, dice, seats
from ..state.containers import controller
from ..state.frame import Frame


def has_work(f: Frame, call: m.Call, actor: Value, *given: Value) -> Value:
    if not f.lowering.traced:
        return 1
    size = f.layout.size
    match call.signature:
        case p.DRAW | p.DEAL_OUT | p.PUT_COUNTERS:
            return given[0] > 0
        case p.REMOVE_COUNTERS:
            return (given[0] > 0) & (counters_on_cards.held(f, call, given[-1]) > 0)
        case p.REMOVE_ALL:
            return counters_on_cards.held(f, call, given[-1]) > 0
        case p.PASS_ZONE:
            return (size[given[0]] > 0) & differs(f.layout.owner[given[0]], given[1])
        case p.PASS_CARD:
            return differs(f.layout.owner[f.layout.where[given[0]]], given[1])
        case p.SWAP_ZONES:
            return (size[given[0]] + size[given[1]] > 0) & differs(given[0], given[1])
        case p.SWAP_WITH:
            return differs(f.layout.owner[given[0]], given[1])
        case p.ELIMINATE:
            return seats.is_in(f, given[0])
        case p.BRING_BACK:
            return seats.is_eliminated(f, given[0])
        case p.SKIP_TURN | p.EXTRA_TURN | p.GO_OUT:
            return seats.is_in(f, controller(f, actor))
        case p.KEEP | p.REROLL_DICE:
            return equal(dice.standing(f)[given[0]], LOOSE)
        case _:
            # A die that is turned and an effect that is copied are marked once that has been done.
            return int(not (call.signature.traits.may_not_fit or call.signature is p.COPY))
