"""An Earley parser that keeps every parse, and works out what each phrase means as soon as it is complete.

A phrase that is of the wrong kind for its slot, or that means nothing, is dropped at once. That keeps the chart small,
and makes what it waits for at the end a good account of what can follow.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from .meanings import Meaning, Parts
from .patterns import Mark, Opening, Pattern, Slot, as_opening, beginnings
from .tokens import Tokens, is_figure, words_of

FIGURE = "figure"  # the category of a number in digits
# Two categories may stand anywhere, as a last resort: words that add nothing, and words that stand for other words.
ANYWHERE = ("idle", "respelt")
PACKED = re.compile(r"‹(\d+)›")  # in a source, stands for any meaning of the packed phrase with that number
MAX_WORK = 60_000  # items in a chart

Resorts = frozenset[int]  # the places at which a parse used a last resort. Each further one there is `AGAIN` higher
AGAIN = 1 << 20
DOUBTFUL = -1  # among those, it stands for the mark `^?`


def _with_resorts(resorts: Resorts, more: Resorts | set[int]) -> Resorts:
    if resorts.isdisjoint(more):
        return resorts | more
    for place in more:
        while place >= 0 and place in resorts:
            place += AGAIN
        resorts |= {place}
    return resorts


class Rule(NamedTuple):
    category: str
    pattern: Pattern
    mean: Callable[[Parts], Meaning | None]


class TooMuchWork(Exception):
    """The words can be taken in too many ways."""


class State:
    """How far some rules of one category have been matched. What follows is worked out when it is first needed."""

    def __init__(self, category: str) -> None:
        self.category = category
        self.rests: list[tuple[Pattern, Rule]] = []

    @cached_property
    def moves(self) -> Moves:
        found = Moves({}, {}, {}, [])
        for rest, rule in self.rests:
            for symbol, later in beginnings(rest):
                if symbol is None:
                    if not any(rule is one for one in found.ends):
                        found.ends.append(rule)
                else:
                    found.after(symbol, self.category).rests.append((later, rule))
        return found

    @cached_property
    def openings(self) -> list[tuple[Opening, Rule]]:
        """The whole words that can come next, in the order in which the rules have them."""
        found: dict[tuple[str, int], tuple[Opening, Rule]] = {}
        for rest, rule in self.rests:
            for symbol, _ in beginnings(rest):
                if isinstance(symbol, str) and (word := as_opening(symbol)):
                    found.setdefault((word.written, id(rule)), (word, rule))
        return list(found.values())


class Moves(NamedTuple):
    words: dict[str, State]
    slots: dict[str, dict[Slot, State]]  # by category
    marks: dict[Mark, State]
    ends: list[Rule]

    def after(self, symbol: str | Slot | Mark, category: str) -> State:
        if isinstance(symbol, Slot):
            return self.slots.setdefault(symbol.category, {}).setdefault(symbol, State(category))
        if isinstance(symbol, Mark):
            return self.marks.setdefault(symbol, State(category))
        return self.words.get(symbol) or self.words.setdefault(symbol, State(category))


class Item(NamedTuple):
    state: State
    start: int
    parts: tuple[tuple[str, Meaning], ...] = ()
    tags: frozenset[str] = frozenset()  # of its verb's form, or of its head
    resorts: Resorts = frozenset()


def first_states(rules: Iterable[Rule]) -> Mapping[str, State]:
    found: dict[str, State] = {}
    for rule in rules:
        found.setdefault(rule.category, State(rule.category)).rests.append((rule.pattern, rule))
    return found


class Column:
    """All that a chart knows between two tokens. It depends only on those before, so charts can share it."""

    def __init__(self) -> None:
        self.items: set[Item] = set()  # that end here
        self.waiting: dict[str, list[Item]] = defaultdict(list)  # by the category of their slot
        self.complete: dict[tuple[str, int, Meaning], list[Resorts]] = {}
        self.next: dict[tuple[object, ...], Column] = {}  # by the token, and the signs that follow it
        self.is_in_a_sentence = False  # and not merely within words that may stand anywhere


class Chart:
    def __init__(self, grammar: Mapping[str, State], tokens: Tokens, category: str, like: Chart | None = None) -> None:
        """It does nothing again that was done for `like`, or for any other chart that was made like that one."""
        self.grammar, self.tokens, self.category = grammar, tokens, category
        self.columns: list[Column] = like.columns[:1] if like else []  # before each token, as far as any can follow
        self.new_work = self._work = 0
        if not like:
            self._fill([Item(grammar[category], 0)])
        for at, word in enumerate(tokens.words):
            last, key = self.columns[-1], (word, *tokens.signs_before(at + 1))
            self._work += len(last.items)
            if key in last.next:
                self.columns.append(last.next[key])
            elif agenda := self._taking((word,), self.reach):
                last.next[key] = self._fill(agenda)
            else:
                break
        while not self.columns[-1].is_in_a_sentence:
            self.columns.pop()

    @property
    def reach(self) -> int:
        """How many tokens begin something that could be understood."""
        return len(self.columns) - 1

    def parses(self) -> Iterator[tuple[Meaning, Resorts]]:
        """Of all the tokens."""
        whole = self.columns[-1].complete.items() if self.reach == len(self.tokens.words) else ()
        for (category, start, meaning), ways in whole:
            if category == self.category and start == 0:
                yield from ((meaning, resorts) for resorts in ways)

    def _taking(self, words: tuple[str, ...], at: int) -> list[Item]:
        """The items of that column that take in these tokens."""
        found = self.columns[at].items
        for word in words:
            found = [Item(state, *item[1:]) for item in found if (state := item.state.moves.words.get(word))]
        is_number = len(words) == 1 and is_figure(words[0])
        return [*found, *(self._advanced(FIGURE, at, Meaning(str(int(words[0]))), frozenset()) if is_number else ())]

    def _fill(self, agenda: list[Item]) -> Column:
        """Adds the column that has these items, and all that follow from them."""
        self.columns.append(column := Column())
        at, seen, waiting = self.reach, column.items, column.waiting
        while agenda:
            if (item := agenda.pop()) in seen:
                continue
            seen.add(item)
            if not column.is_in_a_sentence and item.state.category not in ANYWHERE:
                column.is_in_a_sentence = True
                agenda += [Item(self.grammar[one], at) for one in ANYWHERE if one in self.grammar]
            if len(seen) + self._work > MAX_WORK:
                raise TooMuchWork
            moves = item.state.moves
            for category in moves.slots:
                if category not in waiting and category in self.grammar:
                    agenda.append(Item(self.grammar[category], at))
                waiting[category].append(item)
            if moves.marks:
                agenda += self._marked(item, at)
            for rule in moves.ends if item.start < at else ():
                if meaning := rule.mean(dict(item.parts)):
                    agenda += self._completed(item, meaning.tagged(item.tags))
        self.new_work += len(seen)
        return column

    def _marked(self, item: Item, at: int) -> Iterator[Item]:
        for mark, state in item.state.moves.marks.items():
            if mark.sort == "form":
                yield Item(state, item.start, item.parts, frozenset([mark.form]), item.resorts)
            elif mark.sort == "last resort":
                yield Item(state, item.start, item.parts, item.tags, _with_resorts(item.resorts, {at}))
            elif mark.sort == "doubtful":
                yield item._replace(state=state, resorts=item.resorts | {DOUBTFUL})
            elif self._fits(mark, at):
                yield Item(state, *item[1:])

    def _fits(self, mark: Mark, at: int) -> bool:
        """The first column is shared by any sentences, so nothing is asked of what stands before it."""
        if not at:
            return mark.sort not in ("pause", "bracket")
        is_pause, is_bracket, is_quote, is_aside = self.tokens.signs_before(at)
        fitting = {"pause": is_pause, "bracket": is_bracket, "quote": is_quote}
        return {**fitting, "no pause": not is_pause, "no aside": not is_aside}[mark.sort]

    def _completed(self, item: Item, meaning: Meaning) -> Iterator[Item]:
        ways = self.columns[-1].complete.setdefault((item.state.category, item.start, meaning), [])
        if not any(resorts <= item.resorts for resorts in ways):
            ways.append(item.resorts)
            yield from self._advanced(item.state.category, item.start, meaning, item.resorts)
            if item.state.category in ANYWHERE:
                yield from self._carried_over(item.start, words_of(meaning.source, {}))

    def _carried_over(self, start: int, words: tuple[str, ...]) -> Iterator[Item]:
        """As if those tokens had been typed from `start` to here. With none, what had not begun is predicted afresh."""
        for item in self._taking(words, start):
            category = item.state.category
            if category not in ANYWHERE and (words or item.start < start or category == self.category):
                yield item._replace(resorts=_with_resorts(item.resorts, {start}))

    def _advanced(self, category: str, start: int, meaning: Meaning, resorts: Resorts) -> Iterator[Item]:
        for item in self.columns[start].waiting.get(category, ()):
            for slot, state in item.state.moves.slots[category].items():
                if slot.takes(meaning.tags):
                    tags = item.tags | meaning.tags if slot.is_head else item.tags
                    parts = (*item.parts, (slot.name, meaning)) if meaning.source else item.parts
                    yield Item(state, item.start, parts, tags, _with_resorts(item.resorts, resorts))


class Packed(NamedTuple):
    start: int
    end: int
    meanings: dict[str, int]  # each source, with how many last resorts it takes


class PackingChart(Chart):
    """All the meanings of a phrase of a `packed` category go on as one, so that a long text does not multiply them."""

    def __init__(
        self, grammar: Mapping[str, State], tokens: Tokens, category: str, packed: Container[str] = ()
    ) -> None:
        self.packed: list[Packed] = []
        self._categories, self._numbers = packed, dict[tuple[str, int, int, frozenset[str]], int]()
        super().__init__(grammar, tokens, category)

    def _completed(self, item: Item, meaning: Meaning) -> Iterator[Item]:
        if item.state.category not in self._categories:
            return super()._completed(item, meaning)
        number = self._numbers.setdefault((item.state.category, item.start, self.reach, meaning.tags), len(self.packed))
        if number == len(self.packed):
            self.packed.append(Packed(item.start, self.reach, {}))
        meanings, cost = self.packed[number].meanings, len(item.resorts)
        meanings[meaning.source] = min(cost, meanings.get(meaning.source, cost))
        return super()._completed(item._replace(resorts=frozenset()), Meaning(f"‹{number}›", meaning.tags))
