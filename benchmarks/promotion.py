"""Promotes each of a game's variants into a copy, and tries the copy as its designer would.

    uv run python benchmarks/promotion.py GAME

The copy must pass `test`, `draft diff` must find it the same as the original under that variant, and restoring the
draft that was frozen first must give back every byte.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from common import RULEWRIGHT


def run(*arguments: object) -> str:
    words = [*RULEWRIGHT, *map(str, arguments), "--lang", "en"]
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def held(game: Path) -> dict[Path, bytes]:
    return {
        path: path.read_bytes() for path in game.rglob("*") if path.is_file() and game / "drafts" not in path.parents
    }


def main(origin: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "game")
        run("new", game, "--from", origin)
        run("draft", "freeze", game, "start")
        before = held(game)
        for variant in sorted(path.name for path in (game / "variants").iterdir()):
            run("draft", "promote", game, "--variant", variant)
            examples = run("test", game, "--games", 2).splitlines()[0]
            same = "no difference" in run("draft", "diff", game, f"{game}@start", "--variant", variant)
            run("draft", "restore", game, "start")
            print(f"{variant:<18} {examples}. The same: {same}. Restored: {held(game) == before}.", flush=True)
            if not same or held(game) != before:
                sys.exit(1)


if __name__ == "__main__":
    main(sys.argv[1])
