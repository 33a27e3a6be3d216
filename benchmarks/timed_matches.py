"""One side of `revision.py playouts`. Run: timed_matches.py GAME PLAYERS

Each line of input has a number of matches and a seed. It plays them, and writes the processor time and the decisions.
"""

import sys
from time import process_time

from common import source_of
from rulewright.runtime.bots.seats import RANDOM, Judgement
from rulewright.runtime.simulation.shares import RunPlan, Side
from rulewright.runtime.simulation.threads import on_threads

if __name__ == "__main__":
    engine, seats = source_of(sys.argv[1]).native, [RANDOM] * int(sys.argv[2])
    for line in sys.stdin:
        matches, seed = map(int, line.split())
        began = process_time()
        outcome = on_threads([Side(engine, RunPlan(seats, matches, seed), Judgement())], jobs=1)
        print(process_time() - began, outcome.tally.totals["decisions"], flush=True)
