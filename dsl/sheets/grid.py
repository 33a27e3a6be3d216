"""A sheet's cells, and the text that a diagnostic points into: a line for each row."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import field
from functools import cached_property
from itertools import accumulate, islice
from statistics import median_low
from string import ascii_uppercase
from typing import Any, NamedTuple

from ..diagnostic import Fault
from ..frozen import frozen_value
from ..source import BREAK, SheetFile, SourceFile, Span

SUFFIXES = (".csv", ".tsv", ".xlsx")
MAX_ROWS, MAX_COLUMNS = 10_000, 200
MAX_CELL = 10_000  # characters
FIRST_ROWS = 50  # among which the headings are

DATE = "\0"  # before a workbook's date or time. No text can hold it
UNCALCULATED = "#UNCALCULATED!"
PICTURE = "#PICTURE!"  # that is placed in a cell

_BETWEEN = " │ "

Rows = Sequence[Sequence[str]]
Cells = Mapping[int, str]  # those of one row that are filled, by column


def is_sheet(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def is_workbook(name: str) -> bool:
    return name.lower().endswith(".xlsx")


def column_letters(column: int) -> str:
    """As a spreadsheet names a column, counted from 0."""
    return (column_letters(column // 26 - 1) if column >= 26 else "") + ascii_uppercase[column % 26]


def column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters.upper()[::-1])) - 1


class CellLook(NamedTuple):
    """How a workbook's cell is formatted."""

    shown: str | None = None  # where that is not its value: a number in its format, or text with markup for its runs
    bold: bool = False  # all of it
    italic: bool = False
    struck: str = ""  # the words that are struck through, which its value is without


@frozen_value
class CellGrid:
    name: str  # of the file
    title: str  # of the sheet, in a workbook
    rows: Rows
    delimiter: str = ""
    looks: Mapping[tuple[int, int], CellLook] = field(default_factory=dict)  # by row and column
    hidden: bool = False  # such a sheet is not read, and so has no rows
    hidden_rows: Collection[int] = ()
    hidden_columns: Collection[int] = ()
    has_pictures: bool = False  # that lie over its cells
    whole: CellGrid | None = None  # the sheet that it is some columns of

    @cached_property
    def file(self) -> SheetFile:
        if self.whole:
            return self.whole.file
        shown = [[cell.removeprefix(DATE).replace("\n", BREAK) for cell in row] for row in self.rows]
        starts = [list(accumulate((len(cell + _BETWEEN) for cell in row), initial=0)) for row in shown]
        text = "".join(_BETWEEN.join(row) + "\n" for row in shown)
        return SheetFile(self.name, text or "\n", self.title, starts)

    def span(self, row: int, column: int) -> Span:
        """Of a cell, without the blanks around it."""
        if column >= len(self.rows[row]):
            end = self.file.offset(row + 1) + len(self.file.line(row + 1))
            return Span(self.file, end, end)
        cell = self.rows[row][column].removeprefix(DATE)
        start = self.file.offset(row + 1) + self.file.starts[row][column] + cell.index(cell.strip())
        return Span(self.file, start, start + len(cell.strip()))

    @cached_property
    def filled_rows(self) -> Sequence[Cells]:
        return [{column: cell.strip() for column, cell in enumerate(row) if cell.strip()} for row in self.rows]

    def filled(self, row: int) -> Cells:
        """The rows below the last are blank."""
        return self.filled_rows[row] if row < len(self.rows) else {}

    @cached_property
    def struck(self) -> dict[int, dict[int, str]]:
        """The words that are struck through, by row and then column."""
        found: dict[int, dict[int, str]] = {}
        for (row, column), look in sorted(self.looks.items()):
            if look.struck:
                found.setdefault(row, {})[column] = look.struck
        return found

    def require_small(self) -> None:
        filled = [(at, column) for at, row in enumerate(self.filled_rows) for column in row]
        if any(row >= MAX_ROWS or column >= MAX_COLUMNS for row, column in filled):
            raise Fault("sheet-too-large", Span(SourceFile(self.name, "")), rows=MAX_ROWS, columns=MAX_COLUMNS)
        for row, column in filled:
            if len(self.rows[row][column]) > MAX_CELL:
                raise Fault("cell-too-long", self.span(row, column), limit=MAX_CELL)


def grids_of(file: SourceFile, headings: Callable[[Rows], int]) -> list[CellGrid]:
    """The delimiter is the one that gives the most known `headings`. The cards' text would mislead a count."""
    if is_workbook(file.name):
        return [grid for grid in sheets_of(file) if not grid.hidden]

    def fitness(delimiter: str) -> tuple[int, int]:
        reader = csv.reader(io.StringIO(file.text[:100_000]), delimiter=delimiter, skipinitialspace=True)
        rows = list(islice(reader, FIRST_ROWS))
        if known := headings(rows):
            return known, len(next(row for row in rows if headings([row])))
        return 0, median_low([len(row) for row in rows if row] or [0])

    delimiter = max("\t,;" if file.name.lower().endswith(".tsv") else ",\t;", key=fitness)
    return [CellGrid(file.name, "", _split(file, delimiter), delimiter)]


def sheets_of(file: SourceFile) -> list[CellGrid]:
    """Reads the JSON that `workbook.py` made of a workbook. Only a save that was tampered with can fail."""
    try:
        return [_sheet(file.name, title, sheet) for title, sheet in json.loads(file.text).items()]
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise Fault("not-a-workbook", Span(SourceFile(file.name, ""))) from None


def workbook_text(sheets: Mapping[str, object]) -> str:
    return json.dumps(sheets, ensure_ascii=False) + "\n"


def delimited_text(rows: Rows, delimiter: str = ",") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return text.getvalue()


def content_of(name: str, text: str) -> object:
    """The part of a file that can affect a match: for a workbook, its values without their formats."""
    with suppress(Fault):
        if is_workbook(name):
            return [(grid.title, grid.rows) for grid in sheets_of(SourceFile(name, text)) if not grid.hidden]
    return text


def _sheet(name: str, title: str, sheet: Any) -> CellGrid:
    rows = [list(map(str, row)) for row in sheet["rows"]]
    looks = {
        (int(row), int(column)): CellLook(shown and str(shown), bool(bold), bool(italic), str(struck))
        for row, column, shown, bold, italic, struck in sheet.get("looks", ())
    }
    hidden_rows, hidden_columns = (set(sheet.get(key, ())) for key in ("hidden_rows", "hidden_columns"))
    hidden, has_pictures = bool(sheet.get("hidden")), bool(sheet.get("has_pictures"))
    return CellGrid(name, title, rows, "", looks, hidden, hidden_rows, hidden_columns, has_pictures)


def _split(file: SourceFile, delimiter: str) -> Rows:
    # Columns that are lined up by hand have blanks after a closing quote.
    text = re.sub(rf'(?<![^{delimiter}\n])( *+"(?:[^"]++|"")*+") *(?=[{delimiter}\n])', r"\1", file.text)
    reader, rows, line = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True), [], 1
    try:
        for row in reader:
            rows.append(row)
            line = reader.line_num + 1
    except csv.Error:
        if delimiter == "\t":  # Google Sheets quotes nothing in these
            return [row.split("\t") for row in file.text.removesuffix("\n").split("\n")]
        start = file.offset(line)
        place = Span(file, start, start + len(file.line(line)))
        if len(file.line(line)) > MAX_CELL:
            raise Fault("cell-too-long", place, limit=MAX_CELL) from None
        raise Fault("bad-quotes", place) from None
    return rows
