"""The plan of a board of squares."""

from __future__ import annotations

from ...compiler.geometry import squares
from .board_plan import BoardPlan, PlaceShape, rectangle
from .drawing.shapes import INK, MUTED, WHITE, mixed, polygon
from .drawing.text import NORMAL, text

EDGE = 4.2  # for the numbers and letters
_LARGEST = 20.0


def grid_plan(columns: range, rows: range, width: float, height: float, *, chequered: bool) -> BoardPlan:
    size = min((width - EDGE) / len(columns), (height - EDGE) / len(rows), _LARGEST)
    across, down = size * len(columns), size * len(rows)
    places, edge = [], [polygon([rectangle(EDGE, 0, across, down)], fill="none", stroke=INK, stroke_width=0.5)]
    for y, row in enumerate(reversed(rows)):
        edge.append(text(str(row + 1), NORMAL, MUTED, bold=True).around(EDGE / 2 - 0.3, (y + 0.5) * size))
        for x, column in enumerate(columns):
            left, top = EDGE + x * size, y * size
            colour = WHITE if (row + column) % 2 else mixed(WHITE, INK, 0.22 if chequered else 0.04)
            middle = left + size / 2, top + size / 2
            places.append(PlaceShape(squares.id_of((column, row)), [rectangle(left, top, size, size)], colour, middle))
    for x, column in enumerate(columns):
        letter = text(squares.letter(column), NORMAL, MUTED, bold=True)
        edge.append(letter.around(EDGE + (x + 0.5) * size, down + EDGE / 2))
    return BoardPlan(across + EDGE, down + EDGE, places, size * 0.72, above=edge)
