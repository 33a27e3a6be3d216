"""Warns of "2 card with highest rank", which takes only cards that tie for the highest, and not the two highest."""

from __future__ import annotations

from ...model import nodes as m
from ...model import queries as q
from ...model.analysis.picking import goes_first
from ..names import Names


def check_several_highest(model: m.Model, names: Names) -> None:
    rules = tuple(one for one in q.all_rules(model) if not (isinstance(one, m.Definition) and one.source == "examples"))
    for step in (node for node in m.walk(rules) if isinstance(node, m.Do)):
        for pick in (one for one in q.picks_of(step) if one.quantity == "exactly"):
            if m.Extreme in map(type, pick.selection.filters) and goes_first(model, step, pick):
                names.report.warning("only-the-tied", step.span)
