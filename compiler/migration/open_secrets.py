"""Look-ahead used to know any value that a rule had worked out, and a pick among unseen copies used to be asked."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ..lower.step_analysis import can_stop
from ..model import kinds as k
from ..model import nodes as m
from ..model import primitives as p
from ..model import queries as q
from ..secrecy.survey import survey
from .whole_model import rewrite_rules


def reveal_what_look_ahead_read(model: m.Model) -> m.Model:
    found = survey(model)
    if not (kept := {one for one in found.worked_out if not k.fits(one.type, k.CARD)}):
        return model
    steps = [node for node in m.walk(q.all_rules(model)) if isinstance(node, m.Step)]
    tried = [one for one in steps if isinstance(one, m.Try) or found.askers.of(one) or can_stop(model, one)]
    # A value may also get there by way of another.
    tried += (one for one in steps if isinstance(one, m.Let))
    read = {one for one in kept if q.mentions(tuple(tried), one)}

    def reveal(variable: m.Variable, before: m.Located | k.Signature) -> m.Do:
        how = {k.NUMBER: p.REVEAL_NUMBER, k.FLAG: p.REVEAL_FLAG}.get(k.member_kind(variable.type), p.REVEAL_THING)
        end = replace(before.span, start=before.span.end)
        return m.Do(end, m.Call(k.NOTHING, how, m.You(model.nouns.actor), (m.Ref(variable),), end))

    def change(node: Any) -> Any:
        if isinstance(node, m.Let) and node.variable in read:
            return node, reveal(node.variable, node)
        if isinstance(node, m.Definition) and (own := [one for one in node.variables if one in read]):
            return replace(node, steps=(*(reveal(one, node.signature) for one in own), *node.steps))
        return node

    return rewrite_rules(model, change) if read else model


def ask_among_unseen_copies(model: m.Model) -> m.Model:
    """`spy in deck` becomes `card in deck where card is a spy`, which is still a choice among unseen cards."""
    alike = survey(model).alike

    def as_test(selection: m.Selection, part: m.OfDesign) -> m.Where:
        named = m.Selection(m.Variable(part.design.id, selection.kind), (part,))
        return m.Where(m.Matches(m.Ref(selection.variable), named))

    def change(node: Any) -> Any:
        if not (isinstance(node, m.Selection) and node.variable in alike):
            return node
        tests = [as_test(node, part) for part in node.filters if isinstance(part, m.OfDesign)]
        return replace(node, filters=(*(part for part in node.filters if not isinstance(part, m.OfDesign)), *tests))

    return rewrite_rules(model, change) if alike else model
