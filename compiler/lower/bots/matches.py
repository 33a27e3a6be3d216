"""The entry points that play many matches without coming back to the host."""

from __future__ import annotations

from ...ir.builder import equal
from ...ir.program import RESULT_COLUMNS, RESULT_ROWS, SEEDS, Value
from ..counters import match_counters
from ..queries import winners
from ..queries.nothing import unless_nothing
from ..state import card_counters
from ..state.containers import top_of
from ..state.frame import Frame
from .snapshots import keep, put_back


def remember_start(f: Frame) -> None:
    """Every match that `advance` plays starts from the array as it is now."""
    keep(f, "start")


def advance(f: Frame, effort: Value) -> None:
    """Plays until the wanted matches have their rows in `results`, or until about that many decisions are made."""
    lay, bot_cells = f.layout, f.bot_cells
    limit = f.local(bot_cells.effort + effort)
    with f.block(repeats=True) as loop:
        f.leave_if((bot_cells.played >= bot_cells.wanted) | (bot_cells.effort >= limit), loop)
        with f.when(bot_cells.under_way):
            f.note(lay.answer, f.enter("think"))
        with f.otherwise():
            put_back(f, "start")
            match_counters.start_match(f)
            f.note(lay.automatic, bot_cells.at_random)
            with f.when(bot_cells.sample_every):
                f.note(lay.last_turn, 0)
                f.note(lay.sampling, bot_cells.sample_every)
            f.enter("seed", (bot_cells.first_seed + bot_cells.played * bot_cells.seed_step) & (SEEDS - 1))
        with match_counters.for_real(f):
            f.enter("play")
        f.note(bot_cells.under_way, equal(lay.over, 0))
        with f.when(lay.over):
            card_counters.end_match(f)
            match_counters.end_match(f, bot_cells.played)
            found = [lay.arrays[name].cell for name in RESULT_COLUMNS]
            found += [winners.scores(f, 0)[seat + 1] for seat in range(f.nouns.max_players)]
            if zone := f.nouns.identity:
                tops = (f.local(top_of(f, number)) for number in zone.numbers)
                found += [unless_nothing(f, [top], lambda top=top: lay.face[top]) for top in tops]
            for column, value in enumerate(found):
                f.note(bot_cells.results[bot_cells.played + column * RESULT_ROWS], value)
            f.note(bot_cells.played, bot_cells.played + 1)
            f.note(bot_cells.effort, bot_cells.effort + lay.decisions + 1)
