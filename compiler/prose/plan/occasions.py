"""Words the lead of an ability, which says when it works."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.analysis import doers
from ...model.primitives import ACTIVE_PLAYER
from ..phrases import Said, seq
from .idioms import joined, with_destination
from .speaker import Speaker, verbatim
from .statements import Occasion


def occasion(speaker: Speaker[Any], when: Occasion) -> Said:
    ability, say = when.ability, speaker.words.phrase
    if isinstance(ability, m.Substitute):
        during = seq(speaker.occasion_of(ability.guard), say("join.list")) if ability.guard.during else ""
        return seq(during, guard(speaker, replace(ability.guard, during=None)))
    if isinstance(ability, m.Offer) and not ability.action:
        return _any_time(speaker, ability.guard)
    if isinstance(ability, m.Offer):
        return seq(
            say("offer", during=speaker.during(ability.action)), guard(speaker, ability.guard), say("offer.instead")
        )
    given = arguments(speaker, ability)
    if when.once:
        return speaker.next_time(ability, given, throughout=when.once == "throughout")
    later = (ability.pattern.tests, ability.guard, ability.body)
    with speaker.keeping(names_actor=q.mentions(later, ability.pattern.actor)):
        lead = _nobodys(speaker, ability, given) or speaker.occasion(ability, given)
    return seq(lead, speaker.fact(ability.guard.condition, "if") if ability.guard.condition else "")


def guard(speaker: Speaker[Any], guard: m.Guard) -> Said:
    return seq(*(speaker.fact(test, "if") for test in (guard.during, guard.condition) if test))


def arguments(speaker: Speaker[Any], ability: m.Trigger | m.Modifier) -> list[m.Expr | None]:
    """The hooked arguments to put into words: those with a test, and those used later that have no role word."""
    pattern = ability.pattern
    later = (ability.guard, ability.body if isinstance(ability, m.Trigger) else ability.amount)
    roles = speaker.words.node(pattern.signature.name, "roles")
    if pattern.who in ("rival", "anyone"):
        speaker.mention(pattern.actor)
    found: list[m.Expr | None] = []
    hooked = zip(pattern.signature.parameters, pattern.variables, pattern.tests, strict=False)
    for parameter, variable, test in hooked:
        if role := roles[parameter.name].text:
            speaker.called[variable] = speaker.definite(role)
        elif isinstance(test, m.Ref):  # which is the same thing, and no new one of its kind
            speaker.called[variable] = speaker.value(test)
        elif test is None and q.mentions(later, variable):
            is_one = isinstance(variable.type, k.Kind)
            test = m.Selection(variable) if is_one else verbatim(speaker.indefinite(variable))
        found.append(test)
    is_done = isinstance(ability, m.Trigger) and ability.timing == "after"
    return with_destination(pattern, found) if is_done else found


def _nobodys(speaker: Speaker[Any], trigger: m.Trigger, given: Sequence[m.Expr | None]) -> Said:
    """The lead for an action that happens with no player to take it, unless the words have their own."""
    say, name = speaker.words.phrase, trigger.pattern.signature.name
    flow, is_plain = speaker.model.flow, trigger.pattern.signature.origin == "defined" and not any(given)
    if not (is_plain and doers.nobody_may_take(speaker.model, name)) or doers.needs_a_player(trigger):
        return ""
    if speaker.words.get(name, "passive"):
        return ""
    key = "round" if name == flow.round else "setup" if name == flow.setup else "action"
    event = say(f"nobodys.{key}", round=say("round.name"), name=speaker.action_name(name) if key == "action" else "")
    during = speaker.occasion_of(trigger.guard)
    return seq(during, say("join.list") if during else "", say(f"nobodys.{trigger.timing}", event=event))


def _any_time(speaker: Speaker[Any], guard: m.Guard) -> Said:
    say, during, tests = speaker.words.phrase, speaker.occasion_of(guard), list(q.conjuncts(guard.condition))
    yours = next((one for one in tests if _is_your_go(one)), None)
    if yours and guard.during == m.During(speaker.model.flow.turn):
        tests.remove(yours)
        lead = say("any_time.your_turn")
    else:
        lead = say("any_time.during", during=during) if during else say("any_time")
    return seq(lead, speaker.fact(joined("and", tests), "if") if tests else "")


def _is_your_go(test: m.Expr) -> bool:
    match test:
        case m.Compare(operator="is", left=m.Call(signature=signature), right=m.You()):
            return signature is ACTIVE_PLAYER
        case _:
            return False
