"""A score sheet is a number for each player and row, and whether anything has been written there."""

from __future__ import annotations

from ...ir.builder import equal
from ...ir.program import Load, Value
from ...model import kinds as k
from ...model.nouns import State
from ..state.frame import Frame


def written(f: Frame, sheet: State, cell: Load) -> Load:
    """The flag beside one of the sheet's own cells."""
    numbers = f.layout.stored(sheet.signature.name)
    return Load(cell.address + (f.layout.arrays[f"written {sheet.signature.name}"].base - numbers.base))


def is_empty(f: Frame, rows: k.Type, player: Value, row: Value) -> Value:
    sheet = f.nouns.sheet_of(rows)
    assert sheet
    players, tags = (f.nouns.ranges[kind] for kind in sheet.per)
    flags = f.layout.arrays[f"written {sheet.signature.name}"]
    return equal(flags[(player - players.start) * len(tags) + (row - tags.start)], 0)
