"""Inflects English words, and reads the phrases of a lexicon into slots and prepositions."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache

_PREPOSITIONS = "in|on|at|to|from|of|with|into|onto|by|against|for"
_SLOT = re.compile(rf"(?: ({_PREPOSITIONS}))? ?\{{(\w+)\}}(?: ((?:(?!(?:{_PREPOSITIONS}) )\w+ )?\w+)\(s\))?")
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
        return word + "es"
    return word[:-1] + "ies" if re.search(r"[^aeiou]y$", word) else word + "s"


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


def about_another(phrase: str) -> str:
    return re.sub(r"\byour\b", "their", phrase)


def about_several(phrase: str) -> str:
    return re.sub(r"\bits\b", "their", phrase)


def negated(phrase: str) -> str:
    found = re.fullmatch(r"(.*?)\b(is|are|can|may|has|have)\b(.*)", phrase)
    if not found:
        return f"you do not {phrase[4:]}" if phrase.startswith("you ") else f"it is not true that {phrase}"
    verb = {"has": "does not have", "have": "do not have", "can": "cannot"}.get(found[2], f"{found[2]} not")
    following = found[3].split()[0] if found[3].strip() else ""
    if found[2] in ("has", "have") and (following.endswith("ed") or following in ("been", *_PARTICIPLES.values())):
        verb = f"{found[2]} not"
    return found[1] + verb + found[3]


def in_running_text(name: str) -> str:
    """A heading such as "A turn", inside a sentence."""
    return re.sub(r"^(A|An|The|Your) ", lambda article: article[0].lower(), name)


def is_letter(word: str) -> bool:
    """A name such as X, which takes no article."""
    return len(word) == 1 and word.isupper()


def with_article(words: str) -> str:
    vowel_sound = re.match(r"(?!uni|use|eu|one)[aeiou]|hon|hour", words, re.IGNORECASE)
    return f"{'an' if vowel_sound else 'a'} {words}"


def listed(items: list[str], joint: str = "and") -> str:
    return f" {joint} ".join(items) if len(items) < 3 else f"{', '.join(items[:-1])} {joint} {items[-1]}"


def spaced(*parts: str) -> str:
    return " ".join(part for part in parts if part)


@dataclass(frozen=True)
class Predicate:
    verb: str
    rest: str

    @property
    def bare(self) -> str:
        return self.verb + self.rest

    @property
    def third_person(self) -> str:
        return (_THIRD_PERSON.get(self.verb) or with_s(self.verb)) + self.rest


def predicate_of(text: str) -> Predicate:
    """A phrase for an action starts with its verb."""
    verb, space, rest = text.partition(" ")
    return Predicate(verb, space + rest)


@dataclass(frozen=True)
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
