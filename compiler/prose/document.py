"""Worded text with its structure, ready for Markdown, the terminal or a page. Every string is plain text.

Generated text is a `phrases.Marked`, which also knows where its terms are. A card's own text may be
a `dsl.text_markup.Formatted`, which also knows what is bold or italic in it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import field
from typing import Literal

from ...dsl.frozen import frozen_value
from .phrases import Defined, marks_in

# Generated from the rules, reworded by the designer, or free text (story and advice). What is `declared` tells of
# game.yaml, though the rules decide whether and where it is needed. A `summary` repeats rules that stand elsewhere.
Origin = Literal["generated", "pinned", "free", "declared", "summary"]


@frozen_value
class Line:
    """One step, case or ability, with the lines that stand under it."""

    text: str
    children: tuple[Line, ...] = ()
    ordered: bool = False  # whether the children happen in order
    label: str = ""  # a keyword that opens the line, with its colon
    table: Table | None = None  # which follows it, in an entry of the rulebook


@frozen_value
class Heading:
    level: int  # 1 to 3
    text: str
    key: str = field(default="", compare=False)  # the name of its rule, deck or chapter, for references to it
    tells: tuple[str, ...] = field(default=(), compare=False)  # the definitions and rules that are told under it


@frozen_value
class Paragraph:
    text: str
    origin: Origin = "generated"
    about: str = field(default="", compare=False)  # the entry that it tells, where that has no heading


@frozen_value
class Listing:
    lines: tuple[Line, ...]
    ordered: bool = False
    origin: Origin = "generated"
    about: str = field(default="", compare=False)


@frozen_value
class Table:
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    keys: tuple[str, ...] = field(default=(), compare=False)  # what each row is about, if it can be pictured


@frozen_value
class Figure:
    """A picture that the printer draws from the game's components. Plain text leaves it out."""

    subject: Literal["tile", "layout", "grid"]
    caption: str


@frozen_value
class Aside:
    """A worked example, set apart from the rules."""

    title: str
    lines: tuple[Line, ...]
    key: str = field(default="", compare=False)  # the example's name
    is_story: bool = False  # its lines are paragraphs, and not a list


Block = Heading | Paragraph | Listing | Table | Figure | Aside


@frozen_value
class Rulebook:
    title: str
    subtitle: str
    blocks: tuple[Block, ...]


def defined_in(block: object) -> Iterator[tuple[Defined, Line]]:
    """The terms that a paragraph or a list explains, each with the line that does so."""

    def within(lines: Sequence[Line]) -> Iterator[tuple[Defined, Line]]:
        for line in lines:
            marks = (*marks_in(line.label), *marks_in(line.text))
            yield from ((mark, line) for _, _, mark in marks if isinstance(mark, Defined))
            yield from within(line.children)

    if isinstance(block, Paragraph | Listing):
        yield from within(block.lines if isinstance(block, Listing) else [Line(block.text)])
