"""Applies a change of nodes to all the rules of a game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..model import nodes as m


def rewrite_rules(model: m.Model, change: Callable[[Any], Any]) -> m.Model:
    """Each definition, rule, card and example, by `rewrite`. A step or an ability may become several, or none."""
    return replace(
        model,
        definitions={name: m.rewrite(one, change) for name, one in model.definitions.items()},
        rules=m.rewrite(model.rules, change),
        abilities={design: m.rewrite(effect, change) for design, effect in model.abilities.items()},
        examples=m.rewrite(model.examples, change),
    )


def retiring(model: m.Model, meaning: m.Retired) -> m.Model:
    return replace(model, retired=model.retired | {meaning})
