"""Finds the abilities and steps that provably can never do anything. `test` looks for the rest by playing."""

from __future__ import annotations

from collections.abc import Iterator, Set

from ....dsl.diagnostic import Fault, Report, Subject
from ...model import nodes as m
from ...model import primitives as p
from ...model.analysis.zone_abilities import origin_of
from ...model.uses import definitions_reached, entry_points, named_in
from ..names import Names
from . import own_card
from .impossible_tests import impossible_parts


def _called(model: m.Model, examples: tuple[m.Example, ...]) -> tuple[set[str], set[str] | None]:
    """The definitions that a match may run or read, and the moments that it may use (None if it may use any)."""
    abilities = (*model.rules, *model.abilities.values(), *examples)
    called = definitions_reached(model, [*entry_points(model), *named_in(abilities, m.Call)], m.Call)
    running = m.walk((*abilities, *(model.definitions[name] for name in called)))
    moments = [node.arguments[0] for node in running if isinstance(node, m.Call) and node.signature.traits.runs_effect]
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


def warn_of_dead_parts(model: m.Model, report: Report) -> None:
    """Such a game still plays and prints, since a card is often written before the rule that uses it."""
    for subject, fault in (
        *(() if _is_unfinished(model) else _dead_parts(model, ())),
        *own_card.only_by_its_owner(model),
        *own_card.ended_by_a_moment(model),
    ):
        with report.inside(subject):
            report.warning(fault.code, fault.span, **fault.facts)


def refuse_dead_parts(model: m.Model, names: Names, points: Set[str]) -> None:
    """For `check`. `points` are those that the program can reach: only lowering knows which primitives set off others.

    A variant may switch a part off on purpose, and a card that is only text may be what sets it off.
    """
    if _is_unfinished(model):
        return
    is_proved = not names.sources.variants and not any(card.text and not own for card, own in model.abilities.items())
    for subject, fault in (*_dead_parts(model, model.examples), *_unreached(model, points)):
        with names.report.inside(subject):
            if is_proved:
                names.report.withdraw(fault.code, fault.span)
                names.mistake(fault.code, fault.span, "", **fault.facts)
            else:
                names.report.warning(fault.code, fault.span, **fault.facts)


def _is_unfinished(model: m.Model) -> bool:
    """An `unwritten` rule may yet set off anything."""
    return any(one.unwritten for one in (*model.definitions.values(), *model.rules))


def _dead_parts(model: m.Model, examples: tuple[m.Example, ...]) -> Iterator[tuple[Subject, Fault]]:
    yield from _unused(model, examples)
    yield from impossible_parts(model)
    yield from own_card.out_of_play(model, examples)
    yield from own_card.lost_counters(model)


def _unreached(model: m.Model, points: Set[str]) -> Iterator[tuple[Subject, Fault]]:
    for subject, ability in _abilities(model):
        pattern = ability.pattern if isinstance(ability, m.Trigger | m.Modifier) else None
        if pattern and pattern.signature.origin == "primitive" and pattern.point not in points:
            name = f"{p.spelling(pattern.signature)} {pattern.resource}".strip()
            yield subject, Fault("never-fires", ability.span, name=name)


def _abilities(model: m.Model) -> Iterator[tuple[Subject, m.Ability]]:
    yield from ((Subject("rule", rule.name), ability) for rule in model.rules for ability in rule.abilities)
    yield from ((card.subject, ability) for card, effect in model.abilities.items() for ability in effect)


def _unused(model: m.Model, examples: tuple[m.Example, ...]) -> Iterator[tuple[Subject, Fault]]:
    called, moments = _called(model, examples)
    called |= {one.name for one in model.standards}
    live = [zone.holds for zone in model.nouns.zones.values() if zone.live]
    decks = {ability: design.deck for design, effect in model.abilities.items() for ability in effect}
    for subject, ability in _abilities(model):
        missed = [name for name in _awaited(ability) if name in model.definitions and name not in called]
        if isinstance(ability, m.Moment):
            if moments is not None and ability.moment.id not in moments:
                yield subject, Fault("never-fires", ability.span, name=ability.moment.id)
        elif ability in decks and not origin_of(ability) and not any(decks[ability].within(kind) for kind in live):
            yield subject, Fault("never-in-play", ability.span, name=decks[ability].name)
        elif missed:
            yield subject, Fault("never-fires", ability.span, name=missed[0])
