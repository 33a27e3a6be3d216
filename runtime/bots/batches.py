"""Plays bots' matches inside an engine, many to a call."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from time import perf_counter

import numpy as np

from ...compiler.ir import program as p
from ..engines.engine import Engine, Trapped
from ..exact_sums import Numbers
from ..match.machine import RuleError, rule_error
from .seats import Bot, Judgement, seat_bots

_CALL_SECONDS = 0.05  # a call cannot be interrupted


@dataclass(frozen=True)
class Results:
    """A batch of matches that ended, or were stopped as unfinished. Each field has an entry for each match."""

    seeds: range
    over: Numbers
    winners: Numbers  # one bit for each seat
    drawn: Numbers
    decisions: Numbers
    rounds: Numbers
    turns: Numbers
    scores: Numbers  # a row for each seat
    faces: Numbers  # a row for each seat: the face of its identity card, or 0
    counts: Numbers  # of a counted program: a row for each match


class BatchRunner:
    """Plays matches on its own copy of an engine. Only one thread may use it at a time."""

    def __init__(self, engine: Engine, players: int) -> None:
        self._engine, self._memory = engine.for_another_thread()
        self._arrays, self._players = engine.program.arrays, players
        self._columns, self._decisions_a_call = engine.program.columns, 1000
        self._room = min(p.RESULT_ROWS, self._columns.rows if self._columns else p.RESULT_ROWS)
        self._write("players", players)
        self._engine.call("remember start", self._memory, [])

    def _read(self, name: str) -> int:
        return self._memory[self._arrays[name].base]

    def _write(self, name: str, value: int) -> None:
        self._memory[self._arrays[name].base] = value

    def _table(self, name: str, rows: int) -> Numbers:
        array = self._arrays[name]
        return np.asarray(self._memory[array.base : array.base + array.count], np.int64).reshape(rows, -1)

    @property
    def effort(self) -> int:
        """The decisions that the last `play` has made so far, imagined ones included."""
        return self._read("effort")

    @property
    def work(self) -> int:
        """The steps that those took, of which looking at one thing is about 1."""
        return self._read("work")

    @property
    def feature_count(self) -> int:
        return self._arrays["feature shifts"].count

    def samples(self) -> Numbers:
        """The rows that the last `play` sampled: a turn, and then each seat's features."""
        return self._table("samples", p.SAMPLE_ROWS)[: self._read("samples taken")].copy()

    def play(
        self, bots: Sequence[Bot], judgement: Judgement, seeds: range, *, sample_every: int = 0
    ) -> Iterator[Results | RuleError]:
        """Yields results about every 50 ms, so that the caller can stop early.

        A rule error ends its match, unless a bot only met it while thinking ahead. Each error is yielded once a match.
        """
        seat_bots(self._engine.program, self._memory, bots, judgement)
        for name in ("samples taken", "effort", "work", "under way", "thinker"):
            self._write(name, 0)
        self._write("sample every", sample_every)
        met: set[tuple[object, ...]] = set()
        self._write("seed step", seeds.step)
        while seeds:
            self._write("first seed", seeds.start % p.SEEDS)
            self._write("matches wanted", min(len(seeds), self._room))
            self._write("matches played", 0)
            trapped = self._advance()
            played = self._read("matches played")
            columns = self._table("results", self._arrays["results"].count // p.RESULT_ROWS)[:, :played].copy()
            over, winners, drawn, decisions, rounds, turns = columns[: len(p.RESULT_COLUMNS)]
            scores, faces = (half[: self._players] for half in np.vsplit(columns[len(p.RESULT_COLUMNS) :], 2))
            counts = self._table("rows of counts", self._columns.rows)[:played].copy() if self._columns else columns[:0]
            yield Results(seeds[:played], over, winners, drawn, decisions, rounds, turns, scores, faces, counts)
            seeds = seeds[played:]
            if trapped:
                error = rule_error(self._engine.program, self._memory, seeds[0])
                if (fault := (error.seed, error.code, error.span, error.imagined)) not in met:
                    met = {fault, *(one for one in met if one[0] == error.seed)}
                    yield error
                if not error.imagined:
                    self._write("under way", 0)
                    seeds = seeds[1:]

    def _advance(self) -> bool:
        """Plays for about 50 ms. Returns whether a rule error stopped the program."""
        began, effort = perf_counter(), self.effort
        try:
            self._engine.call("advance", self._memory, [], self._decisions_a_call)
        except Trapped:
            return True
        self._decisions_a_call = int((self.effort - effort) * _CALL_SECONDS / (perf_counter() - began + 1e-6)) + 1
        return False
