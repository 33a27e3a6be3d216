"""Where the places of tracks are drawn: a column and a row for each, from the top left."""

from __future__ import annotations

import math
from collections.abc import Sequence

Slot = tuple[int, int]

RING = "ring"
LAYOUTS = (RING, "rows", "columns", "winding")
_LONGEST_ROW = 10  # of a single line, unless the game asks for a row


def usual_layout(lengths: Sequence[int], *, is_ring: bool) -> str:
    return RING if is_ring else "winding" if len(lengths) == 1 and lengths[0] > _LONGEST_ROW else "rows"


def laid_out(layout: str, lengths: Sequence[int]) -> list[Slot]:
    """The places of all the tracks, in order."""
    if layout == "columns":  # each goes upwards, and is centred
        longest = max(lengths, default=0)
        return [(x, (longest + length) // 2 - 1 - at) for x, length in enumerate(lengths) for at in range(length)]
    slots: list[Slot] = []
    for length in lengths:
        top = max((y + 1 for _, y in slots), default=0)
        own = _ring(length) if layout == RING else _winding(length) if layout == "winding" else _row(length)
        slots += ((x, top + y) for x, y in own)
    return slots


def _row(length: int) -> list[Slot]:
    return [(x, 0) for x in range(length)]


def _winding(length: int) -> list[Slot]:
    """To and fro, from the bottom left."""
    width = math.ceil(math.sqrt(length))
    height = math.ceil(length / width)
    steps = (divmod(at, width) for at in range(length))
    return [(width - 1 - x if y % 2 else x, height - 1 - y) for y, x in steps]


def _ring(length: int) -> list[Slot]:
    """Clockwise round a rectangle, from its top left. An odd number leaves a gap at the end."""
    half = math.ceil(length / 2)
    down = max(half // 2, 1)
    across = max(half - down, 1)
    sides = (
        *((x, 0) for x in range(across)),
        *((across, y) for y in range(down)),
        *((across - x, down) for x in range(across)),
        *((0, down - y) for y in range(down)),
    )
    return list(sides[:length])
