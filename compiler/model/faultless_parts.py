"""What can still be run of a game that has faults, so that its rulebook keeps the examples that they do not touch."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from ...dsl.reachability import reached
from . import nodes as m
from . import primitives as p
from . import queries as q
from .uses import named_in, things_in


def untouched(model: m.Model, examples: Iterable[m.Example]) -> list[m.Example]:
    """Those that can reach no invalid definition, rule or row."""
    if model.invalid_keys or model.strays or any(q.invalid_in(rule) for rule in model.rules):
        return []
    parts = {**model.definitions, **{design.id: own for design, own in model.abilities.items()}}
    invalid = {name for name, part in parts.items() if q.invalid_in(part)} | {row.id for row in model.invalid_rows}
    leads = {name: _spoken_of(part) for name, part in parts.items()}
    leads |= {p.PERFORM.name: set(q.actions_as_values(model)), p.STEAL.name: {p.GAIN.name, p.LOSE.name}}
    leads |= {p.DRAW.name: {p.RUN_OUT.name}, p.DRAW_UP_TO.name: {p.DRAW.name}}
    always: set[str] = set()
    for rule in model.rules:
        if any(isinstance(one, m.Whenever | m.Offer) for one in m.walk(rule)):
            always |= _spoken_of(rule)
        for hooked in named_in(rule, m.Pattern):
            leads.setdefault(hooked, set()).update(_spoken_of(rule))
    return [one for one in examples if invalid.isdisjoint(reached(_spoken_of(one) | always, leads.get))]


def _spoken_of(part: object) -> set[str]:
    """Not what it only hooks, which it does not set off."""
    cells = (node.thing.id for node in m.walk(part) if isinstance(node, m.Named))
    tiles = (cell.rpartition("_")[0] for cell in cells)  # a cell is named after its tile
    return {*named_in(part, m.Call), *things_in(part), *tiles}


def without_faults(model: m.Model) -> m.Model:
    """A model that can be lowered, in which whatever is invalid does nothing."""

    def idle(one: m.Definition) -> m.Definition:
        formula = None if one.signature.role == "action" else m.Constant(one.signature.result, 0)
        return replace(one, formula=formula, invalid=None)

    return replace(
        model,
        is_valid=True,
        definitions={name: idle(one) if one.invalid else one for name, one in model.definitions.items()},
        rules=tuple(rule for rule in model.rules if not q.invalid_in(rule)),
        abilities={design: () if q.invalid_in(own) else own for design, own in model.abilities.items()},
        strategies=(),
        metrics=(),
    )
