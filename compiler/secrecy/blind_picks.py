"""Finds the picks that may take a card from another's hand unseen. At a table, the holder mixes those cards first."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from ..model import kinds as k
from ..model import nodes as m
from ..model import primitives as p
from ..model import queries as q
from ..model.nouns import Zone
from ..model.uses import definitions_reached
from .sight import is_zone, zones_named
from .survey import blocks_in, survey


def hands(model: m.Model) -> list[Zone]:
    """In a game that names its hand, the cards of any other private zone keep their places."""
    private = [zone for zone in model.nouns.zones.values() if zone.seen == "owner"]
    return [zone for zone in private if zone.role == "hand"] or private


@lru_cache(maxsize=16)
def blind_picks(model: m.Model) -> frozenset[m.Variable]:
    """None follows a step that showed such cards. A game that asks who has seen a card keeps track of them itself."""
    names, rules = {zone.signature.name for zone in hands(model)}, q.all_rules(model)
    nodes = m.walk(rules) if names and "picking from memory" not in model.retired else ()
    found = {
        pick.selection.variable
        for step in nodes
        if isinstance(step, m.Step)
        for pick in q.picks_of(step)
        if pick.asks and _is_blind(pick.selection, q.subject_of(step), names, model)
    }
    if not found or any(isinstance(node, m.Call) and node.signature is p.HAS_SEEN for node in nodes):
        return frozenset()

    def with_called(steps: Iterable[m.Node]) -> tuple[m.Node, ...]:
        called = [one.call.signature.name for one in steps if isinstance(one, m.Do)]
        return m.walk(tuple(model.definitions[name].steps for name in definitions_reached(model, called, m.Call)))

    def shows(steps: Iterable[m.Node]) -> bool:
        return any(isinstance(one, m.Do) and _shows_a_hand(one.call, names) for one in steps)

    def follow(block: m.Block) -> None:
        is_shown = False
        for step in block:
            inside = m.walk(step)
            if is_shown:
                later = (*inside, *with_called(inside))
                found.difference_update(one.selection.variable for one in later if isinstance(one, m.Pick))
                continue
            for inner in blocks_in(step):
                follow(inner)
            is_shown = shows((*inside, *with_called(inside)))

    for node in nodes:
        if isinstance(node, m.Definition | m.Ability):
            follow(node.steps if isinstance(node, m.Definition) else getattr(node, "body", ()))
    return frozenset(found)


def _is_blind(cards: m.Selection, chooser: m.Expr | None, hands: set[str], model: m.Model) -> bool:
    """Whether it says only where the cards are, and that may be the hand of somebody else."""
    own, is_placed = chooser and q.unpicked(chooser), False
    for part in cards.filters:
        match part:
            case m.Within(container=m.Call() as zone) if is_zone(zone):
                if zone.signature.name not in hands or (*zone.arguments, zone.subject)[0] == own:
                    return False
            case m.Within(container=m.Ref() as zone) if zone.type == k.ZONE:
                calls = [node for node in m.walk(q.all_rules(model)) if isinstance(node, m.Call)]
                if hands.isdisjoint(survey(model).table.meant(zone, calls)):
                    return False
            case m.Owned(owner=owner) if owner != own:
                pass
            case m.Rival():
                pass
            case m.Except(excluded=m.Ref() | m.ThisCard()):
                continue
            case _:
                return False
        is_placed = True
    return is_placed and cards.kind.within(k.CARD)


def _shows_a_hand(call: m.Call, hands: set[str]) -> bool:
    if call.signature not in (p.LOOK_AT, p.REVEAL):
        return False
    named = set(zones_named(call))
    return not named or not named.isdisjoint(hands)
