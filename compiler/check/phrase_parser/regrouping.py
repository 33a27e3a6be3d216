"""Mends the grammar's tree where the game's names show that an operator is a plain word of a phrase, or the reverse."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ....dsl.syntax import tree as s
from ..names import Scope

_BINDING = {"or": 0, "and": 1, "not": 2, "+": 4, "-": 4, "*": 5, "/": 5, s.RUNS_ON: 5}
_COMPARISON, _SIGN, _PHRASE = 3, 6, 7


def phrase_of(terms: Sequence[s.Term]) -> s.Phrase:
    return s.Phrase(terms[0].span.to(terms[-1].span), tuple(terms))


def word_of(term: s.Term) -> str:
    return term.text if isinstance(term, s.Word) else ""


def prepositions_of(word: str, scope: Scope) -> list[str]:
    """Those that a value or condition of this name needs after it."""
    if word in scope.variables or scope.is_action(word):
        return []
    if word == "between" and scope.names.is_free(word):
        return ["and"]
    if written := scope.names.definitions.get(word):
        return [part.name.text for part in written.parameters if not part.kind]
    return [slot.preposition for one in scope.names.signatures.get(word, [])[:1] for slot in one.parameters]


def _binding(node: s.Expr) -> int:
    if isinstance(node, s.Unary) and node.operator == "-":
        return _SIGN
    return _BINDING.get(node.operator, _COMPARISON) if isinstance(node, s.Binary | s.Unary) else _PHRASE


def with_pairs_joined(node: s.Expr, scope: Scope) -> s.Expr:
    """The `and` of "larger of A and B" joins no tests, and so becomes a word of the phrase."""
    if not (isinstance(node, s.Binary) and node.operator == "and"):
        return node
    left = last = with_pairs_joined(node.left, scope)
    while isinstance(last, s.Binary | s.Unary):
        last = last.right if isinstance(last, s.Binary) else last.operand
    words = [word_of(term) for term in last.terms] if isinstance(last, s.Phrase) else []
    if sum("and" in prepositions_of(word, scope) for word in words) > words.count("and"):
        return _joined(left, node.right)
    return replace(node, left=left)


def _joined(left: s.Expr, right: s.Expr) -> s.Expr:
    """With the last phrase of one and the first of the other as one phrase, under the operators of both."""
    span = left.span.to(right.span)
    if isinstance(right, s.Binary) and _binding(right) <= _binding(left):
        return replace(right, span=span, left=_joined(left, right.left))
    if isinstance(right, s.Unary) and right.span == right.operand.span and _binding(left) > _COMPARISON:  # `is not`
        return replace(right, span=span, operand=_joined(left, right.operand))
    match left:
        case s.Binary():
            return replace(left, span=span, right=_joined(left.right, right))
        case s.Unary():
            return replace(left, span=span, operand=_joined(left.operand, right))
        case _:
            return phrase_of((*_terms(left), s.Word(right.span, "and"), *_terms(right)))


def _terms(node: s.Expr) -> tuple[s.Term, ...]:
    return node.terms if isinstance(node, s.Phrase) else (s.Group(node.span, node),)


def prefixed(operator: str, node: s.Expr) -> s.Expr:
    """As if `not` or a minus sign had stood before its first word."""
    whole = s.Unary(node.span, operator, node)
    if isinstance(node, s.Binary) and _binding(node) < _binding(whole):
        return replace(node, left=prefixed(operator, node.left))
    return whole
