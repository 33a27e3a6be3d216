"""Gathers a game's tiles."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ...compiler.geometry import square_tiles
from ...compiler.geometry.square_tiles import Drawing
from ...compiler.model import kinds as k
from ...compiler.model import nouns as n
from ..narration.names import Namer
from ..pictures.finder import PictureFinder
from .decks import captions_of
from .icons_and_colours import PALE, Style
from .parts import Picture, Tile, TileCell


def tiles_of(namer: Namer, tiling: n.Tiling, finder: PictureFinder | None = None) -> Iterator[Tile]:
    builder = _TileBuilder(Style(namer, finder), tiling)
    for at, tile in enumerate(namer.nouns.of_kind(k.TILE)):
        yield builder.square(tile, tiling.drawings[at]) if tiling.square else builder.hexagon(tile)


class _TileBuilder:
    def __init__(self, style: Style, tiling: n.Tiling) -> None:
        self.style, self.tiling, self.namer, self.nouns = style, tiling, style.namer, style.nouns
        self.fields = {one.name: one for one in self.nouns.fields if one.parameters[0].type == tiling.cell}

    def text(self, cell: n.Thing, field: str) -> str:
        return self.style.speaker.finished(self.style.speaker.field_text(cell.fields[field], field)) if field else ""

    def icon(self, cell: n.Thing, field: str) -> Picture:
        return next(iter(self.style.icons_in(self.fields[field], cell.fields[field])), "") if field else ""

    def cell(self, cell: n.Thing, edges: tuple[int, ...], marks: str) -> TileCell:
        field = self.tiling.colour_field
        colour = self.style.colour_in(self.fields.get(field), cell.fields.get(field, 0)) or PALE
        return TileCell(edges, colour, self.text(cell, field), marks, icon=self.icon(cell, field))

    def hexagon(self, tile: n.Thing) -> Tile:
        parts = zip(self.tiling.edges, self.nouns.cells_of(tile), strict=True)
        cells = (self.cell(cell, edges, self.text(cell, self.tiling.marks_field)) for edges, cell in parts)
        return Tile(self.namer.name(tile), tuple(cells), id=tile.id)

    def square(self, tile: n.Thing, drawing: Drawing) -> Tile:
        """Unlike a hexagon, a square tile has room to show every field."""
        cells = []
        for at, cell in enumerate(self.nouns.cells_of(tile)):
            marks = captions_of(self.namer, cell, self.tiling.colour_field)
            plain = self.cell(cell, (), "\n".join(marks.values()))
            block = square_tiles.roomiest(drawing, at) if square_tiles.squares_of(drawing, at) else (0, 0, 1, 1)
            icons = tuple(self.icon(cell, field) for field in marks)
            cells.append(replace(plain, name=f"[{at + 1}] {plain.name}".strip(), block=block, mark_icons=icons))
        label = self.namer.comma.join([self.namer.name(tile), *captions_of(self.namer, tile).values()])
        links = _links(self.nouns.cells_of(tile), drawing, self.tiling)
        return Tile(label, tuple(cells), drawing=drawing, links=tuple(links), id=tile.id)


def _links(cells: Sequence[n.Thing], drawing: Drawing, tiling: n.Tiling) -> Iterator[tuple[int, int, int, int]]:
    for flag in tiling.links:
        ends = (at for at, cell in enumerate(cells) if cell.fields[flag] and square_tiles.squares_of(drawing, at))
        for first, second in pairwise(ends):
            start, end = square_tiles.crossing(drawing, first, second)
            yield *start, *end
