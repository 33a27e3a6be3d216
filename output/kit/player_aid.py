"""Picks the rulebook's entries for the one-page player aid. The template finds how many of them fit."""

from __future__ import annotations

from dataclasses import dataclass, replace

from .book import Book, Steps, Text, Title
from .parts import Kit, RulebookIndex
from .rich_text import StyledRun

MAX_TRIED = 60  # entries, which is more than a page can hold


@dataclass(frozen=True)
class AidEntry:
    title: Title
    blocks: tuple[Text | Steps, ...]
    asked: bool


def aid_of(book: Book, index: RulebookIndex) -> tuple[AidEntry, ...]:
    """The entries to try, the most needed first."""
    found: dict[str, tuple[Title, list[Text | Steps]]] = {}
    title = Title(1, "", 0)
    for block in (*book.opening, *book.blocks):
        if isinstance(block, Title):
            title = block
        elif isinstance(block, Steps) or (isinstance(block, Text) and not block.free):
            # What the book tells in another's section can be on the aid without the rest of that.
            own = Title(3, index.titles[block.about], title.anchor, block.about) if block.about else title
            found.setdefault(own.key, (own, []))[1].append(block)
    keys = [key for key in index.aid if key in found][: MAX_TRIED + len(index.asked)]
    return tuple(AidEntry(replace(found[key][0], scene=None), tuple(found[key][1]), key in index.asked) for key in keys)


def wordless_icons(kit: Kit) -> tuple[StyledRun, ...]:
    """The icons that the aid must explain, because a token or a card's edge shows them with no word."""
    chips = (chip for deck in kit.decks for face in deck.faces for chip in face.edge)
    bare = {one.icon for one in (*kit.tokens, *chips)}
    return tuple({one.icon: one for one in reversed(kit.index.legend) if one.icon in bare}.values())[::-1]
