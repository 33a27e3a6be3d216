"""Square tiles that are each drawn as rows of digits, and the contacts that follow from the drawings.

Sides go clockwise from the top, and a turn is a quarter clockwise.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from math import dist

from ...dsl.reachability import reached

Drawing = tuple[tuple[int, ...], ...]  # rows from the top; each square holds the index of its cell
Square = tuple[int, int]  # a column and a row of a drawing

STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))  # to the spot across each side, in columns and rows from the bottom left


def turned(drawing: Drawing, turns: int) -> Drawing:
    for _ in range(turns % 4):
        drawing = tuple(zip(*reversed(drawing), strict=True))
    return drawing


def squares_of(drawing: Drawing, cell: int) -> list[Square]:
    return [(x, y) for y, row in enumerate(drawing) for x, found in enumerate(row) if found == cell]


def _beside(drawing: Drawing, square: Square) -> Iterator[Square]:
    around = ((square[0] + dx, square[1] + dy) for dx, dy in STEPS)
    return ((x, y) for x, y in around if 0 <= x < len(drawing) and 0 <= y < len(drawing))


def is_whole(drawing: Drawing, cell: int) -> bool:
    """Whether a cell is there, and in one piece."""
    own = squares_of(drawing, cell)
    joined = reached(own[:1], lambda square: (other for other in _beside(drawing, square) if other in own))
    return 0 < len(joined) == len(own)


def sisters(drawing: Drawing, cell: int) -> list[int]:
    """The cells of the same tile that share a border with this one."""
    return sorted({drawing[y][x] for square in squares_of(drawing, cell) for x, y in _beside(drawing, square)} - {cell})


def rim(drawing: Drawing) -> list[int]:
    """The cell at each square of each side, clockwise all the way round."""
    top, bottom = drawing[0], drawing[-1]
    return [*top, *(row[-1] for row in drawing), *reversed(bottom), *(row[0] for row in reversed(drawing))]


def crossing(drawing: Drawing, first: int, second: int) -> tuple[Square, Square]:
    """The two squares, one of each cell, that are nearest each other."""
    pairs = ((a, b) for a in squares_of(drawing, first) for b in squares_of(drawing, second))
    return min(pairs, key=lambda pair: dist(*pair))


@lru_cache(maxsize=1024)
def roomiest(drawing: Drawing, cell: int) -> tuple[int, int, int, int]:
    """The left, top, width and height of the block of a cell that is best for writing in."""
    own = set(squares_of(drawing, cell))
    sizes = range(1, len(drawing) + 1)
    blocks = (
        (x, y, width, height)
        for x, y in sorted(own)
        for width in sizes
        for height in sizes
        if all((x + dx, y + dy) in own for dx in range(width) for dy in range(height))
    )
    return max(blocks, key=lambda block: (min(block[2], 2) * min(block[3], 2), block[2] * block[3], block[2]))
