"""Recognises, on a line with a fault, what newcomers often write, and gives the words that the language has for it."""

from __future__ import annotations

import re
from functools import cache

from ..characters import plain
from ..diagnostic import Diagnostic
from ..frozen import frozen_value
from ..source import BREAK
from ..word_lists import word_lists

# Faults that are found at the slip, and those that are of the line as a whole.
_AT_THE_SLIP = (
    "unexpected-sign", "unexpected-word", "extra-word", "unknown-name", "wrong-sort", "wrong-type", "wrong-preposition",
    "missing-word", "missing-argument", "needs-amount", "needs-count", "needs-parentheses", "cannot-narrow",
    "action-as-value", "unfinished-line", "cannot-hook",
)  # fmt: skip
_OF_THE_LINE = ("missing-colon", "stray-colon", "not-a-step", "needs-timing")
_KEYWORD = r"(?:if|where|require|until|whenever|expect|and|or|not|be|to|gain|pay|lose|draw)\b"
_PARTS = {"{TERM}": rf"\b(?:(?!{_KEYWORD})\w+ +){{,6}}?\w+", "{REST}": r"[^:]*[^: ]"}


@frozen_value
class Slip:
    typed: str
    meant: str  # or empty, and then there is advice
    advice: str = ""  # the name of a hint


@cache
def _table() -> list[tuple[re.Pattern[str], str]]:
    rows = word_lists("syntax")["slips"]
    return [(re.compile(re.sub(r"\{[A-Z]+\}", lambda part: _PARTS[part[0]], row)), meant) for row, meant in rows]


def slip_behind(fault: Diagnostic) -> Slip | None:
    span = fault.span
    if fault.code not in (*_AT_THE_SLIP, *_OF_THE_LINE) or span.file.name.endswith(("game.yaml", "variant.yaml")):
        return None
    text, start = _line_at(plain(span.file.line(span.line)), span.column - 1)
    end = start + span.end - span.start
    for pattern, meant in _table():
        for found in pattern.finditer(text):
            first, last = found.span("at" if "at" in pattern.groupindex else 0)
            if fault.code in _OF_THE_LINE or (first < end and start < last):
                if meant.startswith("@"):
                    return Slip(found[0], "", meant[1:])
                if found.expand(meant) != found[0]:
                    return Slip(found[0], found.expand(meant))
    return None


def _line_at(line: str, at: int) -> tuple[str, int]:
    """Without the indentation, the comment and what belongs to a sheet or to YAML; and the same place in that."""
    parts = re.finditer(rf'[^\s"{BREAK}#][^\t"{BREAK}#]{{,400}}', line.replace("\\n", "\t\t"))
    found = next((part for part in parts if part.start() <= at < part.end()), None)
    return (found[0].rstrip(), at - found.start()) if found else ("", 0)
