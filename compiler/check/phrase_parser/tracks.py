"""Checks the values that go along a track, and `advance`, which is a short way to write a move by one of them."""

from __future__ import annotations

from collections.abc import Callable

from ....dsl.diagnostic import Consequence, Fault
from ....dsl.source import Span
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ..names import Scope
from .cursor import Cursor

ADVANCE = "advance"


def result_of(signature: k.Signature, place: m.Expr, span: Span, scope: Scope) -> k.Type:
    """A place on a track is followed by one of its own kind."""
    kinds = {track.kind for track in scope.nouns.tracks if k.overlaps(track.kind, k.member_kind(place.type))}
    if not kinds:
        if scope.names.report.failed and scope.names.sources.game["places"].damaged:
            raise Consequence
        raise Fault("needs-track", span)
    return kinds.pop() if signature.result == k.PLACE and len(kinds) == 1 else signature.result


def is_advance(word: str, scope: Scope) -> bool:
    return word == ADVANCE and scope.names.is_free(word) and word not in scope.variables


def advanced(cursor: Cursor, scope: Scope, span: Span, argument: Callable[[k.Kind], m.Expr]) -> tuple[m.Expr, m.Expr]:
    """The piece of "advance your pawn by 3", and the place that it comes to."""
    piece = argument(k.PIECE)
    steps = argument(k.NUMBER) if cursor.accept("by") else m.Constant(k.NUMBER, 1)
    if isinstance(steps, m.Pick):
        raise Fault("written-otherwise", span, example="choose number from 1 to 3")
    place = m.Call(k.PLACE, p.PLACE_OF, scope.doer, (q.unpicked(piece),), span)
    fixed = steps.value if isinstance(steps, m.Constant) else 0
    how = {1: p.NEXT_PLACE, -1: p.PREVIOUS_PLACE}.get(fixed, p.PLACE_AHEAD)
    given = (place, steps) if how is p.PLACE_AHEAD else (place,)
    return piece, m.Call(result_of(how, place, span, scope), how, scope.doer, given, span)
