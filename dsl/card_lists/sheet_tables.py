"""Finds the tables in a sheet that nobody has described: their headings, and what stands above, beside and below."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import mode

from ..diagnostic import Report
from ..sheets.grid import DATE, FIRST_ROWS, PICTURE, CellGrid, Cells, Rows
from ..sheets.records import cells_in, has_number, heading_row, with_whole_numbers
from ..sheets.skipped_rows import quantity_in
from ..yaml.tree import Node
from .columns import ColumnRoles
from .picture_files import PictureFiles
from .raw_table import GivenRoles, RawTable, RowText, option_for
from .row_sorter import ListSorter
from .vocabulary import is_a, is_heading, is_sentence, role_of, side_of, width_of


class TableFinder:
    def __init__(self, given: GivenRoles, pictures: PictureFiles, report: Report) -> None:
        self.given, self.pictures, self.report = given, pictures, report

    def columns(self, table: RawTable) -> ColumnRoles:
        return ColumnRoles(table, self.given, self.pictures)

    def known_in(self, row: Sequence[str], sheet: str = "") -> int:
        """How many of a row's cells are known headings. One alone may be a card's name, as "Attack" is."""
        cells = [cell.strip() for cell in row[:200] if cell.strip()]
        known, said = sum(map(is_heading, cells)), sum(self.given.names_heading(sheet, cell) for cell in cells)
        return 0 if known == 1 and not said and _is_like_a_card(cells) else known + said

    def most_in(self, rows: Rows) -> int:
        """Sentences are passed over, to save time: a wrong delimiter makes one of every row."""
        return max((self.known_in([cell for cell in row if width_of(cell) <= 40]) for row in rows), default=0)

    def tables(self, grid: CellGrid) -> list[RawTable]:
        """Raises Fault."""
        grid.require_small()
        if not any(grid.filled_rows):
            return []
        has_pictures = grid.has_pictures or any(PICTURE in row for row in grid.rows)
        if has_pictures:
            grid = replace(grid, rows=[["" if cell == PICTURE else cell for cell in row] for row in grid.rows])
        top, is_sure = self._top(grid)
        tables = [table for part in self._side_by_side(grid, top) for table in self._stacked(part, top)]
        if has_pictures:
            tables[0].doubt("pasted-picture", tables[0].span)
        if not is_sure and tables[0].rows:
            first = min(tables[0].rows[0].values(), key=lambda cell: cell.span.start)
            tables[0].doubt("maybe-headings", first.span, **option_for(first.text))
        grid.file.headings.extend(map(tables[0].heading, range(max(tables[0].headings, default=-1) + 1)))
        return tables

    def _top(self, grid: CellGrid) -> tuple[int, bool]:
        """The row of headings, or -1 if the cards have none; and whether that is certain."""
        widths = list(map(len, grid.filled_rows[:FIRST_ROWS]))
        counts = Counter(filter(None, widths))
        usual = max(counts, key=lambda width: (width * counts[width], width), default=1)
        first = next((at for at, width in enumerate(widths) if width >= max(0.6 * usual, min(usual, 2))), 0)

        def known_in(row: Sequence[str]) -> int:
            return 0 if len(row) == 1 and usual > 2 else self.known_in(row, grid.title)

        top = heading_row(grid.rows, known_in, first) or 0
        cells = list(grid.filled(top).values())
        if usual == 1 and len(cells) == 1:  # a word such as "Attack" heads no list by itself
            is_known = role_of(cells[0]) or self.given.names_heading(grid.title, cells[0])
        else:
            is_known = known_in(cells)
        if is_known:
            return top, True
        if self.given.has_no_headings(grid.title):
            return -1, True
        verdict = _looks_like_headings(grid, first)
        return first if verdict else -1, verdict is not None

    def _side_by_side(self, grid: CellGrid, top: int) -> Iterator[CellGrid]:
        """Where the same headings start again to the right, each part as a sheet with the others blanked."""
        headings = grid.filled(top) if top >= 0 else {}
        first, *_ = headings.values() or [""]
        starts = [at for at, text in headings.items() if text == first and at - 1 not in headings]
        if len(starts) < 2 or not is_heading(first):
            yield grid
            return
        for left, right in pairwise([0, *starts[1:], max(map(len, grid.rows))]):
            looks = {at: look for at, look in grid.looks.items() if left <= at[1] < right}
            rows = [([""] * left + list(row[left:right]))[: len(row)] for row in grid.rows]
            yield replace(grid, rows=rows, looks=looks, whole=grid)

    def _stacked(self, grid: CellGrid, top: int) -> Iterator[RawTable]:
        """A table ends where a row of other headings stands apart from it."""
        tops = [top]
        for at in range(top + 3, len(grid.rows)) if top >= 0 else ():
            cells = grid.filled(at)
            if len(cells) > 1 >= len(grid.filled(at - 1)) and cells != grid.filled(tops[-1]) and self._heads(grid, at):
                tops.append(at)
        # The line over a later table's headings is that table's title.
        starts = [0, *(at - len(grid.filled(at - 1)) for at in tops[1:]), len(grid.rows)]
        for at, (start, end) in zip(tops, pairwise(starts), strict=True):
            table = self._table(grid, at, range(start, end))
            if len(tops) > 1 and at > 0 and len(above := grid.filled(at - 1)) == 1:
                table.title = re.sub(r"^[\W_]+|[\W_]+$", "", "".join(above.values())) or table.title
            yield table

    def _heads(self, grid: CellGrid, at: int) -> bool:
        """Whether a row is the headings of the next, and no card that is called Count and is a Title."""
        cells, below = grid.filled(at), grid.filled(at + 1)
        if not below or has_number(cells.values()) or cells.items() & below.items():
            return False
        keys = {role_of(cell): column for column, cell in cells.items()}
        is_counted = quantity_in(below.get(keys.get("copies", -1), "1")) is not None
        return bool(keys.keys() & {"name", "copies"}) and is_counted and 2 * self.known_in(grid.rows[at]) > len(cells)

    def _table(self, grid: CellGrid, top: int, rows: range) -> RawTable:
        headings, used = _headings(grid, top) if top >= 0 else ({}, range(0))
        place = grid.span(max(top, 0), min(headings, default=0))
        table = RawTable(grid.title, grid.title, place, headings, hidden_columns=set(grid.hidden_columns))
        table.heading_rows = [at + 1 for at in used]
        written = [at for at in rows if at not in used and (grid.filled(at) or at in grid.struck)]
        table.skipped = [("title", _row_text(grid, at)) for at in written if at < top]
        table.struck_words += [RowText(top + 1, text) for text in grid.struck.get(top, {}).values()]
        body = {at: cells_in(grid, at) for at in written if at > top}
        # Which rows are cards depends on what the columns are, so these are judged by the fuller rows first.
        table.rows = [cells for cells in body.values() if len(cells) > 1] or list(body.values())
        table.beside = _beside(table)
        sorter = ListSorter(grid, top, self.columns(table), list(body))
        table.rows = []
        for at, cells in body.items():
            if reason := sorter.reason(at):
                table.skipped.append((reason, _row_text(grid, at)))
                if reason == "total":
                    table.summed |= {column for column, cell in cells.items() if quantity_in(cell.text)}
                continue
            table.rows.append(cells)
            table.struck_words += [RowText(at + 1, text) for text in grid.struck.get(at, {}).values()]
            if at in grid.hidden_rows:
                table.hidden_rows.append(at + 1)
        if grid.delimiter:
            table.rows = with_whole_numbers(table.rows)
            self._require_no_strays(grid, top, table)
        return table

    def _require_no_strays(self, grid: CellGrid, top: int, table: RawTable) -> None:
        """A comma that is not in quotes moves every cell after it, so no column can be trusted in such a row."""
        lengths = [len(grid.rows[next(iter(row.values())).span.line - 1]) for row in table.rows]
        width = len(grid.rows[top]) if top >= 0 else mode(lengths or [0])
        for row in table.rows:
            for column in [column for column in row if column >= width]:
                self.report.error("stray-cell", row.pop(column).span)
        table.rows = list(filter(None, table.rows))


def _is_like_a_card(cells: Collection[str]) -> bool:
    return has_number(cells) or any(map(is_sentence, cells))


def _row_text(grid: CellGrid, row: int) -> RowText:
    cells = sorted({**grid.struck.get(row, {}), **grid.filled(row)}.items())
    return RowText(row + 1, " ".join(text.removeprefix(DATE) for _, text in cells))


def _looks_like_headings(grid: CellGrid, at: int) -> bool | None:
    """Of a row in which no word is known. None if there is no telling."""
    cells = grid.filled(at)
    below = [row for row in grid.filled_rows[at + 1 : at + FIRST_ROWS] if row]
    if not below or _is_like_a_card(cells.values()):
        return False
    columns = {column: [row[column] for row in below if column in row] for column in cells}
    if any(cells[column] in texts for column, texts in columns.items()):
        return False
    for column, texts in columns.items():
        are_numbers = sum(has_number([text]) for text in texts) > 0.7 * len(texts) > 0
        if are_numbers and quantity_in(cells[column]) is None:
            return True
        if texts and sum(map(is_sentence, texts)) > 0.7 * len(texts) and width_of(cells[column]) <= 12:
            return True
    bold = [all((look := grid.looks.get((row, column))) and look.bold for column in cells) for row in (at, at + 1)]
    return True if bold == [True, False] else None


def _headings(grid: CellGrid, top: int) -> tuple[dict[int, Node], range]:
    """With the rows that they take: a heading such as "Stats" may stand over several of a second row."""
    own, below, above = grid.filled(top), grid.filled(top + 1), grid.filled(top - 1) if top else {}
    if _continues(own, below):
        upper, lower, used = own, below, range(top, top + 2)
    elif len(above) > 1 and (len(set(own.values())) < len(own) or _completes(own, above)):
        upper, lower, used = above, own, range(top - 1, top + 1)
    else:
        upper, lower, used = {}, own, range(top, top + 1)
    headings, group, repeated = {}, "", Counter(lower.values())
    for column in sorted({*upper, *lower}):
        group, text = upper.get(column, group), lower.get(column, "")
        is_of_back = side_of(group)[0] == "back" and role_of(text) not in ("copies", "id")
        is_qualified = text and text != group and (repeated[text] > 1 or is_of_back)
        whole = f"{group} {text}" if is_qualified else text or group
        place = grid.span(used[-1] if text else used[0], column)
        headings[column] = Node(" ".join(whole.removeprefix(DATE).split()), place)
    return headings, used


def _continues(upper: Cells, lower: Cells) -> bool:
    """Whether the row under the headings is more of them, and no card."""
    own = {column: text for column, text in lower.items() if upper.get(column) != text}
    if len(own) < 2 or _is_like_a_card(own.values()):
        return False
    keys = {column for column, text in upper.items() if role_of(text) in ("name", "copies")}
    return not own.keys() & keys and min(own) > min(upper) and not own.keys() <= upper.keys()


def _completes(own: Cells, above: Cells) -> bool:
    """Whether the row over the headings has some that they leave blank, or are merged with."""
    return any(text == own.get(column) or (column not in own and is_heading(text)) for column, text in above.items())


def _beside(table: RawTable) -> set[int]:
    """The columns past an empty one, if they hold a short table of something else, such as a key or a count."""
    used = sorted({*table.headings, *(column for row in table.rows for column in row)})
    gap = next((right for left, right in pairwise(used) if right > left + 1 and left >= min(used) + 1), None)
    if gap is None or not table.headings:
        return set()
    columns = {column for column in used if column >= gap}
    if any(_is_of_cards(table.heading(column)) for column in columns):
        return set()
    inside = [at for at, row in enumerate(table.rows) if row.keys() - columns]
    outside = [at for at, row in enumerate(table.rows) if row.keys() & columns]
    return columns if outside and (len(outside) < 0.8 * len(inside) or not set(outside) <= set(inside)) else set()


def _is_of_cards(heading: str) -> bool:
    return bool(side_of(heading)[0]) or role_of(heading) in ("text", "flavour", "art") or is_a("stat", heading)
