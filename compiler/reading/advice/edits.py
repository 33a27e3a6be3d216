"""What may take the place of words that were not understood, so that an offer still says what the designer meant.

A word is respelt, or gives way to another of its kind. No number, name or denial is touched.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from .next_words import NextWord
from .typed_words import is_hiragana

Way = Literal["spelling", "particle", "name", "number", "verb", "removal"]

_MOST_OF_A_SORT = 12  # words that are tried in one place, besides those that are spelt like what was typed
_NAMES = ("resource", "action", "thing", "zone", "value", "tag")
_LEAST_LIKENESS = 0.75
_PARTICLES = "をにがのはでと"
_AS_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}

_NUMBER = r"[\d〇一二三四五六七八九十百千]"
_DENIAL = re.compile(
    r"(?i)\b(?:no|not|never|nothing|none|cannot|unless|without|except)\b|な[いくけか]|ません|ず$|[不無非未禁]"
)
_BEFORE_A_VERB = re.compile(r"(?i)\b(?:you|may|must) $")
_BEFORE_A_STEP = re.compile(r"(?i)(?:^|[.,:;]|\b(?:and|then|to)) *$")
_ONE_NOUN = re.compile(r"[おご]?[^ぁ-ゖ\s]+")
_OBJECT = re.compile(r" (?:\d|(?:an?|the|your|one|two|three)\b)")


class Edit(NamedTuple):
    start: int
    end: int
    way: Way
    word: NextWord | None = None  # what takes its place

    def can_follow(self, earlier: Sequence[Edit]) -> bool:
        """Another verb or a number, together with another name, would be a sentence of our own."""
        ways = [one.way for one in (*earlier, self) if one.way in ("name", "number", "verb")]
        return len(ways) < 2 or set(ways) == {"name"}


def edits_of(
    text: str, start: int, end: int, likeliest: Sequence[NextWord], every: Iterable[NextWord], *, is_strange: bool
) -> Iterator[tuple[float, Edit]]:
    """Each with a cost. A stretch `is_strange` if it is one word that no rule has.

    A removal only shows which words are at fault. It is never offered, since they may have mattered.
    """
    before, typed, after = text[:start], text[start:end], text[end:]
    if re.search(_NUMBER, typed):
        return
    is_verb = _is_verb(before, typed, after, is_strange)
    if not typed[1:] and (is_hiragana(typed) or (not typed and after and not text.isascii())):
        particles = (word for word in likeliest if word.text in tuple(_PARTICLES) and word.text != typed)
        yield from ((0.2 + at / 100, Edit(start, end, "particle", word)) for at, word in enumerate(particles))
    if typed and not (before[-1:].isdigit() and after[:1].isdigit()):  # or two numbers would become one
        yield 0.9 if is_verb else 0.25, Edit(start, end, "removal")
    if _DENIAL.search(typed):
        return
    for word in every if typed else ():
        if (likeness := _likeness(typed, word)) and word.text != typed:
            way = "name" if is_strange and word.sort in _NAMES else "spelling"
            yield 0.5 * (1 - likeness), Edit(start, end, way, word._replace(family=word.text))
    is_counted = re.search(rf"{_NUMBER} ?$", before) or re.match(rf"[をが]?[-+＋－]?{_NUMBER}", after)
    is_goods = bool(is_counted and (_ONE_NOUN.fullmatch(typed) if typed else not after))

    def way_of(word: NextWord) -> Way | None:
        if word.is_unlikely:
            return None
        if is_verb:
            return "verb" if word.is_verb or (word.sort == "action" and before.lower().endswith("you ")) else None
        if word.sort == "number":
            return "number" if is_strange and typed.isascii() else None
        if is_strange:
            return "name" if word.sort in (("resource", "thing") if is_goods else _NAMES) else None
        return "name" if is_goods and word.sort == "resource" else None

    tried = Counter[str]()
    for word in likeliest:
        tried[word.sort] += bool(way := way_of(word))
        if way and tried[word.sort] <= _MOST_OF_A_SORT:
            is_seldom_meant = word.sort in ("number", "value", "tag")
            yield 0.3 + 0.01 * tried.total() + 0.3 * is_seldom_meant, Edit(start, end, way, word)


def _is_verb(before: str, typed: str, after: str, is_strange: bool) -> bool:
    if typed.isascii():
        is_in_place = _BEFORE_A_VERB.search(before) or (_BEFORE_A_STEP.search(before) and _OBJECT.match(after))
        return is_strange and bool(is_in_place)
    is_one_word = is_strange or (is_hiragana(typed) and len(typed) > 2 and typed[0] not in _PARTICLES)
    return is_one_word and typed[-1] in "うくぐすつぬぶむる" and after[:1] in ("", "。", "\n")


def _likeness(typed: str, word: NextWord) -> float:
    """It is 0 unless one could be a slip for the other."""
    own, other = (one.lower().translate(_AS_HIRAGANA) for one in (word.text, typed))
    if abs(len(own) - len(other)) > 2 or set(own).isdisjoint(other):
        return 0
    likeness = SequenceMatcher(None, own, other).ratio()
    return likeness if likeness >= _LEAST_LIKENESS else 0
