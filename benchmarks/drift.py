"""Times the full `check --drift` of a game, in a new process.

uv run python benchmarks/drift.py GAME [--variant NAME]
"""

import os
import sys

from common import RULEWRIGHT, once, source_of


def main(game: str, *options: str) -> None:
    source_of(game)  # so that the parser's tables are there, as they are after any first command
    seconds, megabytes = once([*RULEWRIGHT, "check", game, "--drift", "--lang", "en", *options], shown=True)
    spent = os.times()
    print(f"{seconds:.1f} s, {spent.children_user + spent.children_system:.1f} s of CPU", end=" ")
    print(f"on {os.cpu_count()} cores, {megabytes:.0f} MB in the largest process")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
