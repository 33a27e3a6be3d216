"""The plan of a text: what is said, in which sentences and lists. Its leaves are the model's, and it has no words."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal

from ....dsl.frozen import frozen_value
from ....dsl.source import Span
from ...model import kinds as k
from ...model import nodes as m
from ...model.nouns import Thing
from ..phrases import Said
from .speaker import FactForm, Mood

# Parts of a sentence


@frozen_value
class Say:
    """One of the library's fixed phrases."""

    key: str
    slots: tuple[tuple[str, Part], ...] = ()
    in_register: bool = False  # the rulebook words it differently from cards


@frozen_value
class Fact:
    test: m.Expr
    form: FactForm


@frozen_value
class Condition:
    """The "if …, " of a branch."""

    test: m.Expr


@frozen_value
class Value:
    expr: m.Expr
    of: m.Variable | None = None  # the thing that it is asked of, which goes unsaid
    introduces: m.Variable | None = None  # by which later words speak of it


@frozen_value
class Every:
    """What follows "for each"."""

    selection: m.Selection
    introduces: bool = True  # later words can speak of each one


@frozen_value
class Outcome:
    """Whether a `may` was taken up: "if you do", or of several "who does"."""

    subject: m.Expr
    pays: bool
    taken: bool


@frozen_value
class Purpose:
    """The lead of an action's steps, "to build a card, ". Its entry has had to put that into words already."""

    said: Said
    about: m.Variable | None


@frozen_value
class Occasion:
    """When an ability works."""

    ability: m.Trigger | m.Offer | m.Substitute
    once: Literal["", "next", "throughout"] = ""  # the next time only; or all through its next action
    also: tuple[m.Pattern, ...] = ()  # events that differ only in their resource, and have the same outcome


@frozen_value
class CalledOff:
    """That the event which a card has answered does not happen."""

    pattern: m.Pattern


@frozen_value
class Period:
    period: m.Period
    by_name: bool = False  # only the name of its action


@frozen_value
class Whose:
    owner: m.Expr


@frozen_value
class During:
    guard: m.Guard


@frozen_value
class Name:
    of: Thing | k.Signature


@frozen_value
class Goods:
    resource: str
    amount: int


@frozen_value
class Several:
    items: tuple[Part, ...]
    only_one: bool


@frozen_value
class TurnTo:
    """Says nothing, but the text is now about this player."""

    actor: m.Variable


@frozen_value
class Instead:
    """ "Instead, ", if the sentence takes the place of an event and has no verb to say so with."""


@frozen_value
class Noun:
    kind: k.Kind


@frozen_value
class Action:
    """Its name, as a step quotes it."""

    signature: k.Signature


Part = (
    Say | Fact | Condition | Value | Every | Outcome | Purpose | Occasion | Period | Whose | During | Name | TurnTo
    | Goods | Several | Instead | Noun | Action | CalledOff
)  # fmt: skip


def say(key: str, /, **slots: Part) -> Say:
    return Say(key, tuple(slots.items()))


@frozen_value
class Spoken(m.Node):
    """A part of a sentence that stands in a step, where the model has an expression."""

    part: Part
    type: k.Type


def spoken(part: Part, type: k.Type = k.THING) -> Any:
    """Typed loosely, since the model's expressions know nothing of plans."""
    return Spoken(part, type)


# Clauses

Simple = m.Do | m.Choose | m.Assign


@frozen_value
class Stock:
    """A clause of the library's own, such as "do the following"."""

    phrase: Say
    subject: m.Expr | None = None
    sealed: m.ChooseOne | m.May | None = None  # the step that all choose for in secret


@frozen_value
class Twice:
    step: m.Do


@frozen_value
class Repeated:
    step: Simple
    times: Say
    exactly: bool = False  # or else `times` is a limit, or says when to stop


@frozen_value
class Either:
    first: Simple
    second: Simple


Clause = Simple | Stock | Twice | Repeated | Either

# Statements


@frozen_value
class Sentence:
    clauses: tuple[Clause, ...]
    mood: Mood = "must"
    subject: m.Expr | Say | None = None  # in place of the first clause's own
    buys: bool = False  # the first clause is a payment, and the rest are what it buys
    proviso: Say | None = None  # a remark that follows it


@frozen_value
class Remark:
    """A sentence that is one fixed phrase."""

    phrase: Say


@frozen_value
class Nothing:
    """Stands for an empty block."""


@frozen_value
class Requirement:
    test: m.Expr
    key: str  # of its phrase, which says what it restricts


@frozen_value
class Naming:
    """Gives a value a word, for the steps that follow."""

    step: m.Let


@frozen_value
class Standing:
    """An ability that has no steps."""

    ability: m.Modifier | m.Substitute
    also: tuple[m.Pattern, ...] = ()  # other numbers, which are changed in the same way


@frozen_value
class Led:
    """A statement under a lead such as "if …, ", which governs all of it."""

    lead: tuple[Part, ...]
    body: Statement


@frozen_value
class Series:
    """Statements one after another, each on a line of its own or all in one paragraph."""

    items: tuple[Statement, ...]
    run_on: bool = False
    in_order: bool = False  # they are steps, which a pass may join
    is_lesson: bool = False  # their order is what a player has to learn, as in the set-up or a turn


@frozen_value
class Listing:
    head: Sentence | Remark | None
    body: Statement
    ordered: bool = False
    of_options: bool = False


@frozen_value
class Labelled:
    moment: Thing
    body: Statement


@frozen_value
class Scope:
    """What is mentioned in it is forgotten after it."""

    body: Statement
    span: Span | None = None
    aside: bool = False  # afterwards the text is about whom it was about before
    afresh: bool = False  # it starts by being about you
    about_another: bool = False
    instead: bool = False
    within_action: bool = False
    echo: m.Pick | None = None


@frozen_value
class Fork:
    """Steps that may not happen. Later words cannot speak of what they name, but a reader still has it in mind."""

    body: Statement
    in_passing: tuple[k.Type, ...]
    may_leave: bool  # so that the steps after it may not happen either


@frozen_value
class Procedure:
    """The steps of an action's entry, until a pass has made a paragraph or a list of them."""

    body: Series
    purpose: Purpose | None


Statement = (
    Sentence | Remark | Nothing | Requirement | Naming | Standing | Led | Series | Listing | Labelled | Scope | Fork
    | Procedure
)  # fmt: skip
Wrapper = Led | Listing | Labelled | Scope | Fork | Procedure


def led(lead: tuple[Part, ...], body: Statement) -> Statement:
    return Led(lead, body) if lead else body


def mere_key(head: Statement | None) -> str:
    """That of a sentence which is only a stock phrase, such as "do the following"."""
    match head:
        case Sentence((Stock(Say(key), None, None),), "must", None):
            return key
        case _:
            return ""


def paragraph(*items: Statement) -> Statement:
    return items[0] if len(items) == 1 else Series(items, run_on=True)


def rewritten(statement: Statement, change: Callable[[Statement], Statement]) -> Statement:
    """With `change` applied to every statement, innermost first."""
    if isinstance(statement, Series):
        statement = replace(statement, items=tuple(rewritten(one, change) for one in statement.items))
    elif isinstance(statement, Wrapper):
        statement = replace(statement, body=rewritten(statement.body, change))
    return change(statement)


def leaves(statement: Statement) -> list[Statement]:
    """Its sentences, in reading order. A list counts as one."""
    if isinstance(statement, Series):
        return [leaf for one in statement.items for leaf in leaves(one)]
    return leaves(statement.body) if isinstance(statement, Led | Labelled | Scope | Fork) else [statement]
