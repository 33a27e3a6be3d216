"""Puts random faults into a game, and counts the mistakes in what `build --draft` then prints.

python benchmarks/breakages.py GAME COUNT [FIRST_SEED [VARIANT]]
"""

import gc
import sys
import traceback
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.broken_games import broken, untruths


def main(game: str, count: str, first: str = "0", *variants: str) -> None:
    gc.set_threshold(1_000_000)
    tally: Counter[str] = Counter()
    for seed in range(int(first), int(first) + int(count)):
        edition, slip = broken(game, seed, variants)
        try:
            result = untruths(game, edition)
        except Exception:
            tally["traceback"] += 1
            print(seed, slip, traceback.format_exc(limit=-3), sep="\n  ")
            continue
        found, kits = result or ([], [])
        stamped = max((len(made.stamped) for made in kits), default=0)
        tally["refused" if not kits else "differs" if found else "stamped" if stamped else "nothing stamped"] += 1
        tally["more than five stamps"] += stamped > 5
        if found or stamped > 5 or not kits:
            print(seed, slip, f"{stamped} stamped", *(line[:400] for line in found[:2]), sep="\n  ")
    print(dict(tally))


if __name__ == "__main__":
    main(*sys.argv[1:])
