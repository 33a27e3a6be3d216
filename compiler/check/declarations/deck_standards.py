"""Holds each card of a deck to the game's own conditions, and sees that what it shows can be worked out."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ....dsl.diagnostic import Fault, Report
from ....dsl.reachability import reached
from ....dsl.syntax import tree as s
from ....dsl.yaml.tree import Node
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.constant_evaluator import fixed_value
from ...model.nouns import Design
from ...model.uses import named_in
from ..names import Scope

_ROLES = {"shows": "value", "requires": "condition", "advises": "condition"}


def standards_of(decks: Node, scope: Scope) -> tuple[m.Standard, ...]:
    found = []
    for deck in scope.nouns.decks:
        for key, role in _ROLES.items():
            for node in decks[deck.kind.name][key]:
                with scope.names.report.catching():
                    word = s.Word(node.span, node.text)
                    meanings = [one for one in scope.meanings(word) if (one.role, one.origin) == (role, "defined")]
                    if not meanings:
                        scope.names.unknown(word, role, scope.known(role))
                    slots, result = [slot.type for slot in meanings[0].parameters], meanings[0].result
                    if slots not in ([k.CARD], [deck.kind]) or meanings[0].personal or result not in (k.NUMBER, k.FLAG):
                        raise Fault("not-fixed", node.span)
                    found.append(m.Standard(node.span, deck.kind, key, node.text))
    return tuple(found)


def check_standards(model: m.Model, cards: Callable[[m.Model, m.Standard], Sequence[Design]], report: Report) -> None:
    nouns = model.nouns
    if not model.standards:
        return
    hooked = named_in(q.all_rules(model), m.Pattern)
    for standard in model.standards:
        read = reached([standard.name], lambda name: named_in(model.definitions.get(name), m.Call))
        with report.catching():
            if standard.key == "shows" and read & {p.PLAYER_COUNT.name, *hooked}:
                raise Fault("not-fixed", standard.span)  # the printed value could differ from the one in play
            most = nouns.max_players if p.PLAYER_COUNT.name in read else nouns.min_players
            counts = range(nouns.min_players, most + 1)
            for design in (one for one in cards(model, standard) if one.deck == standard.deck and one.copies):
                failing = [count for count in counts if not fixed_value(model, standard.name, design, count)]
                if failing and standard.key != "shows":
                    tell = report.error if standard.key == "requires" else report.warning
                    code = "substandard" if len(failing) == len(counts) else "substandard-with"
                    with report.inside(design.subject):
                        tell(code, design.span, name=standard.name, players=", ".join(map(str, failing)))
