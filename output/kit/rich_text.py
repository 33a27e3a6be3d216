"""Highlights a game's terms in finished text with icons, bold type and links, and applies the designer's markup.

Highlighting never changes the words, so a term that cannot be told for sure from part of a longer word is left plain.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from ...compiler.prose.document import Line
from ...compiler.prose.stamps import Typed
from ...dsl.text_markup import runs_of

_SCRIPTS = ("A-Za-z", "ァ-ヺー", "㐀-鿿々")  # a word ends where its script does
_NUMBER = re.compile(r"[+−]?[0-9][0-9,]{0,12} ?\Z")
_OPAQUE = "『[^』]{1,40}』|【[^】]{1,20}】"  # a card's name or a keyword, inside which no term is highlighted


@dataclass(frozen=True)
class StyledRun:
    """A piece of text that has an icon, a link or a type style. Its fields' names are hashed into revision marks."""

    text: str
    strong: bool = False
    icon: str = ""
    colour: str = ""  # of the icon
    anchor: int | None = None  # the heading that it links to
    paged: bool = False  # that heading's page number is printed after it
    number: str = ""  # a number just before the icon, with any space, which must stay on its line
    italic: bool = False
    name: str = ""  # of an icon that was typed as [name]


RichText = tuple[str | StyledRun, ...]
Finish = Callable[[StyledRun], StyledRun | str]  # adjusts each term that is found, or makes it plain text again


@dataclass(frozen=True)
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
    def __init__(self, terms: Iterable[StyledRun]) -> None:
        terms = tuple(terms)
        self.terms = {term.text: term for term in terms if term.text.strip() and not term.name}
        self.named = {term.name: term for term in terms if term.name}
        self._pattern = re.compile("|".join([*map(_whole, sorted(self.terms, key=len, reverse=True)), _OPAQUE]))

    def runs(self, text: str, finish: Finish = lambda run: run) -> RichText:
        return self._formatted(text, lambda words: self._terms_in(words, finish))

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
        for match in self._pattern.finditer(text):
            yield text[done : match.start()]
            yield finish(self.terms.get(match[0]) or StyledRun(match[0], strong=match[0].startswith("【")))
            done = match.end()
        yield text[done:]

    def lines(self, lines: Sequence[Line], finish: Finish = lambda run: run) -> tuple[RichLine, ...]:
        def marked(line: Line) -> RichLine:
            if isinstance(line, Typed):
                return RichLine((), (line.text,), self.lines(line.children), typed=True)
            if isinstance(line, IconLine):
                return RichLine((), (line.text,), icon=line.icon)
            label = line.label + " " if line.label[-1:].isascii() and line.label.strip() else line.label
            runs = self.runs(label, finish), self.runs(line.text, finish)
            return RichLine(*runs, self.lines(line.children, finish), line.ordered)

        return tuple(map(marked, lines))


def _whole(term: str) -> str:
    def script(character: str) -> str:
        return next((one for one in _SCRIPTS if re.match(f"[{one}]", character)), "")

    first, last = script(term[0]), script(term[-1])
    # The first character comes before the look back, so that the search can skip to where a term may begin.
    before = f"(?<![{first}].)" if first else ""
    return re.escape(term[0]) + before + re.escape(term[1:]) + (f"(?![{last}])" if last else "")
