"""Finds room for a few graphics inside an outline of any shape."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from math import inf
from xml.etree.ElementTree import Element

from .shapes import Graphic, Point, Ring

Area = tuple[float, float, float, float]  # left, top, right, bottom
Span = tuple[float, float]
_Line = tuple[int, float, float]  # how many graphics are in it, its width and its height

GAP, MARGIN = 0.35, 0.4
_STEPS = 36  # heights at which the first line is tried
_DOWN = 3  # how much worse it is to stray up or down than sideways
_NEAR_ENOUGH = 0.5  # the search stops when the first line alone would cost this share of the best so far


def area_around(centre: Point, graphic: Graphic) -> Area:
    (x, y), across, down = centre, graphic.width / 2, graphic.height / 2
    return x - across, y - down, x + across, y + down


def bounds(rings: Sequence[Ring]) -> Area:
    xs, ys = zip(*(point for ring in rings for point in ring), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _lines_from(graphics: Sequence[Graphic], widest: float) -> list[_Line]:
    """Those that start with the first graphic, longest first."""
    runs = (graphics[:count] for count in range(len(graphics), 0, -1))
    sized = ((run, sum(one.width + GAP for one in run) - GAP) for run in runs)
    return [(len(run), width, max(one.height for one in run)) for run, width in sized if width <= widest or not run[1:]]


class Packer:
    def __init__(self, rings: Sequence[Ring], anchor: Point, taken: Sequence[Area]) -> None:
        self.anchor = anchor
        self.left, self.top, self.right, self.bottom = bounds(rings)
        self.taken = [one for one in taken if one[0] < self.right and one[2] > self.left]
        self.sides = [(a, b) for ring in rings for a, b in zip(ring, (*ring[1:], ring[0]), strict=True) if a[1] != b[1]]
        self.corners = sorted({y for ring in rings for _, y in ring})
        self._free, self._inside = cache(self._clear), cache(self._inside_at)

    def _inside_at(self, y: float) -> list[Span]:
        xs = sorted(
            x1 + (x2 - x1) * (y - y1) / (y2 - y1) for (x1, y1), (x2, y2) in self.sides if (y1 <= y) != (y2 <= y)
        )
        return [(start + MARGIN, end - MARGIN) for start, end in zip(xs[::2], xs[1::2], strict=True)]

    def _clear(self, top: float, bottom: float) -> list[Span]:
        """The horizontal stretches that are free all the way from one height to another."""
        spans = self._inside(top)
        for y in (bottom, *(y + side for y in self.corners if top < y < bottom for side in (-1e-4, 1e-4))):
            shared = ((max(a, c), min(b, d)) for c, d in self._inside(y) for a, b in spans)
            spans = [(start, end) for start, end in shared if start < end]
        for left, above, right, below in self.taken:
            if above < bottom + 0.1 and below > top - 0.1:
                cut = (part for a, b in spans for part in ((a, min(b, left - GAP)), (max(a, right + GAP), b)))
                spans = [(start, end) for start, end in cut if start < end]
        return spans

    def _placed_from(
        self, top: float, graphics: Sequence[Graphic], lines: Sequence[Sequence[_Line]]
    ) -> tuple[float, list[tuple[Graphic, Point]]]:
        """Places the graphics in lines from `top`. Gives their distance from the anchor, and no places if one fails."""
        placed: list[tuple[Graphic, Point]] = []
        y, across = top, self.anchor[0]
        while (first := len(placed)) < len(graphics):
            for line in lines[first]:
                count, width, height = line
                starts = [
                    min(max(across - width / 2, start), end - width)
                    for start, end in self._free(y, y + height)
                    if end - start >= width
                ]
                if starts and y + height <= self.bottom - MARGIN + 1e-6:
                    break
            else:
                return 0, []
            x = min(starts, key=lambda start: abs(start + width / 2 - across))
            for one in graphics[first : first + count]:
                placed.append((one, (x + one.width / 2, y + height / 2)))
                x += one.width + GAP
            y = y + height + GAP
        return sum((x - across) ** 2 + _DOWN * (y - self.anchor[1]) ** 2 for _, (x, y) in placed), placed

    def fill(self, graphics: Sequence[Graphic]) -> list[Element] | None:
        """Places the graphics as near the anchor as they go, or gives None if there is no room."""
        graphics = [one for one in graphics if one]
        if not graphics:
            return []
        width, slack = self.right - self.left, self.bottom - self.top - 2 * MARGIN - graphics[0].height
        if slack < 0 or sum(one.width * one.height for one in graphics) > width * (self.bottom - self.top):
            return None
        tallest, steps = max(one.height for one in graphics), min(_STEPS, int(slack / 0.5) + 1)
        level = self.anchor[1] - tallest / 2
        tops = sorted((self.top + MARGIN + slack * at / steps for at in range(steps + 1)), key=lambda y: abs(y - level))
        whole = sum(one.width + GAP for one in graphics)
        least, best = inf, []
        for widest in (width, whole * 0.72) if len(graphics) > 2 else (width,):
            lines = [_lines_from(graphics[first:], widest) for first in range(len(graphics))]
            for top in (level, *tops):
                if _DOWN * (top - level) ** 2 >= least * _NEAR_ENOUGH:
                    break
                strayed, placed = self._placed_from(top, graphics, lines)
                if placed and strayed < least:
                    least, best = strayed, placed
        return [one.around(*centre) for one, centre in best] or None
