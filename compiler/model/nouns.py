"""What a game's YAML declares, checked. Every thing has a number of its own, and a kind's numbers are a range."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field
from functools import cached_property
from typing import Literal

from ...dsl.diagnostic import Subject
from ...dsl.frozen import frozen_object, frozen_value
from ...dsl.source import NOWHERE, Span
from ..geometry.square_tiles import Drawing
from .kinds import ACTOR, CARD, CHARACTER, DICE, NUMBER, PLACE, PLAYER, Kind, Signature, Type
from .looks import Looks


@frozen_value
class Bag:
    """Some goods in a table: each resource with its amount."""

    items: tuple[tuple[str, int], ...]


@frozen_value
class FieldText:
    """The value of a field of text."""

    texts: tuple[tuple[str, str], ...]  # by language


FieldValue = int | tuple[int, ...] | Bag | FieldText  # an int is a number, a flag or a thing's number
Texts = Mapping[str, str]  # by language


RIVAL_SIDE = "rival"  # as the back of a piece: it is the other player's
BLANK = "___"  # a field whose value is lost, to be filled in by hand


class Dash(int):
    """A value that was written "-", or an optional one left out. It counts as 0, but leaves a card's corner empty."""


class Misread(int):
    """A field's value that had a fault. It counts as 0, and is printed as it was typed."""

    typed = ""


@frozen_object
class Thing:
    """A player, character, piece, place, group, tile, spot, tag, action, moment or die."""

    id: str
    kind: Kind
    number: int
    names: Texts = field(default_factory=dict)
    fields: Mapping[str, FieldValue] = field(default_factory=dict)
    colour: str = ""
    span: Span = NOWHERE
    marks: tuple[str, ...] = ()  # what a group with no name goes by: a column's letter, or a line's two ends


@frozen_object
class Design:
    """A row of a deck. A card in a match is a handle that shows one design as its face."""

    id: str
    deck: Kind
    face: int  # from 1
    copies: int
    names: Texts
    fields: Mapping[str, FieldValue]
    text: Texts
    pins: Texts
    flavour: Texts
    span: Span
    nameless: bool = False  # on purpose
    typed_effect: str = ""
    starts: tuple[tuple[str, int], ...] = ()  # the zones where its copies begin, and how many for each holder

    @property
    def subject(self) -> Subject:
        """How a diagnostic names it."""
        return Subject("card", self.id, tuple(self.names.items()))


@frozen_value
class Lookup:
    """A field that follows from another by a table, which the rulebook prints."""

    field: str
    source: str
    values: Mapping[int, int]


@frozen_value
class Deck:
    kind: Kind
    starts: str
    fields: Mapping[str, Signature]
    lookups: tuple[Lookup, ...]
    board: bool
    corner: str
    colour_field: str
    colours: Mapping[int, str]
    group: str  # the field by which the rulebook divides its list


@frozen_value
class Zone:
    signature: Signature
    per: Kind | None
    holds: Kind
    seen: Literal["everyone", "owner", "nobody"]
    live: bool
    single: bool
    role: str
    numbers: range  # one for each holder
    piles: bool = False  # it is a supply, with one pile for each design


@frozen_value
class Resource:
    signature: Signature
    per: Kind
    floor: int
    track: int
    tokens: Mapping[int, int]  # how many of each denomination
    colour: str
    hidden: bool = False  # only its holder is shown how much there is. Every change of it is public


@frozen_value
class Pieces:
    kind: Kind
    each: int
    shape: str
    supplies: range  # one for each player
    back: str = ""  # if they have two sides: `rival`, or the flag that is set while one shows its back
    shared: bool = False  # they are nobody's, and lie in one supply, so `each` is all that there are
    exchanged: bool = False  # one changes owner by being replaced with one of another colour

    @property
    def has_rival_side(self) -> bool:
        return self.back == RIVAL_SIDE

    @property
    def changes_owner(self) -> bool:
        return self.has_rival_side or self.exchanged

    @property
    def printed(self) -> int:
        """How many there are of one colour. If they are exchanged, one player may come to have them all."""
        return self.each * (len(self.supplies) if self.exchanged else 1)

    @property
    def named_back(self) -> str:
        return "" if self.has_rival_side else self.back


@frozen_value
class DieSort:
    """Those of a set of dice that are alike, and whose faces game.yaml lists."""

    tag: Thing | None  # None if the whole set is alike
    count: int
    faces: tuple[int, ...]  # numbers, or those of tags


@frozen_value
class Die:
    thing: Thing
    sides: int
    count: int  # in the whole game
    each: int = 0  # for each player, unless they are shared
    hidden: bool = False  # only a die's owner sees what it rolls
    sorts: tuple[DieSort, ...] = ()  # none for ordinary dice, which count from 1
    shows: Kind = NUMBER  # or the set of tags that are their symbols
    cup: bool = False  # they start spare, and the spare ones lie in a cup

    @property
    def faces(self) -> list[int]:
        """All that any of them can show, each once."""
        return sorted({face for sort in self.sorts for face in sort.faces} or range(1, self.sides + 1))

    @property
    def offset(self) -> int:
        """A match keeps each face less this, so that 0 is left for a die that has not been rolled."""
        return self.faces[0] - 1

    def sort_at(self, position: int) -> DieSort:
        """Of the die that is so far into their numbers."""
        every = [sort for sort in self.sorts for _ in range(sort.count)]
        return every[position % len(every)]

    @property
    def kind(self) -> Kind:
        return Kind(self.thing.id, DICE)


@frozen_value
class State:
    signature: Signature
    per: tuple[Kind, ...]
    tokens: int  # printed for each value
    unprinted: tuple[str, ...]
    until_moved: bool  # it is cleared when its card goes to another zone
    sheet: bool = False  # it is a score sheet: a number for each player and tag, which starts as an empty row
    seen: Literal["everyone", "owner", "nobody"] = "everyone"
    resource: str = ""  # of a counter: the resource whose tokens it is


@frozen_value
class Markers:
    """Counters for the table, of which the rules keep no count."""

    name: str
    count: int
    colour: str
    span: Span


@frozen_value
class Mat:
    """A board of labelled spaces for the table, which no rule knows."""

    name: str
    count: int
    colour: str
    rows: tuple[tuple[tuple[str, Span], ...], ...]  # each space is a key of the words
    span: Span

    @property
    def keys(self) -> set[str]:
        return {self.name, *(key for row in self.rows for key, _ in row)}


@frozen_value
class Tiling:
    tile: Kind
    cell: Kind
    edges: tuple[tuple[int, ...], ...]  # of each cell of a tile; those of a square tile have none
    rings: int
    colour_field: str
    marks_field: str
    drawings: tuple[Drawing, ...] = ()  # of each tile, if they are square
    spread: tuple[int, int] = (0, 0)  # the columns and rows of spots for square tiles
    links: tuple[str, ...] = ()  # flags; on a square tile, two cells that have one are drawn joined

    @property
    def square(self) -> bool:
        return self.spread != (0, 0)


@frozen_value
class Runs:
    """How a kind of group lies on the grid."""

    along: tuple[str, ...]  # rows, columns, diagonals
    length: int  # 0 for from edge to edge


@frozen_value
class Grid:
    """Its places are numbered row by row, from the bottom left."""

    kind: Kind
    columns: int
    rows: int
    runs: Mapping[Kind, Runs]

    def index(self, square: tuple[int, int]) -> int:
        """Of the place at a column and row, all from 0."""
        return square[1] * self.columns + square[0]


@frozen_value
class Track:
    """Places that follow one another."""

    kind: Kind
    places: tuple[int, ...]
    is_ring: bool
    per: str  # the field that tells it from the other tracks of its kind, if there are any


@frozen_value
class Nouns:
    min_players: int
    max_players: int
    settings: Mapping[str, int | bool]
    ranges: Mapping[Kind, range]
    things: Mapping[int, Thing]
    designs: tuple[Design, ...]
    decks: tuple[Deck, ...]
    zones: Mapping[str, Zone]
    resources: Mapping[str, Resource]
    pieces: tuple[Pieces, ...]
    dice: Mapping[str, Die]
    states: Mapping[str, State]
    fields: tuple[Signature, ...]
    tiling: Tiling | None
    grid: Grid | None
    groups: Mapping[int, tuple[int, ...]]  # the places of each
    links: Mapping[int, tuple[int, ...]]  # between places that stand still
    size: int  # one past the highest number
    referee: bool = False  # whether the first seat runs the game for the others
    sheets: tuple[Kind, ...] = ()  # the kinds of character that each get a sheet to write on
    markers: tuple[Markers, ...] = ()
    mats: tuple[Mat, ...] = ()
    looks: Looks = field(default_factory=Looks)
    tracks: tuple[Track, ...] = ()
    slots: Mapping[int, tuple[int, int]] = field(default_factory=dict)  # the column and row of places that are laid out

    @property
    def actor(self) -> Kind:
        """The type of `you`."""
        return ACTOR if self.ranges[CHARACTER] else PLAYER

    @cached_property
    def zone_of(self) -> Mapping[int, Zone]:
        """By the number of each holder's own."""
        return {number: zone for zone in self.zones.values() for number in zone.numbers}

    @property
    def identity(self) -> Zone | None:
        """Where each player keeps the one card that says who they are, such as a race."""
        return next((one for one in self.zones.values() if one.single and one.live and one.per == PLAYER), None)

    @property
    def named_places(self) -> list[Kind]:
        """The kinds of place that are neither a tile's cells nor a grid's squares."""
        drawn = (self.tiling and self.tiling.cell, self.grid and self.grid.kind)
        return [kind for kind in self.ranges if kind.parent == PLACE and kind not in drawn]

    def owner_field(self, kind: Type) -> str:
        """A place belongs to a player if its kind has just one field that names one."""
        own = [one.name for one in self.fields if one.parameters[0].type == kind and one.result == PLAYER]
        return own[0] if len(own) == 1 and kind in self.named_places else ""

    def is_shared(self, pieces: Type) -> bool:
        return any(one.shared and one.kind == pieces for one in self.pieces)

    def name_number(self, design: Design) -> int:
        return self.size + design.face

    def design_named(self, number: int) -> Design:
        return self.designs[number - self.size - 1]

    def of_kind(self, kind: Kind) -> list[Thing]:
        return [self.things[number] for number in self.ranges[kind]]

    def cells_of(self, tile: Thing) -> list[Thing]:
        assert self.tiling
        size = len(self.tiling.edges)
        first = (tile.number - self.ranges[tile.kind].start) * size
        return self.of_kind(self.tiling.cell)[first : first + size]

    def rows_with(self, field: Signature) -> dict[int, Mapping[str, FieldValue]]:
        """The fields of all that may have this one: by face for cards, and by number for other things."""
        holder = field.parameters[0].type
        assert isinstance(holder, Kind)
        if holder == CARD:
            return {design.face: design.fields for design in self.designs}
        return {thing.number: thing.fields for thing in self.of_kind(holder)}

    def home_of(self, design: Design) -> str:
        """The zone where its copies begin, or the first of several."""
        usual = next(deck.starts for deck in self.decks if deck.kind == design.deck)
        return design.starts[0][0] if design.starts else usual

    @property
    def deals_to_each(self) -> bool:
        """Whether some cards begin with the players. Those of an empty seat are then out of the game."""
        return any(self.zones[name].per for design in self.designs for name, _ in design.starts if name in self.zones)

    def sheet_of(self, rows: Type) -> State | None:
        """The score sheet whose rows are these tags."""
        return next((one for one in self.states.values() if one.sheet and one.per[1] == rows), None)

    def zone_for(self, role: str, deck: Kind | None = None) -> Zone | None:
        fitting = (zone for zone in self.zones.values() if deck is None or deck.within(zone.holds))
        return next((zone for zone in fitting if zone.role == role), None)
