"""How well the bots play a game, with seats rotated, on all cores. Nothing is taken from the cache.

uv run python benchmarks/strength.py GAME PLAYERS
"""

import sys
from collections.abc import Sequence
from math import sqrt
from time import perf_counter

from common import source_of
from rulewright.runtime.bots.seats import QUICK, RANDOM, SEARCH, Bot, bots_of
from rulewright.runtime.bots.weight_fitting import fit
from rulewright.runtime.cores import all_cores
from rulewright.runtime.simulation.shares import RunPlan, Side
from rulewright.runtime.simulation.threads import on_threads

MATCHES, AMONG_THEMSELVES, SEED = 400, 1000, 1


def main(game: str, players: int) -> None:
    source = source_of(game)
    model, engine, began = source.model, source.native, perf_counter()
    judgement = fit(engine, players, all_cores(), lambda _: None, weights=not model.flow.estimate)
    print(f"learning the game: {perf_counter() - began:.1f} s")

    def play(bots: Sequence[Bot], games: int) -> None:
        outcome = on_threads([Side(engine, RunPlan(bots, games, SEED, rotate=True), judgement)], all_cores())
        totals, first = outcome.tally.totals, outcome.tally.bots[bots[0].name]
        assert totals["ended"] == games
        share = first.wins / first.played
        print(
            f"{','.join(bot.name for bot in bots)}: {games} matches in {outcome.seconds:.1f} s;",
            f"{bots[0].name} wins {share:.1%} (standard error {sqrt(share * (1 - share) / first.played):.1%});",
            f"{totals['draws']} draws; winners average {totals['winning_score'] / totals['winners']:.1f}",
            flush=True,
        )

    play([QUICK] * players, AMONG_THEMSELVES)
    play([QUICK, *[RANDOM] * (players - 1)], MATCHES)
    for bot in (*(one for one in bots_of(model).values() if one.strategy), SEARCH):
        play([bot, *[QUICK] * (players - 1)], MATCHES)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], int(sys.argv[2]))
