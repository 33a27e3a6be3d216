"""Plays many matches on several threads. The native engine lets go of Python's lock, so they run side by side."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from threading import Event, Lock
from time import perf_counter

from ..compiler.model import Model
from .batches import Runner
from .bots import Bot, Judgement
from .engine import Engine
from .tally import Tally

MAX_GAMES = 10**9
_SHARE_SECONDS = 0.05  # of work that a thread takes at a time, so that all finish together
_POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Plan:
    bots: Sequence[Bot]
    games: int
    seed: int
    rotate: bool = False

    @property
    def seeds(self) -> range:
        """Each match has a seed of its own, which `play` takes. No two plans' seeds overlap."""
        return range(self.seed * MAX_GAMES, self.seed * MAX_GAMES + self.games)

    def seatings(self, seeds: range) -> Iterator[tuple[Sequence[Bot], range]]:
        """With `rotate`, every bot moves one seat on from one match to the next."""
        ways = len(self.bots) if self.rotate else 1
        for offset in range(ways):
            if own := seeds[offset::ways]:
                cut = len(self.bots) - (own.start - self.seeds.start) % ways
                yield (*self.bots[cut:], *self.bots[:cut]), own


@dataclass(frozen=True)
class Outcome:
    tally: Tally
    seconds: float
    interrupted: bool
    scored: bool = True  # or else the game only has winners and losers


def simulate(
    model: Model,
    engine: Engine,
    plan: Plan,
    judgement: Judgement,
    jobs: int,
    progress: Callable[[int], None] = lambda _: None,
) -> Outcome:
    """On Ctrl-C it gives the matches that have ended."""
    tally = Tally(model, len(plan.bots))
    lock, stop, left = Lock(), Event(), plan.seeds

    def work(runner: Runner) -> None:
        nonlocal left
        share = 1
        while not stop.is_set():
            with lock:
                seeds, left = left[:share], left[share:]
            if not seeds:
                return
            began = perf_counter()
            for bots, own in plan.seatings(seeds):
                for found in runner.play(bots, judgement, own):
                    with lock:
                        tally.add(found, bots)
                    if stop.is_set():
                        return
            share = share * 2 if perf_counter() - began < _SHARE_SECONDS / 2 else max(1, share * 3 // 4)

    began, interrupted = perf_counter(), False
    with ThreadPoolExecutor(jobs) as pool:
        workers = []
        try:
            workers += [pool.submit(work, Runner(engine, len(plan.bots))) for _ in range(min(jobs, plan.games))]
            while wait(workers, _POLL_SECONDS).not_done:
                progress(tally.totals["games"])
        except KeyboardInterrupt:
            interrupted = True
        finally:
            stop.set()
    for worker in workers:
        worker.result()
    return Outcome(tally, perf_counter() - began, interrupted, model.flow.ranked)
