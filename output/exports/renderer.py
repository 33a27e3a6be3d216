"""Renders a kit's components as bitmaps."""

from __future__ import annotations

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from ..print.documents import pictures_source
from ..print.glyphs import missing_glyphs
from ..print.kit_typesetter import KitTypesetter
from ..print.problems import PrintProblem, Reports, problems_in
from ..print.typst_writer import Drawable
from .tabletop import Bitmap

INCH = 25.4  # millimetres
BATCH = 100  # pictures: Typst holds every page of a document as pixels at once


class Renderer:
    def __init__(self, typesetter: KitTypesetter, ppi: float) -> None:
        self.typesetter, self.ppi = typesetter, ppi
        self.reports: list[Reports] = []

    def pictures(self, things: Sequence[Drawable], bleed: float = 0) -> list[Bitmap]:
        pictures: list[Bitmap] = []
        for start in range(0, len(things), BATCH):
            batch = [(thing, None) for thing in things[start : start + BATCH]]
            made = self.typesetter.typeset(pictures_source(self.typesetter, batch, bleed), self.ppi)
            self.reports.append(made.reports)
            pictures += (bitmap_of(png, self.ppi, bleed) for png in made.files)
        return pictures

    def problems(self) -> tuple[PrintProblem, ...]:
        return problems_in(missing_glyphs(self.typesetter.kit), self.reports)


def bitmap_of(png: bytes, ppi: float, bleed: float = 0) -> Bitmap:
    with Image.open(BytesIO(png)) as image:
        return Bitmap(png, *(round(side / ppi * INCH - 2 * bleed, 1) for side in image.size))
