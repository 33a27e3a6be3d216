"""What stands on the page in place of something unfinished."""

from __future__ import annotations

from ...dsl.characters import indent_of
from ...dsl.frozen import frozen_value
from .document import Aside, Line

MAX_DEPTH = 8  # of the lines that are given as typed


@frozen_value
class Typed(Line):
    """A line of the source."""


@frozen_value
class Stamped(Aside):
    """Stands in for an unfinished part of the rulebook. Its title may be empty."""


def as_typed(text: str) -> tuple[Line, ...]:
    def nested(lines: list[str], depth: int) -> tuple[Line, ...]:
        found: list[Line] = []
        while lines:
            line = lines.pop(0)
            deeper = next((at for at, one in enumerate(lines) if indent_of(one) <= indent_of(line)), len(lines))
            inner, lines = (lines[:deeper], lines[deeper:]) if depth < MAX_DEPTH else ([], lines)
            found.append(Typed("".join(filter(str.isprintable, " ".join(line.split()))), nested(inner, depth + 1)))
        return tuple(found)

    return nested([line for line in text.split("\n") if line.strip()], 0)
