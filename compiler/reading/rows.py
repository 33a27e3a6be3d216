"""Gives each row whose effect is not in the language what its words mean, or else the fault that explains why not."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from ...dsl.diagnostic import Diagnostic, Report
from ...dsl.project.readings import Meant
from ...dsl.project.sources import Row
from ...dsl.syntax import tree as s
from ...dsl.syntax.parser import locator
from ...dsl.yaml.tree import Node
from ..check.game import Checker
from ..model import nodes as m
from ..model.nouns import Design
from ..prose.wording import Wording
from ..prose.words.lexicon import JAPANESE
from .language_or_words import looks_like_the_language
from .reader import Outcome, Reader

if TYPE_CHECKING:
    from .advice.faults import Adviser
    from .advice.next_words import NextWord

MAX_REMEMBERED = 4096  # texts


class _WordingOfNoCard(Wording):
    def designs(self) -> Sequence[Design]:
        return ()


class RowReader:
    """For one game, in all of its languages. The model may have faults."""

    def __init__(self, checker: Checker, model: m.Model) -> None:
        self.checker, self.model = checker, model
        self.reader, self.adviser = cache(self._reader), cache(self._adviser)
        self.best = lru_cache(MAX_REMEMBERED)(self._best)

    def _reader(self, language: str) -> Reader:
        return Reader(self.checker, self._wording(language))

    def _wording(self, language: str) -> Wording:
        return _WordingOfNoCard(self.model, language, self.checker.sources.words[language], Report())

    def _adviser(self, language: str) -> Adviser:
        from .advice.faults import Adviser

        return Adviser(self.reader(language), lambda: self._wording(language))

    def languages_of(self, text: str) -> list[str]:
        """Words with no Japanese in them, such as "+2VP", may be of either language."""
        known = self.checker.sources.words
        return ["ja"] if JAPANESE.search(text) and "ja" in known else sorted(known)

    def _best(self, text: str) -> tuple[str, Outcome]:
        """With the language in which it got furthest."""
        tried = list[tuple[str, Outcome]]()
        for language in self.languages_of(text):
            tried.append((language, self.reader(language).read(text)))
            if not tried[-1][1].trouble:
                break
        return max(tried, key=lambda one: (not one[1].trouble, bool(one[1].readings), one[1].understood))

    def outcome(self, text: str) -> Outcome:
        return self.best(text)[1]

    def read(self, row: Row, faults: Sequence[Diagnostic], may_search: bool) -> Row:
        """`faults` are those that its effect has as the language. It stays as it is if they are the ones to show.

        Only with `may_search` does a fault offer the nearest sentences.
        """
        cell = row.node["effect"]
        if not self.checker.sources.words or self._is_in_the_language(row):
            return row
        outcome = self.outcome(cell.text)
        if not outcome.trouble:
            return row.read_as(Meant(outcome.readings[0].source, outcome.readings[0].wording))
        stop = locator(cell)(outcome.understood, outcome.understood + 1)
        is_further = outcome.trouble == "not-understood" and stop.start > faults[0].span.end
        got_further = bool(outcome.readings) or is_further
        if looks_like_the_language(cell.text, self.checker.sources.game, reads_further_as_words=got_further):
            return row
        if any(one.span.file.part in ("game.yaml", "variant.yaml") for one in self.checker.report.errors):
            return replace(row, effect=(s.Unreadable(cell.span),), faults=())  # the words may need what is at fault
        fault = replace(self.fault(cell, with_offers=may_search or bool(outcome.readings)), subject=faults[0].subject)
        return replace(row, effect=(s.Unreadable(cell.span),), faults=(fault,))

    def fault(self, cell: Node, *, with_offers: bool = False) -> Diagnostic:
        language, outcome = self.best(cell.text)
        if self._is_foreign(cell.text, language):
            return Diagnostic("error", "words-other-language", cell.span)
        adviser = self.adviser(language)
        return adviser.fault_with_offers(cell, outcome) if with_offers else adviser.fault(cell, outcome)

    def _is_foreign(self, text: str, language: str) -> bool:
        if language == "ja":
            return not JAPANESE.search(text) and len(re.findall(r"[A-Za-z]{3,}", text)) > 1
        return bool(re.search("[ぁ-ゖ]", text))

    def next_words(self, text: str, preferred: str) -> list[NextWord]:
        """In the first of the languages that has any."""
        languages = sorted(self.languages_of(text), key=lambda one: one != preferred)
        return next(filter(None, (self.adviser(one).next_words.after(text) for one in languages)), [])

    def with_ability(self, typed: str, source: str, preferred: str) -> str:
        """Words, which may be none, and below them the regular wording of more source.

        It is empty unless that is read as just the two. Words that cannot be read yet are kept as they are.
        """
        language, before = self.best(typed) if typed else (preferred, Outcome())
        reader = self.reader(language)
        earlier = [] if before.trouble else [one.source for one in before.readings]
        added, whole = (reader.checked(one)[0] for one in (source, "\n".join([*earlier, source])))
        if not (added and whole):
            return ""
        words = f"{typed}\n{added.wording}".strip()
        outcome = self.outcome(added.wording if before.trouble else words)
        now = None if outcome.trouble else reader.checked(outcome.readings[0].source)[0]
        return words if now and now.wording == whole.wording else ""

    def _is_in_the_language(self, row: Row) -> bool:
        """Then its fault is one that only the rest of the game shows, or a bracket, which words would pass over."""
        if any(one.code == "unbalanced" for one in row.faults):
            return looks_like_the_language(row.source, self.checker.sources.game)
        return not row.faults and self.checker.accepts(row.effect)
