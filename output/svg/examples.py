"""The board of a worked example, before and after."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence

from ...compiler.geometry import squares
from ...compiler.model import kinds as k
from ...runtime.match.view import View
from ..kit.scene import Scene
from .boards import BoardExtent, board
from .drawing.shapes import Graphic, Point, column, padded, row, scene_of
from .drawing.text import text
from .legend import Legend
from .occupants import Occupants
from .places import slots_of
from .styles import DiagramStyle
from .tiles import positions

WIDTH, HEIGHT = 80.0, 56.0
_GAP = 3.0
_NEEDED = 3  # groups of places that are never cropped: changed, mentioned, and holding a piece
_BESIDE = 19.0  # the least that a legend needs beside a board
# How many tiles, squares and named places can be drawn legibly, across and down.
_TILES, _SQUARES, _PLACES = (3, 2), (10, 8), (4, 3)


def example_scenes(style: DiagramStyle, views: Sequence[View], mentioned: Collection[str]) -> tuple[Scene, ...]:
    """Draws an example's first and last views: no scene if the board is bare, and one if both fit in it."""
    ids = [thing.id for kind in (k.TILE, k.PLACE) for thing in style.nouns.of_kind(kind)]
    states = [Occupants(style, view) for view in views] if ids else []
    if not any(occupants.view.tiles or any(map(occupants.holds_anything, ids)) for occupants in states):
        return ()
    changed = [id for id in ids if states[0].summary(id) != states[-1].summary(id)]
    held = [id for id in ids if any(occupants.view.places.get(id) for occupants in states)]
    marked = [id for id in ids if any(occupants.markers.get(id) for occupants in states)]
    extent = _extent(style, views, [changed, [id for id in ids if id in mentioned], held, marked, ids])
    if not extent:
        return ()
    captions = [style.label("scene-before"), style.label("scene-after")] if changed else [""]
    states = states if changed else states[-1:]
    if extent.spots and len(extent) == 1 and not any(spot in extent.spots for spot, _ in states[0].view.tiles.values()):
        states, captions = states[1:], captions[1:]
    if states[1:]:  # side by side, if nothing then has to be left out
        boards, legend = _boards(states, extent, changed, (WIDTH - _GAP) / 2)
        if not any(key for _, key in boards):
            pairs = enumerate(zip(boards, captions, strict=True))
            both = [column([one.with_data(view=str(at)), text(caption)], 0.6) for at, ((one, _), caption) in pairs]
            return (scene_of(_over(row(both, _GAP), legend), style.language, "", []),)
    boards, legend = _boards(states, extent, changed, WIDTH)
    if any(key for _, key in boards):  # it is too crowded to draw everything
        for occupants in states:
            occupants.simplify({*changed, *mentioned})
        boards, legend = _boards(states, extent, changed, WIDTH)
    last, key = boards.pop()
    beside = _beside(last, legend)
    boards.append((row([last, beside], _GAP) if beside else _over(last, legend), key))
    drawn = zip(boards, captions, strict=True)
    return tuple(scene_of(graphic, style.language, caption, key) for (graphic, key), caption in drawn)


def _boards(
    states: Sequence[Occupants], extent: BoardExtent, changed: Collection[str], width: float
) -> tuple[list[tuple[Graphic, list[str]]], Legend]:
    """Draws the views at one scale and with one legend, so that only what changes differs."""

    def draw(height: float) -> tuple[list[tuple[Graphic, list[str]]], Legend]:
        legend, boards = Legend(), []
        for occupants in states:
            legend.key = []
            boards.append((board(occupants, extent, width, height, legend, changed), legend.key))
        return boards, legend

    boards, legend = draw(HEIGHT)
    room = HEIGHT - 1.4 - legend.across(WIDTH - 1).height
    fits = width < WIDTH or boards[0][0].height <= room or _beside(boards[0][0], legend)  # a pair may be taller
    return (boards, legend) if fits else draw(max(room, HEIGHT * 0.75))


def _beside(graphic: Graphic, legend: Legend) -> Graphic | None:
    """The legend as a column, if there is room for that."""
    spare = WIDTH - graphic.width - _GAP
    fits = spare >= _BESIDE and legend.down(spare - 0.4).height <= HEIGHT
    return padded(legend.down(spare - 0.4), 0.2, 0.2) if fits else None


def _over(graphic: Graphic, legend: Legend) -> Graphic:
    return column([graphic, padded(legend.across(WIDTH - 1), 0.2, 0.2)], 1)


def _extent(style: DiagramStyle, views: Sequence[View], wanted: Sequence[Sequence[str]]) -> BoardExtent:
    nouns = style.nouns
    spots, columns, rows, places = [], range(0), range(0), []
    # A kind of board on which nothing happens is left out, unless nothing happens on any.
    matters = {id for ids in wanted[:-1] for id in ids} or {id for view in views for id in view.tiles}
    if laid := {id: spot for view in views for id, (spot, _) in view.tiles.items()}:
        where = positions(style)
        tiles = ((style.things[id], where[spot]) for id, spot in laid.items())
        at = {one.id: point for tile, point in tiles for one in (tile, *nouns.cells_of(tile))}
        shown = _crop(at, wanted, _TILES) if not matters.isdisjoint(at) else []
        spots = [spot for id, spot in laid.items() if id in shown]
    if nouns.grid:
        every = {squares.id_of(one): one for one in squares.every_square(nouns.grid.columns, nouns.grid.rows)}
        if not matters.isdisjoint(every):
            xs, ys = zip(*(every[id] for id in _crop(every, wanted, _SQUARES)), strict=True)
            columns = range(max(0, min(xs) - 1), min(nouns.grid.columns, max(xs) + 2))
            rows = range(max(0, min(ys) - 1), min(nouns.grid.rows, max(ys) + 2))
    if any(place.id in matters for place in style.places):
        places = _crop(slots_of(style), wanted, _PLACES)
    return BoardExtent(spots, columns, rows, places)


def _crop(at: Mapping[str, Point], wanted: Iterable[Sequence[str]], most: Point) -> list[str]:
    """The ids in the smallest frame round the `wanted` groups. The later groups count only if it stays in `most`."""
    frame: list[Point] = []
    for rank, points in enumerate([at[id] for id in ids if id in at] for ids in wanted):
        xs, ys = [x for x, _ in (*frame, *points)], [y for _, y in (*frame, *points)]
        if not frame or rank < _NEEDED or (max(xs) - min(xs) < most[0] and max(ys) - min(ys) < most[1]):
            frame += points
    xs, ys = zip(*frame, strict=True)
    left, right, top, bottom = min(xs) - 0.01, max(xs) + 0.01, min(ys) - 0.01, max(ys) + 0.01
    return [id for id, (x, y) in at.items() if left <= x <= right and top <= y <= bottom]
