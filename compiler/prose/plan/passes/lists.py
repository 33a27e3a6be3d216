"""A short procedure is a paragraph. In a list that stays, no requirement is a step, and an action needs no verb."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise
from typing import Any

from ....model import nodes as m
from ....model.queries import subject_of
from .. import statements as s
from ..speaker import Speaker
from ..step_forms import is_each, is_simple, is_yours
from .alternatives import is_named_action, only_step

MAX_SENTENCES = 4  # in a paragraph
_MERE_HEADS = ("do_these", "do_this")


def as_prose(statement: s.Statement, speaker: Speaker[Any]) -> s.Statement:
    if isinstance(statement, s.Procedure):
        return _procedure(statement, speaker)
    if not isinstance(statement, s.Listing) or not isinstance(head := statement.head, s.Sentence):
        return statement
    opening, items = head.clauses[0], _items(statement.body)
    key = opening.phrase.key if isinstance(opening, s.Stock) and not opening.sealed else ""
    if key == "do_all" and isinstance(head.subject, m.You) and (offer := _one_offer(head, items)):
        return offer
    # A lead reaches to the end of its sentence, and no further.
    is_mere = speaker.polite and key in _MERE_HEADS and head.mood == "must"
    if is_mere and len(items) == 1 and isinstance(only := items[0], s.Sentence):
        return s.Scope(only)
    if statement.of_options and speaker.polite:
        items = tuple(map(_restricted_option, items))
    if (
        len(items := _listed(items, speaker, statement.of_options)) == 1
        and key in ("do_these", "do_all")
        and isinstance(opening, s.Stock)
    ):
        statement = replace(statement, head=replace(head, clauses=(replace(opening, phrase=s.say("do_this")),)))
    return _with_items(statement, items) if items else statement


def _items(statement: s.Statement) -> tuple[s.Statement, ...]:
    while isinstance(statement, s.Scope):
        statement = statement.body
    return statement.items if isinstance(statement, s.Series) and not statement.run_on else ()


def _with_items(statement: s.Statement, items: tuple[s.Statement, ...]) -> s.Statement:
    if isinstance(statement, s.Series):
        return replace(statement, items=items)
    assert isinstance(statement, s.Wrapper)
    return replace(statement, body=_with_items(statement.body, items))


def _one_offer(head: s.Sentence, items: tuple[s.Statement, ...]) -> s.Statement | None:
    """ "You may A and then B", with what is required of the outcome in a sentence of its own."""
    limit = items[-1:] if items and isinstance(items[-1], s.Requirement) else ()
    sentences = [one for one in items[: len(items) - len(limit)] if isinstance(one, s.Sentence)]
    steps = tuple(step for one in sentences for step in one.clauses if is_simple(step) and is_yours(step))
    is_plain = all(one == s.Sentence(one.clauses) for one in sentences) and len(sentences) + len(limit) == len(items)
    if not is_plain or not 0 < len(steps) == sum(len(one.clauses) for one in sentences) <= 2:
        return None
    return s.paragraph(replace(head, clauses=steps), *limit)


def _restricted_option(option: s.Statement) -> s.Statement:
    """What an option of one sentence requires goes after it: "Attack. Only if you have a sword." """
    inner = option
    while isinstance(inner, s.Scope):
        inner = inner.body
    if not isinstance(inner, s.Listing) or s.mere_key(inner.head) not in _MERE_HEADS:
        return option
    match _items(inner.body):
        case (s.Series((s.Requirement(test, "require"), s.Sentence(mood="must", proviso=None) as steps)),):
            return s.Scope(replace(steps, proviso=s.say("proviso.only_if", fact=s.Fact(test, "plain"))), aside=True)
        case _:
            return option


def _listed(items: tuple[s.Statement, ...], speaker: Speaker[Any], of_options: bool = False) -> tuple[s.Statement, ...]:
    """A requirement goes with the step before it, or else with the first."""
    named = sum(is_named_action(only_step(one), speaker) for one in items)
    if speaker.polite and named > 1 and (named == len(items) or not of_options):  # options must all read alike
        steps = (only_step(one) for one in items)
        items = tuple(
            s.Remark(s.say("action.listed", action=s.Action(step.call.signature)))
            if isinstance(step, m.Do) and is_named_action(step, speaker)
            else item
            for item, step in zip(items, steps, strict=True)
        )
    found: list[s.Statement] = []
    for item in items:
        is_opening = len(found) == 1 and all(isinstance(one, s.Requirement) for one in s.leaves(found[0]))
        if found and (is_opening or (isinstance(item, s.Requirement) and not _has_a_list(found[-1]))):
            found[-1] = s.paragraph(found[-1], _apart_from(found[-1], item))
        else:
            found.append(item)
    return tuple(found)


def _apart_from(before: s.Statement, step: s.Statement) -> s.Statement:
    """A requirement right after "you may …" is read as a part of that offer, unless it says "either way"."""
    is_offer = any(isinstance(last, s.Sentence) and last.mood == "may" for last in s.leaves(before)[-1:])
    return s.Led((s.say("either_way"),), step) if is_offer and isinstance(step, s.Requirement) else step


def _has_a_list(statement: s.Statement) -> bool:
    return any(isinstance(leaf, s.Listing) for leaf in s.leaves(statement))


def _procedure(procedure: s.Procedure, speaker: Speaker[Any]) -> s.Statement:
    items, purpose = procedure.body.items, procedure.purpose
    opening = next((at for at, one in enumerate(items) if not isinstance(one, s.Requirement)), 0)
    limits, steps = items[:opening], items[opening:]
    if len(steps) > 1 and (procedure.body.is_lesson or not _is_short(steps)):
        head = s.Sentence((s.Stock(s.say("do_these")),)) if purpose and purpose.said else None
        listed = _listed(items if purpose else steps, speaker)
        body = s.Listing(head, s.Series(_flattened(listed) if procedure.body.in_order else listed), ordered=True)
        return s.Led((purpose,), body) if purpose else s.paragraph(*limits, body)
    told = _in_a_row(steps)
    if not purpose:
        return s.paragraph(*limits, *told)
    if limits:
        return s.paragraph(s.Led((purpose,), _as_needed(limits[0])), *limits[1:], *told)
    return s.paragraph(s.Led((purpose,), told[0]), *told[1:])


def _in_a_row(steps: tuple[s.Statement, ...]) -> list[s.Statement]:
    told = [steps[0] if steps else s.Nothing()]
    for before, step in pairwise(steps):
        key = "" if isinstance(step, s.Requirement) else _resuming(before)
        # Only a condition that opens the paragraph could be taken to govern all of it.
        key = "next_step" if key.startswith("either_way") and len(told) > 1 else key
        told.append(s.led((s.say(key),) if key else (), _apart_from(before, step)))
    return told


def _flattened(items: tuple[s.Statement, ...]) -> tuple[s.Statement, ...]:
    """A short list under the last step's "otherwise" is one more step. A test of a step's outcome joins that step."""
    match items[-1] if items[1:] else None:
        case s.Fork(
            s.Led(lead, s.Series((then, s.Led((s.Say("else" | "else.several"),) as otherwise, rest)), run_on=True))
        ):
            pass
        case s.Fork(s.Series((then, s.Led((s.Say("else" | "else.several"),) as otherwise, rest)), run_on=True)):
            lead = ()
        case _:
            return items
    listing = s.leaves(rest)[0]
    if not isinstance(listing, s.Listing) or s.mere_key(listing.head) not in _MERE_HEADS or _has_a_list(then):
        return items
    steps = _items(listing.body)
    if (
        not steps
        or not _is_short(steps)
        or any(isinstance(one, s.Fork | s.Requirement) or _has_a_list(one) for one in steps)
    ):
        return items
    before, test, others = items[-2], s.led(lead, then), s.Scope(s.Led(otherwise, s.paragraph(*_in_a_row(steps))))
    if lead == (s.say("by_now"),) and len(s.leaves(before)) == 1 and not (_has_a_list(before) or _has_a_lead(before)):
        return (*items[:-2], s.paragraph(before, test), others)
    return (*items[:-1], test, others)  # on a line of its own, "otherwise" plainly governs all of it


def _as_needed(limit: s.Statement) -> s.Statement:
    return replace(limit, key="require.needed") if isinstance(limit, s.Requirement) else limit


def _is_short(steps: tuple[s.Statement, ...]) -> bool:
    """Only the last may have a list, and after a step that may not happen there must come one that does."""
    sentences = [leaf for step in steps for leaf in s.leaves(step)]
    if len(sentences) > MAX_SENTENCES or any(map(_has_a_list, steps[:-1])):
        return False
    if any(isinstance(step, s.Fork) and step.may_leave for step in steps[:-1]):
        return False
    if any(isinstance(leaf, s.Listing) and leaf.ordered for leaf in sentences):
        return False
    return not any(_resuming(one) and _has_a_lead(after) for one, after in pairwise(steps))


def _has_a_lead(statement: s.Statement) -> bool:
    while isinstance(statement, s.Scope | s.Fork | s.Series):
        statement = statement.items[0] if isinstance(statement, s.Series) else statement.body
    return isinstance(statement, s.Led)


def _resuming(before: s.Statement) -> str:
    """The key of the words which show that a condition or a loop is over."""
    if isinstance(before, s.Fork):
        if len(s.leaves(before)) > 1:
            return "either_way"
        return "either_way.one_case" if _has_a_lead(before) else "after_that"
    is_plain = isinstance(before, s.Naming | s.Requirement) or (
        isinstance(before, s.Sentence) and all(map(_is_over_at_once, before.clauses))
    )
    return "" if is_plain else "after_that"


def _is_over_at_once(clause: s.Clause) -> bool:
    return isinstance(clause, s.Stock) or (is_simple(clause) and not is_each(subject_of(clause)))
