"""Which choices a player is still given once they are eliminated: only those that a rule plainly means for them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from .. import nodes as m
from .. import primitives as p
from .. import queries as q
from ..uses import definitions_reached, named_in
from .flow_of_play import includes_eliminated, loses_players


def passes_over_eliminated(model: m.Model, step: m.May | m.ChooseOne) -> bool:
    return loses_players(model) and step not in _meant_for_them(model)


@lru_cache(maxsize=16)
def _meant_for_them(model: m.Model) -> frozenset[m.Node]:
    parts = tuple(part for node in m.walk(q.everything(model)) for part in _about_them(model, node))
    called = (model.definitions[name] for name in definitions_reached(model, named_in(parts, m.Call), m.Call))
    return frozenset(node for node in m.walk((*parts, *called)) if isinstance(node, m.May | m.ChooseOne))


def _about_them(model: m.Model, node: m.Node) -> Iterator[m.Step]:
    if isinstance(node, m.Trigger) and node.pattern.signature in (p.ELIMINATE, p.GO_OUT):
        yield from node.body
    elif isinstance(node, m.If):
        tests = m.walk(node.condition)
        denied = sum(isinstance(one, m.Not) and _asks_if_out(one.operand) for one in tests)
        yield from node.orelse if denied else ()
        yield from node.then if sum(map(_asks_if_out, tests)) > denied else ()
    if isinstance(node, m.Step):
        who = node if isinstance(node, m.ForEach) else q.subject_of(node)
        if isinstance(who, m.ForEach | m.Pick) and includes_eliminated(model.definitions, who.selection):
            yield node
    for block in _blocks(node):
        known: list[m.Expr] = []  # to be out, since an earlier step has eliminated them or picked them as such
        for step in block:
            yield from (one for one in m.walk(step) if isinstance(one, m.Step) and q.subject_of(one) in known)
            if isinstance(step, m.Do) and step.call.signature is p.ELIMINATE and (player := step.call.arguments[0]):
                known.append(q.unpicked(player))
            if isinstance(step, m.Do) and step.call.signature is p.GO_OUT:
                known.append(q.unpicked(step.call.subject))
            known += (
                q.unpicked(one) for one in q.picks_of(step) if includes_eliminated(model.definitions, one.selection)
            )


def _blocks(node: m.Node) -> list[m.Block]:
    if isinstance(node, m.Definition):
        return [node.steps]
    return q.blocks_of(node) if isinstance(node, m.Step | m.Ability) else []


def _asks_if_out(node: m.Node) -> bool:
    return isinstance(node, m.Call) and node.signature in (p.ELIMINATED, p.GONE_OUT)
