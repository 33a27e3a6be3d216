"""Tests an event against the pattern and the guard of an ability or a measure."""

from __future__ import annotations

from ...ir.builder import differs, negated
from ...ir.program import Value
from ...model import kinds as k
from ...model import nodes as m
from ..state.frame import Frame
from . import selections


def return_unless_it_fits(
    f: Frame, pattern: m.Pattern | None, guard: m.Guard, result: Value, actor: Value, arguments: tuple[Value, ...]
) -> None:
    """Names the event's actor and arguments, and gives `result` if they or the guard rule it out."""
    if pattern:
        f.values[pattern.actor] = actor
        if not isinstance(pattern.who, str):
            f.give_if(differs(f.value(pattern.who), actor), result)
        for at, (variable, test) in enumerate(zip(pattern.variables, pattern.tests, strict=True)):
            parameter, given = pattern.signature.parameters[at], arguments[at]
            f.values[variable] = given
            if isinstance(test, m.Selection):
                # A bare noun that every argument is of only gives it a name.
                if test.filters or not k.member_kind(parameter.type).within(test.kind):
                    f.give_if(negated(selections.matches(f, given, parameter.type, test)), result)
            elif test:
                f.give_if(differs(f.value(test), given), result)
    for test in (guard.during, guard.condition):
        if test:
            f.give_if(negated(f.value(test)), result)
