"""The rulebook as one web page that needs no other file."""

from __future__ import annotations

import io
from base64 import b64encode
from collections.abc import Iterable, Mapping
from pathlib import Path

from markupsafe import Markup
from PIL import Image

from ..html_templates import render_html
from ..icons import outline_of
from ..kit.book import Book
from ..kit.parts import Kit
from ..pictures.finder import CUT_OUT, ICON

_TEMPLATE = Path(__file__).parent / "templates" / "web" / "rulebook.html.j2"
_TYPES = {"svg": "image/svg+xml", "png": "image/png", "jpg": "image/jpeg"}


def page_of(kit: Kit, book: Book, words: Mapping[str, str], pictures: Iterable[bytes], ppi: float) -> bytes:
    """`pictures` has a PNG for each of the book's specimens, in their order."""
    used: dict[str, int] = {}
    coming = iter(pictures)

    def number(file: str) -> int:
        """Numbers a picture, so that its data is in the page once however often it is shown."""
        return used.setdefault(file, len(used))

    def specimen() -> Markup:
        png = next(coming)
        width = Image.open(io.BytesIO(png)).width / ppi * 25.4
        return Markup('<img alt="" style="width:{:.1f}mm" src="{}">').format(width * 1.15, _address(png, "png"))

    values = {
        "number": number,
        "used": used,
        "specimen": specimen,
        "is_icon": lambda file: file.startswith(ICON),
        "is_cut_out": lambda file: file.startswith(CUT_OUT),
        "outline": lambda file: outline_of(kit.files[file]),
        # As an image, a designer's SVG can run no script.
        "address": lambda file: _address(kit.files[file], file.rpartition(".")[2]),
        "drawn": lambda scene: Markup(scene.svg),
    }
    return render_html(_TEMPLATE, kit=kit, book=book, words=words, **values).encode(errors="replace")


def _address(content: bytes, suffix: str) -> str:
    return f"data:{_TYPES[suffix]};base64,{b64encode(content).decode()}"
