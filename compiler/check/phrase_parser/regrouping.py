"""Mends the grammar's tree where the game's names show that an operator is a plain word of a phrase, or the reverse."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from ....dsl.syntax import tree as s
from ...model import kinds as k
from ..names import Scope

_BINDING = {"or": 0, "and": 1, "not": 2, "+": 4, "-": 4, "*": 5, "/": 5, s.RUNS_ON: 5}
_COMPARISON, _SIGN, _PHRASE = 3, 6, 7
ROUND_END = "(?:until )?(?:the )?end of (?:the |this )?round"


def phrase_of(terms: Sequence[s.Term]) -> s.Phrase:
    return s.Phrase(terms[0].span.to(terms[-1].span), tuple(terms))


def word_of(term: s.Term) -> str:
    return term.text if isinstance(term, s.Word) else ""


def with_last_name_outside(terms: Sequence[s.Term]) -> tuple[s.Term, ...]:
    """A `where` runs to the end of the line, but an `as` there is for the noun, unless the test uses that name."""

    def shortened(node: s.Expr) -> tuple[s.Expr, tuple[s.Term, ...]]:
        match node:
            case s.Binary():
                right, name = shortened(node.right)
                return replace(node, right=right), name
            case s.Unary():
                operand, name = shortened(node.operand)
                return replace(node, operand=operand), name
            case s.Phrase() if node.terms[2:] and word_of(node.terms[-2]) == "as":
                return phrase_of(node.terms[:-2]), node.terms[-2:]
            case _:
                return node, ()

    if terms and isinstance(last := terms[-1], s.Where):
        test, name = shortened(last.condition)
        if name and word_of(name[1]) not in s.words_of(test):
            return (*terms[:-1], replace(last, condition=test), *name)
    return tuple(terms)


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


def is_tag(word: str, scope: Scope) -> bool:
    return word in scope.names.things and scope.names.things[word].kind.within(k.TAG)


def after_seen(node: s.Binary, scope: Scope) -> int:
    """In "rival has not seen card", how many words stand between `has` and the card. Otherwise 0."""
    words = [word_of(term) for term in node.right.terms] if isinstance(node.right, s.Phrase) else []
    at = int(words[:1] in (["not"], ["never"]))
    is_meant = node.operator == "has" and words[at : at + 1] == ["seen"] and words[at + 1 :]
    return at + 1 if is_meant and scope.names.is_free("seen") and "seen" not in scope.variables else 0


def with_alternatives(node: s.Expr, scope: Scope) -> s.Expr:
    """The `or` between two ids or tags joins no tests, nor does that of "your next turn or the end of this round".

    The `has` of "rival who has seen card" is a plain word too.
    """
    if isinstance(node, s.Binary) and after_seen(node, scope) and isinstance(node.left, s.Phrase):
        return _joined(node.left, node.right, "has") if word_of(node.left.terms[-1]) == "who" else node
    if not (isinstance(node, s.Binary) and node.operator == "or"):
        return node
    left = last = with_alternatives(node.left, scope)
    while isinstance(last, s.Binary | s.Unary):
        last = last.right if isinstance(last, s.Binary) else last.operand
    first, operator = node.right, ""
    while isinstance(first, s.Binary):
        first, operator = first.left, first.operator
    if isinstance(last, s.Phrase) and isinstance(first, s.Phrase):
        words = [word_of(term) for term in first.terms]
        is_own_test = operator in ("is", "has") if len(words) == 1 else words[1] in ("left", "entered")
        are_cards = word_of(last.terms[-1]) in scope.names.designs and words[0] in scope.names.designs
        noun = next((word for word in words if not is_tag(word, scope)), "")
        are_tags = is_tag(word_of(last.terms[-1]), scope) and is_tag(words[0], scope)
        are_tags &= noun in scope.names.kinds or (len(words) == 1 and not is_own_test)
        if (are_cards and not is_own_test) or are_tags or re.fullmatch(ROUND_END, " ".join(words)):
            return _joined(left, node.right, "or")
    return replace(node, left=left)


def with_pairs_joined(node: s.Expr, scope: Scope) -> s.Expr:
    """The `and` of "larger of A and B" joins no tests, and so becomes a word of the phrase."""
    node = with_alternatives(node, scope)
    if not (isinstance(node, s.Binary) and node.operator == "and"):
        return node
    left = last = with_pairs_joined(node.left, scope)
    while isinstance(last, s.Binary | s.Unary):
        last = last.right if isinstance(last, s.Binary) else last.operand
    words = [word_of(term) for term in last.terms] if isinstance(last, s.Phrase) else []
    if sum("and" in prepositions_of(word, scope) for word in words) > words.count("and"):
        return _joined(left, node.right)
    return replace(node, left=left)


def _joined(left: s.Expr, right: s.Expr, word: str = "and") -> s.Expr:
    """With the last phrase of one and the first of the other as one phrase, under the operators of both."""
    span = left.span.to(right.span)
    if isinstance(right, s.Binary) and _binding(right) <= _binding(left):
        return replace(right, span=span, left=_joined(left, right.left, word))
    if isinstance(right, s.Unary) and right.span == right.operand.span and _binding(left) > _COMPARISON:  # `is not`
        return replace(right, span=span, operand=_joined(left, right.operand, word))
    match left:
        case s.Binary():
            return replace(left, span=span, right=_joined(left.right, right, word))
        case s.Unary():
            return replace(left, span=span, operand=_joined(left.operand, right, word))
        case _:
            return phrase_of((*_terms(left), s.Word(right.span, word), *_terms(right)))


def _terms(node: s.Expr) -> tuple[s.Term, ...]:
    return node.terms if isinstance(node, s.Phrase) else (s.Group(node.span, node),)


def prefixed(operator: str, node: s.Expr) -> s.Expr:
    """As if `not` or a minus sign had stood before its first word."""
    whole = s.Unary(node.span, operator, node)
    if isinstance(node, s.Binary) and _binding(node) < _binding(whole):
        return replace(node, left=prefixed(operator, node.left))
    return whole
