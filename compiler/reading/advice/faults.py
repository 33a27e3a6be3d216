"""The fault of words that could not be read, with what the designer can do about it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

from ....dsl.diagnostic import Diagnostic, Fact, Replacement
from ....dsl.source import SheetFile
from ....dsl.syntax.parser import locator
from ....dsl.yaml.tree import Node
from ...model import nodes as m
from ...prose.plain_text import outline
from ...prose.wording import Wording
from ..reader import MAX_LENGTH, Outcome, Reader
from ..references import THAT
from .nearest import Search, not_understood
from .next_words import NextWords
from .typed_words import KnownWords, Stretch, runs

MAX_LISTED = 8  # readings of one effect
MAX_SAMPLES = 100  # cards whose text shows what usually follows what

_LEFT_OVER = re.compile(rf"(?P<that>{THAT})(?P<kind>\w+)|\$(?P<mark>gap|bare)[:\[](?P<name>\w+)")
_NOT_BARE = re.compile(r""": |:$|\n| #|^[-?] |^[\[{"'*&!|>%@]""")  # in YAML


class Adviser:
    """For one game in one language."""

    def __init__(self, reader: Reader, wording: Callable[[], Wording]) -> None:
        """`wording` makes a new one, since next words may be sought while another thread reads."""
        self.reader, self._wording = reader, wording

    @cached_property
    def next_words(self) -> NextWords:
        wording = self._wording()
        sound = (own for own in wording.model.abilities.values() if not any(isinstance(one, m.Invalid) for one in own))
        effects = islice(filter(None, sound), MAX_SAMPLES)
        return NextWords(self.reader, (" ".join(outline(wording.effect(one))) for one in effects))

    @cached_property
    def _known(self) -> KnownWords:
        return KnownWords(self.reader)

    def fault(self, cell: Node, outcome: Outcome) -> Diagnostic:
        """It is quick, and offers nothing."""
        end = len(cell.text.rstrip())
        stretches: Sequence[Stretch] = [(0, end)]
        if outcome.trouble == "not-understood":
            stretches = not_understood(cell.text, self.reader.chart(cell.text), self._known)
        elif outcome.trouble == "unfinished":
            stretches = runs(cell.text)[-1:] or stretches
        found = _at(cell, stretches, outcome.trouble)
        return self._with_reason(found, outcome.faults[0]) if outcome.faults else found

    def fault_with_offers(self, cell: Node, outcome: Outcome) -> Diagnostic:
        found = self.fault(cell, outcome)
        if outcome.trouble in ("not-understood", "unfinished"):
            nearest = Search(cell.text, self.reader, self.next_words, self._known).nearest()
            if nearest.stretches and (nearest.sentences or outcome.trouble == "not-understood"):
                found = _at(cell, nearest.stretches, "unknown-name" if nearest.lacks_names else "not-understood")
            return replace(found, offers=tuple(_offer(cell, one, one) for one in nearest.sentences))
        listed = outcome.readings[:MAX_LISTED]
        offers = (
            _offer(cell, one.wording, one.wording if self.reader.reads_back(one) else one.source) for one in listed
        )
        return replace(found, offers=tuple(offers))

    def _with_reason(self, found: Diagnostic, refusal: Diagnostic) -> Diagnostic:
        """The checker saw source that the designer never wrote, so what it says of our own marks is said anew."""
        span = refusal.span
        if mark := _LEFT_OVER.match(span.file.text, span.start):
            code = "no-referent" if mark["that"] else "no-amount" if mark["mark"] == "bare" else "unsaid"
            return replace(found, code=f"words-{code}", facts={"name": self._called(mark["kind"] or mark["name"])})
        if refusal.code == "no-them":
            return replace(found, code="words-no-antecedent")
        is_of_source = refusal.code.startswith("unexpected") or "$" in span.file.text or THAT in span.text
        return found if is_of_source else replace(found, code="words-refused", cause=refusal)

    def _called(self, id: str) -> str:
        speaker, kind = self.reader.wording.speaker, self.reader.checker.names.kinds.get(id)
        key = speaker.kind_key(kind) if kind else id
        return speaker.words.get(key) or speaker.words.own_word(key) or id


def _offer(cell: Node, shown: str, typed: str) -> Replacement:
    file = cell.span.file
    is_in_braces = file.line(cell.span.line).lstrip("- ").startswith("{")
    is_bare = not cell.style and not isinstance(file, SheetFile)
    return Replacement(shown, typed, is_bare and bool(_NOT_BARE.search(typed) or (is_in_braces and "," in typed)))


def _at(cell: Node, stretches: Sequence[Stretch], trouble: str) -> Diagnostic:
    first, *others = (locator(cell)(*one) for one in stretches)
    words = tuple(dict.fromkeys(cell.text[start:end] for start, end in stretches))
    facts: dict[str, Fact] = {"words": words, "limit": MAX_LENGTH}
    return Diagnostic("error", f"words-{trouble}", first, facts, more_spans=tuple(others))
