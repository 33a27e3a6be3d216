"""Source files and places in them."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property


@dataclass(frozen=True, eq=False)
class SourceFile:
    name: str  # relative to the game's folder, with forward slashes
    text: str = field(repr=False)  # every line ends in a plain line feed

    @cached_property
    def part(self) -> str:
        """The folder that it is in, of the game or of one of its variants: "rules", "examples", "lib" and so on."""
        steps = self.name.split("/")
        return steps[2] if steps[0] == "variants" and steps[2:] else steps[0]

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(index + 1 for index, char in enumerate(self.text) if char == "\n")]

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of a character, both counted from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def line(self, number: int) -> str:
        start = self._line_starts[number - 1]
        end = self.text.find("\n", start)
        return self.text[start : None if end < 0 else end]


@dataclass(frozen=True)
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

    def to(self, last: Span) -> Span:
        return Span(self.file, self.start, last.end)


NOWHERE = Span(SourceFile("", ""))
