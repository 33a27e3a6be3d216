"""Decides what each column of a list is, by its heading and by what its cells hold."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Literal
from unicodedata import normalize

from ..characters import plain
from ..colours import colour_of, everyday_colour, is_colour_code
from ..picture_paths import is_picture
from ..sheets.headings import SKIPPED, Meaning, folded
from ..sheets.records import has_number
from ..sheets.skipped_rows import quantity_in
from ..text_markup import unformatted
from .picture_files import PictureFiles, is_address
from .raw_table import GivenRoles, RawTable
from .vocabulary import (
    is_a,
    is_found_in,
    is_nothing,
    is_sentence,
    is_surely_the_back,
    meaning_of,
    side_of,
    width_of,
    yes_or_no,
)

MAX_LIKELY_COPIES = 30  # of one card, in a column whose heading does not say that it is the quantity

SWITCH = "switch"  # the role of a column that says which cards are to be printed

_GUESSED = 1000  # a rank below that of any heading
_NUMBERED = re.compile(r"(.*?)\W*[0-9A-C]\W*")

# How a column came by its role, or why it is left out.
Why = Literal["", "given", "guessed", "hidden", "private", "address", "second", "unheaded", "beside"]


@dataclass(frozen=True)
class Column:
    at: int
    heading: str
    role: str  # one of `vocabulary.KEYS`, "colour", "back", "field", SWITCH or SKIPPED
    language: str = ""
    why: Why = ""
    rank: int = 0  # among the columns that could have its role
    label: str = ""  # that its cells are printed under, on the front or the back. A colour with none is not printed


class ColumnRoles:
    """The role of each column of a table. Empty columns are left out, except those of names and quantities."""

    def __init__(self, table: RawTable, given: GivenRoles, pictures: PictureFiles) -> None:
        self.table, self.given, self.pictures = table, given, pictures
        self.cells: dict[int, list[str]] = {at: [] for at in table.headings}
        for row in table.rows:
            for at, cell in row.items():
                self.cells.setdefault(at, []).append(cell.text or cell.words)
        self._counts = {
            at: Counter({cell: count for cell, count in Counter(cells).items() if not is_nothing(cell)})
            for at, cells in self.cells.items()
        }
        claims = [self._claim(at) for at in sorted(self.cells)]
        self.all = [
            one for one in self._one_for_each_role(claims) if self.cells[one.at] or one.role in ("name", "copies")
        ]
        self._guess("copies", self._likely_copies)
        self._guess("name", self._likely_name)
        self._guess("text", self._likely_text)
        self.all = [self._finished(one) for one in self.all]

    def of(self, *roles: str) -> list[Column]:
        return [one for one in self.all if one.role in roles]

    def _share(self, at: int, test: Callable[[str], object]) -> float:
        """The fraction of the column's cells that pass the test, among those that say something."""
        counts = self._counts[at]
        return sum(count for cell, count in counts.items() if test(cell)) / counts.total() if counts else 0

    def _claim(self, at: int) -> Column:
        """The role that a column would have if no other column could have it too."""
        heading = self.table.heading(at)
        _, rest = side_of(heading)
        meant = meaning_of(rest)
        column = Column(at, heading, "field", label=heading)
        if said := self.given.of_column(self.table, at):
            label = heading if said.key in ("field", "colour") else ""
            return Column(at, heading, said.key, said.language, "given", -1, label)
        if at in self.table.beside:
            return replace(column, role=SKIPPED, why="beside")
        if is_a("private", heading):
            return replace(column, role=SKIPPED, why="private")
        if is_a("switch", heading) and self._share(at, lambda cell: yes_or_no(cell) is not None) == 1:
            return replace(column, role=SWITCH)
        if self._share(at, is_address) > 0.5 and (self._share(at, is_picture) or (meant and meant.key == "art")):
            return replace(column, role=SKIPPED, why="address")
        if is_surely_the_back(heading):
            return replace(column, role="back", label="" if meant and meant.key != "colour" else rest)
        if found := self._by_cells(at, meant) or (meant if meant and self._cells_agree(at, meant) else None):
            if found.key == "colour" and (is_a("decoration", heading) or self._share(at, is_colour_code)):
                column = replace(column, label="")
            return replace(column, role=found.key, language=found.language, rank=found.rank)
        return column

    def _by_cells(self, at: int, meant: Meaning | None) -> Meaning | None:
        """Pictures and colours are told by their form, whatever they are headed."""
        key = meant.key if meant else ""
        if key in ("name", "id") and not self._share(at, is_picture) > 0.5:
            return None
        rank = meant.rank if meant and key in ("art", "colour") else _GUESSED
        if self._share(at, is_picture) > (0 if key == "art" else 0.5):
            return Meaning("art", rank=rank)
        if key == "art" and self._share(at, self.pictures.find) >= 0.4:
            return Meaning("art", rank=rank)
        if key == "colour" and self._share(at, colour_of) >= 0.5:
            return Meaning("colour", rank=rank)
        if not key and self._share(at, _is_surely_a_code) and self._share(at, colour_of) > 0.5:
            return Meaning("colour", rank=rank)
        if not key and self.table.heading(at) and self._share(at, everyday_colour) == 1:
            return Meaning("colour", rank=rank + 1)
        return None

    def _cells_agree(self, at: int, meant: Meaning) -> bool:
        """Whether the cells agree with what the heading says that they are."""
        if meant.key == "copies" and is_a("unsure-copies", self.table.heading(at)) and self.cells[at]:
            is_money = folded(self.table.heading(at)) == "amount" and self._share(at, _is_few) < 1
            return self._share(at, lambda cell: quantity_in(cell) is not None) >= 0.5 and not is_money
        if meant.key == "text" and self._share(at, lambda cell: has_number([cell])) > 0.8 and meant.rank > 4:
            return False  # an "ability" of 3
        return meant.key not in ("art", "colour")

    def _one_for_each_role(self, claims: Sequence[Column]) -> list[Column]:
        """Where several columns claim one role, the best keeps it. Text 1 and Text 2 are joined into one text."""
        claims = [self._as_numbered_text(one) for one in claims]
        best: dict[tuple[str, str], Column] = {}
        for one in sorted(claims, key=lambda one: (not self.cells[one.at], one.rank, -len(self.cells[one.at]))):
            best.setdefault((one.role, one.language), one)

        def settled(one: Column) -> Column:
            winner = best[one.role, one.language]
            is_joined = one.role == "text" and (one.why == "given" or _stem(one.heading) == _stem(winner.heading))
            if one is winner or one.role in ("field", "back", SKIPPED) or is_joined:
                return one
            if one.role == "art" or (one.role == "colour" and self._share(one.at, is_colour_code)):
                return replace(one, role=SKIPPED, why="second")
            return replace(one, role="field", language="", label=one.heading)

        return list(map(settled, claims))

    def _as_numbered_text(self, column: Column) -> Column:
        is_open = column.role == "field" and not column.why and _stem(column.heading) != column.heading
        meant = meaning_of(_stem(column.heading)) if is_open else None
        return replace(column, role="text", rank=meant.rank) if meant and meant.key == "text" else column

    def _guess(self, role: str, choose: Callable[[list[Column]], Column | None]) -> None:
        open_ones = [one for one in self.of("field") if not one.why and one.at not in self.table.hidden_columns]
        if not self.of(role) and (chosen := choose(open_ones)):
            self.all[self.all.index(chosen)] = replace(chosen, role=role, why="guessed")

    def _likely_copies(self, columns: list[Column]) -> Column | None:
        """The only column of small numbers that the list itself adds up, or that counts cards, as 6枚 does."""
        likely = [
            one
            for one in columns
            if self._may_be_copies(one)
            and self._share(one.at, _is_few) == 1
            and (
                one.at in self.table.summed or self._share(one.at, lambda cell: is_found_in("counts-cards", cell)) > 0.7
            )
        ]
        return likely[0] if len(likely) == 1 else None

    def _likely_name(self, columns: list[Column]) -> Column | None:
        """The first column of short words that nearly all differ, or else the first in which most do."""
        wordy = next((at for at in sorted(self.cells) if self._share(at, _is_wordy) > 0.3), math.inf)
        candidates = [
            one
            for one in columns
            if not any(is_a(group, one.heading) for group in ("kind", "stat", "serial", "note", "answer"))
            and self._share(one.at, lambda cell: re.search(r"[^\W\d]", cell) and not _is_serial(cell)) > 0.6
            and self._share(one.at, _is_wordy) <= 0.3
            and len(self.cells[one.at]) >= 0.6 * len(self.table.rows)
        ]
        for least in (0.85, 0.6):
            for one in candidates:
                cells = self.cells[one.at]
                if len(set(cells)) >= (least if one.at < wordy else 1) * len(cells):  # a name is seldom after the text
                    return one
        return None

    def _likely_text(self, columns: list[Column]) -> Column | None:
        """A heading such as "When drawn" is part of the rule, so it is dropped only from a card's only words."""
        if front := next((one for one in columns if side_of(one.heading) == ("front", "")), None):
            return front
        wordy = [
            one
            for one in columns
            if not any(is_a(group, one.heading) for group in ("note", "answer", "kind"))
            and (self._share(one.at, _is_wordy) > 0.3 or fmean(map(width_of, self.cells[one.at])) > 24)
        ]
        if not self.table.headings:
            return next(iter(wordy), None)
        return wordy[0] if len(wordy) == 1 and wordy[0].heading and not self.of("name") else None

    def _finished(self, column: Column) -> Column:
        if column.role == "field" and not column.why:
            if column.at in self.table.hidden_columns:
                return replace(column, role=SKIPPED, why="hidden")
            if self.table.headings and not column.heading:
                return replace(column, role=SKIPPED, why="unheaded")
        return column

    def doubts(self) -> dict[str, list[Column]]:
        """The columns whose role may have been guessed wrongly, by the code of the warning."""
        doubts: dict[str, list[Column]] = {}
        # Whoever has said of one column of numbers that it is no quantity has seen the others too.
        is_settled = any(one.why == "given" and self._share(one.at, _is_few) for one in self.of("field", "copies"))
        for one in self.all:
            doubt = None
            if one.why in ("unheaded", "beside"):
                doubt = f"{one.why}-column"
            elif one.why == "address" or (one.role == "art" and self._share(one.at, is_address)):
                doubt = "picture-addresses"
            elif one.role == "field" and not one.why:
                if is_a("note", one.heading):
                    doubt = "maybe-notes-column"
                elif side_of(one.heading)[0] == "back" or (is_a("answer", one.heading) and not self.of("back")):
                    doubt = "maybe-back-column"
                elif not is_settled and self._may_be_copies(one):
                    doubt = "maybe-copies-column"
            if doubt:
                doubts.setdefault(doubt, []).append(one)
        return doubts

    def _may_be_copies(self, column: Column) -> bool:
        meant, cells = meaning_of(column.heading), self.cells[column.at]
        if any(self.cells[one.at] for one in self.of("copies")):
            return bool(meant and meant.key == "copies" and not is_a("unsure-copies", column.heading))
        if meant and meant.key == "copies" and self._share(column.at, quantity_in) > 0.5:
            return True
        if any(is_a(group, column.heading) for group in ("stat", "kind")) or self._share(column.at, _is_few) < 0.9:
            return False
        numbers = [quantity_in(cell) or 0 for cell in cells]
        # Rows are numbered upwards, with a gap wherever one has been taken out.
        return len(cells) < 3 or numbers != sorted(set(numbers)) or numbers[-1] - numbers[0] > 1.5 * len(cells)


def _stem(heading: str) -> str:
    return found[1] if (found := _NUMBERED.fullmatch(normalize("NFKC", heading))) else heading


def _is_few(cell: str) -> bool:
    return (quantity := quantity_in(cell)) is not None and quantity <= MAX_LIKELY_COPIES


def _is_serial(cell: str) -> bool:
    return bool(re.fullmatch(r"(?:[A-Z]{0,4}|\w)[-_ .]?[0-9]{1,4}\w?", normalize("NFKC", cell)))


def _is_wordy(cell: str) -> bool:
    return is_sentence(unformatted(cell))


def _is_surely_a_code(cell: str) -> bool:
    """Cards are numbered #001 too."""
    return is_colour_code(cell) and bool(re.match(r"#.{6}|#.*[a-f]|rgb|hsl", plain(cell).lower()))
