"""Tells a list's cards from its other rows. It may guess more than a game does, since each guess is reported."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from ..sheets.grid import CellGrid, CellLook, Cells
from ..sheets.headings import SKIPPED
from ..sheets.skipped_rows import Reason, RowClassifier, words_among
from .columns import SWITCH, ColumnRoles
from .vocabulary import is_a, is_nothing, is_sentence, yes_or_no

_SECTION = re.compile(r"[【〔《＜<\[―─━=*#★☆◇□○◎▽▲△▶].*[】〕》＞>\]―─━=*#★☆◇□○◎▽▲△]|.*[:：]|#+ ?\D.*", re.DOTALL)
_COMMENTED = re.compile("//|※")


class ListSorter(RowClassifier):
    def __init__(self, grid: CellGrid, top: int, columns: ColumnRoles, body: Sequence[int]) -> None:
        """`body` has the rows that will be asked about."""
        named = {one.at for one in columns.of("name")}
        counted = next((one.at for one in columns.of("copies")), None)
        super().__init__(grid, top, named or {one.at for one in columns.of("text")}, counted)
        self.table, self.named = columns.table, named
        self.unread = {one.at for one in columns.of(SKIPPED) if one.why not in ("given", "address")}
        self.ids, self.switches = ({one.at for one in columns.of(role)} for role in ("id", SWITCH))
        # The columns any one of which is enough to make a card.
        self.card_columns = {one.at for one in columns.of("name", "text", "flavour", "art")}
        self.texts = {one.at for one in columns.of("text", "flavour", "art")}
        rows = {at: self.cells(at) for at in body}
        full = [cells for cells in rows.values() if len(cells) > 1]
        self.one_cell_rows = [at for at, cells in rows.items() if len(cells) == 1]
        # Whether a row of one cell stands out from the cards.
        self.are_full = len(full) > len(self.one_cell_rows) and (
            sum(len(cells) > 2 or counted in cells for cells in full) >= 0.9 * len(full)
        )
        self.following = {at: rows[after] for at, after in pairwise(body)}
        self.first, self.is_summed = next(iter(body), 0), False

    def cells(self, at: int) -> Cells:
        return {column: text for column, text in self.grid.filled(at).items() if column not in self.unread}

    def _reason(self, at: int, cells: Cells) -> Reason | None:
        if not cells and at not in self.grid.struck:
            return "remark"
        reason = super()._reason(at, cells) or self._guessed(at, cells)
        if reason == "total" and self._quantity(cells) == self.sums[-1]:
            self.is_summed = True
        elif not reason:
            self.is_summed = False
        return reason

    def _guessed(self, at: int, cells: Cells) -> Reason | None:
        words, (column, first) = words_among(cells), min(cells.items())
        if len(cells) > 1 and _COMMENTED.match(first):
            return "remark"
        if any(yes_or_no(cells.get(switch, "")) is False for switch in self.switches):
            return "off"
        if self._is_labelled_sum(at, cells, words):
            return "total"
        if self.card_columns and not cells.keys() & self.card_columns:
            if len(cells) == 1 and words and column not in self.ids:
                return "remark" if is_sentence(first) else "section"
            is_short = len(cells) < (self.fewest_cells or len(self.headings))
            if is_short or all(map(is_nothing, words.values())):
                return "numbers"
        if self.is_summed and len(cells) < self.fewest_cells and self._quantity(cells) is None:
            return self._doubted(at, column, "below")
        is_sum = len(self.sums) > 2 and self._quantity(cells) == self.sums[-1] and at not in self.following
        if is_sum and (len(cells) < self.fewest_cells or any(is_a("total", text) for text in words.values())):
            self.table.doubt("maybe-a-total", self.grid.span(at, column))
        if len(cells) == 1 and words and self.are_full:
            return self._of_one_cell_row(at, column, first)
        return None

    def _is_labelled_sum(self, at: int, cells: Cells, words: Cells) -> bool:
        """As in "Monsters total" or "Average", or a total with a remark beside it."""
        labels = [column for column, text in words.items() if is_a("total", text)]
        if not labels:
            averages = [text for text in words.values() if is_a("average", text)]
            return len(averages) == len(words) == 1 and self.counted not in cells and len(cells) < self.fewest_cells
        if self.named and not cells.keys() & self.card_columns - {labels[0]} and labels[0] not in self.named:
            return labels[0] not in self.texts or self.adds_up(cells)
        is_like_a_card = len(cells) >= self.fewest_cells and (len(words) > 1 or not self.ends_group(at))
        return len(self.sums) > 2 and self.adds_up(cells) and not is_like_a_card

    def _of_one_cell_row(self, at: int, column: int, text: str) -> Reason | None:
        """A title over a part of the list, a note under it, or a card that has only a name so far."""
        if _SECTION.fullmatch(text):
            return "section"
        if column in self.texts and not self.named:
            return None
        stands_apart = not self.grid.filled(at - 1)
        opens = len(self.following.get(at, {})) > 1
        if column in self.named and is_sentence(text):
            return "remark" if opens else "below"
        if opens and self._is_bold(at, column) and not self._is_bold(at + 1, column):
            return "section"
        if opens and (stands_apart or (self.first in self.one_cell_rows and len(self.one_cell_rows) > 1)):
            return self._doubted(at, column, "section")
        if stands_apart or self._follows_note(at):
            return self._doubted(at, column, "below")
        if self.counted is not None and self.fewest_cells != 2:
            self.table.doubt("maybe-a-title", self.grid.span(at, column))
        return None

    def _is_bold(self, at: int, column: int) -> bool:
        return self.grid.looks.get((at, column), CellLook()).bold

    def _follows_note(self, at: int) -> bool:
        return any(reason in ("below", "remark") and one.row == at for reason, one in self.table.skipped[-1:])

    def _doubted(self, at: int, column: int, reason: Reason) -> Reason:
        if not any(one.code == "maybe-a-card" for one in self.table.doubts):  # the summary names them all
            self.table.doubt("maybe-a-card", self.grid.span(at, column))
        return reason
