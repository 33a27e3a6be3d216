"""Version 1 read an `after` trigger only as things were by then: with its card still in play, and the event's card
where the event had put it. Now a condition says so."""

from __future__ import annotations

from dataclasses import replace

from ..model import kinds as k
from ..model import nodes as m
from ..model import primitives as p
from ..model import queries as q
from ..model.analysis.leaving_play import as_they_were, outlasts_play
from .whole_model import rewrite_rules


def _provided(trigger: m.Trigger, tests: list[m.Expr]) -> m.Trigger:
    first, *others = (*tests, *q.conjuncts(trigger.guard.condition))
    return replace(
        trigger, guard=replace(trigger.guard, condition=m.Logic("and", (first, *others)) if others else first)
    )


def _where_it_is_now(node: m.Node) -> m.Node:
    if not isinstance(node, m.Trigger) or node.timing != "after":
        return node
    tests, moved = list(node.pattern.tests), list[m.Expr]()
    for at, test in enumerate(tests):
        if isinstance(test, m.Selection) and (parts := as_they_were(node.pattern, test)):
            tests[at] = replace(test, filters=tuple(part for part in test.filters if part not in parts))
            moved.append(m.Matches(m.Ref(test.variable), m.Selection(m.Variable(k.CARD.name, k.CARD), parts)))
    return _provided(replace(node, pattern=replace(node.pattern, tests=tuple(tests))), moved) if moved else node


def only_while_in_play(model: m.Model) -> m.Model:
    you, this = m.You(model.nouns.actor), m.ThisCard()

    def still_yours(trigger: m.Ability) -> m.Ability:
        assert isinstance(trigger, m.Trigger)
        holder = m.Call(you.type, p.OWNER_OF_CARD, you, (this,), trigger.span)
        return _provided(trigger, [m.Call(k.FLAG, p.IN_PLAY, you, (this,), trigger.span), m.Compare("is", holder, you)])

    abilities = {
        design: tuple(still_yours(one) if outlasts_play(design, one) else one for one in effect)
        for design, effect in model.abilities.items()
    }
    return rewrite_rules(replace(model, abilities=abilities), _where_it_is_now)
