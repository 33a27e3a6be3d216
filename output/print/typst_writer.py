"""Writes a kit's Typst source: fills in `templates/`, and says which Typst function draws each component."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from ...dsl.text_markup import joined
from ..kit import hexagon_shapes
from ..kit.book import Back, Front, GridDiagram, Specimen, SpotDiagram
from ..kit.line_breaking import Phrased, phrased, phrased_lines
from ..kit.parts import Dial, DiceSet, Face, GridBoard, Kit, KitDeck, KitMat, OwnBack, Tile, Tokens, Track
from ..kit.rich_text import Highlighter
from ..kit.scene import Scene
from ..locales.labels import labels_under
from ..pictures.finder import ICON
from ..typesetting.escaping import data, environment_of
from ..typesetting.fonts import other_letters
from . import cut_sheets, grid_pages
from .settings import PrintSettings


@dataclass(frozen=True)
class TileBack:
    square: bool


def tile_back_of(kit: Kit) -> TileBack:
    return TileBack(any(tile.drawing for tile in kit.tiles))


Drawable = Specimen | GridBoard | TileBack


class TypstWriter:
    """It runs no Typst, so the workbench can cheaply tell whether a component's look has changed."""

    def __init__(self, kit: Kit, settings: PrintSettings) -> None:
        self.kit, self.settings, self.highlighter = kit, settings, Highlighter(kit.keywords)
        self.words = labels_under(kit.language, "print-")
        if not any(name.startswith(ICON) for name in kit.files):
            self.words["credit"] = ""
        self.boards = {deck.id: cut_sheets.plan_of(deck) for deck in kit.decks if deck.board}
        self.squares = grid_pages.grid_plan(kit) if kit.grid else None
        self.custom_faces = [(deck, face) for deck in kit.decks for face in deck.faces if face.markup]
        self.labels = {label: runs for label in _labels(kit) if (runs := phrased((label,))) != (label,)}
        self._numbers = {face.id: at for at, (_, face) in enumerate(self.custom_faces)}

    def source(self, template: str, **values: object) -> str:
        common = {"kit": self.kit, "settings": self.settings, "words": self.words, "labels": self.labels, "bleed": 0.0}
        return _environment().get_template(f"{template}.typ.j2").render(common | values, draw=self.draw)

    def draw(self, thing: Drawable) -> Markup:
        """A Typst expression for a component at its real size. It measures text, so it must stand in a `context`."""
        function, *arguments = self._call(thing)
        return Markup(f"{function}({', '.join(one if isinstance(one, Markup) else data(one) for one in arguments)})")

    def _call(self, thing: Drawable) -> tuple[object, ...]:
        match thing:
            case Front(deck, face) if deck.board:
                plan = self.boards[deck.id]
                return "board", self._face(deck, face), cut_sheets.HEIGHT / plan.per_page, plan, deck.blanks
            case Front(deck, face) if face.markup:
                drawn = Markup(f'{{ import "face-{self._numbers[face.id]}.typ": face; face }}')
                return "own-card", self._face(deck, face), drawn
            case Front(deck, face, pins):
                return "plain-card" if deck.plain and not face.stamped else "card", self._face(deck, face), pins
            case Back(deck, Face(back=OwnBack() as own) as face):
                lines = phrased_lines(self.highlighter.lines(own.lines))
                side = {"deck": deck.id, "id": face.id, "size": deck.size, "lines": lines, "flavour": ""}
                return "own-back", side | {"colour": own.colour or deck.colour}, deck.name, own.art, deck.back
            case Back(deck):
                return "back", deck.size, deck.name, deck.colour, deck.back
            case Tile() if thing.drawing:
                return "square-tile", thing
            case Tile():
                return "tile", thing, [(cell, wedge) for cell in thing.cells for wedge in hexagon_shapes.wedges(cell)]
            case TileBack(square):
                return "tile-back", square, self.kit.tile_name, self.kit.cover
            case Tokens():
                size = self.squares.piece if self.squares and thing.on_grid else cut_sheets.token_size(thing.shape)
                return "token", thing, size
            case DiceSet():
                return "die", thing.sides
            case Track():
                return "track", thing, cut_sheets.track_plan(thing)
            case Dial():
                return "dial", thing
            case KitMat():
                return "mat", thing, cut_sheets.mat_size(thing)
            case GridBoard():
                assert self.squares
                dark = grid_pages.dark_squares(thing)
                return "whole-grid", thing.columns, thing.rows, self.squares.square, grid_pages.RIM, dark
            case GridDiagram(grid):
                return "whole-grid", grid.columns, grid.rows, 9, 5, grid_pages.dark_squares(grid)
            case SpotDiagram(spots):
                return "spot-diagram", [(hexagon_shapes.centre(spot), spot.ring) for spot in spots]
            case Scene():
                return "drawn", thing

    def _face(self, deck: KitDeck, face: Face) -> dict[str, object]:
        parts = {"above": face.above, "lines": face.lines, "below": face.below}
        # The small print names the card and its revision. A card with no name has a made-up id, which is left off.
        imprint = " · ".join(filter(None, (face.id.replace("_", "-"), face.mark))) if face.name else ""
        return {
            **{part: phrased_lines(self.highlighter.lines(lines)) for part, lines in parts.items()},
            "deck": deck.id,
            "size": deck.size,
            "imprint": imprint,
            "exact_colour": face.exact_colour,
            "name": self._text(face.name),
            "corner": self._text(face.corner),
            "index": self._text(joined((face.corner, face.symbol))),
            "flavour": self._text(face.flavour),
            "captions": list(map(self._text, face.captions)),
            "stats": [{"label": self._text(one.label), "value": self._text(one.value)} for one in face.stats],
            **{key: vars(face)[key] for key in ("id", "colour", "symbol", "stamped", "edge", "art", "caption_icons")},
        }

    def _text(self, text: str) -> str | Phrased:
        """A plain string if it has no formatting or phrases, since Typst handles those fastest."""
        runs = phrased(self.highlighter.formatted(text))
        return text if runs in ((), (text,)) else runs


def _labels(kit: Kit) -> Iterator[str]:
    """The names that are fitted into boxes, other than those on cards."""
    yield from (kit.title, kit.tile_name, *(run.label for run in kit.tokens))
    yield from (one.title for one in (kit.track, *kit.dials) if one)
    yield from (name for mat in kit.mats for name in (mat.title, mat.note))
    yield from (space.label for mat in kit.mats for row in mat.rows for space in row)
    yield from (name for deck in kit.decks for name in (deck.name, *deck.blanks))
    yield from (name for tile in kit.tiles for name in (tile.label, *(cell.name for cell in tile.cells)))


@cache
def _environment() -> Environment:
    environment = environment_of(FileSystemLoader(Path(__file__).parent / "templates", encoding="utf-8"))
    environment.globals.update(grids=grid_pages, sheets=cut_sheets, other_letters=other_letters)
    environment.filters["kind"] = lambda block: type(block).__name__
    environment.filters["data"] = lambda value: Markup(data(value))
    return environment
