"""What a column's heading means."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import field
from functools import lru_cache

from ..characters import plain
from ..frozen import frozen_value
from ..word_lists import word_lists

SKIPPED = "-"
TEXTS = ("name", "text", "pin", "flavour")  # which may have a column for each language


@lru_cache(maxsize=4096)
def folded(heading: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", heading).casefold())


@frozen_value
class Meaning:
    key: str
    language: str = ""
    cell: int = 0  # of a tile, from 1
    rank: int = field(default=0, compare=False)  # of two headings that mean the same, the lower is used


@frozen_value
class Headings:
    """The headings that one table may have."""

    keys: Collection[str]
    fields: Collection[str] = ()
    cell_fields: Collection[str] = ()
    given: Mapping[str, str] = field(default_factory=dict)  # what the designer says that a heading means

    def meaning(self, heading: str) -> Meaning | None:
        typed = plain(heading).strip()
        alike = (own for own in self.given if (folded(own) or own) == (folded(typed) or typed))
        if own := min(alike, key=lambda own: own != typed, default=""):
            meant = Meaning(SKIPPED) if self.given[own] == SKIPPED else self.usual(self.given[own])
            return meant and Meaning(meant.key, meant.language, meant.cell, -2 - (own == typed))
        return self.usual(heading)

    def usual(self, heading: str) -> Meaning | None:
        bare = folded(heading)
        for name in sorted(self.fields, key=lambda name: name != heading):
            if folded(name) == bare:
                return Meaning(name, rank=-1)
        for name in self.cell_fields:
            if found := re.fullmatch(re.escape(folded(name)) + "([1-9])", bare):
                return Meaning(name, cell=int(found[1]))
        if found := self._key(bare, self.keys):
            return found
        for language, names in word_lists("sheets")["languages"].items():
            words = "|".join(names)
            for rest in (re.sub(f"^(?:{words})の?", "", bare), re.sub(f"(?:{words})$", "", bare)):
                if found := self._key(rest, [key for key in TEXTS if key in self.keys]):
                    return Meaning(found.key, language, rank=found.rank)
        # A heading may explain itself in brackets.
        short = re.sub(r"\s*[(（][^()（）]*[)）]\s*$", "", heading)
        return self._key(folded(short), self.keys, 100) if short != heading else None

    @staticmethod
    def _key(bare: str, keys: Collection[str], demoted: int = 0) -> Meaning | None:
        for key in keys:
            if bare in (known := word_lists("sheets")["headings"].get(key, ())):
                return Meaning(key, rank=demoted + known.index(bare))
        return None

    def known_in(self, row: Sequence[str]) -> int:
        """How many of a row's cells are known headings, or 0 if none of them is for a name or an id.

        Cards that are only text have no such column, so a column of text will do if the designer has named it.
        """
        meanings = {meant for cell in row[:200] if 0 < len(cell) < 100 and (meant := self.meaning(cell))}
        tells = any(one.key in ("id", "name") or (one.key == "text" and one.rank < -1) for one in meanings)
        return len(meanings) if tells else 0

    def most_in(self, rows: Sequence[Sequence[str]]) -> int:
        return max(map(self.known_in, rows), default=0)
