"""Tells a worked example from its run, for the rulebook."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ...compiler.model.nodes import Example
from ...compiler.prose.document import Line, Rulebook
from ...compiler.prose.rulebook.chapters import rulebook
from ...compiler.prose.wording import Wording
from ...runtime.match.events import Event
from ...runtime.match.machine import Machine
from .log import Log, LogEntry
from .names import Namer

if TYPE_CHECKING:  # a rulebook with no examples needs no engine
    from ...runtime.examples.printed_runs import ExampleRun


def rulebook_with_examples(wording: Wording, example_runs: Mapping[str, ExampleRun]) -> Rulebook:
    """An example that has no run among these is left out."""
    namer = Namer(wording)

    def narrate(example: Example) -> tuple[Line, ...] | None:
        showing = example_runs.get(example.name)
        return showing and narrated(namer, showing.machine)

    return rulebook(wording, narrate)


def narrated(namer: Namer, machine: Machine) -> tuple[Line, ...]:
    """The log of an example's run as nested lines, without the steps that only arrange the table for it."""
    played: list[Event] = []
    arranging = 0
    for event in machine.events(0):
        arranging += {"arranging": 1, "arranged": -1}.get(event.site.kind, 0)
        if not arranging:
            played.append(event)
    return _nested(list(Log(namer).entries(played)), 0)


def _nested(entries: list[LogEntry], depth: int) -> tuple[Line, ...]:
    lines = []
    while entries and entries[0].depth >= depth:
        entry = entries.pop(0)
        lines.append(Line(entry.text, _nested(entries, entry.depth + 1)))
    return tuple(lines)
