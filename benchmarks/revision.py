"""Times this checkout beside an earlier revision of it, by processor time, with the same Python and libraries.

    uv run python benchmarks/revision.py REVISION playouts [GAME…]
    uv run python benchmarks/revision.py REVISION text|build|check [GAME…] [--lang ja|en] [--rounds N]

Each side takes the games that it ships. The two take turns, so that a change in the machine's load falls on both, and
each ratio is taken within a round. Release 0ce1c1c needs `uv run --with charset-normalizer`, and has no `playouts`.
"""

import os
import subprocess
import sys
import tarfile
from argparse import ArgumentParser, RawTextHelpFormatter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
BIG = ("populous", "settlers", "imperium", "dei", "world")
PLAYERS = {"tic-tac-toe": 2, "connect-four": 2, "hearts": 4, "populous": 4} | dict.fromkeys(BIG[1:], 3)
SECONDS = 0.1  # of playouts, in one round

Environment = dict[str, str]
Timed = Callable[[int], float]  # from the number of the round to seconds


def environments(revision: str, scratch: Path) -> tuple[Environment, Environment]:
    """In which Python imports that revision, and this checkout."""
    archive = subprocess.run(["git", "archive", revision], cwd=HERE.parent, stdout=subprocess.PIPE, check=True)
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(scratch / "rulewright", filter="data")
    ours = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    paths = filter(None, (str(scratch), ours.get("PYTHONPATH")))
    return ours | {"PYTHONPATH": os.pathsep.join(paths)}, ours


def compared(theirs: Timed, ours: Timed, rounds: int) -> str:
    for side in (theirs, ours):
        side(0)  # which fills the caches of bytecode
    pairs = [(theirs(at), ours(at)) if at % 2 else (ours(at), theirs(at))[::-1] for at in range(rounds)]
    ratios, (before, after) = [new / old for old, new in pairs], map(median, zip(*pairs, strict=True))
    return f"{after:.2f} s against {before:.2f} s, {median(ratios):.3f} times ({min(ratios):.2f} to {max(ratios):.2f})"


def command_seconds(arguments: list[str], environment: Environment, _: int) -> float:
    """In an empty folder, so that no build finds an earlier one."""
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "rulewright", *arguments]
        process = subprocess.Popen(command, env=environment, cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return usage.ru_utime + usage.ru_stime


class Player:
    """A process that has one game compiled, and plays random matches of it when asked."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.process, self.decisions = process, 0

    def seconds(self, matches: int, seed: int) -> float:
        assert self.process.stdin and self.process.stdout
        print(matches, seed, file=self.process.stdin, flush=True)
        seconds, decisions = self.process.stdout.readline().split()
        self.decisions += int(decisions)
        return float(seconds)


@contextmanager
def player(game: str, environment: Environment) -> Iterator[Player]:
    command = [sys.executable, str(HERE / "timed_matches.py"), game, str(PLAYERS.get(game, 2))]
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as one:
        yield Player(one)


def playouts(game: str, sides: tuple[Environment, Environment], rounds: int) -> str:
    with player(game, sides[0]) as theirs, player(game, sides[1]) as ours:
        matches = 20
        for _ in range(4):  # finds how many matches fill the time
            matches = max(5, int(matches * SECONDS / theirs.seconds(matches, 0)))
        theirs.decisions = 0
        times = compared(partial(theirs.seconds, matches), partial(ours.seconds, matches), rounds)
        return f"{times}, for {ours.decisions / theirs.decisions:.3f} times the decisions"


def main() -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=RawTextHelpFormatter)
    parser.add_argument("revision")
    parser.add_argument("what", choices=("playouts", "text", "build", "check"))
    parser.add_argument("games", nargs="*")
    parser.add_argument("--lang")
    parser.add_argument("--rounds", type=int)
    asked = parser.parse_args()
    with TemporaryDirectory() as scratch:
        sides = environments(asked.revision, Path(scratch))
        for game in asked.games or (PLAYERS if asked.what == "playouts" else BIG):
            if asked.what == "playouts":
                result = playouts(game, sides, asked.rounds or 31)
            else:
                arguments = [asked.what, game, *(("--lang", asked.lang) if asked.lang else ())]
                theirs, ours = (partial(command_seconds, arguments, side) for side in sides)
                result = compared(theirs, ours, asked.rounds or 9)
            print(f"{asked.what} {game:13} {result}", flush=True)


if __name__ == "__main__":
    main()
