"""One small change to a game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ...dsl.diagnostic import Subject
from ...dsl.source import Span

Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Rewritten:
    """A definition or rule, in full."""

    name: str
    text: str


@dataclass(frozen=True)
class Revalued:
    """One value in a row of a table, or in game.yaml. None takes it out."""

    table: str  # empty for game.yaml
    path: Path  # in a table, it starts with the row's index
    value: str | None


@dataclass(frozen=True)
class Printed:
    """Something that is put on the table. The book is the rules, with the layout of the board."""

    kind: Literal["book", "card", "tile"]
    id: str = ""


BOOK = Printed("book")


@dataclass(frozen=True)
class Mutant:
    edit: Rewritten | Revalued
    shows_in: tuple[Printed, ...]  # each of these has to change, if play does
    span: Span
    before: str
    after: str
    subject: Subject | None

    @property
    def is_effect(self) -> bool:
        return isinstance(self.edit, Revalued) and bool(self.edit.table) and self.edit.path[1:] == ("effect",)
