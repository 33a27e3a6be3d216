"""Everything to print for one game in one language, as plain data. Every string is plain text."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from ...compiler.geometry.hexagons import Spot
from ...compiler.model.looks import SIZES, Size
from ...compiler.prose.document import Aside, Line, Rulebook
from .rich_text import StyledRun
from .scene import Scene

Shape = Literal["circle", "square", "house", "triangle", "hexagon"]
Picture = str  # the name of one of the kit's files, or "" for none

ACCENT = "#23506e"
MARK = 4  # characters of a digest that are printed


@dataclass(frozen=True)
class Chip:
    """A value that is read at a glance."""

    value: str
    label: str = ""
    icon: Picture = ""
    colour: str = ""


@dataclass(frozen=True)
class OwnBack:
    """What one design has on its back, in place of its deck's pattern."""

    lines: tuple[Line, ...] = ()
    art: Picture = ""
    colour: str = ""


@dataclass(frozen=True)
class Face:
    """One design of a deck. Two are equal when a player would read the same on them."""

    id: str
    name: str
    copies: int
    corner: str  # what must be readable in a fanned hand; may be empty
    captions: tuple[str, ...]  # what kind of card it is, and any other short fields
    lines: tuple[Line, ...]
    flavour: str
    colour: str  # #rrggbb
    symbol: str = ""  # a sign that goes with the corner and says what the colour does, such as ♠
    stamped: bool = False  # as unfinished
    above: tuple[Line, ...] = ()  # fields that stand over the text, each after a label: a cost
    below: tuple[Line, ...] = ()
    stats: tuple[Chip, ...] = ()
    edge: tuple[Chip, ...] = ()  # repeated where a fanned hand shows them
    art: tuple[Picture, ...] = ()
    caption_icons: tuple[tuple[Picture, ...], ...] = ()
    markup: str = ""  # Typst, from the game's own template
    back: OwnBack | None = None
    exact_colour: bool = False  # it was given for this card, and so is not deepened to suit white lettering
    revision: str = field(default="", compare=False)  # a digest of all that it shows

    @property
    def mark(self) -> str:
        """As much of its revision as is printed."""
        return self.revision[:MARK]

    def short_texts(self) -> tuple[str, ...]:
        """All that it shows apart from its lines."""
        return self.name, self.corner, self.flavour, *self.captions, *(one.value for one in (*self.stats, *self.edge))

    def all_lines(self) -> tuple[Line, ...]:
        """Of both sides."""
        return *self.above, *self.lines, *self.below, *(self.back.lines if self.back else ())


@dataclass(frozen=True)
class PieceStorage:
    """A part of a player's board that holds the spare pieces of one kind."""

    name: str
    count: int
    shape: Shape


@dataclass(frozen=True)
class Deck:
    id: str
    name: str
    faces: tuple[Face, ...]
    board: bool = False  # printed large among the components, with the stores, instead of as cards
    stores: tuple[PieceStorage, ...] = ()
    blanks: tuple[str, ...] = ()  # on each board, boxes to write in
    size: Size = SIZES["standard"]
    colour: str = ACCENT  # of its backs
    back: Picture = ""
    legend: Mapping[str, str] = field(default_factory=dict)  # what its cards show in each part, by the part's name
    groups: Mapping[str, str] = field(default_factory=dict)  # by face: the pile that it is sorted into, if any
    plain: bool = False  # laid out like playing cards, having no text to make room for


@dataclass(frozen=True)
class TileCell:
    """A part of a hexagonal tile: the wedge from the centre to a run of edges.

    A tile stands on a point. Edge 0 is the upper right one and the rest follow clockwise.
    """

    edges: tuple[int, ...]
    colour: str
    name: str
    marks: str
    block: tuple[int, int, int, int] = (0, 0, 0, 0)  # of a square tile: the squares in which it is written
    icon: Picture = ""
    mark_icons: tuple[Picture, ...] = ()  # of a square tile: one for each line of its marks


@dataclass(frozen=True)
class Tile:
    label: str  # printed in the centre
    cells: tuple[TileCell, ...]
    stamped: bool = False
    drawing: tuple[tuple[int, ...], ...] = ()  # of a square tile: its rows, with each square's cell
    links: tuple[tuple[int, int, int, int], ...] = ()  # each from one square's column and row to another's
    id: str = field(default="", compare=False)


@dataclass(frozen=True)
class Tokens:
    """A run of identical pieces, markers or tokens to cut out."""

    group: str  # the heading that they are printed under
    label: str
    count: int
    colour: str
    shape: Shape
    owner: str = ""  # a short mark that tells players apart without colour
    on_grid: bool = False  # sized to suit the grid's squares
    icon: Picture = ""
    key: str = field(default="", compare=False)  # of its row in the rulebook's list of components
    seat: int | None = None
    role: Literal["piece", "marker", "supply"] = "supply"  # the rules never run out of a supply


@dataclass(frozen=True)
class Track:
    """Spaces numbered from 0 to `length`, shared by the markers of the named resources."""

    title: str
    length: int
    resources: tuple[str, ...]


@dataclass(frozen=True)
class Dial:
    """A short track for one number that the whole table shares."""

    title: str
    first: int
    last: int
    key: str = field(default="", compare=False)


@dataclass(frozen=True)
class Space:
    label: str
    icon: Picture = ""


@dataclass(frozen=True)
class Mat:
    """A board of labelled spaces, for markers to stand on and cards to lie under."""

    title: str
    note: str
    rows: tuple[tuple[Space, ...], ...]
    colour: str
    count: int = 1
    icon: Picture = ""
    key: str = field(default="", compare=False)


@dataclass(frozen=True)
class DiceSet:
    name: str
    sides: int
    count: int
    key: str = ""


@dataclass(frozen=True)
class GridBoard:
    """A board of squares."""

    title: str
    columns: tuple[str, ...]  # their labels, from the left
    rows: tuple[str, ...]  # from the top


@dataclass(frozen=True)
class GlossaryTerm:
    """An entry of the glossary."""

    name: str
    meaning: str  # empty where it is too long to repeat
    key: str  # of the heading that explains it
    icon: Picture = ""


@dataclass(frozen=True)
class RulebookIndex:
    """How a reader finds their way about the rulebook. Headings go by their keys."""

    uses: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # the entries that each entry speaks of
    terms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # how other entries may spell each one
    quoted: Mapping[str, str] = field(default_factory=dict)  # a spelling that can mean nothing else, and its entry
    glossary: tuple[tuple[str, tuple[GlossaryTerm, ...]], ...] = ()  # under titles
    aid: tuple[str, ...] = ()  # the entries that a player aid should have, the most needed first
    asked: tuple[str, ...] = ()  # those of them that the designer asked for
    legend: tuple[StyledRun, ...] = ()  # the icons, each with its name
    set_up: str = ""  # the heading of the set-up, if the game has one


@dataclass(frozen=True)
class PlaytestSheet:
    """What a playtest's sheet asks for."""

    columns: tuple[str, ...] = ()  # beside each player's name
    rounds: str = ""  # what one is called, if the game has them
    questions: tuple[str, ...] = ()


@dataclass(frozen=True)
class PaperCounters:
    """Numbers that one player or character keeps on paper."""

    holder: str
    names: tuple[str, ...]


@dataclass(frozen=True)
class Kit:
    language: Literal["ja", "en"]
    title: str
    decks: tuple[Deck, ...]
    tile_name: str
    tiles: tuple[Tile, ...]
    spots: tuple[Spot, ...]
    tokens: tuple[Tokens, ...]
    track: Track | None
    rulebook: Rulebook
    grid: GridBoard | None = None
    notice: Aside | None = None  # on the rulebook's first page, if anything is stamped
    stamped: bool = False  # whether the components as a whole are
    spread: GridBoard | None = None  # where square tiles may lie
    dials: tuple[Dial, ...] = ()
    mats: tuple[Mat, ...] = ()
    dice: tuple[DiceSet, ...] = ()
    seats: tuple[tuple[str, str], ...] = ()  # the name and the colour of each
    tallies: tuple[PaperCounters, ...] = ()
    map: Scene | None = None  # of named places
    colour: str = ACCENT
    cover: Picture = ""
    keywords: tuple[StyledRun, ...] = ()  # picked out in the cards' text
    goods: tuple[StyledRun, ...] = ()  # picked out in the rulebook too
    index: RulebookIndex = field(default_factory=RulebookIndex)
    playtest: PlaytestSheet = field(default_factory=PlaytestSheet)
    set_up: Scene | None = None
    scenes: Mapping[str, tuple[Scene, ...]] = field(default_factory=dict)  # by example
    files: Mapping[Picture, bytes] = field(default_factory=dict, repr=False)
