"""Picks out a game's own terms in finished text, to give them icons, bold type and references.

The designer's own bold, italic and [icons] become the same runs. It only ever adds to how a text looks, so where a term
cannot be told for sure from a longer word, it is left plain.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from ...compiler.prose.document import Line
from ...compiler.prose.stamps import Typed
from ...dsl.text_markup import runs_of

_SCRIPTS = ("A-Za-z", "ァ-ヺー", "㐀-鿿々")  # a word of one of these runs on for as long as its script does
_NUMBER = re.compile(r"[+−]?[0-9][0-9,]{0,12} ?\Z")
_OPAQUE = "『[^』]{1,40}』|【[^】]{1,20}】"  # a card's name, or a keyword, which is no use of the words inside it


@dataclass(frozen=True)
class StyledRun:
    """A term as it is printed."""

    text: str
    strong: bool = False
    icon: str = ""
    colour: str = ""  # of the icon
    anchor: int | None = None  # the heading that it leads to
    paged: bool = False  # whether that heading's page follows it
    number: str = ""  # that stands straight before its icon, with any space
    italic: bool = False
    name: str = ""  # that stands for it in square brackets, if that is how it is typed


RichText = tuple[str | StyledRun, ...]
Finish = Callable[[StyledRun], StyledRun | str]  # adjusts each term that is found, or makes it plain text again


@dataclass(frozen=True)
class IconLine(Line):
    """An item of a list that has an icon for its bullet."""

    icon: str = ""


@dataclass(frozen=True)
class RichLine:
    """A `Line` with its terms picked out."""

    label: RichText
    text: RichText
    children: tuple[RichLine, ...] = ()
    ordered: bool = False
    typed: bool = False  # as it stands in the source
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
        """With only what the designer typed, as for a name or a story, where a term's word need not mean the term."""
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
