"""A number that all can see is not announced: it is worked out, and a player need not be told to keep it up to date."""

from __future__ import annotations

from dataclasses import replace

from ....model import kinds as k
from ....model import nodes as m
from ....model import primitives as p
from ....model import queries as q
from ....model.uses import definitions_reached, named_in
from ..step_forms import is_yours


def is_worked_out(call: m.Call, model: m.Model) -> bool:
    """Whether it announces one of the game's own values, in which nothing hidden has a part."""
    value = call.arguments[0] if call.signature is p.ANNOUNCE else None
    if not isinstance(value, m.Call) or value.signature.origin != "defined":
        return False
    used, nouns = definitions_reached(model, named_in(value)), model.nouns
    rules = m.walk(q.all_rules(model))
    changes = tuple(one for one in rules if isinstance(one, m.Modifier) and one.pattern.signature.name in used)
    parts = (
        value,
        changes,
        *(model.definitions[one] for one in definitions_reached(model, named_in((value, changes)))),
    )
    hidden = {name for name, one in (*nouns.zones.items(), *nouns.states.items()) if one.seen != "everyone"}
    hidden |= {name for name, one in nouns.resources.items() if one.hidden}
    has_cards = any(
        isinstance(one, m.Selection) and one.kind.within(k.CARD) for one in m.walk(parts)
    )  # some lie face down
    return not has_cards and hidden.isdisjoint(named_in(parts)) and not any(one.hidden for one in nouns.dice.values())


def without_reminder(action: m.Definition, model: m.Model) -> m.Definition:
    """Without a last step that announces again what an action that leads here has announced."""
    last = action.steps[-1] if action.steps[1:] else None
    if not isinstance(last, m.Do) or not is_yours(last) or not is_worked_out(last.call, model):
        return action
    value = last.call.arguments[0]
    if not isinstance(value, m.Call) or not isinstance(value.subject, m.You) or value.arguments:
        return action
    for host in model.definitions.values():
        for at, step in enumerate(host.steps[:-1]):
            is_one = isinstance(step, m.Do) and step.call.signature is p.ANNOUNCE
            is_same = is_one and isinstance(step, m.Do) and named_in(step.call.arguments) == named_in(value)
            if is_same and action.signature.name in definitions_reached(model, named_in(host.steps[at + 1 :]), m.Call):
                return replace(action, steps=action.steps[:-1])
    return action
