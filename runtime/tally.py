"""Sums over many matches. They are whole numbers, so the order in which matches end changes nothing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..compiler.model import Model
from ..compiler.nouns import Design
from ..compiler.program import UNFINISHED
from ..dsl.source import Span
from .batches import Numbers, Results
from .bots import Bot
from .machine import RuleError, repeated_rule


@dataclass
class Failure:
    """The matches that went wrong in one way at one place, and the first of them."""

    error: RuleError
    bots: Sequence[Bot]
    count: int = 0


@dataclass
class Standing:
    """Of a seat, or of a bot or an identity card over all the seats that it took."""

    played: int = 0  # to a proper end
    wins: int = 0  # draws apart
    score: int = 0


class Tally:
    def __init__(self, model: Model, players: int) -> None:
        self.totals = Counter[str]()
        self.seats = [Standing() for _ in range(players)]
        self.bots: dict[str, Standing] = {}
        self.cards: dict[int, Standing] = {}  # by face
        self._failures: dict[tuple[str, Span, bool], Failure] = {}
        self._designs = model.nouns.designs
        self._repeated = repeated_rule(model)

    @property
    def failures(self) -> list[Failure]:
        return sorted(
            self._failures.values(),
            key=lambda failure: (failure.error.imagined, failure.error.seed, str(failure.error)),
        )

    @property
    def by_card(self) -> list[tuple[Design, Standing]]:
        return [(self._designs[face - 1], standing) for face, standing in sorted(self.cards.items())]

    def add(self, found: Results | RuleError, bots: Sequence[Bot]) -> None:
        if isinstance(found, RuleError):
            self.totals.update(() if found.imagined else ("games", "failed"))
            self._add_failure(found, bots, 1)
            return
        ended, unfinished = found.over == 1, np.flatnonzero(found.over == UNFINISHED)
        if len(unfinished):
            error = RuleError("unfinished", self._repeated, found.seeds[unfinished[0]])
            self._add_failure(error, bots, len(unfinished))
        played = int(ended.sum())
        self.totals.update(games=len(ended), ended=played, unfinished=len(unfinished), draws=_sum(found.drawn))
        self.totals.update(decisions=_sum(found.decisions), rounds=_sum(found.rounds * ended))
        for seat, (bot, scores) in enumerate(zip(bots, found.scores, strict=True)):
            first = found.winners >> seat & 1
            self.totals.update(winners=_sum(first), winning_score=_sum(scores * first))
            wins, score = _sum(first & ~found.drawn), _sum(scores * ended)
            for standing in (self.seats[seat], self.bots.setdefault(bot.name, Standing())):
                standing.played += played
                standing.wins += wins
                standing.score += score
            for face in np.unique(found.faces[seat]) if found.faces[seat].any() else ():
                if face and (held := ended & (found.faces[seat] == face)).any():
                    standing = self.cards.setdefault(int(face), Standing())
                    standing.played += int(held.sum())
                    standing.wins += _sum((first & ~found.drawn) * held)
                    standing.score += _sum(scores * held)

    def _add_failure(self, error: RuleError, bots: Sequence[Bot], count: int) -> None:
        failure = self._failures.setdefault((error.code, error.span, error.imagined), Failure(error, bots))
        failure.count += count
        if error.seed < failure.error.seed:
            failure.error, failure.bots = error, bots


def _sum(numbers: Numbers) -> int:
    """In halves, since scores may be as large as numbers get."""
    return (int((numbers >> 32).sum()) << 32) + int((numbers & 0xFFFFFFFF).sum())
