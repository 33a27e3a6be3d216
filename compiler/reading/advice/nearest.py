"""For words that were not understood: which of them are at fault, and the nearest sentences that can be read.

It tries small edits where the chart stopped, the smallest first, and keeps those after which the whole text is read.
What it finds is only offered to the designer. Its limits count work and not time, so every machine offers the same.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from ..chart import Chart, TooMuchWork
from ..reader import Reader
from .next_words import NextWord, NextWords
from .typed_words import KnownWords, Stretch, is_hiragana, is_katakana, runs, with_ending

MAX_OFFERS = 3  # besides those that leave a clause out
MAX_EDITS = 4  # in one sentence
MAX_EFFORT = 100_000  # in items of a chart
_EFFORT_OF_A_TRY, _EFFORT_OF_A_READING = 60, 2_000
_MOST_OF_A_SORT = 12  # words that are tried in one place, besides those that are spelt like what was typed
_COSTS = {"resource": 0.3, "action": 0.35, "thing": 0.35, "value": 0.7, "tag": 0.7}  # of putting in a name

_CLAUSE = re.compile(r"(?:\d[.,]\d|[^,.;:、。，：\n])+")
_SENTENCE = re.compile(r"(?:\d\.\d|[^.。\n])+")


class Edit(NamedTuple):
    start: int
    end: int
    word: NextWord | None = None  # what takes its place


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
    while at and not (chart.columns[at].waiting or chart.columns[at].complete):
        at -= 1
    start = starts[at]
    return next((first for first, last in runs(text) if first < start < last and is_katakana(text[start])), start), stop


class Search:
    """For one text."""

    def __init__(self, text: str, reader: Reader, next_words: NextWords, known: KnownWords) -> None:
        self.text, self.reader, self.next_words, self.known = text.rstrip(), reader, next_words, known
        self.chart, self.strangers, self.runs = reader.chart(self.text), known.strangers(text), runs(self.text)
        self._is_stuck = self.chart.reach < len(self.chart.tokens.words)
        self._is_being_typed = not self._is_stuck and self.text[-1:] not in ".。"  # it is sound so far
        self._effort, self._order = 0, count()
        self._queue: list[tuple[float, int, tuple[Edit, ...]]] = []
        self._tried: set[object] = set()  # the families of names that left a fault, each with its place

    def nearest(self) -> Nearest:
        found: dict[str, tuple[str, tuple[Edit, ...]]] = {}  # by what they mean
        with suppress(TooMuchWork):
            for edits, sentences in self._mended():
                found |= {source: (one, edits) for source, one in sentences.items() if source not in found}
                if len(found) >= MAX_OFFERS:
                    break
        if self._is_being_typed:
            return Nearest((), tuple(one for one, _ in found.values() if one.startswith(self.text))[:MAX_OFFERS])
        best = next((edits for _, edits in found.values()), ())
        stretches = tuple((one.start, one.end) for one in best if one.start < one.end)
        if self._is_stuck and not stretches:
            stretches = not_understood(self.text, self.chart, self.known)
        offered = [sentence for sentence, _ in found.values()][:MAX_OFFERS]
        for part in (_CLAUSE, _SENTENCE) if stretches else ():
            if shorter := self._understood(self._without(part, stretches)):
                offered += [one for source, one in shorter.items() if source not in found][:1]
                break
        return Nearest(stretches, tuple(offered), bool(best) and all(map(self._is_of_a_name, best)))

    def _is_of_a_name(self, edit: Edit) -> bool:
        is_strange = any(edit[:2] in (one, with_ending(self.text, one)) for one in self.strangers)
        return is_strange and bool(edit.word and edit.word.sort not in ("", "number"))

    def _mended(self) -> Iterator[tuple[tuple[Edit, ...], Mapping[str, str]]]:
        """After the first, only those that edit the same stretches."""
        limit = MAX_EFFORT // 6 if self._is_being_typed else MAX_EFFORT
        if self._is_stuck or self.text[-1:] not in ",、:：":
            self._add_edits((), self.chart, _stop(self.chart, self.text, self.strangers))
        places = None
        while self._queue and self._effort < limit:
            cost, _, edits = heappop(self._queue)
            last = edits[-1]
            family = (edits[:-1], last[:2], last.word and last.word.family)
            if family in self._tried or places not in (None, [one[:2] for one in edits]):
                continue
            chart = self.reader.chart(text := self._edited(edits), self.chart)
            self._effort += chart.new_work + max(_EFFORT_OF_A_TRY, len(text) // 2)
            start, stop = (at + len(self.text) - len(text) for at in _stop(chart, text, self.known.strangers(text)))
            if any(chart.parses()):
                if sentences := self._understood(text):
                    places, limit = [one[:2] for one in edits], min(limit, self._effort + MAX_EFFORT // 4)
                    yield edits, sentences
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
        for start, end, word in reversed(edits):
            text = spliced(text, start, end, word.text if word else "")
        return text.strip()

    def _understood(self, text: str) -> dict[str, str]:
        """The text, or else the regular wordings to choose from, each under its source."""
        outcome = self.reader.read(text, self.chart)
        self._effort += _EFFORT_OF_A_READING * (1 + len(outcome.readings[1:MAX_OFFERS]))
        if not outcome.trouble:
            return {outcome.readings[0].source: text}
        return {one.source: one.wording for one in outcome.readings[:MAX_OFFERS] if self.reader.reads_back(one)}

    def _without(self, part: re.Pattern[str], stretches: Sequence[Stretch]) -> str:
        """The text without the clauses or sentences that have those stretches."""
        text = self.text
        for found in reversed(list(part.finditer(text))):
            if any(start < found.end() and found.start() < end for start, end in stretches):
                text = text[: found.start()] + text[found.end() + 1 :]
        return text.strip(" \n,、")

    # The edits to try

    def _add_edits(self, earlier: tuple[Edit, ...], chart: Chart, stop: Stretch, spent: float = 0) -> None:
        """`chart` is of the text with the earlier edits."""
        shift = len(self._edited(earlier)) - len(self.text)
        columns = {start - shift: at for at, (start, _) in enumerate(chart.tokens.places[: chart.reach + 1])}
        if chart.reach == len(chart.tokens.words):
            columns[stop[1]] = chart.reach
        awaited: dict[int, tuple[list[NextWord], set[str]]] = {}
        for start, end in self._stretches(stop, earlier[-1].end if earlier else 0):
            if (at := columns.get(start)) is not None:
                if at not in awaited:
                    awaited[at] = self.next_words.at(chart, at, start), self.next_words.every(chart, at)
                    self._effort += _EFFORT_OF_A_READING
                size = self._size(start, end) + (end < stop[0] or start > stop[0]) + (start < end == stop[0]) / 2
                for cost, word in self._replacements(start, end, *awaited[at]):
                    cost += 0.2 * sum(bool(word and one.word and one.word.text == word.text) for one in earlier)
                    heappush(self._queue, (spent + size + cost, next(self._order), (*earlier, Edit(start, end, word))))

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

    def _replacements(
        self, start: int, end: int, likeliest: Sequence[NextWord], every: set[str]
    ) -> Iterator[tuple[float, NextWord | None]]:
        """Each with a cost, which is least for a word that is spelt nearly the same."""
        typed = self.text[start:end]
        matcher, named = SequenceMatcher(None, "", typed.lower()), {word.text: word for word in likeliest}
        for text in sorted(every) if typed else ():
            matcher.set_seq1(text.lower())
            word = named.get(text, NextWord(text, "", 0, text))
            if text != typed and matcher.quick_ratio() > (
                0.6 if not text.isascii() else 0.8 if word.sort == "card" else 0.7
            ):
                yield 0.5 * (1 - matcher.ratio()), word._replace(family=text)
        is_verb = is_hiragana(typed[-1:]) and not self.text.startswith(tuple("をのが"), end)  # then no name is meant
        yield from [(0.9 if is_verb else 0.45, None)] if typed else []
        tried = Counter[str]()
        for word in likeliest:
            tried[word.sort] += 1
            if tried[word.sort] <= _MOST_OF_A_SORT and word.sort != "card" and not (is_verb and word.sort):
                yield _COSTS.get(word.sort, 0.5) + 0.04 * tried[word.sort], word
