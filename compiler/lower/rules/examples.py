"""Lowers worked examples."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import assert_never

from ...ir.builder import equal
from ...ir.layout import FORCED_DICE, FORCED_SYMBOL
from ...model import kinds as k
from ...model import nodes as m
from .. import step_analysis
from ..flow import events
from ..state import piles
from ..state.frame import Frame
from ..triggers import hooks


def example(f: Frame, steps_taken: m.Block) -> None:
    """Gives whether every step could be taken."""
    piles.bring_into_play(f)
    hooks.look_at_tests(f)
    with f.block() as label, f.using(exit=label):
        _one_by_one(f, steps_taken)
        f.give(1)


def _one_by_one(f: Frame, block: m.Block) -> None:
    """Each step must be possible, and none looks ahead to the next. Only expectations can follow the game's end."""
    may_be_over = False

    @contextmanager
    def alone(at: int) -> Iterator[None]:
        nonlocal may_be_over
        f.note(f.layout.example_at, f.lowering.site("step", block[at].span))
        if may_be_over and not _only_looks(block[at]):
            with f.when(f.layout.over):
                f.fail(block[at].span)
            may_be_over = False
        may_end = _may_end_the_game(block[at], arranging=f.arranging)
        may_be_over |= may_end
        with f.using(needed=False, ahead=False), f.attempt() as label:
            when_over = (f.when_over or label) if may_end else 0
            with f.using(needed=not _always_possible(f, block[at]), whole=True, when_over=when_over):
                yield

    f.lowering.recursion.sequence(f, block, alone)


def _may_end_the_game(step: m.Step, *, arranging: bool) -> bool:
    """Under `given` no trigger fires, so to put things in their places cannot."""
    if isinstance(step, m.Given):
        return any(_may_end_the_game(one, arranging=True) for one in step.body)
    places = isinstance(step, m.Do) and step.call.signature.traits.arranges
    return not (isinstance(step, m.Script | m.Expect) or (arranging and (places or isinstance(step, m.Assign))))


def _always_possible(f: Frame, step: m.Step) -> bool:
    """Whether it only repeats actions that cannot stop, such as whole rounds.

    Each would be written out in place if it were needed, so that its choices could look ahead to the next pass.
    """

    def is_plain(one: m.Step) -> bool:
        if not isinstance(one, m.Do) or one.call.arguments or not isinstance(one.call.subject, m.You):
            return False
        return one.call.signature.origin == "defined" and not step_analysis.can_stop(f.lowering.model, one)

    return isinstance(step, m.Repeat) and all(map(is_plain, step.body))


def _only_looks(step: m.Step) -> bool:
    inner = step.body if isinstance(step, m.ForEach) else (*step.then, *step.orelse) if isinstance(step, m.If) else ()
    return isinstance(step, m.Expect | m.Let | m.ForEach | m.If) and all(map(_only_looks, inner))


def step(f: Frame, step: m.Given | m.Script | m.Expect) -> None:
    lay = f.layout
    match step:
        case m.Given():
            quiet = f.local(lay.quiet)
            f.emit(f.lowering.site("arranging", step.span), f.you)
            f.write(lay.quiet, 1)
            with f.using(arranging=True):
                _one_by_one(f, step.body)
            f.write(lay.quiet, quiet)
            f.emit(f.lowering.site("arranged", step.span), f.you)
        case m.Script():
            f.emit(f.lowering.site("script", step.span, step), f.you)
            for face in step.dice:
                f.trap_if(lay.forced.cell >= FORCED_DICE, "too-many-options", step.span)
                f.write(lay.forced.cell, lay.forced.cell + 1)
                f.write(lay.forced[lay.forced.cell], face if isinstance(face, int) else FORCED_SYMBOL + face.number)
        case m.Expect():
            with f.block() as failed:
                for span, condition in step.parts:
                    with f.using(span=span), f.when(equal(f.value(condition), 0)):
                        telling = _telling(condition)
                        found = [f.held(f.value(one)) for one in telling]
                        events.report(f, "unexpected", condition, f.you, tuple(one.type for one in telling), *found)
                        f.leave(failed)
        case _:
            assert_never(step)


def _telling(condition: m.Expr) -> tuple[m.Expr, ...]:
    """The values that show what came instead of what was expected."""
    match condition:
        case m.Compare(left=left, right=right) if left.type != k.GOODS:
            return (left,) if isinstance(right, m.Constant | m.Named) else (left, right)
        case m.Measure(operator="any") | m.Not(operand=m.Measure(operator="any")):
            measure = condition.operand if isinstance(condition, m.Not) else condition
            return (replace(measure, type=k.NUMBER, operator="count"),)
        case m.Matches(thing=thing) if k.fits(thing.type, k.CARD):
            return (thing,)
        case _:
            return ()
