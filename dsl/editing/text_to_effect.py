"""Moves the `text` of some cards into their `effect`, in whatever file holds their table, and changes nothing else."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import count

from ..diagnostic import Report
from ..sheets.grid import grids_of, is_workbook
from ..sheets.headings import Headings
from ..sheets.records import records_in_sheet
from ..sheets.rows import columns_of
from ..sheets.workbook import Place
from ..source import SheetFile, SourceFile, Span
from .cell_positions import CellPositions
from .comments import CommentHeading
from .encoding import encoded
from .splices import Splice, spliced
from .workbook_editor import Workbook
from .yaml_editor import rewritten
from .yaml_positions import Data, YamlPositions, keyed

Effects = Mapping[Span, str]  # by a place in each card's row

_HANDWRITTEN = ("text", "pin")


def _effect_heading(known: Headings, taken: Sequence[str], language: str) -> str:
    """A game may have given the usual one another meaning."""
    usual = ["動作", "effect"][:: 1 if language == "ja" else -1]
    headings = (usual[at] if usual[at:] else f"effect ({at})" for at in count())
    return next(one for one in headings if one not in taken and (meant := known.meaning(one)) and meant.key == "effect")


def in_yaml(
    file: SourceFile, data: bytes, effects: Effects, known: Headings | None, heading_for: CommentHeading
) -> bytes:
    """`known` is for a list that is read by its headings."""

    def role(key: str) -> str:
        return (meant.key if (meant := known.meaning(key)) else "") if known else key

    root, renamed, wanted = YamlPositions(file.text).root, list[Splice](), list[Data]()
    keys = [key for row in root.entries for key, _ in keyed(row.value.data)]
    heading = next((key for key in keys if role(key) == "effect"), "")
    heading = heading or (_effect_heading(known, keys, "en") if known else "effect")
    for row in (entry.value for entry in root.entries):
        if not (effect := next((text for at, text in effects.items() if row.start <= at.start < row.end), "")):
            wanted.append(row.data)
            continue
        cells = dict(keyed(row.data))
        moved = heading if heading in cells else next(key for key in cells if role(key) == "text")
        # With its key renamed first, the entry keeps its place, its comments and, if it can, its very spelling.
        renamed += (
            Splice(one.start, one.start + len(one.label), f"{heading}:") for one in row.entries if one.key == moved
        )
        left = (key for key in cells if key == moved or role(key) not in _HANDWRITTEN)
        wanted.append(dict((heading, effect) if key == moved else (key, cells[key]) for key in left))
    return encoded(rewritten(spliced(file.text, renamed).text, wanted, heading_for), data)


class SheetEdit:
    """The cells that must change. A sheet with no column for effects gets one beyond all that is typed."""

    def __init__(self, file: SourceFile, data: bytes, effects: Effects, known: Headings, language: str) -> None:
        shown = next(iter(effects)).file
        title = shown.title if isinstance(shown, SheetFile) else ""
        self.file, self.grid = file, next(one for one in grids_of(file, known.most_in) if one.title == title)
        records = records_in_sheet(self.grid, known, Report())
        top, columns = records.headings[0].span.line - 1, columns_of(records, known)
        self.cells: dict[Place, str] = {}
        self.like: dict[int, int] = {}  # the new column, and the one that it should look like
        if (target := next((at for at, meant in columns.items() if meant.key == "effect"), None)) is None:
            target = max(len(self.grid.rows[top]), *(at + 1 for row in self.grid.filled_rows for at in row))
            self.cells[top, target] = _effect_heading(known, self.grid.rows[top], language)
            self.like[target] = next(at for at, meant in columns.items() if meant.key == "text")
        for row, effect in ((span.line - 1, effect) for span, effect in effects.items()):
            written = (at for at, meant in columns.items() if meant.key in _HANDWRITTEN and at in self.grid.filled(row))
            self.cells |= {(row, at): "" for at in written} | {(row, target): effect}
        self.data, self.book = data, Workbook(data) if is_workbook(file.name) else None
        self.moved: dict[Place, int] = {}  # the effects that a formula gives, and the column that it comes from
        self.stuck: set[int] = set()  # the rows that would lose a formula
        for (row, column), can_move in self.book.computed(title).items() if self.book else ():
            gives_it = self.cells.get((row, target)) == self.grid.filled(row).get(column)
            if (row, column) in self.cells and can_move and gives_it and (row, target) not in self.moved:
                self.moved[row, target] = column
            elif (row, column) in self.cells:
                self.stuck.add(row)

    def formulas_misled(self) -> list[str]:
        """The cells that read one which is emptied."""
        emptied = [at for at, text in self.cells.items() if not text]
        return list(self.book.readers_of(self.grid.title, emptied)) if self.book else []

    def made(self) -> bytes:
        if self.book:
            return self.book.changed(self.grid.title, self.cells, self.like, self.moved)
        positions, rows = CellPositions(self.file.text, self.grid.delimiter), dict[int, dict[int, str]]()
        for (row, column), text in sorted(self.cells.items()):
            rows.setdefault(row, {})[column] = text
        edited = spliced(self.file.text, [one for at, row in rows.items() for one in positions.cells_replaced(at, row)])
        return encoded(edited.text, self.data, edited.splices, is_sheet=True)
