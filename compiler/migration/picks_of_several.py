"""Version 1 took a step for each of several things as soon as it was picked. Now that is `one at a time`."""

from __future__ import annotations

from ..model import nodes as m
from ..model.analysis import picking
from .whole_model import rewrite_rules


def one_at_a_time(model: m.Model) -> m.Model:
    def change(node: m.Node) -> m.Node:
        return picking.said_singly(node, picking.picked_first(model, node)) if isinstance(node, m.Do) else node

    return rewrite_rules(model, change)
