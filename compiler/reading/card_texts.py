"""Finds out whether a card that is only text could run, were that text its effect."""

from __future__ import annotations

from dataclasses import replace

from ...dsl.diagnostic import Diagnostic
from ...dsl.frozen import frozen_value
from ...dsl.source import SourceFile, Span
from ...dsl.text_markup import unformatted
from ...dsl.yaml.tree import Node
from ..model.nouns import Design
from .kept import wording_of
from .rows import RowReader


@frozen_value
class Runnable:
    words: str  # to type as its effect
    source: str


def as_effect(design: Design, reader: RowReader) -> Runnable | Diagnostic:
    """Every language's text must be read, and as one meaning, since all of them give way to the generated text."""
    found = list[Runnable]()
    for text in dict.fromkeys(design.text[one] for one in reader.model.languages if one in design.text):
        outcome = reader.outcome(words := unformatted(text).strip())
        if outcome.trouble:
            return replace(reader.fault(Node(words, _alone(words))), span=design.span)
        found.append(Runnable(words, outcome.readings[0].source))
    first, *others = found
    for other in (one for one in others if one.source != first.source):
        one, another = (wording_of(own.source, first.words, reader) for own in (first, other))
        if one != another:
            return Diagnostic("error", "texts-differ", design.span, {"one": one, "another": another})
    return first


def _alone(text: str) -> Span:
    return Span(SourceFile("", text + "\n"), 0, len(text))
