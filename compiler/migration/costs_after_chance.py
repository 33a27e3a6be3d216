"""Look-ahead used to end at the first thing that the chooser could not know, as `commit` now makes it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ..lower.foresight.unknown_steps import unknown_steps
from ..model import kinds as k
from ..model import nodes as m
from ..model import primitives as p
from .whole_model import retiring, rewrite_rules


def commit_after_the_unknown(model: m.Model) -> m.Model:
    # Rewriting makes new steps, so they are known by their places. A step and the `if` after it share one.
    unknown = {(type(step), step.span) for step in unknown_steps(model).found}

    def change(node: Any) -> Any:
        if not (isinstance(node, m.Step) and (type(node), node.span) in unknown):
            return node
        end = replace(node.span, start=node.span.end)
        return node, m.Do(end, m.Call(k.NOTHING, p.COMMIT, m.You(model.nouns.actor), (), end))

    return rewrite_rules(model, change) if unknown else model


def end_at_abilities(model: m.Model) -> m.Model:
    """It also ended at a choice inside an ability."""
    return retiring(model, "looking no further than an ability") if unknown_steps(model).apart else model
