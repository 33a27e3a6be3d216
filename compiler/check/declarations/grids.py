"""Checks the grid of game.yaml, and works out its places and groups."""

from __future__ import annotations

from collections.abc import Iterator

from ....dsl.diagnostic import Report, Term
from ....dsl.yaml.tree import Node
from ...geometry import squares
from ...model.nouns import Grid, Runs


def runs_of(group: Node, columns: int, rows: int, report: Report) -> Runs:
    """A direction with no room for a run is refused, since the rulebook would still list it."""
    length, along = group["length"].number_or(0), []
    for direction in group["along"]:
        if direction.text in squares.DIRECTIONS and direction.text not in along:
            room = squares.longest(direction.text, columns, rows)
            facts = {"direction": Term(f"along-{direction.text}"), "room": room}
            if room < 2:
                report.error("no-run", direction.span, **facts)
            elif room < length:
                report.error("run-too-long", group["length"].span, length=length, **facts)
                break
            else:
                along.append(direction.text)
    return Runs(tuple(along), length)


def groups_of(runs: Runs, grid: Grid) -> Iterator[tuple[tuple[str, ...], tuple[int, ...]]]:
    """Each group's marks, and its places as they count from the grid's first."""
    for direction in runs.along:
        for run in squares.runs(direction, runs.length, grid.columns, grid.rows):
            yield squares.marks(run, runs.along, runs.length), tuple(map(grid.index, run))


def links_of(grid: Grid, places: range) -> dict[int, tuple[int, ...]]:
    size = grid.columns, grid.rows
    return {
        places[grid.index(square)]: tuple(places[grid.index(other)] for other in squares.neighbours(square, *size))
        for square in squares.every_square(*size)
    }
