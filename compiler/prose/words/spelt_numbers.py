"""Finds a number that a game's words spell out, which would stay as it is when the rule's own number changed."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import lru_cache

from ....dsl.word_lists import word_lists

_KANJI_FROM_TWO = "二三四五六七八九十百千"
_NOUN = "\ue000"  # stands for one of the game's own nouns, in which a number is only part of the name


def amount_in(text: str, nouns: Collection[str], counters: Collection[str]) -> str:
    """The first number in the text, in figures or in words, or an empty string."""
    own = "".join(f"|{re.escape(counter)}" for counter in counters)
    spelt = (
        rf"\d+|\b(?:{_any_of('english')})\b|\bone(?= (?:more |extra )?{_NOUN})|{_any_of('kana')}"
        rf"|[〇一{_KANJI_FROM_TWO}]+(?:{_any_of('counters')}{own}|(?={_NOUN}))"
        rf"|[{_KANJI_FROM_TWO}]+(?:{_any_of('counters-from-two')})"
    )
    found = re.search(spelt, _masked(text, nouns), re.IGNORECASE)
    return found[0] if found else ""


def amount_in_heading(text: str, nouns: Collection[str], counters: Collection[str]) -> str:
    """A heading may be numbered, as in "Phase 2". Only a number of the game's things is an amount there."""
    if _NOUN not in _masked(text, nouns):
        return ""
    return amount_in(re.sub(_any_of("ordinals"), "", text, flags=re.IGNORECASE), nouns, counters)


def _any_of(group: str) -> str:
    return "|".join(word_lists()["spelt-numbers"][group])


def _masked(text: str, nouns: Collection[str]) -> str:
    return _any_noun(frozenset(nouns)).sub(_NOUN, text)


@lru_cache(maxsize=8)
def _any_noun(nouns: frozenset[str]) -> re.Pattern[str]:
    # In a language with spaces, a noun starts a word.
    longest = sorted((noun for noun in nouns if not noun.isdigit()), key=len, reverse=True)
    return re.compile("|".join(rf"(?<![a-z]){re.escape(one)}" for one in longest) or "(?!)", re.IGNORECASE)
