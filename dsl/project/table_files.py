"""Finds the file, or the sheet of a workbook, that holds a table, and reads its rows."""

from __future__ import annotations

from unicodedata import normalize

from ..characters import plain
from ..diagnostic import Fault, closest
from ..sheets.grid import FIRST_ROWS, CellGrid, grids_of, is_sheet, is_workbook
from ..sheets.headings import Headings
from ..sheets.records import records_in_sheet, records_in_yaml
from ..sheets.rows import RowMaker, with_ids
from ..source import SourceFile, Span
from ..yaml.recovery import recovered_rows
from ..yaml.tree import Node
from ..yaml.validation import validated
from .file_reader import Reader
from .files import Files

_UNREAD = (".xls", ".xlsm", ".xlsb", ".ods", ".numbers", ".gsheet")


def _comparable(text: str) -> str:
    return normalize("NFC", plain(text)).strip()


def _is_table(name: str, folder: str) -> bool:
    # Excel keeps a "~$" file beside one that is open.
    is_own = name not in ("game.yaml", "variant.yaml" if folder else "") and not name.startswith("~$")
    return is_own and (is_sheet(name) or name.lower().endswith((".yaml", ".yml")))


def has_tables(files: Files, folder: str) -> bool:
    return any(_is_table(name, folder) for name in files.names(folder))


def _lists_in(file: SourceFile, known: Headings) -> list[CellGrid]:
    """The sheets that have headings. One of notes may have a lone "Title", so a fuller one comes before it."""
    counts = [(grid, known.most_in(grid.rows[:FIRST_ROWS])) for grid in grids_of(file, known.most_in)]
    least = min(2, max((count for _, count in counts), default=0))
    if not counts:
        raise Fault("no-headings", Span(SourceFile(file.name, "")))
    return [grid for grid, count in counts if count >= least][: None if least else 1]


class TableFiles:
    """The tables in one folder: the game's own, or a variant's."""

    def __init__(self, reader: Reader, folder: str) -> None:
        self.reader, self.report, self.folder = reader, reader.report, folder
        self.files: dict[str, list[str]] = {}
        for name in reader.files.names(folder):
            if _is_table(name, folder):
                self.files.setdefault(_comparable(name.rpartition(".")[0]), []).append(folder + name)
        self.headed_files: dict[str, str] = {}  # the file of each table that was read by its headings

    def missing(self, name: Node, known: list[str]) -> None:
        for file in self.reader.files.names(""):
            if file.lower().endswith(_UNREAD) and _comparable(file.rpartition(".")[0]) == name.text:
                raise Fault("unread-format", name.span, name=file)
        meant = closest(name.text.rpartition(".")[0] if name.text.rpartition(".")[0] in known else name.text, known)
        raise Fault("missing-table", name.span, meant, name=name.text)

    def rows(self, table: str, maker: RowMaker, taken: set[str]) -> list[Node] | None:
        """None if the folder has no such table. Raises Fault if it cannot be read at all."""
        first, *others = self.files.get(_comparable(table)) or [""]
        if others:
            raise Fault("two-tables", Span(SourceFile(others[0], "")), other=first)
        if first and not is_sheet(first):
            losses, tree = self.report.losses, self.reader.tree(first)
            rows = Node(damaged=True) if tree is None else validated(tree, {"type": "array"}, self.report)
            self.reader.complete &= not rows.damaged
            if first.endswith(".yaml") and not maker.declared["headings"]:
                return with_ids(list(rows) if self.report.losses == losses else self._recovered(first, rows), taken)
            if rows.damaged:
                return []
            records = records_in_yaml(validated(rows, {"type": "array", "items": {"type": "object"}}, self.report))
        elif grid := self._sheet(table, first, maker.known):
            first, records = grid.name, records_in_sheet(grid, maker.known, self.report)
        else:
            return None
        self.headed_files[table] = first
        return list(maker.rows(records, taken))

    def _recovered(self, name: str, tree: Node) -> list[Node]:
        file = self.reader.read.get(name)
        rows = recovered_rows(file, tree, self.report) if file else []
        if file and any(row.damaged for row in rows):
            self.reader.passages.setdefault("", []).append(Span(file, 0, len(file.text)))
        return rows

    def _sheet(self, table: str, name: str, known: Headings) -> CellGrid | None:
        """In the file of that name. Without one, the game's own table may be a sheet of any of its workbooks."""
        others = [] if self.folder else [one for names in self.files.values() for one in names]
        workbooks = map(self.reader.opened, filter(is_workbook, [name] if name else others))
        sheets = (grid for file in workbooks for grid in grids_of(file, known.most_in))
        grids = [grid for grid in sheets if _comparable(grid.title) == _comparable(table)]
        if name and not grids:
            grids = _lists_in(self.reader.opened(name), known)
        if name and grids[1:]:
            raise Fault("which-sheet", Span(SourceFile(name, "")), known=", ".join(grid.title for grid in grids))
        if grids[1:]:
            raise Fault("two-tables", Span(SourceFile(grids[1].name, "")), other=grids[0].name)
        return grids[0] if grids else None
