"""Gives the terms that are marked in a text their icons, bold type and links, and applies the designer's markup.

What the designer wrote has no marks, so it is searched. There, a term that cannot be told for sure from part of a
longer word is left plain.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from ...compiler.prose.document import Line
from ...compiler.prose.phrases import CardName, Defined, Marked, Term, marks_in
from ...compiler.prose.stamps import Typed
from ...dsl.frozen import frozen_value
from ...dsl.text_markup import runs_of

_SCRIPTS = ("A-Za-z", "ァ-ヺー", "㐀-鿿々")  # a word ends where its script does
_BETWEEN_WORDS = "".join(f"(?!(?<=[{script}])[{script}])" for script in _SCRIPTS)
_NUMBER = re.compile(r"[+−]?[0-9][0-9,]{0,12} ?\Z")
_OPAQUE = "『[^』]{1,40}』|【[^】]{1,20}】"  # a card's name or a keyword, inside which no term is highlighted


@dataclass(frozen=True)
class StyledRun:
    """A piece of text that has an icon, a link or a type style. Its fields' names are hashed into revision marks."""

    text: str
    strong: bool = False
    icon: str = ""
    colour: str = ""  # of the icon
    anchor: int | None = None  # the heading or definition that it links to
    paged: bool = False  # that heading's page number is printed after it
    number: str = ""  # a number just before the icon, with any space, which must stay on its line
    italic: bool = False
    name: str = ""  # of an icon that was typed as [name]
    about: str = field(default="", compare=False)  # the key of what it names
    defines: int | None = None  # its own anchor, where a term is explained with no heading


RichText = tuple[str | StyledRun, ...]
# Adjusts each term, or makes it plain text again. It is given the term's mark, or None for one that was searched for.
Finish = Callable[[StyledRun, Term | None], StyledRun | str]
_Found = tuple[int, int, StyledRun, Term | None]


def as_styled(run: StyledRun, mark: Term | None) -> StyledRun | str:
    return run if run.icon or run.strong or mark is None else run.text


@frozen_value
class IconLine(Line):
    """An item of a list that has an icon for its bullet."""

    icon: str = ""


@dataclass(frozen=True)
class RichLine:
    """A `Line` with its terms highlighted."""

    label: RichText
    text: RichText
    children: tuple[RichLine, ...] = ()
    ordered: bool = False
    typed: bool = False  # unfinished, and so shown as it was typed in the source
    icon: str = ""


class Highlighter:
    def __init__(self, terms: Iterable[StyledRun], *, by_marks: bool = True) -> None:
        """Without `by_marks`, every text is searched, as if the designer had written it."""
        self.given = terms = tuple(terms)
        self.by_marks = by_marks
        self.terms = {term.text: term for term in terms if term.text.strip() and not term.name}
        self.named = {term.name: term for term in terms if term.name}
        self._spellings: dict[str, list[StyledRun]] = {}
        for term in sorted(reversed(terms), key=lambda term: -len(term.text)):
            self._spellings.setdefault(term.about, []).append(term)
        self._pattern = _pattern_for(self.terms)

    def runs(self, text: str, finish: Finish = as_styled) -> RichText:
        is_marked = self.by_marks and isinstance(text, Marked)
        return self._formatted(text, lambda words: self._terms_in(text if is_marked else words, finish))

    def formatted(self, text: str) -> RichText:
        """Applies only the designer's markup. In a name or in flavour text, a term's word need not mean the term."""
        return self._formatted(text, lambda words: [words])

    def _formatted(self, text: str, marked: Callable[[str], Iterable[str | StyledRun]]) -> RichText:
        found: list[str | StyledRun] = []
        styles = groupby(runs_of(text), lambda run: (run.bold, run.italic, self.named.get(run.icon)))
        for (bold, italic, icon), alike in styles:
            texts = [run.text for run in alike]
            for part in filter(None, [icon] * len(texts) if icon else marked("".join(texts))):
                if bold or italic:
                    part = StyledRun(part) if isinstance(part, str) else part
                    part = replace(part, strong=part.strong or bold, italic=italic)
                before = last if found and isinstance(last := found[-1], str) else ""
                if isinstance(part, StyledRun) and part.icon and (number := _NUMBER.search(before)):
                    found[-1], part = before[: number.start()], replace(part, number=number[0])
                found.append(part)
        return tuple(filter(None, found))

    def _terms_in(self, text: str, finish: Finish) -> Iterator[str | StyledRun]:
        done = 0
        for start, end, run, mark in sorted(self._found_in(text), key=lambda one: (one[0], -one[1])):
            if start >= done and isinstance(part := finish(run, mark), StyledRun):
                yield from (text[done:start], part)
                done = end
        yield text[done:]

    def _found_in(self, text: str) -> Iterator[_Found]:
        """Some may overlap. The first then counts, and of two that start together the longer or else the earlier."""
        marks, done = marks_in(text), 0
        for start, end, mark in marks:
            if mark:
                yield from self._marked(text, start, end, mark)
        for start, end, _ in (*marks, (len(text), 0, None)):
            for match in self._pattern.finditer(text, done, start) if done < start else ():
                yield *match.span(), self.terms.get(match[0]) or _opaque(match[0]), None
            done = end

    def _marked(self, text: str, start: int, end: int, mark: Term) -> Iterator[_Found]:
        word = text[start:end]
        if isinstance(mark, Defined):
            yield start, end, replace(self.terms.get(word) or StyledRun(word), strong=True), mark
            return
        # A spelling may take in the signs around the name, as 「Labour」 and "Instant:" do.
        for run in self._spellings.get(mark.key, ()) if not isinstance(mark, CardName) else ():
            if 0 <= (before := run.text.find(word)) <= start and text.startswith(run.text, start - before):
                yield start - before, start - before + len(run.text), run, mark
                return
        if not isinstance(mark, CardName):
            yield start, end, StyledRun(word), mark
        # A name is the designer's own words, and may have another in it, as "gold price" does.
        for match in self._pattern.finditer(text, start, end):
            if not (run := self.terms.get(match[0])):
                yield *match.span(), _opaque(match[0]), None
            elif run.icon and not isinstance(mark, CardName):
                yield *match.span(), run, None

    def lines(self, lines: Sequence[Line], finish: Finish = as_styled) -> tuple[RichLine, ...]:
        def marked(line: Line) -> RichLine:
            if isinstance(line, Typed):
                return RichLine((), (line.text,), self.lines(line.children), typed=True)
            if isinstance(line, IconLine):
                return RichLine((), (line.text,), icon=line.icon)
            label = line.label + " " if line.label[-1:].isascii() and line.label.strip() else line.label
            runs = self.runs(label, finish), self.runs(line.text, finish)
            return RichLine(*runs, self.lines(line.children, finish), line.ordered)

        return tuple(map(marked, lines))


def _opaque(text: str) -> StyledRun:
    return StyledRun(text, strong=text.startswith("【"))


def _pattern_for(terms: Collection[str]) -> re.Pattern[str]:
    """The longest whole term, or else what is opaque. All share the test of their ends, which is slow to compile."""
    if not terms:
        return re.compile(_OPAQUE)
    starts = re.escape("".join({term[0]: None for term in terms}))  # which rule out most places at once
    longest = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
    return re.compile(f"(?=[{starts}]){_BETWEEN_WORDS}(?:{longest}){_BETWEEN_WORDS}|{_OPAQUE}")
