"""One table of a list, before its columns are understood."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..characters import plain
from ..diagnostic import Diagnostic
from ..frozen import frozen_value
from ..sheets.grid import column_letters, column_number
from ..sheets.headings import Meaning, folded
from ..sheets.skipped_rows import Reason
from ..source import Span
from ..yaml.tree import Node
from .vocabulary import DECK, role_called

_LETTERS = re.compile("[A-Z]{1,2}")


@frozen_value
class RowText:
    """Some text of a list, by the number of its row or line."""

    row: int
    text: str


@dataclass
class RawTable:
    sheet: str  # in a workbook
    title: str  # of its sheet, its section or its group, if it has one
    span: Span
    headings: dict[int, Node]  # by column. There are none where the cards begin at once
    rows: list[dict[int, Node]] = field(default_factory=list)
    heading_rows: Sequence[int] = ()
    skipped: list[tuple[Reason, RowText]] = field(default_factory=list)
    struck_words: list[RowText] = field(default_factory=list)
    hidden_rows: list[int] = field(default_factory=list)  # which are cards like any other
    hidden_columns: set[int] = field(default_factory=set)
    beside: set[int] = field(default_factory=set)  # columns that stand apart, and hold something else
    summed: set[int] = field(default_factory=set)  # columns with a number in a row of totals
    doubts: list[Diagnostic] = field(default_factory=list)

    def heading(self, column: int) -> str:
        return self.headings[column].text if column in self.headings else ""

    def doubt(self, code: str, span: Span, /, **facts: str) -> None:
        self.doubts.append(Diagnostic("warning", code, span, facts))


class GivenRoles:
    """What `--column` says. It names a heading or a column's letter, perhaps after a sheet and a colon, or a sheet."""

    def __init__(self, roles: Mapping[str, str]) -> None:
        self.roles = {name: meant for name, role in roles.items() if (meant := role_called(role))}
        self.unused = dict.fromkeys(self.roles)
        self.has_sheets = False  # if so, an option that a message suggests must name the sheet

    def of_sheet(self, title: str) -> str:
        """The role that is given to a whole sheet: DECK, "-" to leave it out, or none."""
        names = (name for name, meant in self.roles.items() if meant.key in (DECK, "-") and _is_same(name, title))
        return meant.key if (meant := self._used(next(names, ""))) else ""

    def names_heading(self, sheet: str, heading: str) -> bool:
        return any(_is_same(own, heading) for _, own in self._of_columns(sheet))

    def has_no_headings(self, sheet: str) -> bool:
        """A user who names the column of names or of text by its letter has no heading to name it by."""
        own = self._of_columns(sheet)
        return any(_LETTERS.fullmatch(one) and self.roles[name].key in ("name", "text") for name, one in own)

    def of_column(self, table: RawTable, column: int) -> Meaning | None:
        own, heading = self._of_columns(table.sheet), table.heading(column)
        headings = [one.text for one in table.headings.values()]
        exact = (name for name, one in own if one == plain(heading))
        alike = (name for name, one in own if _is_same(one, heading) and one not in map(plain, headings))
        lettered = (
            name
            for name, one in own
            if _LETTERS.fullmatch(one) and column_number(one) == column and not any(_is_same(one, x) for x in headings)
        )
        return self._used(next(lettered, "") or next(exact, "") or next(alike, ""))

    def option(self, table: RawTable, column: int) -> dict[str, str]:
        """The facts for a message that suggests a `--column` for this column."""
        heading = table.heading(column)
        is_plain = heading and [one.text for one in table.headings.values()].count(heading) == 1
        name = heading if is_plain and not re.search(r'["$`\\!%]|^-', heading) else column_letters(column)
        return option_for(f"{table.sheet}:{name}" if self.has_sheets else name)

    def _of_columns(self, sheet: str) -> list[tuple[str, str]]:
        """Each name that holds in the sheet, with its heading or letter. The sheet's own come first."""
        parts = [(name, *name.partition(":")[::2]) for name, meant in self.roles.items() if meant.key != DECK]
        own = [(name, rest.strip()) for name, title, rest in parts if rest and _is_same(title, sheet)]
        return own + [(name, name) for name, _, _ in parts]

    def _used(self, name: str) -> Meaning | None:
        self.unused.pop(name, None)
        return self.roles.get(name)


def option_for(name: str) -> dict[str, str]:
    """The facts for a message that has `--column {target}=ROLE{quote}`, which can then be typed as it is."""
    quote = "" if re.fullmatch(r"[\w.:-]+", name) else '"'
    return {"target": quote + name, "quote": quote}


def _is_same(typed: str, heading: str) -> bool:
    return bool(heading) and (folded(typed) or typed) == (folded(heading) or plain(heading))
