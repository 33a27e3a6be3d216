"""Finds the effect whose regular wording is some very text, among all that the grammar of printed text makes of it.

That grammar leaves much open, such as which card "that card" is. The likeliest source is tried first. Then one phrase
at a time is taken in another way, starting near the place where the best so far went wrong.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from heapq import heappop, heappush
from itertools import count

from .....dsl.diagnostic import Diagnostic
from ...chart import PACKED, PackingChart

MAX_TRIES = 200  # sources of one text
MAX_TRIED = 50_000  # characters of those

Choices = Mapping[int, int]  # for each packed phrase, which of its meanings is taken, if not the first
Trial = Callable[[str], str | Sequence[Diagnostic]]  # the wording of a source, or its faults
Score = tuple[int, ...]  # the lower, the nearer


class Search:
    """For one text."""

    def __init__(self, chart: PackingChart, text: str, trial: Trial) -> None:
        self.chart, self.text, self.trial = chart, text, trial
        self._meanings, self._cost = cache(self._ranked), cache(self._least_cost)

    def printing(self) -> str | None:
        """The first source that prints the text."""
        sources = sorted(meaning.source for meaning, _ in self.chart.parses())
        order, tried = count(), set[str]()
        queue: list[tuple[Score, int, str, Choices]] = [((0,), next(order), one, {}) for one in sources]
        while queue and len(tried) < MAX_TRIES and sum(map(len, tried)) < MAX_TRIED:
            *_, whole, choices = heappop(queue)
            phrases: dict[int, str] = {}
            if (source := self._spelt_out(whole, choices, phrases)) in tried:
                continue
            tried.add(source)
            if (outcome := self.trial(source)) == self.text:
                return source
            score, distance = self._judged(outcome)
            for phrase in sorted(phrases, key=lambda one: (distance(one, phrases[one]), len(phrases[one]))):
                for other in range(len(self._meanings(phrase))):
                    heappush(queue, (score, next(order), whole, {**choices, phrase: other}))
        return None

    def _judged(self, outcome: str | Sequence[Diagnostic]) -> tuple[Score, Callable[[int, str], int]]:
        """Also how far a packed phrase, with its source, is from what went wrong."""
        if isinstance(outcome, str):
            at = _shared(outcome, self.text)
            places = self.chart.tokens.places

            def distance(phrase: int, _: str) -> int:
                start, end, _meanings = self.chart.packed[phrase]
                return max(places[start][0] - at, at - places[end - 1][1], 0)

            return (1, -at), distance
        if not outcome:
            return (3,), lambda *_: 0
        span = outcome[0].span
        return (2, len(outcome), -span.line, -span.column), lambda _, own: not (span.text in own or own in span.text)

    def _spelt_out(self, source: str, choices: Choices, phrases: dict[int, str]) -> str:
        """It notes each phrase that could be taken otherwise, with its source."""

        def filled(line: str) -> str:
            indent = line[: len(line) - len(line.lstrip())]
            return PACKED.sub(lambda found: phrase(int(found[1])).replace("\n", f"\n{indent}"), line)

        def phrase(number: int) -> str:
            meanings = self._meanings(number)
            own = self._spelt_out(meanings[choices.get(number, 0)], choices, phrases)
            if meanings[1:]:
                phrases[number] = own
            return own

        return "\n".join(map(filled, source.split("\n")))

    def _ranked(self, phrase: int) -> Sequence[str]:
        """Its meanings, those with the fewest last resorts first."""
        meanings = self.chart.packed[phrase].meanings
        if len(meanings) == 1:
            return list(meanings)
        return sorted(meanings, key=lambda one: (meanings[one] + self._within(one), self._spelt_out(one, {}, {})))

    def _least_cost(self, phrase: int) -> int:
        best = self._meanings(phrase)[0]
        return self.chart.packed[phrase].meanings[best] + self._within(best)

    def _within(self, source: str) -> int:
        return sum(self._cost(int(one)) for one in PACKED.findall(source))


def _shared(first: str, second: str) -> int:
    """How many characters both begin with."""
    differing = (at for at, (ours, theirs) in enumerate(zip(first, second, strict=False)) if ours != theirs)
    return next(differing, min(len(first), len(second)))
