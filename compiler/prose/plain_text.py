"""Worded text as plain lines and as Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ...dsl.text_markup import joined
from .document import Aside, Block, Figure, Heading, Line, Listing, Paragraph, Rulebook, Table
from .phrases import Defined, marks_in

_SIGNS = re.compile(r"([\\`*_\[\]<>|&~])")


def _head(line: Line) -> str:
    return joined((line.label, " " if line.label.endswith(":") else "", line.text))


def outline(lines: Sequence[Line], marks: Sequence[str] = (), indent: str = "") -> Iterator[str]:
    """One line of text for each, with those under it indented and numbered or bulleted."""
    for line, mark in zip(lines, marks or [""] * len(lines), strict=True):
        yield joined((indent, mark, _head(line)))
        yield from outline(line.children, _marks(line.children, line.ordered), indent + " " * len(mark))


def _marks(lines: Sequence[Line], ordered: bool) -> list[str]:
    return [f"{at}. " if ordered else "- " for at in range(1, len(lines) + 1)]


def flattened(lines: Sequence[Line], space: str) -> str:
    """All on one line, for a table."""

    def one(line: Line) -> str:
        marks = (f"({at}){space}" if line.ordered else f"•{space}" for at in range(1, len(line.children) + 1))
        head = _head(line) if line.label else line.text  # which keeps its marks
        return space.join([head, *(mark + one(child) for mark, child in zip(marks, line.children, strict=True))])

    return space.join(map(one, lines))


def plain_lines(block: Block) -> Iterator[str]:
    """For where there is no markup of any kind."""
    match block:
        case Heading():
            yield from ("", f"{'■●'[block.level - 2]} {block.text}") if block.level > 1 else (block.text,)
        case Paragraph():
            yield block.text
        case Listing():
            yield from outline(block.lines, _marks(block.lines, block.ordered))
        case Table():
            yield from map(" | ".join, (block.header, *block.rows))
        case Aside(is_story=True):
            yield from (block.title, *(line.text for line in block.lines))
        case Aside():
            yield from outline([Line(block.title, block.lines)])
        case Figure():
            return


def _escaped(text: str) -> str:
    """So that nothing in a designer's text is read as Markdown. A term is bold where it is defined."""
    parts, done = [], 0
    for start, end, term in marks_in(text):
        if isinstance(term, Defined):
            # Between two letters of Japanese, stars are not read as bold if a bracket stands just inside them.
            before, after = ("**", "**") if text[start].isalnum() and text[end - 1].isalnum() else ("<b>", "</b>")
            parts += [_SIGNS.sub(r"\\\1", text[done:start]), before, _SIGNS.sub(r"\\\1", text[start:end]), after]
            done = end
    text = " ".join("".join([*parts, _SIGNS.sub(r"\\\1", text[done:])]).splitlines())
    return re.sub(r"^(\s*\d+)([.)])(?=\s)", r"\1\\\2", re.sub(r"^(\s*)([#+=-])", r"\1\\\2", text))


def _escaped_lines(lines: Sequence[Line]) -> tuple[Line, ...]:
    return tuple(
        Line(_escaped(one.text), _escaped_lines(one.children), one.ordered, _escaped(one.label)) for one in lines
    )


def _block(block: Block) -> str:
    match block:
        case Heading():
            return f"{'#' * (block.level + 1)} {_escaped(block.text)}"
        case Paragraph():
            return _escaped(block.text)
        case Listing():
            return "\n".join(outline(_escaped_lines(block.lines), _marks(block.lines, block.ordered)))
        case Table():
            header, *body = (map(_escaped, row) for row in (block.header, *block.rows))
            rows = [header, ["---"] * len(block.header), *body]
            return "\n".join(f"| {' | '.join(row)} |" for row in rows)
        case Aside():
            lines = outline(_escaped_lines(block.lines), _marks(block.lines, False))
            if block.is_story:
                lines = [part for line in block.lines for part in ("", _escaped(line.text))][1:]
            return "\n".join(f"> {line}".rstrip() for line in (f"**{_escaped(block.title)}**", "", *lines))
        case Figure():
            return ""


def markdown(book: Rulebook) -> str:
    parts = [f"# {_escaped(book.title)}", _escaped(book.subtitle), *map(_block, book.blocks)]
    return "\n\n".join(filter(None, parts)) + "\n"
