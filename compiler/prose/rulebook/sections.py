"""Writes the sections of the outline: each entry, with the terms that it is the first to need explained on the spot."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from ...model import nodes as m
from ..document import Block, Heading, Line, Listing, Paragraph
from ..outline.contents import Section
from ..phrases import Said, defined, divided, has_shape, marks_in, separated, seq, text_of, without_end
from ..wording import Wording

MAX_ASIDE = 5  # lines, as the outline reckons them, of explanation that may interrupt a list of steps


class SectionWriter:
    def __init__(self, wording: Wording, examples_under: Callable[[str], Iterable[Block]]) -> None:
        self.wording, self.examples_under = wording, examples_under
        self.outline, self.words, self.speaker = wording.outline, wording.words, wording.speaker
        self.entries, self.parents = self.outline.entries, self.outline.layout.parents

    def blocks(self, sections: Iterable[Section]) -> Iterator[Block]:
        for section in sections:
            if section.level:
                yield Heading(section.level, self.title(section), section.key, self.outline.all_in(section))
            yield from self.contents(section)

    def title(self, section: Section) -> str:
        if section.key in self.entries.written:
            return self.speaker.finished(self.name(section.key))
        return section.title or self.words.say(section.key)

    def name(self, key: str) -> str:
        rule = self.entries.written[key]
        return self.words.need(key, rule.span if isinstance(rule, m.Rule) else rule.signature.span)

    def contents(self, section: Section) -> Iterator[Block]:
        rows, before, after = list[Line](), list[Block](), list[Block]()
        for name in (name for name in section.told if name not in self.parents):
            own, later = self.told(name, section, headed=name == section.key or name in section.family)
            notes = self.notes(name)
            if name in section.family:
                rows.append(self.row(name, [*own, *notes]))
                after += later
            elif name == self.outline.flow.setup:  # what is said about it has to be read before any of it is done
                before += [*notes, *own, *later]
            else:
                (after if rows else before).extend((*_about("" if name == section.key else name, own), *notes, *later))
        yield from (*before, *([Listing(tuple(rows))] if rows else []), *after)
        for name in self.outline.all_in(section):
            if name in self.outline.spelt:
                self.name(name)  # the log and the prompts still need it
            if name not in self.outline.spelt or self.outline.homes(name)[0] is section:
                yield from self.examples_under(name)

    def notes(self, name: str) -> list[Paragraph]:
        return [note for one in (name, *self.outline.spelt_in(name)) for note in self.wording.note(one)]

    def told(self, name: str, section: Section, *, headed: bool) -> tuple[list[Block], list[Block]]:
        """An entry's text with what fits into it, and the explanations that have to wait until after it."""
        spelt = frozenset(self.outline.spelt_in(name))
        manner = "headed" if headed else "event" if self.outline.befalls(name) else "term"
        own = self.wording.entry(self.entries.written[name], spelt, manner)
        if not headed:
            own = self.introduced(name, own)
        own, later = _padded(own), list[Block]()
        inner = [one for one in section.told if self.parents.get(one) == name]
        # Each is looked for in the entry's own words, and not in an explanation that was put there before it.
        lines = list(_lines_in(own))
        places = {one: next((at for at, line in lines if self.mentions(line.text, one)), None) for one in inner}
        for one in inner:
            notes, place = self.notes(one), places[one]
            is_bare = place is not None and self.can_hang(one, _line_at(own, place), place)
            theirs, waiting = self.told(one, section, headed=is_bare)
            if place and is_bare and (steps := _as_list(theirs)):
                own = _changed(own, place, lambda line, steps=steps: self.opening(line, steps))
                later += [*notes, *waiting]
                continue
            if is_bare:
                theirs, waiting = self.told(one, section, headed=False)
            if place and not notes and (sentence := self.aside(one, theirs, _line_at(own, place))):
                own = _changed(own, place, lambda line, more=sentence: replace(line, text=self.run(line.text, more)))
                later += waiting
            else:
                later += [*_about(one, theirs), *notes, *waiting]
        return [block for block in own if block != _NO_LIST], later

    def introduced(self, name: str, blocks: list[Block]) -> list[Block]:
        """With no heading over it, the text itself has to say what it is about."""
        title, first = self.name(name), blocks[0] if blocks else None
        if not isinstance(first, Paragraph):
            return blocks
        if first.origin != "generated":
            label = self.words.say("label", name=defined(name, self.speaker.finished(title)))
            return [replace(first, text=self.run(label, first.text)), *blocks[1:]]
        if self.entries.role(name) in ("value", "condition"):
            return [replace(first, text=_defining(first.text, name)), *blocks[1:]]
        return blocks

    def mentions(self, text: Said, name: str) -> bool:
        shapes = filter(None, (name, *(self.words.get(name, part) for part in ("do", "phrase", "holds"))))
        is_named = any(mark and mark.key == name for _, _, mark in marks_in(text_of(text)))
        return is_named or any(has_shape(text, shape) for shape in shapes)

    def can_hang(self, name: str, line: Line, place: Place) -> bool:
        """Whether an action's steps can stand directly under the line that takes it, with no need to name it again."""
        is_long = self.outline.size[name] > 2 or self.entries.has(name, "text")
        if len(place) > 2 or line.children or not is_long or not self.outline.hangs(name):
            return False
        pause = max(line.text.rfind(self.words.say(sign), 0, -1) for sign in ("join.list", "full_stop"))
        return self.mentions(divided(line.text, max(0, pause))[1], name)

    def opening(self, line: Line, steps: Listing) -> Line:
        text = without_end(line.text, self.words.say("full_stop")) + self.words.say("list_follows")
        return replace(line, text=text_of(text), children=steps.lines, ordered=steps.ordered)

    def aside(self, name: str, blocks: Sequence[Block], line: Line) -> str:
        """An explanation that is short enough to follow the sentence that needs it."""
        is_rule = self.entries.role(name) == "rule"
        match blocks:
            case [Paragraph(origin="generated") as only] if not (line.children or is_rule):
                return only.text if self.outline.bulk(name) <= MAX_ASIDE else ""
            case _:
                return ""

    def row(self, name: str, blocks: Sequence[Block]) -> Line:
        """One of a family of short actions."""
        label = self.words.say("label", name=defined(name, self.speaker.finished(self.name(name))))
        lines = _as_lines(blocks)
        if any(line.children for line in lines):
            return (
                Line("", tuple(lines), isinstance(blocks[0], Listing), label)
                if lines[1:]
                else replace(lines[0], label=label)
            )
        return Line(self.run(*(line.text for line in lines)), label=label)

    def run(self, *sentences: str) -> str:
        return text_of(separated(self.speaker.space, sentences))


def _about(name: str, blocks: Sequence[Block]) -> list[Block]:
    return [replace(block, about=name) if isinstance(block, Paragraph | Listing) else block for block in blocks]


def _defining(text: str, name: str) -> str:
    """With the first mention of a term marked as the place where it is defined."""
    for start, end, mark in marks_in(text):
        if mark and mark.key == name:
            return text_of(seq(divided(text, start)[0], defined(name, text[start:end]), divided(text, end)[1]))
    return text


Place = tuple[int, ...]  # of a line: its block, and then its number in each list that leads to it


_NO_LIST = Listing(())


def _padded(blocks: Sequence[Block]) -> list[Block]:
    """With a list after every paragraph, so that to give one steps moves no other block."""
    found: list[Block] = []
    for block, following in zip_longest(blocks, blocks[1:]):
        found += [block, _NO_LIST] if isinstance(block, Paragraph) and not isinstance(following, Listing) else [block]
    return found


def _lines_in(blocks: Sequence[Block]) -> Iterator[tuple[Place, Line]]:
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


def _as_lines(blocks: Sequence[Block]) -> list[Line]:
    under = {at + 1 for at, block in enumerate(blocks) if isinstance(block, Paragraph)}
    return [line for place, line in _lines_in(blocks) if len(place) == 1 or (len(place) == 2 and place[0] not in under)]


def _line_at(blocks: Sequence[Block], place: Place) -> Line:
    return next(line for at, line in _lines_in(blocks) if at == place)


def _changed(blocks: list[Block], place: Place, change: Callable[[Line], Line]) -> list[Block]:
    def within(lines: tuple[Line, ...], at: int, *deeper: int) -> tuple[Line, ...]:
        line = replace(lines[at], children=within(lines[at].children, *deeper)) if deeper else change(lines[at])
        return (*lines[:at], line, *lines[at + 1 :])

    at, changed = place[0], list(blocks)
    match blocks[at]:
        case Listing() as listing:
            changed[at] = replace(listing, lines=within(listing.lines, *place[1:]))
        case Paragraph() as paragraph:
            line = change(_line_at(blocks, place))
            changed[at : at + 2] = replace(paragraph, text=line.text), Listing(line.children, line.ordered)
        case _:
            raise AssertionError("only these have lines")
    return changed


def _as_list(blocks: Sequence[Block]) -> Listing | None:
    """As a list that can stand under a step, unless it would then be too deep."""
    if len(blocks) == 1 and isinstance(only := blocks[0], Listing):
        return None if any(line.children for line in only.lines) else only
    if all(isinstance(block, Paragraph) for block in blocks):
        return Listing(tuple(line for _, line in _lines_in(blocks)))
    return None
