"""Refuses rules that would give a secret away, or that speak of what nobody at the table can know."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import assert_never

from ....dsl.diagnostic import Subject
from ...lower.foresight.footprints import DICE, FACES, footprints
from ...lower.foresight.unknown_steps import head_of
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...secrecy.sight import Table, is_zone, zones_named
from ...secrecy.survey import Finding, Survey, is_cost
from ..names import Names
from .changing_subjects import check_subjects
from .contested_cards import check_contested


def check_secrets(survey: Survey, names: Names) -> None:
    model, findings = survey.model, survey.findings
    for subject, part in _parts(model):
        nodes = m.walk(part)
        with names.report.inside(subject):
            for found in (one for one, home in findings.items() if any(node is home for node in nodes)):
                _report(found, model, names)
            check_contested(model, nodes, names)
            check_subjects(model, nodes, names)
            _check_facing(survey.table, nodes, names)
            for step in (node for node in nodes if isinstance(node, m.Try) and node.orelse):
                if cost := _cost_left_to_chance(model, step.body):
                    names.mistake("gamble-with-else", cost.span)


def _parts(model: m.Model) -> Iterator[tuple[Subject, object]]:
    played = (one for one in model.definitions.values() if one.source in ("rules", "library"))
    yield from ((Subject(one.signature.role, one.signature.name), one) for one in played)
    yield from ((Subject("rule", rule.name), rule) for rule in model.rules)
    yield from ((design.subject, effect) for design, effect in model.abilities.items())


def _check_facing(table: Table, nodes: Iterable[m.Node], names: Names) -> None:
    """A card in a hand or a hidden pile is never face up, and is face down only if a rule has turned it so."""
    for cards in (node for node in nodes if isinstance(node, m.Selection)):
        zones = [part.container for part in cards.filters if isinstance(part, m.Within) and is_zone(part.container)]
        zone = table.zones[table.named(zones[0])[0]] if zones else None
        if not zone or zone.seen == "everyone" or zone.live:
            continue
        name = zone.signature.name
        never = (p.FACE_UP,) if table.turns_down or name in table.concealing else (p.FACE_UP, p.FACE_DOWN)
        for test in (part.test for part in cards.filters if isinstance(part, m.Adjective | m.Where)):
            if isinstance(test, m.Call) and test.signature in never and test.arguments == (m.Ref(cards.variable),):
                names.mistake("facing-in-hiding", test.span, name=name, word=test.signature.name)


def _report(found: Finding, model: m.Model, names: Names) -> None:
    span, name = found.span, found.name
    match found.trouble:
        case "blind-pick" if found.is_seen_by_nobody:
            names.mistake("blind-search", span, name=name)
        case "blind-pick":
            names.mistake("blind-pick", span, name=name)
        case "blind-offer":
            names.mistake("blind-offer", span, name=name)
        case "hidden-position":
            names.mistake("hidden-position", span, name=name)
        case "test-of-all-hands":
            names.report.warning("test-of-all-hands", span, name=name)
        case "nothing-secret":
            names.mistake("nothing-secret", span, name=name)
        case "gamble-with-else":
            names.mistake("gamble-with-else", span)
        case "changing-secret":
            names.mistake("changing-secret", span, name=name)
        case "secret-in-the-open":
            if _is_guessed_at(model, name):
                names.mistake("secret-in-the-open", span, name=name)
            elif found.is_seen_by_nobody:
                names.report.warning("secret-in-the-open", span, name=name)
        case _:
            assert_never(found.trouble)


def _cost_left_to_chance(model: m.Model, steps: m.Block) -> m.Step | None:
    """A cost that reads a die which these steps have rolled, or a card which they have drawn."""
    parts, is_rolled, drawn = footprints(model), False, set[str]()
    for step in steps:
        if is_cost(step):
            reads = parts.of(head_of(step)).reads
            if (is_rolled and DICE in reads) or (FACES in reads and not drawn.isdisjoint(zones_named(step))):
                return step
        elif isinstance(step, m.Do) and (how := step.call.signature.traits.unforeseen):
            writes = parts.of(step).writes
            is_rolled |= how == "chance" and DICE in writes
            drawn |= writes if how == "draws" else set()
    return None


def _is_guessed_at(model: m.Model, state: str) -> bool:
    """Whether it is compared with a number or a thing that was picked, and not with what a card says."""
    rules = m.walk(q.all_rules(model))
    assigned = [node for node in rules if isinstance(node, m.Assign) and isinstance(node.value, m.Pick)]
    holding_picks = {one.target.signature.name for one in assigned}

    def name_of(side: m.Expr | None) -> str:
        return side.signature.name if isinstance(side, m.Call) and side.signature.origin == "state" else ""

    pairs = [(node.left, node.right) for node in rules if isinstance(node, m.Compare)]
    pairs += [node.arguments for node in rules if isinstance(node, m.Call) and node.signature is p.DIFFERENCE]
    guesses = {node.selection.variable for node in rules if isinstance(node, m.Pick) and node.asks}
    guesses |= {variable for one in model.definitions.values() if one.steps for variable in one.variables}
    return any(
        name_of(one) == state and (name_of(other) in holding_picks or getattr(other, "variable", None) in guesses)
        for pair in pairs
        for one, other in (pair, pair[::-1])
    )
