"""Checks the drawings of square tiles."""

from __future__ import annotations

from collections.abc import Sequence

from ....dsl.characters import plain
from ....dsl.diagnostic import Report
from ....dsl.project.sources import Row
from ...geometry.square_tiles import Drawing, is_whole

MAX_SIDE = 9
MAX_CELLS = 9  # one digit each


def drawings_of(rows: Sequence[Row], report: Report) -> tuple[int, tuple[Drawing, ...]]:
    """How many cells each tile has, and each one's drawing. The first tile sets the size for all."""
    count = min(len(list(rows[0].node["cells"])), MAX_CELLS) if rows else 0
    side = min(len(rows[0].node["drawing"].words.split()), MAX_SIDE) if rows else 0
    blank = tuple((0,) * max(side, 1) for _ in range(max(side, 1)))
    digits, found = "123456789"[:count], []
    for row in rows:
        node = row.node["drawing"]
        lines = plain(node.words).split()
        drawing = tuple(tuple(digits.find(digit) for digit in line) for line in lines)
        square = len(lines) == side > 0 and all(len(line) == side and -1 not in line for line in drawing)
        whole = square and len(list(row.node["cells"])) == count and all(is_whole(drawing, at) for at in range(count))
        if not whole and not row.node.damaged:
            report.error("bad-drawing", node.label_span if node else row.node["id"].span, side=side, count=count)
        found.append(drawing if whole else blank)
    return max(count, 1), tuple(found)
