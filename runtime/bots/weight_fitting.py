"""Learns by self-play how the final score follows from what a player has."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from threading import Event, local

import numpy as np

from ...compiler.ir.program import LARGEST_WEIGHT, POINT, SAMPLE_ROWS
from ..engines.engine import Engine
from ..exact_sums import Numbers
from .batches import BatchRunner, Results
from .seats import QUICK, RANDOM, Bot, Judgement

_LEARNER = replace(QUICK, iterations=32)  # many rough matches teach more than a few good ones
_GENERATIONS = 3  # each plays by what the one before it learnt
_DECISIONS = 2_500_000  # imagined in one generation, after which it starts no more matches
_WORK = 2_000_000_000  # steps in one generation, which stop it sooner where decisions are costly
_MATCHES = 512  # in one generation, at most
_TOGETHER = 16  # matches between checks of that budget, so that the number of threads changes nothing
_SHRINKAGE = 0.03  # of the ridge regression, towards the score as it stands
_NO_SPREAD = 1e-6  # a feature that varies less is the same for everyone, but for rounding
_PATIENCE = 3  # times the longest random match, after which bots take theirs to have stalled
_LEAST_PATIENCE, _BLIND_PATIENCE = 1000, 10_000  # decisions; the latter, unless every random match ends
_SCORE_BITS, _FEATURE_BITS = 26, 12  # a larger score, or other feature, is judged in coarser units

# Part of the key under which weights are cached. Raise the first number when a change below alters the weights.
METHOD = (3, _LEARNER, _GENERATIONS, _DECISIONS, _WORK, _MATCHES, _TOGETHER, _SHRINKAGE, _PATIENCE, _LEAST_PATIENCE)


@dataclass(frozen=True)
class _Match:
    effort: int
    results: Results | None = None  # None if it failed, or showed no sign of ending
    turns: Numbers | None = None  # at which it was sampled
    features: np.ndarray | None = None  # by sample, player and feature, in the game's own units
    work: int = 0


def fit(
    engine: Engine, players: int, jobs: int, progress: Callable[[float], None], *, weights: bool = True
) -> Judgement:
    """Learns a game's weights, always the same ones. Without `weights` it only measures the length of a turn."""
    stop, own = Event(), local()

    def play(bot: Bot, judgement: Judgement, seed: int) -> _Match:
        if not hasattr(own, "runner"):  # each thread has one
            own.runner = BatchRunner(engine, players)
        return _played(own.runner, [bot] * players, judgement, seed, stop)

    with ThreadPoolExecutor(min(jobs, _TOGETHER)) as pool:
        try:
            matches = list(pool.map(partial(play, RANDOM, Judgement()), range(_TOGETHER)))
            judgement = _with_lengths(Judgement(patience=_patience(matches)), matches)
            pace, judgement = judgement.decisions_a_turn, replace(judgement, shifts=(_score_shift(matches),))
            for generation in range(_GENERATIONS if weights else 0):
                # The generation before counts too, unless it was only random play.
                earlier, matches, done = matches if generation else [], [], 0.0
                while done < 1:
                    first = generation * _MATCHES + len(matches)
                    matches += pool.map(partial(play, _LEARNER, judgement), range(first, first + _TOGETHER))
                    done = max(len(matches) / _MATCHES, sum(match.effort for match in matches) / _DECISIONS)
                    done = max(done, sum(match.work for match in matches) / _WORK)
                    progress((generation + min(done, 1)) / _GENERATIONS)
                judgement = replace(_with_lengths(judgement, matches), decisions_a_turn=pace)
                judgement = _regressed(judgement, earlier + matches)
        finally:
            stop.set()
    return judgement


def _played(runner: BatchRunner, bots: Sequence[Bot], judgement: Judgement, seed: int, stop: Event) -> _Match:
    # An odd step shares no factor with two or four players, so samples fall before everyone's turn.
    step = judgement.usual_turns // SAMPLE_ROWS + 1 | 1 if RANDOM not in bots else 0
    for found in runner.play(bots, judgement, range(seed, seed + 1), sample_every=step):
        if stop.is_set() or runner.effort > _DECISIONS:
            return _Match(_DECISIONS)
        if isinstance(found, Results) and list(found.over) == [1]:
            samples, width = runner.samples(), runner.feature_count
            features = samples[:, 1:].reshape(len(samples), (samples.shape[1] - 1) // width, width)[:, : len(bots)]
            units = np.exp2([*judgement.shifts, *[0] * width][:width])
            return _Match(runner.effort, found, samples[:, 0], features * units, runner.work)
    return _Match(runner.effort, work=runner.work)


def _patience(matches: Sequence[_Match]) -> int:
    lengths = [int(match.results.decisions[0]) for match in matches if match.results]
    least = _LEAST_PATIENCE if len(lengths) == len(matches) else _BLIND_PATIENCE
    return max(_PATIENCE * max(lengths, default=0), least)


def _excess(numbers: np.ndarray, bits: int) -> int:
    """How many more bits than these the largest has."""
    return max(0, int(np.abs(numbers.astype(float)).max(initial=0)).bit_length() - bits)


def _score_shift(matches: Sequence[_Match]) -> int:
    return max((_excess(match.results.scores, _SCORE_BITS) for match in matches if match.results), default=0)


def _with_lengths(judgement: Judgement, matches: Sequence[_Match]) -> Judgement:
    ended = [match.results for match in matches if match.results]
    turns, decisions = sum(int(one.turns[0]) for one in ended), sum(int(one.decisions[0]) for one in ended)
    if not turns or not decisions:
        return judgement
    return replace(judgement, usual_turns=-(-turns // len(ended)), decisions_a_turn=decisions / turns)


def _regressed(judgement: Judgement, matches: Sequence[_Match]) -> Judgement:
    """Fits what is still to be scored to each feature, and to each feature times the share of the match left."""
    rows, peaks = [], []
    for match in matches:
        if match.results and match.turns is not None and (features := match.features) is not None and len(features):
            scores = match.results.scores[:, 0]
            left = np.maximum(0, 1 - match.turns[:, None, None] / judgement.usual_turns)
            peaks.append(np.abs(features).max(axis=(0, 1)))
            own = np.concatenate([features, features * left, scores[:, None] - features[:, :, :1]], axis=2)
            # What the players of one match have in common, such as how long it lasts, says nothing of who wins it.
            if len(scores) > 1:
                own -= own.mean(axis=1, keepdims=True)
            rows.append(own.reshape(-1, own.shape[2]))
    if not rows:
        return judgement
    table, gains = np.hsplit(np.vstack(rows), [-1])
    sizes = np.sqrt((table**2).mean(axis=0))
    sizes[sizes < _NO_SPREAD] = np.inf
    table /= sizes
    squares = table.T @ table / len(table) + _SHRINKAGE * np.eye(len(sizes))
    weights = np.linalg.solve(squares, table.T @ gains[:, 0] / len(table)) / sizes
    weights[0] += 1
    return _in_whole_numbers(judgement, weights.reshape(2, -1), np.vstack(peaks), _score_shift(matches))


def _in_whole_numbers(judgement: Judgement, weights: np.ndarray, peaks: np.ndarray, score_shift: int) -> Judgement:
    """With units so chosen that no weight is too large to hold, and none too small."""
    shifts = [_excess(column, _FEATURE_BITS) for column in peaks.T]
    others = weights[:, 1:] * np.exp2(shifts[1:]) * POINT
    shifts[0] = max(score_shift, _excess(others, LARGEST_WEIGHT.bit_length() - 1))
    fixed = np.rint(np.hstack([weights[:, :1] * POINT, others / 2 ** shifts[0]])).clip(-LARGEST_WEIGHT, LARGEST_WEIGHT)
    return replace(judgement, weights=tuple(int(weight) for weight in fixed.flat), shifts=tuple(shifts))
