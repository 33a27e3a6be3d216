"""Finds and replaces the lines of an entry that is already worded, in its paragraphs and lists alike."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from ..document import Block, Line, Listing, Paragraph

Place = tuple[int, ...]  # of a line: its block, and then its number in each list that leads to it


NO_LIST = Listing(())


def padded(blocks: Sequence[Block]) -> list[Block]:
    """With a list after every paragraph, so that to give one steps moves no other block."""
    found: list[Block] = []
    for block, following in zip_longest(blocks, blocks[1:]):
        found += [block, NO_LIST] if isinstance(block, Paragraph) and not isinstance(following, Listing) else [block]
    return found


def lines_in(blocks: Sequence[Block]) -> Iterator[tuple[Place, Line]]:
    """A paragraph counts as a line, and a list after it as its children."""

    def within(lines: Sequence[Line], above: Place) -> Iterator[tuple[Place, Line]]:
        for at, line in enumerate(lines):
            yield (*above, at), line
            yield from within(line.children, (*above, at))

    for at, block in enumerate(blocks):
        if isinstance(block, Paragraph):
            following = blocks[at + 1] if at + 1 < len(blocks) else None
            listing = following if isinstance(following, Listing) else Listing(())
            yield (at,), Line(block.text, listing.lines, listing.ordered)
        elif isinstance(block, Listing):
            yield from within(block.lines, (at,))


def as_blocks(line: Line) -> list[Block]:
    return [Paragraph(line.text), *([Listing(line.children, line.ordered)] if line.children else [])]


def as_lines(blocks: Sequence[Block]) -> list[Line]:
    under = {at + 1 for at, block in enumerate(blocks) if isinstance(block, Paragraph)}
    return [line for place, line in lines_in(blocks) if len(place) == 1 or (len(place) == 2 and place[0] not in under)]


def line_at(blocks: Sequence[Block], place: Place) -> Line:
    return next(line for at, line in lines_in(blocks) if at == place)


def is_bulleted(blocks: Sequence[Block], place: Place) -> bool:
    """Whether the line is one of several cases or options, and no step."""
    above = line_at(blocks, place[:-1]) if place[2:] else blocks[place[0]]
    return isinstance(above, Listing | Line) and not above.ordered


def changed(blocks: list[Block], place: Place, line: Line) -> list[Block]:
    def within(lines: tuple[Line, ...], at: int, *deeper: int) -> tuple[Line, ...]:
        new = replace(lines[at], children=within(lines[at].children, *deeper)) if deeper else line
        return (*lines[:at], new, *lines[at + 1 :])

    at, found = place[0], list(blocks)
    match blocks[at]:
        case Listing() as listing:
            found[at] = replace(listing, lines=within(listing.lines, *place[1:]))
        case Paragraph() as paragraph:
            found[at : at + 2] = replace(paragraph, text=line.text), Listing(line.children, line.ordered)
        case _:
            raise AssertionError("only these have lines")
    return found


def as_list(blocks: Sequence[Block]) -> Listing | None:
    """As a list that can stand under a step, unless it would then be too deep."""
    if len(blocks) == 1 and isinstance(only := blocks[0], Listing):
        return None if any(line.children for line in only.lines) else only
    if all(isinstance(block, Paragraph) for block in blocks):
        return Listing(tuple(line for _, line in lines_in(blocks)))
    return None
