"""Paints a board with what lies on it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from ...compiler.prose.rulebook.components import is_chequered
from ...runtime.match.view import View
from .board_plan import BoardPlan, PlaceShape, rectangle
from .drawing.packing import Packer, area_around
from .drawing.shapes import INK, WHITE, Graphic, Ring, column, element, mixed, padded, polygon
from .grids import grid_plan
from .legend import HIGHLIGHT, Legend
from .occupants import POINTER, Occupants
from .places import place_plan
from .styles import DiagramStyle
from .tiles import tile_plan
from .tokens_and_dice import TOKEN

CHANGED = "#e0115f"
_RIM = 0.7  # for the outlines that stand out beyond a board


@dataclass(frozen=True)
class BoardExtent:
    """The part of each kind of board that is drawn."""

    spots: Sequence[str] = ()
    columns: range = range(0)
    rows: range = range(0)
    places: Sequence[str] = ()

    def __len__(self) -> int:
        return bool(self.spots) + bool(self.columns) + bool(self.places)


def whole_board(style: DiagramStyle, view: View) -> BoardExtent:
    grid, spots = style.nouns.grid, [spot for spot, _ in view.tiles.values()]
    columns, rows = (grid.columns, grid.rows) if grid else (0, 0)
    return BoardExtent(spots, range(columns), range(rows), [place.id for place in style.places])


def board(
    occupants: Occupants,
    extent: BoardExtent,
    width: float,
    height: float,
    legend: Legend,
    changed: Collection[str] = (),
) -> Graphic:
    """Draws every kind of board that the game has, one under another."""
    width, height = width - 2 * _RIM, height / len(extent) - 2 * _RIM
    plans = []
    if extent.spots:
        plans.append(tile_plan(occupants, extent.spots, width, height, legend))
    if extent.columns:
        chequered = is_chequered(occupants.style.namer.wording.model)
        plans.append(grid_plan(extent.columns, extent.rows, width, height, chequered=chequered))
    if extent.places:
        plans.append(place_plan(occupants.style, extent.places, width, height, legend))
    graphic = column([padded(painted(plan, occupants, legend, changed), _RIM, _RIM) for plan in plans], 0)
    if changed:
        sample = Graphic(3.3, 3.3, (_highlight([rectangle(0.4, 0.4, 2.5, 2.5)], CHANGED),))
        legend.explain(sample, occupants.style.label("scene-changed"), HIGHLIGHT)
    return graphic


def painted(plan: BoardPlan, occupants: Occupants | None, legend: Legend, changed: Collection[str] = ()) -> Graphic:
    """Paints fills, then outlines, then pieces and markers, so that no outline runs over a piece."""
    parts = list(plan.below)
    for place in plan.places:
        edge = {"stroke": mixed(place.colour, INK, 0.6), "stroke_width": 0.5 if plan.headings else 0.18}
        parts.append(polygon(place.rings, fill=place.colour, fill_rule="evenodd", data_place=place.id, **edge))
    parts += (polygon([one.ring], fill="none", stroke=INK, stroke_width=0.42, data_tile=one.id) for one in plan.tiles)
    parts += plan.above
    outlines = {one.id: [one.ring] for one in plan.tiles} | {one.id: one.rings for one in plan.places}
    for id, rings in outlines.items():
        if occupants and any(one.points for one in occupants.markers.get(id, ())):
            parts.append(_highlight(rings, POINTER))
    parts += (_highlight(rings, CHANGED, data_changed=id) for id, rings in outlines.items() if id in changed)
    taken = [*plan.taken, *(area_around(one.label_at, one.label) for one in plan.tiles)]
    for place in plan.places:
        own = [plan.headings[place.id]] if place.id in plan.headings else []
        if occupants:
            own += _contents(place, Packer(place.rings, place.anchor, taken), plan.piece, occupants, legend)
        if own:
            parts.append(element("g", *own, data_on=place.id))
    for tile in plan.tiles:
        parts.append(tile.label.with_data(on=tile.id).around(*tile.label_at))
        if occupants:
            occupants.explain(tile.id, legend)
    return Graphic(plan.width, plan.height, tuple(parts))


def _highlight(rings: Sequence[Ring], colour: str, **data: str) -> Element:
    """An outline with a contrasting edge, so that it stands out on any background and in black and white."""
    edge = WHITE if colour == CHANGED else INK
    strokes = ((edge, 1.15), (colour, 0.75))
    return element("g", *(polygon(rings, fill="none", stroke=ink, stroke_width=wide) for ink, wide in strokes), **data)


def _contents(place: PlaceShape, packer: Packer, size: float, occupants: Occupants, legend: Legend) -> list[Element]:
    """Draws as much of what is on a place as fits. If even the least does not, a call-out refers to the key."""
    for graphics in _arrangements(place, size, occupants):
        if (placed := packer.fill(graphics)) is not None:
            occupants.explain(place.id, legend)
            return placed
    if not occupants.holds_anything(place.id):
        return []
    call_out = legend.next_call_out()
    legend.key.append(occupants.in_words(place.id))
    return packer.fill([place.mark, call_out]) or packer.fill([call_out]) or [call_out.around(*place.anchor)]


def _arrangements(place: PlaceShape, size: float, occupants: Occupants) -> Iterator[list[Graphic]]:
    """The ways to draw what is on a place, from the fullest to the most compact."""
    markers = [one.graphic for one in occupants.markers.get(place.id, ())]
    pieces = [occupants.pieces(place.id, size, apart=True)]
    if pieces[0]:
        sizes = sorted({size, max(size / 2, TOKEN), TOKEN}, reverse=True)
        pieces += [occupants.pieces(place.id, one, apart=False) for one in sizes]
    for kept in range(len(place.prints), -1, -1):
        for way in pieces:
            yield [place.mark, *place.prints[:kept], *way, *markers]
            if len(way) + len(markers) > 0 and place.mark:  # another order may suit the shape
                yield [*way, *markers, *place.prints[:kept], place.mark]
