"""Reads the ways of naming a card that has just been drawn: `draw 1 as NAME`, and `the drawn card`."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise

from ....dsl.diagnostic import Fault
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ..names import RESERVED, Scope
from .cursor import Cursor

DRAWN_CARD = ("drawn", "card")


def _draws_one(step: m.Do) -> bool:
    call = step.call
    by_several = isinstance(call.subject, m.Pick) and call.subject.quantity not in ("one", "random")
    return call.signature is p.DRAW and call.arguments[0] == m.Constant(k.NUMBER, 1) and not by_several


def take_name(cursor: Cursor) -> s.Word | None:
    """Takes a final `as NAME` off the words of a draw."""
    last = len(cursor.terms) - cursor.at - 1
    if last < 1 or cursor.word(last - 1) != "as" or not isinstance(name := cursor.terms[-1], s.Word):
        return None
    if name.text in RESERVED:
        raise Fault("reserved-name", name.span, name=name.text)
    cursor.terms = cursor.terms[:-2]
    return name


def with_name(step: m.Do, name: s.Word) -> m.Do:
    if not _draws_one(step):
        raise Fault("names-several-drawn", name.span, name=name.text)
    return replace(step, drawn=m.Variable(name.text, k.CARD, named=True))


def kept_for(step: m.Step, later: s.Body, scope: Scope) -> m.Step:
    """A `draw 1` keeps its card if a later line speaks of the drawn card."""
    if not (isinstance(step, m.Do) and _draws_one(step) and not step.drawn and scope.names.is_free(DRAWN_CARD[0])):
        return step
    return replace(step, drawn=m.Variable(DRAWN_CARD[0], k.CARD)) if DRAWN_CARD in pairwise(s.words_of(later)) else step


def earlier(cursor: Cursor, scope: Scope) -> m.Ref | None:
    """`the drawn card`, if that comes next."""
    start, variable = cursor.at, scope.variables.get(DRAWN_CARD[0])
    is_free = scope.names.is_free(DRAWN_CARD[0]) and (variable is None or variable.type == k.CARD)
    if not (is_free and (cursor.accept("the", *DRAWN_CARD) or cursor.accept(*DRAWN_CARD))):
        return None
    if variable is None:
        scope.unless_in_doubt()
        raise Fault("nothing-drawn", cursor.since(start))
    scope.uses.read.add(variable)
    return m.Ref(variable)
