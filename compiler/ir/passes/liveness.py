"""Which locals a piece of code reads, as one bit for each."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .. import high_level as h
from .. import program as p


def read_by(value: p.Value) -> int:
    if isinstance(value, int):
        return 0
    if isinstance(value, p.Local):
        return 1 << value.index
    found = 0
    for part in p.operands(value):
        found |= read_by(part)
    return found


def read_at(instruction: object) -> int:
    """The locals that the instruction itself reads, leaving out the blocks inside it."""
    found = 0
    for value in h.values_of(instruction):
        found |= read_by(value)
    return found


def indices(locals: int) -> list[int]:
    return [index for index in range(locals.bit_length()) if locals >> index & 1]


def live_across(code: h.Code, is_point: Callable[[Any], bool]) -> int:
    """The locals that may be set before one of the points and read after it."""
    across, points, exits = 0, 0, dict[int, int]()

    def before(code: h.Code, live: int) -> int:
        nonlocal across, points
        for part in reversed(code):
            if isinstance(part, p.If):
                live = before(part.then, live) | before(part.orelse, live)
            elif isinstance(part, p.Block):
                exits[part.label], passed = live, points
                live = before(part.body, 0 if part.repeats else live)
                if part.repeats and points > passed:
                    across |= live
            elif isinstance(part, p.Break):
                live = exits[part.label]
            elif isinstance(part, (p.Return, p.Trap)):
                live = 0
            elif isinstance(part, (p.Set, p.Call)):
                live &= ~(1 << (part.local if isinstance(part, p.Set) else part.result).index)
            if is_point(part):
                points += 1
                across |= live
                # Resuming makes the call again, so what its arguments are computed from must still be valid.
                for argument in h.values_of(part):
                    across |= 0 if isinstance(argument, p.Local) else read_by(argument)
            live |= read_at(part)
        return live

    before(code, 0)
    return across
