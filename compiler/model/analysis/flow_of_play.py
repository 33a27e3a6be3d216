"""Which ways of changing the course of play a game uses: leaving early, the order of turns, and elimination."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from .. import kinds as k
from .. import nodes as m
from .. import primitives as p
from .. import queries as q
from ..uses import definitions_reached, named_in


@lru_cache(maxsize=16)
def _steps_taken(model: m.Model) -> frozenset[k.Signature]:
    return frozenset(node.call.signature for node in m.walk(q.everything(model)) if isinstance(node, m.Do))


def takes(model: m.Model, *actions: k.Signature) -> bool:
    """Whether any of them is written as a step, in the rules or in an example."""
    return not _steps_taken(model).isdisjoint(actions)


def loses_players(model: m.Model) -> bool:
    return takes(model, p.ELIMINATE, p.GO_OUT)


@lru_cache(maxsize=16)
def in_the_rules(model: m.Model) -> frozenset[k.Signature]:
    """The steps that change who plays next or wins. Other rules' text depends on them, and never on an example."""
    parts = (part for part in q.all_rules(model) if not (isinstance(part, m.Definition) and part.source == "examples"))
    written = {node.call.signature for node in m.walk(tuple(parts)) if isinstance(node, m.Do)}
    return frozenset(written & {p.ELIMINATE, p.GO_OUT, p.REVERSE_ORDER, p.END_IN_DRAW, *p.OUTRIGHT})


@lru_cache(maxsize=16)
def ranks_by_leaving(model: m.Model) -> bool:
    """Whether the order in which players leave must be kept."""
    nodes = m.walk((*q.everything(model), *model.flow.rankings, *model.metrics, *model.strategies))
    return any(isinstance(one, m.Call) and one.signature in (p.GO_OUT, p.FINISHING_PLACE) for one in nodes)


@lru_cache(maxsize=16)
def sets_the_round(model: m.Model) -> bool:
    """Only an example can."""
    steps = (node for node in m.walk(q.everything(model)) if isinstance(node, m.Assign))
    return any(step.target.signature is p.ROUND_NUMBER for step in steps)


def leads_to_a_turn(model: m.Model, part: object) -> bool:
    return model.flow.turn in definitions_reached(model, named_in(part, m.Call), m.Call)


def includes_eliminated(definitions: Mapping[str, m.Definition], selection: m.Selection) -> bool:
    """Players who are out are left out of a noun phrase, unless it asks whether they are."""

    def asks(part: object, player: m.Expr) -> bool:
        for call in (node for node in m.walk(part) if isinstance(node, m.Call)):
            if (
                call.signature in (p.ELIMINATED, p.GONE_OUT, p.FINISHING_PLACE)
                and (*call.arguments, call.subject)[0] == player
            ):
                return True
            if call.signature.origin == "defined" and (called := definitions.get(call.signature.name)):
                given = zip((*map(m.Ref, called.variables),), call.arguments, strict=False)
                inside: list[m.Expr] = [own for own, argument in given if argument == player]
                inside += [m.You(k.PLAYER), m.You(k.ACTOR)] if call.subject == player else []
                if any(asks(called.formula, own) for own in inside):
                    return True
        return False

    return asks(selection.filters, m.Ref(selection.variable))


def leaves_out_eliminated(model: m.Model, selection: m.Selection) -> bool:
    is_of_players = selection.kind == k.PLAYER and loses_players(model)
    return is_of_players and not includes_eliminated(model.definitions, selection)


def measured_by(model: m.Model, things: m.Selection, measure: m.Expr) -> m.Selection:
    """To total or order players by something that asks who has left takes in those who have."""
    if not leaves_out_eliminated(model, things):
        return things
    asking = m.Selection(things.variable, (*things.filters, m.Where(m.Compare("is", measure, measure))))
    return asking if includes_eliminated(model.definitions, asking) else things


def is_won_only_outright(model: m.Model) -> bool:
    """Whether nothing but `win` and `lose` tells the players apart, so that any other ending is a draw."""
    written = in_the_rules(model)
    is_decided = model.flow.ranked or model.flow.eligible or p.ELIMINATE in written
    return not is_decided and not written.isdisjoint(p.OUTRIGHT)
