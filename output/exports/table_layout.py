"""Where things lie on an online table: in rows, clear of one another. Lengths are in millimetres."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from .tabletop import Tabletop

T = TypeVar("T")

GAP = 20
BORDER = 130  # left clear all round, for what each player has in front of them
SCREEN = 1.6  # the width of a table over its depth, when it best fills a screen
CARD_ROOM = (450, 250)


@dataclass(frozen=True)
class Footprint(Generic[T]):
    width: float
    height: float
    thing: T | None  # None keeps the space clear for play


@dataclass(frozen=True)
class TableLayout(Generic[T]):
    width: float
    height: float
    corners: tuple[tuple[Footprint[T], float, float], ...]  # each with the x and y of its far left corner


def lay_out(
    table: Tabletop,
    supply: Sequence[Footprint[T]],
    mats: Sequence[Footprint[T]],
    near: Sequence[Footprint[T]],
    least_width: float = 0,
) -> TableLayout[T]:
    """The supply on the far side, the mats and the room to play in the middle, and the rest on the near side."""
    rooms = [room for room, used in ((table.tile_room, table.tiles), (CARD_ROOM, table.decks)) if used]
    bands = (supply, [*(Footprint[T](*room, None) for room in rooms), *mats], near)
    narrowest = max(least_width, *(one.width + 2 * BORDER for band in bands for one in band))
    tries = (_in_rows(bands, narrowest * 1.05**step) for step in range(60))
    return min(tries, key=lambda layout: max(layout.width, layout.height * SCREEN))


def _in_rows(bands: Sequence[Sequence[Footprint[T]]], width: float) -> TableLayout[T]:
    corners: list[tuple[Footprint[T], float, float]] = []
    y = BORDER
    for row in (row for band in bands for row in _rows(band, width - 2 * BORDER)):
        x, depth = (width - _length(row)) / 2, max(one.height for one in row)
        for one in row:
            corners.append((one, x, y + (depth - one.height) / 2))
            x += one.width + GAP
        y += depth + GAP
    return TableLayout(width, y - GAP + BORDER, tuple(corners))


def _rows(band: Sequence[Footprint[T]], width: float) -> Iterator[list[Footprint[T]]]:
    row: list[Footprint[T]] = []
    for one in band:
        if row and _length([*row, one]) > width:
            yield row
            row = []
        row.append(one)
    if row:
        yield row


def _length(row: Sequence[Footprint[T]]) -> float:
    return sum(one.width for one in row) + GAP * (len(row) - 1)
