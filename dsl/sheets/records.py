"""Finds the table in a sheet: its headings, and the rows that are neither blank, nor notes, nor totals."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from ..characters import with_joined_marks
from ..diagnostic import Fault, Report
from ..frozen import frozen_value
from ..source import Span
from ..yaml.tree import Node
from .grid import DATE, FIRST_ROWS, PICTURE, UNCALCULATED, CellGrid, CellLook, Rows
from .headings import Headings
from .skipped_rows import RowClassifier

_ERROR = re.compile(r"#(?:REF!|N/A|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_NUMBER = re.compile(r"[+-]?\d[\d.,]*")


@frozen_value
class Cell(Node):
    """A workbook's cell that has a format."""

    look: CellLook = CellLook()


@frozen_value
class Records:
    """A table before its headings are understood. A row has a cell for each heading that it fills in."""

    headings: Sequence[Node]
    rows: list[dict[int, Node]]


def records_in_yaml(rows: Iterable[Node]) -> Records:
    rows = list(rows)
    headings = {key: Node(key, cell.key_span) for row in reversed(rows) for key, cell in row.items()}
    order = {key: at for at, key in enumerate(dict.fromkeys(key for row in rows for key, _ in row.items()))}
    cells = ({order[key]: cell for key, cell in row.items() if cell.words} for row in rows)
    return Records([headings[key] for key in order], list(filter(None, cells)))


def has_number(cells: Iterable[str]) -> bool:
    return any(_NUMBER.fullmatch(cell.strip()) for cell in cells)


def heading_row(rows: Rows, known_in: Callable[[Sequence[str]], int], first: int | None = None) -> int | None:
    """The first row with a known heading, unless that turns out to be a title over a better one.

    A card may be called "Count" and be a "Title", so more known words alone do not make a later row better. The row
    `first` is in the running even if none of its words is known.
    """
    filled = [[cell for cell in row if cell.strip()] for row in rows[:FIRST_ROWS]]
    best, most = None, -1
    for at, cells in enumerate(filled):
        known = known_in(cells)
        if known <= most or not (known or at == first):
            continue
        if best is not None:
            if 2 * most > len(filled[best]) > 1 and at > best + 1 and filled[best + 1]:
                break  # it is plainly a table's, and has rows under it
            is_wider = len(cells) > len(filled[best])
            if has_number(cells):
                is_better = is_wider and (known > 1 or len(filled[best]) == 1)
            else:
                is_better = is_wider or known > 1 or not filled[best + 1] or (known == len(cells) and at == best + 1)
            if not is_better:
                continue
        best, most = at, known
    return best


def records_in_sheet(grid: CellGrid, known: Headings, report: Report) -> Records:
    grid.require_small()
    if (top := heading_row(grid.rows, known.known_in)) is None:
        first = grid.rows[:FIRST_ROWS]
        fullest = max(range(len(first)), key=lambda at: sum(map(bool, first[at])), default=0)
        raise Fault("no-headings", grid.span(fullest, 0) if first and first[fullest] else Span(grid.file))
    texts = (" ".join(cell.removeprefix(DATE).split()) for cell in grid.rows[top])
    headings = [Node(text or None, grid.span(top, at)) for at, text in enumerate(texts)]
    grid.file.headings.extend(one.text for one in headings)
    keys = [meant.key if one and (meant := known.meaning(one.text)) else "" for one in headings]
    naming = [at for at, key in enumerate(keys) if key in ("id", "name")]
    classifier = RowClassifier(grid, top, naming, keys.index("copies") if "copies" in keys else None)
    rows: list[dict[int, Node]] = []
    for at in range(top + 1, len(grid.rows)):
        struck = grid.struck.get(at, {})
        reason = classifier.reason(at) if struck or grid.filled(at) else "blank"
        if struck:
            code = "struck-row" if reason == "struck" else "struck-words"
            report.warning(code, grid.span(at, min(struck)), text=" ".join(struck.values()))
        if not reason and (row := dict(_under(headings, grid, at, report))):
            rows.append(row)
    if len(rows) > 1 and len(rows[-1]) == 1 < min(map(len, rows[:-1])):
        (last,) = rows[-1].values()
        if not grid.filled(last.span.line - 2):
            report.warning("maybe-a-note", last.span)
    return Records(headings, rows if grid.title else with_whole_numbers(rows))


def with_whole_numbers(rows: Sequence[dict[int, Node]]) -> list[dict[int, Node]]:
    """Programs write a column of whole numbers as 3.0 once one of its cells is blank."""
    others = {at for row in rows for at, cell in row.items() if not re.fullmatch(r"-?[0-9]+\.0", cell.text)}
    return [
        {at: cell if at in others else replace(cell, value=cell.text[:-2]) for at, cell in row.items()} for row in rows
    ]


def _under(headings: Sequence[Node], grid: CellGrid, row: int, report: Report) -> Iterator[tuple[int, Node]]:
    for column, cell in cells_in(grid, row).items():
        if column >= len(headings) and not grid.title:
            report.error("stray-cell", cell.span)
        else:
            yield column if column < len(headings) and headings[column] else -1, cell


def cells_in(grid: CellGrid, row: int) -> dict[int, Node]:
    cells: dict[int, Node] = {}
    for column, typed in enumerate(grid.rows[row]):
        if text := cell_text(typed.removeprefix(DATE)):
            span, flaw = grid.span(row, column), _flaw(typed, text)
            if look := grid.looks.get((row, column)):
                look = look._replace(shown=look.shown and cell_text(look.shown))
                cells[column] = Cell(text, span, span, flaw, look=look)
            else:
                cells[column] = Node(text, span, span, flaw)
    return cells


def cell_text(text: str) -> str:
    # Word and PowerPoint paste a line break as a vertical tab.
    return with_joined_marks(re.sub("[\v\f]", "\n", text).strip())


def _flaw(cell: str, text: str) -> str:
    """What is wrong with a cell, if anything. It is reported later, and only if the column is used."""
    if text == UNCALCULATED:
        return "uncalculated"
    if text == PICTURE:
        return "picture"
    if cell.startswith(DATE):
        return "date"
    return "error" if _ERROR.fullmatch(text) else "control" if _CONTROL.search(text) else ""
