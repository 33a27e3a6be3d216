"""Finds the options that were taken and changed nothing, and so let a player pass where the rules offer no pass."""

from __future__ import annotations

from ...compiler.lower.counters.traces import EMPTY_TURNS, SKIPPED
from ...compiler.model import nodes as m
from ...compiler.model import queries as q
from ...dsl.diagnostic import Report
from ..match.machine import Machine


class FreePasses:
    """Gathered from matches of a traced program. An option is known by its first step, or by its `offer`."""

    def __init__(self, model: m.Model) -> None:
        self.parts = list(q.numbered_parts(model))
        self.skipped: dict[int, int] = {}  # by the number of the option, that of the step which was skipped
        self.empty_turns: set[int] = set()

    def collect(self, machine: Machine) -> None:
        self.skipped = {option: step - 1 for option, step in _marks(machine, SKIPPED).items()} | self.skipped
        self.empty_turns.update(_marks(machine, EMPTY_TURNS))

    def report(self, report: Report) -> None:
        """A step that several options lead to is mended, and so reported, once."""
        for step, option in sorted({step: option for option, step in self.skipped.items()}.items()):
            report.warning("option-skips", self.parts[step].span, place=self.parts[option].span.location)
        for option in sorted(self.empty_turns - set(self.skipped)):
            report.warning("option-passes", self.parts[option].span)


def _marks(machine: Machine, name: str) -> dict[int, int]:
    array = machine.program.arrays.get(name)
    cells = machine.memory[array.base : array.base + array.count] if array else ()
    return {at: mark for at, mark in enumerate(cells) if mark}
