"""Who can take each action. Set-up and the round are nobody's, and so is each of their steps that names no player."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal

from ....dsl.reachability import reached
from .. import nodes as m
from .. import primitives as p
from .. import queries as q
from .lasting_effects import is_personal

Doer = Literal["player", "nobody"]
PLAYER: frozenset[Doer] = frozenset(["player"])
NOBODY: frozenset[Doer] = frozenset(["nobody"])


def speaks_of_you(ability: m.Ability | m.Lasting) -> bool:
    """Whether it matters whose ability it is. Every call has a subject, but not every call cares."""
    mentions = 0
    for node in m.walk(ability):
        mentions += isinstance(node, m.You)
        if isinstance(node, m.Call) and not node.signature.personal:
            chooses = any(isinstance(one, m.Pick) and one.asks for one in node.arguments)
            mentions -= isinstance(node.subject, m.You) and not chooses
        elif isinstance(node, m.Assign):
            mentions -= isinstance(node.subject, m.You) and not (isinstance(node.value, m.Pick) and node.value.asks)
        elif isinstance(node, m.ForEach):
            mentions += node.order == "chosen"
        elif isinstance(node, m.Lasting):
            mentions += is_personal(node)
    return mentions > 0


def is_ownerless(ability: m.Ability) -> bool:
    """Of a rule's ability: whether it happens once for the whole table."""
    for_anyone = isinstance(ability, m.Whenever) or (isinstance(ability, m.Trigger) and ability.pattern.who == "anyone")
    return for_anyone and not speaks_of_you(ability)


def needs_a_player(ability: m.Trigger | m.Modifier) -> bool:
    """Whether it asks who took the action, and so cannot answer to one that nobody took."""
    return ability.pattern.who != "anyone" or q.mentions(ability, ability.pattern.actor)


@lru_cache(maxsize=16)
def doers(model: m.Model) -> Mapping[str, frozenset[Doer]]:
    """For each action that the rules take."""
    found: dict[str, frozenset[Doer]] = defaultdict(frozenset, dict.fromkeys(q.actions_as_values(model), PLAYER))
    flow = model.flow
    found |= {flow.turn: PLAYER, flow.setup: NOBODY, flow.round: NOBODY}
    before = None
    while found != before:
        before = dict(found)
        for name, whose in _steps(model):
            if name not in (flow.setup, flow.round, flow.turn):
                found[name] |= found[whose] if isinstance(whose, str) else whose
    return {name: who for name, who in found.items() if name and who}


@lru_cache(maxsize=16)
def _steps(model: m.Model) -> tuple[tuple[str, str | frozenset[Doer]], ...]:
    """The action of each step, with who takes it: whoever takes the named action, or else these."""
    written = (step for part, whose in _bodies(model) for step in _taken_in(part, whose))
    return tuple(dict.fromkeys((*written, *((p.RUN_OUT.name, one.name) for one in (p.DRAW, p.DRAW_UP_TO, p.DEAL_OUT)))))


def _bodies(model: m.Model) -> Iterator[tuple[object, str | frozenset[Doer]]]:
    for name, definition in model.definitions.items():
        if definition.source != "examples":
            yield definition, name
    for ability in (one for rule in model.rules for one in rule.abilities):
        if not is_ownerless(ability):
            yield ability, PLAYER
        elif isinstance(ability, m.Trigger):
            yield ability, PLAYER if needs_a_player(ability) else ability.pattern.signature.name
        else:
            yield ability, NOBODY
    yield tuple(model.abilities.values()), PLAYER


def _taken_in(part: object, whose: str | frozenset[Doer]) -> Iterator[tuple[str, str | frozenset[Doer]]]:
    for call in (node.call for node in m.walk(part) if isinstance(node, m.Do)):
        yield call.signature.name, whose if isinstance(call.subject, m.You) else PLAYER


def nobody_may_take(model: m.Model, action: str) -> bool:
    return "nobody" in doers(model).get(action, ())


def only_nobody_takes(model: m.Model, action: str) -> bool:
    return doers(model).get(action) == NOBODY


@lru_cache(maxsize=16)
def asked_whose(model: m.Model) -> frozenset[str]:
    """The actions that may be nobody's, and that some rule asks about only from a player."""
    triggers = (node for node in m.walk(q.all_rules(model)) if isinstance(node, m.Trigger) and needs_a_player(node))
    others = (node.pattern for node in m.walk(q.all_rules(model)) if isinstance(node, m.Happened | m.Modifier))
    patterns = (
        *(one.pattern for one in triggers),
        *(one for one in others if one.who != "anyone" and not one.resource),
    )
    awaited = {one.signature.name for one in patterns} - {model.flow.setup, model.flow.round}
    return frozenset(name for name in awaited if nobody_may_take(model, name))


@lru_cache(maxsize=16)
def leading_to_asked(model: m.Model) -> frozenset[str]:
    """Those actions, and the ones that hand their doer on to them."""

    def sources(action: str) -> Iterator[str]:
        return (whose for name, whose in _steps(model) if name == action and isinstance(whose, str))

    return frozenset(reached(asked_whose(model), sources))
