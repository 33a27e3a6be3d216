"""Plays every possible match of a very small game with no chance in it, on the wasm engine, and counts the results.

uv run python benchmarks/every_match.py tic-tac-toe
"""

import sys
from collections import Counter

from common import source_of
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.match.machine import Machine
from rulewright.runtime.match.match import Match


def main(game: str) -> None:
    source, results = source_of(game), Counter[tuple[int, ...]]()
    pending = [Machine(source.model, Wasm(source.engine.program), source.model.nouns.min_players, 0)]
    pending[0].run()
    while pending:
        machine = pending.pop()
        if not machine.waiting:
            results[Match(machine).winners] += 1
        for index in range(machine.option_count):
            pending.append(machine.copy())
            pending[-1].choose(index)
    print(f"{results.total():,} matches")
    for winners, count in sorted(results.items()):
        print(f"{count:9,} won by {' and '.join(f'P{seat + 1}' for seat in winners)}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
