"""A sheet's cells, and the text that a diagnostic points into: a line for each row."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, islice

from ..diagnostic import Fault
from ..source import BREAK, SheetFile, SourceFile, Span

SUFFIXES = (".csv", ".tsv", ".xlsx")
MAX_ROWS, MAX_COLUMNS = 10_000, 200
MAX_CELL = 10_000  # characters
FIRST_ROWS = 50  # among which the headings are

DATE = "\0"  # before a workbook's date or time. No text can hold it
UNCALCULATED = "#UNCALCULATED!"

_BETWEEN = " │ "

Rows = Sequence[Sequence[str]]


def is_sheet(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def is_workbook(name: str) -> bool:
    return name.lower().endswith(".xlsx")


@dataclass(frozen=True)
class Grid:
    name: str  # of the file
    title: str  # of the sheet, in a workbook
    rows: Rows
    delimiter: str = ""

    @cached_property
    def file(self) -> SheetFile:
        shown = [[cell.removeprefix(DATE).replace("\n", BREAK) for cell in row] for row in self.rows]
        starts = [list(accumulate((len(cell + _BETWEEN) for cell in row), initial=0)) for row in shown]
        text = "".join(_BETWEEN.join(row) + "\n" for row in shown)
        return SheetFile(self.name, text or "\n", self.title, starts)

    def span(self, row: int, column: int) -> Span:
        """Of a cell, without the blanks around it."""
        cell = self.rows[row][column].removeprefix(DATE)
        start = (
            self.file.offset(row + 1)
            + self.file.starts[row][column]
            + (len(cell) - len(cell.lstrip())) * bool(cell.strip())
        )
        return Span(self.file, start, start + len(cell.strip()))

    def require_small(self) -> None:
        filled = [(at, column) for at, row in enumerate(self.rows) for column, cell in enumerate(row) if cell.strip()]
        if any(row >= MAX_ROWS or column >= MAX_COLUMNS for row, column in filled):
            raise Fault("sheet-too-large", Span(SourceFile(self.name, "")), rows=MAX_ROWS, columns=MAX_COLUMNS)
        for row, column in filled:
            if len(self.rows[row][column]) > MAX_CELL:
                raise Fault("cell-too-long", self.span(row, column), limit=MAX_CELL)


def grids_of(file: SourceFile, headings: Callable[[Rows], int]) -> list[Grid]:
    """The delimiter is the one that gives the most known `headings`. The cards' text would mislead a count."""
    if is_workbook(file.name):
        return [Grid(file.name, title, rows) for title, rows in _sheets(file).items()]

    def fitness(delimiter: str) -> tuple[int, int]:
        reader = csv.reader(io.StringIO(file.text[:100_000]), delimiter=delimiter, skipinitialspace=True)
        rows = list(islice(reader, FIRST_ROWS))
        return headings(rows), len(next((row for row in rows if headings([row])), rows[0]))

    delimiter = max("\t,;" if file.name.lower().endswith(".tsv") else ",\t;", key=fitness)
    return [Grid(file.name, "", _split(file, delimiter), delimiter)]


def _sheets(file: SourceFile) -> dict[str, Rows]:
    """Only a save that was tampered with can fail."""
    try:
        return {title: [list(map(str, row)) for row in rows] for title, rows in json.loads(file.text).items()}
    except (ValueError, TypeError, AttributeError, RecursionError):
        raise Fault("not-a-workbook", Span(SourceFile(file.name, ""))) from None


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
