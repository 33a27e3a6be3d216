"""Conjugates predicates, and reads the phrases of a lexicon into slots and particles."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import cache
from typing import Literal

from ....dsl.frozen import frozen_value
from ..phrases import Said, divided, ending, ends_with, seq, without_first, without_last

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


@frozen_value
class Predicate:
    """A verb that is not yet inflected. Its `stem` is everything up to the part that conjugates."""

    stem: Said
    ending: Ending
    kana: str = ""  # the last of a godan verb

    def after(self, words: Said) -> Predicate:
        return Predicate(seq(words, self.stem), self.ending, self.kana) if words else self

    def at_object(self, *, before: Said = "", after: Said = "") -> Predicate:
        """With words on either side of the last を, or else at the start."""
        at = str(self.stem).rfind("を")
        if at < 0:
            return self.after(seq(before, after))
        what, rest = divided(self.stem, at)
        return replace(self, stem=seq(what, before, "を", after, without_first(rest, 1)))

    def with_object_of(self, other: Predicate, joint: str) -> Predicate | None:
        """「AとBを取り除く」, if both are one verb with nothing but a noun before its を."""
        (ours, _, verb), (theirs, _, same) = (str(one.plain).partition("を") for one in (self, other))
        if not verb or verb != same or ours == theirs or re.search("[、にでへとかが]", ours + theirs):
            return None
        shared = re.match(r"(その(?:.*の)?).*を\1", ours + "を" + theirs)
        rest = without_first(other.stem, shared.end(1) if shared else 0)
        return replace(other, stem=seq(divided(self.stem, len(ours))[0], joint, rest))

    def without_opening(self, words: str) -> Predicate | None:
        """If it opens with them."""
        return replace(self, stem=without_first(self.stem, len(words))) if str(self.stem).startswith(words) else None

    def without_object(self, noun: str) -> Predicate:
        if (at := str(self.stem).find(f"{noun}を")) < 0:
            return self
        before, rest = divided(self.stem, at)
        return replace(self, stem=seq(before, without_first(rest, len(noun) + 1)))

    @property
    def plain(self) -> Said:
        tail = {"ichidan": "る", "suru": "する", "aru": "ある", "copula": "である", "adjective": "い"}
        return self.stem + tail.get(self.ending, self.kana)

    @property
    def continuing(self) -> Said:
        """The form that another clause follows."""
        if self.ending == "ichidan" and ends_with(self.stem, "てい", "でい", "がい", "得", "見"):
            return self.te
        if self.ending == "adjective" and ends_with(self.stem, "ていな", "でいな"):
            return without_last(self.stem, 2) + "おらず"
        if self._is_not_doing:
            return without_last(self.stem, 2) + "せず"
        if self.ending in ("copula", "adjective"):
            return self.stem + ("で" if self.ending == "copula" else "く")
        return self._before_masu

    @property
    def _before_masu(self) -> Said:
        tail = {"suru": "し", "aru": "あり"}
        return self.stem + (_GODAN[self.kana][1] if self.ending == "godan" else tail.get(self.ending, ""))

    @property
    def te(self) -> Said:
        return self.plain + "で" if self._is_not_doing else self.stem + self._te_ending

    @property
    def _is_not_doing(self) -> bool:
        return self.ending == "adjective" and ends_with(self.stem, "もしな")

    @property
    def _te_ending(self) -> str:
        if self.ending == "godan":
            return "って" if self.kana == "く" and ends_with(self.stem, "行") else _GODAN[self.kana][2]
        tail = {"ichidan": "て", "suru": "して", "aru": "あって", "copula": "であって", "adjective": "くて"}
        return tail[self.ending]

    @property
    def past(self) -> Said:
        if self.ending == "adjective":
            return self.stem + "かった"
        te = self._te_ending
        return self.stem + (te[:-1] + ("だ" if te.endswith("で") else "た"))

    @property
    def perfect(self) -> Predicate:
        """Having done so."""
        return Predicate(self.te + "い", "ichidan")

    @property
    def simple_past(self) -> Said:
        """Of a perfect, as it stands before a noun."""
        return without_last(self.stem, 2) + ("だ" if ends_with(self.stem, "でい") else "た")

    @property
    def polite(self) -> Said:
        if self._is_not_doing:
            return without_last(self.stem, 1) + "ません"
        if self.ending in ("copula", "adjective"):
            return (self.stem if self.ending == "copula" else self.plain) + "です"
        return self._before_masu + "ます"

    @property
    def polite_negative(self) -> Said:
        return self._before_masu + "ません"

    @property
    def conditional(self) -> Said:
        return (self.stem if self.ending == "copula" else self.plain) + "なら"

    @property
    def reached(self) -> Said:
        """Coming to be so."""
        return self.stem + "になる" if self.ending == "copula" else self.plain + "状態になる"

    def negated(self) -> Predicate:
        if self.ending == "adjective" and ends_with(self.stem, "がな"):
            return Predicate(without_last(self.stem, 1), "aru")
        tail = {"suru": "し", "copula": "では", "adjective": "く"}
        root = _GODAN[self.kana][0] if self.ending == "godan" else tail.get(self.ending, "")
        return Predicate(self.stem + root + "な", "adjective")


def is_katakana(word: str) -> bool:
    return re.fullmatch("[ァ-ヶー]+", word) is not None


def predicate_of(text: Said, conjugation: str = "") -> Predicate | None:
    """From the dictionary form. A verb in る is ichidan after an i or e sound, unless the words say otherwise."""
    endings: dict[str, Ending] = {"である": "copula", "する": "suru", "ある": "aru", "ない": "adjective"}
    last = ending(text, 3)
    for tail, sort in endings.items():
        if last.endswith(tail) and not conjugation:
            return Predicate(without_last(text, 1 if sort == "adjective" else len(tail)), sort)
    if len(last) < 2 or last[-1] not in _GODAN:
        return None
    if last[-1] == "る" and (conjugation == "ichidan" or (not conjugation and last[-2] in _BEFORE_ICHIDAN)):
        return Predicate(without_last(text, 1), "ichidan")
    return Predicate(without_last(text, 1), "godan", last[-1])


@frozen_value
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


@frozen_value
class Attributive:
    """A word before a noun. A clause stands first, then a word in の or な, and a bare prefix touches the noun."""

    text: Said

    @property
    def rank(self) -> int:
        return 2 if ends_with(self.text, "の", "な") else 0 if self.is_clause else 3

    @property
    def is_clause(self) -> bool:
        return predicate_of(self.text) is not None or ends_with(self.text, "い", "た", "だ")

    def as_predicate(self, noun: str) -> Predicate:
        if self.rank == 2:
            return Predicate(without_last(self.text, 1), "copula")
        return predicate_of(self.text) or Predicate(self.text + noun, "copula")
