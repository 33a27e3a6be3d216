"""Sees that no comment goes missing when text is replaced."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

# From the name of something replaced or removed, to the line that introduces its comments.
Former = Callable[[str], str]

IN_RULES = re.compile("[#＃].*")


def lacking(comments: Iterable[str], text: str) -> list[str]:
    """Those that end no line of the text."""
    ends = {line[sign.start() :].rstrip() for line in text.split("\n") for sign in re.finditer("[#＃]", line)}
    return [comment for comment in comments if comment not in ends]


def as_lines(comments: Iterable[str], column: int = 0) -> str:
    # The language takes a full-width sign for a comment, but YAML does not.
    return "".join(f"{' ' * column}{'# ' * (comment[0] != '#')}{comment}\n" for comment in comments)


def orphaned(comments: list[str], heading: str, column: int = 0) -> str:
    """Under a heading and apart from what follows, so that they are not read as speaking of that."""
    return as_lines([f"# {' '.join(heading.split())}", *comments], column) + "\n" if comments else ""


def followed(text: str, more: str) -> str:
    """With a blank line between."""
    if not (text.strip() and more):
        return more or text
    return text + "\n" * (not text.endswith("\n\n")) + more.rstrip("\n") + "\n"
