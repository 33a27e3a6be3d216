"""Brings the sheets that a save of format 1 kept up to date, so that they give the cards that were played with.

That format's reader took other rows for the headings and for totals. The rows that it passed over are blanked.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from .diagnostic import Fault, Report
from .game_reader import read_game
from .project.edition import Edition, WrongEdition
from .project.files import Kept
from .sheets.grid import FIRST_ROWS, CellGrid, delimited_text, grids_of, is_sheet, is_workbook, workbook_text
from .sheets.headings import Headings
from .sheets.records import records_in_sheet
from .sheets.rows import headings_of
from .sheets.skipped_rows import REMARK, is_total_label, words_among
from .source import SheetFile, SourceFile
from .variants.overlay import tables_of
from .yaml.tree import Node


def upgraded_texts(texts: Mapping[str, str], variants: tuple[str, ...]) -> Mapping[str, str]:
    """A game's files, by name."""
    if not any(map(is_sheet, texts)):
        return texts
    upgraded = dict(texts)
    for name in filter(is_workbook, texts):
        with suppress(ValueError, AttributeError, RecursionError):  # reading it will say that it is damaged
            sheets = {title: {"rows": rows} for title, rows in json.loads(texts[name]).items()}  # each was only rows
            upgraded[name] = workbook_text(sheets)
    for file, known in list(_sheets_in(upgraded, variants)):
        with suppress(Fault):
            upgraded[file.name] = _with_former_rows(SourceFile(file.name, upgraded[file.name]), file.title, known)
    return upgraded


def _sheets_in(texts: Mapping[str, str], variants: tuple[str, ...]) -> Iterator[tuple[SheetFile, Headings]]:
    with suppress(WrongEdition):
        if sources := read_game(Edition(Kept(texts), variants), Report()):
            known = {node["table"].text: headings_of(part, node) for part, node in tables_of(sources.game)}
            for table, (_, rows) in sources.headed.items():
                name = table.rpartition("/")[2]
                if rows and isinstance(file := rows[0].span.file, SheetFile) and name in known:
                    yield file, known[name]


def _with_former_rows(file: SourceFile, title: str, known: Headings) -> str:
    grid = next(one for one in grids_of(file, known.most_in) if one.title == title)
    passed = _passed_over(grid, known)
    rows = [[] if at in passed else row for at, row in enumerate(grid.rows)]
    # A file that reads the same either way is left as it is, and so is still seen to be the one in the game's folder.
    if _lines_of(grid, known) == _lines_of(replace(grid, rows=rows), known):
        return file.text
    if is_workbook(file.name):
        return workbook_text(json.loads(file.text) | {title: {"rows": rows}})
    return delimited_text(rows, grid.delimiter)


def _lines_of(grid: CellGrid, known: Headings) -> list[int]:
    records = records_in_sheet(grid, known, Report())
    return [records.headings[0].span.line, *(next(iter(row.values())).span.line for row in records.rows)]


def _passed_over(grid: CellGrid, known: Headings) -> set[int]:
    counts = [known.known_in(row) for row in grid.rows[:FIRST_ROWS]]
    top = counts.index(max(counts))
    keys = {at: meant.key for at, cell in grid.filled(top).items() if (meant := known.meaning(cell))}
    counted = next((at for at, key in keys.items() if key == "copies"), -1)
    passed, quantities = set(range(top)), list[int]()
    for at in range(top + 1, len(grid.rows)):
        cells = grid.filled(at)
        words, quantity = list(words_among(cells).values()), Node(cells.get(counted)).number
        if len(cells) == 1 and words:
            is_aside = bool(REMARK.match(words[0]))
        elif words:
            is_aside = (len(words) == 1 and is_total_label(words[0])) or cells.items() <= grid.filled(top).items()
        else:
            is_aside = not cells or (len(quantities) > 1 and quantity == sum(quantities))
        if is_aside:
            passed.add(at)
        else:
            quantities.append(1 if quantity is None else quantity)
    return passed
