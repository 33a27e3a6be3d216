"""A choice, or a test that there is something to choose, goes into the one step that it is for."""

from __future__ import annotations

from dataclasses import replace

from ....model import nodes as m
from ....model import primitives as p
from ....model import queries as q
from ..idioms import is_own_spare
from ..step_forms import is_yours
from .requirements import Proviso


def with_choices_in_place(steps: m.Block) -> m.Block:
    steps = tuple(one for step in steps for one in _if_any_is_left(step))
    match steps:
        case (*before, m.Choose(pick=m.Pick(quantity="one") as pick) as choice, m.Do(call=call) as step):
            is_direct = call.arguments == (m.Ref(pick.selection.variable),) and call.signature.origin == "defined"
            if is_direct and is_yours(choice) and is_yours(step) and not pick.selection.variable.named:
                return (*before, replace(step, call=replace(call, arguments=(pick,))))
            return steps
        case _:
            return steps


def _if_any_is_left(step: m.Step) -> m.Block:
    """ "If its owner has a spare worker, its owner puts one there" needs the owner only once."""
    match step:
        case m.If(
            condition=m.Measure(operator="any", collection=spare),
            then=(m.Do(call=m.Call(signature=p.PUT, arguments=(m.Pick(quantity="one") as piece, _))) as put,),
            orelse=(),
        ) if q.picks_of(put) == [piece] and piece.selection.kind == spare.kind:
            who = put.call.subject
            if is_own_spare(spare, who) and is_own_spare(piece.selection, who):
                return put, Proviso(step.span, step.condition, "proviso.spare")
            return (step,)
        case _:
            return (step,)
