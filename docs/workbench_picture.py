"""Makes docs/workbench.png, the README's picture of the workbench. It needs Chromium.

uv run python docs/workbench_picture.py
"""

import shutil
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from rulewright.dsl.project.files import CONTENT
from support.workbench import LAPTOP, chromium, served

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        game = shutil.copytree(CONTENT / "populous", Path(scratch, "populous"))
        with served(game) as bench, chromium() as browser:
            page = browser.new_page(viewport=LAPTOP)
            page.goto(f"{bench.address}?lang=ja")
            page.click("[data-id=harbours]")
            page.click(".builder button")
            page.get_by_label("いつ", exact=True).select_option("after you labour")
            page.wait_for_timeout(5000)  # for the pictures
            page.screenshot(path=Path(__file__).with_name("workbench.png"))
