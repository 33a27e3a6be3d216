"""From an xlsx file to text, so that it can be kept in a save like any other file."""

from __future__ import annotations

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from ..diagnostic import Fault
from ..source import Span
from .grid import DATE, MAX_CELL, MAX_COLUMNS, MAX_ROWS, PICTURE, UNCALCULATED, CellLook, column_number, workbook_text
from .number_format import in_general, shown
from .styles import CellStyle, Font, Runs, runs_in, styles_in, tagged

MAX_UNPACKED = 30_000_000  # bytes of cells, pictures apart
MAX_CELLS = 5_000_000  # from A1 to the last cell with a value, over all the sheets
MAX_TEXT = 10_000_000  # characters in all the cells. One stored string may be that of any number of them

_PARSE_ERRORS = (CalamineError, zipfile.BadZipFile, zlib.error, ElementTree.ParseError)
_HIDDEN = {"rows": [], "hidden": True}  # all that is kept of such a sheet
_PLAIN = CellStyle()

Place = tuple[int, int]  # a row and a column, from 0


@dataclass
class _Sheet:
    """What calamine does not tell of a sheet. It gives an error, or a formula with no value, as a blank."""

    marks: dict[Place, str] = field(default_factory=dict)
    styled: dict[Place, tuple[CellStyle, Runs]] = field(default_factory=dict)
    hidden_rows: list[int] = field(default_factory=list)
    hidden_columns: list[int] = field(default_factory=list)
    has_pictures: bool = False  # that lie over its cells


def text_of_workbook(data: bytes, place: Span) -> str:
    """JSON, which `grid.grids_of` reads: each sheet by its name."""
    try:
        reader = _Reader(zipfile.ZipFile(io.BytesIO(data)), place)
        # Before calamine has it, which makes room for every cell up to the last and copies each string that it meets.
        sheets = {title: reader.sheet(part) for title, part in reader.visible_sheets()}
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        written: dict[str, object] = {}
        for one in (one for one in book.sheets_metadata if one.typ == SheetTypeEnum.WorkSheet):
            is_hidden = one.visible != SheetVisibleEnum.Visible
            written[one.name] = _HIDDEN if is_hidden else reader.written(book, one.name, sheets[one.name])
        return workbook_text(written)
    except (*_PARSE_ERRORS, LookupError, ValueError, EOFError, OSError, RuntimeError):
        raise Fault("not-a-workbook", place) from None


class WorkbookParts:
    """The XML files that a workbook is made of."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive, self.names = archive, {name.lower(): name for name in archive.namelist()}

    def elements(self, part: str, *tags: str) -> Iterator[Element]:
        """Each is emptied once it has been used, so a large part is never all in memory."""
        if name := self.names.get(part.lower()):
            for _, element in ElementTree.iterparse(self.archive.open(name)):
                if element.tag.rpartition("}")[2] in tags:
                    yield element
                    element.clear()

    def visible_sheets(self) -> Iterator[tuple[str, str]]:
        """The title of each, and its part."""
        links = self.elements("xl/_rels/workbook.xml.rels", "Relationship")
        parts = {one.attrib["Id"]: "xl/" + one.attrib["Target"].removeprefix("/xl/") for one in links}
        for sheet in self.elements("xl/workbook.xml", "sheet"):
            if sheet.get("state", "visible") == "visible":
                link = next((value for key, value in sheet.items() if key.endswith("}id")), "")
                yield sheet.attrib["name"], parts[link]


class _Reader(WorkbookParts):
    def __init__(self, archive: zipfile.ZipFile, place: Span) -> None:
        super().__init__(archive)
        self.place = place
        if sum(one.file_size for one in archive.infolist() if "/media/" not in one.filename) > MAX_UNPACKED:
            raise Fault("file-too-large", place, limit=MAX_UNPACKED)
        self.strings = [runs_in(one) for one in self.elements("xl/sharedStrings.xml", "si")]
        self.lengths = [sum(len(text) for text, _ in runs) for runs in self.strings]
        styles = (style for root in self.elements("xl/styles.xml", "styleSheet") for style in styles_in(root))
        self.styles = {str(at): style for at, style in enumerate(styles)}
        self.cells = self.characters = 0

    def sheet(self, part: str) -> _Sheet:
        sheet, row, height, width = _Sheet(), -1, 0, 0
        for line in self.elements(part, "row", "col", "drawing"):
            if line.tag.endswith("drawing"):
                sheet.has_pictures = any("/media/" in name for name in self.names)
                continue
            is_hidden = line.get("hidden") in ("1", "true")
            if line.tag.endswith("col"):
                if is_hidden:
                    first, last = int(line.attrib["min"]), int(line.attrib["max"])
                    sheet.hidden_columns += range(max(first - 1, 0), min(last, MAX_COLUMNS))
                continue
            row, column = int(line.get("r", row + 2)) - 1, -1
            if is_hidden and row < MAX_ROWS:
                sheet.hidden_rows.append(row)
            for cell in line.iterfind("{*}c"):
                column += 1
                if at := re.fullmatch("([A-Za-z]+)([0-9]+)", cell.get("r", "")):
                    row, column = int(at[2]) - 1, column_number(at[1])
                if len(cell):
                    height, width = max(height, row + 1), max(width, column + 1)
                    self.note(cell, sheet, (row, column))
            if self.cells + height * width > MAX_CELLS:
                raise Fault("sheet-too-large", self.place, rows=MAX_ROWS, columns=MAX_COLUMNS)
        self.cells += height * width
        return sheet

    def note(self, cell: Element, sheet: _Sheet, at: Place) -> None:
        parts = {one.tag.rpartition("}")[2]: one for one in cell}
        kind, value, runs = cell.get("t"), (parts["v"].text or "") if "v" in parts else "", ()
        if kind == "s" and value:
            runs = self.strings[int(value)]
            self.count(self.lengths[int(value)])
        elif "is" in parts:
            runs = runs_in(parts["is"])
        elif kind == "e" and value:
            sheet.marks[at] = PICTURE if cell.get("vm") else value
        elif "f" in parts and not value and kind != "str":
            sheet.marks[at] = UNCALCULATED
        style = self.styles.get(cell.get("s", "0"), _PLAIN)
        if style != _PLAIN or any(font for _, font in runs):
            sheet.styled[at] = style, runs

    def count(self, characters: int) -> None:
        self.characters += characters
        if self.characters > MAX_TEXT:
            if characters > MAX_CELL:
                raise Fault("cell-too-long", self.place, limit=MAX_CELL)
            raise Fault("too-much-text", self.place, limit=MAX_TEXT)

    def written(self, book: CalamineWorkbook, name: str, sheet: _Sheet) -> object:
        read = book.get_sheet_by_name(name, load_merged_cells=True)
        values = read.to_python(skip_empty_area=False)
        rows, looks = [[_text_of(value) for value in row] for row in values], dict[Place, CellLook]()
        for (row, column), (style, runs) in sheet.styled.items():
            if row < len(rows) and column < len(rows[row]) and (text := rows[row][column]):
                rows[row][column], looks[row, column] = _styled(text, values[row][column], style, runs)
                self.count(max(0, len(looks[row, column].shown or "") - len(text)))
        for (row, column), mark in sheet.marks.items():
            rows += [[] for _ in range(len(rows), row + 1)]
            rows[row] += [""] * (column + 1 - len(rows[row]))
            rows[row][column] = mark
        # A cell that is merged downwards, such as a kind that several cards share, is each row's.
        for (top, left), (bottom, _) in read.merged_cell_ranges or ():
            for at, row in enumerate(rows[top + 1 : bottom + 1], top + 1):
                if left < min(len(row), len(rows[top])) and any(row):
                    row[left] = rows[top][left]
                    self.count(len(row[left]))
                    looks[at, left] = looks.get((top, left), CellLook())
        return {
            "rows": [row[: max((at for at, cell in enumerate(row, 1) if cell), default=0)] for row in rows],
            "looks": [[*at, *look] for at, look in looks.items() if look != CellLook()],
            "has_pictures": sheet.has_pictures,
            "hidden_rows": sheet.hidden_rows,
            "hidden_columns": sheet.hidden_columns,
        }


def _text_of(value: object) -> str:
    match value:
        case bool():
            return str(value).upper()
        case float():
            return in_general(value)
        case date() | time() | timedelta():
            return DATE + str(value)
        case _:
            return re.sub(r"\r\n?", "\n", str(value))


def _styled(text: str, value: object, style: CellStyle, own: Runs) -> tuple[str, CellLook]:
    """The cell's text without what is struck through, and how it looks."""
    runs = [(part, font or style.font) for part, font in own or [(text, None)]]
    struck = " ".join("".join(part if font.struck else " " for part, font in runs).split()).removeprefix(DATE)
    runs = [(part, font) for part, font in runs if not font.struck]
    marked = tagged(runs) if len(fonts := {font for part, font in runs if part.strip()}) > 1 else None
    if struck:
        text, marked = (re.sub("  +", " ", one) for one in ("".join(part for part, _ in runs), marked or ""))
        value = text
    font = fonts.pop() if len(fonts) == 1 else Font()
    formatted = marked or (shown(value, style.code) if text else None)
    return text, CellLook(None if formatted == text else formatted, font.bold, font.italic, struck)
