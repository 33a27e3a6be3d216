"""Times `build` of a list of 120 cards with no game, plain and with a 1000 × 700 picture on each card.

    uv run python benchmarks/card_lists.py [ANOTHER_RULEWRIGHT]

Given the command of another installation, the plain lists are built with that too, and the ratios are to its times.
"""

import csv
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from subprocess import DEVNULL

from PIL import Image, ImageChops, ImageDraw

CARDS, RUNS = 120, 11
HEADINGS = {
    "en": ("Name", "Qty", "Cost", "Type", "Text", "Image"),
    "ja": ("名前", "枚数", "コスト", "種類", "効果", "画像"),
}
NAMES = {"en": ("Harbour Guard", "Mill", "Wandering Merchant"), "ja": ("港の見張り", "水車小屋", "さすらいの商人")}
KINDS = {"en": ("Unit", "Building", "Event"), "ja": ("ユニット", "建物", "イベント")}
SENTENCES = {
    "en": (
        "Draw {} cards, then discard one. ",
        "Each rival loses {} coins unless they reveal a building. ",
        "At the start of your turn, gain {} wood. ",
        "You may pay {} food to move a worker to a neighbouring space. ",
    ),
    "ja": (
        "カードを{}枚引き、その後1枚捨てる。",
        "建物を公開しなかった他のプレイヤーは、コインを{}枚失う。",
        "自分の手番の開始時に、木材を{}個得る。",
        "食料を{}個支払って、ワーカーを隣のマスに移動させてもよい。",
    ),
}


def painting(chance: random.Random) -> Image.Image:
    """Broad areas of colour, brush marks and grain, so that it compresses as badly as a real one."""

    def noise(width: int, height: int) -> Image.Image:
        small = Image.frombytes("RGB", (width, height), chance.randbytes(3 * width * height))
        return small.resize((1000, 700), Image.Resampling.BICUBIC)

    return ImageChops.blend(ImageChops.blend(noise(6, 4), noise(100, 70), 0.2), noise(1000, 700), 0.04)


def drawing(chance: random.Random) -> Image.Image:
    """Flat shapes with soft edges."""
    image = Image.new("RGB", (2000, 1400), tuple(chance.randbytes(3)))
    for _ in range(60):
        x, y = chance.randrange(2000), chance.randrange(1400)
        box = x, y, x + chance.randrange(600), y + chance.randrange(600)
        ImageDraw.Draw(image).ellipse(box, fill=tuple(chance.randbytes(3)), outline="black", width=6)
    return image.reduce(2)


def write_lists(folder: Path) -> dict[str, Path]:
    chance, lists = random.Random(1), {}
    for at in range(CARDS):
        picture = painting(chance)
        picture.save(folder / f"{at}.png")
        picture.save(folder / f"{at}.jpg", quality=90)
        drawing(chance).save(folder / f"{at}.drawn.png")
    for language, headings in HEADINGS.items():
        rows = []
        for at in range(CARDS):
            text = "".join(one.format(chance.randint(2, 99)) for one in chance.sample(SENTENCES[language], 1 + at % 3))
            rows.append((f"{NAMES[language][at % 3]} {at}", 1, at % 7, chance.choice(KINDS[language]), text.strip()))
        for kind in ("plain", "jpg", "drawn.png", "png"):
            lists[f"{language} {kind}"] = path = folder / f"{language}-{kind}.csv"
            table = [headings, *((*row, f"{at}.{kind}") for at, row in enumerate(rows))]
            with path.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(row[:-1] if kind == "plain" else row for row in table)
    return lists


def seconds(command: str, path: Path) -> tuple[float, float]:
    """By the clock and of processor time. Each run has an empty folder to write to."""
    with tempfile.TemporaryDirectory() as out:
        start = time.perf_counter()
        process = subprocess.Popen([command, "build", path, "-o", out], stdout=DEVNULL, stderr=DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"{command} failed on {path}")
        return time.perf_counter() - start, usage.ru_utime + usage.ru_stime


def main(other: str = "") -> None:
    ours = str(Path(sys.executable).with_name("rulewright"))
    with tempfile.TemporaryDirectory() as scratch:
        lists = write_lists(Path(scratch))
        for language in HEADINGS:
            jobs = {name: (ours, path) for name, path in lists.items() if name.startswith(language)}
            if other:
                jobs = {f"{language} plain, the other": (other, lists[f"{language} plain"])} | jobs
            rounds = [[seconds(*job) for job in jobs.values()] for _ in range(RUNS)]
            for at, name in enumerate(jobs):
                clock, processor = (
                    f"{statistics.median(one[at][side] for one in rounds):.2f} s, "
                    f"ratio {statistics.median(one[at][side] / one[0][side] for one in rounds):.2f}"
                    for side in (0, 1)
                )
                print(f"{name}: by the clock {clock}; processor time {processor}")


if __name__ == "__main__":
    main(*sys.argv[1:])
