"""Inflects English words, and reads the phrases of a lexicon into slots and prepositions."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import TypeVar, cast

from ....dsl.frozen import frozen_value
from ..phrases import (
    Said,
    divided,
    opening,
    respelt,
    separated,
    seq,
    starts_with,
    with_first_word,
    without_first,
    without_start,
    words_in,
)

Negated = TypeVar("Negated", str, Said)

_PREPOSITIONS = "in|on|at|to|from|of|with|into|onto|by|against|for"
_SLOT = re.compile(rf"(?: ({_PREPOSITIONS}))? ?\{{(\w+)\}}(?: ((?:(?!(?:{_PREPOSITIONS}) )\w+ )?\w+)\(s\))?")
_VOWEL_SOUND = re.compile(r"(?!uni|use|eu|one)[aeiou]|hon|hour", re.IGNORECASE)
_THIRD_PERSON = {
    "be": "is",
    "have": "has",
    "do": "does",
    "go": "goes",
    "are": "is",
    "can": "can",
    "cannot": "cannot",
    "may": "may",
}
_PARTICIPLES = {
    "break": "broken", "bring": "brought", "build": "built", "buy": "bought", "cast": "cast", "catch": "caught",
    "choose": "chosen", "cut": "cut", "deal": "dealt", "draw": "drawn", "drop": "dropped", "feed": "fed",
    "flip": "flipped", "give": "given", "hide": "hidden", "hit": "hit", "lay": "laid", "lose": "lost", "make": "made",
    "pay": "paid", "put": "put", "scrap": "scrapped", "sell": "sold", "send": "sent", "set": "set", "shoot": "shot",
    "sink": "sunk", "slay": "slain", "spend": "spent", "steal": "stolen", "strike": "struck", "swap": "swapped",
    "take": "taken", "tap": "tapped", "throw": "thrown", "trap": "trapped", "win": "won",
    "be": "been", "beat": "beaten", "become": "become", "begin": "begun", "bet": "bet", "bid": "bid", "come": "come",
    "dig": "dug", "do": "done", "drink": "drunk", "drive": "driven", "eat": "eaten", "fall": "fallen",
    "fight": "fought",
    "find": "found", "flee": "fled", "fly": "flown", "freeze": "frozen", "get": "got", "go": "gone", "grow": "grown",
    "have": "had", "hold": "held", "hurt": "hurt", "keep": "kept", "lead": "led", "leave": "left", "lend": "lent",
    "meet": "met", "read": "read", "ride": "ridden", "run": "run", "say": "said", "see": "seen", "show": "shown",
    "sing": "sung", "sleep": "slept", "sow": "sown", "split": "split", "stand": "stood", "teach": "taught",
    "tell": "told", "wake": "woken", "wear": "worn", "withdraw": "withdrawn", "write": "written",
}  # fmt: skip


def with_s(word: str) -> str:
    """A plural, or a verb's third person."""
    if re.search(r"(s|x|z|ch|sh)$", word):
        return respelt(word, f"{word}es")
    return respelt(word, f"{word[:-1]}ies" if re.search(r"[^aeiou]y$", word) else f"{word}s")


def participle(verb: str) -> str:
    if verb in _PARTICIPLES:
        return _PARTICIPLES[verb]
    if re.fullmatch(r"[^aeiou]+[aeiou][^aeiouwxy]|equip|patrol|control|transfer", verb):
        return f"{verb}{verb[-1]}ed"
    return verb[:-1] + "ied" if re.search(r"[^aeiou]y$", verb) else verb.removesuffix("e") + "ed"


def in_passive(phrase: str, be: str) -> str:
    """A phrase whose object follows its verb, turned round. It is empty for any other."""
    found = re.fullmatch(r"(\w+) (\{\w+\}|the \w+$)(.*)", phrase)
    return f"{found[2]} {be} {participle(found[1])}{found[3]}" if found else ""


def with_particle_last(phrase: str, slot: str) -> str:
    """For a pronoun in that slot: "bring it forth"."""
    verb = r"(?:bring|give|hand|pick|put|take|turn|use) (?:on|in|up|down|out|off|over)|\w+ (?:forth|away|aside|back)"
    found = re.match(rf"({verb}) (\{{{slot}\}})(?!')", phrase)
    return found[1].replace(" ", f" {found[2]} ") + phrase[found.end() :] if found else phrase


def about_another(phrase: str) -> str:
    return re.sub(r"\byour\b", "their", phrase)


def about_several(phrase: str) -> str:
    return re.sub(r"\bits\b", "their", phrase)


def negated(phrase: Negated) -> Negated:
    """Of a designer's phrase, before or after its slots are filled."""
    found = re.fullmatch(r"(.*?)\b(is|are|can|may|has|have)\b(.*)", str(phrase))
    if not found:
        is_yours = starts_with(phrase, "you ")
        return cast(Negated, "you do not " + without_first(phrase, 4) if is_yours else "it is not true that " + phrase)
    verb = {"has": "does not have", "have": "do not have", "can": "cannot"}.get(found[2], f"{found[2]} not")
    following = found[3].split()[0] if found[3].strip() else ""
    if found[2] in ("has", "have") and (
        following.endswith("ed") or following in ("been", "seen", *_PARTICIPLES.values())
    ):
        verb = f"{found[2]} not"
    before, rest = divided(phrase, found.start(2))
    return cast(Negated, before + verb + without_first(rest, len(found[2])))


def in_running_text(name: str) -> str:
    """A heading such as "A turn", inside a sentence."""
    return respelt(name, re.sub(r"^(A|An|The|Your) ", lambda article: article[0].lower(), name))


def is_letter(word: str) -> bool:
    """A name such as X, which takes no article."""
    return len(word) == 1 and word.isupper()


def with_article(words: Said) -> Said:
    return seq("an " if _VOWEL_SOUND.match(opening(words, 4)) else "a ", words)


def listed(items: Sequence[Said], joint: str = "and") -> Said:
    return separated(f" {joint} ", items if len(items) < 3 else (separated(", ", items[:-1]), items[-1]))


def spaced(*parts: Said) -> Said:
    given = [part for part in parts if part]
    return given[0] if len(given) == 1 else separated(" ", given)


def first_word(words: Said) -> tuple[str, Said]:
    """With the rest, which starts with a space."""
    first = "".join(words_in(words)).partition(" ")[0]
    return first, without_first(words, len(first))


@frozen_value
class Predicate:
    """A verb that is not yet inflected, and what follows it."""

    verb: str
    rest: Said

    @property
    def bare(self) -> Said:
        return seq(self.verb, self.rest)

    @property
    def third_person(self) -> Said:
        def inflected(words: Said) -> Said:
            return with_first_word(words, lambda verb: _THIRD_PERSON.get(verb) or with_s(verb))

        for joint in (" and ", " or "):  # "stop and make camp"
            if starts_with(self.rest, joint):
                return seq(inflected(self.verb), joint, inflected(without_start(self.rest, joint)))
        return seq(inflected(self.verb), self.rest)

    def before(self, *words: Said) -> Predicate:
        return Predicate(self.verb, seq(self.rest, *(" " + one for one in words if one)))


def predicate_of(text: Said) -> Predicate:
    """A phrase for an action starts with its verb."""
    return Predicate(*first_word(text))


@frozen_value
class Slot:
    name: str
    preposition: str
    noun: str  # what a number counts, written as "{cards} card(s)"


@cache
def parts_of(phrase: str) -> tuple[str | Slot, ...]:
    parts: list[str | Slot] = []
    at = 0
    for found in _SLOT.finditer(phrase):
        parts += [phrase[at : found.start()], Slot(found[2], found[1] or "", found[3] or "")]
        at = found.end()
    return (*parts, phrase[at:])
