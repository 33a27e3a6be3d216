"""Keeps a trigger that awaits a player from answering to a step that is nobody's.

Such a step runs as if the first seat took it, and the cell `nobody acts` tells the two apart. It is set before a step,
and whatever runs inside a step puts it back. A told program keeps the cell for every step, so that the log credits
no player with what is nobody's. Otherwise only the steps that a trigger could confuse keep it.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ...ir.builder import equal
from ...ir.program import Load, Value
from ...model import nodes as m
from ...model import primitives as p
from ...model.analysis import doers
from ..state.frame import Frame, Hook


def _cell(f: Frame) -> Load:
    return f.layout.cell("nobody acts")


def _is_kept(f: Frame, action: str) -> bool:
    return f.told or action in doers.leading_to_asked(f.lowering.model)


def before_step(f: Frame, call: m.Call) -> None:
    if call.signature is p.PERFORM and (f.told or doers.asked_whose(f.lowering.model)):
        f.write(_cell(f), 0)  # an action that is a value counts as a player's
    elif _is_kept(f, call.signature.name):
        f.write(_cell(f), f.nobody if isinstance(call.subject, m.You) else 0)


def before_change(f: Frame, step: m.Assign) -> None:
    if f.told:
        f.write(_cell(f), f.nobody if isinstance(step.subject, m.You) else 0)


def before_action(f: Frame, name: str) -> None:
    """The match itself starts set-up, rounds and turns, with no step."""
    flow = f.lowering.model.flow
    if name in (flow.setup, flow.round, flow.turn) and _is_kept(f, name):
        f.write(_cell(f), int(name in (flow.setup, flow.round)))


@contextmanager
def inside_action(f: Frame, name: str) -> Iterator[None]:
    if not _is_kept(f, name):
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
    if not (f.told or doers.asked_whose(model)):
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
