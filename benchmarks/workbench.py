"""Times the workbench in Chromium: opening it, and showing a card's new picture after a save. Run: workbench.py"""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import time

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from checking import TIMES, copy_of
from common import RULEWRIGHT
from playwright.sync_api import Page
from support.workbench import LAPTOP, chromium

SAVES = LOADS = 15

# The moment, by the same clock as this script's, at which the card's next picture has loaded.
_NEXT_PICTURE = """image => {
    image.scrollIntoView();
    window.loaded = new Promise((done) => image.addEventListener("load", () => done(Date.now()), { once: true }));
}"""
# The moment, since the page began to load, at which it has such an element.
_SHOWN = """async selector => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return performance.now();
}"""
_SETTLED = "async () => (await (await fetch('call/game', { method: 'POST' })).json()).settled"
_TRIED = _SETTLED.replace("settled", "tried")


@contextmanager
def workbench(folder: Path) -> Iterator[Page]:
    command = [*RULEWRIGHT, "serve", str(folder), "--no-open", "--port", "0"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server,
        chromium() as browser,
    ):
        try:
            assert server.stdout
            page = browser.new_page(viewport=LAPTOP)
            page.goto(server.stdout.readline())
            yield page
        finally:
            server.terminate()


def openings(folder: Path) -> tuple[float, float]:
    """Median milliseconds from loading the page to the cards, and from the first click on one to its editor."""
    cards, editor = [], []
    with workbench(folder) as page:
        page.wait_for_selector(".item")
        page.wait_for_timeout(6000)  # for the pictures in sight
        for _ in range(LOADS):
            page.reload(wait_until="commit")
            cards.append(page.evaluate(_SHOWN, ".item"))
            clicked = page.evaluate("document.querySelector('.item').click(), performance.now()")
            editor.append(page.evaluate(_SHOWN, ".editor .code") - clicked)
    return median(cards), median(editor)


def waits(folder: Path, name: str) -> tuple[list[float], list[float], list[float]]:
    """Milliseconds to the picture, to the end of the whole check, and to the end of the worked examples.

    Every save but the last is followed by another while the examples are being run.
    """
    with workbench(folder) as page:
        image, text, found = (
            page.locator("[data-id=fertile_soil] img"),
            (folder / name).read_text("utf-8"),
            ([], [], []),
        )
        image.scroll_into_view_if_needed()
        page.wait_for_timeout(6000)  # for the other pictures in sight
        before, _, after = text.rpartition("after you blessing: gain 2 food")
        began = 0.0
        for amount in range(3, 3 + SAVES):
            image.evaluate(_NEXT_PICTURE)
            began = time() * 1000
            (folder / name).write_text(f"{before}after you blessing: gain {amount} food{after}", "utf-8")
            found[0].append(page.evaluate("window.loaded") - began)
            while not page.evaluate(_SETTLED):
                page.wait_for_timeout(100)
            found[1].append(time() * 1000 - began)
            page.wait_for_timeout(500)
        while not page.evaluate(_TRIED):
            page.wait_for_timeout(100)
        found[2].append(time() * 1000 - began)
        return found


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        cards, editor = openings(copy_of(Path(scratch, "game"), 1, "yaml"))
    print(f"The cards show after {cards:.0f} ms, and the first editor {editor:.0f} ms after a click")
    for form in ("yaml", "csv"):
        medians = []
        for times in (1, TIMES):
            with TemporaryDirectory() as scratch:
                picture, whole, (examples,) = waits(copy_of(Path(scratch, "game"), times, form), f"cards.{form}")
            medians.append(median(picture))
            print(
                f"{form}, {120 * times:,} cards: {medians[-1]:.0f} ms ({min(picture):.0f} to {max(picture):.0f})",
                end="",
            )
            print(f"; the whole check ends after {median(whole):.0f} ms, and the examples after {examples:.0f} ms")
        print(f"{medians[1] / medians[0]:.2f} times as long")
