"""Tests an event against the pattern and the guard of an ability or a measure."""

from __future__ import annotations

from dataclasses import replace

from ...ir.builder import differs, equal, negated
from ...ir.program import Either, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model.analysis.leaving_play import as_they_were
from ..state import event_starts
from ..state.frame import Frame
from . import selections


def argument_fits(f: Frame, pattern: m.Pattern, at: int, given: Value, *, is_over: bool) -> Value:
    """After the event, its card is described by where it was when that began.

    A game's own action may also be one that brings a card, as "build" does, so there the place that it came to counts.
    """
    test, type = pattern.tests[at], pattern.signature.parameters[at].type
    assert isinstance(test, m.Selection)
    if not (is_over and (parts := as_they_were(pattern, test))):
        return selections.matches(f, given, type, test)
    lay, fits = f.layout, f.local(0)
    then, now = f.local(event_starts.zone_then(event_starts.latest(f), at)), f.local(lay.where[given])
    now = now if pattern.signature.origin == "defined" else then
    holder = f.local(Either(lay.owner[then], lay.owner[then], lay.owner[now]))
    with f.block() as unfit:
        for part in parts:
            if isinstance(part, m.Within):
                zone = f.held(f.value(part.container))
                f.leave_if(differs(zone, then) & differs(zone, now), unfit)
            else:
                same = equal(holder, f.value(part.owner if isinstance(part, m.Owned) else part.of))
                f.leave_if(equal(holder, 0) | (negated(same) if isinstance(part, m.Owned) else same), unfit)
        rest = replace(test, filters=tuple(part for part in test.filters if part not in parts))
        f.set(fits, selections.matches(f, given, type, rest))
    return fits


def return_unless_it_fits(
    f: Frame,
    pattern: m.Pattern | None,
    guard: m.Guard,
    result: Value,
    actor: Value,
    arguments: tuple[Value, ...],
    *,
    is_over: bool = False,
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
                    f.give_if(negated(argument_fits(f, pattern, at, given, is_over=is_over)), result)
            elif test:
                f.give_if(differs(f.value(test), given), result)
    for test in (guard.during, guard.condition):
        if test:
            f.give_if(negated(f.value(test)), result)
