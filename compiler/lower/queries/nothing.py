"""Where a thing may be nothing, and what reading it then gives."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce

from ...ir.builder import differs
from ...ir.program import Value
from ...model import kinds as k
from ...model import nodes as m
from ...model.kinds import Many
from ..state.frame import Frame


def doubtful(f: Frame, expr: m.Expr) -> bool:
    """Whether a thing may turn out to be nothing."""
    if isinstance(expr.type, Many):
        return expr.type.zone and isinstance(expr, m.Call) and bool(doubtful_operands(f, expr))
    if expr.type in (k.NUMBER, k.FLAG, k.GOODS):
        return False
    if isinstance(expr, m.Ref):
        return expr.variable in f.doubtful
    return not isinstance(expr, m.Named | m.You | m.ThisCard | m.Pick)


def doubtful_operands(f: Frame, call: m.Call) -> list[int]:
    return [at for at, part in enumerate((call.subject, *call.arguments)) if part and doubtful(f, part)]


def unless_nothing(f: Frame, things: list[Value], compute: Callable[[], Value], absent: int = 0) -> Value:
    if not things:
        return compute()
    result = f.local(absent)
    with f.when(present(things)):
        f.set(result, compute())
    return result


def present(things: list[Value]) -> Value:
    return reduce(lambda all, thing: all & differs(thing, 0), things[1:], differs(things[0], 0)) if things else 1
