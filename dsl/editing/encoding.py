"""From edited text back to bytes, the way that the file was saved."""

from __future__ import annotations

import re
from bisect import bisect_left
from codecs import BOM_UTF8, BOM_UTF16_BE
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ..characters import ENCODINGS, decoded, encoding_of, tidied
from .splices import Splice, differences

_MARK = "\ufeff"
_QUOTED_CELL = re.compile(r'(?<![^,;\t\r\n]) *+"(?:[^"]++|"")*+"')
_LINE_END = re.compile(r"\r\n|\r|\n")
_TIDIED_PAIR = re.compile("\r\n|[^\r\n][\u3099\u309a]")  # two characters that `tidied` may make one


def encoded(text: str, original: bytes, splices: Sequence[Splice] | None = None, *, is_sheet: bool = False) -> bytes:
    """What `text` keeps of `original` keeps its bytes, and what is new takes its encoding and its usual line ends.

    If that would not read back as `text`, the whole file becomes UTF-8. A sheet then gets a byte order mark, without
    which Excel reads it in the system's own encoding. So does a sheet with its first character beyond ASCII.
    """
    old = _Original(original)
    splices = list(differences(old.text, text)) if splices is None else splices
    parts = old.parts(text, splices, is_sheet)
    if not (is_sheet and original.isascii() and not text.isascii()):
        with suppress(UnicodeError):
            data = old.mark + b"".join(raw or typed.encode(old.codec) for typed, raw in parts)
            if decoded(data) == tidied(text):
                return data
    data = "".join(typed for typed, _ in parts).encode()
    return BOM_UTF8 + data if is_sheet or old.mark or decoded(data) != tidied(text) else data


def encoding_given_up(before: bytes, after: bytes) -> str:
    """What people call the encoding that a file had, if `encoded` gave it another."""
    was, now = encoding_of(before) or "ascii", encoding_of(after)
    if was == now or now == "ascii" or (was, now) == ("ascii", "utf-8"):
        return ""
    return "ASCII" if was == "ascii" else ENCODINGS[was]


class _Original:
    def __init__(self, data: bytes) -> None:
        self.codec = (encoding_of(data) or "utf-8").removesuffix("-sig").replace("ascii", "utf-8")
        if self.codec == "utf-16":
            self.codec += "-be" if data.startswith(BOM_UTF16_BE) else "-le"
        typed = data.decode(self.codec, errors="replace")
        self.mark = _MARK.encode(self.codec) if typed.startswith(_MARK) else b""
        self.typed, self.data = typed.removeprefix(_MARK), data.removeprefix(self.mark)
        self.text = tidied(typed)
        pairs = (pair for pair in _TIDIED_PAIR.finditer(self.typed) if len(tidied(pair[0] + "\n")) == 2)
        self._shortened = [pair.start() - count for count, pair in enumerate(pairs)]  # places in `text`

    def _place(self, at: int) -> int:
        """From one in `text` to one in `typed`."""
        return at + bisect_left(self._shortened, at)

    def _line_ends(self, is_sheet: bool) -> tuple[str, str]:
        """The usual one, and the usual one inside a cell. Excel ends rows with CRLF, and lines in a cell with LF."""
        inner = Counter(_LINE_END.findall("".join(_QUOTED_CELL.findall(self.typed))) if is_sheet else ())
        outer = Counter(_LINE_END.findall(self.typed)) - inner
        return max(outer, key=outer.__getitem__, default="\n"), max(inner, key=inner.__getitem__, default="\n")

    def parts(self, text: str, splices: Sequence[Splice], is_sheet: bool) -> list[tuple[str, bytes]]:
        """`text` as it is to be typed. Old parts come with their bytes, as Shift_JIS has two codes for some kanji."""
        parts: list[tuple[str, bytes]] = []
        for typed, raw in self._parts(text, splices, is_sheet):
            if typed.startswith("\n") and parts and parts[-1][0].endswith("\r"):
                parts.append(("\n", b""))  # or the two would read as one line end
            if typed:
                parts.append((typed, raw))
        return parts

    def _parts(self, text: str, splices: Sequence[Splice], is_sheet: bool) -> Iterator[tuple[str, bytes]]:
        usual, inner = self._line_ends(is_sheet)
        cells = _QUOTED_CELL.finditer(text) if is_sheet else ()
        in_cells = {cell.start() + end.start() for cell in cells for end in re.finditer("\n", cell[0])}
        at = byte = grown = 0
        for start, stop, new in (*splices, Splice(len(self.text), len(self.text), "")):
            kept = self.typed[self._place(at) : self._place(start)]
            size = len(kept.encode(self.codec))
            yield kept, self.data[byte : byte + size]
            # A last line that has no end gets one only if the text needs it.
            is_unended = self._place(at) <= len(self.typed) < self._place(start)
            if is_unended and (start + grown < len(text) or text.endswith("\n\n")):
                yield usual, b""
            characters = enumerate(new, start + grown)
            yield "".join(one.replace("\n", inner if place in in_cells else usual) for place, one in characters), b""
            byte += size + len(self.typed[self._place(start) : self._place(stop)].encode(self.codec))
            at, grown = stop, grown + len(new) - (stop - start)
