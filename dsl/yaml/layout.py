"""Divides YAML into rows and entries by its indentation alone, which still works where the parser has given up."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise

from ..characters import indent_of, plain, words_in
from ..diagnostic import closest
from ..frozen import frozen_value

_KEY = re.compile(r"[\s-]*(\w[\w.]*)\s*:\s*(.*)")
_IDENTITY = re.compile(r"^[\s{-]*(id|name)\s*:")
_FLOW_ENTRY = re.compile(r"""\w+\s*[:：]\s*(?:\{[^{}]*\}?|\[[^\]]*\]?|"[^"]*"?|[^,}]*)""")


@frozen_value
class Lines:
    """Some lines of a file that follow one another."""

    first: int  # the first one's number, from 1
    lines: tuple[str, ...]
    key: str = ""

    @property
    def text(self) -> str:
        """Without the blank lines and comments at the end, which belong to what follows."""
        last = max((at for at, line in enumerate(self.lines) if _bare(line)), default=-1)
        return "\n".join(self.lines[: last + 1])

    @property
    def below_key(self) -> Lines:
        return Lines(self.first + 1, self.lines[1:])

    def cut(self, starts: dict[int, str]) -> list[Lines]:
        """At each index of a line, which comes with the key of what starts there."""
        bounds = pairwise([*starts, len(self.lines)])
        return [Lines(self.first + at, self.lines[at:end], starts[at]) for at, end in bounds]


def _bare(line: str) -> str:
    line = plain(line).strip()
    return "" if line.startswith("#") or line == "---" else line


def rows_in(table: Lines) -> list[Lines]:
    """A second id or name starts a row, even where the dash is missing. The key of a row with a dash is "-"."""
    dashes = {at: indent_of(line) for at, line in enumerate(table.lines) if _bare(line).startswith("-")}
    starts: dict[int, str] = {}
    margin, seen = min(dashes.values(), default=0), set[str]()
    for at, line in enumerate(table.lines):
        key = "".join(_IDENTITY.findall(_bare(line)))
        if dashes.get(at) == margin:
            starts[at], seen = "-", set()
        elif (_bare(line) and not starts) or (key in seen and (key == "id" or not _bare(table.lines[at - 1]))):
            starts[at], seen = "", set()
        seen |= {key} - {""}
    return table.cut(starts)


def entries_in(mapping: Lines) -> list[Lines]:
    """A line that should have a key and has none starts an entry with an empty key."""
    starts: dict[int, str] = {}
    column, is_open = 0, False  # whether the last key's value may go on below it
    for at, line in enumerate(mapping.lines):
        if not (bare := _bare(line)):
            continue
        key = _KEY.match(bare)
        if not starts:
            column = indent_of(line)
        elif bare.startswith(("-", "}", "]")) or (indent_of(line) > column and (is_open or not key)):
            continue
        starts[at] = key[1] if key else ""
        is_open = bool(key) and (key[2][:1] in ("", "|", ">", "&", "#") or key[2].endswith((",", "{", "[")))
    return mapping.cut(starts)


def cells_of(row: Lines) -> list[Lines]:
    """The entries of a row, in braces or line by line. One with no key goes by its first word."""
    opening = re.sub(r"^\s*[-－]?\s*", "", row.lines[0])
    if opening.startswith("{"):
        cells = _FLOW_ENTRY.findall(" ".join(map(str.strip, row.text.split("\n"))).partition("{")[2])
        return [Lines(row.first, (cell,), words_in(cell)[0]) for cell in cells]
    column = next((indent_of(line) for line in row.lines[1:] if _KEY.match(_bare(line))), 2)
    cells = entries_in(Lines(row.first, (" " * column + opening, *row.lines[1:])))
    return [replace(cell, key=cell.key or "".join(words_in(cell.text)[:1])) for cell in cells]


def sections_of_words(file: Lines, known: Collection[str]) -> list[Lines]:
    """Of a words file. Its entries are found even where the line "words:" is lost, or something is in between.

    A section with the key "words" holds only the entries, without that line.
    """
    starts: dict[int, str] = {}
    inside, is_open, headed = "", False, set[int]()
    for at, line in enumerate(file.lines):
        key, colon, value = plain(line).partition("#")[0].partition(":")
        if not (key := "".join(words_in(key)[:1])):
            continue
        meant = key if key in known else "" if inside == "words" else closest(key, known)
        if not indent_of(line) or not starts or (key == "words" and not value.strip()):
            if meant or inside != "words":
                starts[at] = inside = meant
                is_open = bool(meant) and value.strip()[:1] in ("", "|", ">")
                headed.add(file.first + at)
        elif inside != "words" and not is_open and colon:
            starts[at] = inside = "words"
    return [
        replace(one.below_key, key="words") if one.key == "words" and one.first in headed else one
        for one in file.cut(starts)
    ]
