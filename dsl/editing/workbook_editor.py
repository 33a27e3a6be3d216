"""Changes some cells of an xlsx file. Every other byte of every part stays as it was, formulas' values included.

A library that loads and saves a workbook drops those values, and whatever it does not know, such as drawings.
"""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Collection, Iterator, Mapping
from html import escape, unescape

from ..sheets.grid import column_letters, column_number
from ..sheets.workbook import Place, WorkbookParts

_RANGE = re.compile(
    r"(?<![\w.$])(?:(?:'((?:[^']|'')+)'|([\w.]+))!)?"
    r"(?:\$?([A-Z]{1,3})\$?(\d+)(?::\$?([A-Z]{1,3})\$?(\d+))?|\$?([A-Z]{1,3}):\$?([A-Z]{1,3}))(?![\w(])"
)


def _elements(tag: str, xml: str) -> Iterator[re.Match[str]]:
    """For a tag that does not nest."""
    return re.finditer(
        rf"<(?P<prefix>\w+:|){tag}(?P<keys>\s[^>]*?|)(?:/>|>(?P<inner>.*?)</(?P=prefix){tag}>)", xml, re.S
    )


def _keys(element: re.Match[str]) -> dict[str, str]:
    return {key: value for key, _, value in re.findall(r"""([\w:]+)\s*=\s*(["'])(.*?)\2""", element["keys"])}


def _element(name: str, keys: Mapping[str, object], inner: str = "") -> str:
    opening = name + "".join(f' {key}="{value}"' for key, value in keys.items())
    return f"<{opening}>{inner}</{name}>" if inner else f"<{opening}/>"


def _rows(xml: str) -> Iterator[tuple[int, re.Match[str]]]:
    """A row or a cell that does not say where it is follows the one before."""
    at = -1
    for row in _elements("row", xml):
        yield (at := int(_keys(row).get("r", at + 2)) - 1), row


def _cells(row: re.Match[str]) -> Iterator[tuple[int, re.Match[str]]]:
    at = -1
    for cell in _elements("c", row["inner"] or ""):
        letters = _keys(cell).get("r", "").rstrip("0123456789")
        yield (at := column_number(letters) if letters else at + 1), cell


def cell_name(place: Place) -> str:
    return f"{column_letters(place[1])}{place[0] + 1}"


class Workbook:
    """Of a file that reads without faults."""

    def __init__(self, data: bytes) -> None:
        self.archive = zipfile.ZipFile(io.BytesIO(data))
        parts = WorkbookParts(self.archive)
        self.parts = {title: parts.names[part.lower()] for title, part in parts.visible_sheets()}

    def _xml(self, title: str) -> str:
        return self.archive.read(self.parts[title]).decode(errors="surrogateescape")

    def _formulas(self, title: str) -> dict[Place, re.Match[str]]:
        cells = (((at, column), cell) for at, row in _rows(self._xml(title)) for column, cell in _cells(row))
        return {at: one for at, cell in cells for one in _elements("f", cell["inner"] or "")}

    def computed(self, title: str) -> dict[Place, bool]:
        """Each cell that has a formula, and whether that can move. One that is shared with other cells cannot."""
        return {at: _keys(one).get("t", "normal") == "normal" for at, one in self._formulas(title).items()}

    def readers_of(self, title: str, places: Collection[Place]) -> Iterator[str]:
        """The cells whose formulas name any of these."""
        for sheet in self.parts:
            for place, formula in self._formulas(sheet).items():
                for found in _RANGE.finditer(re.sub(r'"[^"]*"', "", unescape(formula["inner"] or ""))):
                    left, right = (
                        column_number(one) for one in (found[3] or found[7], found[5] or found[3] or found[8])
                    )
                    top, bottom = (int(found[4]), int(found[6] or found[4])) if found[4] else (1, 2**20)
                    is_there = (found[2] or (found[1] or "").replace("''", "'") or sheet) == title
                    if is_there and any(top <= row + 1 <= bottom and left <= column <= right for row, column in places):
                        yield f"{sheet}!{cell_name(place)}"
                        break

    def changed(
        self, title: str, texts: Mapping[Place, str], like: Mapping[int, int], moved: Mapping[Place, int]
    ) -> bytes:
        """The cells' rows must exist. Each column in `like` is new, and takes the width and formats of another.

        A cell in `moved` gets its text by the formula that another column of its row had.
        """
        xml, parts, done = self._xml(title), list[str](), 0
        for at, row in _rows(xml):
            if own := {column: text for (line, column), text in texts.items() if line == at}:
                parts += [xml[done : row.start()], _changed_row(at, row, own, like, moved)]
                done = row.end()
        xml = "".join(parts) + xml[done:]
        for column, model in like.items():
            xml = _with_width(_reaching(xml, column), column + 1, model + 1)
        contents = {one.filename: self.archive.read(one) for one in self.archive.infolist()}
        contents[self.parts[title]] = xml.encode(errors="surrogateescape")
        if moved and contents.pop("xl/calcChain.xml", None):  # it lists the formulas' cells, and Excel makes it anew
            for name in ("[Content_Types].xml", "xl/_rels/workbook.xml.rels"):
                contents[name] = re.sub(rb"<[^<>]*calcChain\.xml[^<>]*/>", b"", contents[name])
        with zipfile.ZipFile(written := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in contents.items():
                archive.writestr(name, content)
        return written.getvalue()


def _changed_row(
    at: int, row: re.Match[str], texts: Mapping[int, str], like: Mapping[int, int], moved: Mapping[Place, int]
) -> str:
    prefix, old = row["prefix"], dict(_cells(row))
    cells = {column: cell[0] for column, cell in old.items()}
    for column, text in texts.items():
        model = old.get(like.get(column, column))
        keys = {"r": cell_name((at, column))} | ({"s": style} if model and (style := _keys(model).get("s")) else {})
        if (at, column) in moved:
            keys, inner = keys | {"t": "str"}, old[moved[at, column]]["inner"]
        elif text:
            words = _element(f"{prefix}t", {"xml:space": "preserve"}, escape(text, quote=False))
            keys, inner = keys | {"t": "inlineStr"}, _element(f"{prefix}is", {}, words)
        else:
            inner = ""
        cells[column] = _element(f"{prefix}c", keys, inner)
    after = row["inner"][old[max(old)].end() :] if old else ""
    keys = {key: value for key, value in _keys(row).items() if key != "spans"}  # a hint, which may no longer be true
    return _element(f"{prefix}row", keys, "".join(cell for _, cell in sorted(cells.items())) + after)


def _reaching(xml: str, column: int) -> str:
    """Some programs read only as far as a sheet says that it goes."""

    def widened(found: re.Match[str]) -> str:
        return found[1] + column_letters(max(column, column_number(found[2])))

    return re.sub(r'(<(?:\w+:)?dimension ref="[A-Z]+\d+:)([A-Z]+)', widened, xml, count=1)


def _with_width(xml: str, column: int, model: int) -> str:
    """Here columns count from 1."""
    if not (found := list(_elements("col", xml))):
        return xml
    ranges = [(int(keys["min"]), int(keys["max"]), keys) for keys in map(_keys, found)]
    kept = [(column, column, keys) for first, last, keys in ranges if first <= model <= last]
    for first, last, keys in ranges:
        kept += [(first, min(last, column - 1), keys), (max(first, column + 1), last, keys)]
    name, kept = f"{found[0]['prefix']}col", sorted((one for one in kept if one[0] <= one[1]), key=lambda one: one[0])
    written = "".join(_element(name, {**keys, "min": first, "max": last}) for first, last, keys in kept)
    return xml[: found[0].start()] + written + xml[found[-1].end() :] if kept else xml
