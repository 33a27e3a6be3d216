"""Checks score tables and majorities: `1, 3, 6 for your town` and `6, 3 for most food with ties split`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import Any, cast, get_args

from ....dsl.diagnostic import Fault, closest
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.tracking.tallies import particular, says_you
from ..names import Scope
from ..type_rules import ANY_COLLECTION, require_type
from .cursor import Cursor

Parse = Callable[..., m.Expr]

ENDS = {True: "most", False: "fewest"}
NONE_WORDS = {True: "including", False: "excluding"}  # before `none`
_TIES = get_args(m.Ties)


def starts_majority(cursor: Cursor, scope: Scope) -> bool:
    """Whether `for most` or `for fewest` comes next, and not a name of the game's that is spelt the same."""
    word = cursor.word(1)
    is_free = scope.names.is_free(word) and word not in scope.variables
    return cursor.word() == "for" and word in ENDS.values() and (is_free or cursor.find("with", "ties") is not None)


def with_minus(node: s.Expr) -> s.Phrase | None:
    """A sign before a table belongs to its first amount: `-1, 1, 2 for …`."""
    match node:
        case s.Phrase(terms=(s.Series(items=(first, *others)) as series, *rest)):
            return replace(node, terms=(replace(series, items=(s.Unary(first.span, "-", first), *others)), *rest))
        case s.Phrase(terms=(s.Number() as first, s.Word(text="for"), *_)):
            return replace(node, terms=(replace(first, value=-first.value), *node.terms[1:]))
        case _:
            return None


class ScoreParser:
    def __init__(self, cursor: Cursor, scope: Scope, operand: Parse, expression: Parse) -> None:
        self.cursor, self.scope, self.operand, self.expression = cursor, scope, operand, expression

    def listed(self, series: s.Series) -> m.Expr:
        """The cursor is at the `for` that follows these amounts."""
        cursor, amounts = self.cursor, self.numbers(series)
        if starts_majority(cursor, self.scope):
            return self.majority(amounts)
        is_guess = cursor.word(1) in ("majority", "least") and self.scope.names.is_free(cursor.word(1))
        if is_guess or cursor.word(1) == "each" or not cursor.accept("for"):
            raise Fault("needs-score-basis", series.span, text=series.span.text)
        thresholds = tuple(range(1, len(amounts) + 1))
        if isinstance(written := cursor.term(), s.Series):
            cursor.take()
            thresholds = tuple(one.value for one in self.numbers(written) if isinstance(one, m.Constant))
            rises = all(low < high for low, high in pairwise(thresholds))
            if not (rises and len(thresholds) == len(written.items) == len(amounts)):
                raise Fault("bad-thresholds", written.span, amounts=len(amounts))
        return m.ScoreTable(amounts, thresholds, self.quantity(cursor, self.scope))

    def numbers(self, series: s.Series) -> tuple[m.Expr, ...]:
        return tuple(self.expression(item, self.scope, k.NUMBER) for item in series.items)

    def quantity(self, cursor: Cursor, scope: Scope) -> m.Expr:
        """A number, or things to count."""
        start = cursor.at
        found = self.operand(cursor, scope, ANY_COLLECTION, check=False)
        if found.type == k.NUMBER:
            return found
        return m.Measure(k.NUMBER, "count", q.as_selection(require_type(found, ANY_COLLECTION, cursor.since(start))))

    def majority(self, amounts: tuple[m.Expr, ...]) -> m.Majority:
        cursor, scope = self.cursor, self.scope
        cursor.expect("for")
        end = cursor.take_word()
        highest = end.text == ENDS[True]
        if (length := cursor.find("with", "ties")) is None:
            raise Fault("needs-ties", end.span)
        terms, counts_none = cursor.terms[cursor.at : cursor.at + length], not highest
        for counts, word in NONE_WORDS.items():
            if [getattr(term, "text", "") for term in terms[-2:]] == [word, "none"]:
                terms, counts_none = terms[:-2], counts
        cursor.at += length + 2
        if (ties := cursor.word()) not in _TIES:
            raise Fault("needs-ties", cursor.here, closest(ties, _TIES))
        cursor.take()
        player = m.Variable("player", k.PLAYER)
        measure = self.compared(Cursor(terms, end.span), m.Ref(player))
        subject = require_type(scope.they(end.span), k.PLAYER, end.span)
        return m.Majority(amounts, subject, m.Selection(player), measure, highest, counts_none, cast(Any, ties))

    def compared(self, words: Cursor, player: m.Ref) -> m.Expr:
        """In it, `you` is each player in turn. Pieces and cards whose owner goes unsaid are that player's."""
        you = m.You(self.scope.nouns.actor)
        said_before = self.scope.uses.you
        found = self.quantity(words, replace(self.scope, doer=you))
        self.scope.uses.you = said_before  # so it does not make the definition depend on who uses it
        words.finish()

        def of_player(node: m.Node) -> m.Node:
            if not isinstance(node, m.Happened):
                return player if isinstance(node, m.You) else node
            # What describes a past event was tested as it happened, when no player had been picked.
            tests, asked = list(node.pattern.tests), particular(node.pattern)
            for at in (at for at in range(len(tests)) if at not in asked):
                tests[at] = m.rewrite(tests[at], lambda part: you if part == player else part)
                if says_you(tests[at]):
                    raise Fault("history-too-particular", words.since(0))
            return replace(node, pattern=replace(node.pattern, tests=tuple(tests)))

        found = m.rewrite(found, of_player)
        if _is_personal(found, player):
            return found
        match found:
            case m.Measure(collection=things) if things.kind.within(k.PIECE) or things.kind.within(k.CARD):
                if not (any(map(_names_a_holder, things.filters)) or self.scope.nouns.is_shared(things.kind)):
                    # Where `your` would be, so that both ways of writing it are one rule.
                    filters = sorted(
                        (m.Owned(player), *things.filters), key=lambda one: not isinstance(one, m.OfDesign)
                    )
                    return replace(found, collection=replace(things, filters=tuple(filters)))
            case _:
                pass
        raise Fault("same-for-everyone", words.since(0), text=words.since(0).text)


def _is_personal(measure: m.Expr, player: m.Ref) -> bool:
    """Every call has a subject, but not every call cares who that is."""
    nodes = m.walk(measure)
    idle = sum(isinstance(node, m.Call) and not node.signature.personal and node.subject == player for node in nodes)
    return nodes.count(player) > idle


def _names_a_holder(part: m.Filter) -> bool:
    return isinstance(part, m.Owned) or (isinstance(part, m.Within) and k.fits(part.container.type, k.ZONE))
