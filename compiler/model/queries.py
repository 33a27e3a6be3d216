"""Questions about the model's nodes that the checker, the lowering and the prose all ask."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import assert_never

from . import nodes as m
from .kinds import ACTION, CARD, COUNTER, GOODS, NOTHING, NUMBER, Kind, Many, Signature, fits
from .nouns import Bag, Design, Nouns, Zone
from .primitives import DIFFERENT, REST, SPARE_PIECE, SUCCEEDED, spelling
from .traversal import walk


def id_of(part: m.Definition | m.Rule | Design) -> str:
    if isinstance(part, m.Definition):
        return part.signature.name
    return part.name if isinstance(part, m.Rule) else part.id


def mentions(part: object, variable: m.Variable) -> bool:
    return any(isinstance(node, m.Ref) and node.variable is variable for node in walk(part))


def depends_on(part: object, actor: m.Variable) -> bool:
    """Whether it matters who that is. Every call has a subject, but only a personal one cares."""
    nodes, named = walk(part), m.Ref(actor)
    idle = sum(isinstance(node, m.Call) and node.subject == named and not node.signature.personal for node in nodes)
    return nodes.count(named) > idle


def is_counter(signature: Signature) -> bool:
    """Whether it is how many counters of some sort lie on a card. No other state is read with "on"."""
    return signature.origin == "state" and [one.preposition for one in signature.parameters] == ["on"]


def counter_moved(call: m.Call) -> str:
    """The sort of counter that an action puts on a card or takes off, if it does."""
    named = (one.thing.id for one in call.arguments if isinstance(one, m.Named) and one.type == COUNTER)
    return next(named, "")


def conjuncts(test: m.Expr | None) -> tuple[m.Expr, ...]:
    """The tests that must all hold."""
    return test.parts if isinstance(test, m.Logic) and test.operator == "and" else (test,) if test else ()


def as_selection(collection: m.Expr) -> m.Selection:
    """A zone or a list becomes the things within it."""
    if isinstance(collection, m.Selection):
        return collection
    assert isinstance(collection.type, Many)
    kind = CARD if collection.type.zone else collection.type.kind
    return m.Selection(m.Variable(kind.name, kind), (m.Within(collection),))


def unpicked(expr: m.Expr) -> m.Expr:
    """What a pick stands for once it is made."""
    return m.Ref(expr.selection.variable) if isinstance(expr, m.Pick) else expr


def resolved(call: m.Call) -> m.Call:
    """A call whose picks have been made."""
    arguments = tuple(argument and unpicked(argument) for argument in call.arguments)
    return replace(call, subject=unpicked(call.subject), arguments=arguments)


def pile_of(top: m.Pick) -> m.Expr:
    """The zone whose top cards are picked."""
    return next(part.container for part in top.selection.filters if isinstance(part, m.Within))


def last_collection(variables: tuple[m.Variable, ...]) -> m.Variable | None:
    return next((one for one in reversed(variables) if isinstance(one.type, Many) and not one.type.zone), None)


def distinction(things: m.Selection) -> m.Filter | None:
    """The filter of "different card", which keeps the first copy of each design."""
    adjectives = (one for one in things.filters if isinstance(one, m.Adjective))
    return next((one for one in adjectives if isinstance(one.test, m.Call) and one.test.signature is DIFFERENT), None)


def supply_of(nouns: Nouns, cards: m.Selection) -> Zone | None:
    """The zone of piles that they lie in, if they do."""
    holders = (part.container for part in cards.filters if isinstance(part, m.Within))
    zones = (nouns.zones.get(one.signature.name) for one in holders if isinstance(one, m.Call))
    return next((zone for zone in zones if zone and zone.piles), None)


def contested_zone(nouns: Nouns, card: m.Expr | None, chooser: m.Variable) -> str:
    """The zone of a pick that is the same for all who choose in secret, so that two may choose one card."""
    if not isinstance(card, m.Pick) or depends_on(card, chooser) or supply_of(nouns, card.selection):
        return ""
    piles = (part.container for part in card.selection.filters if isinstance(part, m.Within))
    return next((one.signature.name for one in piles if isinstance(one, m.Call) and one.signature.origin == "zone"), "")


def is_rest(expr: object) -> bool:
    return isinstance(expr, m.Call) and expr.signature is REST


@lru_cache(maxsize=16)
def asks_for_the_rest(model: m.Model) -> bool:
    return any(map(is_rest, walk(everything(model))))


def outcome_asked(node: object) -> str:
    """The action of which it asks whether it succeeded, if it does."""
    asked = node.arguments[0] if isinstance(node, m.Call) and node.signature is SUCCEEDED else None
    return asked.thing.id if isinstance(asked, m.Named) else ""


def changes(part: object, variable: m.Variable) -> bool:
    return any(isinstance(node, m.Let) and node.again and node.variable is variable for node in walk(part))


def is_sealed(node: object) -> bool:
    return isinstance(node, m.Sealable) and node.sealed


def is_set_for_another(step: m.Assign, nouns: Nouns) -> bool:
    """Whether one player picks the value of state that is another's secret."""
    state, holder = nouns.states.get(step.target.signature.name), step.target.subject
    is_picked = isinstance(step.value, m.Pick) and step.value.asks
    is_owned = state is not None and state.seen == "owner" and state.signature.personal
    return is_picked and is_owned and holder != unpicked(step.subject)


def openings(step: m.ChooseOne | m.May) -> list[m.Do]:
    """The actions with which the options of a choice start, where the chooser takes them."""
    options = step.options if isinstance(step, m.ChooseOne) else (step.head,)
    firsts = (option[0] for option in options if option)
    return [one for one in firsts if isinstance(one, m.Do) and one.call.subject == unpicked(step.subject)]


def of_spare_pieces(selection: m.Selection) -> bool:
    tests = (part.test for part in selection.filters if isinstance(part, m.Adjective))
    return any(isinstance(test, m.Call) and test.signature is SPARE_PIECE for test in tests)


def is_from_anywhere(pick: m.Pick, nouns: Nouns) -> bool:
    """Whether it may take a card from any zone, in a game where "a card" would be read as one from your hand."""
    things, hand, pile = pick.selection, nouns.zone_for("hand"), nouns.zone_for("draw")
    if not (hand and things.kind.within(CARD)) or pick.quantity == "each":
        return False
    is_drawn = any(deck.kind == things.kind and pile and deck.starts == pile.signature.name for deck in nouns.decks)
    asked = (node.signature for node in walk(things.filters) if isinstance(node, m.Call))
    is_open = all(isinstance(part, m.Adjective) for part in things.filters)
    return (things.kind == CARD or is_drawn) and is_open and all(one.origin == "field" for one in asked)


def taken_preposition(pattern: m.Pattern) -> str:
    """That of an argument which an event leaves out, where the noun before it is narrowed by such a word."""
    narrowings = {"in": m.Within, "on": m.Within, "of": m.Owned, "with": m.Holding}
    for (before, test), parameter in zip(pairwise(pattern.tests), pattern.signature.parameters[1:], strict=False):
        narrowing = narrowings.get(parameter.preposition)
        parts = before.filters if isinstance(before, m.Selection) else ()
        if test is None and narrowing and any(isinstance(part, narrowing) for part in parts):
            return parameter.preposition
    return ""


def picks_of(step: m.Step) -> list[m.Pick]:
    """The picks among a step's own arguments, apart from its subject, in the order that they are made."""
    if isinstance(step, m.Do):
        return [argument for argument in step.call.arguments if isinstance(argument, m.Pick)]
    if isinstance(step, m.Subjectless):
        return []
    match step:
        case m.Choose(pick=pick) | m.Assign(value=m.Pick() as pick):
            return [pick]
        case m.Assign() | m.ChooseOne() | m.May():
            return []
        case _:
            assert_never(step)


def subject_of(step: m.Step) -> m.Expr | None:
    if isinstance(step, m.Do):
        return step.call.subject
    return None if isinstance(step, m.Subjectless) else step.subject


def blocks_of(part: m.Step | m.Ability) -> list[m.Block]:
    """The blocks of steps that are directly inside it, leaving out empty ones."""
    fields = [field for field in vars(part).values() if isinstance(field, tuple)]
    tuples = (*fields, *(item for field in fields for item in field if isinstance(item, tuple)))
    return [block for block in tuples if block and isinstance(block[0], m.Step)]


def opening_action(steps: m.Block) -> str:
    """The action that an option starts with, as it is spelt, if it starts with one."""
    return spelling(steps[0].call.signature) if steps and isinstance(steps[0], m.Do) else ""


def bound_by(step: m.Step) -> list[m.Variable]:
    """The variables that a step leaves for the steps after it."""
    subject = subject_of(step)
    if isinstance(step, m.Let):
        return [] if step.again else [step.variable]
    if isinstance(subject, m.Pick) and subject.quantity not in ("one", "random"):
        return []
    bound = [subject.selection.variable] if isinstance(subject, m.Pick) else []
    for pick in picks_of(step):
        if pick.quantity not in ("one", "random"):
            # Later picks are made anew for each of several things, so none of them stands for the step.
            return [*bound, pick.chosen] if pick.chosen else bound
        bound.append(pick.selection.variable)
    return [*bound, step.drawn] if isinstance(step, m.Do) and step.drawn else bound


def lone_list(expr: m.Expr) -> m.Variable | None:
    """The list, if this is the only thing of one that cannot hold more."""
    match expr:
        case m.Measure(operator="the", collection=m.Selection(filters=(m.Within(container=m.Ref() as things),))):
            return things.variable if things.variable.lone else None
        case _:
            return None


def untied(things: m.Selection, extreme: m.Extreme) -> m.Where:
    """The test that none of the others has the same measure."""
    rest = replace(things, filters=tuple(part for part in things.filters if part is not extreme))
    return m.Where(m.Compare("is", count_alike(rest, extreme.measure), m.Constant(NUMBER, 1)))


def without_same(things: m.Selection, same: m.Same) -> m.Selection:
    """All that could be in a set. To have no suit is not to share one."""
    rest = tuple(part for part in things.filters if part is not same)
    has_one = m.Where(m.Not(m.Compare("is", same.measure, m.Constant(NOTHING, 0))))
    return replace(things, filters=rest if same.measure.type == NUMBER else (*rest, has_one))


def count_alike(things: m.Selection, measure: m.Call) -> m.Measure:
    """How many of them have the same measure as the one in hand, itself included."""
    own, twin = m.Ref(things.variable), m.Ref(replace(things.variable))
    filters, theirs = m.rewrite((things.filters, measure), lambda node: twin if node == own else node)
    alike = m.Selection(twin.variable, (*filters, m.Where(m.Compare("is", theirs, measure))))
    return m.Measure(NUMBER, "count", alike)


def compared_in(test: m.Expr) -> list[m.Expr]:
    """The sides of a comparison whose values say why it failed. Which card it was may be a secret."""
    compare = test.operand if isinstance(test, m.Not) else test
    sides = (compare.left, compare.right) if isinstance(compare, m.Compare) else ()
    varying = (side for side in sides if not isinstance(side, m.Constant | m.Named | m.You))
    return [one for one in varying if isinstance(one.type, Kind) and one.type != GOODS and not fits(one.type, CARD)]


def resources_in(nouns: Nouns, goods: m.Expr | None) -> list[str]:
    """Those that a bag of goods can hold, whether it is written out or read from a field."""
    if isinstance(goods, m.Goods):
        return [resource for resource, _ in goods.items]
    assert isinstance(goods, m.Call)
    bags = (row.get(goods.signature.name) for row in nouns.rows_with(goods.signature).values())
    found = {resource for bag in bags if isinstance(bag, Bag) for resource, _ in bag.items}
    return [resource for resource in nouns.resources if resource in found]


def purpose_of(step: m.Step) -> m.Pattern | None:
    """What the goods that it gains may only be paid for."""
    given = step.call.arguments if isinstance(step, m.Do) else ()
    return next((one.purpose for one in given if isinstance(one, m.Goods)), None)


def is_ban(node: m.Node) -> bool:
    """Whether it forbids an action."""
    return isinstance(node, m.Modifier) and node.change == "forbid" and node.pattern.signature.role == "action"


def invalid_in(part: m.Definition | m.Rule | tuple[m.Ability, ...]) -> m.Invalid | None:
    """One fault makes the whole of a definition, a rule or a card's effect invalid."""
    if isinstance(part, m.Definition):
        return part.invalid
    abilities = part.abilities if isinstance(part, m.Rule) else part
    return abilities[0] if abilities and isinstance(abilities[0], m.Invalid) else None


def everything(model: m.Model) -> tuple[object, ...]:
    """All that decides how the rules are lowered, for `walk`. Of the bots' advice, only what it asks about matters."""
    advice = (*model.strategies, *(one for one in model.definitions.values() if one.source == "advice"))
    return (
        *all_rules(model),
        *model.examples,
        *(node for node in walk(advice) if isinstance(node, m.During | m.Happened)),
    )


def all_rules(model: m.Model) -> tuple[object, ...]:
    """The same without the examples and the advice to bots, which have no say in how the game is worded."""
    definitions = (one for one in model.definitions.values() if one.source != "advice")
    return (*definitions, *model.rules, *model.abilities.values())


@lru_cache(maxsize=4)
def numbered_parts(model: m.Model) -> dict[m.Located, int]:
    """Every rule, ability and step of the game, with a number from 0."""
    parts = dict.fromkeys(node for node in walk(all_rules(model)) if isinstance(node, m.Located))
    return {part: number for number, part in enumerate(parts)}


@lru_cache(maxsize=4)
def actions_as_values(model: m.Model) -> set[str]:
    """The actions that a field or an expression names, and that `perform` may therefore take."""
    nouns = model.nouns
    names = [field.name for field in nouns.fields if field.result in (ACTION, Many(ACTION))]
    values = [row.fields.get(name, 0) for row in (*nouns.designs, *nouns.things.values()) for name in names]
    numbers = [number for value in values for number in (value if isinstance(value, tuple) else (value,)) if number]
    nodes = walk(everything(model))
    asked = {id(node.arguments[0]) for node in nodes if isinstance(node, m.Call) and outcome_asked(node)}
    named = (
        node.thing for node in nodes if isinstance(node, m.Named) and node.type == ACTION and id(node) not in asked
    )
    return {thing.id for thing in (*named, *(nouns.things[number] for number in numbers if isinstance(number, int)))}
