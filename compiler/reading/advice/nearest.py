"""For words that were not understood: which of them are at fault, and the nearest sentences that can be read.

It tries small edits where the chart stopped, the smallest first, and keeps those after which the whole text is read.
What it finds is only offered to the designer. Its limits count work and not time, so every machine offers the same.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from ...prose.english.morphology import with_s
from ..chart import Chart, TooMuchWork
from ..reader import Reader
from .edits import Edit, edits_of
from .next_words import NextWord, NextWords
from .typed_words import KnownWords, Stretch, is_hiragana, is_katakana, runs, with_ending

MAX_OFFERS = 3
MAX_EDITS = 4  # in one sentence
MAX_EFFORT = 60_000  # in items of a chart
_EFFORT_OF_A_TRY, _EFFORT_OF_A_READING = 60, 2_000

_BEFORE_ONE = re.compile(r"(?i)\b(?:each|every|per|an?) $")
_CLAUSE = re.compile(r"(?:\d[.,]\d|[^,.;:、。，：\n])+")


class Nearest(NamedTuple):
    stretches: tuple[Stretch, ...]
    sentences: tuple[str, ...] = ()
    lacks_names: bool = False  # each stretch is a name that the game does not have


def spliced(text: str, start: int, end: int, words: str) -> str:
    """With a space between two words in letters, and no more than that."""
    before, after = text[:start], text[end:]
    if not words:
        return (
            before.rstrip(" ") + after
            if before.endswith(" ") and not after[:1].isalnum()
            else before + after.lstrip(" ")
        )

    def joined(left: str, right: str) -> str:
        needs_space = re.fullmatch(r"[A-Za-z\d,.:][A-Za-z\d]", left[-1:] + right[:1])
        return f"{left} {right}" if needs_space else left + right

    return joined(joined(before, words), after)


def not_understood(text: str, chart: Chart, known: KnownWords) -> tuple[Stretch, ...]:
    """Without trying any edit: the words that no rule has, and the rest of a clause that has none of them."""
    strangers = known.strangers(text)
    start, _ = _stop(chart, text, strangers)
    clause = _CLAUSE.match(text, start)
    end = start + len(clause[0].rstrip()) if clause else start + 1
    found = [with_ending(text, one) for one in strangers]
    return tuple(
        sorted(found if any(first < end and start < last for first, last in found) else [*found, (start, end)])
    )


def _stop(chart: Chart, text: str, strangers: Sequence[Stretch]) -> tuple[int, int]:
    """Where the word begins in which reading stopped, and where it stopped."""
    starts = [*(start for start, _ in chart.tokens.places), len(text.rstrip("。.、, \n"))]
    at, stop = chart.reach, starts[chart.reach]
    if (stranger := next((start for start, end in strangers if start <= stop < end), None)) is not None:
        return stranger, stop
    for start, end in strangers:
        if end <= stop and not text[end:stop].strip(" .,;:") and text[start:end].isascii():  # it was taken for a verb
            return start, start
    while at and not (chart.columns[at].waiting or chart.columns[at].complete):
        at -= 1
    start = starts[at]
    return next((first for first, last in runs(text) if first < start < last and is_katakana(text[start])), start), stop


class Search:
    """For one text."""

    def __init__(self, text: str, reader: Reader, next_words: NextWords, known: KnownWords) -> None:
        self.text, self.reader, self.next_words, self.known = text.rstrip(), reader, next_words, known
        self.chart, self.strangers, self.runs = reader.chart(self.text), known.strangers(text), runs(self.text)
        self._is_stuck = self.chart.reach < len(self.chart.tokens.words) or bool(self.strangers)
        self._is_being_typed = not self._is_stuck and self.text[-1:] not in ".。"  # it is sound so far
        self._effort, self._order = 0, count()
        self._queue: list[tuple[float, int, tuple[Edit, ...]]] = []
        self._tried: set[object] = set()  # the families of names that left a fault, each with its place
        self._forms: dict[object, set[str]] = {}  # of each name that was awaited
        self._smallest: tuple[Edit, ...] = ()  # the first edits after which the text was read

    def nearest(self) -> Nearest:
        found: dict[str, str] = {}  # by what they mean
        with suppress(TooMuchWork):
            for sentences in self._mended():
                found |= {source: one for source, one in sentences.items() if source not in found}
                if len(found) >= MAX_OFFERS:
                    break
        if self._is_being_typed:
            return Nearest((), tuple(one for one in found.values() if one.startswith(self.text))[:MAX_OFFERS])
        best = self._smallest
        stretches = tuple((one.start, one.end) for one in best if one.start < one.end)
        if self._is_stuck and not stretches:
            stretches = not_understood(self.text, self.chart, self.known)
        return Nearest(stretches, tuple(found.values())[:MAX_OFFERS], bool(best) and all(map(self._is_of_a_name, best)))

    def _is_of_a_name(self, edit: Edit) -> bool:
        return self._is_strange(edit.start, edit.end) and bool(edit.word and edit.word.sort not in ("", "number"))

    def _is_strange(self, start: int, end: int) -> bool:
        return any((start, end) in (one, with_ending(self.text, one)) for one in self.strangers)

    def _mended(self) -> Iterator[Mapping[str, str]]:
        """After the first, only those that edit the same stretches in the same way."""
        limit = MAX_EFFORT // 6 if self._is_being_typed else MAX_EFFORT
        if self._is_stuck or self.text[-1:] not in ",、:：":
            self._add_edits((), self.chart, _stop(self.chart, self.text, self.strangers))
        while self._queue and self._effort < limit:
            cost, _, edits = heappop(self._queue)
            last = edits[-1]
            family = (edits[:-1], last[:3], last.word and last.word.family)
            differs = self._smallest and [one[:3] for one in edits] != [one[:3] for one in self._smallest]
            if differs or family in self._tried:
                continue
            chart = self.reader.chart(text := self._edited(edits), self.chart)
            self._effort += chart.new_work + max(_EFFORT_OF_A_TRY, len(text) // 2)
            start, stop = (at + len(self.text) - len(text) for at in _stop(chart, text, self.known.strangers(text)))
            if any(chart.parses()):
                if sentences := self._understood(edits):
                    self._smallest, limit = edits, min(limit, self._effort + MAX_EFFORT // 4)
                    if any(one.way == "removal" for one in edits):
                        return
                    yield sentences
                continue
            self._tried.add(family)
            if self._has_got_on(last, start) and len(edits) < MAX_EDITS:
                self._add_edits(edits, chart, (start, stop), cost / 2)

    def _has_got_on(self, edit: Edit, stop: int) -> bool:
        """Whether reading now stops at what is plainly another fault."""
        if not edit.end <= stop < len(self.text.rstrip(".。")):
            return False
        is_later = not _CLAUSE.fullmatch(self.text, edit.start, stop + 1)
        is_later |= self._is_of_a_name(edit) and self._size(edit.end, stop) >= 2
        return is_later or any(edit.end <= start <= stop < end for start, end in self.strangers)

    def _edited(self, edits: Sequence[Edit]) -> str:
        text = self.text
        for start, end, _, word in reversed(edits):
            new = word.text if word else ""
            opens = text[:start].rstrip()[-1:] in ("", ".") and text[start:end].istitle()
            text = spliced(text, start, end, new[:1].upper() + new[1:] if opens else new)
        return text.strip()

    def _understood(self, edits: Sequence[Edit]) -> dict[str, str]:
        """The edited text, or else the regular wordings to choose from, each under its source."""
        outcome = self.reader.read(self._edited(edits), self.chart)
        self._effort += _EFFORT_OF_A_READING * (1 + len(outcome.readings[1:MAX_OFFERS]))
        if outcome.trouble:
            return {one.source: one.wording for one in outcome.readings[:MAX_OFFERS] if self.reader.reads_back(one)}
        (reading,) = outcome.readings
        if self.text.isascii() and not all(self._is_a_verb_there(one, reading.wording) for one in edits):
            return {reading.source: reading.wording} if self.reader.reads_back(reading) else {}
        printed = [self._as_printed(one, reading.wording) for one in edits]
        if None in printed:
            return {}
        text = self._edited(list(filter(None, printed)))
        is_same = printed == list(edits) or self.reader.read(text, self.chart).readings == outcome.readings
        return {reading.source: text} if is_same else {}

    def _is_a_verb_there(self, edit: Edit, wording: str) -> bool:
        """Only the regular wording can tell "you trade" from "you Calamity", and what else a verb needs."""
        if not (edit.way == "verb" and edit.word):
            return True
        has_an_object = edit.word.is_verb and re.match(r" \w", self.text[edit.end :])
        return bool(has_an_object) or f"you {edit.word.text}," in wording

    def _as_printed(self, edit: Edit, wording: str) -> Edit | None:
        """With its name in the form that the regular wording has. None if that does not have the name at all."""
        if not edit.word or edit.word.sort in ("", "number"):
            return edit
        forms = sorted(self._forms[edit.word.meaning], key=lambda one: (-len(one), one))
        printed = (one for one in forms if re.search(rf"(?i)(?<![a-z]){re.escape(one)}(?![a-z])", wording))
        if not (form := next(printed, "")):
            return None
        if _BEFORE_ONE.search(self.text, 0, edit.start):
            form = next((one for one in forms if with_s(one) == form), form)
        return edit._replace(word=edit.word._replace(text=form))

    # The edits to try

    def _add_edits(self, earlier: tuple[Edit, ...], chart: Chart, stop: Stretch, spent: float = 0) -> None:
        """`chart` is of the text with the earlier edits."""
        shift = len(self._edited(earlier)) - len(self.text)
        columns = {start - shift: at for at, (start, _) in enumerate(chart.tokens.places[: chart.reach + 1])}
        if chart.reach == len(chart.tokens.words):
            columns.setdefault(stop[1], chart.reach)
        awaited: dict[int, tuple[list[NextWord], list[NextWord]]] = {}
        for start, end in self._stretches(stop, earlier[-1].end if earlier else 0):
            if (at := columns.get(start)) is None or self.next_words.is_a_name(self.text[start:end]):
                continue
            if at not in awaited:
                awaited[at] = self.next_words.at(chart, at, start)
                self._effort += _EFFORT_OF_A_READING
                for word in (one for words in awaited[at] for one in words if one.sort):
                    self._forms.setdefault(word.meaning, set()).add(word.text)
            size = self._size(start, end) + (end < stop[0] or start > stop[0]) + (start < end == stop[0]) / 2
            for cost, edit in edits_of(self.text, start, end, *awaited[at], is_strange=self._is_strange(start, end)):
                repeats = sum(bool(edit.word and one.word and one.word.text == edit.word.text) for one in earlier)
                if edit.can_follow(earlier):
                    heappush(self._queue, (spent + size + cost + 0.2 * repeats, next(self._order), (*earlier, edit)))

    def _stretches(self, stop: Stretch, least: int) -> Iterator[Stretch]:
        """Of whole words, near where reading stopped and in one clause."""
        kana = (at for start, end in self.runs if is_hiragana(self.text[start:end]) for at in range(start, end))
        cuts = sorted({*(at for one in (*self.runs, *self.strangers) for at in one), *kana, stop[0]})
        stranger = next((one for one in self.strangers if one[0] == stop[0]), None)
        for start in [at for at in cuts if least <= at <= stop[0]][-(2 if stranger else 6) :]:
            for end in (at for at in cuts if (stranger[1] if stranger else start) <= at <= stop[1] + 24):
                words = self.text[start:end]
                if (
                    _CLAUSE.fullmatch(self.text, start, max(end, stop[0]))
                    and words
                    and words == words.strip()
                    and self._size(start, end) <= 3
                ):
                    yield start, end
        yield from [] if stranger or stop[1] not in cuts else [(stop[1], stop[1])]

    def _size(self, start: int, end: int) -> float:
        """Roughly in words. One that no rule has must go anyway."""
        size = 0.0 if start < end else 1.0
        for first, last in (
            (max(one, start), min(other, end)) for one, other in self.runs if one < end and start < other
        ):
            if (first, last) not in self.strangers:
                size += 0.3 * (last - first) if is_hiragana(self.text[first:last]) else 1
        return size
