"""Tests and counts that differ in one word are said as one: "a scrapper or leader of yours is there"."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from .....dsl.source import NOWHERE
from ....model import kinds as k
from ....model import nodes as m
from ....model import queries as q
from .. import statements as s
from ..idioms import Kinds, adjective_tag, is_sum, joined, literal, sides, terms_of
from ..step_forms import alike


def _without_exception(players: m.Selection) -> m.Selection:
    """ "The player except players who are bidding" is the player who is not."""
    match players.filters:
        case (m.Except(m.Selection(variable=other, filters=(m.Where(m.Call() as test),))),) if (
            players.kind == other.type == k.PLAYER and test.signature.origin == "state"
        ):
            asked = m.rewrite(test, lambda node: m.Ref(players.variable) if node == m.Ref(other) else node)
            return replace(players, filters=(m.Where(m.Not(asked)),))
        case _:
            return players


def factored(part: m.T, *, polite: bool) -> m.T:
    def change(node: m.Node) -> m.Node:
        if isinstance(node, m.Logic):
            return _logic(node, polite)
        if isinstance(node, m.Selection):
            return _without_exception(node) if polite else node
        if isinstance(node, m.Arithmetic) and is_sum(node):
            if isinstance(last := node.right, m.Arithmetic) and last.operator == "-" and literal(last.left) == 0:
                return replace(node, operator="-", right=last.right)
            terms = _merged(terms_of(node), _counts)
            total = terms[0]
            for term in terms[1:]:
                total = replace(node, left=total, right=term)
            return node if len(terms) == len(terms_of(node)) else total
        return _per_piece(node) if isinstance(node, m.Goods) else node

    compound = (node for node in m.walk(part) if isinstance(node, m.Logic | m.Arithmetic | m.Selection))
    return m.rewrite(part, change) if any(change(node) is not node for node in compound) else part


def _per_piece(goods: m.Goods) -> m.Goods:
    """A count of several kinds is easier to follow as "2 for each"."""
    match goods.items:
        case ((name, m.Arithmetic("*", m.Measure() as count, each) | m.Arithmetic("*", each, m.Measure() as count)),):
            pass
        case ((name, m.Measure() as count),):
            each = m.Constant(k.NUMBER, 1)
        case _:
            return goods
    is_several = isinstance(count.collection.kind, Kinds) and literal(each) is not None
    return replace(goods, items=((name, m.Per(each, 1, count, NOWHERE)),)) if is_several else goods


def _logic(test: m.Logic, polite: bool) -> m.Expr:
    flat = [one for part in test.parts for one in _parts(part, test.operator)] if polite else list(test.parts)
    parts = _merged(flat, _absences if test.operator == "and" else _presences)
    parts = _merged(parts, _names) if polite and test.operator == "or" else parts
    return test if len(parts) == len(flat) else joined(test.operator, parts)


def _parts(test: m.Expr, operator: str) -> Sequence[m.Expr]:
    return test.parts if isinstance(test, m.Logic) and test.operator == operator else (test,)


def _merged(parts: list[m.Expr], merge: Callable[[m.Expr, m.Expr], m.Expr | None]) -> list[m.Expr]:
    found: list[m.Expr] = []
    for part in parts:
        if found and (both := merge(found[-1], part)):
            found[-1] = both
        else:
            found.append(part)
    return found


def _presences(first: m.Expr, second: m.Expr) -> m.Expr | None:
    return _of_both_kinds(first, second, "any")


def _absences(first: m.Expr, second: m.Expr) -> m.Expr | None:
    if isinstance(first, m.Not) and isinstance(second, m.Not) and (either := _presences(first.operand, second.operand)):
        return m.Not(either)
    return None


def _counts(first: m.Expr, second: m.Expr) -> m.Expr | None:
    return _of_both_kinds(first, second, "count")


def _of_both_kinds(first: m.Expr, second: m.Expr, operator: str) -> m.Expr | None:
    """Of two sorts of piece, which are described alike and by nothing but their owner and their place."""
    if not (
        isinstance(first, m.Measure) and isinstance(second, m.Measure) and first.operator == second.operator == operator
    ):
        return None
    ours, theirs = first.collection, second.collection
    kinds = (*_kinds(ours.kind), *_kinds(theirs.kind))
    if any(kind.parent != k.PIECE for kind in kinds) or len(set(kinds)) != len(kinds):
        return None
    is_plain = all(isinstance(one, m.Owned | m.Rival | m.Within | m.NextTo) for one in ours.filters)
    if (
        not is_plain
        or q.mentions(ours, ours.variable)
        or ours.variable.named
        or not alike(ours.filters, theirs.filters)
    ):
        return None
    both = Kinds(kinds[0].name, k.PIECE, kinds, only_one=operator == "any")
    return replace(first, collection=replace(ours, variable=m.Variable(both.name, both)))


def _kinds(kind: k.Kind) -> tuple[k.Kind, ...]:
    return kind.members if isinstance(kind, Kinds) else (kind,)


def _names(first: m.Expr, second: m.Expr) -> m.Expr | None:
    """ "It is A or it is B" is "it is A or B". Tags are left, since they can be said as adjectives."""
    match first, second:
        case m.Compare("is", left, known), m.Compare("is", same, m.Named() as other) if left == same:
            if adjective_tag(second) or sides(second)[0] != left:
                return None
            if isinstance(known, s.Spoken) and isinstance(known.part, s.Several):
                return m.Compare("is", left, s.spoken(s.Several((*known.part.items, s.Value(other)), True), other.type))
            both = s.Several((s.Value(known), s.Value(other)), only_one=True)
            return m.Compare("is", left, s.spoken(both, other.type)) if isinstance(known, m.Named) else None
        case _:
            return None
