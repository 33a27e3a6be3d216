"""How well and how fast effects in words are read. It lists what is not read as meant, and fails if any is wrong.

uv run python benchmarks/reading.py typed FILE… [LANGUAGE]           JSON lists of {game, lang, typed, effect, why}
uv run python benchmarks/reading.py cards [LANGUAGE]                 the printed text of every shipped card
uv run python benchmarks/reading.py generated FIRST COUNT [LANGUAGE] the printed text of generated effects
uv run python benchmarks/reading.py check                            Populous with its cards in words, and as it is

In a typed file, `effect` is null for words that must be refused, and `alike` may give a second source that was judged
to play the same. A generated effect that is read as another is played against it, and is wrong if a match tells them
apart. Whatever is "worded otherwise" needs a look.
"""

import shutil
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

import yaml
from common import RULEWRIGHT, once
from support import readings  # pyright: ignore[reportMissingImports]
from support.generators.properties import BATCH  # pyright: ignore[reportMissingImports]
from support.shipped_games import FOLDERS, source  # pyright: ignore[reportMissingImports]

LANGUAGES = ("ja", "en")
ROUNDS = 5


def results(mode: str, arguments: list[str], language: str) -> Iterator[tuple[str, readings.Result]]:
    """Each with its file or its game."""
    if mode == "typed":
        for path in (Path(one) for one in arguments if one not in LANGUAGES):
            yield from ((path.name, readings.of_entry(one)) for one in readings.batch(path) if one["lang"] == language)
    elif mode == "cards":
        for game in (one for one in FOLDERS if language in source(one).languages):
            for words, effect in readings.printed_cards(game, language).items():
                yield game, readings.card_read_back(game, language, words, effect)
    else:
        first, count = map(int, arguments[:2])
        for at in range(first, first + count, BATCH):
            for result in readings.generated(range(at, min(at + BATCH, first + count)), language):
                yield "generated", result


def score(mode: str, arguments: list[str]) -> bool:
    counts, seconds = defaultdict[str, Counter[str]](Counter), list[float]()
    for language in [one for one in LANGUAGES if one in arguments] or LANGUAGES:
        for game, result in results(mode, arguments, language):
            counts[f"{game}, {language}"][result.verdict] += 1
            seconds.append(result.seconds)
            if result.verdict not in (readings.AS_MEANT, readings.RIGHTLY_REFUSED):
                print(f"{game}: {result}", flush=True)
    counts["all"] = sum(counts.values(), Counter[str]())
    for name, own in counts.items():
        print(f"{name}: {', '.join(f'{number} {verdict}' for verdict, number in sorted(own.items()))}")
    print(f"A read takes {median(seconds) * 1000:.0f} ms (median), and at most {max(seconds) * 1000:.0f} ms")
    return readings.WRONG in counts["all"]


def in_words(folder: Path, language: str) -> Path:
    """A copy of Populous in which each card's effect is its printed text."""
    shutil.copytree(FOLDERS["populous"], folder)
    texts = {effect.strip(): words for words, effect in readings.printed_cards("populous", language).items()}
    for table in (folder / "cards.yaml", folder / "races.yaml"):
        rows = yaml.safe_load(table.read_text(encoding="utf-8"))
        rows = [row | {"effect": texts[row["effect"].strip()]} if "effect" in row else row for row in rows]
        table.write_text(yaml.safe_dump(rows, allow_unicode=True, sort_keys=False), encoding="utf-8")
    return folder


def time_check() -> None:
    def seconds(folder: Path) -> float:
        return once([*RULEWRIGHT, "check", str(folder)])[0]

    def one_round(folder: Path) -> tuple[float, float, float]:
        (folder / "readings.lock").unlink(missing_ok=True)
        return seconds(FOLDERS["populous"]), seconds(folder), seconds(folder)

    for language in LANGUAGES:
        with TemporaryDirectory() as scratch:
            folder = in_words(Path(scratch, "populous"), language)
            plain, first, later = map(median, zip(*(one_round(folder) for _ in range(ROUNDS)), strict=True))
            print(f"{language}: {plain:.2f} s in the language; in words, {first:.2f} s at first and then {later:.2f} s")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["check"]:
            time_check()
        case ["typed" | "cards" | "generated" as mode, *arguments]:
            sys.exit(score(mode, arguments))
        case _:
            sys.exit(__doc__)
