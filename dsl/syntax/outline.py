"""Divides a file of rules into passages by its headings alone, which still works where the parser has given up."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..diagnostic import closest
from ..frozen import frozen_value

KEYWORDS = ("action", "value", "condition", "rule", "example", "strategy", "measure")

_UNINDENTED = r"(?m)^\S.*"
_INDENTED_HEADING = rf"^[ \t]+(?:{'|'.join(KEYWORDS)})(?: +\w+| *\([^()]*\))+ *:"
_OPENS_A_BLOCK = re.compile(
    r"(?:if|else|for|repeat|try|either|after|before|instead|whenever|offer|once|given|option)\b"
    r"|.*\b(?:may|choose)\b"
)
_NAME = re.compile(r"\b[^\W\d]\w*")


@frozen_value
class RuleHeading:
    """Its passage runs up to the next heading, since a line that is no heading belongs to the one above it."""

    start: int  # of its line
    keyword: str
    name: re.Match[str] | None


def headings_in(text: str, *, indented: bool) -> Iterator[RuleHeading]:
    """`text` has no comments. With `indented`, a heading that stands apart counts wherever on its line it starts."""
    for line in re.finditer(f"{_UNINDENTED}|{_INDENTED_HEADING}" if indented else _UNINDENTED, text):
        start, end = line.span()
        names = list(_NAME.finditer(text, start, start + (len(line[0].partition(":")[0]) or len(line[0]))))
        if names[1:] and names[0][0] in KEYWORDS and not line[0][0].isspace():
            yield RuleHeading(start, names[0][0], names[1])
            continue
        is_apart = not text[text.rfind("\n", 0, max(start - 1, 0)) + 1 : start].strip()
        has_block = ":" in line[0] or text[end + 1 : end + 2] in (" ", "\t")
        if names and is_apart and has_block and not _OPENS_A_BLOCK.match(line[0]):
            # The parser sees indentation only after a line break.
            yield _likely_heading(max(start - 1, 0) if line[0][0].isspace() else start, names)


def _likely_heading(start: int, names: list[re.Match[str]]) -> RuleHeading:
    """One whose keyword is misspelt, misplaced or left out."""
    for at, word in enumerate(names):
        if word[0] in KEYWORDS:
            return RuleHeading(start, word[0], next(iter(names[at + 1 :] or names[:at]), None))
    if keyword := closest(names[0][0], KEYWORDS):
        return RuleHeading(start, keyword, next(iter(names[1:]), None))
    return RuleHeading(start, "action", names[0])
