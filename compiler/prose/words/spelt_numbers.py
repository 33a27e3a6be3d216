"""Finds a number that a game's words spell out, which would stay as it is when the rule's own number changed."""

from __future__ import annotations

import re
from collections.abc import Collection

_ENGLISH = (
    "zero|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    "|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|dozen|twice|thrice"
)
_KANA = "ひとつ|ふたつ|みっつ|よっつ|いつつ"
# A kanji numeral is a number only before a counter: not in 三角, 十分 or 一緒. Nor is 一 one in 一度 or 一人.
_COUNTERS, _LOOSE_COUNTERS = "枚|個|つ|点", "回|度|人|本|体|倍|歩|段|目|マス|種類|ラウンド|手番|以上|以下"
_ANOTHER = re.compile(r"もう[1１一]|第\d+|\d+(?:.目|st|nd|rd|th)|one more", re.IGNORECASE)  # which one, not how many
_NOUN = "\ue000"  # stands for one of the game's own nouns, in which a number is only part of the name


def amount_in(text: str, nouns: Collection[str], counters: Collection[str]) -> str:
    """The first number in the text, in figures or in words, or an empty string."""
    own = "".join(f"|{re.escape(counter)}" for counter in counters)
    spelt = (
        rf"\d+|\b(?:{_ENGLISH})\b|\bone(?= (?:more |extra )?{_NOUN})|{_KANA}"
        rf"|[〇一二三四五六七八九十百千]+(?:{_COUNTERS}{own}|(?={_NOUN}))"
        rf"|[二三四五六七八九十百千]+(?:{_LOOSE_COUNTERS})"
    )
    found = re.search(spelt, _masked(text, nouns), re.IGNORECASE)
    return found[0] if found else ""


def amount_in_heading(text: str, nouns: Collection[str], counters: Collection[str]) -> str:
    """A heading may be numbered, as in "Phase 2". Only a number of the game's things is an amount there."""
    return amount_in(_ANOTHER.sub("", text), nouns, counters) if _NOUN in _masked(text, nouns) else ""


def _masked(text: str, nouns: Collection[str]) -> str:
    # In a language with spaces, a noun starts a word.
    longest = sorted((noun for noun in nouns if not noun.isdigit()), key=len, reverse=True)
    return re.sub("|".join(rf"(?<![a-z]){re.escape(one)}" for one in longest) or "(?!)", _NOUN, text, flags=re.I)
