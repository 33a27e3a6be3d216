"""Divides a file by its layout alone, which still works where a parser has given up."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ..characters import plain, words_in
from ..diagnostic import closest

KEYWORDS = ("action", "value", "condition", "rule", "example", "strategy", "measure")

_OPENS_A_BLOCK = re.compile(
    r"(?:if|else|for|repeat|try|either|after|before|instead|whenever|offer|once|given|option)\b"
    r"|.*\b(?:may|choose)\b"
)
_KEY = re.compile(r"[\s-]*(\w[\w.]*)\s*:\s*(.*)")
_IDENTITY = re.compile(r"^[\s{-]*(id|name)\s*:")
_FLOW_ENTRY = re.compile(r"""\w+\s*[:：]\s*(?:\{[^{}]*\}?|\[[^\]]*\]?|"[^"]*"?|[^,}]*)""")


@dataclass(frozen=True)
class Passage:
    first: int  # its first line's number, from 1
    lines: tuple[str, ...]
    name: str = ""  # of a definition; or the key of a YAML entry
    keyword: str = ""

    @property
    def text(self) -> str:
        """Without the blank lines and comments at its end, which belong to what follows."""
        last = max((at for at, line in enumerate(self.lines) if _bare(line)), default=-1)
        return "\n".join(self.lines[: last + 1])

    def cut(self, starts: Sequence[tuple[int, str, str]]) -> list[Passage]:
        """At each index of a line, which comes with the name and keyword of what starts there."""
        bounds = pairwise([*starts, (len(self.lines), "", "")])
        return [Passage(self.first + at, self.lines[at:end], *names) for (at, *names), (end, _, _) in bounds]


def whole(text: str) -> Passage:
    return Passage(1, tuple(text.removesuffix("\n").split("\n")))


def passage_at(passages: Sequence[Passage], line: int) -> Passage | None:
    """They are in the order of the file."""
    at = bisect_right(passages, line, key=lambda passage: passage.first)
    return passages[at - 1] if at and line < passages[at - 1].first + len(passages[at - 1].lines) else None


def indent_of(line: str) -> int:
    lead = line[: len(line) - len(line.lstrip())]
    return len(lead) + lead.count("\t") + lead.count("\u3000")


def _bare(line: str) -> str:
    line = plain(line).strip()
    return "" if line.startswith("#") else line


def definitions_in(file: Passage) -> list[Passage]:
    """A line that is no heading belongs to the definition above it, wherever it stands."""
    lines = [plain(line).partition("#")[0].rstrip() for line in file.lines]
    starts: list[tuple[int, str, str]] = []
    for at, line in enumerate(lines):
        names = [word for word in words_in(line.partition(":")[0]) if not word[0].isdigit()] or words_in(line)
        if not names:
            continue
        indented, apart = line[0].isspace(), not at or not lines[at - 1]
        if names[0] in KEYWORDS and names[1:] and (":" in line or not indented):
            starts.append((at, names[1], names[0]))
        elif not indented and apart and not _OPENS_A_BLOCK.match(line) and (heading := _heading(names, lines, at)):
            starts.append((at, *heading))
        elif not starts:
            starts.append((at, "", ""))
    return file.cut(starts)


def _heading(names: list[str], lines: list[str], at: int) -> tuple[str, str] | None:
    """The name and keyword of a heading whose keyword is misspelt, misplaced or left out."""
    if ":" not in lines[at] and not "".join(lines[at + 1 : at + 2])[:1].isspace():
        return None
    keyword = next((name for name in names if name in KEYWORDS), "")
    meant = keyword or closest(names[0], KEYWORDS)
    others = [name for name in names if name != keyword] if keyword or not meant else names[1:]
    return (others[0] if others else "", meant or "action")


def rows_in(file: Passage) -> list[Passage]:
    """Of a table. A second id or name starts a row, even where the dash is missing or out of line."""
    dashes = [indent_of(line) for line in file.lines if _bare(line).startswith("-") and _bare(line) != "---"]
    starts: list[tuple[int, str, str]] = []
    margin, seen = min(dashes, default=0), {"id", "name"}
    for at, line in enumerate(file.lines):
        bare = _bare(line)
        key = "".join(_IDENTITY.findall(bare))
        repeats = key in seen and (key == "id" or not _bare(file.lines[at - 1]))
        if (bare.startswith("-") and bare != "---" and indent_of(line) == margin) or repeats:
            starts.append((at, "", ""))
            seen = set()
        seen |= {key} - {""}
    return file.cut(starts)


def entries_in(mapping: Passage) -> list[Passage]:
    """A line that should have a key and has none starts an entry with no name."""
    starts: list[tuple[int, str, str]] = []
    column, is_open = 0, False
    for at, line in enumerate(mapping.lines):
        if not (bare := _bare(line)):
            continue
        key = _KEY.match(bare)
        if not starts:
            column = indent_of(line)
        elif bare.startswith(("-", "}", "]")) or (indent_of(line) > column and (is_open or not key)):
            continue
        starts.append((at, key[1] if key else "", ""))
        is_open = bool(key) and (key[2][:1] in ("", "|", ">", "&", "#") or key[2].endswith((",", "{", "[")))
    return mapping.cut(starts)


def under(entry: Passage) -> Passage:
    """The lines below an entry's key."""
    return Passage(entry.first + 1, entry.lines[1:])


def cells_of(row: Passage) -> list[Passage]:
    """The entries of a table's row, whether it is written in braces or line by line, each named by its first word."""
    opening = re.sub(r"^\s*[-－]?\s*", "", row.lines[0])
    if opening.startswith("{"):
        cells = _FLOW_ENTRY.findall(" ".join(map(str.strip, row.text.split("\n"))).partition("{")[2])
        return [Passage(row.first, (cell,), words_in(cell)[0]) for cell in cells]
    column = next((indent_of(line) for line in row.lines[1:] if _KEY.match(_bare(line))), 2)
    own = len(row.lines[0]) - len(opening) or column
    cells = entries_in(Passage(row.first, (" " * own + opening, *row.lines[1:])))
    return [replace(cell, name=cell.name or "".join(words_in(cell.text)[:1])) for cell in cells]
