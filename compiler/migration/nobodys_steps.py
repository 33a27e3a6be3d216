"""In version 1, a step that is nobody's set off triggers as if the first seat had taken it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ..model import kinds as k
from ..model import nodes as m
from ..model.analysis import doers


def taken_by_the_first_seat(model: m.Model) -> m.Model:
    if not doers.asked_whose(model):
        return model
    first, nobodys = m.Named(k.PLAYER, model.nouns.things[1]), (model.flow.setup, model.flow.round)

    def change(node: Any) -> Any:
        is_nobodys = isinstance(node, m.Do) and isinstance(node.call.subject, m.You)
        return replace(node, call=replace(node.call, subject=first)) if is_nobodys else node

    def ability(one: m.Ability) -> m.Ability:
        follows_a_step = isinstance(one, m.Trigger) and one.pattern.signature.name not in nobodys
        return m.rewrite(one, change) if doers.is_ownerless(one) and not follows_a_step else one

    definitions = {name: m.rewrite(one, change) if name in nobodys else one for name, one in model.definitions.items()}
    rules = tuple(replace(rule, abilities=tuple(map(ability, rule.abilities))) for rule in model.rules)
    return replace(model, definitions=definitions, rules=rules)
