"""Fills in a game's own template for its cards. What a template is given is a promise to designers, so it is little."""

from __future__ import annotations

import re
import traceback
from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import SimpleNamespace

from jinja2 import TemplateSyntaxError
from markupsafe import Markup

from ..compiler.looks import Asset
from ..compiler.prose.text import outline
from ..dsl.diagnostic import Fault, Subject
from ..dsl.source import SourceFile, Span
from .kit import Deck, Face
from .printing.markup import data, template_of
from .styling import Style

MAX_MARKUP = 200_000  # characters of Typst for one card

_PACKAGE = re.compile(r"""["']@\w+/""")


def drawn_by(file: SourceFile, deck: Deck, fields: Sequence[Mapping[str, str]], style: Style) -> Deck:
    """The deck with each face's markup. At the first fault it is reported, and the deck is left as it was."""
    report = style.album.report
    with report.catching():
        if found := _PACKAGE.search(file.text):
            raise Fault("template-package", Span(file, *found.span()))
        try:
            template = template_of(file.text)
        except TemplateSyntaxError as error:
            raise Fault("bad-template", line_of(file, error.lineno), detail=error.message or "") from None
        faces = []
        for face, values in zip(deck.faces, fields, strict=True):
            try:
                markup = template.render(card=_card(deck, face, values), **_parts(file, style))
                if len(markup) > MAX_MARKUP:
                    raise ValueError(f"> {MAX_MARKUP:,}")
            except Exception as error:  # a template is a program, and may fail as any does
                lines = [
                    one.lineno for one in traceback.extract_tb(error.__traceback__) if one.filename == "<template>"
                ]
                with report.inside(Subject("card", face.id, (("", face.name),))):
                    report.error("bad-template", line_of(file, (lines[-1] or 1) if lines else 1), detail=str(error))
                return deck
            faces.append(replace(face, markup=markup or " "))
        return replace(deck, faces=tuple(faces))
    return deck


def line_of(file: SourceFile, number: int) -> Span:
    lines = file.text.split("\n")[: max(1, number)]
    end = len("\n".join(lines))
    return Span(file, end - len(lines[-1].lstrip()), end)


def _card(deck: Deck, face: Face, fields: Mapping[str, str]) -> SimpleNamespace:
    return SimpleNamespace(
        id=face.id,
        name=face.name,
        deck=deck.name,
        corner=face.corner + face.symbol,
        colour=face.colour,
        text="\n".join(outline(face.lines)),
        flavour=face.flavour,
        fields=SimpleNamespace(**fields),  # in a dictionary, a field called `items` or `values` would be a method
        width=deck.size[0],
        height=deck.size[1],
    )


def _parts(file: SourceFile, style: Style) -> dict[str, object]:
    """Each gives a box of so many millimetres, in markup."""

    def call(part: str, *arguments: object) -> Markup:
        return Markup(f"#(parts.{part})({', '.join(map(data, arguments))});")

    def picture(name: str, width: float, height: float, colour: str = "#191919") -> Markup:
        asset = style.looks.icons.get(name) or Asset(name, Span(file, at := max(0, file.text.find(name)), at))
        return call("picture", style.album.picture(asset), float(width), float(height), str(colour))

    return {
        "language": style.namer.wording.language,
        "rules": lambda width, height: call("rules", float(width), float(height)),
        "art": lambda width, height: call("art", float(width), float(height)),
        "fitted": lambda text, width, height, size: call("fitted", str(text), float(width), float(height), float(size)),
        "picture": picture,
    }
