"""Everything to print for one game in one language, as plain data. Every string is plain text."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ..compiler.prose.document import Aside, Line, Rulebook

Shape = Literal["circle", "square", "house", "triangle", "hexagon"]


@dataclass(frozen=True)
class Face:
    """One design of a deck."""

    id: str
    name: str
    copies: int
    corner: str  # what must be readable in a fanned hand; may be empty
    captions: tuple[str, ...]  # the other printed fields
    lines: tuple[Line, ...]
    flavour: str
    colour: str  # #rrggbb
    symbol: str = ""  # a sign that goes with the corner and says what the colour does, such as ♠
    stamped: bool = False  # as unfinished
    goods: tuple[Line, ...] = ()  # its cost and the like, each under a label


@dataclass(frozen=True)
class Store:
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
    stores: tuple[Store, ...] = ()
    blanks: tuple[str, ...] = ()  # on each board, boxes to write in

    @property
    def plain(self) -> bool:
        """Whether it is laid out like playing cards, having no text to make room for."""
        return not any(face.lines or face.flavour or face.goods for face in self.faces if not face.stamped)


@dataclass(frozen=True)
class Cell:
    """A part of a hexagonal tile: the wedge from the centre to a run of edges.

    A tile stands on a point. Edge 0 is the upper right one and the rest follow clockwise.
    """

    edges: tuple[int, ...]
    colour: str
    name: str
    marks: str
    block: tuple[int, int, int, int] = (0, 0, 0, 0)  # of a square tile: the squares in which it is written


@dataclass(frozen=True)
class Tile:
    label: str  # printed in the centre
    cells: tuple[Cell, ...]
    stamped: bool = False
    drawing: tuple[tuple[int, ...], ...] = ()  # of a square tile: its rows, with each square's cell
    links: tuple[tuple[int, int, int, int], ...] = ()  # each from one square's column and row to another's


@dataclass(frozen=True)
class Spot:
    """Where a tile may lie, in axial coordinates: +q is to the right, +r to the lower right."""

    q: int
    r: int
    ring: int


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


@dataclass(frozen=True)
class Track:
    """Spaces numbered from 0 to `length`, shared by the markers of the named resources."""

    title: str
    length: int
    resources: tuple[str, ...]


@dataclass(frozen=True)
class Grid:
    """A board of squares."""

    title: str
    columns: tuple[str, ...]  # their labels, from the left
    rows: tuple[str, ...]  # from the top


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
    grid: Grid | None = None
    notice: Aside | None = None  # on the rulebook's first page, if anything is stamped
    stamped: bool = False  # whether the components as a whole are
    spread: Grid | None = None  # where square tiles may lie
