"""Finds characters that the fonts lack, which Typst would silently print as empty boxes."""

from __future__ import annotations

import re
import unicodedata

from ..kit.parts import Kit
from ..typesetting.fonts import FONTS, UPRIGHT, coverage
from .problems import PrintProblem

# Line ends, tabs, zero-width marks and variation selectors need no glyph.
_INVISIBLE = re.compile(r"[\t\n\r\u200b-\u200f\u2028\u2029\u2060\ufeff\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def missing_glyphs(kit: Kit, *others: object) -> list[PrintProblem]:
    """One problem for each card that has any, and one for the rest of the kit and the `others`."""
    faces = ((deck, face) for deck in kit.decks for face in deck.faces)
    problems = [PrintProblem("glyph", deck.id, face.id, lacking) for deck, face in faces if (lacking := _lacking(face))]
    # The rulebook quotes the cards, and a character is best reported where it can be mended.
    reported = {character for problem in problems for character in problem.detail}
    if elsewhere := "".join(character for character in _lacking((kit, *others)) if character not in reported):
        problems.append(PrintProblem("glyph", "", "", elsewhere))
    return problems


def _lacking(value: object) -> str:
    characters = set(text := unicodedata.normalize("NFC", "\n".join(_strings(value))))
    # Most texts need only the first font, and then no other is opened.
    for font in UPRIGHT:
        covered = coverage(FONTS / font)
        characters = {c for c in characters if (c < " " or ord(c) not in covered) and not _INVISIBLE.match(c)}
        if not characters:
            return ""
    return "".join(sorted(characters, key=text.index))


def _strings(value: object) -> list[str]:
    found, waiting = [], [value]
    while waiting:
        if isinstance(one := waiting.pop(), str):
            found.append(one)
        elif isinstance(one, tuple):
            waiting += one
        elif hasattr(one, "__dataclass_fields__"):
            waiting += vars(one).values()
    return found[::-1]
