"""Why a step could not be taken."""

from __future__ import annotations

from collections.abc import Sequence

from ...compiler.ir.program import Program
from ...compiler.model import nodes as m
from ...compiler.model.nouns import Nouns
from ...compiler.model.queries import compared_in
from ...dsl.frozen import frozen_value
from ...dsl.source import Span
from . import things


@frozen_value
class Failure:
    span: Span  # of the step that could not be taken
    test: m.Expr | None = None  # if that is a `require`: a part of it, or of a condition that it uses
    values: tuple[tuple[m.Expr, things.Known], ...] = ()  # of what the test compares


def failure_at(program: Program, nouns: Nouns, failed_at: int, notes: Sequence[int]) -> Failure:
    step = program.sites[failed_at]
    if not isinstance(step.about, m.Require):
        return Failure(step.span)
    test = program.sites[notes[0]].about
    assert isinstance(test, m.Expr)
    values = zip(compared_in(test), notes[1:], strict=False)
    return Failure(step.span, test, tuple((side, things.plain(nouns, side.type, number)) for side, number in values))
