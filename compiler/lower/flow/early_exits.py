"""Leaves a loop, an action, a turn or a round before its end.

A loop or an action is left by a jump. A turn or a round may be ended from deep inside it, so the cell `cut short`
says which is ending, and each action and ability that is under way leaves its own steps when it finds that set. None of
them has failed, so their `after` triggers fire, and an ability that starts meanwhile runs whole.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ...ir.builder import equal
from ...ir.program import Either, Load, Local, Value
from ...model import nodes as m
from ...model import primitives as p
from ...model.analysis.flow_of_play import takes
from ..state import seats
from ..state.frame import DONE, Frame

TURN, ROUND = 1, 2  # a round's end is also its turn's


def ends_periods(f: Frame) -> bool:
    return takes(f.lowering.model, p.END_TURN, p.END_ROUND)


def cut_short(f: Frame) -> Value:
    return _ending(f) if ends_periods(f) else 0


def _ending(f: Frame) -> Load:
    return f.layout.cell("cut short")


def _under_way(f: Frame, period: int) -> Load:
    return f.layout.cell("turns under way" if period == TURN else "rounds under way")


def leave(f: Frame, call: m.Call, actor: Value) -> None:
    """An example has no action to leave, and outside a turn or a round there is only the present action."""
    what = call.signature.traits.leaves
    if what in ("turn", "round"):
        period = TURN if what == "turn" else ROUND
        inside = _under_way(f, TURN) if period == TURN else _under_way(f, TURN) | _under_way(f, ROUND)
        with f.when(inside):
            f.write(_ending(f), Either(_ending(f) > period, _ending(f), period))
            f.emit(f.lowering.site("flow", f.span, f"{what}-ends"), actor)
            if period == ROUND:
                seats.forget_missed_turns(f)
    if label := f.loop if what == "loop" else f.body:
        f.leave(label)


def leave_if_cut_short(f: Frame, first: Callable[[], None] = lambda: None) -> None:
    if f.body and ends_periods(f):
        with f.when(_ending(f)):
            first()
            f.leave(f.body)


@contextmanager
def loop(f: Frame) -> Iterator[None]:
    if not takes(f.lowering.model, p.STOP):
        yield
        return
    with f.block() as label, f.using(loop=label):
        yield


@contextmanager
def body(f: Frame, done: Local) -> Iterator[None]:
    """Around the steps of an action or an ability, inside its attempt. One that is left early counts as done."""
    if not takes(f.lowering.model, p.END_ACTION, p.CALL_OFF, p.END_TURN, p.END_ROUND):
        yield
        return
    with f.block() as whole:
        with f.block() as label, f.using(body=label):
            leave_if_cut_short(f)  # by a `before` trigger
            yield
            f.leave(whole)
        f.set(done, DONE)


@contextmanager
def afresh(f: Frame) -> Iterator[None]:
    """Around an ability, which runs whole although the turn is ending."""
    if not ends_periods(f):
        yield
        return
    before = f.local(_ending(f))
    f.write(_ending(f), 0)
    yield
    f.write(_ending(f), Either(_ending(f) > before, _ending(f), before))


@contextmanager
def period(f: Frame, which: int) -> Iterator[None]:
    """Around a turn or a round, with its triggers. An example may take a turn that is in no round."""
    if not ends_periods(f):
        yield
        return
    f.write(_under_way(f, which), _under_way(f, which) + 1)
    yield
    f.write(_under_way(f, which), _under_way(f, which) - 1)
    with f.when((_ending(f) <= which) | equal(_under_way(f, TURN) | _under_way(f, ROUND), 0)):
        f.write(_ending(f), 0)
