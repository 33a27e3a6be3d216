"""Everything on a game's table, as pictures and counts: what an online table is made from. Strings are plain text."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ..kit.parts import DiceSet, PaperCounters


@dataclass(frozen=True)
class Bitmap:
    png: bytes  # transparent outside its shape, unless that is a rectangle
    width: float  # of the real thing, in millimetres
    height: float


@dataclass(frozen=True)
class TableItem:
    """One design of a card, a tile, a board or a token. Two may have the same name."""

    name: str
    text: str  # all that it says, in lines, for a tooltip
    copies: int
    face: Bitmap
    back: Bitmap | None = None  # of a piece with two sides, or of a card that has its own in place of its pile's


@dataclass(frozen=True)
class TableStack:
    """Cards or tiles of one size, top first."""

    name: str
    items: tuple[TableItem, ...]
    back: Bitmap


@dataclass(frozen=True)
class Token:
    item: TableItem
    colour: str  # #rrggbb
    seat: int | None = None  # of a player's own piece or marker, from 0
    pawn: bool = False  # a piece that stands on the board, and not a flat counter
    unlimited: bool = False  # the rules never run out of them, however many are printed


@dataclass(frozen=True)
class Tabletop:
    language: Literal["ja", "en"]
    title: str
    seats: tuple[tuple[str, str], ...]  # the name and the colour of each, up to the most players
    decks: tuple[TableStack, ...]
    tiles: TableStack | None
    tile_shape: Literal["hexagon", "square"]  # a hexagon stands on a point
    tile_room: tuple[float, float]  # how wide and high the laid tiles may spread, in millimetres
    boards: tuple[TableItem, ...]  # movable: player boards and character sheets
    mats: tuple[TableItem, ...]  # fixed, for pieces to stand on: the main board first, if any, then the tracks
    tokens: tuple[Token, ...]
    dice: tuple[DiceSet, ...]
    tallies: tuple[PaperCounters, ...]
    aid: TableItem  # the one-page summary of the rules; no copies, where there are none to summarise
    rulebook_name: str
    rulebook_pdf: bytes
    chapters: tuple[tuple[str, str], ...]  # the rulebook as text: each chapter's title and its lines
    credit: str  # for the icons; it must be shown somewhere if it is not empty
