"""The steps that start lasting effects, and what each must remember."""

from __future__ import annotations

from functools import lru_cache

from ....dsl.frozen import frozen_object
from .. import nodes as m
from ..nouns import Design
from ..uses import users_of_definitions

Source = Design | m.Rule | m.Definition | None


@frozen_object
class LastingEffect:
    number: int  # from 1
    step: m.Lasting
    source: Source  # where a player would look it up; nowhere, if an example starts it
    kept: tuple[m.Expr, ...]  # what it says of earlier picks and of its card

    @property
    def only_modifies(self) -> bool:
        return all(isinstance(one, m.Modifier | m.Substitute) for one in self.step.abilities)


def outer_variables(part: object) -> list[m.Variable]:
    """Those that it mentions and does not name itself."""
    nodes = m.walk(part)
    fields = (value for node in nodes if not isinstance(node, m.Ref) for value in vars(node).values())
    held = (one for value in fields for one in (value if isinstance(value, tuple) else (value,)))
    own = {one for one in held if isinstance(one, m.Variable)}
    return list(dict.fromkeys(node.variable for node in nodes if isinstance(node, m.Ref) and node.variable not in own))


def is_personal(step: m.Lasting) -> bool:
    """Whether it matters whose it is, even if it never says `you`."""
    patterns = (one.pattern for one in step.abilities if isinstance(one, m.Trigger | m.Modifier))
    substitutes = any(isinstance(one, m.Substitute) for one in step.abilities)
    return substitutes or any(pattern.who in ("you", "rival") for pattern in patterns)


def action_of(period: m.Period, flow: m.Flow) -> str:
    """The action that the period is one run of, if any."""
    return {"turn": flow.turn, "round": flow.round}.get(period.unit, period.action)


def for_the_next_time(step: m.Lasting, flow: m.Flow) -> tuple[m.Trigger, m.Lasting] | None:
    """Abilities that hold during the next of some action are started just before it, and last for that action."""
    match step.abilities:
        case (m.Trigger(timing="before", body=(m.Lasting(once=False) as inner,)) as trigger,) if step.once:
            return (trigger, inner) if action_of(inner.period, flow) == trigger.pattern.signature.name else None
        case _:
            return None


def _source_of(model: m.Model, definition: m.Definition) -> Source:
    """A definition that only one card or rule uses counts as a part of that."""
    users = users_of_definitions(model).get(definition.signature.name, set())
    user = next(iter(users)) if len(users) == 1 else None
    outer = _source_of(model, model.definitions[user]) if isinstance(user, str) else user
    return outer if isinstance(outer, Design | m.Rule) else definition


@lru_cache(maxsize=8)
def lasting_effects(model: m.Model) -> dict[m.Lasting, LastingEffect]:
    own = [*((one, one) for one in (*model.definitions.values(), *model.rules)), *model.abilities.items()]
    found: dict[m.Lasting, LastingEffect] = {}
    for home, part in (*own, (None, model.examples)):
        for step in (node for node in m.walk(part) if isinstance(node, m.Lasting)):
            this = [m.ThisCard()] if m.ThisCard() in m.walk(step) else []
            kept = (*map(m.Ref, outer_variables(step)), *this)
            source = _source_of(model, home) if isinstance(home, m.Definition) else home
            found[step] = LastingEffect(len(found) + 1, step, source, kept)
    return found
