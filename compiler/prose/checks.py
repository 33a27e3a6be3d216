"""Finds the faults in a game's words that wording its rules would not come across."""

from __future__ import annotations

from collections.abc import Collection

from ...dsl.diagnostic import closest
from .. import kinds as k
from .. import model as m
from ..primitives import PRIMITIVES
from .lexicon import Lexicon


def _signatures(model: m.Model) -> list[k.Signature]:
    nouns = model.nouns
    declared = (*model.definitions.values(), *nouns.states.values(), *nouns.zones.values(), *nouns.resources.values())
    return [*PRIMITIVES.values(), *nouns.fields, *(one.signature for one in declared)]


def check_slots(model: m.Model, words: Lexicon) -> None:
    for signature in _signatures(model):
        slots = signature.parameters
        optional = [*(slot.name for slot in slots if slot.optional), *["noun"] * (signature.origin == "primitive")]
        words.check_phrases(signature.name, (slot.name for slot in slots if not slot.optional), optional)


def check_use(model: m.Model, words: Lexicon, used: Collection[str]) -> None:
    """Reports the definitions that nothing uses, and the words that name nothing."""
    nouns, report = model.nouns, words.report
    for name, definition in model.definitions.items():
        if name not in used and definition.source == "rules":
            report.warning("unused-definition", definition.signature.span, name=name)
    variables = [node.variable for node in m.walk(m.all_rules(model)) if isinstance(node, m.Selection | m.Let)]
    variables += [variable for one in model.definitions.values() for variable in one.variables]
    known = {
        *words.library_keys,
        *(one.name for one in (*_signatures(model), *nouns.ranges, *model.rules, *model.examples, *variables)),
        *(thing.id for thing in nouns.things.values() if thing.kind != k.PLAYER),
        *(design.id for design in nouns.designs),
        *nouns.settings,
    }
    for key, entry in words.own["words"].items():
        if key not in known:
            report.error("unknown-word-key", entry.key_span, closest(key, known), name=key)
