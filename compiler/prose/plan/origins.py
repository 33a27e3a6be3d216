"""Works the zone that an ability is used from into its sentence."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, TypeVar

from ...model import kinds as k
from ...model import nodes as m
from ...model.analysis import zone_abilities as z
from ...model.primitives import REVEAL
from .idioms import joined
from .speaker import Speaker, verbatim

_Ability = TypeVar("_Ability", bound=m.Trigger | m.Modifier | m.Offer)


def with_origin_said(speaker: Speaker[Any], ability: _Ability) -> _Ability:
    """As "this card from your hand" where the card is first named, or else as "if this card is in your hand"."""
    assert ability.origin
    if not (zone := ability.origin.zone):
        return ability
    key = "this_from.own" if zone.signature.personal else "this_from"
    card = verbatim(speaker.words.say(key, zone=speaker.name(zone.signature)))

    def naming(given: tuple[m.Expr | None, ...]) -> tuple[m.Expr | None, ...]:
        return tuple(card if isinstance(one, m.ThisCard) else one for one in given)

    if isinstance(ability, m.Trigger) and z.own_argument(ability) is not None:
        return replace(ability, pattern=replace(ability.pattern, tests=naming(ability.pattern.tests)))
    if not isinstance(ability, m.Modifier):
        steps = z.first_steps(ability)
        if z.is_secret(speaker.nouns, ability) and not z.takes_own_card(steps):
            reveal = m.Call(k.NOTHING, REVEAL, m.You(speaker.nouns.actor), (m.ThisCard(),), ability.span)
            steps = (m.Do(ability.span, reveal), *steps)
        if first := z.takes_own_card(steps):
            steps = (replace(first, call=replace(first.call, arguments=naming(first.call.arguments))), *steps[1:])
            may = z.only_may(ability.body)
            return replace(ability, body=(replace(may, head=steps),) if may else steps)
    there = m.Matches(m.ThisCard(), m.Selection(m.Variable(k.CARD.name, k.CARD), (m.Within(zone),)))
    condition = joined("and", [there, *filter(None, [ability.guard.condition])])
    return replace(ability, guard=replace(ability.guard, condition=condition))
