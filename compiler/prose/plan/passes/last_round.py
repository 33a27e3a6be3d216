"""A game that ends as soon as the round number is 5 or more ends "in round 5"."""

from __future__ import annotations

from dataclasses import replace

from ....lower.step_analysis import can_stop
from ....model import nodes as m
from ....model import primitives as p
from ....model import queries as q
from ....model.analysis.flow_of_play import takes
from ..idioms import is_round_number, joined, literal
from ..step_forms import is_payment


def with_last_round_named(action: m.Definition, model: m.Model) -> m.Definition:
    if action.signature.name != model.flow.round:
        return action
    for at, step in enumerate(action.steps):
        match step:
            case m.If(condition=test, then=(m.Do(call=m.Call(signature=p.END_GAME)),)):
                parts = test.parts if isinstance(test, m.Logic) and test.operator == "or" else (test,)
                exact = joined("or", [_exactly(one) for one in parts])
                if exact != test and is_always_reached(action.steps[:at], model, later=action.steps[at:]):
                    steps = (*action.steps[:at], replace(step, condition=exact), *action.steps[at + 1 :])
                    return replace(action, steps=steps)
            case _:
                pass
    return action


def _exactly(test: m.Expr) -> m.Expr:
    match test:
        case m.Compare(">=", asked, last) if is_round_number(asked) and (literal(last) or 0) > 0:
            return m.Compare("is", asked, last)
        case _:
            return test


def is_always_reached(before: m.Block, model: m.Model, action: str = "", later: m.Block = ()) -> bool:
    """Nothing can cut a round or this action short, or keep the game from ending.

    A cost that comes `later` makes the steps before it needed, so that any of them may stop the action.
    """
    if before and any(can_stop(model, step) for step in (*before, *later)):
        return False
    for node in m.walk(before):
        if (
            isinstance(node, m.Require)
            or is_payment(node)
            or (isinstance(node, m.Do) and node.call.signature.traits.leaves)
        ):
            return False
    rules = m.walk(q.all_rules(model))
    hooks = (
        one for one in rules if isinstance(one, m.Modifier) or (isinstance(one, m.Trigger) and one.timing != "after")
    )
    is_hooked = any(one.pattern.signature.name in (p.END_GAME.name, model.flow.round, action) for one in hooks)
    return not is_hooked and not takes(model, p.END_ROUND, *([p.END_TURN] if action else []))
