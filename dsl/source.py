"""Source files and places in them."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import field
from functools import cached_property

from .frozen import frozen_object, frozen_value

BREAK = "\u2028"  # a line break inside a cell


@frozen_object
class SourceFile:
    name: str  # relative to the game's folder, with forward slashes
    text: str = field(repr=False)  # every line ends in a plain line feed

    @cached_property
    def part(self) -> str:
        """The folder that it is in, of the game or of one of its variants: "rules", "examples", "lib" and so on."""
        steps = self.name.split("/")
        return steps[2] if steps[0] == "variants" and steps[2:] else steps[0]

    @property
    def variant(self) -> str:
        """The name of the variant that it belongs to, if any."""
        steps = self.name.split("/")
        return steps[1] if steps[0] == "variants" and steps[2:] else ""

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(index + 1 for index, char in enumerate(self.text) if char == "\n")]

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of a character, both counted from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def offset(self, line: int) -> int:
        return self._line_starts[line - 1]

    def line(self, number: int) -> str:
        start = self._line_starts[number - 1]
        end = self.text.find("\n", start)
        return self.text[start : None if end < 0 else end]


@frozen_object
class SheetFile(SourceFile):
    """A sheet as it is shown, with a line for each row."""

    title: str  # in a workbook
    starts: Sequence[Sequence[int]] = field(repr=False)  # of each cell, in its line
    headings: list[str] = field(default_factory=list, repr=False)  # once they are found

    def column(self, offset: int) -> int:
        """The column of the cell that a character is in, from 1."""
        line, at = self.position(offset)
        return bisect_right(self.starts[line - 1][:-1], at - 1) or 1 if line <= len(self.starts) else 1


@frozen_object
class ReadFile(SourceFile):
    """Source that nobody wrote: what an effect in words was read as."""

    typed_at: Span


@frozen_value
class Span:
    file: SourceFile
    start: int = 0
    end: int = 0

    @property
    def line(self) -> int:
        return self.file.position(self.start)[0]

    @property
    def column(self) -> int:
        return self.file.position(self.start)[1]

    @property
    def text(self) -> str:
        return self.file.text[self.start : self.end]

    @property
    def location(self) -> str:
        """As `file:line`."""
        return f"{self.file.name}:{self.typed.line}"

    @property
    def typed(self) -> Span:
        """The place to show a designer."""
        return self.file.typed_at if isinstance(self.file, ReadFile) else self

    @property
    def typed_line(self) -> str:
        """The line that it starts in, or the words that it was read from."""
        return self.file.line(self.line).strip() if self.typed is self else " ".join(self.typed.text.split())

    def holds(self, other: Span) -> bool:
        """Whether the other starts in this one, or at its very end."""
        return other.file is self.file and self.start <= other.start <= self.end

    def to(self, last: Span) -> Span:
        return Span(self.file, self.start, last.end)


NOWHERE = Span(SourceFile("", ""))
