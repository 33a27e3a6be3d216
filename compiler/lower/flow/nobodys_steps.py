"""Keeps a trigger that awaits a player from answering to a step that is nobody's.

Such a step runs as if the first seat took it, and the cell `nobody acts` tells the two apart. It is set before a step,
and whatever runs inside a step puts it back. A game in which no trigger could confuse them has no such cell.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ...ir.builder import equal
from ...ir.program import Load, Value
from ...model import nodes as m
from ...model.analysis import doers
from ..state.frame import Frame, Hook


def _cell(f: Frame) -> Load:
    return f.layout.cell("nobody acts")


def before_step(f: Frame, call: m.Call) -> None:
    if call.signature.name in doers.leading_to_asked(f.lowering.model):
        f.write(_cell(f), f.nobody if isinstance(call.subject, m.You) else 0)


def before_action(f: Frame, name: str) -> None:
    """The match itself starts set-up, rounds and turns, with no step."""
    flow = f.lowering.model.flow
    if name in (flow.setup, flow.round, flow.turn) and name in doers.leading_to_asked(f.lowering.model):
        f.write(_cell(f), int(name in (flow.setup, flow.round)))


@contextmanager
def inside_action(f: Frame, name: str) -> Iterator[None]:
    model = f.lowering.model
    if name not in doers.leading_to_asked(model):
        with f.using(nobody=0):
            yield
        return
    outer = f.local(_cell(f))
    with f.using(nobody=outer):
        yield
    f.write(_cell(f), outer)


@contextmanager
def inside_ability(f: Frame, hook: Hook) -> Iterator[None]:
    model = f.lowering.model
    if not doers.asked_whose(model):
        yield
        return
    outer = f.local(_cell(f))
    with f.using(nobody=_is_nobodys(model, hook, outer)):
        yield
    f.write(_cell(f), outer)


def _is_nobodys(model: m.Model, hook: Hook, event: Value) -> Value:
    if hook.during:
        return int(doers.only_nobody_takes(model, hook.during))
    if not (hook.rule and doers.is_ownerless(hook.ability)):
        return 0
    if isinstance(hook.ability, m.Trigger):
        return 0 if doers.needs_a_player(hook.ability) else event
    return 1


def is_by_a_player(f: Frame, action: str) -> Value:
    return equal(_cell(f), 0) if action in doers.asked_whose(f.lowering.model) else 1


def is_answered(f: Frame, ability: m.Ability) -> Value:
    if isinstance(ability, m.Trigger | m.Modifier) and doers.needs_a_player(ability):
        is_event = isinstance(ability, m.Trigger) or ability.change == "forbid"
        return is_by_a_player(f, ability.pattern.signature.name) if is_event else 1
    return 1
