"""Words a lasting effect of an actual match, for the log and the table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ...compiler.model import kinds as k
from ...compiler.model import nodes as m
from ...compiler.model.analysis.doers import speaks_of_you
from ...compiler.model.analysis.lasting_effects import LastingEffect
from ...compiler.prose.plan.speaker import verbatim
from .names import Namer


def source_name(namer: Namer, effect: LastingEffect) -> str:
    """Empty for an action that the rulebook has no name for."""
    source = effect.source
    is_nameless = isinstance(source, m.Definition) and source.signature.name not in namer.wording.named
    return "" if source is None or is_nameless else namer.name(source)


def effect_text(namer: Namer, effect: LastingEffect, owner: str, kept: Sequence[int | str]) -> str:
    """As its card says it, under the name of its owner, with the numbers and the names of what was picked."""
    actual = dict(zip(effect.kept, kept, strict=True))

    def as_picked(node: Any) -> Any:
        if not isinstance(node, m.Ref | m.ThisCard) or node not in actual:
            return node
        value = actual[node]
        if node.type == k.CARD_NAME:
            return verbatim(namer.label("card-name", name=value), node.type)
        return m.Constant(node.type, int(value)) if isinstance(value, int) else verbatim(value, node.type)

    text = namer.step_text(m.rewrite(effect.step, as_picked), polite=False)
    return namer.field(owner, text) if speaks_of_you(effect.step) else text
