"""Writes CSV that a spreadsheet will not misread."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

CsvValue = str | int | float | None

_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# A formula, a number, a date, a time or a truth value, in English or Japanese.
_NOT_TEXT = re.compile(
    rf"[=+\-@'].*|(?=.*\d)([\d\s.,:/%$¥€£()+\-e年月日時分秒円]|[ap]m|{_MONTH}|令和|平成|昭和)+|true|false|#[a-z/0]+[!?]?",
    re.IGNORECASE | re.DOTALL,
)


def as_text(text: str) -> str:
    """Puts an apostrophe before text that a spreadsheet would run or convert. CSV has no other way to prevent it."""
    line = "".join(char if char.isprintable() or char == "\u3000" else " " for char in text)
    return "'" + line if _NOT_TEXT.fullmatch(unicodedata.normalize("NFKC", line).strip()) else line


def csv_of(rows: Iterable[Sequence[CsvValue]]) -> bytes:
    """Starts with a byte order mark, without which Excel misreads Japanese."""
    table = io.StringIO()
    csv.writer(table).writerows([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return table.getvalue().encode("utf-8-sig")
