"""Finds two things that the words call alike, so that a rule about one would read as a rule about the other."""

from __future__ import annotations

from collections.abc import Iterator

from ....dsl.yaml.tree import Node
from ...model import kinds as k
from ...model import nodes as m
from ..names import Names

_TELLING_PARTS = ("do", "phrase", "holds", "adjective")  # beside its name


def check_namesakes(model: m.Model, names: Names) -> None:
    printed = (one for one in model.definitions.values() if one.source in ("rules", "library"))
    nodes = m.walk((*printed, *model.rules, *model.abilities.values()))
    sorts = dict(_sorts(nodes))
    for language, words in names.sources.words.items():
        first: dict[object, str] = {}
        for key, entry in words.layers[-1]["words"].items():
            if key in sorts and any(said := _said(entry)):
                other, text = first.setdefault((sorts[key], said), key), next(filter(None, said))
                if other != key and key in model.definitions:  # the rulebook still has an entry for each
                    names.report.warning("same-words", entry.span, name=key, other=other, text=text)
                elif other != key:
                    names.mistake("same-words", entry.span, name=key, other=other, text=text)
        for design in dict.fromkeys(node.design for node in nodes if isinstance(node, m.OfDesign)):
            text = design.names.get(language)
            alike = (one for one in model.nouns.designs if one.id != design.id and one.names.get(language) == text)
            if text and (twin := next(alike, None)):
                names.report.warning("same-words", design.span, name=design.id, other=twin.id, text=text)


def _said(entry: Node) -> tuple[str, ...]:
    return entry.text or entry["name"].text, *(entry[part].text for part in _TELLING_PARTS)


def _sorts(nodes: tuple[m.Node, ...]) -> Iterator[tuple[str, object]]:
    """The names that the rules speak of. Two of one sort could stand in each other's place in a sentence."""
    for node in nodes:
        if isinstance(node, m.Goods):
            yield from ((name, "resource") for name, _ in node.items)
        elif isinstance(node, m.Call) and (one := node.signature).origin != "primitive":
            slots = tuple(parameter.type for parameter in one.parameters)
            result = k.ZONE if one.origin == "zone" else one.result
            yield one.name, "resource" if one.origin == "resource" else (one.origin, one.personal, slots, result)
        elif isinstance(node, m.Named) and node.type.within(k.TAG):
            yield node.thing.id, node.type
        elif isinstance(node, m.Selection) and node.kind.parent in (k.PIECE, k.PLACE, k.GROUP):
            yield node.kind.name, node.kind.parent
