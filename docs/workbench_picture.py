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
            page.get_by_role("button", name="創世カードを追加").click()
            for label, text in (("名前（日本語）", "収穫祭"), ("名前（英語）", "Harvest Festival"), ("数字", "5")):
                page.get_by_label(label).fill(text)
            page.get_by_label("絵", exact=True).first.fill("wheat")
            page.get_by_label("効果", exact=True).click()
            page.keyboard.insert_text("労働したら、自分のタウン1つにつきフードを1個もらう。")
            page.wait_for_selector(".reading .read p", timeout=90_000)
            page.wait_for_timeout(5000)  # for the pictures
            page.screenshot(path=Path(__file__).with_name("workbench.png"))
