"""Works out, without a match, a value that depends only on fields, settings and the number of players."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import assert_never

from ...dsl.diagnostic import Fault
from ...dsl.reachability import reached
from ...dsl.source import Span
from . import kinds as k
from . import nodes as m
from . import primitives as p
from . import queries as q
from .kinds import LARGEST
from .nouns import Design
from .uses import named_in

MAX_STEPS = 1_000_000

Known = int | Design | tuple[int, ...]  # a thing goes by its number, and a card by its design

_OF_NUMBERS: Mapping[k.Signature, Callable[..., int]] = {
    p.DIFFERENCE: lambda first, second: abs(first - second),
    p.LARGER: max,
    p.SMALLER: min,
    p.REMAINDER: lambda number, divisor: number % divisor,
    p.ODD: lambda number: number % 2,
    p.EVEN: lambda number: 1 - number % 2,
}


def fixed_value(model: m.Model, name: str, design: Design, players: int) -> int:
    """Of a value or condition of one card. Raises Fault if it reads anything that changes in play."""
    definition = model.definitions[name]
    assert definition.formula
    evaluator = _Evaluator(model, players, definition.signature.span)
    return int(evaluator.number(definition.formula, {definition.variables[0]: design}))


def designs_fitting(model: m.Model, cards: m.Selection, span: Span) -> list[Design]:
    """Raises Fault if that could change in play."""
    read = reached(named_in(cards, m.Call), lambda name: named_in(model.definitions.get(name), m.Call))
    if not read & {p.PLAYER_COUNT.name, *named_in(q.all_rules(model), m.Pattern)}:
        with suppress(Fault):
            found = _Evaluator(model, 0, span).members(cards, {})
            return [one for one in dict.fromkeys(found) if isinstance(one, Design)]
    raise Fault("name-not-printed", span)


class _Evaluator:
    def __init__(self, model: m.Model, players: int, span: Span) -> None:
        self.model, self.nouns, self.players, self.span, self.steps = model, model.nouns, players, span, 0

    def number(self, expr: m.Expr, names: Mapping[m.Variable, Known]) -> int:
        found = self.read(expr, names)
        assert isinstance(found, int)
        return found

    def read(self, expr: m.Expr, names: Mapping[m.Variable, Known]) -> Known:
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise Fault("too-complex", self.span)
        match expr:
            case m.Constant() | m.Setting():
                return expr.value
            case m.Named():
                return expr.thing.number
            case m.Ref():
                if expr.variable not in names:
                    raise Fault("not-fixed", self.span)
                return names[expr.variable]
            case m.Call():
                return self.call(expr, names)
            case m.Arithmetic():
                left, right = self.number(expr.left, names), self.number(expr.right, names)
                return _calculated(expr.operator, left, right, expr.span)
            case m.Per():
                sets = self.number(expr.counted, names) // expr.size
                return _calculated("*", sets, self.number(expr.amount, names), expr.span)
            case m.ScoreTable():
                reached = bisect_right(expr.thresholds, self.number(expr.counted, names))
                return self.number(expr.amounts[reached - 1], names) if reached else 0
            case m.Majority():
                raise Fault("not-fixed", self.span)
            case m.Compare(operator="is") if not k.fits(expr.left.type, k.CARD):
                return self.read(expr.left, names) == self.read(expr.right, names)
            case m.Compare(operator="<" | "<=" | ">" | ">="):
                gap = self.number(expr.left, names) - self.number(expr.right, names)
                return {"<": gap < 0, "<=": gap <= 0, ">": gap > 0, ">=": gap >= 0}[expr.operator]
            case m.Logic():
                return (all if expr.operator == "and" else any)(self.read(part, names) for part in expr.parts)
            case m.Not():
                return not self.read(expr.operand, names)
            case m.Cases():
                holding = (outcome for test, outcome in expr.cases if self.read(test, names))
                return self.read(next(holding, expr.otherwise), names)
            case m.Matches():
                return self.read(expr.thing, names) in self.members(expr.description, names)
            case m.Measure(operator="count" | "any"):
                count = len(self.members(expr.collection, names))
                return count if expr.operator == "count" else count > 0
            case m.Total():
                members = self.members(expr.over, names)
                amounts = [self.number(expr.amount, {**names, expr.over.variable: one}) for one in members]
                total = {"sum": sum, "highest": max, "lowest": min}[expr.operator](amounts or [0])
                return _calculated("+", total, 0, expr.span)
            case (
                m.You()
                | m.ThisCard()
                | m.During()
                | m.Happened()
                | m.Selection()
                | m.Goods()
                | m.Pick()
                | m.Compare()
                | m.Measure()
            ):
                raise Fault("not-fixed", self.span)
            case _:
                assert_never(expr)

    def call(self, call: m.Call, names: Mapping[m.Variable, Known]) -> Known:
        signature = call.signature
        given = [self.read(argument, names) for argument in call.arguments if argument]
        if signature is p.PLAYER_COUNT:
            return self.players
        if signature is p.BEARS and isinstance(given[0], Design):
            effect = self.model.abilities.get(given[0], ())
            return any(isinstance(one, m.Moment) and one.moment.number == given[1] for one in effect)
        if signature in _OF_NUMBERS:
            numbers = [self.number_of(one) for one in given]
            if signature is p.REMAINDER and not numbers[1]:
                raise Fault("divide-by-zero", call.span)
            return _OF_NUMBERS[signature](*numbers)
        if signature.origin == "field" and signature.result != k.GOODS:
            holder = given[0] if isinstance(given[0], Design) else self.nouns.things.get(self.number_of(given[0]))
            value = holder.fields.get(signature.name, 0) if holder else 0
            return value if isinstance(value, tuple) else () if isinstance(call.type, k.Many) else self.number_of(value)
        definition = self.model.definitions.get(signature.name)
        if signature.origin != "defined" or signature.personal or not (definition and definition.formula):
            raise Fault("not-fixed", call.span)
        things = (one for one, slot in zip(given, signature.parameters, strict=True) if k.fits(slot.type, k.THING))
        if 0 in things:
            return 0
        return self.read(definition.formula, dict(zip(definition.variables, given, strict=True)))

    @staticmethod
    def number_of(value: object) -> int:
        return value if isinstance(value, int) else 0

    def members(self, selection: m.Selection, names: Mapping[m.Variable, Known]) -> list[Known]:
        kind, filters, found = selection.kind, list(selection.filters), list[Known]()
        if listed := next((part for part in filters if isinstance(part, m.Within)), None):
            filters.remove(listed)
            items = self.read(listed.container, names)
            found += items if isinstance(items, tuple) else ()
        elif kind.within(k.CARD):
            found += [one for one in self.nouns.designs if one.deck.within(kind) for _ in range(one.copies)]
        elif kind.within(k.TAG):
            found += self.nouns.ranges[kind]
        else:
            raise Fault("not-fixed", self.span)
        for part in filters:
            if isinstance(part, m.Where | m.Adjective):
                found = [one for one in found if self.read(part.test, {**names, selection.variable: one})]
            elif isinstance(part, m.OfDesign):
                found = [one for one in found if one is self.nouns.designs[part.design.face - 1]]
            elif isinstance(part, m.Except) and isinstance(part.excluded, m.Selection):
                excluded = self.members(part.excluded, names)
                found = [one for one in found if one not in excluded]
            else:
                raise Fault("not-fixed", self.span)
        return found


def _calculated(operator: m.Operator, left: int, right: int, span: Span) -> int:
    match operator:
        case "down" | "up":
            if not right:
                raise Fault("divide-by-zero", span)
            return left // right if operator == "down" else -(-left // right)
        case "+" | "-" | "*":
            result = {"+": left + right, "-": left - right, "*": left * right}[operator]
        case _:
            assert_never(operator)
    if abs(result) > LARGEST:
        raise Fault("too-complex", span)
    return result
