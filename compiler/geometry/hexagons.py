"""The grid of hexagonal tiles, and the contacts that follow from how a tile is cut."""

from __future__ import annotations

from ...dsl.frozen import frozen_value

# Across each edge of a tile that stands on a point, clockwise from the upper right, in axial coordinates.
DIRECTIONS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))


@frozen_value
class Spot:
    id: str
    q: int
    r: int
    ring: int


def spots(rings: int) -> list[Spot]:
    """The centre, then each ring clockwise from its upper right corner."""
    found = [Spot("centre", 0, 0, 0)]
    for ring in range(1, rings + 1):
        q, r = ring, -ring
        for index in range(6 * ring):
            found.append(Spot(f"ring{ring}_{index + 1}", q, r, ring))
            step = DIRECTIONS[(index // ring + 2) % 6]
            q, r = q + step[0], r + step[1]
    return found


def cell_at_edge(edges: tuple[tuple[int, ...], ...]) -> list[int]:
    return [next(cell for cell, own in enumerate(edges) if edge in own) for edge in range(6)]


def sisters(edges: tuple[tuple[int, ...], ...]) -> list[list[int]]:
    """For each cell, the cells of its own tile that share a border with it."""
    owner = cell_at_edge(edges)
    return [
        sorted({owner[(edge + side) % 6] for edge in own for side in (-1, 1)} - {cell})
        for cell, own in enumerate(edges)
    ]


def is_cut(edges: tuple[tuple[int, ...], ...]) -> bool:
    """Whether every edge belongs to one cell, and each cell's edges run clockwise without a gap."""
    unbroken = all(edge == (own[0] + offset) % 6 for own in edges for offset, edge in enumerate(own))
    return unbroken and all(edges) and sorted(edge for own in edges for edge in own) == list(range(6))
