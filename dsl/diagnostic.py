"""The one record of a fault in content. It holds a code and facts; `output` puts it into words."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import field, replace
from difflib import get_close_matches
from typing import Literal

from .characters import words_in
from .frozen import frozen_value
from .source import Span

Severity = Literal["error", "warning"]

MAX_COMPARED = 60  # characters of a misspelt name


@frozen_value
class Term:
    """A fact that is itself worded in the reader's language, such as "a number"."""

    key: str
    name: str = ""


Fact = str | int | Term | tuple[str, ...]  # the last are quoted one by one


@frozen_value
class Subject:
    """The card or definition that a fault lies in."""

    kind: str
    id: str
    names: tuple[tuple[str, str], ...] = ()  # language and name


@frozen_value
class Replacement:
    """An effect that can take the place of a faulty one."""

    shown: str
    typed: str  # the same, unless only the language can say it
    needs_quotes: bool = False  # to stand on the line of its key in YAML


@frozen_value
class Diagnostic:
    severity: Severity
    code: str
    span: Span
    facts: Mapping[str, Fact] = field(default_factory=dict)
    suggestion: str = ""
    subject: Subject | None = None
    more_spans: tuple[Span, ...] = ()  # later ones, that have the same fault
    offers: tuple[Replacement, ...] = ()
    cause: Diagnostic | None = None  # its message is the fact `cause`


class Fault(Exception):
    """Abandons the line being checked. Whoever catches it records it and goes on to the next."""

    def __init__(self, code: str, span: Span, /, suggestion: str = "", **facts: Fact) -> None:
        super().__init__(code)
        self.code, self.span, self.suggestion, self.facts = code, span, suggestion, facts


class Consequence(Exception):
    """Abandons a line that depends on a fault that is already recorded."""


class Report:
    """Collects every fault of one run."""

    def __init__(self, ignored: Collection[str] = (), outer: Report | None = None) -> None:
        """`outer` gets every diagnostic too."""
        self._ignored, self._outer = ignored, outer
        # A fault is listed once and its echoes never, but each time that either costs something counts as a loss.
        self.losses = 0
        self.losers: set[str] = set()  # the subjects that lost a line
        self.is_guessing = False  # the line that is being checked rests on a guess, so a fault in it may be an echo
        self._muted: list[Span] = []
        self._found: dict[tuple[object, ...], Diagnostic] = {}
        self._subject: Subject | None = None
        self._unread: set[str] = set()

    def error(self, code: str, span: Span, /, suggestion: str = "", **facts: Fact) -> None:
        self.add(Diagnostic("error", code, span, facts, suggestion, self._subject))

    def warning(self, code: str, span: Span, /, **facts: Fact) -> None:
        self.add(Diagnostic("warning", code, span, facts, "", self._subject))

    def unknown_choice(self, span: Span, name: str, known: Collection[str]) -> None:
        self.error("unknown-choice", span, closest(name, known), name=name, known=", ".join(known))

    def record(self, fault: Fault) -> None:
        self.add(Diagnostic("error", fault.code, fault.span, fault.facts, fault.suggestion, self._subject))

    def skip(self, text: str) -> None:
        """Notes text that was passed over for a fault. A name in it may only seem unknown elsewhere."""
        self._unread.update(words_in(text))

    def skipped(self, name: str) -> bool:
        return name in self._unread

    def mute(self, span: Span) -> None:
        """Notes text that was read by guesswork after a fault. What else seems wrong in it is not reported."""
        self._muted.append(span)

    def lose(self) -> None:
        self.losses += 1
        if self._subject:
            self.losers.add(self._subject.id)

    def add(self, found: Diagnostic) -> None:
        if found.severity == "error":
            self.losses += 1
        if found.span.typed is not found.span:
            found = replace(found, span=found.span.typed)
        if found.code in self._ignored or any(span.holds(found.span) for span in self._muted):
            return
        if self._outer:
            self._outer.add(found)
        # Two examples that stumble at one line of the rules are two faults.
        example = found.subject.id if found.subject and found.subject.kind == "example" else ""
        self._found.setdefault((found.severity, found.code, found.span, example, *found.facts.values()), found)

    def withdraw(self, code: str, span: Span) -> None:
        """Takes a warning back, to make way for an error."""
        self._found = {key: found for key, found in self._found.items() if key[:3] != ("warning", code, span)}

    def undoing(self) -> Callable[[], None]:
        """What will take it back to how it is now."""
        saved = {name: copy(part) if isinstance(part, set | list | dict) else part for name, part in vars(self).items()}
        return lambda: vars(self).update(saved)

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for found in diagnostics:
            self.add(found)

    @contextmanager
    def inside(self, subject: Subject) -> Iterator[None]:
        outer, self._subject = self._subject, subject
        try:
            yield
        finally:
            self._subject = outer

    @contextmanager
    def catching(self) -> Iterator[None]:
        was_guessing, self.is_guessing = self.is_guessing, False
        try:
            yield
        except Fault as fault:
            self.lose()
            if not self.is_guessing:
                self.record(fault)
        except Consequence:
            self.lose()
        finally:
            self.is_guessing |= was_guessing

    def errors_in(self, spans: Collection[Span]) -> tuple[Diagnostic, ...]:
        errors = (found for found in self._found.values() if found.severity == "error")
        return tuple(found for found in errors if any(span.holds(found.span) for span in spans))

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return tuple(sorted(self._found.values(), key=lambda found: (found.span.file.name, found.span.start)))

    @property
    def errors(self) -> list[Diagnostic]:
        return [found for found in self.diagnostics if found.severity == "error"]

    @property
    def failed(self) -> bool:
        return any(found.severity == "error" for found in self._found.values())


def closest(word: str, known: Iterable[str]) -> str:
    """The known name that `word` was most likely meant to be, or an empty string."""
    by_folded = {name.casefold(): name for name in known}
    folded = word.casefold()[:MAX_COMPARED]
    if folded in by_folded:
        return by_folded[folded]
    # By ratio alone, two swapped letters or one wrong kanji leave too little of a short name.
    swapped = [name for name in by_folded if len(name) == len(folded) <= 5 and sorted(name) == sorted(folded)]
    cutoff = 0.6 if folded.isascii() else 0.5
    matches = swapped or get_close_matches(folded, by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else ""
