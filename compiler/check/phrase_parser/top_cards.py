"""Reads `top 3 of deck`, and what later steps call the things of a pick of several: `them` and `the rest`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ....dsl.diagnostic import Fault
from ....dsl.source import Span
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ..names import RESERVED, Scope
from ..type_rules import require_order, require_type
from .cursor import Cursor

Operand = Callable[[Cursor, Scope, k.Type | None], m.Expr]


def _length(cursor: Cursor, scope: Scope, ahead: int = 0) -> int:
    """How many words `them` or `the rest` takes, if it stands so far ahead and is no name of the game's."""
    length = 2 if cursor.word(ahead) == "the" else 1
    word = cursor.word(ahead + length - 1)
    is_free = word not in scope.variables and (scope.names.is_free(word) or (length == 2 and scope.is_action(word)))
    return length if word == ("them", "rest")[length - 1] and is_free else 0


def follows_of(cursor: Cursor, scope: Scope, ahead: int = 0) -> bool:
    return cursor.word(ahead) == "of" and bool(_length(cursor, scope, ahead + 1))


def earlier(cursor: Cursor, scope: Scope) -> m.Expr | None:
    """The collection that `them` or `the rest` stands for, if one of those comes next."""
    start, length = cursor.at, _length(cursor, scope)
    if not length:
        return None
    cursor.at += length
    if not (variable := scope.them if length == 1 else scope.top_cards):
        scope.unless_in_doubt()
        if picker := scope.picked_by_each.get("them"):
            raise Fault("picked-by-each", cursor.since(start), name=cursor.since(start).text, player=picker)
        raise Fault("no-them" if length == 1 else "no-rest", cursor.since(start))
    _check_reach(variable, cursor.since(start), scope)
    if length == 1:
        return m.Ref(variable)
    return m.Call(p.REST.result, p.REST, m.You(scope.nouns.actor), (m.Ref(variable),), cursor.since(start))


def _check_reach(variable: m.Variable, span: Span, scope: Scope) -> None:
    """Top cards that no step has used yet are what a reader takes `them` for, whatever has been picked since."""
    uses, top = scope.uses, scope.top_cards
    if top and variable is top and top in uses.passed_over and span.text != "them":
        raise Fault("rest-of-others", span)
    if top and variable is not top and top not in uses.read and not top.named and not scope.in_example:
        uses.passed_over.add(top)
        scope.names.report.warning("them-is-later", span)
    if variable is top:
        uses.read.add(variable)


def _is_top(cursor: Cursor, scope: Scope, ahead: int) -> bool:
    top = p.spelling(p.TOP)
    return cursor.word(ahead) == top and cursor.word(ahead + 1) != "of" and top not in scope.variables


def is_described(cursor: Cursor, scope: Scope, is_noun_phrase: Callable[[Cursor, Scope], bool]) -> bool:
    """As in "top face_down card in your stack"."""
    ahead = int(cursor.word() == "the")
    if not _is_top(cursor, scope, ahead):
        return False
    rest = Cursor(cursor.terms[cursor.at + ahead + 1 :], cursor.span)
    return is_noun_phrase(rest, scope) and rest.is_free("in") and "in" in (rest.word(1), rest.word(2), rest.word(3))


def topmost(cursor: Cursor, scope: Scope, noun_phrase: Callable[[Cursor, Scope], m.Selection]) -> m.Expr:
    """Of the cards that fit, the one that lies highest."""
    cursor.accept("the")
    span, cards = cursor.take().span, noun_phrase(cursor, scope)
    card = require_type(m.Ref(cards.variable), k.CARD, span)
    highest = m.Extreme(True, m.Call(k.NUMBER, p.POSITION, scope.doer, (card,), span))
    filters = sorted((*cards.filters, highest), key=lambda part: isinstance(part, m.Where))
    return m.Measure(cards.kind, "the", replace(cards, filters=tuple(filters)))


def refuse_unpicked(cursor: Cursor, scope: Scope) -> None:
    """Taking the top cards may refill their pile, so only a step can do it."""
    if _is_top(cursor, scope, 0) and isinstance(cursor.term(1), s.Number | s.Group):
        raise Fault("top-cards-unpicked", cursor.here)


def pick(cursor: Cursor, scope: Scope, operand: Operand) -> m.Pick | None:
    """A pick of the top cards of a zone, or from `them` or `the rest`, if one comes next."""
    if things := earlier(cursor, scope):
        return m.Pick("each", q.as_selection(things))
    if _is_top(cursor, scope, ahead := int(cursor.word() == "the")):
        cursor.at += ahead + 1
        return _top(cursor, scope, operand)
    is_bounded = cursor.word() == "up" and cursor.word(1) == "to"
    is_noun = cursor.word() in scope.names.kinds or cursor.word() in scope.names.designs
    if is_noun or not follows_of(cursor, scope, 3 if is_bounded else 1):
        return None
    word, count = cursor.word(), None
    cursor.accept("up", "to")
    if not cursor.accept_any("one", "each", "some"):
        count = operand(Cursor([cursor.take()], cursor.here), scope, k.NUMBER)
    cursor.expect("of")
    things = earlier(cursor, scope)
    assert things
    among = q.as_selection(things)
    if word in ("one", "each") or (count == m.Constant(k.NUMBER, 1) and not is_bounded):
        return m.Pick("each" if word == "each" else "one", among)
    quantity = "up_to" if is_bounded else "exactly" if count else "some"
    return m.Pick(quantity, among, count, replace(among.variable, type=among.type))


def _top(cursor: Cursor, scope: Scope, operand: Operand) -> m.Pick:
    span = cursor.here
    if cursor.word() in ("card", "cards"):
        raise Fault("needs-top-count", span)
    count = operand(Cursor([cursor.take()], span), scope, k.NUMBER)
    cursor.accept_any("card", "cards")
    if not cursor.accept_any("in", "from"):
        cursor.expect("of")
    zone = operand(cursor, scope, k.ZONE)
    require_order(zone, scope.nouns, span)
    variable = m.Variable("card", k.CARD)
    if cursor.accept("as"):
        name = cursor.take_word()
        if name.text in RESERVED:
            raise Fault("reserved-name", name.span, name=name.text)
        variable = m.Variable(name.text, k.CARD, named=True)
    cards = replace(variable, type=k.Many(k.CARD), lone=count == m.Constant(k.NUMBER, 1))
    return m.Pick("topmost", m.Selection(variable, (m.Within(zone),)), count, cards)
