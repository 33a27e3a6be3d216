"""What a card's printed numbers come to now, with the modifiers that are in force."""

from __future__ import annotations

from contextlib import suppress

from ...compiler.ir.program import FIELD_ENTRY, FINISHED
from .machine import Machine, RuleError

_NO_SEAT = 7  # the last, which has seen only what everyone has, unless somebody sits there


def changed_fields(machine: Machine, card: int, seat: int | None) -> dict[str, int]:
    """Those that differ from what is printed, for a card that lies open. One that rests on a secret is left out."""
    entries = [name for name in machine.program.entries if name.startswith(FIELD_ENTRY)]
    if not entries or not machine.read("live", card) or machine.read("seen", card) != 0xFF:
        return {}
    if seat is None and machine.players > _NO_SEAT:
        return {}
    design, found = machine.model.nouns.designs[machine.read("face", card) - 1], {}
    for entry in entries:
        name, trial = entry.removeprefix(FIELD_ENTRY), machine.copy()
        with suppress(RuleError):
            value = trial.call(entry, card, 1 << (_NO_SEAT if seat is None else seat))
            if name in design.fields and value not in (design.fields[name], FINISHED):
                found[name] = value
    return found
