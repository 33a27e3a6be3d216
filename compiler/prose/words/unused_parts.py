"""Finds the parts of a game's entries that its text would never use, such as a `do` for a resource."""

from __future__ import annotations

from collections.abc import Iterator

from ....dsl.diagnostic import closest
from ...model import kinds as k
from ...model import nodes as m
from .lexicon import Lexicon

_CHANGES = ("set", "clear", "add", "subtract")
# The parts that are only for some sorts of thing. The others are left alone.
_PARTICULAR = frozenset(
    ["do", "passive", "when", "roles", "phrase", "holds", "adjective", "unit", "spare", "caption", "text", *_CHANGES]
)
_FOREIGN = {"en": ("counter", "unit", "conjugation"), "ja": ("plural",)}


def check_parts(model: m.Model, words: Lexicon) -> None:
    usable: dict[str, set[str]] = {}
    for name, parts in _usable(model):
        usable.setdefault(name, set()).update(parts)
    for key, entry in words.own["words"].items():
        if key not in usable or entry.damaged:
            continue
        known = usable[key].difference(_FOREIGN[words.language])
        for part, node in entry.items():
            if part in _FOREIGN[words.language] or part in _PARTICULAR - known:
                listed = ", ".join(["name", *sorted(known)])
                words.report.warning("unused-part", node.key_span, name=key, part=part, known=listed)
        if (definition := model.definitions.get(key)) and not definition.invalid:
            slots = [parameter.name for parameter in definition.signature.parameters]
            for role, node in entry["roles"].items():
                if role not in slots:
                    words.report.warning("unused-role", node.key_span, name=role, meant=closest(role, slots) or "…")


def _usable(model: m.Model) -> Iterator[tuple[str, tuple[str, ...]]]:
    nouns = model.nouns
    for name, definition in model.definitions.items():
        is_certain = not definition.invalid
        yield name, ("text", "when", "roles", *_of(definition.signature)) if is_certain else tuple(_PARTICULAR)
    yield from ((rule.name, ("text",)) for rule in model.rules)
    yield from ((field.name, ("caption", *_of(field))) for field in nouns.fields)
    for name, state in nouns.states.items():
        changes = _CHANGES if state.signature.result == k.NUMBER else ("set", "clear")
        yield name, (*changes, *_of(state.signature))
    yield from ((name, ("phrase", "set")) for name in nouns.zones)
    yield from ((name, ("phrase", "unit", "set", "clear")) for name in nouns.resources)
    yield from ((tag.id, ("adjective",)) for tag in nouns.of_kind(k.TAG))
    for kind in (kind for kind in nouns.ranges if kind.parent not in (k.THING, k.ACTOR)):
        yield kind.name, ("spare",) if kind.within(k.PIECE) else ("phrase",) if kind.within(k.PLACE) else ()


def _of(signature: k.Signature) -> tuple[str, ...]:
    if signature.role != "condition":
        return ("do", "passive") if signature.role == "action" else ("phrase",)
    is_of_one_thing = len(signature.parameters) == 1 or (signature.personal and not signature.parameters)
    return ("holds", "adjective") if is_of_one_thing else ("holds",)
