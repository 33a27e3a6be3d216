"""The least and the most that a number can ever be, or a test, as 0 and 1. Whatever it cannot tell is unbounded."""

from __future__ import annotations

from collections.abc import Mapping
from math import inf

from ....dsl.frozen import frozen_value
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.nouns import Design
from . import writers

Cards = Mapping[m.Expr, Design]  # those that an expression is known to stand for


@frozen_value
class Bounds:
    low: float = -inf
    high: float = inf
    causes: tuple[k.Signature, ...] = ()  # the state, zones and fields that it rests on

    @property
    def never_holds(self) -> bool:
        """A plain `no` has no cause, and is taken to be meant."""
        return self.low == self.high == 0 and bool(self.causes)


_EITHER = Bounds(0, 1)


def _all_of(tests: list[Bounds]) -> Bounds:
    failing = [test for test in tests if test.high == 0]
    return failing[0] if failing else Bounds(min([1, *(test.low for test in tests)]), 1, _causes(tests))


def _opposite(test: Bounds) -> Bounds:
    return Bounds(1 - test.high, 1 - test.low, test.causes)


def _causes(parts: list[Bounds]) -> tuple[k.Signature, ...]:
    return tuple(dict.fromkeys(cause for part in parts for cause in part.causes))


class ValueBounds:
    """Settings and the fields of other cards count as unknown, so that changing those never makes a rule a mistake."""

    def __init__(self, model: m.Model) -> None:
        self.model, nodes = model, m.walk((*q.all_rules(model), *model.examples))
        self.hooked = {node.signature.name for node in nodes if isinstance(node, m.Pattern)}
        self.stored: dict[str, Bounds] = {}
        self.empty_zones: set[k.Signature] = set()
        if writers.are_understood(nodes):
            self.stored = {name: Bounds(0, 0, (one.signature,)) for name, one in model.nouns.states.items()}
            self.stored |= {name: Bounds(low) for name, low in writers.changed_states(model, nodes).items()}
            self.empty_zones = writers.never_filled(model, nodes)
        self.copies = any(isinstance(node, m.Call) and node.signature is p.COPY for node in nodes)

    def of(self, expr: m.Expr, cards: Cards) -> Bounds:
        found = self._of(expr, cards)
        return Bounds(max(found.low, 0), min(found.high, 1), found.causes) if expr.type == k.FLAG else found

    def _of(self, expr: m.Expr, cards: Cards) -> Bounds:
        if isinstance(expr, m.Constant):
            return Bounds(expr.value, expr.value)
        if isinstance(expr, m.Call):
            return self._call(expr, cards)
        if isinstance(expr, m.Compare):
            return _compared(expr.operator, self.of(expr.left, cards), self.of(expr.right, cards))
        if isinstance(expr, m.Not):
            return _opposite(self.of(expr.operand, cards))
        if isinstance(expr, m.Logic):
            parts = [self.of(part, cards) for part in expr.parts]
            return _all_of(parts) if expr.operator == "and" else _opposite(_all_of([*map(_opposite, parts)]))
        if isinstance(expr, m.Matches):
            known = {**cards, m.Ref(expr.description.variable): cards[expr.thing]} if expr.thing in cards else cards
            return self.members(expr.description, known)
        if isinstance(expr, m.Measure):
            members = self.members(expr.collection, cards)
            return members if members.never_holds else Bounds(0)
        return Bounds()

    def members(self, selection: m.Selection, cards: Cards) -> Bounds:
        """Whether anything can fit."""
        tests = [self.of(part.test, cards) for part in selection.filters if isinstance(part, m.Where | m.Adjective)]
        places = (part.container for part in selection.filters if isinstance(part, m.Within))
        zones = [one.signature for one in places if isinstance(one, m.Call) and one.signature in self.empty_zones]
        return Bounds(0, 0, (zones[0],)) if zones else _all_of([_EITHER, *tests])

    def _call(self, call: m.Call, cards: Cards) -> Bounds:
        signature, first = call.signature, call.arguments[0] if call.arguments else None
        if signature.origin == "state":
            return self.stored.get(signature.name, Bounds())
        is_printed = signature.origin == "field" and signature.name not in self.hooked
        if is_printed and first and first in cards and call.type in (k.NUMBER, k.FLAG):
            value = cards[first].fields.get(signature.name, 0)
            return Bounds(value, value, (signature,)) if isinstance(value, int) else Bounds()
        definition = self.model.definitions.get(signature.name) if signature.origin == "defined" else None
        if not (definition and definition.formula) or signature.name in self.hooked:
            return Bounds()
        given = zip(definition.variables, call.arguments, strict=True)
        inner: Cards = {m.Ref(variable): cards[one] for variable, one in given if one and one in cards}
        found = self.of(definition.formula, inner)
        return Bounds(min(found.low, 0), max(found.high, 0), found.causes)  # of nothing, it is 0


def _compared(operator: str, left: Bounds, right: Bounds) -> Bounds:
    if operator in (">", ">="):
        left, right = right, left
    if operator == "is":
        can, must = left.low <= right.high and right.low <= left.high, left.low == left.high == right.low == right.high
    elif operator in ("<", ">"):
        can, must = left.low < right.high, left.high < right.low
    else:
        can, must = left.low <= right.high, left.high <= right.low
    return Bounds(int(must), int(can), _causes([left, right]))
