"""What the benchmarks share: loading a game, and running a command in a new process."""

import os
import subprocess
import sys
import time

from rulewright.dsl.game_reader import find_game
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Directory
from rulewright.output.pipeline.loaded_game import LoadedGame

RULEWRIGHT = [sys.executable, "-m", "rulewright"]


def source_of(game: str, *variants: str) -> LoadedGame:
    return LoadedGame(Edition(Directory(find_game(game) or sys.exit(f"there is no game {game}")), variants))


def once(command: list[str], *, shown: bool = False) -> tuple[float, float]:
    """Seconds and peak megabytes. Memory is read with wait4, so this runs on Linux and macOS."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=None if shown else subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"{command} failed")
    return seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
