"""The entry points that play many matches without coming back to the host."""

from __future__ import annotations

from ...program import RESULT_COLUMNS, RESULT_ROWS, SEEDS, Value
from .. import counts, deals, ending
from ..builder import equal
from ..containers import top_of
from ..frame import Frame
from ..values import unless_nothing
from .snapshots import keep, put_back


def remember_start(f: Frame) -> None:
    """Every match that `advance` plays starts from the array as it is now."""
    keep(f, "start")


def advance(f: Frame, effort: Value) -> None:
    """Plays until the wanted matches have their rows in `results`, or until about that many decisions are made."""
    lay, bench = f.layout, f.bench
    limit = f.local(bench.effort + effort)
    with f.block(repeats=True) as loop:
        f.leave_if((bench.played >= bench.wanted) | (bench.effort >= limit), loop)
        with f.when(bench.under_way):
            f.note(lay.answer, f.enter("think"))
        with f.otherwise():
            put_back(f, "start")
            counts.start_match(f)
            f.note(lay.automatic, bench.at_random)
            with f.when(bench.sample_every):
                f.note(lay.last_turn, 0)
                f.note(lay.sampling, bench.sample_every)
            f.enter("seed", (bench.first_seed + bench.played * bench.seed_step) & (SEEDS - 1))
        with counts.for_real(f):
            f.enter("play")
        f.note(bench.under_way, equal(lay.over, 0))
        with f.when(lay.over):
            deals.end_match(f)
            counts.end_match(f, bench.played)
            found = [lay.arrays[name].cell for name in RESULT_COLUMNS]
            found += [ending.scores(f, 0)[seat + 1] for seat in range(f.nouns.max_players)]
            if zone := f.nouns.identity:
                tops = (f.local(top_of(f, number)) for number in zone.numbers)
                found += [unless_nothing(f, [top], lambda top=top: lay.face[top]) for top in tops]
            for column, value in enumerate(found):
                f.note(bench.results[bench.played + column * RESULT_ROWS], value)
            f.note(bench.played, bench.played + 1)
            f.note(bench.effort, bench.effort + lay.decisions + 1)
