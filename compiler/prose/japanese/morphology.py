"""Conjugates predicates, and reads the phrases of a lexicon into slots and particles."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

Ending = Literal["ichidan", "godan", "suru", "aru", "copula", "adjective"]

# For each ending of a godan verb: its a-row and i-row kana, and its te-form.
_GODAN = {
    "う": ("わ", "い", "って"), "く": ("か", "き", "いて"), "ぐ": ("が", "ぎ", "いで"), "す": ("さ", "し", "して"),
    "つ": ("た", "ち", "って"), "ぬ": ("な", "に", "んで"), "ぶ": ("ば", "び", "んで"), "む": ("ま", "み", "んで"),
    "る": ("ら", "り", "って"),
}  # fmt: skip
_BEFORE_ICHIDAN = "いきぎしじちにびみりえけげせぜてでねべめれ得見出寝着居経似煮来"
_SLOT = re.compile(
    r"\{(\w+)\}([枚個回人つ点]?)(での|への|との|に対する|に対して|から|まで|より|を|に|へ|で(?!ある|きる)|と|が|の|は)?"
)


@dataclass(frozen=True)
class Predicate:
    """Everything up to the part that conjugates."""

    stem: str
    ending: Ending
    kana: str = ""  # the last of a godan verb

    def after(self, words: str) -> Predicate:
        return replace(self, stem=words + self.stem)

    @property
    def plain(self) -> str:
        tail = {"ichidan": "る", "suru": "する", "aru": "ある", "copula": "である", "adjective": "い"}
        return self.stem + tail.get(self.ending, self.kana)

    @property
    def continuing(self) -> str:
        """The form that another clause follows."""
        if self.ending == "ichidan" and self.stem.endswith(("てい", "でい", "がい", "得", "見")):
            return self.te
        if self.ending == "adjective" and self.stem.endswith(("ていな", "でいな")):
            return self.stem.removesuffix("いな") + "おらず"
        if self.ending in ("copula", "adjective"):
            return self.stem + ("で" if self.ending == "copula" else "く")
        return self._before_masu

    @property
    def _before_masu(self) -> str:
        tail = {"suru": "し", "aru": "あり"}
        return self.stem + (_GODAN[self.kana][1] if self.ending == "godan" else tail.get(self.ending, ""))

    @property
    def te(self) -> str:
        if self.ending == "godan":
            return self.stem + ("って" if self.stem.endswith("行") and self.kana == "く" else _GODAN[self.kana][2])
        tail = {"ichidan": "て", "suru": "して", "aru": "あって", "copula": "であって", "adjective": "くて"}
        return self.stem + tail[self.ending]

    @property
    def past(self) -> str:
        if self.ending == "adjective":
            return self.stem + "かった"
        return self.te[:-1] + ("だ" if self.te.endswith("で") else "た")

    @property
    def perfect(self) -> Predicate:
        """Having done so."""
        return Predicate(self.te + "い", "ichidan")

    @property
    def simple_past(self) -> str:
        """Of a perfect, as it stands before a noun."""
        return self.stem[:-2] + ("だ" if self.stem.endswith("でい") else "た")

    @property
    def polite(self) -> str:
        if self.ending in ("copula", "adjective"):
            return (self.stem if self.ending == "copula" else self.plain) + "です"
        return self._before_masu + "ます"

    @property
    def conditional(self) -> str:
        return (self.stem if self.ending == "copula" else self.plain) + "なら"

    @property
    def reached(self) -> str:
        """Coming to be so."""
        return self.stem + "になる" if self.ending == "copula" else self.plain + "状態になる"

    def negated(self) -> Predicate:
        if self.ending == "adjective" and self.stem.endswith("がな"):
            return Predicate(self.stem[:-1], "aru")
        tail = {"suru": "し", "copula": "では", "adjective": "く"}
        root = _GODAN[self.kana][0] if self.ending == "godan" else tail.get(self.ending, "")
        return Predicate(self.stem + root + "な", "adjective")


def is_katakana(word: str) -> bool:
    return re.fullmatch("[ァ-ヶー]+", word) is not None


def predicate_of(text: str, conjugation: str = "") -> Predicate | None:
    """From the dictionary form. A verb in る is ichidan after an i or e sound, unless the words say otherwise."""
    endings: dict[str, Ending] = {"である": "copula", "する": "suru", "ある": "aru", "ない": "adjective"}
    for tail, ending in endings.items():
        if text.endswith(tail) and not conjugation:
            return Predicate(text[:-1] if ending == "adjective" else text[: -len(tail)], ending)
    if len(text) < 2 or text[-1] not in _GODAN:
        return None
    if text[-1] == "る" and (conjugation == "ichidan" or (not conjugation and text[-2] in _BEFORE_ICHIDAN)):
        return Predicate(text[:-1], "ichidan")
    return Predicate(text[:-1], "godan", text[-1])


@dataclass(frozen=True)
class Slot:
    name: str
    counter: str
    particle: str


@cache
def parts_of(phrase: str) -> tuple[str | Slot, ...]:
    parts: list[str | Slot] = []
    at = 0
    for found in _SLOT.finditer(phrase):
        parts += [phrase[at : found.start()], Slot(found[1], found[2], found[3] or "")]
        at = found.end()
    return (*parts, phrase[at:])


@dataclass(frozen=True)
class Attributive:
    """A word before a noun. A clause stands first, then a word in の or な, and a bare prefix touches the noun."""

    text: str

    @property
    def rank(self) -> int:
        return 2 if self.text.endswith(("の", "な")) else 0 if self.is_clause else 3

    @property
    def is_clause(self) -> bool:
        return predicate_of(self.text) is not None or self.text.endswith(("い", "た", "だ"))

    def as_predicate(self, noun: str) -> Predicate:
        if self.rank == 2:
            return Predicate(self.text[:-1], "copula")
        return predicate_of(self.text) or Predicate(self.text + noun, "copula")
