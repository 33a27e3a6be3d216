"""Finds the faults in a game's words that wording its rules would not come across."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from ....dsl.diagnostic import Report, closest
from ...geometry.squares import POSITION_FIELDS
from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.primitives import PRIMITIVES
from .lexicon import PHRASES, SLOT, Lexicon
from .retired import RETIRED
from .spelt_numbers import amount_in, amount_in_heading


def signatures_in(model: m.Model) -> list[k.Signature]:
    nouns = model.nouns
    declared = (*model.definitions.values(), *nouns.states.values(), *nouns.zones.values(), *nouns.resources.values())
    return [*PRIMITIVES.values(), *nouns.fields, *(one.signature for one in declared)]


def declared_names(model: m.Model) -> set[str]:
    """Those of the game's own things. A kind called `place` or `tile` is the built-in one, as are a grid's fields."""
    nouns = model.nouns
    signatures = (one for one in signatures_in(model) if one.origin != "primitive")
    kinds = (kind for kind in nouns.ranges if kind.parent and kind.parent != k.THING and kind.name != kind.parent.name)
    named = (*signatures, *kinds, *model.rules, *model.examples, *model.metrics, *nouns.markers, *nouns.mats)
    ids = (one.id for one in (*nouns.things.values(), *nouns.designs))
    built_in = {*PRIMITIVES, *(POSITION_FIELDS if nouns.grid else ())}
    return {*(one.name for one in named), *ids, *nouns.settings} - built_in


@lru_cache(maxsize=4)  # asked twice for each language
def variables_in(model: m.Model) -> Sequence[m.Variable]:
    variables = [node.variable for node in m.walk(q.all_rules(model)) if isinstance(node, m.Selection | m.Let)]
    return variables + [variable for one in model.definitions.values() for variable in one.variables]


def check_slots(model: m.Model, words: Lexicon) -> None:
    phrased = {key for key, entry in words.own["words"].items() if any(part in PHRASES for part, _ in entry.items())}
    for name, one in model.definitions.items():
        if one.invalid and not one.invalid.checked:  # its parameters are not certain
            for span in words.own["words"][name].spans():
                words.report.mute(span)
    for signature in (one for one in signatures_in(model) if one.name in phrased):
        slots = signature.parameters
        optional = [slot.name for slot in slots if slot.optional]
        if signature.origin == "primitive":
            optional.append("noun")
        words.check_phrases(signature.name, (slot.name for slot in slots if not slot.optional), optional)


def _without_own_number(phrase: str, definition: m.Definition | None) -> str:
    """A test's only number may be said in its phrase. That is refused once the test has another."""
    parts = m.walk(definition.formula) if definition else ()
    numbers = {one.value for one in parts if isinstance(one, m.Constant) and one.type == k.NUMBER}
    if len(numbers) != 1 or any(isinstance(one, m.Setting) for one in parts):
        return phrase
    return re.sub(r"\d+", lambda found: " " if int(found[0]) in numbers else found[0], phrase)


def check_amounts(model: m.Model, words: Lexicon) -> None:
    """A number in the words would not follow the rule."""
    nouns = model.nouns
    keys = (*nouns.resources, *nouns.dice, "kind.card", *(kind.name for kind in nouns.ranges))
    named = (*keys, *(tag.id for tag in nouns.of_kind(k.TAG)))
    names = {words.get(key, part) or words.own_word(key) for key in named for part in ("name", "plural", "unit")} - {""}
    counters = {words.get(key, "counter") for key in keys} - {""}
    rules = {*model.definitions, *(rule.name for rule in model.rules)}
    phrased = rules | {signature.name for signature in signatures_in(model)}
    for key, entry in words.own["words"].items():
        phrases = [node for part, node in entry.items() if part in (*PHRASES, "adjective", "when")]
        phrases += [role for _, role in entry["roles"].items()]
        for node in filter(None, phrases if key in phrased else ()):
            if amount_in(_without_own_number(SLOT.sub(" ", node.text), model.definitions.get(key)), names, counters):
                words.report.error("number-in-phrase", node.span, name=key)
        heading = entry if entry.text else entry["name"]
        if key in rules and (amount := amount_in_heading(heading.text, names, counters)):
            words.report.error("number-in-name", heading.span, name=key, text=amount)


def check_use(model: m.Model, words: Lexicon, used: Collection[str]) -> None:
    """Reports the definitions that nothing uses, and the words that name nothing, unless a fault may be why."""
    nouns, report = model.nouns, words.report if model.is_valid else Report()
    for name, definition in model.definitions.items():
        if name not in used and definition.source == "rules":
            report.warning("unused-definition", definition.signature.span, name=name)
    variables = variables_in(model)
    known = {
        *words.library_keys,
        *(one.name for one in (*signatures_in(model), *nouns.ranges, *model.rules, *model.examples, *variables)),
        *(thing.id for thing in nouns.things.values() if thing.kind != k.PLAYER),
        *(design.id for design in nouns.designs),
        *(one.name for one in (*model.strategies, *model.metrics)),
        *model.unchecked,
        *nouns.settings,
        *(markers.name for markers in nouns.markers),
        *(key for mat in nouns.mats for key in mat.keys),
    }
    for key, entry in words.own["words"].items():
        if key in RETIRED and key not in known:
            if not key.startswith("general."):  # which the appendix prints in any case
                report.warning("retired-words", entry.key_span, name=key)
        elif key not in known:
            report.error("unknown-word-key", entry.key_span, meant := closest(key, known), name=key)
            words.note_stray(key, meant)
