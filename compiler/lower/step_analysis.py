"""What is known of a step before it runs: whether it can stop its action, asks, or depends on who takes it."""

from __future__ import annotations

from functools import lru_cache
from typing import assert_never

from ..model import nodes as m
from ..model import primitives as p
from ..model import queries as q


def has_picks(step: m.Step) -> bool:
    return isinstance(q.subject_of(step), m.Pick) or bool(q.picks_of(step))


def can_stop(model: m.Model, step: m.Step) -> bool:
    """Whether a step can fail and so stop its action.

    Those are `pay`, `require`, an action or a moment that has them, and a `choose one` whose every option can. A step
    with picks is skipped instead, or narrows its options.
    """
    return _stops(step, _stopping(model))


def _stops(step: m.Step, stopping: frozenset[str]) -> bool:
    match step:
        case m.Require():
            return True
        case _ if has_picks(step):
            return False
        case m.Do():
            return _what_runs(step.call) in stopping
        case m.ChooseOne():
            return all(any(_stops(one, stopping) for one in option) for option in step.options)
        case m.If():
            inner = (*step.then, *step.orelse)
        case m.ForEach() | m.Repeat() | m.Given():
            inner = step.body
        case m.May() | m.Try():
            inner = step.orelse
        case m.Choose() | m.Assign() | m.Let() | m.Lasting() | m.Script() | m.Expect():
            return False
        case _:
            assert_never(step)
    return any(_stops(one, stopping) for one in inner)


def _what_runs(call: m.Call) -> str:
    moment = call.arguments[0] if call.signature.traits.runs_effect else None
    return moment.thing.id if isinstance(moment, m.Named) else call.signature.name


@lru_cache(maxsize=16)
def _stopping(model: m.Model) -> frozenset[str]:
    """The actions and moments that can stop. They may use one another in a circle, so the set is grown."""
    bodies = [(name, one.steps) for name, one in model.definitions.items()]
    abilities = (one for own in model.abilities.values() for one in own)
    bodies += [(one.moment.id, one.body) for one in abilities if isinstance(one, m.Moment)]
    found = frozenset(name for name, one in p.PRIMITIVES.items() if one.traits.can_stop)
    while more := {name for name, body in bodies if name not in found and any(_stops(one, found) for one in body)}:
        found |= more
    return found


def call_can_stop(model: m.Model, call: m.Call) -> bool:
    return _what_runs(call) in _stopping(model)


def action_can_stop(model: m.Model, name: str) -> bool:
    return name in _stopping(model)


def stand_ins(model: m.Model, call: m.Call) -> tuple[tuple[str, str], ...]:
    """For a payment, each resource that may ever stand in for one of its own, with that one."""
    if call.signature is not p.PAY or not (pairs := _substitutes(model)):
        return ()
    owed = q.resources_in(model.nouns, call.arguments[0])
    return tuple(pair for pair in pairs if pair[1] in owed)


@lru_cache(maxsize=16)
def _substitutes(model: m.Model) -> tuple[tuple[str, str], ...]:
    found = (node for node in m.walk(q.everything(model)) if isinstance(node, m.Substitute))
    return tuple(dict.fromkeys((one.resource, replaced) for one in found for replaced in one.replaced))


@lru_cache(maxsize=16)
def moves_first_player(model: m.Model) -> bool:
    steps = (node for node in m.walk(q.everything(model)) if isinstance(node, m.Assign))
    return any(step.target.signature is p.FIRST_PLAYER for step in steps)


def order_matters(model: m.Model, point: str) -> bool:
    """Whether an owner may have to say which of their cards goes first after an event."""
    triggers = (one for own in model.abilities.values() for one in own if isinstance(one, m.Trigger))
    here = (one for one in triggers if (one.timing, one.pattern.point) == ("after", point))
    return model.flow.chosen_order and not all(only_gains(model, one) for one in here)


def only_gains(model: m.Model, ability: m.Ability) -> bool:
    """Whether it only gains what nothing watches, and reads no resource. Such abilities may go in any order."""
    assert isinstance(ability, m.Trigger)
    watched = _watched(model)
    for step in ability.body:
        if not isinstance(step, m.Do) or step.call.signature is not p.GAIN or has_picks(step):
            return False
        gained = q.resources_in(model.nouns, step.call.arguments[0])
        if watched & {"whenever", *(f"{p.GAIN.name} {name}" for name in gained)}:
            return False
    read = (node.signature.origin for node in m.walk((ability.guard, ability.body)) if isinstance(node, m.Call))
    return not {"resource", "defined"}.intersection(read)


@lru_cache(maxsize=16)
def _watched(model: m.Model) -> frozenset[str]:
    nodes = (node for node in m.walk(q.everything(model)) if isinstance(node, m.Pattern | m.Whenever))
    return frozenset(node.point if isinstance(node, m.Pattern) else "whenever" for node in nodes)


def asks(model: m.Model, part: object) -> bool:
    """Whether it may ask a question, or has a `try`, which also looks ahead."""
    return any(_asks_itself(model, node) for node in m.walk(part) if isinstance(node, m.Step | m.Pick))


def _asks_itself(model: m.Model, node: m.Step | m.Pick) -> bool:
    match node:
        case m.Pick():
            return node.asks
        case m.Do():
            return action_asks(model, node.call.signature.name) or bool(stand_ins(model, node.call))
        case m.May() | m.ChooseOne() | m.Try():
            return True
        case m.ForEach():
            return node.order == "chosen"
        case m.Choose() | m.Assign() | m.If() | m.Repeat() | m.Let() | m.Require() | m.Lasting():
            return False
        case m.Given() | m.Script() | m.Expect():
            return False
        case _:
            assert_never(node)


@lru_cache(maxsize=1024)
def action_asks(model: m.Model, name: str) -> bool:
    return name in model.definitions and asks(model, model.definitions[name].steps)
