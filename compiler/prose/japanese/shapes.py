"""Japanese sentence shapes, by their keys."""

from __future__ import annotations

from functools import cache

from ..phrases import Said
from ..words.shapes import Shapes
from .morphology import Predicate, predicate_of

_SHAPES = Shapes("ja")
shape, word_for = _SHAPES.phrase, _SHAPES.word


def verb_of(key: str, /, **slots: Said | int) -> Predicate:
    """Of a shape that ends in a verb or an adjective, in its dictionary form."""
    verb = _unfilled(key)
    return Predicate(_SHAPES.filled(key, str(verb.stem), slots), verb.ending, verb.kana)


@cache
def _unfilled(key: str) -> Predicate:
    return predicate_of(word_for(key)) or Predicate(word_for(key).removesuffix("い"), "adjective")
