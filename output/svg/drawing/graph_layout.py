"""Gives coordinates to places that have only neighbours.

Each gets a slot of a lattice, so none can overlap. Distances in the graph say roughly where, and single moves then
take links out of other places and off each other.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from .shapes import Point

Link = tuple[int, int]
Slot = tuple[int, int]

FILL = 0.72  # of its slot's width and height, the most that a place takes
_ASPECT = 1.2  # columns to rows
_EFFORT = 150_000  # pairs compared in each stage, which bounds the time that a large map takes


def passes_through(start: Point, end: Point, middle: Point, across: float, down: float) -> bool:
    """Whether a segment meets the rectangle that reaches so far from its middle."""
    x1, y1, x2, y2 = start[0] - middle[0], start[1] - middle[1], end[0] - middle[0], end[1] - middle[1]
    if min(x1, x2) > across or max(x1, x2) < -across or min(y1, y2) > down or max(y1, y2) < -down:
        return False
    return abs(x1 * y2 - x2 * y1) <= across * abs(y2 - y1) + down * abs(x2 - x1)


def _cross(a: Slot, b: Slot, c: Slot, d: Slot) -> bool:
    def side(p: Slot, q: Slot, r: Slot) -> int:
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0


def _distances(near: Sequence[Sequence[int]]) -> list[list[int]]:
    """Places with no way between them count as a little further apart than any that have one."""
    found = []
    for start in range(len(near)):
        steps, reached = {start: 0}, [start]
        for here in reached:
            for other in near[here]:
                if other not in steps:
                    steps[other] = steps[here] + 1
                    reached.append(other)
        found.append(steps)
    far = max(max(steps.values()) for steps in found) + 1
    return [[steps.get(other, far) for other in range(len(near))] for steps in found]


def _sketch(near: Sequence[Sequence[int]]) -> list[complex]:
    """Rough positions by stress majorisation, starting from distances to four far places. The long axis is x."""
    count, apart = len(near), _distances(near)
    ends = [max(range(count), key=apart[0].__getitem__)]
    for _ in range(3):
        ends.append(max(range(count), key=lambda one: min(apart[end][one] for end in ends)))
    a, b, c, d = (apart[end] for end in ends)
    points = [complex(a[at] - b[at] + math.sin(at) / 4, c[at] - d[at] + math.cos(at) / 4) / 2 for at in range(count)]
    for _ in range(min(60, _EFFORT // count**2)):
        for at, here in enumerate(points):
            pull, weight = 0j, 0.0
            for there, wanted in zip(points, apart[at], strict=True):
                if wanted:
                    pull += (there + wanted * (here - there) / (abs(here - there) or 1)) / wanted**2
                    weight += 1 / wanted**2
            points[at] = pull / weight
    middle = sum(points) / count
    # A map like a chessboard has no long way, and is turned so that its links run along the lattice.
    square = sum((points[a] - points[b]) ** 4 for a in range(count) for b in near[a])
    turn = (square / abs(square)) ** -0.25 if abs(square) > 1e-6 else 1
    points = [(one - middle) * turn for one in points]
    if sum(one.imag**2 - one.real**2 for one in points) > 1e-6:
        points = [one * 1j for one in points]
    side = -1 if points[0].real > 0 else 1  # the first place is on the left
    return [complex(round(one.real * side, 4), round(one.imag, 4)) for one in points]


def _squared_lengths(slots: Sequence[Slot], links: Sequence[Link]) -> int:
    return sum((slots[a][0] - slots[b][0]) ** 2 + (slots[a][1] - slots[b][1]) ** 2 for a, b in links)


class _Lattice:
    def __init__(self, sketch: Sequence[complex], links: Sequence[Link], columns: int, rows: int) -> None:
        self.links, self.effort = links, _EFFORT
        self.all = [(x, y) for x in range(columns) for y in range(rows)]
        xs, ys = [one.real for one in sketch], [one.imag for one in sketch]
        across, down = max(max(xs) - min(xs), 1), max(max(ys) - min(ys), 1)
        free, self.slots = dict.fromkeys(self.all), []
        for one in sketch:
            wanted = (one.real - min(xs)) / across * (columns - 1), (one.imag - min(ys)) / down * (rows - 1)
            self.slots.append(min(free, key=lambda slot: math.dist(slot, wanted)))
            del free[self.slots[-1]]

    def cost(self, moved: set[int]) -> float:
        """The penalty for the crossings, overlaps and link lengths that depend on where the `moved` places are."""
        slots, total, reach = self.slots, 0.0, FILL / 2 + 0.04
        own = [link for link in self.links if link[0] in moved or link[1] in moved]
        rest = [link for link in self.links if link[0] not in moved and link[1] not in moved]
        for links, places in ((own, range(len(slots))), (rest, moved)):
            for a, b in links:
                others = (slots[at] for at in places if at != a and at != b)
                total += 40 * sum(passes_through(slots[a], slots[b], one, reach, reach) for one in others)
        for (a, b), (c, d) in (*combinations(own, 2), *((one, other) for one in own for other in rest)):
            total += 8 * _cross(slots[a], slots[b], slots[c], slots[d])
        self.effort -= 1 + len(own) * (len(slots) + len(self.links)) + len(rest) * len(moved)
        return total + _squared_lengths(slots, own)

    def improve(self) -> None:
        slots, better = self.slots, True
        while better:
            better = False
            for at in range(len(slots)):
                for slot in sorted(self.all, key=lambda slot: math.dist(slot, slots[at]))[1:21]:
                    if self.effort < 0:
                        return
                    moved = {at, slots.index(slot)} if slot in slots else {at}
                    before, cost = slots[:], self.cost(moved)
                    for one in moved:
                        slots[one] = slot if one == at else before[at]
                    if self.cost(moved) < cost:
                        better = True
                    else:
                        slots[:] = before


@lru_cache(maxsize=4)
def laid_out(count: int, links: tuple[Link, ...]) -> tuple[Slot, ...]:
    """Each place's column and row, from 0."""
    rows = max(1, round(math.sqrt(count / _ASPECT)))
    columns = math.ceil(count / rows)
    if not links or count**2 > _EFFORT:
        return tuple((at % columns, at // columns) for at in range(count))
    near = [[a + b - at for a, b in links if at in (a, b)] for at in range(count)]
    sketch, found = _sketch(near), []
    # A roomier lattice has smaller places, so it must untangle something to be worth it.
    for more, (across, down) in enumerate(((0, 0), (1, 0), (1, 1), (2, 2))):
        lattice = _Lattice(sketch, links, columns + across, rows + down)
        lattice.improve()
        tangle = lattice.cost(set(range(count))) - _squared_lengths(lattice.slots, links)
        found.append((tangle + 5 * more, lattice.slots))
        if not tangle:
            break
    slots = min(found)[1]
    left, top = min(x for x, _ in slots), min(y for _, y in slots)
    return tuple((x - left, y - top) for x, y in slots)
