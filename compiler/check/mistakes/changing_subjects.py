"""Refuses a `may` or `choose one` whose subject could be somebody else by the time that a later step is theirs."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import product

from ....dsl.reachability import reached
from ....dsl.source import Span
from ...lower.foresight.footprints import ANYTHING, ORDER, Code, events_of, footprints
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ..names import Names

_NEIGHBOURS = (p.NEXT_PLAYER, p.LEFT_PLAYER, p.RIGHT_PLAYER)
_OWNERS = (p.OWNER_OF_PIECE, p.OWNER_OF_CARD, p.OWNER_OF_DIE)


def check_subjects(model: m.Model, nodes: tuple[m.Node, ...], names: Names) -> None:
    for step in (node for node in nodes if isinstance(node, m.May | m.ChooseOne)):
        if isinstance(step.subject, m.Pick | m.Ref | m.You) or not (written := _written_subject(step.span)):
            continue
        earlier = [first for first, later in _pairs(step) if _needs(later, step.subject)]
        if isinstance(step, m.May) and step.until_all_pass:  # they are asked again after all of its steps
            earlier += step.head + step.then
        if any(_changes(model, first, step.subject) for first in earlier):
            names.mistake("changing-subject", step.span, player=written)


def _written_subject(keyword: Span) -> str:
    """What stands before the keyword. With nothing there, the subject is that of an outer step."""
    before = keyword.file.line(keyword.line)[: keyword.column - 1]
    return re.split(r'[:："]', before)[-1].strip().removesuffix("secretly").strip()


def _pairs(step: m.Step) -> Iterator[tuple[m.Step, m.Step]]:
    """The steps inside it, each with one that can come after it."""
    for block in (step.head + step.then, step.orelse) if isinstance(step, m.May) else q.blocks_of(step):
        for at, first in enumerate(block):
            yield from ((first, later) for later in block[0 if isinstance(step, m.Repeat | m.ForEach) else at + 1 :])
            yield from _pairs(first)


def _needs(step: m.Step, subject: m.Expr) -> bool:
    """Whether it matters who that is. A subject that is written again is a new node, and is meant afresh."""
    nodes = m.walk(step)
    idle = [one.subject for one in nodes if isinstance(one, m.Call) and not one.signature.personal]
    idle += [one.subject for one in nodes if isinstance(one, m.Assign)]
    acting = (one for one in nodes if isinstance(one, m.Do | m.Assign) and any(pick.asks for pick in q.picks_of(one)))
    is_chooser = any(q.subject_of(one) is subject for one in acting)
    return is_chooser or sum(one is subject for one in nodes) > sum(one is subject for one in idle)


def _changes(model: m.Model, step: m.Step, subject: m.Expr) -> bool:
    parts = footprints(model)
    triggers = [one for one in m.walk(q.all_rules(model)) if isinstance(one, m.Trigger) and one.timing == "after"]

    def run_by(part: object) -> list[Code]:
        calls = [one.call for one in m.walk(part) if isinstance(one, m.Do)]
        events = {(event, "") for call in calls for event in events_of(call.signature)}
        for call in (one for one in calls if one.signature.traits.goods):
            events |= set(product(events_of(call.signature), q.resources_in(model.nouns, call.arguments[0])))
        fired = (one for one in triggers if (one.pattern.signature, one.pattern.resource) in events)
        return [*parts.run_by(part), *fired]

    if isinstance(subject, m.Call) and subject.signature in _OWNERS:
        (thing,) = subject.arguments
        if isinstance(thing, m.Ref | m.ThisCard):  # it keeps its owner unless a step is about it
            about = any(thing in one.call.arguments for one in m.walk(step) if isinstance(one, m.Do))
            return about and subject.signature is p.OWNER_OF_CARD
    run = (step, *reached(run_by(step), run_by))
    writes = parts.of(run).writes
    if (writes & parts.of(subject).reads) - {ANYTHING, ORDER}:
        return True
    read = m.walk((subject, *reached(list(parts.run_by(subject)), lambda code: list(parts.run_by(code)))))
    asked = {one.signature for one in read if isinstance(one, m.Call)}
    taken = {one.call.signature for one in m.walk(run) if isinstance(one, m.Do)}
    events = {event for one in taken for event in events_of(one)}
    if any(model.nouns.zones[name].live for name in writes & model.nouns.zones.keys()):
        events |= {p.ENTER_PLAY, p.LEAVE_PLAY}
    return (
        any(isinstance(one, m.Happened) and one.pattern.signature in events for one in read)
        or any(isinstance(one, m.Assign) and one.target.signature in asked for one in m.walk(run))
        or any(q.changes(step, one.variable) for one in read if isinstance(one, m.Ref))
        or (p.REVERSE_ORDER in taken and p.NEXT_PLAYER in asked)
        or (not taken.isdisjoint((p.ELIMINATE, p.GO_OUT, p.BRING_BACK)) and not asked.isdisjoint(_NEIGHBOURS))
    )
