"""Plays random games of reversi beside OpenSpiel's Othello, and compares every list of legal moves and every result.

uv run python benchmarks/reversi.py GAMES [FIRST_SEED]
"""

import sys
from collections import Counter
from pathlib import Path

from common import source_of
from rulewright.runtime.engines.wasm import Wasm

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.othello import compared


def main(games: int, first: int = 0) -> None:
    source, seen = source_of("reversi"), Counter[str]()
    engine = Wasm(source.engine.program)
    for seed in range(first, first + games):
        seen += compared(source.model, engine, seed)
    print(f"{games:,} games agree:", ", ".join(f"{what} {count:,}" for what, count in sorted(seen.items())))


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*map(int, sys.argv[1:]))
