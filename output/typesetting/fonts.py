"""The bundled fonts, and which characters each has."""

from __future__ import annotations

import struct
from functools import cache
from pathlib import Path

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
