"""What a list's headings and labels mean, by the words in `vocabulary.yaml`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from ..characters import plain
from ..refusal import Refusal
from ..sheets.headings import SKIPPED, Headings, Meaning, folded
from ..word_lists import word_lists

KEYS = ("id", "name", "copies", "text", "flavour", "art")  # those that a deck's table has too
DECK = "deck"  # the role that `--column` gives to a sheet of cards

_USUAL = Headings(KEYS)
_AFTER_USUAL = 200  # a rank below that of every heading that a game knows
_BRACKETS = re.compile(r"[(（\[【][^()（）]*[)）\]】]|[※\n].*", re.DOTALL)
_SENTENCE_END = re.compile(r"[。！？]|[.!?]['\"”)]?$")


@cache
def _pattern(group: str) -> re.Pattern[str]:
    entries = word_lists("card_lists")[group]
    return re.compile("|".join(f"(?P<entry{at}>{one})" for at, one in enumerate(entries)))


def is_found_in(group: str, text: str) -> bool:
    """Whether any part of the text, as it is typed, is one of the group's entries."""
    return bool(_pattern(group).search(text))


def rank_in(group: str, text: str) -> int | None:
    """Which of the group's entries the text is."""
    if len(text) >= 100:
        return None
    for form in (text, _BRACKETS.sub("", text)):
        if found := _pattern(group).fullmatch(folded(form)):
            return int(str(found.lastgroup).removeprefix("entry"))
    return None


def is_a(group: str, text: str) -> bool:
    return rank_in(group, text) is not None


@lru_cache(maxsize=4096)
def meaning_of(heading: str) -> Meaning | None:
    """By the heading alone, whatever its cells hold."""
    if not 0 < len(heading) < 100:
        return None
    if folded(heading) == "effect":  # which is the rules' own column in a game
        return Meaning("text", rank=4)
    if usual := _USUAL.meaning(heading):
        return usual
    for role in ("copies", "text", "flavour", "art", "colour", "name"):
        if (rank := rank_in(role, heading)) is not None:
            return Meaning(role, rank=_AFTER_USUAL + rank)
    return None


def role_of(heading: str) -> str:
    return meant.key if (meant := meaning_of(heading)) else ""


def role_called(typed: str) -> Meaning | None:
    """What follows the = of a `--column`."""
    if typed == SKIPPED:
        return Meaning(SKIPPED)
    return next((Meaning(role) for role in ("back", "field", DECK) if is_a(role, typed)), None) or meaning_of(typed)


@lru_cache(maxsize=4096)
def side_of(heading: str) -> tuple[str, str]:
    """The side that it names, if any, and the rest of it: as in "Back text" or 効果（裏）."""
    if len(heading) >= 40 or not any(is_found_in(side, folded(heading)) for side in ("front", "back")):
        return "", heading
    for cut in range(len(heading) + 1):
        for mark, rest in ((heading[:cut], heading[cut:]), (heading[cut:], heading[:cut])):
            rest = re.sub(r"^[\W_の]+|[\W_の]+$|^of (?:the )?card$", "", rest, flags=re.IGNORECASE)
            for side in ("front", "back"):
                if _pattern(side).fullmatch(folded(mark)) and (not rest or _is_known(rest)):
                    return side, rest
    return "", heading


def _is_known(heading: str) -> bool:
    return bool(meaning_of(heading)) or any(is_a(group, heading) for group in ("stat", "kind", "note", "answer"))


@lru_cache(maxsize=4096)
def is_heading(text: str) -> bool:
    return _is_known(text) or bool(side_of(text)[0]) or is_a("serial", text)


def width_of(text: str) -> int:
    """In half-width characters."""
    return len(text) + sum(ord(character) > 0x2E7F for character in text)


def is_sentence(text: str) -> bool:
    return width_of(text) > 36 or (width_of(text) > 9 and bool(_SENTENCE_END.search(text)))


def is_one_text_a_line(text: str) -> bool:
    """Whether a CSV is only sentences, whose commas are their own."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    commas = [line.count(",") for line in lines]
    are_sentences = sum(bool(_SENTENCE_END.search(line[-2:])) for line in lines) >= max(len(lines) - 1, 1)
    is_headed = bool(lines) and "," in lines[0] and not is_sentence(lines[0])
    return are_sentences and not is_headed and 0 in commas and not re.search(r'(?m)^"|,\S|[;\t]', text)


def is_ditto(text: str) -> bool:
    return text == "〃" or is_a("ditto", text)


def yes_or_no(text: str) -> bool | None:
    """Whether a cell says yes or no."""
    typed, words = text.strip().casefold(), word_lists("card_lists")
    return True if typed in words["yes"] else False if typed in words["no"] else None


def is_nothing(text: str) -> bool:
    return bool(re.fullmatch("[-‐–—―－ー]+", text)) or is_a("nothing", text)


def roles_given(typed: Sequence[str]) -> dict[str, str]:
    """By heading, from each `--column`. Where only the left side is a role, the two were typed the other way round."""
    roles = {}
    for one in typed:
        pair = [part.strip() for part in plain(one).rpartition("=")[::2]]
        if not (meant := [(heading, role) for heading, role in (pair, pair[::-1]) if heading and role_called(role)]):
            raise Refusal("bad-column", typed=one)
        roles |= meant[:1]
    return roles
