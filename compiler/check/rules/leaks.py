"""Refuses rules that would give a secret away, or that speak of what nobody at the table can know."""

from __future__ import annotations

from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...secrecy.survey import survey
from ..names import Names


def check_secrets(model: m.Model, names: Names) -> None:
    for found in survey(model).findings:
        if found.trouble == "blind-pick" and found.is_seen_by_nobody:
            names.mistake("blind-search", found.span, name=found.name)
        elif found.trouble != "secret-in-the-open" or _is_guessed_at(model, found.name):
            names.mistake(found.trouble, found.span, name=found.name)
        elif found.is_seen_by_nobody:
            names.report.warning(found.trouble, found.span, name=found.name)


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
