"""Small seeded slips in a real game: each is reported or harmless, and none ends in a traceback."""

from __future__ import annotations

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from rulewright.app.loading import read_and_check
from rulewright.compiler.lower.game import lower
from rulewright.dsl.diagnostic import Fault, Report
from rulewright.dsl.folder import CONTENT
from rulewright.output.diagnostics import render

SEEDS = range(int(os.environ.get("RULEWRIGHT_FUZZ_SEEDS", "40")))
SHAPES = [
    "",
    "[]",
    "{}",
    "[a, b]",
    "{a: b}",
    "[[1]]",
    "[{}]",
    "0",
    "-1",
    "99999999999",
    "yes",
    "'",
    "|",
    "*a",
    "あ",
    '""',
]
SIGNS = [":", "(", ")", "：", "\u3000", "\t", "-", ",", "=", "#", '"', "{", "]", "\x07", "0", "\n"]


def mutated(text: str, random: Random) -> str:
    lines = text.splitlines()
    at = random.choice([at for at, line in enumerate(lines) if line.strip() and not line.lstrip().startswith("#")])
    line = lines[at]
    word = random.choice(list(re.finditer(r"\w+", line)) or list(re.finditer(r"\S", line)))
    before, after = line[: word.start()], line[word.end() :]
    letter, other = random.randrange(len(word[0])), random.choice(re.findall(r"\w+", text))
    key = line.partition(":")[0]
    lines[at] = random.choice(
        [
            before + after.lstrip(),
            before + word[0][:letter] + word[0][letter + 1 :] + after,
            before + word[0] + "x" + after,
            before + other + after,
            before + other + " " + word[0] + after,
            before + re.sub(r"(\w+)(\W+)(\w+)", r"\3\2\1", word[0] + after, count=1),
            before + random.choice(SIGNS) + word[0] + after,
            before.rstrip(),
            f"{key}: {random.choice(SHAPES)}",
            line.replace(":", "", 1),
            "",
            f"{line}\n{line}",
            f"{line}\n{random.choice(lines)}",
            f"  {line}",
            line.removeprefix("  "),
        ]
    )
    return "\n".join(lines) + "\n"


def slip_into(folder: Path, seed: int) -> None:
    random = Random(seed)
    files = sorted([*folder.glob("*.yaml"), *folder.glob("*/*.rules"), *folder.glob("words/*.yaml")])
    path = random.choice([*files, *[folder / "game.yaml"] * 3])
    path.write_text(mutated(path.read_text(encoding="utf-8"), random), encoding="utf-8")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_slip_is_reported_in_its_place_or_the_game_still_compiles(seed, tmp_path):
    folder = shutil.copytree(CONTENT / "populous", tmp_path / "game")
    # Examples are most of the text, and one file of them tries as much as all do.
    for path in sorted(folder.glob("examples/*.rules"))[2:]:
        path.unlink()
    slip_into(folder, seed)
    report = Report()
    _, model = read_and_check(folder, report)
    for found in report.diagnostics:
        assert (folder / found.span.file.name).is_file()
        assert found.span.start <= len(found.span.file.text)
        assert all(f"{found.span.line}:{found.span.column}" in render(found, language) for language in ("ja", "en"))
    if not report.failed:
        assert model
        with suppress(Fault):
            assert "play" in lower(model).procedures
