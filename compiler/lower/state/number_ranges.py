"""How far from 0 a number can get. Arithmetic that cannot leave the range of numbers needs no check."""

from __future__ import annotations

from typing import assert_never

from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model.kinds import LARGEST
from .frame import Lowering

MOST_MEMBERS = 1 << 32  # of a collection: no array is as long


def _of_definition(lowering: Lowering, name: str) -> int:
    if name not in lowering.bounds:
        formula = lowering.model.definitions[name].formula
        lowering.bounds[name] = LARGEST if lowering.is_hooked(name) or formula is None else bound(lowering, formula)
    return lowering.bounds[name]


def of_operation(operator: m.Operator, left: int, right: int) -> int:
    """The bound of an operation's result. If it is beyond LARGEST, the operation may overflow."""
    match operator:
        case "+" | "-":
            return left + right
        case "*":
            return left * right
        case "down" | "up":
            return left
        case _:
            assert_never(operator)


def bound(lowering: Lowering, expr: m.Expr) -> int:
    # The lines of a value make a chain too long to follow by recursion.
    operations: list[m.Arithmetic] = []
    while isinstance(expr, m.Arithmetic):
        operations.append(expr)
        expr = expr.left
    found = _of_term(lowering, expr)
    for operation in reversed(operations):
        found = min(LARGEST, of_operation(operation.operator, found, bound(lowering, operation.right)))
    return min(LARGEST, found)


def sum_of(lowering: Lowering, terms: tuple[m.Expr, ...]) -> int:
    return sum(bound(lowering, term) for term in terms)


def _of_term(lowering: Lowering, expr: m.Expr) -> int:
    nouns = lowering.nouns
    match expr:
        case m.Constant() | m.Setting():
            return abs(expr.value)
        case m.Measure(operator="count" | "any" | "the"):
            return MOST_MEMBERS
        case m.Total(operator="sum" | "highest" | "lowest"):
            return bound(lowering, expr.amount) * (MOST_MEMBERS if expr.operator == "sum" else 1)
        case m.Per():
            return bound(lowering, expr.amount) * bound(lowering, expr.counted)
        case m.ScoreTable() | m.Majority():
            return sum_of(lowering, expr.amounts)
        case m.Cases():
            return max(bound(lowering, outcome) for outcome in (expr.otherwise, *(one for _, one in expr.cases)))
        case m.Call(signature=k.Signature(origin="defined", name=name)):
            return _of_definition(lowering, name)
        case m.Call(signature=k.Signature(origin="field", name=name) as field) if not lowering.is_hooked(
            m.point_of(field)
        ):
            written = (row.fields.get(name, 0) for row in (*nouns.designs, *nouns.things.values()))
            return max((abs(value) for value in written if isinstance(value, int)), default=0)
        case m.Call(signature=k.Signature(origin="die", name=name)):
            return max(map(abs, nouns.dice[name].faces)) * nouns.dice[name].count
        case m.Call(signature=p.FACE | p.MOST_ALIKE | p.LONGEST_RUN | p.DIFFERENT_FACES):
            return max(max(*map(abs, die.faces), die.count) for die in nouns.dice.values())
        case m.Call(signature=p.DIFFERENCE):
            return sum(bound(lowering, part) for part in expr.arguments if part)
        case _:
            return LARGEST  # always safe: the arithmetic keeps its check
