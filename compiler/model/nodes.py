"""The checked model: every name resolved and every expression typed. The program and the prose both come from it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field, replace
from typing import Literal

from ...dsl.diagnostic import Diagnostic
from ...dsl.frozen import frozen_object, frozen_value
from ...dsl.source import Span
from ..geometry.directions import Way
from .kinds import CARD, FLAG, GOODS, NUMBER, Kind, Many, Signature, Type
from .nouns import Design, Nouns, Thing
from .traversal import Node
from .traversal import T as T
from .traversal import rewrite as rewrite
from .traversal import walk as walk


@frozen_object
class Variable:
    name: str
    type: Type
    named: bool = False  # the designer chose the name, so `words` may say what to call it
    lone: bool = False  # a list that holds one thing at most, and so can stand for that thing


@frozen_object
class Located(Node):
    """A line or block of the source. It equals only itself, whereas expressions that read alike are equal."""

    span: Span = field(repr=False)


# Expressions


@frozen_value
class Constant(Node):
    type: Type
    value: int  # 0 is also "no" and "nothing"


@frozen_value
class Setting(Node):
    type: Type
    name: str
    value: int


@frozen_value
class Named(Node):
    type: Kind
    thing: Thing


@frozen_value
class Ref(Node):
    variable: Variable

    @property
    def type(self) -> Type:
        return self.variable.type


@frozen_value
class You(Node):
    type: Kind


@frozen_value
class ThisCard(Node):
    type: Kind = CARD


@frozen_value
class Call(Node):
    """A primitive, a game's own definition, or something that it stores: all are used alike."""

    type: Type
    signature: Signature
    subject: Expr
    arguments: tuple[Expr | None, ...]
    span: Span = field(compare=False, repr=False)


Operator = Literal["+", "-", "*", "down", "up"]  # the last two divide, and round that way


@frozen_value
class Arithmetic(Node):
    operator: Operator
    left: Expr
    right: Expr
    span: Span = field(compare=False, repr=False)
    type: Type = NUMBER


@frozen_value
class Compare(Node):
    operator: Literal["is", "<", "<=", ">", ">="]
    left: Expr
    right: Expr
    type: Type = FLAG


@frozen_value
class Logic(Node):
    operator: Literal["and", "or"]
    parts: tuple[Expr, ...]
    type: Type = FLAG


@frozen_value
class Not(Node):
    operand: Expr
    type: Type = FLAG


@frozen_value
class During(Node):
    action: str
    type: Type = FLAG


@frozen_value
class Period(Node):
    """A stretch of play: the present turn, round, game or action, or up to the start or the end of a next turn."""

    unit: Literal["turn", "round", "game", "action", "until_turn", "through_turn"]
    action: str = ""
    whose: Expr | None = None  # next turn
    or_round: bool = False  # it ends with the round, if that comes before the turn
    more_turns: int = 0  # that it lasts through, after the next one


@frozen_value
class Happened(Node):
    """Whether, or how often, an action has been completed in the present period."""

    type: Type
    pattern: Pattern  # whose `who` is anyone, one actor, or a selection of rivals
    period: Period
    amount: bool = False  # it is not the times that count, but the goods or the cards


@frozen_value
class Cases(Node):
    type: Type
    cases: tuple[tuple[Expr, Expr], ...]
    otherwise: Expr


@frozen_value
class Selection(Node):
    """The things of a kind that pass every filter."""

    variable: Variable
    filters: tuple[Filter, ...] = ()

    @property
    def kind(self) -> Kind:
        assert isinstance(self.variable.type, Kind)
        return self.variable.type

    @property
    def type(self) -> Type:
        return Many(self.kind)


@frozen_value
class Matches(Node):
    """`X is …`: whether one thing fits a description."""

    thing: Expr
    description: Selection
    type: Type = FLAG


@frozen_value
class Measure(Node):
    """A question about a collection as a whole. `the` is its only member, or nothing."""

    type: Type
    operator: Literal["count", "any", "the"]
    collection: Selection


Summary = Literal["sum", "highest", "lowest"]


@frozen_value
class Total(Node):
    operator: Summary
    amount: Expr
    over: Selection
    span: Span = field(compare=False, repr=False)
    type: Type = NUMBER


@frozen_value
class Per(Node):
    """`amount` for every full `size` of what is counted."""

    amount: Expr
    size: int
    counted: Expr  # a number
    span: Span = field(compare=False, repr=False)
    type: Type = NUMBER


@frozen_value
class ScoreTable(Node):
    """The amount of the last threshold that what is counted reaches, or 0 if it reaches none."""

    amounts: tuple[Expr, ...]
    thresholds: tuple[int, ...]  # rising, one for each amount
    counted: Expr  # a number
    type: Type = NUMBER


Ties = Literal["split", "pooled", "shared", "cancelled", "removed"]


@frozen_value
class Majority(Node):
    """The amount for the subject's place, when the players are ranked by a measure."""

    amounts: tuple[Expr, ...]  # from first place on
    subject: Expr
    among: Selection  # the players, whose variable the measure reads
    measure: Expr
    highest: bool
    counts_none: bool  # whether a player with less than 1 is ranked
    ties: Ties
    type: Type = NUMBER


@frozen_value
class Goods(Node):
    items: tuple[tuple[str, Expr], ...]  # resource and amount
    type: Type = GOODS
    purpose: Pattern | None = None  # what is gained may only be paid during this action


Quantity = Literal["one", "exactly", "up_to", "some", "each", "random", "topmost"]


@frozen_object
class Pick(Node):
    """An argument of a step that is chosen, drawn at random or gone through, when the step is taken."""

    quantity: Quantity
    selection: Selection
    count: Expr | None = None
    chosen: Variable | None = None  # when several can be picked: the list of them, for the steps that follow
    singly: bool = False  # `one at a time`: the step is taken for each before the next is picked

    @property
    def type(self) -> Type:
        return self.selection.kind

    @property
    def asks(self) -> bool:
        return self.quantity not in ("each", "random", "topmost")


Expr = (
    Constant | Setting | Named | Ref | You | ThisCard | Call | Arithmetic | Compare | Logic | Not | During | Cases
    | Selection | Matches | Measure | Total | Per | ScoreTable | Majority | Goods | Pick | Happened
)  # fmt: skip
NeverFlag = Named | You | ThisCard | Arithmetic | Selection | Total | Per | ScoreTable | Majority | Goods | Pick


# Filters of a selection


@frozen_value
class Owned(Node):
    owner: Expr


@frozen_value
class Rival(Node):
    """Players other than `of`, or the things that those players own."""

    of: Expr


@frozen_value
class Within(Node):
    container: Expr  # a zone, place, tile or group, a selection of places, tiles or groups, or a collection


@frozen_value
class NextTo(Node):
    neighbour: Expr


@frozen_value
class Through(Node):
    """Groups that include a place, or the place of a piece, or any of several."""

    place: Expr


@frozen_value
class Away(Node):
    """So many steps from a place or a piece, or from any of several, along one of the grid's straight lines."""

    start: Expr
    way: Way
    guide: Expr | None  # the direction, if it is given; or whose forward counts, if the start is no piece
    steps: Expr
    or_fewer: bool = False


@frozen_value
class InLine(Node):
    """Anywhere along such a line, up to the edge or to just before its first `end`."""

    start: Expr
    way: Way
    guide: Expr | None
    run: Selection | None  # the line stops at the first place that neither is nor holds one of these
    end: Expr | None
    closed: bool  # a line that does not reach an `end` counts for nothing


@frozen_value
class Amid(Node):
    """Between two places or pieces that are on one such line."""

    first: Expr
    second: Expr


OnGrid = Away | InLine | Amid


@frozen_value
class Clockwise(Node):
    """Leaves no player out, and only says who comes first."""

    first: Expr


@frozen_value
class Holding(Node):
    """`with` some piece."""

    pieces: Selection
    tag: Call | None = None  # for a selection of tags: the tag of the place of a piece


@frozen_value
class Except(Node):
    excluded: Expr


@frozen_value
class Between(Node):
    low: Expr
    high: Expr


@frozen_value
class OfDesign(Node):
    design: Design


@frozen_value
class NamesOf(Node):
    """The names of the cards that fit by what is printed on them, wherever their copies lie."""

    cards: Selection


@frozen_value
class Adjective(Node):
    """A word before the noun: a condition of one thing, a tag or a moment."""

    test: Expr


@frozen_value
class Where(Node):
    test: Expr


@frozen_value
class Extreme(Node):
    highest: bool
    measure: Call
    untied: bool = False  # `with ties removed`: only those count whose measure no other shares


@frozen_value
class Same(Node):
    """`with same rank`: the largest set that shares the measure. A pick of several may take from any such set."""

    measure: Call


Filter = (
    Owned | Rival | Within | NextTo | Through | Clockwise | Holding | Except | Between | OfDesign | Adjective | Where
    | Extreme | Same | Away | InLine | Amid | NamesOf
)  # fmt: skip


# Steps


@frozen_object
class Do(Located):
    call: Call
    sealed: bool = False
    drawn: Variable | None = None  # what later steps call the card of a `draw 1`


@frozen_object
class Choose(Located):
    subject: Expr
    pick: Pick


@frozen_object
class ChooseOne(Located):
    subject: Expr
    options: tuple[Block, ...]
    sealed: bool = False


@frozen_object
class May(Located):
    subject: Expr
    head: Block
    then: Block = ()
    orelse: Block = ()
    until_all_pass: bool = False
    sealed: bool = False


@frozen_object
class Try(Located):
    body: Block
    orelse: Block = ()


@frozen_object
class If(Located):
    condition: Expr
    then: Block
    orelse: Block = ()


@frozen_object
class ForEach(Located):
    selection: Selection
    body: Block
    order: Literal["listed", "backwards", "lowest", "highest", "chosen"] = "listed"
    key: Expr | None = None


@frozen_object
class Repeat(Located):
    bound: Expr  # a number of times, or the condition that ends it
    body: Block
    in_turns: bool = False  # the body is a loop over players, and the condition is tested before each of them

    @property
    def turns(self) -> ForEach | None:
        only = self.body[0] if self.in_turns and len(self.body) == 1 else None
        return only if isinstance(only, ForEach) else None


@frozen_object
class Let(Located):
    variable: Variable
    value: Expr
    again: bool = False  # it changes what an earlier `let` has named


@frozen_object
class Assign(Located):
    operator: Literal["set", "add", "subtract"]
    target: Call
    value: Expr
    subject: Expr
    sealed: bool = False


@frozen_object
class Require(Located):
    condition: Expr


@frozen_object
class Lasting(Located):
    """Puts abilities in force for a period. They are yours, and keep what earlier steps picked or named."""

    period: Period
    abilities: tuple[Ability, ...]
    once: bool = False  # its one trigger waits for the next time only


@frozen_object
class Given(Located):
    """In an example: arranges the table, with no triggers and no questions."""

    body: Block


@frozen_object
class Script(Located):
    """In an example: what the players will answer, or what the dice will show."""

    answers: tuple[tuple[bool, str, Span], ...] = ()  # whether it must not be offered, and the option's name
    dice: tuple[int | Thing, ...] = ()


@frozen_object
class Expect(Located):
    parts: tuple[tuple[Span, Expr], ...]  # the conditions that `and` joins, so that the one which fails can be named


Step = (
    Do | Choose | ChooseOne | May | Try | If | ForEach | Repeat | Let | Assign | Require | Given | Script | Expect
    | Lasting
)  # fmt: skip
Subjectless = Try | If | ForEach | Repeat | Let | Require | Lasting | Given | Script | Expect  # nobody takes these
Sealable = Do | Assign | ChooseOne | May  # all may choose for these in secret
Block = tuple[Step, ...]


# Abilities


Who = Literal["you", "rival", "anyone"]


@frozen_value
class Pattern(Node):
    """Which uses of a value, condition or action an ability hooks."""

    signature: Signature
    who: Who | Expr  # or one in particular, whom an earlier step has picked
    actor: Variable
    variables: tuple[Variable, ...]
    tests: tuple[Expr | None, ...]
    resource: str = ""  # for gain, pay and lose

    @property
    def point(self) -> str:
        return point_of(self.signature, self.resource)


def point_of(signature: Signature, resource: str = "") -> str:
    """The name under which something is hooked. Cards and places may each have a field of one name."""
    holder = signature.parameters[0].name if signature.origin == "field" else ""
    return f"{signature.name} {resource or holder}".strip()


@frozen_value
class Guard(Node):
    during: During | None = None
    condition: Expr | None = None


@frozen_value
class Limit(Node):
    """Once in each such period."""

    period: Literal["turn", "round", "game"]


@frozen_value
class Origin(Node):
    """Where a card must lie for an ability to work, in place of being in play. With no zone, anywhere."""

    zone: Call | None


@frozen_object
class Trigger(Located):
    timing: Literal["before", "instead", "after"]
    pattern: Pattern
    guard: Guard
    body: Block
    limit: Limit | None = None
    origin: Origin | None = None


Change = Literal["add", "subtract", "multiply", "divide_down", "divide_up", "set", "cap", "allow", "forbid"]
DIVISIONS = {"divide_down": "down", "divide_up": "up"}  # how each rounds


@frozen_object
class Modifier(Located):
    change: Change
    pattern: Pattern
    guard: Guard
    amount: Expr | None
    origin: Origin | None = None


@frozen_object
class Substitute(Located):
    """When paying, one of a resource may stand in for one of any of these others."""

    resource: str
    replaced: tuple[str, ...]
    guard: Guard


@frozen_object
class Whenever(Located):
    condition: Expr
    body: Block
    limit: Limit | None = None


@frozen_object
class Offer(Located):
    """One more option for the first `choose one` of an action. With no action, it is on offer at any time."""

    action: str
    guard: Guard
    body: Block
    limit: Limit | None = None
    origin: Origin | None = None


@frozen_object
class Moment(Located):
    """A part of a card's effect under a keyword, which happens when a rule uses it."""

    moment: Thing
    body: Block


@frozen_value
class Mention(Node):
    """A name in text that has a fault. It counts as a use, so that the rulebook keeps its order and its headings."""

    name: str
    is_step: bool  # it is on an outermost line that opens no block


@frozen_object
class Invalid(Located):
    """Stands in the place of whatever has a fault. Prose stamps it as unfinished, and lowering refuses it."""

    typed: str
    faults: tuple[Diagnostic, ...] = ()  # none, if it only depends on a fault that lies elsewhere
    mentions: tuple[Mention, ...] = ()
    checked: tuple[Ability | Step, ...] = ()  # its lines that have no fault


Ability = Trigger | Modifier | Substitute | Whenever | Offer | Moment | Invalid  # an Invalid is always alone


# A game


@frozen_object
class Definition(Node):
    signature: Signature
    variables: tuple[Variable, ...]
    formula: Expr | None = None  # of a value or condition
    steps: Block = ()  # of an action
    meanwhile: tuple[Modifier | Trigger, ...] = ()  # hold while the action runs
    source: Literal["rules", "library", "examples", "advice"] = "rules"  # advice: only bots and measures use it
    unwritten: bool = False  # so far it has only text in the words, and no rules
    invalid: Invalid | None = None  # in place of its formula or steps


@frozen_object
class Rule(Located):
    """Abilities that every player always has."""

    name: str
    abilities: tuple[Ability, ...]
    unwritten: bool = False


@frozen_object
class Example(Located):
    name: str
    players: int
    steps: Block


@frozen_object
class Preference(Located):
    wanted: bool  # `prefer`, or else `avoid`
    target: str | Selection  # the action that an option starts with, or the things of a pick
    guard: Guard


@frozen_object
class Strategy(Located):
    """Narrows a bot's options, one preference after another."""

    name: str
    preferences: tuple[Preference, ...]


@frozen_object
class Reading(Located):
    """A line of a measure. One with no pattern is read when the match has ended."""

    amount: Expr
    timing: Literal["before", "after"] = "after"
    pattern: Pattern | None = None
    guard: Guard = Guard()


@frozen_object
class Metric(Located):
    """A designer's `measure`. Numbers add up, tests give a share, and things are counted once each."""

    name: str
    readings: tuple[Reading, ...]
    type: Type
    personal: bool  # taken for each player, or else for the match


@frozen_value
class Flow:
    setup: str
    round: str
    turn: str  # empty in a game that has only rounds
    score: tuple[tuple[bool, Call], ...]  # whether the highest wins; then the tie-breaks
    team: Call | None
    estimate: Call | None = None  # of the first score at the end, for bots
    eligible: Call | None = None  # a condition that a winner must meet
    chosen_order: bool = False  # whether owners order their cards' `after` triggers
    ranked: bool = True  # or else all who are eligible win, and the one score is only for bots to go by

    @property
    def rankings(self) -> list[Call]:
        """All that is read to find the winners."""
        return [call for call in (self.eligible, *(score for _, score in self.score if self.ranked), self.team) if call]


@frozen_value
class Standard:
    """A definition that each card of a deck `shows`, or that the deck `requires` or `advises` of it."""

    span: Span = field(repr=False)
    deck: Kind
    key: str
    name: str


# What an earlier release did, and today's language has no way to say.
Retired = Literal[
    "choosing by the unseen",
    "no hidden positions",
    "copies told apart",
    "looking no further than an ability",
    "face up in hiding",
    "true from the start",
    "picking from memory",
]


@frozen_object
class Model:
    languages: tuple[str, ...]
    nouns: Nouns
    flow: Flow
    definitions: Mapping[str, Definition]
    rules: tuple[Rule, ...]
    abilities: Mapping[Design, tuple[Ability, ...]]
    examples: tuple[Example, ...]
    strategies: tuple[Strategy, ...] = ()
    standards: tuple[Standard, ...] = ()
    metrics: tuple[Metric, ...] = ()
    # The examples and helpers that do not check, each with its faults and its helpers'. Such an example has no steps.
    unchecked: Mapping[str, tuple[Diagnostic, ...]] = field(default_factory=dict)
    passages: Mapping[str, Sequence[Span]] = field(default_factory=dict)  # the text under each name's headings
    as_stored: Model | None = None  # before it was migrated, if it was
    retired: frozenset[Retired] = frozenset()  # that a migration has kept in force
    is_valid: bool = True  # no part is an Invalid, and what follows is empty
    invalid_rows: Mapping[Design | Thing, Invalid] = field(default_factory=dict)  # of a card, only its lost cells
    invalid_keys: Mapping[str, Invalid] = field(default_factory=dict)  # of game.yaml, with only the faulty lines
    strays: tuple[Invalid, ...] = ()  # faults that lie in no part of the game, such as a file that cannot be opened
    orphans: tuple[str, ...] = ()  # definitions that nothing uses, perhaps only because of a fault
    whole: Model | None = None  # that this was made from by `with_examples`

    def with_examples(self, examples: Iterable[Example]) -> Model:
        """The same game with only these, for lowering. What has been found out about its rules need not be again."""
        return replace(self, examples=tuple(examples), whole=self)
