"""Reads from a match's array the lasting effects that are in force."""

from __future__ import annotations

from collections.abc import Iterator

from ...compiler.ir import lasting_records as r
from ...compiler.model.analysis.lasting_effects import LastingEffect, lasting_effects
from ...compiler.secrecy.survey import secrets_kept
from .machine import Machine


def in_force(machine: Machine) -> Iterator[tuple[LastingEffect, int, list[int], int, dict[int, int]]]:
    """Each with its owner, the numbers that it keeps, how often it was started, and who knows each secret, by place."""
    if "lasting" not in machine.program.arrays:
        return
    effects, memory = list(lasting_effects(machine.model).values()), machine.memory
    for at in range(machine.read("lasting")):
        record = machine.read("lasting", at + 1)
        effect = effects[memory[record + r.EFFECT] - 1]
        kept = [memory[record + r.KEPT + cell] for cell in range(len(effect.kept))]
        knowers = {cell: memory[record + r.KNOWERS - cell] for cell in secrets_kept(machine.model, effect)}
        yield effect, memory[record + r.OWNER], kept, memory[record + r.TIMES], knowers
