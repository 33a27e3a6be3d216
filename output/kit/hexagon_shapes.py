"""The geometry of hexagonal tiles, with a corner at the top. Lengths are in tile widths, and y runs down the page."""

from __future__ import annotations

import math
from dataclasses import dataclass

from ...compiler.geometry.hexagons import Spot
from .parts import TileCell

Point = tuple[float, float]

_RADIUS = 1 / math.sqrt(3)


@dataclass(frozen=True)
class Wedge:
    """One unbroken part of a cell, measured from the tile's centre."""

    outline: tuple[Point, ...]
    middle: Point  # where its name goes
    room: float  # how wide its name may be
    rim: Point | None  # where the tile's label is repeated, if the wedge points at a corner of the tile


def wedges(cell: TileCell) -> list[Wedge]:
    edges = {edge % 6 for edge in cell.edges}
    if len(edges) == 6:
        return [Wedge(tuple(_towards(corner, _RADIUS) for corner in range(6)), (0.0, 0.3), 0.27, (0.0, 0.5))]
    found = []
    for first in sorted(edge for edge in edges if (edge - 1) % 6 not in edges):
        length = next(n for n in range(1, 6) if (first + n) % 6 not in edges)
        corners = (_towards(first + n, _RADIUS) for n in range(length + 1))
        axis = first + length / 2
        middle, room = (0.34, 0.2) if length == 1 else (0.3, 0.27)
        rim = None if length % 2 else _towards(axis, 0.5)
        found.append(Wedge(((0.0, 0.0), *corners), _towards(axis, middle), room, rim))
    return found


def centre(spot: Spot) -> Point:
    return spot.q + spot.r / 2, spot.r * 1.5 * _RADIUS


def _towards(corner: float, distance: float) -> Point:
    """The point at a distance from the centre, towards a corner. Corner 0 is the top one, where edge 0 begins."""
    angle = corner * math.pi / 3
    return distance * math.sin(angle), -distance * math.cos(angle)
