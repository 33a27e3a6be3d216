"""Where each card and each back goes on the sheets. Lengths are in millimetres, from a page's top left."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...compiler.model.looks import Size
from ...dsl.refusal import Refusal
from .settings import PrintSettings

_RIM = 6.0  # the margin of a sheet. A card's own white border keeps its ink further in still
_LABELLED_RIM = 11.5  # a margin with room for the title or the ruler
_GUTTER = 3.0  # between a fold and the cards, which is cut away

Stroke = tuple[float, float, float, float]  # from one point to another


class TooWide(Refusal):
    """A card of this size does not fit on half a sheet."""


@dataclass(frozen=True)
class CardCopy:
    """One card to print. Its two sides are indices in the caller's list of drawings."""

    size: Size
    front: int
    back: int


@dataclass(frozen=True)
class Placement:
    drawing: int
    x: float  # of its centre
    y: float
    angle: int  # clockwise


@dataclass(frozen=True)
class SheetSide:
    placed: tuple[Placement, ...]
    cuts: tuple[Stroke, ...] = ()
    fold: bool = False  # down the middle
    span: float = 0.0  # between the title and the ruler, or 0 on a page of backs, which has neither
    sideways: bool = False  # the title and the ruler run along the sides


@dataclass(frozen=True)
class SheetGrid:
    columns: int
    rows: int
    cell: Size
    turned: bool
    sideways: bool


def grid_for(size: Size, settings: PrintSettings) -> SheetGrid:
    """The grid that fits the most cards on a sheet, with the cards upright if that fits as many."""
    width, height = settings.size
    high = height - 2 * _LABELLED_RIM
    rooms = [((width - 2 * _RIM, high), False), ((width - 2 * _LABELLED_RIM, height - 2 * _RIM), True)]
    if settings.backs == "fold":
        rooms = [((width / 2 - _GUTTER - _RIM, high), False)]
    plans = (
        SheetGrid(int(room[0] // cell[0]), int(room[1] // cell[1]), cell, turned, sideways)
        for cell, turned in ((size, False), ((size[1], size[0]), True))
        for room, sideways in rooms
    )
    best = max(plans, key=lambda plan: plan.columns * plan.rows)
    if not best.columns * best.rows:
        raise TooWide("too-wide-to-fold")
    return best


def pages_of(copies: Sequence[CardCopy], settings: PrintSettings) -> Iterator[SheetSide]:
    """Cards of one size share sheets, so that every cut runs straight through."""
    by_size: dict[Size, list[CardCopy]] = defaultdict(list)
    for copy in copies:
        by_size[copy.size].append(copy)
    for size, alike in by_size.items():
        plan = grid_for(size, settings)
        for start in range(0, len(alike), plan.columns * plan.rows):
            yield from _sheet(alike[start : start + plan.columns * plan.rows], plan, settings)


def _sheet(copies: Sequence[CardCopy], plan: SheetGrid, settings: PrintSettings) -> Iterator[SheetSide]:
    (width, height), (across, down) = settings.size, plan.cell
    wide, high, folded = plan.columns * across, plan.rows * down, settings.backs == "fold"
    left, top = width / 2 - _GUTTER - wide if folded else (width - wide) / 2, (height - high) / 2
    angle = -90 if plan.turned else 0
    fronts = tuple(
        Placement(one.front, left + (at % plan.columns + 0.5) * across, top + (at // plan.columns + 0.5) * down, angle)
        for at, one in enumerate(copies)
    )
    # The lines run the whole way, since marks in the margin alone are gone after the first cut.
    rows = -(-len(copies) // plan.columns)
    upright = ((x := left + at * across, top - 2, x, top + rows * down + 2) for at in range(plan.columns + 1))
    level = ((left - 2, y := top + at * down, left + wide + 2, y) for at in range(rows + 1))
    backs = tuple(_behind(front, one.back, settings) for front, one in zip(fronts, copies, strict=True))
    placed = fronts + backs if folded else fronts
    yield SheetSide(placed, (*upright, *level), folded, wide if plan.sideways else high, plan.sideways)
    if settings.duplex:
        yield SheetSide(backs)


def _behind(front: Placement, back: int, settings: PrintSettings) -> Placement:
    """Places a back so that it is upright when the cut card is turned over from left to right."""
    (width, height), (right, down) = settings.size, settings.offset if settings.duplex else (0, 0)
    if settings.backs == "short":
        return Placement(back, front.x + right, height - front.y + down, 180 - front.angle)
    return Placement(back, width - front.x + right, front.y + down, -front.angle)
