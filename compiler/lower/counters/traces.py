"""Marks each ability and step when it is reached, and again when it takes effect. Only a traced program has the marks.

They are scratch cells, so what a bot only imagines leaves its marks too.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ...ir.builder import equal
from ...ir.program import Either, Load, Value
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.tracking.earmarks import Earmark, earmark_for
from ..state.frame import Frame

REACHED, EFFECTIVE = "reached parts", "effective parts"  # arrays, with a cell for each of `numbered_parts`
# Two more, for options that changed nothing: the step that was skipped, and whether the turn was empty too.
SKIPPED, EMPTY_TURNS = "skipped in options", "options of empty turns"
_SOME_TAKEN = -1  # in place of a skipped step: another was carried out, so the option was only worth nothing


def _mark(f: Frame, array: str, part: m.Located | None, test: Value) -> None:
    if f.lowering.traced and part in (parts := q.numbered_parts(f.lowering.model)):
        cell = f.layout.scratch(array, len(parts))[parts[part]]
        with f.provided(test):
            f.note(cell, 1)


def reached(f: Frame, part: m.Located) -> None:
    if not f.lowering.traced:
        return
    with f.real():
        _mark(f, REACHED, part, 1)
        quantities = {pick.quantity for pick in _picks(part)}
        if isinstance(part, m.Lasting | m.May) or quantities & {"up_to", "some"}:  # the last three plainly allow a pass
            changed(f)
        elif isinstance(part, m.Do | m.Choose | m.Assign) and not quantities & {"each", "topmost"}:
            f.note(_skipped(f), Either(_skipped(f), _skipped(f), _number(f, part)))


def took_effect(f: Frame, test: Value = 1) -> None:
    """Of the step that is being written. Whatever the test gives, the step was not skipped."""
    if not f.lowering.traced:
        return
    with f.real():
        _mark(f, EFFECTIVE, f.step, test)
        with f.when(equal(_skipped(f), _number(f, f.step))):
            f.note(_skipped(f), 0)
        if not _only_leads_on(f, f.step):
            f.note(_skipped(f), _SOME_TAKEN)
            with f.provided(test):
                changed(f)


def changed(f: Frame) -> None:
    if f.lowering.traced:
        with f.real():
            f.note(_changes(f), _changes(f) + 1)


def turn_began(f: Frame) -> None:
    if f.lowering.traced:
        f.note(_changes_before_turn(f), _changes(f))


@contextmanager
def option(f: Frame, part: m.Located) -> Iterator[None]:
    """Around the taking of an option, which is known by its first step or by its `offer`."""
    if not (f.lowering.traced and (number := _number(f, part))):
        yield
        return
    before = f.local(_changes(f))
    with f.real():
        f.note(_skipped(f), 0)
    yield
    with f.real(), f.when(equal(_changes(f), before)):
        with f.when(_skipped(f) > 0):
            f.note(f.layout.scratch(SKIPPED, len(q.numbered_parts(f.lowering.model)))[number - 1], _skipped(f))
        _mark(f, EMPTY_TURNS, part, equal(before, _changes_before_turn(f)))


def _number(f: Frame, part: m.Located | None) -> int:
    """From 1, or 0 for what is no part of the rules."""
    return q.numbered_parts(f.lowering.model).get(part, -1) + 1 if part else 0


def _changes(f: Frame) -> Load:
    return f.layout.scratch("changes", 1).cell


def _changes_before_turn(f: Frame) -> Load:
    return f.layout.scratch("changes before the turn", 1).cell


def _skipped(f: Frame) -> Load:
    """The first step of the present option that was reached and has not been taken."""
    return f.layout.scratch("skipped step", 1).cell


def _picks(part: m.Located) -> list[m.Pick]:
    if not isinstance(part, m.Step):
        return []
    return [one for one in (q.subject_of(part), *q.picks_of(part)) if isinstance(one, m.Pick)]


def _only_leads_on(f: Frame, step: m.Step | None) -> bool:
    """Whether any change is counted where it is made. An action that has no steps is meant to do nothing."""
    if not isinstance(step, m.Do):
        return isinstance(step, m.Choose)
    signature = step.call.signature
    if signature.origin == "defined":
        return bool(f.lowering.model.definitions[signature.name].steps)
    return signature.traits.runs_effect or signature in (p.PERFORM, p.DRAW, p.DRAW_UP_TO)


def spent(f: Frame, earmark: Earmark, test: Value) -> None:
    """A step that gains goods for one purpose takes effect only when such goods are paid."""
    model = f.lowering.model
    for step in (one for one in q.numbered_parts(model) if isinstance(one, m.Do)):
        if (purpose := q.purpose_of(step)) and earmark.resource in q.resources_in(f.nouns, step.call.arguments[0]):
            with f.real():
                _mark(f, EFFECTIVE, step, test if earmark_for(model, earmark.resource, purpose) is earmark else 0)


def modified(f: Frame, modifier: m.Located, differs: Value) -> None:
    """Look-ahead counts, since to withhold an option is all that some modifiers do."""
    _mark(f, REACHED, modifier, 1)
    _mark(f, EFFECTIVE, modifier, differs)
