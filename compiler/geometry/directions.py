"""The eight directions on a square grid, and the sets of them that rules name."""

from __future__ import annotations

from typing import Literal

# Clockwise, each with its step across and up. A direction's index here is its number of eighths of a turn.
COMPASS = {
    "north": (0, 1), "north_east": (1, 1), "east": (1, 0), "south_east": (1, -1),
    "south": (0, -1), "south_west": (-1, -1), "west": (-1, 0), "north_west": (-1, 1),
}  # fmt: skip

Way = Literal[
    "any", "orthogonally", "diagonally", "given",
    "forward", "backward", "left", "right", "sideways", "diagonally forward", "diagonally backward",
]  # fmt: skip

# Each way's directions, in eighths of a turn clockwise from where a player faces, or from a given direction.
EIGHTHS: dict[Way, tuple[int, ...]] = {
    "any": (0, 1, 2, 3, 4, 5, 6, 7),
    "orthogonally": (0, 2, 4, 6),
    "diagonally": (1, 3, 5, 7),
    "given": (0,),
    "forward": (0,),
    "backward": (4,),
    "left": (6,),
    "right": (2,),
    "sideways": (6, 2),
    "diagonally forward": (7, 1),
    "diagonally backward": (5, 3),
}
MOST_SEATS = 4  # one at each side of the board


def depends_on_seat(way: Way) -> bool:
    return way not in ("any", "orthogonally", "diagonally", "given")


def facing(seat: int, players: int) -> int:
    """The first seat, which is 0, is at row 1. Two players sit opposite each other, and more sit clockwise."""
    return seat * (4 if players == 2 else 2) % 8
