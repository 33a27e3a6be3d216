"""Generated rules, each held to the language's properties. It prints each breach, and fails if there is one.

uv run python benchmarks/generated_rules.py FIRST_SEED COUNT [JOBS]

The rules of each hundred seeds share a game, so to meet a breach again, run the whole hundred.
"""

import gc
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.generators.properties import BATCH, Outcome, try_seeds  # pyright: ignore[reportMissingImports]


def batch(seeds: range) -> Outcome:
    """It makes millions of small objects, so the collector runs only at its end."""
    gc.disable()
    outcome = try_seeds(seeds)
    gc.collect()
    return outcome


def main(first: int, count: int, jobs: int | None = None) -> int:
    counts, seeds = Counter[str](), range(first, first + count)
    with ProcessPoolExecutor(jobs) as pool:
        for outcome in pool.map(batch, (seeds[at : at + BATCH] for at in range(0, count, BATCH))):
            counts += outcome.counts + Counter(f"BREACH: {one.property}" for one in outcome.breaches)
            for breach in outcome.breaches:
                print(breach, flush=True)
    print(*(f"{number:9,} {name}" for name, number in sorted(counts.items())), sep="\n")
    return any(name.startswith("BREACH") for name in counts)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])) if len(sys.argv) > 2 else __doc__)
