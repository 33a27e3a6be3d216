"""The geometry of a square grid. A square is its column and row, from 0 at the bottom left."""

from __future__ import annotations

from collections.abc import Iterator
from string import ascii_lowercase

Square = tuple[int, int]

POSITION_FIELDS = ("column_number", "row_number")  # the same, as rules read it: from 1
_STEPS = {"rows": ((1, 0),), "columns": ((0, 1),), "diagonals": ((1, 1), (1, -1))}
DIRECTIONS = tuple(_STEPS)


def every_square(columns: int, rows: int) -> list[Square]:
    """Row by row from the bottom, which is the order of their numbers."""
    return [(column, row) for row in range(rows) for column in range(columns)]


def letter(column: int) -> str:
    return ascii_lowercase[column]


def id_of(square: Square) -> str:
    return f"{letter(square[0])}{square[1] + 1}"


def neighbours(square: Square, columns: int, rows: int) -> list[Square]:
    column, row = square
    beside = ((column, row - 1), (column - 1, row), (column + 1, row), (column, row + 1))
    return [(x, y) for x, y in beside if 0 <= x < columns and 0 <= y < rows]


def longest(direction: str, columns: int, rows: int) -> int:
    return {"rows": columns, "columns": rows, "diagonals": min(columns, rows)}[direction]


def runs(direction: str, length: int, columns: int, rows: int) -> Iterator[tuple[Square, ...]]:
    """Every straight run of a length. With 0, those that go from edge to edge; a corner alone is no run."""
    squares = every_square(columns, rows)
    inside = set(squares)
    for across, up in _STEPS[direction]:
        for column, row in squares:
            onwards = ((column + across * step, row + up * step) for step in range(max(columns, rows)))
            run = tuple(square for square in onwards if square in inside)
            if length and len(run) >= length:
                yield run[:length]
            elif not length and len(run) > 1 and (column - across, row - up) not in inside:
                yield run


def marks(run: tuple[Square, ...], along: tuple[str, ...], length: int) -> tuple[str, ...]:
    """What tells a run from the others of its kind: a whole column's letter, a whole row's number, or its ends."""
    if not length and along == ("columns",):
        return (letter(run[0][0]),)
    if not length and along == ("rows",):
        return (str(run[0][1] + 1),)
    return id_of(run[0]), id_of(run[-1])
