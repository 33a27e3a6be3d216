"""Refuses a game's own action that takes away a card which several players may have chosen in secret."""

from __future__ import annotations

from ...model import nodes as m
from ...model import queries as q
from ..names import Names


def check_contested(model: m.Model, nodes: tuple[m.Node, ...], names: Names) -> None:
    for step in (node for node in nodes if isinstance(node, m.Do | m.ChooseOne | m.May) and node.sealed):
        if not isinstance(choosers := q.subject_of(step), m.Pick):
            continue
        for first in (step,) if isinstance(step, m.Do) else q.openings(step):
            for at, card in enumerate(first.call.arguments if first.call.signature.origin == "defined" else ()):
                zone = q.contested_zone(model.nouns, card, choosers.selection.variable)
                if zone and _takes_away(model, first.call, at):
                    names.mistake("sealed-same-card", first.span, name=zone)


def _takes_away(model: m.Model, call: m.Call, at: int) -> bool:
    """Whether it moves that argument from wherever it is, with no test of it beforehand."""
    if call.signature.origin != "defined":
        return at == 0 and not call.signature.traits.in_place
    action = model.definitions[call.signature.name]
    for step in (one for one in action.steps if q.mentions(one, action.variables[at])):
        if not isinstance(step, m.Do | m.Let | m.Assign):
            return False
        given = step.call.arguments if isinstance(step, m.Do) else ()
        places = [place for place, one in enumerate(given) if one == m.Ref(action.variables[at])]
        if isinstance(step, m.Do) and any(_takes_away(model, step.call, place) for place in places):
            return True
    return False
