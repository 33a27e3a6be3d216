"""Sees that which names may be named can be told from the card list alone."""

from __future__ import annotations

from ....dsl.diagnostic import Report
from ...model import nodes as m
from ...model import queries as q
from ...model.constant_evaluator import designs_fitting


def check_names(model: m.Model, report: Report) -> None:
    for step in (node for node in m.walk(q.all_rules(model)) if isinstance(node, m.Do)):
        for names in (node for node in m.walk(step) if isinstance(node, m.NamesOf)):
            with report.catching():
                designs_fitting(model, names.cards, step.span)
