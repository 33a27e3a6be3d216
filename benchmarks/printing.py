"""What `build` costs beside Typst itself, and how it grows with the number of cards.

    uv run python benchmarks/printing.py GAME

Typst remembers what it has laid out for as long as a process lives, so every run here is a new process.
"""

import gc
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import typst
import yaml
from common import RULEWRIGHT, once, source_of
from rulewright.app.cli.build_job import BuildJob, build_game
from rulewright.dsl.game_reader import find_game
from rulewright.output.pipeline.game_context import GameContext
from rulewright.output.print.settings import PrintSettings
from rulewright.output.typesetting.fonts import FONTS
from rulewright.output.typesetting.typesetter import Typesetter

RUNS = 5


def timed(work: Callable[[], object]) -> None:
    clock, processor = time.perf_counter(), time.process_time()
    work()
    print(json.dumps([time.perf_counter() - clock, time.process_time() - processor]))


def build(game: str, keep: str = "") -> None:
    """From a checked game to the files on disk. With `keep`, what Typst was given is copied there."""
    gc.set_threshold(1_000_000)  # as the command does
    source = source_of(game)
    source.check_words(source.languages)
    if keep:
        original = Typesetter.typeset

        def keeping(self: Typesetter, text: str, ppi: float | None = None) -> Any:
            folder = Path(tempfile.mkdtemp(dir=keep))
            shutil.copytree(self.folder, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("main-*"))
            (folder / f"main-{ppi or 0}.typ").write_text(text, encoding="utf-8")
            return original(self, text, ppi)

        Typesetter.typeset = keeping
    with tempfile.TemporaryDirectory() as out:
        timed(
            lambda: build_game(
                BuildJob(GameContext(source, game, "en"), Path(out), alone=False, unfinished=False), PrintSettings()
            )
        )


def typst_alone(kept: str) -> None:
    """One document after another, with the fonts loaded beforehand, and asked nothing but the pages."""
    fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[FONTS])

    def compile_all() -> None:
        for main in sorted(Path(kept).glob("*/main-*.typ")):
            compiler, ppi = typst.Compiler(main, font_paths=fonts), float(main.stem.removeprefix("main-"))
            compiler.compile(format="png" if ppi else "pdf", ppi=ppi or None, pdf_tags=False)

    timed(compile_all)


def child(*arguments: str) -> list[float]:
    return json.loads(subprocess.run([sys.executable, __file__, *arguments], check=True, stdout=subprocess.PIPE).stdout)


def multiplied(game: str, folder: Path, times: int) -> int:
    """The game with its first deck so many times over. No two cards read alike, or Typst would lay them out once."""
    shutil.copytree(find_game(game) or game, folder)
    deck = next(iter(yaml.safe_load((folder / "game.yaml").read_bytes())["decks"].values()))
    table = folder / f"{deck['table']}.yaml"
    rows = yaml.load(table.read_bytes(), Loader=yaml.BaseLoader)
    cards = [row for row in rows for _ in range(int(row.get("copies", 1)))] * times
    first, made = set(), []
    for at, row in enumerate(cards):
        own = {"name": {language: f"{name} {at}" for language, name in row["name"].items()}, "flavour": f"No. {at}"}
        made.append(row | own | ({"id": f"{row['id']}_{at}", "copies": 1} if row["id"] in first else {"copies": 1}))
        first.add(row["id"])
    table.write_text(yaml.safe_dump(made, allow_unicode=True), encoding="utf-8")
    return len(made)


def spread(numbers: list[float]) -> str:
    return f"{statistics.median(numbers):.2f} ({min(numbers):.2f} to {max(numbers):.2f})"


def main(game: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        (kept := Path(scratch) / "kept").mkdir()
        child("--build", game, str(kept))
        rounds = [(child("--build", game), child("--typst", str(kept))) for _ in range(RUNS)]
        for at, clock in enumerate(("by the clock", "processor time")):
            ours, theirs = ([one[side][at] for one in rounds] for side in (0, 1))
            ratios = [a / b for a, b in zip(ours, theirs, strict=True)]
            print(f"{clock}: build {spread(ours)} s, Typst alone {spread(theirs)} s, ratio {spread(ratios)}")
        sizes = {multiplied(game, folder := Path(scratch) / f"x{times}", times): folder for times in (1, 10)}
        commands = [[*RULEWRIGHT, "build", str(folder), "-o", f"{folder}-out"] for folder in sizes.values()]
        runs = [[once(command) for command in commands] for _ in range(3)]
        for at, cards in enumerate(sizes):
            print(f"{cards} cards: {spread([one[at][0] for one in runs])} s, {max(one[at][1] for one in runs):.0f} MB")
        print(f"ratio: {spread([large[0] / small[0] for small, large in runs])}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--build", *arguments]:
            build(*arguments)
        case ["--typst", kept]:
            typst_alone(kept)
        case [game]:
            main(game)
        case _:
            sys.exit(__doc__)
