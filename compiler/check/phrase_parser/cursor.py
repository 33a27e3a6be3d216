"""A place in a phrase, as the checker reads it from left to right."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ....dsl.diagnostic import Fault
from ....dsl.source import Span
from ....dsl.syntax import tree as s
from ...model.nodes import Variable


class Cursor:
    def __init__(self, terms: Sequence[s.Term], span: Span) -> None:
        self.terms, self.span = terms, span
        self.at = 0
        self.nouns: list[Variable] = []  # those that are being narrowed, outermost first
        self._reserved: list[str] = []

    @property
    def terms(self) -> Sequence[s.Term]:
        return self._terms

    @terms.setter
    def terms(self, terms: Sequence[s.Term]) -> None:
        self._terms, self._words = terms, [term.text if isinstance(term, s.Word) else "" for term in terms]

    def term(self, ahead: int = 0) -> s.Term | None:
        return self._terms[self.at + ahead] if self.at + ahead < len(self._terms) else None

    def word(self, ahead: int = 0) -> str:
        at = self.at + ahead
        return self._words[at] if at < len(self._words) else ""

    @property
    def here(self) -> Span:
        """The next term, or the last one at the end."""
        return self.terms[min(self.at, len(self.terms) - 1)].span if self.terms else self.span

    def since(self, start: int) -> Span:
        return self.terms[start].span.to(self.terms[self.at - 1].span) if start < self.at else self.here

    def take(self) -> s.Term:
        term = self.term()
        if term is None:
            raise Fault("unfinished-line", self.here)
        self.at += 1
        return term

    def take_word(self) -> s.Word:
        term = self.take()
        if not isinstance(term, s.Word):
            raise Fault("unexpected-word", term.span, word=term.span.text)
        return term

    def accept(self, *words: str) -> bool:
        for ahead, word in enumerate(words):
            if self.word(ahead) != word:
                return False
        self.at += len(words)
        return True

    def accept_any(self, *words: str) -> bool:
        found = self.word() in words
        self.at += found
        return found

    def expect(self, word: str) -> None:
        if not self.accept(word):
            raise Fault("missing-word", self.here, word=word)

    def find(self, *words: str) -> int | None:
        """How far ahead a run of words next stands."""
        for at in range(len(self.terms) - self.at) if words[0] in self._words else ():
            if self.word(at) == words[0] and all(self.word(at + by) == word for by, word in enumerate(words)):
                return at
        return None

    @contextmanager
    def reserving(self, prepositions: Sequence[str]) -> Iterator[None]:
        """Keeps the last of each preposition for an outer word that still needs it.

        In `put your worker on cell`, the `on` belongs to `put`, and so does not narrow the worker.
        """
        self._reserved.extend(prepositions)
        try:
            yield
        finally:
            del self._reserved[len(self._reserved) - len(prepositions) :]

    @contextmanager
    def narrowing(self, noun: Variable) -> Iterator[None]:
        self.nouns.append(noun)
        try:
            yield
        finally:
            self.nouns.pop()

    def is_free(self, preposition: str) -> bool:
        """Whether more of a preposition are left than outer words need."""
        return self._words[self.at :].count(preposition) > self._reserved.count(preposition)

    def accept_free(self, preposition: str) -> bool:
        return self.is_free(preposition) and self.accept(preposition)

    def finish(self) -> None:
        if term := self.term():
            word = "where" if isinstance(term, s.Where) else term.span.text
            raise Fault("extra-word", term.span, word=word)
