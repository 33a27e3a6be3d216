"""How the time of `check` grows with the number of cards, in YAML and in a CSV. Run: checking.py"""

import re
import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from common import RULEWRIGHT, once
from rulewright.dsl.project.files import CONTENT
from rulewright.output.pipeline.loaded_game import LoadedGame
from support.fuzzing import as_csv

ROUNDS, TIMES = 7, 10


def copy_of(folder: Path, times: int, form: str) -> Path:
    shutil.copytree(CONTENT / "populous", folder)
    text = (folder / "cards.yaml").read_text(encoding="utf-8")
    text = "".join(re.sub(r"(?m)^- id: \w+", rf"\g<0>_{at}", text) for at in range(1, times)) + text
    (folder / "cards.yaml").unlink()
    (folder / f"cards.{form}").write_text(as_csv(text) if form == "csv" else text, encoding="utf-8")
    return folder


def inside(folder: Path) -> float:
    began, source = perf_counter(), LoadedGame(folder)
    source.check()
    source.require_no_errors()
    return perf_counter() - began


if __name__ == "__main__":
    for form in ("yaml", "csv"):
        with TemporaryDirectory() as scratch:
            folders = [copy_of(Path(scratch, str(times)), times, form) for times in (1, TIMES)]
            ways = {"the command": lambda one: once([*RULEWRIGHT, "check", str(one)])[0], "after start-up": inside}
            for name, timed in ways.items():
                pairs = [[timed(folder) for folder in folders] for _ in range(ROUNDS)]
                ratios, seconds = [large / small for small, large in pairs], map(median, zip(*pairs, strict=True))
                print(f"{form}, {name}: {' and '.join(f'{one:.2f} s' for one in seconds)}", end=", ")
                print(f"{median(ratios):.1f} times ({min(ratios):.1f} to {max(ratios):.1f})")
