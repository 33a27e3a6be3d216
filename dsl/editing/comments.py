"""Sees that no comment goes missing when text is replaced."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

# From the name of something replaced or removed, to the line that introduces its comments.
CommentHeading = Callable[[str], str]

IN_RULES = re.compile("[#＃].*")


def missing_from(comments: Iterable[str], text: str) -> list[str]:
    """The comments that end no line of the text."""
    ends = {line[sign.start() :].rstrip() for line in text.split("\n") for sign in re.finditer("[#＃]", line)}
    return [comment for comment in comments if comment not in ends]


def as_lines(comments: Iterable[str], column: int = 0) -> str:
    # The language takes a full-width sign for a comment, but YAML does not.
    marked = (comment if comment.startswith("#") else f"# {comment}" for comment in comments)
    return "".join(f"{' ' * column}{comment}\n" for comment in marked)


def orphaned(comments: list[str], heading: str, column: int = 0) -> str:
    """The comments of something removed, under a heading and set apart, so that they seem no part of what follows."""
    return as_lines([f"# {' '.join(heading.split())}", *comments], column) + "\n" if comments else ""


def after_blank_line(text: str, more: str) -> str:
    """The text, a blank line, and then more."""
    if not (text.strip() and more):
        return more or text
    if not text.endswith("\n\n"):
        text += "\n"
    return text + more.rstrip("\n") + "\n"
