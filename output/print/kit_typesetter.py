"""Typesets a kit's documents, with its pictures and its own card templates at hand."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager

import typst

from ..kit.parts import Kit
from ..typesetting.typesetter import Typeset, Typesetter, open_typesetter
from .problems import CardTemplateError
from .settings import PrintSettings
from .typst_writer import TypstWriter

MANY_DESIGNS = 400  # Typst needs about 0.4 MB for each, so past this only one document is in memory at a time


@contextmanager
def open_kit_typesetter(kit: Kit, settings: PrintSettings) -> Iterator[KitTypesetter]:
    with open_typesetter(kit.files) as setter:
        yield KitTypesetter(kit, settings, setter)


class KitTypesetter(TypstWriter):
    def __init__(self, kit: Kit, settings: PrintSettings, setter: Typesetter, *, afresh: bool = False) -> None:
        super().__init__(kit, settings)
        self.setter, self.afresh = setter, afresh
        self.large = sum(len(deck.faces) for deck in kit.decks) > MANY_DESIGNS
        # A file each, so that one card's stray bracket cannot reach the next.
        for at, (_, face) in enumerate(self.custom_faces):
            setter.add(f"face-{at}.typ", f"#let face(parts, save-ink) = [{face.markup}\n]".encode(errors="replace"))

    def typeset(self, source: str, ppi: float | None = None) -> Typeset:
        try:
            made = self.setter.typeset(source, ppi)
        except typst.TypstError as error:
            if "decoding Jpeg" in error.message and not self.afresh:
                return self._with_images_afresh(source, ppi)
            if not self.custom_faces:
                raise
            # An error that names no face's file arose in what a face returned. Any face will do to blame.
            found = re.search(r"face-(\d+)\.typ", error.diagnostic)
            deck, face = self.custom_faces[int(found[1]) if found else 0]
            raise CardTemplateError(deck.id, face.id, error.message) from None
        if self.large:
            self.setter.forget()
        return made

    def _with_images_afresh(self, source: str, ppi: float | None) -> Typeset:
        from ..pictures.images import encoded_afresh

        files = {name: encoded_afresh(one) if name.endswith(".jpg") else one for name, one in self.kit.files.items()}
        with open_typesetter(files) as setter:
            return KitTypesetter(self.kit, self.settings, setter, afresh=True).typeset(source, ppi)
