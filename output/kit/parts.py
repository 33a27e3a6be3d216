"""The data of a kit. Every string is plain text.

The names of the fields reach the Typst templates. Those of `Face` and its parts are also hashed into the marks on
printed cards (`revision_marks.py`), so renaming one would put every card that users have printed out of date.
"""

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
MARK = 4  # characters of a revision that are printed


@dataclass(frozen=True)
class Chip:
    """A small badge with a value that is read at a glance, such as a cost."""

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
    stamped: bool = False  # it is printed with the stamp for unfinished work
    above: tuple[Line, ...] = ()  # labelled fields over the text, such as a cost
    below: tuple[Line, ...] = ()
    stats: tuple[Chip, ...] = ()
    edge: tuple[Chip, ...] = ()  # repeated where a fanned hand shows them
    art: tuple[Picture, ...] = ()
    caption_icons: tuple[tuple[Picture, ...], ...] = ()
    markup: str = ""  # Typst, from the game's own template
    back: OwnBack | None = None
    exact_colour: bool = False  # the designer wrote this card's colour, so it is not darkened for white lettering
    revision: str = field(default="", compare=False)  # a digest of all that it shows

    @property
    def mark(self) -> str:
        return self.revision[:MARK]

    def short_texts(self) -> tuple[str, ...]:
        """The name, the corner and the other texts that are not lines of rules."""
        return self.name, self.corner, self.flavour, *self.captions, *(one.value for one in (*self.stats, *self.edge))

    def all_lines(self) -> tuple[Line, ...]:
        return *self.above, *self.lines, *self.below, *(self.back.lines if self.back else ())


@dataclass(frozen=True)
class PieceStorage:
    """A part of a player's board that holds the spare pieces of one kind."""

    name: str
    count: int
    shape: Shape


@dataclass(frozen=True)
class KitDeck:
    id: str
    name: str
    faces: tuple[Face, ...]
    board: bool = False  # its faces are player boards, printed large among the components
    stores: tuple[PieceStorage, ...] = ()
    blanks: tuple[str, ...] = ()  # on each board, boxes to write in
    size: Size = SIZES["standard"]
    colour: str = ACCENT  # the colour of its backs
    back: Picture = ""
    legend: Mapping[str, str] = field(default_factory=dict)  # what its cards show in each part, by the part's name
    groups: Mapping[str, str] = field(default_factory=dict)  # by face: the pile that it is sorted into, if any
    plain: bool = False  # laid out like playing cards, having no text to make room for


@dataclass(frozen=True)
class TileCell:
    """One cell of a tile. On a hexagon it is the wedge from the centre to some of the edges.

    A hexagon has a corner at the top. Edge 0 is the upper right one and the rest follow clockwise.
    """

    edges: tuple[int, ...]
    colour: str
    name: str
    marks: str
    block: tuple[int, int, int, int] = (0, 0, 0, 0)  # on a square tile: the x, y, width and height of its text
    icon: Picture = ""
    mark_icons: tuple[Picture, ...] = ()  # on a square tile: one for each line of `marks`


@dataclass(frozen=True)
class Tile:
    label: str  # printed in the centre
    cells: tuple[TileCell, ...]
    stamped: bool = False
    drawing: tuple[tuple[int, ...], ...] = ()  # of a square tile: rows of squares, each the index of its cell
    links: tuple[tuple[int, int, int, int], ...] = ()  # each from one square's column and row to another's
    id: str = field(default="", compare=False)


@dataclass(frozen=True)
class Tokens:
    """Some identical pieces, markers or tokens to cut out."""

    group: str  # the heading that they are printed under
    label: str
    count: int
    colour: str
    shape: Shape
    owner: str = ""  # a short mark that tells players apart without colour
    on_grid: bool = False  # sized to suit the grid's squares
    icon: Picture = ""
    key: str = field(default="", compare=False)  # the key of its row in the rulebook's list of components
    seat: int | None = None
    role: Literal["piece", "marker", "supply"] = "supply"  # the rules never run out of a supply
    back: Tokens | None = None  # its other side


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
class KitMat:
    """A board of labelled spaces, for markers to stand on and cards to lie under."""

    title: str
    note: str
    rows: tuple[tuple[Space, ...], ...]
    colour: str
    count: int = 1
    icon: Picture = ""
    key: str = field(default="", compare=False)


@dataclass(frozen=True)
class ScoreSheet:
    """A table to write on."""

    title: str
    rows: tuple[str, ...]
    columns: tuple[str, ...]  # one for each seat
    total: str


@dataclass(frozen=True)
class DiceSet:
    name: str
    sides: int
    count: int
    key: str = ""
    faces: tuple[str, ...] = ()  # unless they count from 1

    @property
    def marks(self) -> tuple[str, ...]:
        return self.faces or tuple(map(str, range(1, self.sides + 1)))


@dataclass(frozen=True)
class GridBoard:
    title: str
    columns: tuple[str, ...]  # their labels, from the left
    rows: tuple[str, ...]  # from the top
    chequered: bool = False  # a1 is dark


@dataclass(frozen=True)
class GlossaryTerm:
    name: str
    meaning: str  # empty if the entry is too long to repeat in the glossary
    key: str  # the key of the rulebook's entry that explains it
    icon: Picture = ""


@dataclass(frozen=True)
class RulebookIndex:
    """What the cross-references, the glossary and the player aid are made from. An entry is known by its key."""

    uses: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # the entries that each entry depends on
    terms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # how other entries may spell each one
    quoted: Mapping[str, str] = field(default_factory=dict)  # a spelling that can mean nothing else, and its entry
    glossary: tuple[tuple[str, tuple[GlossaryTerm, ...]], ...] = ()  # groups of terms, each with a title
    aid: tuple[str, ...] = ()  # the entries that a player aid should have, the most needed first
    asked: tuple[str, ...] = ()  # those of them that the designer asked for
    legend: tuple[StyledRun, ...] = ()  # the icons, each with its name
    set_up: str = ""  # the heading of the set-up, if the game has one
    titles: Mapping[str, str] = field(default_factory=dict[str, str])  # of the definitions and rules
    round: tuple[str, ...] = ()  # the entries that outline a round


@dataclass(frozen=True)
class PlaytestSheet:
    columns: tuple[str, ...] = ()  # what to note for each player, such as the score
    rounds: str = ""  # the game's word for a round, if it has rounds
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
    decks: tuple[KitDeck, ...]
    tile_name: str
    tiles: tuple[Tile, ...]
    spots: tuple[Spot, ...]
    tokens: tuple[Tokens, ...]
    track: Track | None
    rulebook: Rulebook
    grid: GridBoard | None = None
    notice: Aside | None = None  # on the rulebook's first page, if anything is stamped
    stamped: bool = False  # the component sheets are stamped as unfinished
    spread: GridBoard | None = None  # where square tiles may lie
    dials: tuple[Dial, ...] = ()
    mats: tuple[KitMat, ...] = ()
    score_sheets: tuple[ScoreSheet, ...] = ()
    dice: tuple[DiceSet, ...] = ()
    seats: tuple[tuple[str, str], ...] = ()  # the name and the colour of each
    tallies: tuple[PaperCounters, ...] = ()
    map: Scene | None = None  # the board, in a game of named places
    colour: str = ACCENT
    cover: Picture = ""
    keywords: tuple[StyledRun, ...] = ()  # the terms that are highlighted on cards
    goods: tuple[StyledRun, ...] = ()  # the resources, which are highlighted in the rulebook too
    index: RulebookIndex = field(default_factory=RulebookIndex)
    playtest: PlaytestSheet = field(default_factory=PlaytestSheet)
    set_up: Scene | None = None
    scenes: Mapping[str, tuple[Scene, ...]] = field(default_factory=dict)  # the diagrams of each worked example
    files: Mapping[Picture, bytes] = field(default_factory=dict, repr=False)
