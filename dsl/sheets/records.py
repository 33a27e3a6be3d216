"""Finds the table in a sheet: its headings, and the rows that are neither blank, nor notes, nor totals."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..diagnostic import Fault, Report
from ..source import Span
from ..yaml_tree import Node
from .grid import DATE, FIRST_ROWS, UNCALCULATED, Grid
from .headings import Headings, folded

_TOTALS = ("total", "totals", "sum", "subtotal", "grandtotal", "合計", "計", "小計", "総計", "総数", "合計枚数")
_REMARK = re.compile(r"※|■|●|◆|▼|//|#\s|＊|--|==|```")
_ERROR = re.compile(r"#(?:REF!|N/A|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")


@dataclass(frozen=True)
class Records:
    """A table before its headings are understood. A row has a cell for each heading that it fills in."""

    headings: Sequence[Node]
    rows: Sequence[dict[int, Node]]


def records_in_yaml(rows: Node) -> Records:
    headings = {key: Node(key, cell.key_span) for row in reversed(list(rows)) for key, cell in row.items()}
    order = {key: at for at, key in enumerate(dict.fromkeys(key for row in rows for key, _ in row.items()))}
    cells = ({order[key]: cell for key, cell in row.items() if cell.words} for row in rows)
    return Records([headings[key] for key in order], list(filter(None, cells)))


def records_in_sheet(grid: Grid, known: Headings, report: Report) -> Records:
    grid.require_small()
    counts = [known.known_in(row) for row in grid.rows[:FIRST_ROWS]]
    if not any(counts):
        first = max(range(len(counts)), key=lambda at: sum(map(bool, grid.rows[at])), default=0)
        raise Fault("no-headings", grid.span(first, 0) if counts and grid.rows[first] else Span(grid.file))
    top = counts.index(max(counts))
    headings = [
        Node(" ".join(cell.removeprefix(DATE).split()) or None, grid.span(top, at))
        for at, cell in enumerate(grid.rows[top])
    ]
    grid.file.headings.extend(one.text for one in headings)
    meanings = [known.meaning(one.text) if one else None for one in headings]
    counted = next((at for at, meant in enumerate(meanings) if meant and meant.key == "copies"), None)
    rows: list[dict[int, Node]] = []
    for at in range(top + 1, len(grid.rows)):
        cells = {column: cell.strip() for column, cell in enumerate(grid.rows[at]) if cell.strip()}
        is_heading = all(column < len(headings) and cell == headings[column].text for column, cell in cells.items())
        if cells and not (is_heading and len(cells) > 1) and not _is_aside(cells, counted, rows):
            rows += filter(None, [dict(_cells(grid, at, headings, report))])
    if len(rows) > 1 and len(rows[-1]) == 1 < min(map(len, rows[:-1])):
        (last,) = rows[-1].values()
        if not "".join(grid.rows[last.span.line - 2]).strip():
            report.warning("maybe-a-note", last.span)
    return Records(headings, rows if grid.title else _whole(rows))


def _whole(rows: list[dict[int, Node]]) -> list[dict[int, Node]]:
    """Programs write a column of whole numbers as 3.0 once one of its cells is blank."""
    others = {at for row in rows for at, cell in row.items() if not re.fullmatch(r"-?[0-9]+\.0", cell.text)}
    return [
        {at: cell if at in others else replace(cell, value=cell.text[:-2]) for at, cell in row.items()} for row in rows
    ]


def _is_aside(cells: dict[int, str], counted: int | None, above: Sequence[dict[int, Node]]) -> bool:
    """A remark on a row of its own, or a row of totals."""
    words = [cell for cell in cells.values() if not re.fullmatch(r"[\d.,%枚種類]+", cell)]
    if len(cells) == 1 and words:
        return bool(_REMARK.match(words[0]))
    if words:
        return len(words) == 1 and folded(words[0]) in _TOTALS
    if counted not in cells or len(above) < 2:
        return False
    return Node(cells[counted]).number == sum(row[counted].number_or(1) if counted in row else 1 for row in above)


def _cells(grid: Grid, row: int, headings: Sequence[Node], report: Report) -> Iterator[tuple[int, Node]]:
    for column, cell in enumerate(grid.rows[row]):
        # Word and PowerPoint paste a line break as a vertical tab.
        if not (text := re.sub("[\v\f]", "\n", cell.removeprefix(DATE)).strip()):
            continue
        span = grid.span(row, column)
        if column >= len(headings) and not grid.title:
            report.error("stray-cell", span)
        elif column >= len(headings) or not headings[column]:
            yield -1, Node(text, span)
        else:
            text = (
                re.sub(".[\u3099\u309a]", lambda pair: unicodedata.normalize("NFC", pair[0]), text)
                if grid.title
                else text
            )
            yield column, Node(text, span, span, style=_flaw(cell, text))


def _flaw(cell: str, text: str) -> str:
    """Which matters only if the column is used."""
    if text == UNCALCULATED:
        return "uncalculated"
    if cell.startswith(DATE):
        return "date"
    return "error" if _ERROR.fullmatch(text) else "control" if _CONTROL.search(text) else ""
