"""Generated rules, each held to the language's properties. It prints each breach, and fails if there is one.

uv run python benchmarks/generated_rules.py FIRST_SEED COUNT [JOBS]

The counts so far go to standard error after every thousand seeds. To meet a breach again, run two seeds, from the even
one that is its own or the one before. If that does not show it, run its whole hundred, which share a game.
"""

import gc
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.generators.properties import BATCH, Outcome, try_seeds  # pyright: ignore[reportMissingImports]

_GENERATIONS = cycle([*[0] * 29, 2])


def batch(seeds: range) -> Outcome:
    """It makes millions of small objects, so the collector runs only at its end, and seldom looks at older ones."""
    gc.disable()
    outcome = try_seeds(seeds)
    gc.collect(next(_GENERATIONS))
    return outcome


def main(first: int, count: int, jobs: int | None = None) -> int:
    counts, seeds = Counter[str](), range(first, first + count)
    with ProcessPoolExecutor(jobs) as pool:
        batches = [seeds[at : at + BATCH] for at in range(0, count, BATCH)]
        for done, (own, outcome) in enumerate(zip(batches, pool.map(batch, batches), strict=True), 1):
            counts += outcome.counts + Counter(f"BREACH: {one.property}" for one in outcome.breaches)
            for breach in outcome.breaches:
                print(breach, flush=True)
            if done % 10 == 0:
                print(f"Up to seed {own[-1]}: {dict(sorted(counts.items()))}", file=sys.stderr, flush=True)
    print(*(f"{number:9,} {name}" for name, number in sorted(counts.items())), sep="\n")
    return any(name.startswith("BREACH") for name in counts)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])) if len(sys.argv) > 2 else __doc__)
