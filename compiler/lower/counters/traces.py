"""Marks each ability and step when it is reached, and again when it takes effect. Only a traced program has the marks.

They are scratch cells, so what a bot only imagines leaves its marks too.
"""

from __future__ import annotations

from ...ir.program import Value
from ...model import nodes as m
from ...model import queries as q
from ...model.tracking.earmarks import Earmark, earmark_for
from ..state.frame import Frame

REACHED, EFFECTIVE = "reached parts", "effective parts"  # arrays, with a cell for each of `numbered_parts`


def _mark(f: Frame, array: str, part: m.Located | None, test: Value) -> None:
    if f.lowering.traced and part in (parts := q.numbered_parts(f.lowering.model)):
        cell = f.layout.scratch(array, len(parts))[parts[part]]
        with f.provided(test):
            f.note(cell, 1)


def reached(f: Frame, part: m.Located) -> None:
    if f.lowering.traced:
        with f.real():
            _mark(f, REACHED, part, 1)


def took_effect(f: Frame, test: Value = 1) -> None:
    """Of the step that is being written."""
    if f.lowering.traced:
        with f.real():
            _mark(f, EFFECTIVE, f.step, test)


def spent(f: Frame, earmark: Earmark, test: Value) -> None:
    """A step that gains goods for one purpose takes effect only when such goods are paid."""
    model = f.lowering.model
    for step in (one for one in q.numbered_parts(model) if isinstance(one, m.Do)):
        if (purpose := q.purpose_of(step)) and earmark.resource in q.resources_in(f.nouns, step.call.arguments[0]):
            with f.real():
                _mark(f, EFFECTIVE, step, test if earmark_for(model, earmark.resource, purpose) is earmark else 0)


def modified(f: Frame, modifier: m.Located, changed: Value) -> None:
    """Look-ahead counts, since to withhold an option is all that some modifiers do."""
    _mark(f, REACHED, modifier, 1)
    _mark(f, EFFECTIVE, modifier, changed)
