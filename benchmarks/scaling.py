"""What `sim` costs besides playing: compiling, memory, and sharing the work between two cores.

uv run python benchmarks/scaling.py GAME PLAYERS
"""

import gc
import json
import statistics
import subprocess
import sys
from time import perf_counter

from common import RULEWRIGHT, once, source_of
from rulewright.runtime.engines.wasm import Wasm

RUNS, SECONDS = 9, 2


def spread(numbers: list[float]) -> str:
    return f"{statistics.median(numbers):.2f} ({min(numbers):.2f} to {max(numbers):.2f})"


def compiling(game: str) -> None:
    gc.set_threshold(1_000_000)  # as the command does
    lowering, native = [], []
    for _ in range(RUNS):
        source = source_of(game)
        began = perf_counter()
        program = source.untold
        lowered = perf_counter()
        Wasm(program)
        lowering.append(lowered - began)
        native.append(perf_counter() - lowered)
    print(f"lowering, with the bots: {spread(lowering)} s\nfrom there to machine code: {spread(native)} s")


def main(game: str, players: str) -> None:
    def sim(games: int, jobs: int) -> list[str]:
        arguments = ["--players", players, "--games", str(games), "--jobs", str(jobs)]
        return [*RULEWRIGHT, "sim", game, "--seats", "random", "--json", *arguments]

    def games_a_second(*commands: list[str]) -> float:
        processes = [subprocess.Popen(command, stdout=subprocess.PIPE) for command in commands]
        results = [json.loads(process.communicate()[0]) for process in processes]
        return sum(result["games"] / result["seconds"] for result in results)

    games = int(games_a_second(sim(5000, 1)) * SECONDS)
    # A child starts with its parent's peak memory, so this comes before anything is compiled here.
    for count in (games // 100, games, games * 10):
        print(f"peak memory of {count:,} matches: {once(sim(count, 2))[1]:.0f} MB")
    rounds = [
        (games_a_second(sim(games, 1)), games_a_second(sim(2 * games, 2)), games_a_second(*[sim(games, 1)] * 2))
        for _ in range(RUNS)
    ]
    print(f"two jobs, to one: {spread([jobs / one for one, jobs, _ in rounds])}")
    print(f"two processes, to one: {spread([processes / one for one, _, processes in rounds])}")
    print(f"two jobs, to two processes: {spread([jobs / processes for _, jobs, processes in rounds])}")
    compiling(game)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
