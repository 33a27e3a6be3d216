"""English sentence shapes, by their keys."""

from __future__ import annotations

from ..phrases import Said
from ..words.shapes import Shapes
from .morphology import Predicate, predicate_of

_SHAPES = Shapes("en")
shape, word_for = _SHAPES.phrase, _SHAPES.word


def verb_of(key: str, /, **slots: Said | int) -> Predicate:
    """Of a shape that starts with a verb."""
    return predicate_of(shape(key, **slots))
