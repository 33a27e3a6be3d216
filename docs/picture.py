"""Makes docs/kit.png, the README's picture, from pages that `build` has just written.

uv run python docs/picture.py
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import typst

EDITIONS = (("populous", "ja"), ("settlers", "en"), ("dei", "en"))
PAGES = (
    ("populous/ja/cards", 8),
    ("populous/ja/rulebook", 4),
    ("populous/ja/components", 1),
    ("settlers/en/cards", 9),
    ("dei/en/rulebook", 2),
    ("settlers/en/aid", 1),
)

with tempfile.TemporaryDirectory() as folder:
    for game, language in EDITIONS:
        command = ["build", game, "--lang", language, "-o", f"{folder}/{game}"]
        subprocess.run([sys.executable, "-c", "from rulewright.app.cli.main import main; main()", *command], check=True)
    pages = ", ".join(f'box(fill: white, image("{name}.pdf", page: {number}))' for name, number in PAGES)
    source = Path(folder) / "picture.typ"
    setting = '#set page(width: 66cm, height: auto, margin: 8mm, fill: rgb("#39434d"))'
    source.write_text(f"{setting}\n#grid(columns: (1fr,) * 3, gutter: 8mm, {pages})", encoding="utf-8")
    typst.compile(source, output=Path(__file__).parent / "kit.png", format="png", ppi=64)
