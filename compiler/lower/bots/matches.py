"""The entry points that play many matches without coming back to Python."""

from __future__ import annotations

from ...ir.builder import equal
from ...ir.program import RESULT_COLUMNS, RESULT_ROWS, SEEDS, Load, Value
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
    lay, cells = f.layout, f.bots
    limit = f.local(cells.effort + effort)
    with f.block(repeats=True) as loop:
        f.leave_if((cells.played >= cells.wanted) | (cells.effort >= limit), loop)
        with f.when(cells.under_way):
            # After an error in imagined play the options are not the real ones, and only `think` puts those back.
            with f.when((Load(lay.options) > 1) | (cells.thinker > 0)):
                f.note(lay.answer, f.enter("think"))
            with f.otherwise():  # at a table it thinks all the same, or its speed would tell that it had no choice
                f.note(lay.thoughts[lay.asked_player], lay.thoughts[lay.asked_player] + 1)
                f.note(lay.answer, 0)
        with f.otherwise():
            put_back(f, "start")
            match_counters.start_match(f)
            f.note(lay.automatic, cells.at_random)
            with f.when(cells.sample_every):
                f.note(lay.last_turn, 0)
                f.note(lay.sampling, cells.sample_every)
            f.enter("seed", (cells.first_seed + cells.played * cells.seed_step) & (SEEDS - 1))
        with match_counters.for_real(f):
            f.enter("play")
        f.note(cells.under_way, equal(lay.over, 0))
        with f.when(lay.over):
            card_counters.end_match(f)
            match_counters.end_match(f, cells.played)
            found = [lay.arrays[name].cell for name in RESULT_COLUMNS]
            found += [winners.scores(f, 0)[seat + 1] for seat in range(f.nouns.max_players)]
            if zone := f.nouns.identity:
                tops = (f.local(top_of(f, number)) for number in zone.numbers)
                found += [unless_nothing(f, [top], lambda top=top: lay.face[top]) for top in tops]
            for column, value in enumerate(found):
                f.note(cells.results[cells.played + column * RESULT_ROWS], value)
            f.note(cells.played, cells.played + 1)
            f.note(cells.effort, cells.effort + lay.decisions + 1)
