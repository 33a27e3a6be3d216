"""Plays one share (a range of matches) of a run, on whatever thread or machine it is given to."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ...dsl.source import NOWHERE
from ..bots.batches import BatchRunner, Results
from ..bots.seats import Bot, Judgement
from ..engines.engine import Engine
from ..match.machine import RuleError
from .figures import Figures, Keys, MatchRows, Pairs, keys_of, series_of
from .totals import RunTotals

MAX_GAMES = 10**9


@dataclass(frozen=True)
class RunPlan:
    bots: Sequence[Bot]
    games: int
    seed: int
    rotate: bool = False
    among: Sequence[int] = ()  # the seats that rotate, if not all do

    @property
    def seeds(self) -> range:
        """Each match has a seed of its own, which `play` takes. No two plans' seeds overlap."""
        return range(self.seed * MAX_GAMES, self.seed * MAX_GAMES + self.games)

    def seatings(self, seeds: range) -> Iterator[tuple[Sequence[Bot], range]]:
        """With `rotate`, every bot moves one seat on from one match to the next."""
        moving = self.among or range(len(self.bots))
        ways = len(moving) if self.rotate else 1
        for offset in range(ways):
            if own := seeds[offset::ways]:
                seated = list(self.bots)
                for at, seat in enumerate(moving, (own.start - self.seeds.start) % ways):
                    seated[moving[at % len(moving)]] = self.bots[seat]
                yield tuple(seated), own


@dataclass(frozen=True)
class Side:
    """One game and its bots. The sides of a run play as many matches each, and are compared with the first."""

    engine: Engine
    plan: RunPlan
    judgement: Judgement

    @property
    def keys(self) -> Keys:
        columns = self.engine.program.columns
        return keys_of(columns, self.plan.bots) if columns else {}


class Sums:
    def __init__(self, sides: Sequence[Side]) -> None:
        self.tallies = [RunTotals(len(side.plan.bots), side.engine.program.repeated) for side in sides]
        self.figures = [Figures(side.keys) for side in sides]
        self.pairs = [Pairs(self.figures[0].keys, other.keys) for other in self.figures[1:]]

    @staticmethod
    def empty(players: Sequence[int]) -> Sums:
        """The sums of a run that was stopped before its games were ready."""
        sums = Sums(())
        sums.tallies, sums.figures = [RunTotals(count, NOWHERE) for count in players], [Figures({}) for _ in players]
        return sums

    @property
    def games(self) -> int:
        return self.tallies[0].totals["games"]

    def merge(self, other: Sums) -> None:
        for ours, theirs in ((self.tallies, other.tallies), (self.figures, other.figures), (self.pairs, other.pairs)):
            for one, more in zip(ours, theirs, strict=True):
                one.merge(more)  # pyright: ignore[reportArgumentType]


class SharePlayer:
    """Plays shares for every side of a run. Only one thread may use it at a time."""

    def __init__(self, sides: Sequence[Side]) -> None:
        self._sides = sides
        self._runners = [BatchRunner(side.engine, len(side.plan.bots)) for side in sides]
        counted = (side.engine.program.columns for side in sides)
        self._most = min((columns.rows for columns in counted if columns), default=MAX_GAMES)

    def play(self, share: range, sums: Sums, stopped: Callable[[], bool] = lambda: False) -> None:
        """Plays the matches with these indices. Once `stopped`, it adds no match that some side has not finished."""
        for start in range(share.start, share.stop, self._most):
            part = slice(start, min(start + self._most, share.stop))
            played: list[list[tuple[Sequence[Bot], Results | RuleError]]] = []
            for side, runner in zip(self._sides, self._runners, strict=True):
                played.append([])
                for bots, seeds in side.plan.seatings(side.plan.seeds[part]):
                    for found in runner.play(bots, side.judgement, seeds):
                        if stopped():
                            return
                        played[-1].append((bots, found))
            series = []
            for side, own, tally, figures in zip(self._sides, played, sums.tallies, sums.figures, strict=True):
                for bots, found in own:
                    tally.add(found, bots, side.judgement.patience)
                if columns := side.engine.program.columns:
                    results = [(bots, found) for bots, found in own if isinstance(found, Results)]
                    matches = MatchRows.gathered(columns, side.plan.bots, side.plan.seeds[part], results)
                    series.append(series_of(matches, figures.keys))
                    figures.add(matches, series[-1])
            for pairs, other in zip(sums.pairs, series[1:], strict=False):
                pairs.add(series[0], other)


def next_size(size: int, seconds: float, wanted: float) -> int:
    """The size of the next share, so that it takes about `wanted` seconds."""
    return size * 2 if seconds < wanted / 2 else max(1, size * 3 // 4)
