"""How a workbook's cells look: what the library that reads their values leaves out."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby
from xml.etree.ElementTree import Element

from ..frozen import frozen_value
from .number_format import BUILT_IN

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_RAISED = {
    "superscript": str.maketrans("0123456789+-n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ"),
    "subscript": str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋"),
}


@frozen_value
class Font:
    bold: bool = False
    italic: bool = False
    struck: bool = False
    position: str = ""  # superscript or subscript


@frozen_value
class CellStyle:
    font: Font = Font()
    code: str = ""  # of its number format


Runs = Sequence[tuple[str, Font | None]]  # a run with no font has its cell's


def styles_in(sheet: Element) -> list[CellStyle]:
    """By the number that a cell gives."""
    fonts = dict(enumerate(map(_font, sheet.iterfind("{*}fonts/{*}font"))))
    own = {int(one.get("numFmtId", 0)): one.get("formatCode", "") for one in sheet.iterfind("{*}numFmts/{*}numFmt")}
    codes = {number: code for number, code in (BUILT_IN | own).items() if code.lower() not in ("general", "@")}
    return [
        CellStyle(fonts.get(int(one.get("fontId", 0)), Font()), codes.get(int(one.get("numFmtId", 0)), ""))
        for one in sheet.iterfind("{*}cellXfs/{*}xf")
    ]


def runs_in(string: Element) -> Runs:
    """Without any furigana, which have an element of their own."""
    runs: list[tuple[str, Font | None]] = [(string.findtext("{*}t") or "", None)]
    for run in string.iterfind("{*}r"):
        font = run.find("{*}rPr")
        runs.append((run.findtext("{*}t") or "", None if font is None else _font(font)))
    return [(_unescaped(text), font) for text, font in runs if text]


def _unescaped(text: str) -> str:
    text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
    return re.sub(r"\r\n?", "\n", text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def _font(element: Element) -> Font:
    def has(tag: str) -> bool:
        found = element.find("{*}" + tag)
        return found is not None and found.get("val") not in ("0", "false")

    position = next((one.get("val", "") for one in element.iterfind("{*}vertAlign")), "")
    return Font(has("b"), has("i"), has("strike"), position if position in _RAISED else "")


def tagged(runs: Sequence[tuple[str, Font]]) -> str:
    """With bold and italic as the markup that a designer could have typed, and with raised figures as such."""
    parts = []
    for font, alike in groupby(runs, lambda run: run[1]):
        text = "".join(text for text, _ in alike).translate(_RAISED.get(font.position, {}))
        for tag in (tag for tag, is_on in (("b", font.bold), ("i", font.italic)) if is_on):
            text = re.sub(r"\S(?:.*\S)?", rf"<{tag}>\g<0></{tag}>", text)
        parts.append(text)
    return "".join(parts)
