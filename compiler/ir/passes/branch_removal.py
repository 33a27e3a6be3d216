"""Takes short branches out of loops.

Whether a card or a place passes a test follows no pattern, and a processor loses more by guessing wrong than by doing
a little work that it may not need.
"""

from __future__ import annotations

from dataclasses import replace

from .. import high_level as h
from .. import program as p
from ..builder import differs
from ..program import Either, Load, Local, Value

_MOST_STEPS = 4
_SPARES = 2  # locals for the tests, and so how deep such branches may nest


def without_short_branches(procedure: p.Procedure) -> p.Procedure:
    """The procedure without short branches in its loops. Each `Append` becomes plain stores too."""
    body = _code(procedure.body, procedure.locals, looping=False)
    return replace(procedure, locals=procedure.locals + _SPARES, body=body)


def _code(code: h.Code, spare: int, *, looping: bool) -> h.Code:
    found: list[object] = []
    for part in code:
        if isinstance(part, p.If):
            if looping and not part.orelse and _steps(part.then, _SPARES) <= _MOST_STEPS:
                found += _unbranched(part, Local(spare), 1)
                continue
            part = p.If(part.test, _code(part.then, spare, looping=looping), _code(part.orelse, spare, looping=looping))
        elif isinstance(part, p.Block):
            part = p.Block(part.label, _code(part.body, spare, looping=looping or part.repeats), part.repeats)
        found += _appended(part, 1) if isinstance(part, h.Append) else (part,)
    return tuple(found)


def _steps(code: h.Code, depth: int) -> float:
    """How many instructions would run without the branch, or infinity if any is unsafe to run unasked."""
    total = 0.0
    for part in code:
        harmless = isinstance(part, p.Set | h.Append) or (isinstance(part, p.If) and depth > 1 and not part.orelse)
        if not harmless or not all(map(_is_safe, h.values_of(part))):
            return float("inf")
        total += _steps(part.then, depth - 1) if isinstance(part, p.If) else 1
    return total


def _is_safe(value: Value) -> bool:
    """Whether a value is safe without its test, which may be what keeps an address valid or a divisor from 0."""
    if isinstance(value, Load):
        return isinstance(value.address, int)
    if isinstance(value, p.Op) and value.name in ("//", "%", "<<", ">>", "*"):
        return False
    return all(map(_is_safe, p.operands(value)))


def _unbranched(branch: p.If, flag: Local, outer: Value) -> list[object]:
    is_flag = isinstance(branch.test, p.Op) and branch.test.name in p.COMPARISONS
    test = branch.test if is_flag else differs(branch.test, 0)
    found: list[object] = [p.Set(flag, test if outer == 1 else test & outer)]
    for part in branch.then:
        if isinstance(part, p.If):
            found += _unbranched(part, Local(flag.index + 1), flag)
        elif isinstance(part, h.Append):
            found += _appended(part, flag)
        else:
            assert isinstance(part, p.Set)
            found.append(p.Set(part.local, Either(flag, part.value, part.local)))
    return found


def _appended(part: h.Append, wanted: Value) -> tuple[p.Store, ...]:
    length = Load(part.address)
    return p.Store(length + part.address + 1, part.item), p.Store(part.address, length + wanted)
