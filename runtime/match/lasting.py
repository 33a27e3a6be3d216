"""Reads from a match's array the lasting effects that are in force."""

from __future__ import annotations

from collections.abc import Iterator

from ...compiler.ir import lasting_records as r
from ...compiler.model.analysis.lasting_effects import LastingEffect, lasting_effects
from ...compiler.secrecy.survey import secrets_kept
from .machine import Machine
from .things import is_among


def in_force(machine: Machine, seat: int | None) -> Iterator[tuple[LastingEffect, int, list[int | None], int]]:
    """Each with its owner, the numbers that it keeps, and how often it was started. A secret from the seat is None."""
    if "lasting" not in machine.program.arrays:
        return
    effects, memory = list(lasting_effects(machine.model).values()), machine.memory
    for at in range(machine.read("lasting")):
        record = machine.read("lasting", at + 1)
        effect = effects[memory[record + r.EFFECT] - 1]
        kept: list[int | None] = [memory[record + r.KEPT + cell] for cell in range(len(effect.kept))]
        for cell in secrets_kept(machine.model, effect):
            kept[cell] = kept[cell] if is_among(seat, memory[record + r.KNOWERS - cell]) else None
        yield effect, memory[record + r.OWNER], kept, memory[record + r.TIMES]
