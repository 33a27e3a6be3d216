"""`check --drift`: makes each small change to a game, and reports those that alter play and not print."""

from __future__ import annotations

import gc
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random

from ...compiler.mutation.catalogue import rules_alone
from ...compiler.mutation.mutant import Mutant
from ...dsl.project.sources import Sources
from ...output.drift import Judge, Verdict
from ...output.pipeline.game_context import GameContext
from ...output.terminal.progress import progress_bar
from ...runtime.cores import all_cores

FEWEST_TO_SHARE = 150  # changes for each process; with fewer, starting it costs more than it saves
MAX_PROCESSES = 32  # Windows allows no more than 61
BATCH = 10


def check_drift(game: GameContext, sample: int | None, seed: int) -> dict[str, int]:
    """The game must have no errors. What is found goes into its report, and the changes are counted."""
    source = game.source
    judge = Judge(rules_alone(source.sources, source.model))
    every = judge.mutants()
    mutants = every if sample is None or sample >= len(every) else Random(seed).sample(every, sample)
    valid = drifting = 0
    with progress_bar(game.say("drifting"), len(mutants)) as advance:
        for done, (mutant, verdict) in enumerate(zip(mutants, verdicts(judge, mutants), strict=True), 1):
            valid, drifting = valid + verdict.valid, drifting + bool(verdict.unchanged)
            source.report.extend(judge.finding(mutant, printed, languages) for printed, languages in verdict.unchanged)
            advance(done)
    return {"possible": len(every), "tried": len(mutants), "valid": valid, "drifting": drifting}


def verdicts(judge: Judge, mutants: Sequence[Mutant]) -> Iterator[Verdict]:
    processes = min(all_cores(), len(mutants) // FEWEST_TO_SHARE, MAX_PROCESSES)
    if processes < 2:
        yield from map(judge.verdict, mutants)
        return
    # They get the game as it was read, so that saving a file meanwhile cannot set them at odds.
    pool = ProcessPoolExecutor(processes, get_context("spawn"), _start, (judge.game.sources, mutants))
    try:
        yield from pool.map(_verdict, range(len(mutants)), chunksize=BATCH)
    finally:
        pool.shutdown(cancel_futures=True)


_work: tuple[Judge, Sequence[Mutant]]  # of this process, if it is one of the pool


def _start(sources: Sources, mutants: Sequence[Mutant]) -> None:
    global _work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the first process to act on
    _work = Judge(sources), mutants
    gc.freeze()
    gc.set_threshold(100_000)


def _verdict(index: int) -> Verdict:
    judge, mutants = _work
    return judge.verdict(mutants[index])
