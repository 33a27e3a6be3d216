"""A choice among named actions, or between two short steps, is a sentence and no list."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ....model import nodes as m
from ....model import queries as q
from .. import statements as s
from ..speaker import Speaker
from ..step_forms import is_simple, is_yours


def in_one_sentence(statement: s.Statement, speaker: Speaker[Any]) -> s.Statement:
    match statement:
        case s.Listing(s.Sentence((s.Stock(s.Say("do_one"), sealed=None) as choice,)) as head, s.Series(options)):
            steps = [step for option in options if (step := only_step(option))]
            if len(steps) != len(options) or not isinstance(choice.subject or head.subject, m.You):
                return statement
            if all(is_named_action(step, speaker) for step in steps):
                return replace(head, clauses=(replace(choice, phrase=_one_of(steps)),))
            is_wordy = all(isinstance(step, m.Do) and step.call.signature.origin == "defined" for step in steps)
            is_wanted = speaker.polite or (is_wordy and head.mood == "may")
            if is_wanted and len(steps) == 2 and not any(map(_has_a_clause_of_its_own, steps)):
                return replace(head, clauses=(s.Either(*steps),))
            return statement
        case s.Scope(s.Sentence((s.Either() | s.Stock(),)) as choice) if statement == s.Scope(choice, statement.span):
            return choice  # it names nothing that must be forgotten, and so can join the sentence before it
        case _:
            return statement


def only_step(statement: s.Statement) -> s.Simple | None:
    """If it is one plain step of yours."""
    while isinstance(statement, s.Scope):
        statement = statement.body
    if isinstance(statement, s.Sentence) and statement == s.Sentence(statement.clauses[:1]):
        return step if is_simple(step := statement.clauses[0]) and is_yours(step) else None
    return None


def is_named_action(step: object, speaker: Speaker[Any]) -> bool:
    if not (isinstance(step, m.Do) and is_yours(step) and not step.call.arguments):
        return False
    return step.call.signature.origin == "defined" and speaker.is_only_a_name(step.call.signature)


def _one_of(steps: list[s.Simple]) -> s.Say:
    names = tuple(s.Action(step.call.signature) for step in steps if isinstance(step, m.Do))
    return s.say("take_either" if len(names) == 2 else "take_one_of", actions=s.Several(names, only_one=True))


def _has_a_clause_of_its_own(step: s.Simple) -> bool:
    """Next to one, a reader cannot tell how far the "or" reaches."""
    return bool(q.picks_of(step)) or any(isinstance(node, m.Per | s.Spoken | m.Logic) for node in m.walk(step))
