"""What a column's heading means."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from ..characters import plain

SKIPPED = "-"
TEXTS = ("name", "text", "pin", "flavour")  # which may have a column for each language

# Where two columns could be the same key, the heading that comes earlier here is.
_HEADINGS = {
    "id": "id cardid カードid 識別子",
    "name": "name cardname カード名 名前 名称 title cardtitle タイトル card カード なまえ 名",
    "copies": "copies quantity qty count 枚数 数量 個数 部数 copy "
    "cardcount numberofcopies numberofcards カード枚数 封入枚数 amount 枚 数",
    "text": "text cardtext rulestext ruletext テキスト 効果テキスト カードテキスト 効果文 効果 "
    "effects ability abilities 能力 rules description 説明 説明文 文章 本文 内容",
    "effect": "effect 動作",
    "flavour": "flavour flavor flavourtext flavortext フレーバー フレーバーテキスト",
    "art": "art image picture icon 絵 画像 イラスト アイコン",
    "note": "note playtestnote テストメモ notes memo メモ 備考",
    "pin": "pin",
    "next_to": "nextto 隣接",
    "drawing": "drawing",
}
_LANGUAGES = {"ja": "japanese|日本語|ja|jp", "en": "english|英語|en"}


@lru_cache(maxsize=4096)
def folded(heading: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", heading).casefold())


@dataclass(frozen=True)
class Meaning:
    key: str
    language: str = ""
    cell: int = 0  # of a tile, from 1
    rank: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Headings:
    """Of one table."""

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
        for language, words in _LANGUAGES.items():
            for rest in (re.sub(f"^(?:{words})の?", "", bare), re.sub(f"(?:{words})$", "", bare)):
                if found := self._key(rest, [key for key in TEXTS if key in self.keys]):
                    return Meaning(found.key, language, rank=found.rank)
        # A heading may explain itself in brackets.
        short = re.sub(r"\s*[(（][^()（）]*[)）]\s*$", "", heading)
        return self._key(folded(short), self.keys, 100) if short != heading else None

    @staticmethod
    def _key(bare: str, keys: Collection[str], demoted: int = 0) -> Meaning | None:
        for key in keys:
            if bare in (known := _HEADINGS.get(key, "").split()):
                return Meaning(key, rank=demoted + known.index(bare))
        return None

    def known_in(self, row: Sequence[str]) -> int:
        """How many things a row would tell, were it the headings. It must tell what the rows are called.

        Cards that are only text have no such column, so a column of text will do if the designer has named it.
        """
        meanings = {meant for cell in row[:200] if 0 < len(cell) < 100 and (meant := self.meaning(cell))}
        tells = any(one.key in ("id", "name") or (one.key == "text" and one.rank < -1) for one in meanings)
        return len(meanings) if tells else 0

    def most_in(self, rows: Sequence[Sequence[str]]) -> int:
        return max(map(self.known_in, rows), default=0)
