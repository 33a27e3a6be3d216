"""How often `compare` finds a difference between a game and itself. Run: false_alarms.py [GAME PLAYERS]"""

import sys

from common import source_of
from rulewright.runtime.bots.seats import RANDOM, Judgement
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.simulation.shares import RunPlan, Side
from rulewright.runtime.simulation.threads import on_threads
from rulewright.runtime.statistics.comparison import differences_of
from rulewright.runtime.statistics.study import Study

RUNS, GAMES = 400, 600


def against_itself(name: str, players: int) -> None:
    source = source_of(name)
    model, engine, flagged, tested, missed = source.model, Wasm(source.counted), 0, 0, 0
    for run in range(RUNS):
        plans = [RunPlan([RANDOM] * players, GAMES, 2 * run + at) for at in (0, 1)]
        sums = on_threads([Side(engine, plan, Judgement()) for plan in plans], 2).sums
        found = differences_of(
            [Study(model, *one) for one in zip(plans, sums.tallies, sums.figures, strict=True)], sums.pairs
        )
        varied = [one.estimate for one in found if one.estimate.low < one.estimate.high]
        flagged += any(one.clear for one in found)
        tested, missed = tested + len(varied), missed + sum(not one.low <= 0 <= one.high for one in varied)
    print(f"{flagged} of {RUNS} comparisons flag something ({flagged / RUNS:.1%})")
    print(f"{missed:,} of their {tested:,} intervals miss 0 ({missed / tested:.1%})")


if __name__ == "__main__":
    name, players = sys.argv[1:] or ["populous", "4"]
    against_itself(name, int(players))
