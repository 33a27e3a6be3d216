"""Plays many matches on several threads. The native engine lets go of Python's lock, so they run side by side."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from threading import Event, Lock
from time import perf_counter

from .shares import SharePlayer, Side, Sums, next_size
from .totals import RunTotals

_SHARE_SECONDS = 0.05  # of work that a thread takes at a time, so that all finish together
_COUNTED_SHARE_SECONDS = 0.25  # longer, since summing up costs nearly as much for a few rows as for many
_POLL_SECONDS = 0.1


@dataclass(frozen=True)
class RunResult:
    sums: Sums
    seconds: float
    interrupted: bool

    @property
    def tally(self) -> RunTotals:
        return self.sums.tallies[0]


def on_threads(sides: Sequence[Side], jobs: int, progress: Callable[[int], None] = lambda _: None) -> RunResult:
    """On Ctrl-C it gives the matches that have ended."""
    lock, stop, left = Lock(), Event(), range(sides[0].plan.games)
    parts = [Sums(sides) for _ in range(min(jobs, len(left)))]
    wanted = _COUNTED_SHARE_SECONDS if sides[0].engine.program.columns else _SHARE_SECONDS

    def work(table: SharePlayer, sums: Sums) -> None:
        nonlocal left
        size = 1
        while not stop.is_set():
            with lock:
                share, left = left[:size], left[size:]
            if not share:
                return
            began = perf_counter()
            table.play(share, sums, stop.is_set)
            size = next_size(size, perf_counter() - began, wanted)

    began, interrupted = perf_counter(), False
    with ThreadPoolExecutor(jobs) as pool:
        workers = []
        try:
            workers += [pool.submit(work, SharePlayer(sides), sums) for sums in parts]
            while wait(workers, _POLL_SECONDS).not_done:
                progress(sum(sums.games for sums in parts))
        except KeyboardInterrupt:
            interrupted = True
        finally:
            stop.set()
    for worker in workers:
        worker.result()
    for sums in parts[1:]:
        parts[0].merge(sums)
    return RunResult(parts[0], perf_counter() - began, interrupted)
