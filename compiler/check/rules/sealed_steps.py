"""Checks the steps for which everyone chooses in secret, or passes cards at once."""

from __future__ import annotations

from ....dsl.diagnostic import Fault
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ..names import Scope

_NEIGHBOURS = (p.LEFT_PLAYER, p.RIGHT_PLAYER, p.NEXT_PLAYER)


def check(step: m.Step, scope: Scope) -> None:
    if isinstance(step, m.Do) and step.call.signature in (p.PASS_ZONE, p.PASS_CARD, p.SWAP_WITH):
        _check_passing(step, scope)
    if not isinstance(step, m.Sealable) or not step.sealed:
        return
    subject = q.subject_of(step)
    if not (isinstance(subject, m.Pick) and subject.quantity == "each"):
        raise Fault("bad-sealed", step.span)
    if isinstance(step, m.Assign):
        if not any(pick.asks for pick in q.picks_of(step)):
            raise Fault("bad-sealed", step.span)
        return
    if isinstance(step, m.Do):
        _check_action(step)
    else:
        _check_options(step, m.Ref(subject.selection.variable))
    for first in (step,) if isinstance(step, m.Do) else q.openings(step):
        _check_contention(first, subject.selection.variable, scope)


def check_loop(loop: m.ForEach) -> None:
    """Taken seat by seat, each pass would hand on the cards that the one before has just brought."""
    player = m.Ref(loop.selection.variable)
    for step in (one for one in loop.body if isinstance(one, m.Do) and one.call.signature is p.PASS_ZONE):
        to = step.call.arguments[1]
        is_neighbour = isinstance(to, m.Call) and to.signature in _NEIGHBOURS and to.arguments == (player,)
        if step.call.subject == player and is_neighbour and not loop.selection.filters:
            raise Fault("passing-in-turn", step.span)


def _check_action(step: m.Do) -> None:
    picks = q.picks_of(step)
    if not (any(pick.asks for pick in picks) or step.call.signature.traits.at_once):
        raise Fault("bad-sealed", step.span)
    if any(pick.quantity != "one" for pick in picks[:-1]):
        raise Fault("sealed-picks", step.span)


def _check_options(step: m.ChooseOne | m.May, chooser: m.Ref) -> None:
    """The text says that all choose in secret, so nothing in an option may be left to choose in the open."""
    if isinstance(step, m.May) and step.until_all_pass:
        raise Fault("bad-sealed", step.span)
    for inner in m.walk(step.options if isinstance(step, m.ChooseOne) else step.head):
        if isinstance(inner, m.Step) and (q.subject_of(inner) == chooser):
            picks = q.picks_of(inner)
            is_sealed = inner in q.openings(step) and all(pick.quantity == "one" for pick in picks)
            if isinstance(inner, m.May | m.ChooseOne) or (any(pick.asks for pick in picks) and not is_sealed):
                raise Fault("sealed-option", inner.span)


def _shared_zone(expr: m.Expr | None, scope: Scope) -> str:
    zone = scope.nouns.zones.get(expr.signature.name) if isinstance(expr, m.Call) else None
    return zone.signature.name if zone and zone.per is None else ""


def _source(card: m.Expr | None, scope: Scope) -> str:
    """The shared zone that a card is picked from, if it is."""
    parts = card.selection.filters if isinstance(card, m.Pick) else ()
    return next(filter(None, (_shared_zone(one.container, scope) for one in parts if isinstance(one, m.Within))), "")


def _check_passing(step: m.Do, scope: Scope) -> None:
    what = step.call.arguments[0]
    if zone := _shared_zone(what, scope) or _source(what, scope):
        raise Fault("passing-shared", step.span, name=zone)
    passers, at_once = step.call.subject, step.sealed and step.call.signature.traits.at_once
    if at_once and isinstance(passers, m.Pick) and not q.depends_on(what, passers.selection.variable):
        raise Fault("passing-the-same", step.span)


def _check_contention(step: m.Do, chooser: m.Variable, scope: Scope) -> None:
    """Two who choose the same card cannot both move it: the second would take it from the first."""
    signature = step.call.signature
    moves = signature.origin == "primitive" and not signature.traits.in_place and step.call.arguments
    if moves and (zone := q.contested_zone(scope.nouns, step.call.arguments[0], chooser)):
        scope.names.mistake("sealed-same-card", step.span, name=zone)
