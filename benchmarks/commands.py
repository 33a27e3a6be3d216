"""Times `check` and `build` of a game, each in a new process, beside a process that only imports the libraries.

    uv run python benchmarks/commands.py GAME

Python caches bytecode between runs, and Lark caches its parser tables. Here both caches start empty, and the run that
fills them is reported separately. Nothing about the game is cached.
"""

import os
import statistics
import sys
import tempfile

from common import RULEWRIGHT, once

RUNS = 9


def main(game: str) -> None:
    with tempfile.TemporaryDirectory() as out:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = out
        commands = {
            "libraries alone": [sys.executable, "-c", "import chardet, jsonschema, lark, typer, yaml"],
            "check": [*RULEWRIGHT, "check", game],
            "build --lang ja": [*RULEWRIGHT, "build", game, "--lang", "ja", "-o", out],
            "build --lang en": [*RULEWRIGHT, "build", game, "--lang", "en", "-o", out],
        }
        first = once(commands["check"])[0]
        once(commands["build --lang ja"])
        # Interleaved, so that a change in the machine's load falls on all of them alike.
        rounds = [[once(command) for command in commands.values()] for _ in range(RUNS)]
    print(f"{'very first check':16} {first:5.2f} s")
    floor = statistics.median(row[0][0] for row in rounds)
    for name, runs in zip(commands, zip(*rounds, strict=True), strict=True):
        times = [seconds for seconds, _ in runs]
        middle, peak = statistics.median(times), max(megabytes for _, megabytes in runs)
        print(
            f"{name:16} {middle:5.2f} s ({min(times):.2f} to {max(times):.2f})  {middle / floor:4.1f}x  {peak:4.0f} MB"
        )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
