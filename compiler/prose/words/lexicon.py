"""What one language calls things. It is passive data: the speakers make sentences of it."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ....dsl.diagnostic import Report, closest
from ....dsl.project.sources import Words
from ....dsl.source import NOWHERE, Span
from ....dsl.yaml.tree import Node

SLOT = re.compile(r"\{(\w+)\}")
_JAPANESE = re.compile(r"[ぁ-ヿ㐀-鿿]")
PHRASES = ("phrase", "holds", "do", "passive", "set", "clear", "add", "subtract")  # an entry's parts that have slots
_ABSENT = Node()


class Lexicon:
    """An entry has parts, such as `name` and `do`. A game's own part replaces the library's."""

    def __init__(self, language: str, words: Words, report: Report) -> None:
        self.language, self.report, self.span = language, report, words.span
        self.own, self.variants = words.layers[-1], words.variants
        self.library_keys = {key for layer in words.layers[:-1] for key, _ in layer["words"].items()}
        self._parts: dict[str, dict[str, Node]] = {}
        for layer in words.layers:
            for key, entry in layer["words"].items():
                parts = {"name": entry} if entry.text else dict(entry.items())
                self._parts.setdefault(key, {}).update({part: node for part, node in parts.items() if node})

    def __contains__(self, key: str) -> bool:
        return bool(self._parts.get(key) or self.own_word(key))

    def node(self, key: str, part: str) -> Node:
        return self._parts.get(key, {}).get(part, _ABSENT)

    def get(self, key: str, part: str = "name") -> str:
        return self.node(key, part).text

    def own_word(self, key: str) -> str:
        """A name written in Japanese is already the Japanese for it."""
        return key if self.language == "ja" and _JAPANESE.search(key) and "_" not in key else ""

    def need(self, key: str, span: Span = NOWHERE, part: str = "name") -> str:
        """There is no fallback: what is missing is an error, and the stand-in never gets printed."""
        if found := self.get(key, part) or (self.own_word(key) if part == "name" else ""):
            return found
        example = f"{key}: …" if part == "name" else f"{key}: {{{part}: …}}"
        place = self.span if span is NOWHERE else span
        self.report.error("missing-words", place, name=key, language=self.language, example=example)
        return self.stand_in(key)

    def stand_in(self, key: str) -> str:
        """What takes the place of a missing word, so that the rest can still be checked."""
        return "?"

    def say(self, key: str, /, **slots: object) -> str:
        """One of the library's fixed phrases, filled in."""
        return fill(self.need(key), slots)

    def check_phrases(self, key: str, slots: Iterable[str], optional: Iterable[str] = ()) -> None:
        """A phrase must have a slot for each argument, or its text would not follow the rule."""
        slots, own = list(slots), dict(self.own["words"][key].items())
        for part in PHRASES:
            if not (node := own.get(part)):
                continue
            used = SLOT.findall(node.text)
            allowed = [*slots, *optional, "value"] if part in ("set", "add", "subtract") else [*slots, *optional]
            known = ", ".join(allowed)
            if re.search(r"[{}]", SLOT.sub("", node.text)):
                self.report.error("bad-braces", node.span, text=node.text)
            for slot in used:
                if slot not in allowed:
                    self.report.error("unknown-slot", node.span, closest(slot, allowed), name=slot, known=known)
            if set(used) <= set(allowed):
                for slot in slots:
                    if slot not in used:
                        self.report.error("missing-slot", node.span, name=key, slot=slot)


def fill(template: str, slots: dict[str, object]) -> str:
    return SLOT.sub(lambda slot: str(slots.get(slot[1], slot[0])), template)
