"""An Earley parser that keeps every parse, and works out what each phrase means as soon as it is complete.

A phrase that is of the wrong kind for its slot, or that means nothing, is dropped at once. That keeps the chart small,
and makes what it waits for at the end a good account of what can follow.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from .meanings import Meaning, Parts
from .patterns import Mark, Opening, Pattern, Slot, as_opening, beginnings
from .tokens import Tokens, is_figure

FIGURE = "figure"  # the category of a number in digits
IDLE = "idle"  # the category of words that add nothing, and may stand anywhere as a last resort
MAX_WORK = 60_000  # items in a chart

Resorts = frozenset[int]  # the places at which a parse used a last resort
AS_PRINTED, DOUBTFUL = -1, -2  # among those, they stand for the marks `^^` and `^?`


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
        self.next: dict[tuple[str, bool], Column] = {}  # by the token, and whether a pause follows it


class Chart:
    def __init__(self, grammar: Mapping[str, State], tokens: Tokens, category: str, like: Chart | None = None) -> None:
        """It does nothing again that was done for `like`, or for any other chart that was made like that one."""
        self.grammar, self.tokens, self.category = grammar, tokens, category
        self.columns: list[Column] = like.columns[:1] if like else []  # before each token, as far as any can follow
        self.new_work = self._work = 0
        if not like:
            self._fill([Item(grammar[category], 0)])
        for at, word in enumerate(tokens.words):
            last, key = self.columns[-1], (word, at + 1 in tokens.pauses)
            self._work += len(last.items)
            if key in last.next:
                self.columns.append(last.next[key])
            elif agenda := self._taking(word):
                last.next[key] = self._fill(agenda)
            else:
                break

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

    def _taking(self, word: str) -> list[Item]:
        """The items that take in one more token."""
        items = self.columns[-1].items
        found = [Item(state, *item[1:]) for item in items if (state := item.state.moves.words.get(word))]
        if is_figure(word):
            found += self._advanced(FIGURE, self.reach, Meaning(str(int(word))), frozenset())
        return found

    def _fill(self, agenda: list[Item]) -> Column:
        """Adds the column that has these items, and all that follow from them."""
        self.columns.append(column := Column())
        at, seen, waiting = self.reach, column.items, column.waiting
        if IDLE in self.grammar and not isinstance(self, ChartOfPrinted):
            agenda.append(Item(self.grammar[IDLE], at))
        while agenda:
            if (item := agenda.pop()) in seen:
                continue
            seen.add(item)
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
                yield Item(state, item.start, item.parts, item.tags, item.resorts | {at})
            elif mark.sort in ("as printed", "doubtful"):
                if isinstance(self, ChartOfPrinted):
                    resorts = item.resorts | {DOUBTFUL if mark.sort == "doubtful" else AS_PRINTED}
                    yield Item(state, item.start, item.parts, item.tags, resorts)
            elif (mark.sort == "pause") == (at in self.tokens.pauses):
                yield Item(state, *item[1:])

    def _completed(self, item: Item, meaning: Meaning) -> Iterator[Item]:
        ways = self.columns[-1].complete.setdefault((item.state.category, item.start, meaning), [])
        if not any(resorts <= item.resorts for resorts in ways):
            ways.append(item.resorts)
            yield from self._advanced(item.state.category, item.start, meaning, item.resorts)
            if item.state.category == IDLE:
                yield from self._carried_over(item.start)

    def _carried_over(self, start: int) -> Iterator[Item]:
        """Past idle words. What had not begun before them is predicted afresh."""
        for item in self.columns[start].items:
            if item.state.category != IDLE and (item.start < start or item.state.category == self.category):
                yield item._replace(resorts=item.resorts | {start})

    def _advanced(self, category: str, start: int, meaning: Meaning, resorts: Resorts) -> Iterator[Item]:
        for item in self.columns[start].waiting.get(category, ()):
            for slot, state in item.state.moves.slots[category].items():
                if slot.takes(meaning.tags):
                    tags = item.tags | meaning.tags if slot.is_head else item.tags
                    parts = (*item.parts, (slot.name, meaning)) if meaning.source else item.parts
                    yield Item(state, item.start, parts, tags, item.resorts | resorts)


class ChartOfPrinted(Chart):
    """It also takes the phrases that count only in an effect's regular wording."""
