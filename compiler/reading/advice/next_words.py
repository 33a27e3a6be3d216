"""What can follow the start of an effect: the whole words and names that its chart is waiting for."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ..chart import ANYWHERE, FIGURE, Chart, Rule, State, TooMuchWork
from ..meanings import Meaning
from ..patterns import Opening, beginnings
from ..reader import MAX_LENGTH, Reader
from ..tokens import is_figure
from .usual_words import Usage, UsualWords

MAX_BEGUN = 12  # tokens of a word that is partly typed
MOST_WORDS, MOST_OF_A_SORT = 16, 7  # that are listed
ENOUGH_WORDS = 6  # with fewer, less usual ones are listed too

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
    meaning: object = None  # which its other forms and names share
    is_verb: bool = False  # in the form that a card's steps have
    is_unlikely: bool = False  # an action that no player takes, or a built-in kind such as "number"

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
    context: int  # of its `Usage`
    is_begun: bool  # what is typed of it is no word yet


class NextWords:
    """For one game in one language. Its order is only for showing: it never decides what words mean."""

    def __init__(self, reader: Reader, printed: Iterable[str] = ()) -> None:
        """What the `printed` texts have in the same place comes first."""
        self.reader = reader
        rules = [rule for rule in reader.own_rules if rule.category in _SORTS]
        self._names = {id(rule): _as_a_name(rule) for rule in rules}
        sorts = dict[tuple[str, ...], str]()
        for rule in sorted(rules, key=lambda one: _ORDER.index(self._names[id(one)].sort)):
            if (sort := self._names[id(rule)].sort) not in ("", "card"):
                for word in (one for one, _ in beginnings(rule.pattern) if isinstance(one, Opening)):
                    sorts.setdefault(word.tokens, sort)
        self._usual = UsualWords(reader, printed, sorts)

    def is_a_name(self, words: str) -> bool:
        return self.reader.language.tokens(words) in self._usual.names

    def after(self, text: str) -> list[NextWord]:
        """A short list of the likeliest. Those that finish a word that is begun come first."""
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
        return _likeliest(_in_order(found))

    def at(self, chart: Chart, at: int, start: int) -> tuple[list[NextWord], list[NextWord]]:
        """Before one token, which begins at `start`: one way to say each thing, in order; and all the ways."""
        ranked = list(self._ranked(chart, at, start))
        every = {one.word.text: one.word for one in sorted(ranked, key=_place_in_order, reverse=True)}
        return [one.word for one in _in_order(ranked)], list(reversed(every.values()))

    def _ranked(self, chart: Chart, at: int, start: int, begun: str = "") -> Iterator[_Ranked]:
        before, last = self._usual.before(chart.tokens, at), "".join(chart.tokens.words[:at][-1:])
        awaited = list(self._awaited(chart, at))
        is_begun = bool(begun) and all(_spaced(word.tokens) != begun.strip() for word, *_ in awaited)
        usual: Callable[[tuple[str, ...]], Usage] = cache(lambda word: self._usual.usage(before, last, word))
        for word, state, rule, is_plain, is_new, place in awaited:
            whole = _spaced(word.tokens)
            if whole != begun and whole.startswith(begun) and any(map(str.isalnum, whole)):
                name = self._names.get(id(rule)) if is_new else None
                made = name or NextWord("", "number" if word is _ONE else "", 0, word.written)
                meaning = made.meaning or (id(rule and rule.mean), word.form)
                is_verb = bool(state) and not made.sort and _is_verb(word, state)
                made = made._replace(text=word.written, start=start, meaning=meaning, is_verb=is_verb)
                use = usual(word.tokens)
                rank = (not is_begun, -use.context, not use.in_models, -use.on_cards, not is_plain, made.is_unlikely)
                rank += (-use.as_it_is[0], is_new, not word.form, _ORDER.index(made.sort), -use.as_it_is[1], place)
                yield _Ranked(rank, made, use.context if is_plain or is_begun or use.in_models else 0, is_begun)

    def _awaited(self, chart: Chart, at: int) -> Iterator[tuple[Opening, State | None, Rule | None, bool, bool, int]]:
        """Each with whether it needs no last resort, whether it begins a phrase, and its place in order."""
        column = chart.columns[at]
        items = [item for item in column.items if item.state.category not in ANYWHERE]
        for state, is_plain, is_new in {(item.state, at not in item.resorts, item.start == at) for item in items}:
            for place, (word, rule) in enumerate(state.openings):
                yield word, state, rule, is_plain, is_new, place
        if FIGURE in column.waiting:
            yield _ONE, None, None, True, True, 0


def _as_a_name(rule: Rule) -> NextWord:
    """All of it but its text and its place. A phrase that takes arguments is no name, and has no sort."""
    meaning = rule.mean({}) or Meaning("$gap")
    if "$gap" in meaning.source or "primitive" in meaning.tags:
        return NextWord("", "", 0, (rule.category, *sorted(meaning.tags), meaning.source))
    sort = "card" if "design" in meaning.tags else _SORTS[rule.category]
    is_own = any(one[0] == "=" or one in ("card", "player") for one in meaning.tags)
    is_built_in = rule.category in ("noun", "kind") and not is_own
    is_unlikely = {"action": meaning.tags.isdisjoint(("personal", "joint")), "thing": is_built_in}.get(sort, False)
    family = (rule.category, *sorted(meaning.tags))
    return NextWord("", sort, 0, family, (sort, meaning.source), is_unlikely=is_unlikely)


def _is_verb(word: Opening, state: State | None) -> bool:
    for token in word.tokens:
        state = state and state.moves.words.get(token)
    return bool(state) and any(mark.form in ("base", "plain") for mark in state.moves.marks)


def _place_in_order(one: _Ranked) -> tuple[object, ...]:
    return one.rank, one.word[:3], str(one.word.family)


def _in_order(ranked: Iterable[_Ranked]) -> list[_Ranked]:
    """Of the ways to say one thing it keeps only the likeliest."""
    best: dict[object, _Ranked] = {}
    for one in sorted(ranked, key=_place_in_order):
        best.setdefault(one.word.meaning, one)
    found: dict[tuple[str, int], _Ranked] = {}
    for one in best.values():
        known = found.setdefault(key := (one.word.text.lower(), one.word.start), one)
        found[key] = min(known, one, key=lambda own: {"": 1, "value": 2}.get(own.word.sort, 0))  # "gain" is a verb
    return list(found.values())


def _likeliest(ranked: Sequence[_Ranked]) -> list[NextWord]:
    """The grammar takes hundreds of words in most places, so only those that are usual there are listed.

    A name that is begun is always among them.
    """
    usual = [one for one in ranked if one.context and not one.word.is_unlikely] or ranked[:ENOUGH_WORDS]
    best = max((one.context for one in usual), default=0)
    listed = [one for at, one in enumerate(usual) if one.context == best or at < ENOUGH_WORDS]
    listed = [one for one in ranked if one in listed or (one.is_begun and one.word.sort)]
    seen, found = Counter[str](), list[NextWord]()
    for word in (one.word for one in listed):
        seen[word.sort] += 1
        found += [word] if not word.sort or seen[word.sort] <= MOST_OF_A_SORT else []
    return found[:MOST_WORDS]


def _spaced(words: Iterable[str]) -> str:
    """All numbers are alike."""
    return " ".join("1" if is_figure(word) else word for word in words)
