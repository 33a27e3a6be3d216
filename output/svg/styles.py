"""The name, colour and sign of each thing in one game and language."""

from __future__ import annotations

from functools import cached_property
from string import ascii_uppercase

from ...compiler.model import kinds as k
from ...compiler.model.nouns import Design, Thing
from ..kit.icons_and_colours import NEUTRAL, PALE, Style
from ..kit.parts import Tile
from ..kit.pieces import seats_of
from ..kit.scene import Icons
from ..kit.tiles import tiles_of
from ..narration.names import Namer
from ..narration.table_state import named_places
from .drawing.shapes import legal


class DiagramStyle:
    """A thing with no word gets an empty name, since asking the speaker would report a fault just for a diagram."""

    def __init__(self, namer: Namer, icons: Icons) -> None:
        self.namer, self.nouns, self.icon = namer, namer.nouns, icons
        self.language, self.lexicon, self.label = namer.wording.language, namer.wording.words, namer.label
        self.things = {thing.id: thing for thing in self.nouns.things.values() if not thing.kind.within(k.PIECE)}
        self.designs, self.places = namer.designs, named_places(self.nouns)
        self.seats = dict(zip((one.id for one in self.nouns.of_kind(k.PLAYER)), seats_of(self.nouns), strict=False))
        self.pieces = {side: one for one in self.nouns.pieces for side in (one.kind.name, one.named_back) if side}
        self._initials: dict[str, dict[str, str]] = {}
        self._kit_style = Style(namer, None)

    @cached_property
    def tiles(self) -> dict[str, Tile]:
        tiling = self.nouns.tiling
        ids = (tile.id for tile in self.nouns.of_kind(k.TILE))
        return dict(zip(ids, tiles_of(self.namer, tiling), strict=True)) if tiling else {}

    def word(self, name: str) -> str:
        return self.namer.speaker.finished(self.lexicon.get(name) or self.lexicon.own_word(name))

    def is_shown(self, name: str) -> bool:
        return bool(self.word(name)) and not self.namer.is_quiet(name)

    def on_board(self, *parts: object) -> bool:
        """Whether any of a state's keys and value is a place or a tile."""
        things = (self.things.get(part) for part in parts if isinstance(part, str))
        return any(thing and (thing.kind.within(k.PLACE) or thing.kind.within(k.TILE)) for thing in things)

    def name(self, id: str) -> str:
        if design := self.designs.get(id):
            return self.namer.texts[design].name
        thing = self.things.get(id)
        if thing is None or thing.kind.within(k.TAG) or thing.kind in (k.ACTION, k.MOMENT, k.DIE):
            return self.word(id)
        if thing.kind.within(k.GROUP):
            return "–".join(thing.marks)
        if thing.kind.within(k.CHARACTER):
            return thing.names.get(self.language) or self.word(id)
        return self.namer.speaker.finished(self.namer.name(thing))

    def value(self, value: int | bool | str) -> str:
        """Names a value from a `View`, where a piece is the ids of its owner, its kind and its place."""
        if isinstance(value, str):
            return " ".join(filter(None, map(self.name, value.split()[:2]))) or "?"
        return "" if value is True else str(value)

    def pair(self, name: str, value: str) -> str:
        return self.label("scene-pair", name=name, value=value) if name and value else name or value

    def aside(self, name: str, detail: str) -> str:
        return self.label("scene-aside", name=name, detail=detail) if name and detail else name or detail

    def fact(self, state: str, keys: tuple[str, ...], value: int | bool | str) -> str:
        return self.pair(self.aside(self.word(state), self.namer.comma.join(map(self.value, keys))), self.value(value))

    def initial(self, name: str, shape: str) -> str:
        """A sign for a thing with no icon: a letter of its name that no other token of the same shape has."""
        given = self._initials.setdefault(shape, {})
        if name not in given:
            own = [char.upper()[0] for char in legal(name) if char.isalpha() and char not in "ーのッャュョ"]
            given[name] = next((char for char in (*own, *ascii_uppercase) if char not in given.values()), "?")
        return given[name]

    def counted_by(self, state: str) -> str:
        """The resource whose tokens stand for a numeric state: one with the same printed name, or else the state."""
        return next((name for name in self.nouns.resources if self.word(name) == self.word(state)), state)

    def colour(self, name: str) -> str:
        found = self.nouns.resources.get(name) or self.things.get(name)
        return (found.colour if found else "") or PALE

    def tag_in(self, row: Thing | Design, field: str) -> Thing | None:
        value = row.fields.get(field)
        types = (one.result for one in self.nouns.fields if one.name == field)
        is_tag = any(isinstance(type, k.Kind) and type.within(k.TAG) for type in types)
        return self.nouns.things.get(value) if is_tag and isinstance(value, int) else None

    def card_colour(self, design: Design) -> str:
        deck = self.namer.decks[design.deck]
        if not deck.colour_field:
            return self._kit_style.back_colour(deck.kind)
        value, tag = design.fields.get(deck.colour_field), self.tag_in(design, deck.colour_field)
        return (deck.colours.get(value, "") if isinstance(value, int) else "") or (tag.colour if tag else "") or NEUTRAL

    def back_colour(self, deck: str) -> str:
        found = next((one.kind for one in self.namer.decks.values() if one.kind.name == deck), None)
        return self._kit_style.back_colour(found) if found else self._kit_style.colour
