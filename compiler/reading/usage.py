"""What a game's rules show of how its moments and actions are used, which a designer takes for granted."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Literal

from ..model import kinds as k
from ..model import nodes as m
from ..model import primitives as p

Use = Literal["activated", "arriving", "automatic", "closing"]


def uses_of_moments(model: m.Model) -> Mapping[str, set[Use]]:
    """The ways in which the rules apply each moment.

    It is `activated` for a card that a player picks where it lies, `arriving` for one that is moved first, `automatic`
    for each of several cards, and `closing` at the end of the game.
    """
    found = defaultdict[str, set[Use]](set)
    for part in (*model.definitions.values(), *model.rules):
        nodes = m.walk(part)
        calls = [one for one in nodes if isinstance(one, m.Call)]
        gone_through = {one.selection.variable for one in nodes if isinstance(one, m.ForEach)}
        is_closing = any(isinstance(one, m.Pattern) and one.signature is p.END_GAME for one in nodes)
        for moment, card in (one.arguments for one in calls if one.signature is p.USE):
            is_picked = isinstance(card, m.Ref) and card.variable not in gone_through
            is_moved = any(one.signature is p.MOVE_CARD and one.arguments[0] == card for one in calls)
            use = "closing" if is_closing else "automatic" if not is_picked else "arriving" if is_moved else "activated"
            if isinstance(moment, m.Named):
                found[moment.thing.id].add(use)
    return found


def moment_applied(model: m.Model, action: k.Signature) -> str:
    """The first moment of its own card that the action applies, if it has one."""
    definition = model.definitions.get(action.name)
    cards = [m.Ref(one) for one in definition.variables] if definition else []
    uses = (one.arguments for one in m.walk(definition) if isinstance(one, m.Call) and one.signature is p.USE)
    return next((moment.thing.id for moment, card in uses if card in cards and isinstance(moment, m.Named)), "")


def joint_actions(model: m.Model) -> Mapping[str, set[str]]:
    """Those in which several players take part, such as a war, each with the actions that it has them take."""
    found = dict[str, set[str]]()
    for name, definition in model.definitions.items():
        steps = (one.call for one in m.walk(definition) if isinstance(one, m.Do))
        taken = {call.signature.name for call in steps if not isinstance(call.subject, m.You)}
        if taken and not definition.signature.personal:
            found[name] = taken
    return found


def prices(model: m.Model) -> set[str]:
    """The values that say how much is paid."""
    calls = (one for one in m.walk(tuple(model.definitions.values())) if isinstance(one, m.Call))
    paid = [one.arguments for one in calls if one.signature is p.PAY]
    return {one.signature.name for goods in paid for one in m.walk(goods) if isinstance(one, m.Call)}


def nobodys_actions(model: m.Model) -> frozenset[str]:
    """The round and the set-up, and whatever only they lead to without naming a player."""
    callers = defaultdict[str, set[str]](set)
    for part in (*model.definitions.values(), *model.rules):
        name = part.signature.name if isinstance(part, m.Definition) else ""
        for call in (one.call for one in m.walk(part) if isinstance(one, m.Do)):
            callers[call.signature.name].add(name if isinstance(call.subject, m.You) else "")
    found = {name for name in (model.flow.round, model.flow.setup) if name}
    while more := {name for name, own in callers.items() if own <= found} - found:
        found |= more
    return frozenset(found)


def sources_of_cards(model: m.Model) -> Mapping[str, k.Signature]:
    """For each action on one card, the zone that the rules take that card from, if they only ever take it from one.

    Actions that hand their card on to one another count as one.
    """
    zones, groups = defaultdict[str, set[k.Signature | None]](set), dict[str, set[str]]()
    for name, definition in model.definitions.items():
        for called, card in _calls_on_a_card(definition):
            if isinstance(card, m.Ref) and card.variable in definition.variables:
                group = groups.get(name, {name}) | groups.get(called, {called})
                groups |= dict.fromkeys(group, group)
            else:
                zones[called].add(_zone_of(card))
    found = {name: {zone for one in groups.get(name, {name}) for zone in zones[one]} for name in {*zones, *groups}}
    return {name: zone for name, seen in found.items() if len(seen) == 1 and (zone := seen.pop())}


def _calls_on_a_card(definition: m.Definition) -> Iterator[tuple[str, m.Expr | None]]:
    for call in (one.call for one in m.walk(definition) if isinstance(one, m.Do)):
        called = call.signature
        if called.origin == "defined" and len(called.parameters) == 1 and k.fits(called.parameters[0].type, k.CARD):
            yield called.name, call.arguments[0]


def _zone_of(card: m.Expr | None) -> k.Signature | None:
    """If it is picked from a shared zone, or from one of the picker's own."""
    filters = card.selection.filters if isinstance(card, m.Pick) else ()
    for zone in (one.container for one in filters if isinstance(one, m.Within)):
        if isinstance(zone, m.Call) and not zone.arguments and isinstance(zone.subject, m.You):
            return zone.signature
    return None


def tells_where(model: m.Model, condition: k.Signature) -> bool:
    """Whether it asks where a card lies, so that a designer need not say."""
    return any(isinstance(one, m.Within) for one in m.walk(model.definitions.get(condition.name)))
