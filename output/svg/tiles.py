"""The plans of boards that are made of tiles."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from xml.etree.ElementTree import Element

from ...compiler.geometry import hexagons, square_tiles, squares
from ...compiler.model import kinds as k
from ...compiler.model.nouns import Thing
from ..kit.hexagon_shapes import centre, wedges
from ..kit.parts import TileCell
from . import tokens_and_dice
from .board_plan import BoardPlan, PlaceShape, TileShape, rectangle
from .drawing.packing import Area
from .drawing.shapes import INK, WHITE, Graphic, Point, Ring, box, column, icon, ink_on, layered, line, mixed, row
from .drawing.text import NORMAL, SMALL, text
from .legend import GROUND, PRINTED, Legend
from .occupants import Occupants
from .styles import DiagramStyle

_TALL = 2 / math.sqrt(3)  # the height of a hexagon over its width
_LARGEST = 32.0


def positions(style: DiagramStyle) -> dict[str, Point]:
    """The middle of each spot, in widths of a tile."""
    tiling = style.nouns.tiling
    assert tiling
    if tiling.square:
        return {squares.id_of((x, y)): (x, -y) for x, y in squares.every_square(*tiling.spread)}
    return {one.id: centre(one) for one in hexagons.spots(tiling.rings)}


def tile_plan(occupants: Occupants, spots: Collection[str], width: float, height: float, legend: Legend) -> BoardPlan:
    """The plan of the given spots. Those with no tile on them are left blank."""
    style, tiling = occupants.style, occupants.style.nouns.tiling
    assert tiling
    where = positions(style)
    xs, ys = zip(*(where[spot] for spot in spots), strict=True)
    tall = 1 if tiling.square else _TALL
    across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + tall
    size = min(width / across, height / down, _LARGEST)
    places, tiles, above, taken = [], [], [], []
    for id, (spot, turns) in occupants.view.tiles.items():
        if spot not in spots:
            continue
        middle = (where[spot][0] - min(xs) + 0.5) * size, (where[spot][1] - min(ys) + tall / 2) * size
        name = (
            tokens_and_dice.pill(style.name(id), NORMAL if size > 26 else SMALL, size * 0.5) if size > 9 else Graphic()
        )
        tokens = [one.graphic for one in occupants.markers.get(id, ())]
        if tiling.square:
            corner, label = (middle[0] - size / 2, middle[1] - size / 2), row([name, *tokens], 0.3)
            places += _square_cells(occupants, id, turns, corner, size, legend)
            for start, end in _links(style, id, turns, corner, size):
                above += _ladder(start, end)
                taken.append(_around(start, end))
            right, low = _label_corner(square_tiles.turned(style.tiles[id].drawing, turns))
            dx, dy = (right - 0.5) * (size - label.width - 1), (low - 0.5) * (size - label.height - 1)
            label_at = middle[0] + dx, middle[1] + dy
            tiles.append(TileShape(id, rectangle(*corner, size, size), label, label_at))
        else:
            places += _wedges(style, id, turns, middle, size, legend)
            whole = wedges(TileCell(tuple(range(6)), "", "", ""))[0].outline
            label = row([name, *tokens], 0.2) if size > 26 else column([name, row(tokens, 0.2)], 0.1)
            tiles.append(TileShape(id, _scaled(whole, middle, size), label, middle))
    if above:
        names = (style.word(flag) for flag in tiling.links)
        sample = Graphic(4, 2, tuple(_ladder((0, 1), (4, 1))))
        legend.explain(sample, style.namer.comma.join(filter(None, names)), PRINTED)
    piece = min(5, max(3.5, size * 0.15))
    return BoardPlan(across * size, down * size, places, piece, tiles, above=above, taken=taken)


def _number(at: int, cells: int) -> str:
    return f"[{at + 1}]" if cells > 1 else ""


def _scaled(ring: Ring, middle: Point, size: float) -> Ring:
    return [(middle[0] + x * size, middle[1] + y * size) for x, y in ring]


def _terrain(style: DiagramStyle, cell: Thing, printed: TileCell, size: float, legend: Legend) -> Graphic:
    """A cell's terrain as an icon or a word, for readers who cannot see its colour. Also adds it to the legend."""
    assert style.nouns.tiling
    tag = style.tag_in(cell, style.nouns.tiling.colour_field)
    if not tag:
        return Graphic()
    ink = mixed(ink_on(printed.colour), printed.colour, 0.3)
    path = "" if style.nouns.tiling.square else style.icon(tag.id)  # a square tile has no room to spare
    legend.explain(layered(box(3.3, 3.3, printed.colour, INK, 0.4), icon(path, 2.6, ink)), style.name(tag.id), GROUND)
    name = text(style.name(tag.id), colour=ink)
    return icon(path, max(3, size * 0.14), ink) or (name if name.width < size * 0.45 else Graphic())


def _wedges(
    style: DiagramStyle, id: str, turns: int, middle: Point, size: float, legend: Legend
) -> Iterator[PlaceShape]:
    cells = style.nouns.cells_of(style.things[id])
    for at, (cell, printed) in enumerate(zip(cells, style.tiles[id].cells, strict=True)):
        parts = wedges(replace(printed, edges=tuple((edge + turns) % 6 for edge in printed.edges)))
        mark = text(printed.marks or _number(at, len(cells)), colour=ink_on(printed.colour))
        rings = [_scaled(part.outline, middle, size) for part in parts]
        prints = [_terrain(style, cell, printed, size, legend)]
        yield PlaceShape(cell.id, rings, printed.colour, _scaled([parts[0].middle], middle, size)[0], mark, prints, id)


def _label_corner(drawing: square_tiles.Drawing) -> tuple[int, int]:
    """The corner that lies in the largest cell, as (right, low), each 0 or 1."""
    corners = ((0, 0), (1, 0), (0, 1), (1, 1))
    return max(corners, key=lambda at: sum(one.count(drawing[-at[1]][-at[0]]) for one in drawing))


def _square_cells(
    occupants: Occupants, id: str, turns: int, corner: Point, size: float, legend: Legend
) -> Iterator[PlaceShape]:
    style, tile = occupants.style, occupants.style.tiles[id]
    drawing, unit = square_tiles.turned(tile.drawing, turns), size / len(tile.drawing)
    for at, (cell, printed) in enumerate(zip(style.nouns.cells_of(style.things[id]), tile.cells, strict=True)):
        own = square_tiles.squares_of(drawing, at)
        x, y, width, height = square_tiles.roomiest(drawing, at) if turns else printed.block
        _terrain(style, cell, printed, size, legend)
        mark = text(_number(at, len(tile.cells)), colour=mixed(ink_on(printed.colour), printed.colour, 0.15))
        rings = [_scaled(ring, corner, unit) for ring in _borders(own)]
        anchor = _scaled([(x + width / 2, y + height / 2)], corner, unit)[0]
        prints = [] if occupants.plain else list(_features(style, cell, legend))
        yield PlaceShape(cell.id, rings, printed.colour, anchor, mark, prints, id)


def _features(style: DiagramStyle, cell: Thing, legend: Legend) -> Iterator[Graphic]:
    """Signs for a cell's tags and flags. Numbers are left out, since they would be taken for tokens."""
    tiling = style.nouns.tiling
    assert tiling
    flags = {one.name for one in style.nouns.fields if one.result == k.FLAG}
    for field in (field for field, value in cell.fields.items() if value):
        if field in (tiling.colour_field, *tiling.links) or not style.is_shown(field):
            continue
        if tag := style.tag_in(cell, field):
            signature = next(one for one in style.nouns.fields if one.name == field)
            graphic = tokens_and_dice.token(style, tag.id, style.name(tag.id), 3.1, "hexagon")
            legend.explain(graphic, style.namer.faces.worded(signature, tag.number), PRINTED)
            yield graphic
        elif field in flags:
            sign = tokens_and_dice.sign(style, field, style.word(field), 2.5, INK)
            graphic = layered(box(2.9, 2.9, WHITE, radius=0.6), sign)
            legend.explain(graphic, style.word(field), PRINTED)
            yield graphic


def _borders(own: Sequence[square_tiles.Square]) -> Iterator[Ring]:
    """The outlines of some squares, round the outside and round any holes."""
    corners = (((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)) for x, y in own)
    sides = {(ring[at - 1], ring[at]) for ring in corners for at in range(4)}
    left = sorted(side for side in sides if side[::-1] not in sides)
    while left:
        ring = list(left.pop(0))
        while ring[-1] != ring[0]:
            ring.append(left.pop(next(at for at, side in enumerate(left) if side[0] == ring[-1]))[1])
        ring.pop()
        turns = zip((ring[-1], *ring[:-1]), ring, (*ring[1:], ring[0]), strict=True)
        yield [here for before, here, after in turns if before[0] != after[0] and before[1] != after[1]]


def _links(style: DiagramStyle, id: str, turns: int, corner: Point, size: float) -> Iterator[tuple[Point, Point]]:
    side = len(style.tiles[id].drawing)
    for x1, y1, x2, y2 in style.tiles[id].links:
        # Each end stops just inside its cell, which leaves the cell its room.
        share = 0.25 / math.hypot(x2 - x1, y2 - y1)
        dx, dy = (x2 - x1) * share, (y2 - y1) * share
        ends = [(x1 + 0.5 + dx, y1 + 0.5 + dy), (x2 + 0.5 - dx, y2 + 0.5 - dy)]
        for _ in range(turns % 4):
            ends = [(side - y, x) for x, y in ends]
        start, end = _scaled(ends, corner, size / side)
        yield start, end


def _ladder(start: Point, end: Point) -> list[Element]:
    return [
        line(start, end, stroke=INK, stroke_width=1.5),
        line(start, end, stroke=WHITE, stroke_width=1.05, stroke_dasharray="0.55 0.2"),
    ]


def _around(start: Point, end: Point) -> Area:
    across, down = 0.75 * (start[1] != end[1]), 0.75 * (start[0] != end[0])
    (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    return left - across, top - down, right + across, bottom + down
