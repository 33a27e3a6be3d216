"""Which steps can stop the action that they are in, and which may ask a question."""

from __future__ import annotations

from functools import lru_cache

from .. import model as m


def has_picks(step: m.Step) -> bool:
    return isinstance(m.subject_of(step), m.Pick) or bool(m.picks_of(step))


def can_stop(model: m.Model, step: m.Step) -> bool:
    """`pay`, `require`, and an action that has them. A step with picks is skipped instead, or narrows its options."""
    match step:
        case m.Require():
            return True
        case m.Do(call=call) if not has_picks(step):
            return call.signature.name == "pay" or action_can_stop(model, call.signature.name)
        case m.If():
            inner = (*step.then, *step.orelse)
        case m.ForEach() | m.Repeat() | m.Given():
            inner = step.body
        case m.May() | m.Try():
            inner = step.orelse
        case _:
            return False
    return any(can_stop(model, one) for one in inner)


@lru_cache(maxsize=1024)
def action_can_stop(model: m.Model, name: str) -> bool:
    return name in model.definitions and any(can_stop(model, step) for step in model.definitions[name].steps)


@lru_cache(maxsize=1024)
def action_asks(model: m.Model, name: str) -> bool:
    for node in m.walk(model.definitions[name].steps if name in model.definitions else ()):
        if isinstance(node, m.May | m.ChooseOne | m.Try) or (isinstance(node, m.Pick) and node.asks):
            return True
        if isinstance(node, m.Do) and action_asks(model, node.call.signature.name):
            return True
    return False
