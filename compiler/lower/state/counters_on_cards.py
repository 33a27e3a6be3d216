"""Puts counters on a card, and takes them off."""

from __future__ import annotations

from ...ir.program import Either, Load, Value
from ...model import nodes as m
from .arithmetic import arithmetic
from .frame import Frame


def held(f: Frame, call: m.Call, card: Value) -> Load:
    counter = call.arguments[-2]
    assert isinstance(counter, m.Named)
    state = f.nouns.states[counter.thing.id]
    return f.layout.stored(counter.thing.id)[card - f.nouns.ranges[state.per[0]].start]


def put(f: Frame, call: m.Call, count: Value, card: Value) -> Value:
    """Each of these gives how many were moved."""
    cell, count = held(f, call, card), f.local(Either(f.local(count) > 0, count, 0))
    f.write(cell, arithmetic(f, "+", cell, count, call.span))
    return count


def remove(f: Frame, call: m.Call, count: Value, card: Value) -> Value:
    """It takes what there is, unless the step is needed."""
    cell, count = held(f, call, card), f.local(Either(f.local(count) > 0, count, 0))
    if f.needed:
        f.fail_unless(cell >= count, call.span)
    f.set(count, Either(cell < count, cell, count))
    f.write(cell, cell - count)
    return count


def remove_all(f: Frame, call: m.Call, card: Value) -> Value:
    count = f.local(cell := held(f, call, card))
    f.write(cell, 0)
    return count
