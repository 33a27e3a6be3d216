"""Runs Typst on a finished source."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from .glyphs import FONTS
from .problem import Problem

# Any fixed moment will do: the clock would make two builds of one game differ.
_TIMESTAMP = 946_684_800


def typeset(source: str) -> tuple[bytes, list[Problem]]:
    """The PDF, and the overflows that the source reported while it was laid out."""
    # `query` works only on a file. The folder holds nothing else, so there is nothing for a source to read.
    with TemporaryDirectory(prefix="rulewright-", ignore_cleanup_errors=True) as folder:
        main = Path(folder) / "main.typ"
        main.write_bytes(source.encode("utf-8"))
        compiler = typst.Compiler(main, root=Path(folder), font_paths=_fonts(), ignore_system_fonts=True)
        pdf = compiler.compile(format="pdf", timestamp=_TIMESTAMP, pdf_tags=False)
        overflows = json.loads(compiler.query("<overflow>", field="value"))
    assert isinstance(pdf, bytes)
    return pdf, [Problem("overflow", place["deck"], place["id"], place["detail"]) for place in overflows]


@cache
def _fonts() -> typst.Fonts:
    fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[FONTS])
    # Typst itself would only warn, and print pages without a word on them.
    if not fonts.families():
        raise FileNotFoundError(f"the fonts are missing from {FONTS}")
    return fonts
