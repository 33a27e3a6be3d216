"""Checks the measures that a designer declares for `sim` to take."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, cast

from ....dsl.diagnostic import Consequence, Fault, Subject
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ..names import Dependencies, Names, Scope
from ..phrase_parser import action_steps
from . import abilities, steps
from .definitions import formula


def claimed(block: s.Compound, names: Names) -> bool:
    """Whether it has a name, and nothing else has that name."""
    match block.expr:
        case s.Phrase(terms=(_, s.Word() as name)) if block.span.file.part != "examples":
            return names.claim(name.text, name.span)
        case _:
            misplaced = block.span.file.part == "examples"
            names.report.error("measure-in-examples" if misplaced else "needs-measure-name", block.span)
            names.report.skip(block.span.text)
            return False


def metrics(written: list[s.Compound], scope: Scope) -> tuple[m.Metric, ...]:
    report, found = scope.names.report, []
    for block in written:
        with report.inside(Subject("measure", s.name_of(block))), report.catching():
            found.append(_metric(block, scope))
    return tuple(found)


def _metric(block: s.Compound, scope: Scope) -> m.Metric:
    name = s.name_of(block)
    if not any(isinstance(line, s.Hook) for line in block.body):
        at_end = replace(scope, uses=Dependencies(), after_the_end=True)
        amount = _amount(block.body, at_end)
        return m.Metric(block.span, name, (m.Reading(block.span, amount),), amount.type, at_end.uses.you is not None)
    readings = scope.check_each(block.body, _reading)
    if len(readings) < len(block.body):
        raise Consequence
    type, personal = readings[0].amount.type, [one.pattern is not None and one.pattern.who == "you" for one in readings]
    for reading, own in zip(readings, personal, strict=True):
        type = k.common(type, reading.amount.type)
        if type is None or own != personal[0]:
            raise Fault("mixed-measure", reading.span)
    return m.Metric(block.span, name, readings, type, personal[0])


def _reading(line: s.Line, scope: Scope) -> m.Reading:
    scope = replace(scope, uses=Dependencies())
    if not isinstance(line, s.Hook) or line.keyword not in ("after", "before") or line.limit:
        raise Fault("not-a-reading", line.span)
    pattern, inner = abilities.pattern_of(action_steps.words_of_step(line.expr, scope), scope, ("action",))
    guard, amount = steps.guard_of(line.guard, inner), _amount(line.body, inner)
    if pattern.who == "rival" or (pattern.who == "anyone" and scope.uses.you):
        raise Fault("whose-measure", scope.uses.you or line.span)
    return m.Reading(line.span, amount, cast(Any, line.keyword), pattern, guard)


def _amount(lines: s.Body, scope: Scope) -> m.Expr:
    found = formula(lines, scope, None)
    if not isinstance(found.type, k.Kind) or found.type in (k.NOTHING, k.GOODS):
        raise Fault("not-measurable", lines[0].span)
    return found
