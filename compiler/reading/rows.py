"""Gives each row whose effect is not in the language what its words mean, or else the fault that explains why not."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from ...dsl.diagnostic import Diagnostic, Fact, Report
from ...dsl.project.readings import Meant
from ...dsl.project.sources import Row
from ...dsl.source import Span
from ...dsl.syntax import tree as s
from ...dsl.syntax.parser import locator
from ...dsl.yaml.tree import Node
from ..check.game import Checker
from ..check.rules.abilities import CHANGES, OPENINGS
from ..model import nodes as m
from ..model.nouns import Design
from ..prose.wording import Wording
from ..prose.words.lexicon import JAPANESE
from .reader import MAX_LENGTH, Outcome, Reader

MAX_LISTED = 4  # readings in one message
_OTHER_OPENINGS = ("from", "at", "divide")


class _WordingOfNoCard(Wording):
    def designs(self) -> Sequence[Design]:
        return ()


class RowReader:
    """For one game, in all of its languages. The model may have faults."""

    def __init__(self, checker: Checker, model: m.Model) -> None:
        self.checker, self.model = checker, model
        self.reader, self.outcome = cache(self._reader), cache(self._outcome)

    def _reader(self, language: str) -> Reader:
        words = self.checker.sources.words[language]
        return Reader(self.checker, _WordingOfNoCard(self.model, language, words, Report()))

    def _outcome(self, text: str) -> Outcome:
        """Words with no Japanese in them, such as "+2VP", may be of either language."""
        known = self.checker.sources.words
        wanted = ["ja"] if JAPANESE.search(text) and "ja" in known else sorted(known)
        outcomes = list[Outcome]()
        for language in wanted:
            outcomes.append(self.reader(language).read(text))
            if not outcomes[-1].trouble:
                break
        return max(outcomes, key=lambda one: (not one.trouble, bool(one.readings), one.understood))

    def read(self, row: Row, faults: Sequence[Diagnostic]) -> Row:
        """`faults` are those that its effect has as the language. It stays as it is if they are the ones to show."""
        cell = row.node["effect"]
        if not self.checker.sources.words or self._is_in_the_language(row):
            return row
        outcome = self.outcome(cell.text)
        if not outcome.trouble:
            return row.read_as(Meant(outcome.readings[0].source, outcome.readings[0].wording))
        fault = self.fault(cell, outcome)
        is_further = outcome.trouble == "not-understood" and fault.span.start > faults[0].span.end
        got_further = outcome.readings or is_further
        if opens_as_the_language(cell.text, self.checker.sources.game) and (not got_further or "_" in cell.text):
            return row
        if any(one.span.file.part in ("game.yaml", "variant.yaml") for one in self.checker.report.errors):
            return replace(row, effect=(s.Unreadable(cell.span),), faults=())  # the words may need what is at fault
        return replace(row, effect=(s.Unreadable(cell.span),), faults=(replace(fault, subject=faults[0].subject),))

    def fault(self, cell: Node, outcome: Outcome) -> Diagnostic:
        place = locator(cell)(*_stretch(outcome, cell.text))
        return Diagnostic("error", f"words-{outcome.trouble}", place, dict(self._facts(outcome, place)))

    def _is_in_the_language(self, row: Row) -> bool:
        """Then its fault is one that only the rest of the game shows, or a bracket, which words would pass over."""
        if any(one.code == "unbalanced" for one in row.faults):
            return opens_as_the_language(row.source, self.checker.sources.game)
        return not row.faults and self.checker.accepts(row.effect)

    def _facts(self, outcome: Outcome, place: Span) -> Iterator[tuple[str, Fact]]:
        yield from {"words": place.text, "limit": MAX_LENGTH}.items()
        listed = enumerate(outcome.readings[:MAX_LISTED], 1)
        yield "readings", " ".join(f"({number}) {reading.wording}" for number, reading in listed)


def opens_as_the_language(text: str, game: Node) -> bool:
    first = re.match(r"(?:\s*#.*\n)*\s*(\w+)[ :：]", text)
    is_keyword = first and first[1] in (*OPENINGS, *CHANGES, *(one.text for one in game["moments"]), *_OTHER_OPENINGS)
    return bool(is_keyword and not re.search(r"。|\.\s*$", text)) or "_" in text


def _stretch(outcome: Outcome, text: str) -> tuple[int, int]:
    """What to underline."""
    end = len(text.rstrip())
    if outcome.trouble == "not-understood":
        clause = re.compile(r"[^,.;、。，\n]+|.", re.DOTALL).match(text, outcome.understood)
        return clause.span() if clause else (0, end)
    return (max(end - 1, 0), end) if outcome.trouble == "unfinished" else (0, end)
