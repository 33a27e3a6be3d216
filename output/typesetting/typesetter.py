"""Runs Typst on a finished source."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typst

from .fonts import FONTS
from .image_bytes import is_plain_rgb

# Any fixed moment will do: the clock would make two builds of one game differ.
_TIMESTAMP = 946_684_800
_REMEMBERED = 10  # compilations for which Typst keeps the layouts of an earlier one, in any thread


@dataclass(frozen=True)
class Typeset:
    """A PDF, or a PNG for each page, and the `<report>` metadata that the template left while it was laid out."""

    files: list[bytes]
    reports: list[dict[str, Any]]


class Typesetter:
    """Compiles Typst in a private folder. Several threads may use one at once."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._numbers = folder, count()
        self._paged: list[str] = []

    def add(self, name: str, content: bytes) -> None:
        (self.folder / name).write_bytes(content)
        if name.endswith(".jpg") or (name.endswith(".png") and is_plain_rgb(content)):
            from .image_page import page_of

            self.add(f"{name}.pdf", page_of(content))
            self._paged.append(name)

    def typeset(self, source: str, ppi: float | None = None) -> Typeset:
        main = f"main-{next(self._numbers)}.typ"  # `query` works only on a file
        self.add(main, source.encode("utf-8"))
        compiler = typst.Compiler(
            self.folder / main,
            root=self.folder,
            font_paths=_fonts(),
            ignore_system_fonts=True,
            sys_inputs={} if ppi else {name: f"{name}.pdf" for name in self._paged},
        )
        if ppi:
            made = compiler.compile(format="png", ppi=ppi)
        else:
            made = compiler.compile(format="pdf", timestamp=_TIMESTAMP, pdf_tags=False)
        assert made is not None
        reports = json.loads(compiler.query("<report>", field="value"))
        return Typeset(made if isinstance(made, list) else [made], reports)

    def forget(self) -> None:
        """Frees Typst's cache of layouts. It has no call for that, so empty documents are compiled to age it out."""
        self.add("empty.typ", b"")
        compiler = typst.Compiler(self.folder / "empty.typ", font_paths=_fonts(), ignore_system_fonts=True)
        for _ in range(_REMEMBERED + 2):
            compiler.compile(format="svg")


@contextmanager
def open_typesetter(files: Mapping[str, bytes]) -> Iterator[Typesetter]:
    """The folder holds copies of these files and nothing else, so a template has nothing else to read."""
    with TemporaryDirectory(prefix="rulewright-", ignore_cleanup_errors=True) as folder:
        made = Typesetter(Path(folder))
        for name, content in files.items():
            made.add(name, content)
        yield made


@cache
def _fonts() -> typst.Fonts:
    fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[FONTS])
    # Typst itself would only warn, and print pages without a word on them.
    if not fonts.families():
        raise FileNotFoundError(f"the fonts are missing from {FONTS}")
    return fonts
