"""From an xlsx file to text, so that it can be kept in a save like any other file."""

from __future__ import annotations

import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from datetime import date, time, timedelta
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from ..diagnostic import Fault
from ..source import Span
from .grid import DATE, MAX_COLUMNS, MAX_ROWS, UNCALCULATED

MAX_UNPACKED = 30_000_000  # bytes of cells, pictures apart
MAX_CELLS = 5_000_000  # from A1 to the last cell with a value, over all the sheets

_CELL = re.compile(rb"<(?:\w+:)?c\s([^<>]*[^</>])>(.*?)</(?:\w+:)?c>", re.DOTALL)
_VALUE = re.compile(rb"<(?:\w+:)?(?:v|is)(?:\s[^<>/]*)?>([^<]*)")
_FORMULA = re.compile(rb"<(?:\w+:)?f[\s/>]")

Marks = dict[tuple[int, int], str]


def text_of_workbook(data: bytes, place: Span) -> str:
    """JSON: the rows of each visible sheet, by its name."""
    try:
        marks = dict(_surveyed(zipfile.ZipFile(io.BytesIO(data)), place))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = (one for one in book.sheets_metadata if one.visible == SheetVisibleEnum.Visible)
        names = [one.name for one in shown if one.typ == SheetTypeEnum.WorkSheet]
        return json.dumps({name: _rows(book, name, marks.get(name, {})) for name in names}, ensure_ascii=False) + "\n"
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        ElementTree.ParseError,
        LookupError,
        ValueError,
        EOFError,
        OSError,
        RuntimeError,
    ):
        raise Fault("not-a-workbook", place) from None


def _surveyed(archive: zipfile.ZipFile, place: Span) -> Iterator[tuple[str, Marks]]:
    """The reader makes room for every cell up to the last, and gives an error or a formula with no value as blank."""
    if sum(one.file_size for one in archive.infolist() if "/media/" not in one.filename) > MAX_UNPACKED:
        raise Fault("file-too-large", place, limit=MAX_UNPACKED)
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    parts, cells = {one.attrib["Id"]: "xl/" + one.attrib["Target"].removeprefix("/xl/") for one in links}, 0
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), "")
        marks, height, width = Marks(), 0, 0
        for attributes, inside in _CELL.findall(archive.read(parts[link])):
            if not (at := re.search(rb"""\br=["']([A-Za-z]+)([0-9]+)""", attributes)):
                continue
            row, column = int(at[2]), sum((letter - 64) * 26**power for power, letter in enumerate(at[1].upper()[::-1]))
            height, width, value = max(height, row), max(width, column), _VALUE.search(inside)
            if b't="e"' in attributes and value:
                marks[row - 1, column - 1] = value[1].decode()
            elif _FORMULA.search(inside) and not (value and value[1]) and b't="str"' not in attributes:
                marks[row - 1, column - 1] = UNCALCULATED
        if (cells := cells + height * width) > MAX_CELLS:
            raise Fault("sheet-too-large", place, rows=MAX_ROWS, columns=MAX_COLUMNS)
        yield sheet.attrib["name"], marks


def _rows(book: CalamineWorkbook, name: str, marks: Marks) -> list[list[str]]:
    sheet = book.get_sheet_by_name(name)
    rows = [[_shown(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    for (row, column), mark in marks.items():
        rows += [[] for _ in range(len(rows), row + 1)]
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = mark
    # A cell that is merged downwards, such as a kind that several cards share, is each row's.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1]:
            if left < min(len(row), len(rows[top])) and any(row):
                row[left] = rows[top][left]
    return [row[: max((at for at, cell in enumerate(row, 1) if cell), default=0)] for row in rows]


def _shown(value: object) -> str:
    match value:
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case date() | time() | timedelta():
            return DATE + str(value)
        case _:
            return re.sub(r"\r\n?", "\n", str(value))
