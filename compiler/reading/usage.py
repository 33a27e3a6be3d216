"""What a game's rules show of how its moments and actions are used, which a designer takes for granted."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from ..model import kinds as k
from ..model import nodes as m
from ..model import primitives as p
from ..model.queries import resources_in

Use = Literal["activated", "arriving", "automatic", "closing", "sole", "fleeting", "inflicted"]


def _of_the_rules(model: m.Model) -> Mapping[str, m.Definition]:
    """What only an example or a card defines says nothing of what is usual."""
    return {name: one for name, one in model.definitions.items() if one.source in ("rules", "library")}


def uses_of_moments(model: m.Model) -> Mapping[str, set[Use]]:
    """The ways in which the rules apply each moment.

    It is `activated` for a card that a player picks where it lies, `arriving` for one that is moved first, `automatic`
    for each of several cards, and `closing` at the end of the game. One that is `arriving` is also `sole` if the card
    does nothing else then, and `fleeting` if the card may then leave play.
    One whose steps are taken by rivals is `inflicted`.
    """
    found = defaultdict[str, set[Use]](set)
    for part in (*_of_the_rules(model).values(), *model.rules):
        nodes = m.walk(part)
        calls = [one for one in nodes if isinstance(one, m.Call)]
        gone_through = {one.selection.variable for one in nodes if isinstance(one, m.ForEach)}
        is_closing = any(isinstance(one, m.Pattern) and one.signature is p.END_GAME for one in nodes)
        for call in (one for one in calls if one.signature is p.USE):
            moment, card = call.arguments
            is_picked = isinstance(card, m.Ref) and card.variable not in gone_through
            is_moved = any(one.signature is p.MOVE_CARD and one.arguments[0] == card for one in calls)
            use = "closing" if is_closing else "automatic" if not is_picked else "arriving" if is_moved else "activated"
            if isinstance(moment, m.Named):
                is_sole = use == "arriving" and sum(one.signature in (p.USE, p.PERFORM) for one in calls) == 1
                found[moment.thing.id] |= {use, "sole"} if is_sole else {use}
                if any(one.signature in (p.TURN_DOWN, p.DISCARD) and one.arguments[0] == card for one in calls):
                    found[moment.thing.id].add("fleeting")
                if any(isinstance(one, m.Rival) for one in m.walk(call.subject)):
                    found[moment.thing.id].add("inflicted")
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


def counted_at_close(model: m.Model) -> str:
    """The adjective for those of a player's cards whose closing moment is applied, if the rules have one."""
    for trigger in (one for one in m.walk(model.rules) if isinstance(one, m.Trigger)):
        for test in (one.test for one in m.walk(trigger) if isinstance(one, m.Adjective)):
            if (
                trigger.pattern.signature is p.END_GAME
                and isinstance(test, m.Call)
                and tells_where(model, test.signature)
            ):
                return test.signature.name
    return ""


def flows_of_actions(model: m.Model) -> Mapping[str, list[str]]:
    """What is gained and paid in the course of each action, as in `gain food`.

    A price that is a value of the player's own is `pay food by placing_cost`. If other actions pay it too,
    the mark `$during` follows. That mark alone is given for each action without which this one never happens,
    and `uses` with each value that it reads.
    """
    uses, direct = _uses(model), defaultdict[str, list[tuple[str, str]]](list)
    for name, definition in model.definitions.items():
        for call in (one.call for one in m.walk(definition) if isinstance(one, m.Do)):
            if call.signature in (p.GAIN, p.PAY) and isinstance(goods := call.arguments[0], m.Goods | m.Call):
                amounts = dict(goods.items) if isinstance(goods, m.Goods) else {}
                for resource in resources_in(model.nouns, goods):
                    price = amounts.get(resource) if call.signature is p.PAY else None
                    is_own = isinstance(price, m.Call) and price.signature.personal and price.signature.hookable
                    value = price.signature.name if is_own and isinstance(price, m.Call) else ""
                    direct[name].append((f"{call.signature.name} {resource}", value))
                direct[name] += [("unsure", "")] if call.signature is p.GAIN and not amounts else []

    within = {name: _only_within(model, uses, name) for name, one in model.definitions.items() if one.steps}

    def tags(action: str) -> Iterator[str]:
        yield from (f"$during[{outer}]" for outer, inside in within.items() if action in inside)
        for inner in _reached(uses, [action]):
            if model.definitions[inner].formula:
                yield f"uses {inner}"
            for flow, value in direct.get(inner, ()):
                is_its_own = value and inner in within[action]
                yield f"{flow} by {value}{'' if is_its_own else f' $during[{action}]'}" if value else flow

    return {name: list(tags(name)) for name in within}


def allowances(model: m.Model) -> Mapping[str, str]:
    """For an action, the resource that it alone is paid with, one at a time."""
    payers = defaultdict[str, list[str]](list)
    for name, definition in model.definitions.items():
        for goods in (one.arguments[0] for one in _calls(definition, p.PAY)):
            if isinstance(goods, m.Goods | m.Call):
                amounts = dict(goods.items) if isinstance(goods, m.Goods) else {}
                for resource in resources_in(model.nouns, goods):
                    amount = amounts.get(resource)
                    payers[resource].append(name if isinstance(amount, m.Constant) and amount.value == 1 else "")
    return {names[0]: resource for resource, names in payers.items() if len(names) == 1 and names[0]}


def stages(model: m.Model) -> Mapping[str, k.Signature]:
    """For an action that picks its own card, the zone in which it lays that card first, if nothing else goes there."""
    moves = {name: [one.arguments[1] for one in _calls(own, p.MOVE_CARD)] for name, own in model.definitions.items()}
    zones = [one.signature for targets in moves.values() for one in targets if isinstance(one, m.Call)]
    firsts = {name: targets[0] for name, targets in moves.items() if targets and not model.definitions[name].variables}
    return {
        name: to.signature for name, to in firsts.items() if isinstance(to, m.Call) and zones.count(to.signature) == 1
    }


def _calls(definition: m.Definition, primitive: k.Signature) -> Iterator[m.Call]:
    return (one for one in m.walk(definition) if isinstance(one, m.Call) and one.signature is primitive)


def reset_resources(model: m.Model) -> set[str]:
    """Those that the rules set afresh, so that what is gained of them does not last."""
    steps = (one for one in m.walk(tuple(model.definitions.values())) if isinstance(one, m.Assign))
    return {one.target.signature.name for one in steps if one.operator == "set"} & model.nouns.resources.keys()


def only_loss(model: m.Model) -> str:
    """The action in which players lose goods, if there is just one."""
    found = [
        name
        for name, definition in model.definitions.items()
        if any(isinstance(one, m.Call) and one.signature is p.LOSE for one in m.walk(definition))
    ]
    return found[0] if len(found) == 1 else ""


def scenes(model: m.Model) -> Mapping[str, list[str]]:
    """For each stored place that just one action sets, the definitions that are used only during that action."""
    setters = defaultdict[str, set[str]](set)
    for name, definition in model.definitions.items():
        for target in (one.target for one in m.walk(definition) if isinstance(one, m.Assign)):
            if not target.arguments and not target.signature.personal and k.fits(target.type, k.PLACE):
                setters[target.signature.name].add(name)
    uses = _uses(model) if setters else {}
    return {state: sorted(_only_within(model, uses, *names)) for state, names in setters.items() if len(names) == 1}


def _uses(model: m.Model) -> Mapping[str, set[str]]:
    return {
        name: {one.signature.name for one in m.walk(definition) if isinstance(one, m.Call)} & model.definitions.keys()
        for name, definition in model.definitions.items()
    }


def _reached(uses: Mapping[str, set[str]], first: Iterable[str], avoiding: str = "") -> set[str]:
    found, waiting = set[str](), list(first)
    while waiting:
        if (name := waiting.pop()) not in found and name != avoiding:
            found.add(name)
            waiting += uses.get(name, ())
    return found


def _only_within(model: m.Model, uses: Mapping[str, set[str]], action: str) -> set[str]:
    flow = model.flow
    return _reached(uses, [action]) - _reached(uses, [flow.setup, flow.round, flow.turn], avoiding=action)
