"""Goes through the places that lie in some direction from another. A place that is not on the grid has none."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from ...geometry import directions, squares
from ...ir.builder import equal, negated
from ...ir.program import Array, Either, Local, Value
from ...model import kinds as k
from ...model import nodes as m
from ..state import board
from ..state.containers import controller
from ..state.frame import Frame

Test = Callable[[Value], Value]

_STEPS = tuple(directions.COMPASS.values())


def _squares(f: Frame) -> dict[int, squares.Square]:
    grid = f.nouns.grid
    assert grid
    return dict(zip(f.nouns.ranges[grid.kind], squares.every_square(grid.columns, grid.rows), strict=True))


def _beyond(f: Frame, place: Value, direction: Value) -> Value:
    """The next place that way, or nothing at the edge."""
    places, lying = f.nouns.ranges[k.PLACE], _squares(f)
    at = {square: number for number, square in lying.items()}

    def fill(index: int) -> int:
        square, (across, up) = lying.get(index >> 3), _STEPS[index & 7]
        return at.get((square[0] + across, square[1] + up), 0) if square else 0

    return f.layout.table("beyond", range(places.start * 8, places.stop * 8), fill)[place * 8 + direction]


def _coordinates(f: Frame) -> list[Array]:
    """The column and the row of each place, from 1."""
    lying, places = _squares(f), f.nouns.ranges[k.PLACE]
    return [
        f.layout.table(name, places, lambda place, axis=axis: lying[place][axis] + 1 if place in lying else 0)
        for axis, name in enumerate(squares.POSITION_FIELDS)
    ]


def _facing(f: Frame, player: Value) -> Value:
    turns = (directions.facing(1, players) for players in (2, directions.MOST_SEATS))
    return (player - 1) * Either(equal(f.layout.players, 2), *turns)


def _size(number: Value) -> Value:
    return Either(number < 0, 0 - number, number)


def _gaps(f: Frame, first: Value, second: Value) -> tuple[Value, Local, Local]:
    """Whether both are on the grid, and how far the second is across and up from the first."""
    column, row = _coordinates(f)
    on_grid = (column[first] > 0) & (column[second] > 0)
    return on_grid, f.local(column[second] - column[first]), f.local(row[second] - row[first])


def distance(f: Frame, first: Value, second: Value) -> Value:
    on_grid, across, up = _gaps(f, first, second)
    return Either(on_grid, _size(across) + _size(up), 0)


def is_dark(f: Frame, place: Value) -> Value:
    column, row = _coordinates(f)
    return (column[place] > 0) & equal((column[place] + row[place]) & 1, 0)


def own_row(f: Frame, player: Value, place: Value) -> Value:
    grid, (column, row) = f.nouns.grid, _coordinates(f)
    assert grid
    facing = f.local(_facing(f, player))
    from_first_sides = Either(equal(facing, 0), row[place], column[place])
    from_far_sides = Either(equal(facing, 4), grid.rows + 1 - row[place], grid.columns + 1 - column[place])
    return Either(row[place], Either(facing < 4, from_first_sides, from_far_sides), 0)


@contextmanager
def between(f: Frame, first: Value, second: Value) -> Iterator[Local]:
    grid = f.nouns.grid
    assert grid
    with f.when((first > 0) & (second > 0)):
        on_grid, across, up = _gaps(f, first, second)
        wide, high = f.local(_size(across)), f.local(_size(up))
        with f.when(on_grid & (equal(wide, 0) | equal(high, 0) | equal(wide, high))):
            stride = f.local((across > 0) - (across < 0) + ((up > 0) - (up < 0)) * grid.columns)
            with f.counting(1, Either(wide > high, wide, high)) as step:
                yield f.local(first + step * stride)


@contextmanager
def _headings(f: Frame, part: m.Away | m.InLine, origin: Value) -> Iterator[tuple[Local, Local]]:
    """The place to start from, with each direction in turn. `origin` is not nothing."""
    is_piece = k.member_kind(part.start.type).within(k.PIECE)
    start = f.local(board.place_of(f, origin) if is_piece else origin)
    with ExitStack() as stack:
        stack.enter_context(f.when(start))
        ahead: Value = 0
        if part.guide:
            guide = f.local(f.value(part.guide))
            stack.enter_context(f.when(guide))
            ahead = guide - f.nouns.ranges[k.DIRECTION].start if part.way == "given" else _facing(f, guide)
        elif directions.depends_on_seat(part.way):
            owner = f.layout.owner[origin]
            is_nobodys = any(one.shared for one in f.nouns.pieces)
            ahead = _facing(f, Either(owner, owner, controller(f, f.you)) if is_nobodys else owner)
        ahead, eighths = f.held(ahead), directions.EIGHTHS[part.way]
        turn = stack.enter_context(f.items(f.layout.constant_list(eighths))) if eighths[1:] else eighths[0]
        yield start, f.local((ahead + turn) & 7)


@contextmanager
def _walk(f: Frame, start: Value, direction: Value, most: Value | None = None) -> Iterator[tuple[Local, Local, int]]:
    """Each place that way, how many steps away it is, and the label that ends the walk."""
    place, taken = f.local(start), f.local(0)
    with f.block(repeats=True) as walk:
        if most is not None:
            f.leave_if(taken >= most, walk)
        f.set(place, _beyond(f, place, direction))
        f.leave_if(equal(place, 0), walk)
        f.set(taken, taken + 1)
        yield place, taken, walk


@contextmanager
def away(f: Frame, part: m.Away, origin: Value) -> Iterator[Local]:
    steps = f.held(f.value(part.steps))
    with (
        _headings(f, part, origin) as (start, direction),
        _walk(f, start, direction, steps) as (place, taken, _),
        f.provided(1 if part.or_fewer else equal(taken, steps)),
    ):
        yield f.local(place)


@contextmanager
def in_line(f: Frame, part: m.InLine, origin: Value, ends: Test | None, goes_on: Test | None) -> Iterator[Local]:
    """A line stops before a place at which it `ends`, or at which it no longer `goes_on`."""
    with _headings(f, part, origin) as (start, direction):
        length, is_closed = f.local(0), f.local(0)
        with _walk(f, start, direction) as (place, taken, walk):
            f.tick(1)
            if ends:
                with f.when(ends(place)):
                    f.set(is_closed, 1)
                    f.leave(walk)
            if goes_on:
                f.leave_if(negated(goes_on(place)), walk)
            f.set(length, taken)
        with f.provided(is_closed if part.closed else 1), _walk(f, start, direction, length) as (place, _, _):
            yield f.local(place)
