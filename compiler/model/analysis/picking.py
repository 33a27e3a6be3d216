"""How a pick of several goes: all of them first and then the step for each, or the step as each one is picked."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from .. import kinds as k
from .. import nodes as m
from .. import primitives as p
from .. import queries as q
from ..uses import definitions_reached
from . import dice


def _picks(step: m.Step) -> list[m.Pick]:
    subject = q.subject_of(step)
    unasked = dice.handful(step.call) if isinstance(step, m.Do) else None
    return [one for one in (subject, *q.picks_of(step)) if isinstance(one, m.Pick) and one is not unasked]


def goes_singly(model: m.Model, step: m.Step, pick: m.Pick) -> bool:
    """Whether each is picked only when the step has been taken for the one before.

    That is so if the rule says it, and also if the step has a cost or a further choice, or runs a card's effect. Only
    taking such a step tells what can be picked next.
    """
    if not (pick.chosen and pick.asks) or q.is_sealed(step) or (isinstance(step, m.Choose) and pick is step.pick):
        return False
    picks = _picks(step)
    if pick.singly or not isinstance(step, m.Do) or any(one.asks for one in picks[picks.index(pick) + 1 :]):
        return True
    signature = step.call.signature
    return _is_open(signature) or (signature.origin == "defined" and _has_open_steps(model, signature.name))


def _is_open(signature: k.Signature) -> bool:
    return signature.traits.can_stop or signature.traits.runs_effect or signature is p.PERFORM


@lru_cache(maxsize=256)
def _has_open_steps(model: m.Model, action: str) -> bool:
    nodes = m.walk(tuple(model.definitions[name].steps for name in definitions_reached(model, [action], m.Call)))
    unasked = [dice.handful(node) for node in nodes if isinstance(node, m.Call)]
    return any(
        isinstance(node, m.Require | m.May | m.ChooseOne)
        or (isinstance(node, m.Pick) and node.asks and not q.of_spare_pieces(node.selection) and node not in unasked)
        or (isinstance(node, m.ForEach) and node.order == "chosen")
        or (isinstance(node, m.Do) and _is_open(node.call.signature))
        for node in nodes
    )


def goes_first(model: m.Model, step: m.Step, pick: m.Pick) -> bool:
    """Whether all must be picked before the step is taken for any. Where nobody could tell, they need not be."""
    if not (pick.chosen and pick.asks) or not isinstance(step, m.Do) or step.sealed or goes_singly(model, step, pick):
        return False
    return not _is_uneventful(model, step, pick) or is_watched(model, step)


def is_watched(model: m.Model, step: m.Do) -> bool:
    """Whether a trigger may come between one thing and the next."""
    events = {step.call.signature}
    if any(one and k.fits(one.type, k.CARD) for one in step.call.arguments):
        events |= {p.ENTER_PLAY, p.LEAVE_PLAY}
    return not events.isdisjoint(_triggering(model))


@lru_cache(maxsize=16)
def _triggering(model: m.Model) -> frozenset[k.Signature]:
    return frozenset(node.pattern.signature for node in m.walk(q.everything(model)) if isinstance(node, m.Trigger))


def _is_uneventful(model: m.Model, step: m.Step, pick: m.Pick) -> bool:
    """Whether the step only moves what is picked, shows nothing new, and leaves the same others to pick from."""
    if not isinstance(step, m.Do) or not step.call.signature.traits.commutes or pick is step.call.subject:
        return False
    if any(one.quantity == "random" for one in q.picks_of(step)):
        return False
    if pick.selection.kind.within(k.CARD) and not any(_is_in_sight(model, step, one) for one in pick.selection.filters):
        return False
    own = ((), (m.Ref(pick.selection.variable),))
    return not any(
        isinstance(node, m.Extreme)
        or (isinstance(node, m.Selection) and not node.kind.within(k.TAG))
        or (isinstance(node, m.Call) and node.signature.origin == "defined")
        or (isinstance(node, m.Call) and node.signature is p.POSITION)
        or (isinstance(node, m.Call) and node.signature.origin == "primitive" and node.arguments[:1] not in own)
        for node in m.walk(pick.selection.filters)
    )


def _is_in_sight(model: m.Model, step: m.Do, part: m.Filter) -> bool:
    """Whether it keeps to a zone whose every card the one who picks has seen."""
    if not isinstance(part, m.Within) or not isinstance(pile := part.container, m.Call):
        return False
    if (zone := model.nouns.zones.get(pile.signature.name)) is None or zone.seen == "nobody":
        return False
    is_own = zone.signature.personal and pile.subject == q.unpicked(step.call.subject)
    return is_own or (zone.seen == "everyone" and not _conceals(model))


@lru_cache(maxsize=16)
def _conceals(model: m.Model) -> bool:
    return any(isinstance(node, m.Call) and node.signature.traits.conceals for node in m.walk(q.everything(model)))


def said_singly(step: m.Step, picks: list[m.Pick]) -> m.Step:
    """The step with `one at a time` written for these picks."""

    def said(part: m.T) -> m.T:
        return replace(part, singly=True) if isinstance(part, m.Pick) and part in picks else part

    if not picks:
        return step
    if isinstance(step, m.Do):
        call = step.call
        return replace(step, call=replace(call, subject=said(call.subject), arguments=tuple(map(said, call.arguments))))
    return replace(step, subject=said(q.subject_of(step)))


def as_told(model: m.Model, step: m.Step) -> m.Step:
    """The step as its text must have it: with `one at a time` wherever it goes so and that could be noticed."""
    singly = (one for one in _picks(step) if goes_singly(model, step, one))
    return said_singly(step, [one for one in singly if one.singly or not _is_uneventful(model, step, one)])


def picked_singly(model: m.Model, step: m.Step) -> list[m.Pick]:
    return [pick for pick in _picks(step) if goes_singly(model, step, pick)]


def picked_first(model: m.Model, step: m.Step) -> list[m.Pick]:
    return [pick for pick in _picks(step) if goes_first(model, step, pick)]


def several_in(step: m.Step) -> list[m.Pick]:
    return [pick for pick in _picks(step) if pick.chosen and pick.asks]
