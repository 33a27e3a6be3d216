"""Refuses a fraction that is written as a factor. It is rounded before it multiplies, which no reader expects."""

from __future__ import annotations

from typing import TypeGuard

from ...model import kinds as k
from ...model import nodes as m
from ..names import Scope


def _is_division(expr: m.Expr) -> TypeGuard[m.Arithmetic]:
    return isinstance(expr, m.Arithmetic) and expr.operator in ("down", "up")


def _is_fraction(expr: m.Expr) -> TypeGuard[m.Arithmetic]:
    if not (_is_division(expr) and isinstance(expr.left, m.Constant) and isinstance(expr.right, m.Constant)):
        return False
    return bool(expr.right.value and expr.left.value % expr.right.value)


def check_factor(factor: m.Expr, scope: Scope) -> None:
    if _is_fraction(factor):
        scope.names.mistake("rounded-factor", factor.span, text=factor.span.text)


def check_multiplier(amount: m.Expr, target: str, scope: Scope, *, divides: bool) -> None:
    """Of a modifier. There, hundredths of a setting are taken for a percentage too."""
    is_percentage = _is_division(amount) and amount.right == m.Constant(k.NUMBER, 100)
    if divides:
        check_factor(amount, scope)
    elif _is_division(amount) and (_is_fraction(amount) or (is_percentage and isinstance(amount.left, m.Setting))):
        scope.names.mistake("rounded-multiplier", amount.span, text=amount.span.text, target=target)
