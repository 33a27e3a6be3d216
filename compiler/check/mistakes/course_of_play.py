"""Refuses steps and limits that cannot work, given how the game's turns and rounds go."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis import doers
from ...model.analysis.flow_of_play import includes_eliminated
from ...model.uses import definitions_reached, named_in
from ..names import Names


def check_course(model: m.Model, names: Names) -> None:
    rules = tuple(one for one in q.all_rules(model) if not (isinstance(one, m.Definition) and one.source == "examples"))
    nodes, has_turns = m.walk(rules), _takes_turns(model)
    _check_events(model, nodes, names)
    _check_rounds(model, nodes, names)
    _check_winners(model, nodes, names)
    for block in _blocks(nodes):
        for step, following in pairwise(block):
            if isinstance(step, m.Do) and step.call.signature.traits.leaves:
                names.report.error("never-reached", following.span, name=p.spelling(step.call.signature))
    for node in nodes:
        if isinstance(node, m.Trigger | m.Whenever | m.Offer) and node.limit == m.Limit("turn") and not has_turns:
            names.mistake("limit-without-turns", node.span)
        if isinstance(node, m.Call) and node.signature.traits.needs_turns and not has_turns:
            names.report.error("no-turns", node.span, name=p.spelling(node.signature))
        if isinstance(node, m.Call) and node.signature is p.REPETITIONS and not model.nouns.ranges[k.PLACE]:
            names.report.error("no-position", node.span)
        if isinstance(node, m.Do) and node.call.signature is p.BRING_BACK:
            whom = node.call.arguments[0]
            if isinstance(whom, m.Pick) and not includes_eliminated(model.definitions, whom.selection):
                names.report.error("nobody-to-bring-back", node.span)
    for name in filter(None, (model.flow.setup, model.flow.round)):
        for step in (node for node in m.walk(model.definitions[name].steps) if isinstance(node, m.Do)):
            leaves = step.call.signature.traits.leaves
            if name != model.flow.turn and (leaves == "turn" or (leaves == "round" and name != model.flow.round)):
                names.report.error("nothing-to-end", step.span, name=p.spelling(step.call.signature), action=name)


def _check_winners(model: m.Model, nodes: tuple[m.Node, ...], names: Names) -> None:
    """Elimination is easily taken for going out, but whoever is eliminated cannot win."""
    calls = [node.call for node in nodes if isinstance(node, m.Do)]
    taken = {call.signature for call in calls}
    if model.flow.team or p.BRING_BACK in taken or p.ELIMINATE not in taken:
        return

    def eliminated(step: m.Step) -> m.Expr | None:
        return step.call.arguments[0] if isinstance(step, m.Do) and step.call.signature is p.ELIMINATE else None

    score = model.flow.score[0][1].signature
    scoring = {one for one in nodes if isinstance(one, m.Assign) and one.target.signature is score}
    leaving = {
        step: other
        for block in _blocks(nodes)
        for step in block
        for other in block
        if isinstance(step, m.Assign) and step in scoring and eliminated(other) == step.target.subject
    }
    if model.flow.ranked and score.origin == "state" and leaving and len(leaving) == len(scoring):
        names.report.error("only-losers-score", next(iter(leaving.values())).span, name=score.name)
    for block in _blocks(nodes):
        for step, following in pairwise(block):
            whom = eliminated(step)
            is_all = isinstance(whom, m.Pick) and whom.quantity == "each" and not whom.selection.filters
            ends = [call for call in calls if call.signature is p.END_GAME]
            if is_all and isinstance(following, m.Do) and ends == [following.call]:
                names.report.error("nobody-can-win", step.span)


def _check_events(model: m.Model, nodes: tuple[m.Node, ...], names: Names) -> None:
    """An ability cannot await a player where only set-up, the round or a rule for the whole table acts."""
    if any(one.unwritten for one in (*model.definitions.values(), *model.rules)):
        return  # which may yet have a player take anything
    for trigger in (node for node in nodes if isinstance(node, m.Trigger)):
        signature = trigger.pattern.signature
        if doers.needs_a_player(trigger) and doers.only_nobody_takes(model, signature.name):
            timing = "instead of" if trigger.timing == "instead" else trigger.timing
            example = " ".join([timing, *(["anyone"] if signature.personal else []), p.spelling(signature)])
            names.mistake("nobodys-event", trigger.span, name=p.spelling(signature), example=example)
    for reading in (one for metric in model.metrics for one in metric.readings):
        pattern = reading.pattern
        if pattern and pattern.who != "anyone" and doers.only_nobody_takes(model, pattern.signature.name):
            name = p.spelling(pattern.signature)
            names.mistake("nobodys-event", reading.span, name=name, example=f"{reading.timing} anyone {name}")
    for name, definition in model.definitions.items():
        for ability in definition.meanwhile if doers.only_nobody_takes(model, name) else ():
            if ability.pattern.who != "anyone":
                names.mistake("nobodys-ability", ability.span, name=name)


def _check_rounds(model: m.Model, nodes: tuple[m.Node, ...], names: Names) -> None:
    """A round that always ends the game is the only one."""
    steps = model.definitions[model.flow.round].steps if model.flow.round else ()
    if not any(isinstance(step, m.Do) and step.call.signature.traits.ends_game for step in steps):
        return
    taken = (node.call.signature for node in nodes if isinstance(node, m.Do))
    if not any(one.traits.leaves in ("round", "action") for one in taken):
        for node in nodes:
            if isinstance(node, m.Trigger | m.Whenever | m.Offer) and node.limit == m.Limit("round"):
                names.report.warning("only-one-round", node.span, name=model.flow.round)


def _takes_turns(model: m.Model) -> bool:
    """Whether a turn can begin once play has started. An action that is the round is never a turn as well."""
    flow = model.flow
    if not flow.round or (flow.turn and any(one.unwritten for one in (*model.definitions.values(), *model.rules))):
        return True
    abilities = (*model.rules, *model.abilities.values())
    taken = definitions_reached(model, [flow.round, *q.actions_as_values(model), *named_in(abilities, m.Call)], m.Call)
    return flow.turn != flow.round and flow.turn in taken


def _blocks(nodes: tuple[m.Node, ...]) -> Iterator[m.Block]:
    for node in nodes:
        if isinstance(node, m.ChooseOne):
            yield from node.options
        elif isinstance(node, m.Located | m.Definition):
            yield from (part for part in vars(node).values() if isinstance(part, tuple) and part[1:])
