"""Paints a board with what lies on it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from .board_plan import Patch, Plan, rectangle
from .counters import TOKEN
from .drawing.packing import Room, area_around
from .drawing.shapes import INK, WHITE, Figure, Ring, column, element, mixed, padded, polygon
from .grids import grid_plan
from .legend import HIGHLIGHT, Legend
from .occupants import POINTER, Occupants
from .places import place_plan
from .tiles import tile_plan

CHANGED = "#e0115f"
_RIM = 0.7  # for the outlines that stand out beyond a board


@dataclass(frozen=True)
class Extent:
    """The part of each kind of board that is drawn."""

    spots: Sequence[str] = ()
    columns: range = range(0)
    rows: range = range(0)
    places: Sequence[str] = ()

    def __len__(self) -> int:
        return bool(self.spots) + bool(self.columns) + bool(self.places)


def board(
    on: Occupants, extent: Extent, width: float, height: float, legend: Legend, changed: Collection[str] = ()
) -> Figure:
    """Every kind of board that the game has, one under another."""
    width, height = width - 2 * _RIM, height / len(extent) - 2 * _RIM
    plans = []
    if extent.spots:
        plans.append(tile_plan(on, extent.spots, width, height, legend))
    if extent.columns:
        plans.append(grid_plan(extent.columns, extent.rows, width, height))
    if extent.places:
        plans.append(place_plan(on.words, extent.places, width, height, legend))
    figure = column([padded(painted(plan, on, legend, changed), _RIM, _RIM) for plan in plans], 0)
    if changed:
        sample = Figure(3.3, 3.3, (_highlight([rectangle(0.4, 0.4, 2.5, 2.5)], CHANGED),))
        legend.explain(sample, on.words.label("scene-changed"), HIGHLIGHT)
    return figure


def painted(plan: Plan, on: Occupants | None, legend: Legend, changed: Collection[str] = ()) -> Figure:
    """Grounds, then outlines, then what stands on them, so that no outline runs over a piece."""
    parts = list(plan.below)
    for patch in plan.patches:
        edge = {"stroke": mixed(patch.colour, INK, 0.6), "stroke_width": 0.5 if plan.headings else 0.18}
        parts.append(polygon(patch.rings, fill=patch.colour, fill_rule="evenodd", data_place=patch.id, **edge))
    parts += (polygon([one.ring], fill="none", stroke=INK, stroke_width=0.42, data_tile=one.id) for one in plan.tiles)
    parts += plan.above
    outlines = {one.id: [one.ring] for one in plan.tiles} | {one.id: one.rings for one in plan.patches}
    for id, rings in outlines.items() if on else ():
        if on and any(one.points for one in on.markers.get(id, ())):
            parts.append(_highlight(rings, POINTER))
    parts += (_highlight(rings, CHANGED, data_changed=id) for id, rings in outlines.items() if id in changed)
    taken = [*plan.taken, *(area_around(one.label_at, one.label) for one in plan.tiles)]
    for patch in plan.patches:
        own = [plan.headings[patch.id]] if patch.id in plan.headings else []
        own += _contents(patch, Room(patch.rings, patch.anchor, taken), plan.piece, on, legend) if on else []
        if own:
            parts.append(element("g", *own, data_on=patch.id))
    for tile in plan.tiles:
        parts.append(tile.label.known_as(on=tile.id).around(*tile.label_at))
        if on:
            on.explain(tile.id, legend)
    return Figure(plan.width, plan.height, tuple(parts))


def _highlight(rings: Sequence[Ring], colour: str, **data: str) -> Element:
    """Edged, so that it stands out on any ground and with no colour."""
    edge = WHITE if colour == CHANGED else INK
    strokes = ((edge, 1.15), (colour, 0.75))
    return element("g", *(polygon(rings, fill="none", stroke=ink, stroke_width=wide) for ink, wide in strokes), **data)


def _contents(patch: Patch, room: Room, size: float, on: Occupants, legend: Legend) -> list[Element]:
    """As fully as there is room for. What cannot be drawn at all is told in the key."""
    for figures in _ways(patch, size, on):
        if (placed := room.fill(figures)) is not None:
            on.explain(patch.id, legend)
            return placed
    if not on.holds_anything(patch.id):
        return []
    call_out = legend.next_call_out()
    legend.key.append(on.in_words(patch.id))
    return room.fill([patch.mark, call_out]) or room.fill([call_out]) or [call_out.around(*patch.anchor)]


def _ways(patch: Patch, size: float, on: Occupants) -> Iterator[list[Figure]]:
    markers = [one.figure for one in on.markers.get(patch.id, ())]
    pieces = [on.pieces(patch.id, size, apart=True)]
    if pieces[0]:
        pieces += [
            on.pieces(patch.id, smaller, apart=False) for smaller in sorted({size, max(size / 2, TOKEN), TOKEN})[::-1]
        ]
    for kept in range(len(patch.prints), -1, -1):
        for way in pieces:
            yield [patch.mark, *patch.prints[:kept], *way, *markers]
            if len(way) + len(markers) > 0 and patch.mark:  # another order may suit the shape
                yield [*way, *markers, *patch.prints[:kept], patch.mark]
