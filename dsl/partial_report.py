"""A report for one piece of work, which also knows what that work lost."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from .diagnostic import Consequence, Diagnostic, Report


class Tally(Report):
    """A report lists a fault once and its echoes never. This counts each time that either cost something."""

    def __init__(self, outer: Report | None = None) -> None:
        """`outer` gets every diagnostic too."""
        super().__init__()
        self.outer = outer
        self.losses = 0
        self.losers: set[tuple[str, str]] = set()  # the kind and id of each subject that had one

    def lose(self) -> None:
        self.losses += 1
        if self._subject:
            self.losers.add((self._subject.kind, self._subject.id))

    def add(self, found: Diagnostic) -> None:
        super().add(found)
        if found.severity == "error":
            self.lose()
        if self.outer:
            self.outer.add(found)

    @contextmanager
    def catching(self) -> Iterator[None]:
        with super().catching():
            try:
                yield
            except Consequence:
                self.lose()
