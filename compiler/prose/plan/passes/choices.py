"""A choice, or a test that there is something to choose, goes into the one step that it is for."""

from __future__ import annotations

from dataclasses import replace

from ....model import nodes as m
from ....model import primitives as p
from ....model import queries as q
from ..idioms import is_own_spare, literal
from ..step_forms import alike, is_yours, taken_by
from .requirements import Proviso


def with_choices_in_place(steps: m.Block) -> m.Block:
    steps = tuple(one for step in steps for one in _if_any_is_left(_with_the_only_one(step)))
    match steps:
        case (*before, m.Choose(pick=m.Pick(quantity="one") as pick) as choice, m.Do(call=call) as step):
            is_direct = call.arguments == (m.Ref(pick.selection.variable),) and call.signature.origin == "defined"
            if is_direct and is_yours(choice) and is_yours(step) and not pick.selection.variable.named:
                return (*before, replace(step, call=replace(call, arguments=(pick,))))
            return steps
        case _:
            return steps


def _with_the_only_one(step: m.Step) -> m.Step:
    """After "if there is exactly 1 such player", that is "that player"."""
    match step:
        case m.If(condition=m.Compare("is", m.Measure(operator="count") as count, one), then=(m.Do() as first, *rest)):
            who = first.call.subject
            if literal(one) == 1 and isinstance(who, m.Measure) and alike(who.collection, count.collection):
                that = m.Ref(m.Variable(count.collection.kind.name, count.collection.kind))
                # One that was spelt out from the same step has the very same subject.
                steps = (taken_by(each, that) if q.subject_of(each) is who else each for each in (first, *rest))
                return replace(step, then=tuple(steps))
            return step
        case _:
            return step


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
