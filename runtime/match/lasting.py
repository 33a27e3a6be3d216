"""Reads from a match's array the lasting effects that are in force."""

from __future__ import annotations

from collections.abc import Iterator

from ...compiler.ir import lasting_records as r
from ...compiler.model.analysis.lasting_effects import LastingEffect, lasting_effects
from .machine import Machine


def in_force(machine: Machine) -> Iterator[tuple[LastingEffect, int, list[int], int]]:
    """Each with its owner, the numbers that it keeps, and how many times it was started."""
    if "lasting" not in machine.program.arrays:
        return
    effects, memory = list(lasting_effects(machine.model).values()), machine.memory
    for at in range(machine.read("lasting")):
        record = machine.read("lasting", at + 1)
        effect = effects[memory[record + r.EFFECT] - 1]
        kept = [memory[record + r.KEPT + cell] for cell in range(len(effect.kept))]
        yield effect, memory[record + r.OWNER], kept, memory[record + r.TIMES]
