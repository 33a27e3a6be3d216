"""What can follow the start of an effect: the whole words and names that its chart is waiting for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ..chart import FIGURE, IDLE, Chart, Rule, TooMuchWork
from ..meanings import Meaning
from ..patterns import Opening
from ..reader import MAX_LENGTH, Reader
from ..tokens import is_figure

MAX_BEGUN = 12  # tokens of a word that is partly typed

_CURSOR = "\ufffc"  # a last token that no rule has, so that a comma or a full stop before it counts
_ONE = Opening.of("1", ("1",))
# The categories of a game's own rules that are names, and what the designer is told that each is.
_SORTS = {
    "resource": "resource", "noun": "thing", "named": "thing", "kind": "thing", "tag_noun": "thing", "die": "thing",
    "counter_name": "thing", "zone": "zone", "action": "action", "moment": "moment", "value": "value", "tag": "tag",
}  # fmt: skip
_ORDER = ["resource", "number", "action", "moment", "thing", "zone", "", "value", "tag", "card"]


class NextWord(NamedTuple):
    text: str
    sort: str  # of a name, such as `resource`. It is empty for the words that join names
    start: int  # in the typed text. It takes the place of all that is typed from there on
    family: object  # names of one family fit in the same places

    def typed_after(self, text: str) -> str:
        """In English, with the spaces and the capital that it needs there."""
        before = text[: self.start]
        if not (text + self.text).isascii():
            return self.text
        word = self.text[0].upper() + self.text[1:] if before.rstrip()[-1:] in ("", ".") else self.text
        is_english = bool(self.text.islower() or re.search("[a-z]", text))
        return (" " if before[-1:].strip() else "") + word + (" " if is_english else "")


class _Ranked(NamedTuple):
    rank: tuple[int, ...]
    word: NextWord
    meaning: object


class NextWords:
    """For one game in one language. Its order is only for showing: it never decides what words mean."""

    def __init__(self, reader: Reader, printed: Iterable[str] = ()) -> None:
        """What the `printed` texts have in the same place comes first."""
        self.reader = reader
        self._printed = [f" ^ {_spaced(reader.tokenised(text).words)} " for text in dict.fromkeys(printed)]
        self._names = {id(rule): self._name(rule) for rule in reader.own_rules if rule.category in _SORTS}

    def _name(self, rule: Rule) -> tuple[str, object]:
        """Its sort and its family. A phrase that takes arguments is no name."""
        meaning = rule.mean({}) or Meaning("$gap")
        sort = "card" if "design" in meaning.tags else _SORTS[rule.category]
        is_name = "$gap" not in meaning.source and "primitive" not in meaning.tags
        return sort * is_name, (rule.category, *sorted(meaning.tags), "" if is_name else meaning.source)

    def after(self, text: str) -> list[NextWord]:
        """Those that finish a word that is begun come first."""
        if len(text) > MAX_LENGTH:
            return []
        try:
            chart = self.reader.chart(text + _CURSOR)
        except TooMuchWork:
            return []
        words, places = chart.tokens.words[:-1], chart.tokens.places
        found = list[_Ranked]()
        for at in range(max(len(words) - MAX_BEGUN, 0), min(len(words), chart.reach + 1)):
            if not (is_figure(words[at]) or text[-1] in ",、"):
                begun = _spaced(words[at:]) + (" " if text[-1].isspace() else "")
                found += self._ranked(chart, at, places[at][0], begun)
        if chart.reach == len(words):
            found += self._ranked(chart, len(words), len(text))
        return _in_order(found)

    def at(self, chart: Chart, at: int, start: int) -> list[NextWord]:
        """Before one token, which begins at `start`."""
        return _in_order(self._ranked(chart, at, start))

    def _ranked(self, chart: Chart, at: int, start: int, begun: str = "") -> Iterator[_Ranked]:
        before, awaited = ("^", *chart.tokens.words[:at]), list(self._awaited(chart, at))
        is_partial = bool(begun) and all(_spaced(word.tokens) != begun.strip() for word, *_ in awaited)
        usual = cache(lambda whole: self._how_usual(before, whole))
        for word, rule, is_plain, is_new, place in awaited:
            whole = _spaced(word.tokens)
            if whole != begun and whole.startswith(begun) and any(map(str.isalnum, whole)):
                named = self._names.get(id(rule)) if is_new else None
                sort, family = named or ("number" if word is _ONE else "", word.written)
                *in_place, anywhere = usual(whole)
                rank = (not is_partial, *in_place, not is_plain, is_new)
                rank += (not word.form, _ORDER.index(sort), anywhere, place)
                yield _Ranked(rank, NextWord(word.written, sort, start, family), (id(rule and rule.mean), word.form))

    def every(self, chart: Chart, at: int) -> set[str]:
        """With all the ways to say one thing."""
        return {word.written for word, *_ in self._awaited(chart, at)}

    def _awaited(self, chart: Chart, at: int) -> Iterator[tuple[Opening, Rule | None, bool, bool, int]]:
        """Each with its rule, whether it needs no last resort, whether it begins a phrase, and its place in order."""
        column = chart.columns[at]
        items = [item for item in column.items if item.state.category != IDLE]
        for state, is_plain, is_new in {(item.state, at not in item.resorts, item.start == at) for item in items}:
            for place, (word, rule) in enumerate(state.openings):
                yield word, rule, is_plain, is_new, place
        if FIGURE in column.waiting:
            yield _ONE, None, True, True, 0

    def _how_usual(self, before: tuple[str, ...], whole: str) -> tuple[int, ...]:
        """Less the number of printed texts that have it after the same three tokens, then two, one and none."""
        having = [text for text in self._printed if f" {whole} " in text]
        wanted = (f" {_spaced(before[-length:])} {whole} " for length in (3, 2, 1))
        return *(-sum(one in text for text in having) for one in wanted), -len(having)


def _in_order(ranked: Iterable[_Ranked]) -> list[NextWord]:
    """Of the ways to say one thing it keeps only the likeliest."""
    best: dict[object, NextWord] = {}
    for one in sorted(ranked, key=lambda one: (one.rank, one.word[:3], str(one.word.family))):
        best.setdefault(one.meaning, one.word)
    found: dict[tuple[str, int], NextWord] = {}
    for word in best.values():
        known = found.setdefault(key := (word.text.lower(), word.start), word)
        found[key] = min(known, word, key=lambda one: {"": 1, "value": 2}.get(one.sort, 0))  # "gain" is first a verb
    return list(found.values())


def _spaced(words: Iterable[str]) -> str:
    """All numbers are alike."""
    return " ".join("1" if is_figure(word) else word for word in words)
