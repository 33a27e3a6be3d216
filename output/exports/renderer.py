"""Takes a picture of each thing of a kit."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any

from PIL import Image

from ..print.documents import pictures_source
from ..print.drawing import Drawable, Studio
from ..print.glyphs import missing_glyphs
from ..print.problems import Problem, problems_in
from .tabletop import Picture

INCH = 25.4  # millimetres
BATCH = 100  # pictures: Typst holds every page of a document as pixels at once


class Camera:
    def __init__(self, place: Studio, ppi: float) -> None:
        self.place, self.ppi = place, ppi
        self.reports: list[Sequence[Mapping[str, Any]]] = []

    def pictures(self, things: Sequence[Drawable], bleed: float = 0) -> list[Picture]:
        pictures: list[Picture] = []
        for start in range(0, len(things), BATCH):
            batch = [(thing, None) for thing in things[start : start + BATCH]]
            made = self.place.set(pictures_source(self.place, batch, bleed), self.ppi)
            self.reports.append(made.reports)
            pictures += (picture_of(png, self.ppi, bleed) for png in made.files)
        return pictures

    def problems(self) -> tuple[Problem, ...]:
        """Of all the pictures so far."""
        return problems_in(missing_glyphs(self.place.kit), self.reports)


def picture_of(png: bytes, ppi: float, bleed: float = 0) -> Picture:
    with Image.open(BytesIO(png)) as image:
        return Picture(png, *(round(side / ppi * INCH - 2 * bleed, 1) for side in image.size))
