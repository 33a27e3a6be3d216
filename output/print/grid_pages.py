"""How large a grid's squares and pieces are, and which part of it goes on each page. Lengths are in millimetres."""

from __future__ import annotations

import math
from dataclasses import dataclass

from ..kit.parts import GridBoard, Kit
from .cut_sheets import HEIGHT, TOKEN, WIDTH

RIM = 8.0  # round the squares, for their labels or for glue
_LARGEST = 36.0
_TIGHTEST = TOKEN + 2  # the smallest square that is accepted to keep a board on one page
_USUAL = TOKEN + 3


@dataclass(frozen=True)
class GridPage:
    """One page's part of a grid board. A side that is not `joined` to another part is an edge of the board."""

    columns: tuple[str, ...]
    rows: tuple[str, ...]
    joined: tuple[str, ...] = ()  # of left, right, top and bottom


@dataclass(frozen=True)
class GridPlan:
    square: float
    piece: float
    parts: tuple[GridPage, ...]


def grid_plan(kit: Kit) -> GridPlan:
    assert kit.grid
    grid, width, height = kit.grid, WIDTH - 2 * RIM, HEIGHT - 2 * RIM
    # Pieces that wait in the slots of a player's board cannot grow with the squares.
    largest = _USUAL if any(deck.stores for deck in kit.decks) else _LARGEST
    square = min(largest, width // len(grid.columns), height // len(grid.rows))
    if square < _TIGHTEST:
        square = _USUAL
    piece = max(TOKEN, float(math.floor(square * 0.86)))
    return GridPlan(square, piece, _parts(grid, int(width // square), int(height // square)))


def dark_squares(grid: GridBoard) -> tuple[str, ...]:
    """Their ids. A board that is not chequered has none."""
    columns = enumerate(grid.columns if grid.chequered else ())
    return tuple(column + row for at, column in columns for row in grid.rows if (at + int(row)) % 2)


def _parts(grid: GridBoard, most_columns: int, most_rows: int) -> tuple[GridPage, ...]:
    across, down = _shared_out(grid.columns, most_columns), _shared_out(grid.rows, most_rows)
    parts = []
    for y, rows in enumerate(down):
        for x, columns in enumerate(across):
            sides = {"left": x > 0, "right": x < len(across) - 1, "top": y > 0, "bottom": y < len(down) - 1}
            parts.append(GridPage(columns, rows, tuple(side for side, joined in sides.items() if joined)))
    return tuple(parts)


def _shared_out(labels: tuple[str, ...], most: int) -> list[tuple[str, ...]]:
    """Divides rows or columns evenly among pages, so that no page gets a sliver."""
    size = math.ceil(len(labels) / math.ceil(len(labels) / most))
    return [labels[start : start + size] for start in range(0, len(labels), size)]
