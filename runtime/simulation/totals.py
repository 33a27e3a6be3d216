"""Sums over many matches. They are whole numbers, so the order in which matches end changes nothing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...compiler.ir.program import UNFINISHED
from ...dsl.source import Span
from ..bots.batches import Results
from ..bots.seats import Bot
from ..exact_sums import Numbers
from ..match.machine import RuleError


@dataclass
class Failure:
    """The matches that went wrong in one way at one place, and the first of them."""

    error: RuleError
    bots: Sequence[Bot]
    count: int = 0


@dataclass
class SeatTotals:
    """The results of a seat, or of a bot or an identity card over all the seats that it took."""

    played: int = 0  # matches that came to a proper end
    wins: int = 0  # not counting draws
    score: int = 0

    def add(self, other: SeatTotals) -> None:
        self.played += other.played
        self.wins += other.wins
        self.score += other.score


class RunTotals:
    def __init__(self, players: int, repeated: Span) -> None:
        self.totals = Counter[str]()
        self.seats = [SeatTotals() for _ in range(players)]
        self.bots: dict[str, SeatTotals] = {}
        self.cards: dict[int, SeatTotals] = {}  # by face
        self._failures: dict[object, Failure] = {}
        self._repeated = repeated

    @property
    def failures(self) -> list[Failure]:
        return sorted(self._failures.values(), key=lambda one: (one.error.imagined, one.error.seed, str(one.error)))

    def has_met(self, error: RuleError) -> bool:
        return _key_of(error) in self._failures

    def merge(self, other: RunTotals) -> None:
        self.totals.update(other.totals)
        for standing, more in zip(self.seats, other.seats, strict=True):
            standing.add(more)
        for name, more in other.bots.items():
            self.bots.setdefault(name, SeatTotals()).add(more)
        for face, more in other.cards.items():
            self.cards.setdefault(face, SeatTotals()).add(more)
        for failure in other.failures:
            self._add_failure(failure.error, failure.bots, failure.count)

    def add(self, found: Results | RuleError, bots: Sequence[Bot], patience: int = 0) -> None:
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
        if unwon := int((ended & (found.winners == 0) & (found.drawn == 0)).sum()):
            self.totals.update(unwon=unwon)
        if patience and (stalled := int((found.decisions[ended] > patience).sum())):
            self.totals.update(stalled=stalled)
        first = found.winners >> np.arange(len(bots))[:, None] & 1  # like the next two, with a row for each seat
        wins, scores = first & ~found.drawn, found.scores * ended
        self.totals.update(winners=int(first.sum()), winning_score=_sum(found.scores * first))
        for seat, bot in enumerate(bots):
            standing = SeatTotals(played, int(wins[seat].sum()), _sum(scores[seat]))
            self.seats[seat].add(standing)
            self.bots.setdefault(bot.name, SeatTotals()).add(standing)
        faces = found.faces * ended
        for face in set(faces[faces != 0].tolist()):
            held = faces == face
            standing = SeatTotals(int(held.sum()), int(wins[held].sum()), _sum(scores[held]))
            self.cards.setdefault(face, SeatTotals()).add(standing)

    def _add_failure(self, error: RuleError, bots: Sequence[Bot], count: int) -> None:
        failure = self._failures.setdefault(_key_of(error), Failure(error, bots))
        failure.count += count
        if error.seed < failure.error.seed:
            failure.error, failure.bots = error, bots


def _key_of(error: RuleError) -> object:
    """Groups like errors. It uses the file's name, since an error from another machine has its own copy of the file."""
    span = error.span.typed
    return error.code, span.file.name, span.start, span.end, error.imagined


def _sum(numbers: Numbers) -> int:
    """Adds the high and low halves separately, since a sum of 64-bit scores could overflow."""
    return (int((numbers >> 32).sum()) << 32) + int((numbers & 0xFFFFFFFF).sum())
