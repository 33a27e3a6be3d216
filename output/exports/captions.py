"""What things are called on an online table and in a print shop's list."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...compiler.prose.plain_text import outline
from ..kit.parts import Face, Kit
from ..locales.labels import label
from ..print.typst_writer import Drawable
from .tabletop import DiceSet, Tabletop, Token

EXCERPT = 30  # characters of a card's text that stand in for a name

_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def legible(text: str) -> str:
    """Replaces each control character with its symbol, such as ␀. XML cannot hold one, and no table draws one."""
    lines = re.sub(r"\r\n?", "\n", text)
    return _UNWRITABLE.sub(lambda found: chr(0x2400 + ord(found[0])) if found[0] < " " else "\ufffd", lines)


def card_name(face: Face) -> str:
    """A card with no name goes by the start of its text, and one with no text either by its id."""
    if face.name:
        return face.name
    text = " ".join(" ".join(outline(face.lines)).split()) or " ".join(face.flavour.split()) or face.id
    return text if len(text) <= EXCERPT else text[: EXCERPT - 1].rstrip() + "…"


def boards_of(kit: Kit) -> Iterator[tuple[Drawable, str, str]]:
    """The main board and the tracks, each with a name for its file and one for players."""
    if kit.grid:
        yield kit.grid, "board", kit.grid.title
    if kit.map:
        yield kit.map, "map", label(kit.language, "print-map")
    yield from ((one, "track", one.title) for one in (kit.track, *kit.dials) if one)


def token_name(table: Tabletop, token: Token) -> str:
    if token.seat is None:
        return token.item.name
    return label(table.language, "online-owned", name=token.item.name, holder=table.seats[token.seat][0])


def die_name(table: Tabletop, dice: DiceSet) -> str:
    return label(table.language, "online-die", name=dice.name, sides=dice.sides)


def credits_of(table: Tabletop) -> list[tuple[str, str]]:
    """A last chapter for the rulebook that credits the icons, if any are used."""
    return [(label(table.language, "online-credit"), table.credit)] if table.credit else []
