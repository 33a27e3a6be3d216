"""Lowers worked examples."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from .. import kinds as k
from .. import model as m
from . import actions, steps, values
from .builder import equal
from .frame import Frame
from .layout import FORCED_DICE


def example(f: Frame, steps_taken: m.Block) -> None:
    """Gives whether every step could be taken."""
    with f.block() as label, f.using(exit=label):
        _in_turn(f, steps_taken)
        f.give(1)


def _in_turn(f: Frame, block: m.Block) -> None:
    """Each step must be possible, and none looks ahead to the next. Only expectations can follow the game's end."""

    @contextmanager
    def alone(at: int) -> Iterator[None]:
        f.note(f.layout.example_at, f.lowering.site("step", block[at].span))
        if not _only_looks(block[at]):
            f.fail_unless(equal(f.layout.over, 0), block[at].span)
        with (
            f.using(needed=False, ahead=False),
            f.attempt() as label,
            f.using(needed=True, whole=True, when_over=f.when_over or label),
        ):
            yield

    steps.sequence(f, block, alone)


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
            _in_turn(f, step.body)
            f.write(lay.quiet, quiet)
            f.emit(f.lowering.site("arranged", step.span), f.you)
        case m.Script():
            f.emit(f.lowering.site("script", step.span, step), f.you)
            for face in step.dice:
                f.trap_if(lay.forced.cell >= FORCED_DICE, "too-many-options", step.span)
                f.write(lay.forced.cell, lay.forced.cell + 1)
                f.write(lay.forced[lay.forced.cell], face)
        case m.Expect(condition=condition):
            sides = (condition.left,) if isinstance(condition, m.Compare) and condition.left.type != k.GOODS else ()
            with f.when(equal(values.value(f, condition), 0)):
                found = [f.held(values.value(f, side)) for side in sides]
                actions.report(f, "unexpected", step, f.you, tuple(side.type for side in sides), *found)
