"""In version 1, an example that set `round_number` and then played a round played the one after that."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ..model import kinds as k
from ..model import nodes as m
from ..model import primitives as p
from ..model.analysis.flow_of_play import sets_the_round


def playing_the_next_round(model: m.Model) -> m.Model:
    if not (model.flow.round and sets_the_round(model)):
        return model
    you = m.You(model.nouns.actor)

    def change(node: Any) -> Any:
        if not (isinstance(node, m.Do) and node.call.signature.name == model.flow.round):
            return node
        number = m.Call(k.NUMBER, p.ROUND_NUMBER, you, (), node.span)
        return m.Given(node.span, (m.Assign(node.span, "add", number, m.Constant(k.NUMBER, 1), you),)), node

    helpers = {name: m.rewrite(one, change) for name, one in model.definitions.items() if one.source == "examples"}
    return replace(model, definitions={**model.definitions, **helpers}, examples=m.rewrite(model.examples, change))
