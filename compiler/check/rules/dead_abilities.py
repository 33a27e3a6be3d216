"""Warns of abilities that nothing in the game can set off."""

from __future__ import annotations

from collections.abc import Iterator

from ....dsl.diagnostic import Report, Subject
from ...model import nodes as m
from ...model.nouns import Design
from ..declarations.tables import subject_of


def _called(model: m.Model) -> tuple[set[str], set[str] | None]:
    """The definitions that a match may run or read, and the moments that it may use, unless that may be any."""
    flow = model.flow
    names = [flow.setup, flow.round, flow.turn, *m.actions_as_values(model)]
    pending: list[object] = [*model.rules, *model.abilities.values(), *flow.rankings]
    pending += [model.definitions[name] for name in names if name in model.definitions]
    called, moments = set(names), list[m.Expr | None]()
    while pending:
        for call in (node for node in m.walk(pending.pop()) if isinstance(node, m.Call)):
            name = call.signature.name
            moments += call.arguments[:1] if name == "use" else ()
            if name in model.definitions and name not in called:
                called.add(name)
                pending.append(model.definitions[name])
    known = {one.thing.id for one in moments if isinstance(one, m.Named)}
    return called, known if all(isinstance(one, m.Named) for one in moments) else None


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
        return  # what is only words so far may do anything
    called, moments = _called(model)
    called |= {one.name for one in model.standards}
    live = [zone.holds for zone in model.nouns.zones.values() if zone.live]
    for holder, abilities in (*((rule, rule.abilities) for rule in model.rules), *model.abilities.items()):
        with report.inside(subject_of(holder) if isinstance(holder, Design) else Subject("rule", holder.name)):
            for ability in abilities:
                missed = [name for name in _awaited(ability) if name in model.definitions and name not in called]
                if isinstance(ability, m.Moment):
                    missed += [ability.moment.id] * (moments is not None and ability.moment.id not in moments)
                elif isinstance(holder, Design) and not any(holder.deck.within(kind) for kind in live):
                    report.warning("never-in-play", ability.span, name=holder.deck.name)
                    continue
                for name in missed[:1]:
                    report.warning("never-fires", ability.span, name=name)
