"""Finds characters that the fonts lack, which Typst would print as empty boxes without a word."""

from __future__ import annotations

import re
import struct
import unicodedata
from functools import cache
from pathlib import Path

from ..kit.parts import Kit
from .problems import Problem

FONTS = Path(__file__).parent.parent / "fonts"
# In the order in which they are tried. A bold or italic face has the same letters as its regular one.
UPRIGHT = (
    "NotoSansJP-Regular.ttf",
    "NotoSans-Regular.ttf",
    "NotoSansKR-Regular.ttf",
    "NotoColorEmoji.ttf",
    "NotoSansSymbols2-Regular.ttf",
)

_LETTERS = ((0x100, 0x2AF), (0x370, 0x52F), (0x1E00, 0x1FFF))

# Line ends, tabs, zero-width marks and variation selectors need no glyph.
_INVISIBLE = re.compile(r"[\t\n\r\u200b-\u200f\u2028\u2029\u2060\ufeff\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def missing_glyphs(kit: Kit, *others: object) -> list[Problem]:
    """One problem for each face, and one for all the rest."""
    problems = [
        Problem("glyph", deck.id, face.id, lacking)
        for deck in kit.decks
        for face in deck.faces
        if (lacking := _lacking(face))
    ]
    # The rulebook quotes the cards, and a character is best reported where it can be mended.
    reported = {character for problem in problems for character in problem.detail}
    if elsewhere := "".join(character for character in _lacking((kit, *others)) if character not in reported):
        problems.append(Problem("glyph", "", "", elsewhere))
    return problems


def _lacking(value: object) -> str:
    characters = set(text := unicodedata.normalize("NFC", "\n".join(_strings(value))))
    # Most texts need only the first font, and then no other is opened.
    for font in UPRIGHT:
        covered = coverage(FONTS / font)
        if not (
            characters := {c for c in characters if (c < " " or ord(c) not in covered) and not _INVISIBLE.match(c)}
        ):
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


@cache
def other_letters() -> str:
    """The Latin, Greek and Cyrillic letters that the main font lacks, as a set in a regular expression."""
    covered = coverage(FONTS / UPRIGHT[0])
    letters = (point for first, last in _LETTERS for point in range(first, last + 1))
    return f"[{''.join(chr(point) for point in letters if point not in covered)}]"


@cache
def coverage(font: Path) -> frozenset[int]:
    """The code points in a font's full Unicode map (cmap format 12).

    Read directly, because fontTools takes a few tenths of a second to load and to name every glyph first.
    """
    data = font.read_bytes()
    (tables,) = struct.unpack_from(">H", data, 4)
    cmap = next(at for tag, at in struct.iter_unpack(">4s4xI4x", data[12 : 12 + 16 * tables]) if tag == b"cmap")
    (maps,) = struct.unpack_from(">H", data, cmap + 2)
    records = struct.iter_unpack(">HHI", data[cmap + 4 : cmap + 4 + 8 * maps])
    start = next(cmap + at for platform, encoding, at in records if (platform, encoding) == (3, 10))
    (groups,) = struct.unpack_from(">I", data, start + 12)
    ranges = struct.iter_unpack(">II4x", data[start + 16 : start + 16 + 12 * groups])
    return frozenset(point for first, last in ranges for point in range(first, last + 1))
