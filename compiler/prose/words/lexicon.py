"""What one language calls things. It is passive data: the speakers make sentences of it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from functools import cache

from ....dsl.diagnostic import Report, closest
from ....dsl.project.sources import Words
from ....dsl.source import NOWHERE, Span
from ....dsl.yaml.tree import Node
from ....dsl.yaml.validation import shipped_schema
from ..phrases import BuiltIn, Filled, Phrase, Said, text_of

SLOT = re.compile(r"\{(\w+)\}")
JAPANESE = re.compile(r"[ぁ-ヿ㐀-鿿]")
PHRASES = ("phrase", "holds", "do", "passive", "set", "clear", "add", "subtract")  # an entry's parts that have slots
_ABSENT = Node()
_BASE = "base."  # before a key, asks for the built-in entry where the game has taken the key for a name


class Lexicon:
    """An entry has parts, such as `name` and `do`. A game's own part replaces the library's."""

    def __init__(self, language: str, words: Words, report: Report, stamp: str = "") -> None:
        """`stamp` stands before a missing word. Only with one does it matter which entries are in doubt."""
        self.language, self.report, self.span, self.stamp = language, report, words.span, stamp
        self.own, self.variants = words.layers[-1], words.variants
        self.library_keys = {key for layer in words.layers[:-1] for key, _ in layer["words"].items()}
        self.added_keys = [
            key for layer in words.layers[1:] for key, _ in layer["words"].items()
        ]  # to the built-in ones
        self._parts = _merged(words.layers)
        self._layers, base = words.layers, words.layers[0].span.file
        self._built_in = {
            node.text for parts in self._parts.values() for node in parts.values() if node.span.file is base
        }
        self._taken: dict[str, dict[str, Node]] = {}  # in place of `_parts`, for keys that are also the game's names
        self._texts: dict[tuple[str, str], str] = {}  # those that have been looked up
        self.missing: dict[str, None] = {}  # the keys that were needed, in that order
        self._faulty: set[Span] = set()  # the phrases that cannot be used
        self.borrowed: dict[str, str] = {}  # the keys that are called what another is, unless they have an entry
        self._damaged = set(self._damaged_keys(words)) if stamp else set()  # the entries that may have lost a part

    def set_apart(self, declared: Iterable[str], titled: Iterable[str]) -> None:
        """Keeps the built-in entries from the game's own names that are spelt the same.

        A thing that is `declared` gets the whole of the game's entry. A strategy or a variable gets only its name.
        """
        base, self._taken, self._texts = self._layers[0]["words"], {}, {}
        declared, titled = ([key for key in keys if base[key]] for keys in (declared, titled))
        built_in, own = (_merged(self._layers[:1]), _merged(self._layers[1:])) if declared or titled else ({}, {})
        for key in titled:
            parts = {part: node for part, node in self._parts[key].items() if part != "name"}
            self._taken[key] = built_in[key] | parts
        for key in declared:
            is_plain_word = base[key].text.replace(" ", "").isalpha()  # "board" will do for a zone called board
            self._taken[key] = own.get(key) or (built_in[key] if is_plain_word else {})
            self._taken[_BASE + key] = built_in[key]

    def undivided(self) -> Lexicon:
        """As it was before anything was set apart."""
        other = copy(self)
        other._taken, other._texts = {}, {}
        return other

    def built_in(self, key: str) -> str:
        """The key under which a fixed phrase is found."""
        return _BASE + key if _BASE + key in self._taken else key

    def title(self, key: str) -> str:
        """What the game calls a strategy or a variable."""
        if key not in self._taken:
            return self.get(key)
        entry = self.own["words"][key]
        return entry.text or entry["name"].text

    def _damaged_keys(self, words: Words) -> Iterator[str]:
        yield from (key for key, entry in self.own["words"].items() if entry.damaged)
        for found in (found for found in words.faults if found.code in ("duplicate-key", "variant-conflict")):
            yield from str(found.facts["name"]).split(".")
            if found.facts["name"] not in self._parts:
                yield from self._key_above(found.span)

    def _key_above(self, span: Span) -> list[str]:
        places = ((entry.key_span, key) for key, entry in self.own["words"].items())
        above = sorted((at.start, key) for at, key in places if at.file is span.file and at.start < span.start)
        return [key for _, key in above[-1:]]

    def note_stray(self, key: str, meant: str) -> None:
        """An entry for nothing is a part of the one above it, or else a misspelt one."""
        if not self.stamp:
            return
        if key in shipped_schema("words")["properties"]["words"]["additionalProperties"]["properties"]:
            self._damaged.update(self._key_above(self.own["words"][key].key_span))
        elif not self.own["words"][meant]:
            self._damaged.add(meant)

    def __contains__(self, key: str) -> bool:
        parts = self._parts.get(key) or self._parts.get(self.borrowed.get(key, key))
        return bool(self._taken.get(key, parts) or self.own_word(key) or key in self._damaged)

    def node(self, key: str, part: str) -> Node:
        """To ask for a faulty phrase, or for anything of a damaged entry, counts as a loss."""
        if key in self.borrowed and key not in self._parts and part in ("name", "plural", "counter", "icon"):
            key = self.borrowed[key]
        found = (self._taken[key] if key in self._taken else self._parts.get(key, {})).get(part, _ABSENT)
        if self.stamp and (key in self._damaged or found.span in self._faulty):
            self.report.lose()
            return _ABSENT if found.span in self._faulty else found
        return found

    def get(self, key: str, part: str = "name") -> str:
        if self.stamp:  # each asking may then be a loss
            return self.node(key, part).text
        if (found := self._texts.get((key, part))) is None:
            found = self._texts[key, part] = self.node(key, part).text
        return found

    def own_word(self, key: str) -> str:
        """A name written in Japanese is already the Japanese for it."""
        key = self.borrowed.get(key, key)
        return key if self.language == "ja" and JAPANESE.search(key) and "_" not in key else ""

    def need(self, key: str, span: Span = NOWHERE, part: str = "name") -> str:
        """There is no fallback: what is missing is an error, and a stand-in is printed only with its stamp."""
        if found := self.get(key, part) or (self.own_word(key) if part == "name" else ""):
            return found
        example = f"{key}: …" if part == "name" else f"{key}: {{{part}: …}}"
        place = self.span if span is NOWHERE else span
        self.report.error("missing-words", place, name=key, language=self.language, example=example)
        return self.stand_in(key)

    def stand_in(self, key: str) -> str:
        """What takes the place of a missing word, so that the rest can still be checked."""
        self.missing[key] = None
        return self.stamp + key

    def phrase(self, key: str, /, **slots: Said | int) -> Phrase:
        """One of the library's fixed phrases, filled in."""
        template = self.need(self.built_in(key))
        return filled(key, template, slots, built_in=template in self._built_in)

    def say(self, key: str, /, **slots: Said | int) -> str:
        """The same as finished text."""
        return text_of(self.phrase(key, **slots))

    def has_built_in(self, phrase: str) -> bool:
        """Whether the base library has these very words."""
        return phrase in self._built_in

    def check_phrases(self, key: str, slots: Iterable[str], optional: Iterable[str] = ()) -> None:
        """A phrase must have a slot for each argument, or its text would not follow the rule."""
        slots, own = list(slots), dict(self.own["words"][key].items())
        for part in PHRASES:
            if not (node := own.get(part)):
                continue
            used, losses = SLOT.findall(node.text), self.report.losses
            allowed = [*slots, *optional, "value"] if part in ("set", "add", "subtract") else [*slots, *optional]
            known = ", ".join(allowed)
            if re.search(r"[{}]", SLOT.sub("", node.text)):
                self.report.error("bad-braces", node.span, text=node.text)
            for slot in used:
                if not allowed:
                    self.report.error("no-slots", node.span, name=slot, key=key)
                elif slot not in allowed:
                    self.report.error("unknown-slot", node.span, closest(slot, allowed), name=slot, known=known)
            if set(used) <= set(allowed):
                for slot in slots:
                    if slot not in used:
                        self.report.error("missing-slot", node.span, name=key, slot=slot)
            if self.report.losses > losses:
                self._faulty.add(node.span)


def _merged(layers: Iterable[Node]) -> dict[str, dict[str, Node]]:
    found: dict[str, dict[str, Node]] = {}
    for layer in layers:
        for key, entry in layer["words"].items():
            parts = {"name": entry} if entry.text else dict(entry.items())
            found.setdefault(key, {}).update({part: node for part, node in parts.items() if node})
    return found


def filled(shape: str, template: str, slots: Mapping[str, Said | int], *, built_in: bool) -> Phrase:
    parts: list[Said] = []
    for words, slot in divided_at_slots(template, built_in):
        given = slots.get(slot, words) if slot else words
        if given := given if isinstance(given, str | Phrase) else str(given):
            parts.append(given)
    return Filled(tuple(parts), shape)


@cache
def divided_at_slots(template: str, built_in: bool) -> tuple[tuple[str, str], ...]:
    """Each stretch as it is written, with its name if it is a slot."""
    parts = enumerate(SLOT.split(template))
    return tuple((f"{{{one}}}", one) if at % 2 else (BuiltIn(one) if built_in else one, "") for at, one in parts if one)


def fill(template: str, slots: dict[str, object]) -> str:
    return SLOT.sub(lambda slot: str(slots.get(slot[1], slot[0])), template)
