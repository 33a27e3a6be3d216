"""Tells a table's own rows from those that stand among them: remarks, totals, and what is struck through."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import cache
from typing import Literal

from ..characters import plain
from ..word_lists import word_lists
from .grid import UNCALCULATED, CellGrid, Cells
from .headings import folded

Reason = Literal["title", "struck", "headings", "remark", "total", "section", "numbers", "below", "off"]

REMARK = re.compile(r"※|■|●|◆|▼|//|#\s|＊|--|==|```")
_SCIENTIFIC = re.compile(r"[0-9](?:\.[0-9]+)?E\+0[0-9]")


@cache
def _quantity_pattern() -> re.Pattern[str]:
    groups = ("before-quantity", "quantity-units", "after-quantity")
    before, unit, after = ("|".join(word_lists("sheets")[group]) for group in groups)
    number = r"(\+?[0-9]{1,18})(?:[.,]0{1,2})?"
    return re.compile(f"(?:{before})? ?{number} ?(?:{unit})? ?(?:{after})?", re.IGNORECASE)


def is_total_label(text: str) -> bool:
    return folded(text) in word_lists("sheets")["totals"]


def quantity_in(typed: str) -> int | None:
    typed = plain(typed).strip()
    if _SCIENTIFIC.fullmatch(typed) and float(typed).is_integer():
        return int(float(typed))
    found = _quantity_pattern().fullmatch(typed)
    return int(found[1]) if found else None


def words_among(cells: Cells) -> dict[int, str]:
    figures = re.compile(rf"[\d.,%{word_lists('sheets')['among-figures']}]+")
    return {column: cell for column, cell in cells.items() if not figures.fullmatch(cell) and cell != UNCALCULATED}


class RowClassifier:
    """Must be asked about a table's rows in order, since a total is recognised by the rows above it."""

    def __init__(self, grid: CellGrid, top: int, naming: Collection[int], counted: int | None) -> None:
        """`naming` has the columns of names and ids, and `counted` is that of the quantities."""
        self.grid, self.naming, self.counted = grid, naming, counted
        self.headings = grid.filled(top) if top >= 0 else {}
        self.sums = [0]  # of the quantities, up to each row that was kept
        self.group_starts = {0}  # the same sums, at each place where a subtotal may start from
        self.most, self.fewest_cells = 0, 0

    def cells(self, at: int) -> Cells:
        return self.grid.filled(at)

    def reason(self, at: int) -> Reason | None:
        """Why the row is no part of the table, if it is not. It must not be blank."""
        cells = self.cells(at)
        if reason := self._reason(at, cells):
            self.group_starts.add(self.sums[-1])
            return reason
        if at and not self.grid.filled(at - 1):
            self.group_starts.add(self.sums[-1])
        quantity = 1 if (found := self._quantity(cells)) is None else found
        self.fewest_cells = min(self.fewest_cells or len(cells), len(cells))
        self.most = max(self.most, quantity)
        self.sums.append(self.sums[-1] + quantity)
        return None

    def _reason(self, at: int, cells: Cells) -> Reason | None:
        words, struck = words_among(cells), self.grid.struck.get(at, {})
        gone = struck.keys() - cells.keys()
        if gone and (not words or gone & {*self.naming, self.counted}):
            return "struck"
        if len(cells) > 1 and cells.items() <= self.headings.items():
            return "headings"
        text = "".join(words.values())
        if len(cells) == 1 and len(text) > 1 and REMARK.match(text):  # a sign alone may be a card's name
            return "remark"
        return "total" if self._is_total(at, cells, words) else None

    def _quantity(self, cells: Cells) -> int | None:
        return None if self.counted is None else quantity_in(cells.get(self.counted, ""))

    def adds_up(self, cells: Cells) -> bool:
        """Whether it has the sum of the quantities above it, or without such a column, the number of the rows."""
        numbers = [self._quantity(cells)] if self.counted in cells else map(quantity_in, cells.values())
        return any(number and self.sums[-1] - number in self.group_starts for number in numbers)

    def ends_group(self, at: int) -> bool:
        below = self.cells(at + 1)
        words = words_among(below)
        is_title = len(below) == 1 < self.fewest_cells
        return not words or is_title or any(map(is_total_label, words.values()))

    def _is_total(self, at: int, cells: Cells, words: Cells) -> bool:
        if not words:
            return not cells.keys() & self.naming and len(self.sums) > 2 and self.adds_up(cells)
        (column, label), *others = words.items()
        if others or not is_total_label(label):
            return False
        if column not in self.naming or UNCALCULATED in cells.values():
            return True
        if len(cells) == 1:
            return len(self.sums) > 1 and not self.cells(at + 1)
        # A card may be called Total or Sum, so the numbers must speak for a total too.
        is_sparse = len(cells) < self.fewest_cells
        if self.adds_up(cells):
            return is_sparse or self.ends_group(at) or folded(label) not in word_lists("sheets")["unsure-totals"]
        quantity = self._quantity(cells)
        if self.counted is None:
            return self.ends_group(at) and (is_sparse or self._sums_a_column(at, cells))
        return len(self.sums) > 1 and self.ends_group(at) and (is_sparse if quantity is None else quantity > self.most)

    def _sums_a_column(self, at: int, cells: Cells) -> bool:
        def total(column: int) -> int:
            return sum(quantity_in("".join(row[column : column + 1])) or 0 for row in self.grid.rows[:at])

        return any((number := quantity_in(cell)) and number == total(column) for column, cell in cells.items())
