"""Finds the entries that a standing rule bears on, so that it can be explained beside the first of them."""

from __future__ import annotations

from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.kinds import Signature
from ...model.nouns import Nouns
from ...model.uses import name_of, named_in
from .entries import Entry


def occasions(rule: m.Rule) -> list[str]:
    """The names of what it hooks, or holds during. The narrower comes first."""
    found = []
    for ability in rule.abilities:
        guard = None if isinstance(ability, m.Whenever | m.Moment | m.Invalid) else ability.guard
        found += [ability.action] if isinstance(ability, m.Offer) else []
        found += [guard.during.action] if guard and guard.during else []
        found += [name_of(ability.pattern)] if isinstance(ability, m.Trigger | m.Modifier) else []
    return found


def holds_everywhere(rule: m.Rule) -> bool:
    """Whether it is about goods, whatever moves them, and so could be mistaken for a part of one action."""

    def is_general(ability: m.Ability) -> bool:
        if not isinstance(ability, m.Substitute | m.Trigger | m.Modifier) or (ability.guard and ability.guard.during):
            return False
        return isinstance(ability, m.Substitute) or bool(ability.pattern.resource)

    return all(map(is_general, rule.abilities))


def is_about_goods(rule: m.Rule) -> bool:
    """Whether it says what some goods are: what they can stand in for, or what it means to gain or lose them."""
    replaces = (
        isinstance(one, m.Substitute) or (isinstance(one, m.Trigger) and one.timing == "instead")
        for one in rule.abilities
    )
    return bool(rule.abilities) and all(replaces) and holds_everywhere(rule)


def overriding_token(entry: Entry, nouns: Nouns) -> tuple[m.Call, m.Call] | None:
    """The token and the field, for a value that is what a token on the thing or its tile shows, or else as printed."""
    if not isinstance(entry, m.Definition) or len(entry.variables) != 1:
        return None
    itself = (m.Ref(entry.variables[0]),)
    match entry.formula:
        case m.Cases(
            cases=(
                (m.Compare(operator="is", left=m.Call(arguments=(holder,)) as token, right=none), m.Call() as printed),
            ),
            otherwise=shown,
        ) if token == shown and none.type == k.NOTHING and (state := nouns.states.get(token.signature.name)):
            is_tile = (
                isinstance(holder, m.Call) and holder.signature.origin == "primitive" and k.fits(holder.type, k.TILE)
            )
            held = holder.arguments if is_tile and isinstance(holder, m.Call) else (holder,)
            is_printed = printed.signature.origin == "field" and printed.arguments == itself
            return (token, printed) if state.tokens and held == itself and is_printed else None
        case _:
            return None


def bears_on(rule: m.Rule, entry: tuple[Entry, ...], nouns: Nouns) -> bool:
    """Whether a built-in step or a value in the entry is one that the rule changes or waits for."""
    calls = [node for node in m.walk(entry) if isinstance(node, m.Call)]
    changed = {name_of(node.target) for node in m.walk(entry) if isinstance(node, m.Assign)}

    def is_affected(ability: m.Ability) -> bool:
        if isinstance(ability, m.Substitute):
            return any(_moves(call, p.PAY, ability.replaced, nouns) for call in calls)
        if isinstance(ability, m.Whenever):
            read = tuple(named_in(ability.condition))
            moved = any(_moves(call, how, read, nouns) for call in calls for how in (p.GAIN, p.LOSE))
            return moved or not changed.isdisjoint(read)
        return isinstance(ability, m.Trigger | m.Modifier) and any(
            _matches(ability.pattern, one, nouns) for one in calls
        )

    return any(map(is_affected, rule.abilities))


def spends_its_goods(rule: m.Rule, entry: tuple[Entry, ...], nouns: Nouns) -> bool:
    """For a rule about goods that only cards give."""
    goods = tuple(node.resource for node in m.walk(rule) if isinstance(node, m.Pattern))
    return any(_moves(node, p.PAY, goods, nouns) for node in m.walk(entry) if isinstance(node, m.Call))


def _matches(pattern: m.Pattern, call: m.Call, nouns: Nouns) -> bool:
    if pattern.resource:
        return _moves(call, pattern.signature, (pattern.resource,), nouns)
    if pattern.signature is not p.RUN_OUT:
        return call.signature.name == pattern.signature.name
    if call.signature not in (p.DRAW, p.DRAW_UP_TO, p.DEAL_OUT):
        return False
    given = call.arguments[1] if call.signature is not p.DRAW_UP_TO else None
    piles = named_in(given) if given else [name for name, zone in nouns.zones.items() if zone.role == "draw"]
    wanted = set(named_in(pattern.tests)).intersection(nouns.zones)
    return not wanted or not wanted.isdisjoint(piles)


def _moves(call: m.Call, how: Signature, resources: tuple[str, ...], nouns: Nouns) -> bool:
    goods = call.arguments[0] if call.signature is how else None
    is_known = isinstance(goods, m.Goods) or (isinstance(goods, m.Call) and goods.signature.origin == "field")
    return is_known and not set(resources).isdisjoint(q.resources_in(nouns, goods))
