"""Fills in a game's own card template. What it is given is a promise to designers, and so is kept small."""

from __future__ import annotations

import inspect
import re
import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from types import SimpleNamespace

from jinja2 import TemplateSyntaxError, UndefinedError
from markupsafe import Markup

from ...compiler.model.looks import Asset
from ...compiler.prose.plain_text import outline
from ...dsl.diagnostic import Fault, Subject, closest
from ...dsl.source import SourceFile, Span
from ...dsl.text_markup import joined
from ..typesetting.escaping import data, environment_of
from .icons_and_colours import Style
from .line_breaking import phrased
from .parts import Face, KitDeck
from .rich_text import Highlighter

MAX_MARKUP = 200_000  # characters of Typst for one card

_PACKAGE = re.compile(r"""["']@\w+/""")
_IMAGE = re.compile(r'\bimage\(\s*"[^"\n]*"')
_FONT = re.compile(r'\bfont:[\s(]*"(?!Noto (?:Sans(?: JP| KR| Symbols 2)?|Color Emoji)")([^"\n]*)"', re.IGNORECASE)
_BRACES = re.compile(r"\{\{ *(?:card\.|(?:rules|art|fitted|picture)\().*?\}\}")
_UNDEFINED = re.compile(r"'(\w+)'(?: is undefined)?$")  # Jinja gives the name only in its message


class _BadArguments(Exception):
    """A template called one of our functions wrongly. The message shows how it should be called."""


def with_custom_faces(file: SourceFile, deck: KitDeck, fields: Sequence[Mapping[str, str]], style: Style) -> KitDeck:
    """The deck with Typst markup for each face. On a fault, reports it and leaves the deck with standard faces."""
    report = style.finder.report
    with report.catching():
        if found := _PACKAGE.search(file.text):
            raise Fault("template-package", Span(file, *found.span()))
        if found := _IMAGE.search(file.text):
            raise Fault("template-image", Span(file, *found.span()))
        for found in _FONT.finditer(file.text):
            report.warning("template-font", Span(file, *found.span(1)), name=found[1])
        if found := _BRACES.search(file.text):
            report.warning("template-braces", Span(file, *found.span()))
        try:
            template = environment_of(None).from_string(file.text)  # with no loader, it can include no other file
        except TemplateSyntaxError as error:
            raise Fault("bad-template", _line_of(file, error.lineno), detail=error.message or "") from None
        faces, parts = [], _parts(file, style)
        for face, values in zip(deck.faces, fields, strict=True):
            card = _card(deck, face, values)
            try:
                markup = template.render(card=card, **parts)
                if len(markup) > MAX_MARKUP:
                    raise ValueError(f"> {MAX_MARKUP:,}")
            except Exception as error:  # a template is a program, and may fail as any does
                known = {"card": vars(card), "card.fields": values, "": ("card", *parts)}
                with report.inside(Subject("card", face.id, (("", face.name),))):
                    report.record(_fault(error, file, known))
                return deck
            faces.append(replace(face, markup=markup or " "))
        return replace(deck, faces=tuple(faces))
    return deck


def _fault(error: Exception, file: SourceFile, known: Mapping[str, Iterable[str]]) -> Fault:
    """`known` has the names that a template may use, by the object that has them, for "did you mean"."""
    lines = [one.lineno for one in traceback.extract_tb(error.__traceback__) if one.filename == "<template>"]
    span = _line_of(file, (lines[-1] or 1) if lines else 1)
    if isinstance(error, _BadArguments):
        return Fault("template-arguments", span, usage=str(error))
    if isinstance(error, UndefinedError) and (found := _UNDEFINED.search(str(error))):
        whole = {name: f"{owner}.{name}".lstrip(".") for owner, names in known.items() for name in names}
        return Fault("template-variable", span, whole.get(closest(found[1], whole), ""), name=found[1])
    return Fault("bad-template", span, detail=str(error))


def _line_of(file: SourceFile, number: int) -> Span:
    lines = file.text.split("\n")[: max(1, number)]
    end = len("\n".join(lines))
    return Span(file, end - len(lines[-1].lstrip()), end)


def _card(deck: KitDeck, face: Face, fields: Mapping[str, str]) -> SimpleNamespace:
    return SimpleNamespace(
        id=face.id,
        name=face.name,
        deck=deck.name,
        corner=joined((face.corner, face.symbol)),
        colour=face.colour,
        text=joined([part for line in outline(face.lines) for part in ("\n", line)][1:]),
        flavour=face.flavour,
        fields=SimpleNamespace(**fields),  # in a dictionary, a field called `items` or `values` would be a method
        width=deck.size[0],
        height=deck.size[1],
    )


def _parts(file: SourceFile, style: Style) -> dict[str, object]:
    """The functions that a template may call. Each gives Typst markup for a box, sized in millimetres."""

    def call(part: str, *arguments: object) -> Markup:
        return Markup(f"#(parts.{part})({', '.join(map(data, arguments))});")

    def picture(name: str, width: float, height: float, colour: str = "#191919") -> Markup:
        asset = style.looks.icons.get(name) or Asset(name, Span(file, at := max(0, file.text.find(name)), at))
        return call("picture", style.finder.picture(asset), float(width), float(height), str(colour))

    def rules(width: float, height: float) -> Markup:
        return call("rules", float(width), float(height))

    def art(width: float, height: float) -> Markup:
        return call("art", float(width), float(height))

    def fitted(text: str, width: float, height: float, size: float) -> Markup:
        words = text if isinstance(text, str) else str(text)
        runs = phrased(Highlighter(style.icons_named([words])).formatted(words))
        return call("fitted", runs, float(width), float(height), float(size))

    parts = {part.__name__: _guarded(part) for part in (rules, art, fitted, picture)}
    return {"language": style.namer.wording.language, **parts}


def _guarded(part: Callable[..., Markup]) -> Callable[..., Markup]:
    def guarded(*arguments: object, **named: object) -> Markup:
        try:
            return part(*arguments, **named)
        except (TypeError, ValueError):
            raise _BadArguments(f"{part.__name__}({', '.join(inspect.signature(part).parameters)})") from None

    return guarded
