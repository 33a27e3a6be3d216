"""Checks the narrowings that go by a grid's directions: `forward of pawn`, `in line from rook`, `between A and B`.

Their words are not reserved. They count only after a place or a piece, where no name of the game could stand.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from ....dsl.diagnostic import Fault
from ....dsl.source import Span
from ....dsl.syntax import tree as s
from ...geometry import directions
from ...geometry.directions import Way
from ...model import kinds as k
from ...model import nodes as m
from ..names import Scope, noun_for
from ..type_rules import require_type
from .cursor import Cursor

WORDS_OF_WAY: dict[Way, str] = {
    way: "in any direction" if way == "any" else way for way in directions.EIGHTHS if way != "given"
}
_WAYS: dict[str, Way] = {words: way for way, words in WORDS_OF_WAY.items()}
_WAYS |= {"diagonal": "diagonally", "forwards": "forward", "diagonally forwards": "diagonally forward"}
_WAYS |= {"ahead": "forward", "in front": "forward", "diagonally in front": "diagonally forward"}
STEP_WORDS = ("step", "steps")
_ONE = m.Constant(k.NUMBER, 1)


def stands_on_grid(kind: k.Kind) -> bool:
    return kind.within(k.PLACE) or kind.within(k.PIECE)


def _is_free(word: str, scope: Scope) -> bool:
    return scope.names.is_free(word) and word not in scope.variables


def _way_at(cursor: Cursor, ahead: int) -> tuple[Way, int] | None:
    """The way that is named there, and its number of words."""
    runs = ((" ".join(cursor.word(ahead + at) for at in range(length)), length) for length in (3, 2, 1))
    return next(((_WAYS[words], length) for words, length in runs if words in _WAYS), None)


def _is_direction(word: str, scope: Scope) -> bool:
    known = scope.variables.get(word)
    thing = None if word in scope.variables else scope.names.things.get(word)
    return (known.type if known else thing.kind if thing else None) == k.DIRECTION


def _line_at(cursor: Cursor, scope: Scope, ahead: int) -> bool:
    if cursor.word(ahead) not in ("in", "along"):
        return False
    at = ahead + 1 + (cursor.word(ahead + 1) in ("a", "an"))
    if cursor.word(at) == "unbroken":
        return cursor.word(at + 1) == "line" and _is_free("unbroken", scope)
    if cursor.word(at) != "line":
        return False
    if _is_free("line", scope):
        return True
    # The game has its own `line`, and a `from` after that may belong to a step that takes something from a zone.
    is_zone = any(cursor.word(at + further) in scope.nouns.zones for further in (2, 3))
    is_from = cursor.word(at + 1) == "from" and cursor.is_free("from") and not is_zone
    return is_from or _heading_at(cursor, scope, at + 1)


def _heading_at(cursor: Cursor, scope: Scope, ahead: int) -> bool:
    if _is_direction(cursor.word(ahead), scope):
        return cursor.word(ahead + 1) in ("of", "from")
    if not (found := _way_at(cursor, ahead)) or cursor.word(ahead + found[1]) not in ("of", "from"):
        return False
    return found[0] == "any" or _is_free(cursor.word(ahead + (cursor.word(ahead) == "in")), scope)


def _steps_at(cursor: Cursor, ahead: int) -> bool:
    ahead += 2 * ((cursor.word(ahead), cursor.word(ahead + 1)) == ("up", "to"))
    is_unit = cursor.word(ahead + 1) in STEP_WORDS or (
        cursor.word(ahead + 1) == "squares" and _way_at(cursor, ahead + 2)
    )
    return bool(is_unit) and cursor.term(ahead + 2) is not None


def starts(cursor: Cursor, scope: Scope, ahead: int = 0) -> bool:
    """Whether one of these narrowings stands there, if a place or a piece stands before it."""
    word = cursor.word(ahead)
    if word in ("between", "around", "behind"):
        return _is_free(word, scope)
    if word in _WAYS and _is_free(word, scope):
        return True  # even with no `of`, which is then asked for
    counts = isinstance(cursor.term(ahead), s.Number | s.Group) or word == "up"
    counts = counts or (word != "" and _is_free(cursor.word(ahead + 1), scope))
    return (counts and _steps_at(cursor, ahead)) or _line_at(cursor, scope, ahead) or _heading_at(cursor, scope, ahead)


def is_in_line(words: Sequence[str]) -> bool:
    """Whether they start a line that has no end yet, so that a `to` or an `until` after them may be its end."""
    return re.search(r"\bline (\w+ ){0,3}from\b(?!.*\b(to|until)\b)", " ".join(words)) is not None


def require_grid(span: Span, scope: Scope, *, seats: bool = False) -> None:
    """With `seats`, it matters at which side of the board each player sits."""
    if not scope.nouns.grid:
        raise Fault("needs-grid", span, text=span.text)
    if seats and scope.nouns.max_players > directions.MOST_SEATS:
        raise Fault("too-many-sides", span, text=span.text, limit=directions.MOST_SEATS)


def with_runs(things: m.Selection) -> m.Selection:
    """An unbroken line is made of the things that the noun describes, with its owner and its adjectives."""
    if not any(isinstance(part, m.InLine) and part.run for part in things.filters):
        return things
    old, new = m.Ref(things.variable), m.Variable(things.kind.name, things.kind)
    words = tuple(part for part in things.filters if isinstance(part, m.Owned | m.Rival | m.Adjective))
    run = m.Selection(new, m.rewrite(words, lambda node: m.Ref(new) if node == old else node))
    filters = (replace(part, run=run) if isinstance(part, m.InLine) and part.run else part for part in things.filters)
    return replace(things, filters=tuple(filters))


class GridParser:
    def __init__(self, cursor: Cursor, scope: Scope, operand: Callable[..., m.Expr], variable: m.Variable) -> None:
        self.cursor, self.scope, self.operand, self.variable = cursor, scope, operand, variable
        self.span = cursor.here

    def narrowing(self) -> m.Filter:
        """The cursor is where `starts` holds."""
        cursor = self.cursor
        require_grid(self.span, self.scope)
        self.require_on_grid(k.member_kind(self.variable.type), self.span)
        if cursor.accept("between"):
            first = self.landmark()
            cursor.expect("and")
            return m.Amid(first, self.landmark())
        if cursor.accept("around"):
            return m.Away(self.landmark(), "any", None, _ONE)
        if cursor.accept("behind"):
            return m.Away(*self.facing(self.landmark(), "backward", None), _ONE)
        if _line_at(cursor, self.scope, 0):
            return self.line()
        steps, or_fewer = _ONE, False
        if _steps_at(cursor, 0):
            or_fewer = cursor.accept("up", "to")
            steps = self.operand(Cursor([cursor.take()], self.span), self.scope, k.NUMBER)
            cursor.take()
        if not (heading := self.heading()):
            raise Fault("needs-direction", cursor.here)
        return m.Away(*self.start(*heading), steps, or_fewer)

    def one_step(self, direction: m.Expr) -> m.Away:
        """The rest of `in DIRECTION from X`."""
        self.require_on_grid(k.member_kind(self.variable.type), self.span)
        return m.Away(*self.start("given", direction), _ONE)

    def line(self) -> m.InLine:
        cursor = self.cursor
        cursor.accept_any("in", "along")
        cursor.accept_any("a", "an")
        run = m.Selection(self.variable) if cursor.accept("unbroken") else None
        cursor.expect("line")
        heading = self.heading()
        start = self.start(*(heading or ("any", None)))
        closed = cursor.accept_free("to")
        return m.InLine(*start, run, self.landmark() if closed or cursor.accept("until") else None, closed)

    def heading(self) -> tuple[Way, m.Expr | None] | None:
        cursor, scope = self.cursor, self.scope
        if _is_direction(cursor.word(), scope):
            return "given", self.operand(Cursor([cursor.take()], self.span), scope, k.DIRECTION)
        if found := _way_at(cursor, 0):
            cursor.at += found[1]
            return found[0], None
        if not cursor.accept("in"):
            return None
        with cursor.reserving(["from"]):
            return "given", self.operand(cursor, scope, k.DIRECTION)

    def start(self, way: Way, direction: m.Expr | None) -> tuple[m.Expr, Way, m.Expr | None]:
        if not self.cursor.accept_any("from", "of"):
            raise Fault("needs-start", self.cursor.here)
        return self.facing(self.landmark(), way, direction)

    def facing(self, origin: m.Expr, way: Way, direction: m.Expr | None) -> tuple[m.Expr, Way, m.Expr | None]:
        """A piece faces as its owner does. From a place, it is whoever takes the step that counts."""
        scope = self.scope
        if not directions.depends_on_seat(way):
            return origin, way, direction
        require_grid(self.span, scope, seats=True)
        if k.member_kind(origin.type).within(k.PIECE):
            return origin, way, None
        return origin, way, require_type(scope.they(self.span), k.PLAYER, self.span)

    def landmark(self) -> m.Expr:
        start = self.cursor.at
        found = self.operand(self.cursor, self.scope, None)
        self.require_on_grid(k.member_kind(found.type), self.cursor.since(start))
        return found

    def require_on_grid(self, kind: k.Kind, span: Span) -> None:
        grid = self.scope.nouns.grid
        if not (grid and (kind.within(k.PIECE) or kind in (grid.kind, k.PLACE))):
            raise Fault("not-on-grid", span, kind=noun_for(kind))
