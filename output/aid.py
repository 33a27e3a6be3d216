"""Picks from a book what its one-page player aid may have. How much of it fits is found while it is typeset."""

from __future__ import annotations

from dataclasses import dataclass

from .book import Book, Steps, Text, Title
from .kit import Guide

MAX_TRIED = 60  # entries: more than a page can hold


@dataclass(frozen=True)
class AidEntry:
    title: Title
    blocks: tuple[Text | Steps, ...]
    asked: bool


def aid_of(book: Book, guide: Guide) -> tuple[AidEntry, ...]:
    """The most needed first."""
    found: dict[str, tuple[Title, list[Text | Steps]]] = {}
    under: list[Text | Steps] = []
    for block in book.blocks:
        if isinstance(block, Title):
            under = []
            found.setdefault(block.key, (block, under))
        elif isinstance(block, Steps) or (isinstance(block, Text) and not block.free):
            under.append(block)
    keys = [key for key in guide.aid if key in found and found[key][1]][: max(MAX_TRIED, len(guide.asked))]
    return tuple(AidEntry(found[key][0], tuple(found[key][1]), key in guide.asked) for key in keys)
