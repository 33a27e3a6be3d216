"""Recognises the shapes in the model that people have a shorter way of saying."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from ....dsl.frozen import frozen_value
from ...geometry.squares import POSITION_FIELDS
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis.dice import is_only_die, shower
from ...model.kinds import Many
from ...model.nouns import Nouns
from ...model.primitives import DEAL_OUT, DRAW, FINISHING_PLACE, GAIN, LOSE, NAME_OF, POSITION, PUT, ROUND_NUMBER, TOP

COMPARISONS = {">=": "at_least", "<=": "at_most", "<": "under", ">": "over", "is": "equal"}  # in the keys of shapes
OPPOSITE = {"<": ">=", ">=": "<", ">": "<=", "<=": ">"}
YES, NO = m.Constant(k.FLAG, 1), m.Constant(k.FLAG, 0)


@frozen_value
class Kinds(k.Kind):
    """Several kinds that are said as one noun: "scrapper or leader". In all else it goes as the first of them."""

    members: tuple[k.Kind, ...] = ()
    only_one: bool = False


def literal(expr: object) -> int | None:
    return expr.value if isinstance(expr, m.Constant | m.Setting) and expr.type == k.NUMBER else None


def in_figures(number: int) -> str:
    return (f"{number:,}" if abs(number) >= 10_000 else str(number)).replace("-", "−")


def is_sum(expr: m.Expr) -> bool:
    return isinstance(expr, m.Arithmetic) and expr.operator == "+"


def terms_of(expr: m.Expr) -> list[m.Expr]:
    return [*terms_of(expr.left), *terms_of(expr.right)] if isinstance(expr, m.Arithmetic) and is_sum(expr) else [expr]


def ends_in_a_number(expr: m.Expr) -> bool:
    """Whether its words hold another number, so that a "plus 1" beside it could be read as a part of that."""
    calls = (node for node in m.walk(expr) if isinstance(node, m.Call))
    return any(given and given.type == k.NUMBER for call in calls for given in call.arguments)


def percentage(expr: m.Arithmetic) -> tuple[int, m.Expr] | None:
    """The 20 and the EP of "ep * 20 / 100"."""
    product = expr.left
    if expr.operator in ("down", "up") and literal(expr.right) == 100 and isinstance(product, m.Arithmetic):
        for whole, share in ((product.left, product.right), (product.right, product.left)):
            if product.operator == "*" and (figure := literal(share)) is not None:
                return figure, whole
    return None


def as_increase(step: m.Step) -> m.Step:
    """To set a number to itself plus some more is to add to it."""
    match step:
        case m.Assign(operator="set", value=m.Arithmetic(operator="+") as total) if total.left == step.target:
            return replace(step, operator="add", value=total.right)
        case _:
            return step


def only_described(formula: m.Expr, variable: m.Variable) -> bool:
    """Whether a formula only asks what one thing is or has, so that "it" is plain and Japanese can leave it unsaid."""
    one, nodes = m.Ref(variable), m.walk(formula)
    calls = [node for node in nodes if isinstance(node, m.Call)]
    # An unsaid subject would be taken for whoever else has been spoken of.
    others = any(isinstance(node, m.Ref) and node != one for node in nodes) or any(
        call.signature.personal and call.subject != one for call in calls
    )
    asked = sum(_asks_of(call, one) for call in calls)
    return variable.type != k.NUMBER and not others and 0 < asked == sum(node == one for node in nodes)


def _asks_of(call: m.Call, thing: m.Expr) -> bool:
    if call.arguments != (thing,):
        return call.subject == thing and not call.arguments
    preposition = call.signature.parameters[0].preposition
    return not preposition if call.type == k.FLAG else preposition == "of" and call.signature.origin != "primitive"


def are_alike(selection: m.Selection) -> bool:
    """One player's spare pieces of a kind, or those on one place: nobody speaks of choosing among them."""
    places = (part.container.type for part in selection.filters if isinstance(part, m.Within))
    together = q.of_spare_pieces(selection) or any(k.fits(place, k.PLACE) for place in places)
    return together and selection.kind.parent == k.PIECE and any(isinstance(one, m.Owned) for one in selection.filters)


def is_own_spare(pieces: m.Selection, owner: m.Expr) -> bool:
    """Whether they are just somebody's spare pieces of a kind."""
    return len(pieces.filters) == 2 and m.Owned(owner) in pieces.filters and q.of_spare_pieces(pieces)


def sides(fact: m.Compare) -> tuple[m.Expr, m.Expr]:
    """What a comparison is about, and what that is compared with."""
    match fact.left, fact.right:
        case m.Call(signature=signature, arguments=(thing,)), m.Named(type=tags) if (
            thing and signature.name == tags.name
        ):
            return thing, fact.right  # "the cell is sea" says as much as "the cell's terrain is sea"
        case _, m.You():
            return fact.right, fact.left
        case _:
            return fact.left, fact.right


def subject_of_test(test: m.Expr) -> m.Expr | None:
    """What a test opens by speaking of, if it does so nowhere else."""
    match test:
        case m.Not():
            return subject_of_test(test.operand)
        case m.Compare() if not about_a_name(test):
            found = sides(test)[0]
        case m.Matches():
            found = (tagged_card(test) or (test.thing,))[0]
        case m.Call(arguments=(found,)) | m.Call(signature=p.BEARS, arguments=(found, _)) if found:
            pass
        case _:
            return None
    return found if isinstance(found, m.Ref | m.Call) and m.walk(test).count(found) == 1 else None


def on_or_next_to(test: object) -> tuple[m.Expr, m.Expr] | None:
    """The piece and the place of "it is on the hill, or it is next to the hill"."""
    match test:
        case m.Logic(
            "or",
            (
                m.Matches(piece, m.Selection(filters=(m.Within(place),)) as here),
                m.Matches(same, m.Selection(filters=(m.NextTo(neighbour=neighbour),)) as near),
            ),
        ) if piece == same and place == neighbour and k.fits(place.type, k.PLACE):
            kind = k.member_kind(piece.type)
            return (piece, place) if kind.within(here.kind) and kind.within(near.kind) else None
        case _:
            return None


def only_source(selection: m.Selection) -> m.Expr | None:
    """The zone or collection that a selection merely stands for."""
    match selection.filters:
        case (m.Within(container=source),) if isinstance(source.type, Many) and not isinstance(source, m.Selection):
            return source if k.member_kind(source.type).within(selection.kind) else None
        case _:
            return None


def only_owner(things: m.Expr, kind: k.Kind) -> m.Expr | None:
    """The owner, if they are just all of somebody's things of a kind."""
    match things:
        case m.Selection(filters=(m.Owned(owner=m.You() | m.Ref() as owner),)) if things.kind == kind:
            return owner
        case _:
            return None


def with_destination(pattern: m.Pattern, arguments: list[m.Expr | None]) -> list[m.Expr | None]:
    """Once a piece has been put down, the place that it is on is the place that it was put on."""
    match arguments:
        case [m.Selection(filters=(*_, m.Within() as place)) as things, _] if pattern.signature is PUT:
            is_place = k.member_kind(place.container.type).within(k.PLACE) and pattern.tests[1] is None
            return [without(things, place), place.container] if is_place else arguments
        case _:
            return arguments


def speaks_of_a_card(step: m.Do) -> bool:
    """Whether it draws or handles a card from the top of a pile, and names no other."""
    call = step.call
    cards = [one for one in call.arguments if one and k.fits(one.type, k.CARD)]
    if call.signature in (DRAW, DEAL_OUT):
        return literal(call.arguments[0]) == 1
    return bool(cards) and all(isinstance(one, m.Call) and one.signature is TOP for one in cards)


def pointing_back(pattern: m.Pattern, objects: set[str]) -> m.Pattern:
    """The event with "that card" for each thing that was said of it: those described, and the verb's `objects`."""
    tests = (
        m.Ref(variable)
        if isinstance(test, m.Selection) or (not test and parameter.name in objects and variable.type != k.NUMBER)
        else test
        for parameter, variable, test in zip(
            pattern.signature.parameters, pattern.variables, pattern.tests, strict=False
        )
    )
    return pattern if pattern.resource else replace(pattern, tests=tuple(tests))


def holds_a_noun(part: m.Filter) -> bool:
    """Whether a narrowing has a noun phrase of its own, which the words beside it could be taken to describe."""
    return not isinstance(part, m.Adjective) and any(isinstance(node, m.Selection) for node in m.walk(part))


def adjective_tag(test: m.Expr) -> m.Named | None:
    match test:
        case m.Compare(operator="is", left=m.Call(arguments=(m.Ref(),)), right=m.Named() as tag):
            return tag
        case m.Matches(thing=m.Named() as tag, description=m.Selection(filters=(m.Within(container=field),))):
            return tag if isinstance(field.type, Many) else None
        case _:
            return None


def either_tag(selection: m.Selection, part: m.Filter) -> list[m.Named]:
    """The tags of "card where card is red or card is blue", which are said as adjectives."""
    if not (isinstance(part, m.Where) and isinstance(part.test, m.Logic) and part.test.operator == "or"):
        return []
    tags = [tag for test in part.test.parts if (tag := adjective_tag(test)) and q.mentions(test, selection.variable)]
    return tags if len(tags) == len(part.test.parts) else []


def tagged_card(fact: m.Expr) -> tuple[m.Expr, m.Named] | None:
    """The card and the tag of "card is red", where a card may have several such tags."""
    match fact:
        case m.Matches(m.Named() as tag, m.Selection(filters=(m.Within(m.Call() as tags),))):
            card = tags.arguments[0] if tags.signature.origin == "field" else None
            return (card, tag) if card and k.fits(card.type, k.CARD) else None
        case _:
            return None


def excepted_tag(selection: m.Selection, part: m.Filter) -> m.Named | None:
    """The tag of "card except heart card"."""
    match part:
        case m.Except(excluded=m.Selection(filters=(m.Adjective(test=test),)) as others):
            return adjective_tag(test) if others.kind == selection.kind else None
        case _:
            return None


def is_one_of_a_kind(selection: m.Selection, nouns: Nouns) -> bool:
    """Whether it names a card with one copy, or a piece of which its owner has one, and at most says where that is."""
    if is_only_die(selection, nouns):
        return True
    match [part for part in selection.filters if not isinstance(part, m.Within)]:
        case [m.OfDesign(design=design)]:
            return design.copies == 1
        case parts if any(isinstance(part, m.Owned) and not isinstance(part.owner, m.Selection) for part in parts):
            return any(
                (pieces.kind, pieces.each, pieces.changes_owner) == (selection.kind, 1, False)
                for pieces in nouns.pieces
            )
        case _:
            return False


def tag_match(selection: m.Selection, part: m.Filter) -> tuple[k.Signature, m.Expr, bool] | None:
    """For "card where suit of card is X": the field, X and False. For "… is suit of Y": the field, Y and True."""
    test = part.test if isinstance(part, m.Where) else None
    if not (isinstance(test, m.Compare) and test.operator == "is" and isinstance(left := test.left, m.Call)):
        return None
    field = left.signature
    is_tag = isinstance(left.type, k.Kind) and left.type.within(k.TAG) and left.type.name == field.name
    if left.arguments != (m.Ref(selection.variable),) or field.origin != "field" or not is_tag:
        return None
    match test.right:
        case m.Ref() as tag:
            return field, tag, False
        case m.Call(signature=same, arguments=(other,)) if same.name == field.name and other:
            return None if q.mentions(other, selection.variable) else (field, other, True)
        case _:
            return None


def is_of_all_zones(total: m.Total) -> bool:
    """Whether it counts or adds up the cards in one zone of several players, and speaks of them for nothing else."""
    match total.amount:
        case m.Total(operator="sum", over=cards) | m.Measure(operator="count", collection=cards):
            holder, zones = m.Ref(total.over.variable), (one for one in cards.filters if isinstance(one, m.Within))
            is_theirs = any(isinstance(one.container, m.Call) and one.container.subject == holder for one in zones)
            is_plain = all(isinstance(part, m.Rival) for part in total.over.filters)
            return total.operator == "sum" and is_theirs and is_plain and m.walk(total.amount).count(holder) == 1
        case _:
            return False


def is_top_of_own_zone(selection: m.Selection, part: m.Filter) -> bool:
    """Whether it leaves out the top card of the very zone that the cards are in."""
    match part:
        case m.Except(excluded=m.Call(signature=signature, arguments=(m.Call() as zone,))) if signature is TOP:
            return m.Within(zone) in selection.filters
        case _:
            return False


def is_untied(selection: m.Selection) -> bool:
    return any(isinstance(part, m.Extreme) and part.untied for part in selection.filters)


def end_of_group(selection: m.Selection, nouns: Nouns) -> m.Extreme | None:
    """The extreme of "slot in column with lowest row_number", if the shape of a group or pile rules out a tie."""
    extremes = [part for part in selection.filters if isinstance(part, m.Extreme)]
    zones = (part.container for part in selection.filters if isinstance(part, m.Within))
    if [one.measure.signature for one in extremes] == [POSITION] and any(k.fits(one.type, k.ZONE) for one in zones):
        return None if extremes[0].untied else extremes[0]
    if not nouns.grid or selection.kind != nouns.grid.kind or len(extremes) != 1:
        return None
    field = extremes[0].measure.signature.name
    for part in selection.filters if field in POSITION_FIELDS else ():
        if isinstance(part, m.Within) and isinstance(kind := part.container.type, k.Kind) and kind in nouns.grid.runs:
            groups = (nouns.groups[group] for group in nouns.ranges[kind])
            if all(len({nouns.things[one].fields[field] for one in places}) == len(places) for places in groups):
                return extremes[0]
    return None


def never_held(model: m.Model) -> set[str]:
    """The resources that only stand for something else, since a rule replaces every gain of them."""
    triggers = (one for rule in model.rules for one in rule.abilities if isinstance(one, m.Trigger))
    return {
        one.pattern.resource
        for one in triggers
        if (one.timing, one.pattern.signature, one.guard, one.limit) == ("instead", GAIN, m.Guard(), None)
        and one.pattern.who != "rival"
        and not isinstance(one.body[-1] if one.body else None, m.May)
    }


def spares_all(modifier: m.Modifier) -> bool:
    """Whether it only says that you lose none of a resource."""
    pattern = modifier.pattern
    is_loss = pattern.signature is LOSE and pattern.who == "you" and bool(pattern.resource)
    return is_loss and modifier.change == "set" and literal(modifier.amount) == 0 and not modifier.guard.condition


def is_round_number(expr: m.Expr) -> bool:
    return isinstance(expr, m.Call) and expr.signature is ROUND_NUMBER


def resource_of(expr: object) -> str:
    """The resource, if this is how much of one somebody has."""
    return expr.signature.name if isinstance(expr, m.Call) and expr.signature.origin == "resource" else ""


def counters_in(expr: object) -> tuple[str, m.Expr] | None:
    """The sort of counter and the card, if this is how many of them lie on it."""
    if isinstance(expr, m.Call) and q.is_counter(expr.signature) and (card := expr.arguments[0]):
        return expr.signature.name, card
    return None


def counted_in(expr: object) -> m.Selection | None:
    return expr.collection if isinstance(expr, m.Measure) and expr.operator == "count" else None


def is_quantity(expr: object) -> bool:
    """Whether there is more or less of it, where other numbers are higher or lower."""
    return bool(resource_of(expr) or counted_in(expr) or counters_in(expr))


def degree_key(degree: str, measured: m.Expr) -> str:
    """The key of a phrase with "highest" or "lowest", which for a quantity becomes "most" or "least"."""
    if isinstance(measured, m.Call) and measured.signature is FINISHING_PLACE:
        return f"{degree}.place"
    return f"{degree}.quantity" if is_quantity(measured) else f"{degree}.pips" if shower(measured) else degree


def flag_holder(flag: m.Call) -> m.Expr | None:
    """Who or what a flag is kept for, if it is not the table's."""
    return flag.subject if flag.signature.personal else flag.arguments[0] if flag.arguments else None


def is_nested(part: m.Expr) -> bool:
    return is_nested(part.operand) if isinstance(part, m.Not) else isinstance(part, m.Logic | m.Cases)


def without(selection: m.Selection, *dropped: m.Filter | None) -> m.Selection:
    return replace(selection, filters=tuple(part for part in selection.filters if part not in dropped))


def alternatives(condition: m.Cases) -> m.Expr:
    """A condition by cases, as the ways in which it can hold."""
    ways: list[m.Expr] = []
    failed: list[m.Expr] = []
    for test, outcome in (*condition.cases, (YES, condition.otherwise)):
        if outcome != NO:
            ways.append(joined("and", [part for part in (*failed, test, outcome) if part != YES]))
        if outcome != YES:
            failed.append(m.Not(test))
    return joined("or", ways)


def joined(operator: Literal["and", "or"], parts: list[m.Expr]) -> m.Expr:
    if not parts:
        return YES if operator == "and" else NO
    return m.Logic(operator, tuple(parts)) if len(parts) > 1 else parts[0]


def _name_test(key: str) -> k.Signature:
    return k.Signature(
        key, "condition", "primitive", (k.Parameter("", "card", k.CARD), k.Parameter("", "name", k.THING))
    )


_HAS_NAME, _SHARES_NAME, _IS_CALLED, _MATCHES = map(_name_test, ("name.has", "name.shared", "name.called", "name.kept"))


def about_a_name(test: m.Compare) -> m.Call | None:
    """A comparison of names, as something that holds of a card: it "has that name", or "the same name as" another."""
    for own, other in ((test.left, test.right), (test.right, test.left)):
        if isinstance(own, m.Call) and own.signature is NAME_OF and other.type == k.CARD_NAME:
            if isinstance(other, m.Call) and other.signature is NAME_OF:
                return m.Call(k.FLAG, _SHARES_NAME, own.subject, (*own.arguments, *other.arguments), own.span)
            if isinstance(other, m.Call):
                return m.Call(k.FLAG, _MATCHES, own.subject, (*own.arguments, other), own.span)
            is_called = isinstance(other, m.Named) or (isinstance(other, m.Ref) and other.variable.named)
            return m.Call(
                k.FLAG, _IS_CALLED if is_called else _HAS_NAME, own.subject, (*own.arguments, other), own.span
            )
    return None


def is_one_word(test: m.Expr) -> bool:
    """Whether a test is still a condition's name, a tag or a moment."""
    match test:
        case m.Call(arguments=(m.Ref(),)) | m.Call(signature=p.BEARS, arguments=(m.Ref(), _)):
            return True
        case m.Call(arguments=(m.Call(signature=p.FACE, arguments=(m.Ref(),)),)):
            return True
        case _:
            return adjective_tag(test) is not None
