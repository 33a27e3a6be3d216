"""Warns of abilities that nothing in the game can set off."""

from __future__ import annotations

from collections.abc import Iterator

from ....dsl.diagnostic import Report, Subject
from ...model import nodes as m
from ...model import primitives as p
from ...model.nouns import Design
from ...model.uses import definitions_reached, entry_points, named_in
from ...model.zone_abilities import origin_of


def _called(model: m.Model) -> tuple[set[str], set[str] | None]:
    """The definitions that a match may run or read, and the moments that it may use (None if it may use any)."""
    abilities = (*model.rules, *model.abilities.values())
    called = definitions_reached(model, [*entry_points(model), *named_in(abilities, m.Call)], m.Call)
    running = m.walk((*abilities, *(model.definitions[name] for name in called)))
    moments = [node.arguments[0] for node in running if isinstance(node, m.Call) and node.signature is p.USE]
    known = {one.thing.id for one in moments if isinstance(one, m.Named)}
    return set(called), known if all(isinstance(one, m.Named) for one in moments) else None


def _awaited(ability: m.Ability) -> Iterator[str]:
    """The game's own definitions that it waits for."""
    if isinstance(ability, m.Trigger | m.Modifier) and ability.pattern.signature.origin == "defined":
        yield ability.pattern.signature.name
    if isinstance(ability, m.Offer):
        yield ability.action
    if isinstance(ability, m.Trigger | m.Modifier | m.Offer) and ability.guard.during:
        yield ability.guard.during.action


def check_liveness(model: m.Model, report: Report) -> None:
    if any(one.unwritten for one in (*model.definitions.values(), *model.rules)):
        return  # an `unwritten` rule may yet set off anything
    called, moments = _called(model)
    called |= {one.name for one in model.standards}
    live = [zone.holds for zone in model.nouns.zones.values() if zone.live]
    for holder, abilities in (*((rule, rule.abilities) for rule in model.rules), *model.abilities.items()):
        with report.inside(holder.subject if isinstance(holder, Design) else Subject("rule", holder.name)):
            for ability in abilities:
                missed = [name for name in _awaited(ability) if name in model.definitions and name not in called]
                deck = holder.deck if isinstance(holder, Design) and not origin_of(ability) else None
                if isinstance(ability, m.Moment):
                    if moments is not None and ability.moment.id not in moments:
                        report.warning("never-fires", ability.span, name=ability.moment.id)
                elif deck and not any(deck.within(kind) for kind in live):
                    report.warning("never-in-play", ability.span, name=deck.name)
                elif missed:
                    report.warning("never-fires", ability.span, name=missed[0])
