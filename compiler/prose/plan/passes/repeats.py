"""One step that is repeated needs no list: "twice", "up to 3 times", "one or more times"."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise

from .....dsl.frozen import frozen_object
from ....model import kinds as k
from ....model import nodes as m
from ....model import queries as q
from ....model.primitives import MOVE_CARD, REROLL_DICE
from .. import statements as s
from ..idioms import NO, literal
from ..step_forms import alike, has_a_choice, in_no_order, is_simple, is_yours


def with_repeats_counted(steps: m.Block) -> m.Block:
    found: list[m.Step] = []
    for at, step in enumerate(steps):
        before = found[-1] if found else None
        is_kept = before and any(q.mentions(steps[at:], one) for one in (*q.bound_by(before), *q.bound_by(step)))
        if not isinstance(before, m.Do) or not is_yours(before) or is_kept:
            found.append(step)
        elif isinstance(step, m.May) and step.until_all_pass and (again := _optional(step)) and alike(before, again):
            found[-1] = OnceOrMore(step.span, NO, (before,))
        elif isinstance(step, m.Do) and step.call.signature.origin == "defined" and alike(before, step):
            found[-1] = m.Repeat(step.span, m.Constant(k.NUMBER, 2), (before,))
        else:
            found.append(step)
    return tuple(found)


class AsOftenAsYouLike(m.May):
    """The offer to take all the steps before it again."""


def with_whole_repeats_marked(steps: m.Block) -> m.Block:
    """ "Pay 2 workers, then gain 1 wood. You may repeat this as often as you like." """
    match steps:
        case (*run, m.May(until_all_pass=True, then=(), orelse=(), sealed=False) as offer) if run[1:]:
            is_same = type(offer) is m.May and is_yours(offer) and alike(tuple(run), offer.head)
            return (*run, AsOftenAsYouLike(**vars(offer))) if is_same and all(map(is_yours, run)) else steps
        case _:
            return steps


class Again(m.Do):
    """The step that has just been taken."""


def with_second_goes_marked(steps: m.Block) -> m.Block:
    """ "Use it. If it is ready, you may use it once more." """
    found = list(steps)
    for at, (before, step) in enumerate(pairwise(steps), 1):
        match before, step:
            case m.Do(), m.If(then=(m.May(until_all_pass=False) as offer,), orelse=()):
                if isinstance(again := _optional(offer), m.Do) and not q.picks_of(again) and alike(before, again):
                    head = (Again(again.span, again.call, again.sealed, again.drawn),)
                    found[at] = replace(step, then=(replace(offer, head=head),))
            case _:
                pass
    return tuple(found)


@frozen_object
class InTwoOrders(m.ForEach):
    """A loop among steps that are taken twice, which goes in another order the second time."""

    orders: tuple[m.ForEach, ...] = ()


def with_twin_runs_merged(steps: m.Block) -> m.Block:
    """Several steps that come again at once, alike but for the order of one loop, are "do the following twice"."""
    if sum(type(step) is m.ForEach for step in steps) < 2:
        return steps
    for size in range(len(steps) // 2, 1, -1):
        for at in range(len(steps) - 2 * size + 1):
            first, second, rest = steps[at : at + size], steps[at + size : at + 2 * size], steps[at + 2 * size :]
            others = [(one, twin) for one, twin in zip(first, second, strict=True) if not alike(one, twin)]
            is_kept = any(q.mentions((second, rest), one) for step in first for one in q.bound_by(step))
            is_kept = is_kept or any(q.mentions(rest, one) for step in second for one in q.bound_by(step))
            if len(others) == 1 and not is_kept and (loop := _in_two_orders(*others[0])):
                body = tuple(loop if step is others[0][0] else step for step in first)
                return (*steps[:at], m.Repeat(loop.span, m.Constant(k.NUMBER, 2), body), *rest)
    return steps


def _in_two_orders(first: m.Step, second: m.Step) -> InTwoOrders | None:
    if type(first) is not m.ForEach or type(second) is not m.ForEach or first.key or second.key:
        return None
    bare = [replace(one, selection=in_no_order(one.selection), order="listed") for one in (first, second)]
    # Each has to say its order in just one way.
    is_said = all((one.order == "listed") != (one.selection == in_no_order(one.selection)) for one in (first, second))
    if not is_said or not alike(*bare):
        return None
    return InTwoOrders(
        first.span, bare[0].selection, first.body, orders=(replace(first, body=()), replace(second, body=()))
    )


class OnceOrMore(m.Repeat):
    """A step that you must take, and may then take again as often as you like."""


def as_a_sentence(loop: m.Repeat, *, polite: bool) -> s.Sentence | None:
    """Of a loop whose body has been edited."""
    if len(loop.body) != 1:
        return None
    step, bound = loop.body[0], loop.bound
    if isinstance(loop, OnceOrMore) and is_simple(step):
        return s.Sentence((s.Repeated(step, s.say("times.once_or_more")),))
    if bound.type == k.FLAG:
        if not polite or bound == NO or not is_simple(step) or not is_yours(step) or _names_a_thing(bound):
            return None
        return s.Sentence((s.Repeated(step, s.say("times.until", fact=s.Fact(bound, "until"))),))
    times = literal(bound)
    key = "times.value" if times is None else "times.twice" if times == 2 else "times.figure"
    if _names_a_thing(bound) or (times is not None and times < 2):
        return None
    if isinstance(step, m.May) and not step.until_all_pass and (optional := _optional(step)):
        return s.Sentence((s.Repeated(optional, s.say(f"{key}.up_to", count=s.Value(bound))),), "may", step.subject)
    if times and isinstance(step, m.Do) and _rerolls_any_number(step):
        return s.Sentence((s.Repeated(step, s.say("times.at_most", times=s.say(key, count=s.Value(bound)))),), "may")
    if times and isinstance(step, m.Do) and (dealt := _several_at_random(step, bound)):
        return s.Sentence((dealt,))
    if is_simple(step) and is_yours(step):
        is_sum = polite and isinstance(bound, m.Arithmetic) and bound.operator in "+-"
        often = s.say("times.sum" if is_sum else key, count=s.Value(bound))
        often = s.say("times.choosing", times=often) if has_a_choice(step) else often
        often = s.say("times.anew", times=often) if _rolls_from_a_cup(step) else often
        return s.Sentence((s.Repeated(step, often, exactly=True),))
    return None


def as_often_as_you_like(offer: s.Sentence) -> s.Sentence | None:
    if len(offer.clauses) != 1 or not is_simple(step := offer.clauses[0]):
        return None
    picks = [(pick.quantity, pick.selection.kind.within(k.CARD)) for pick in q.picks_of(step)]
    key = "times.any.another" if picks == [("one", True)] else "times.any"  # or it would be read as the same card
    return replace(offer, clauses=(s.Repeated(step, s.say(key)),))


def _rerolls_any_number(step: m.Do) -> bool:
    """That may be none, so a player can stop early."""
    is_any = [pick.quantity for pick in q.picks_of(step)] == ["some"]
    return is_any and step.call.signature is REROLL_DICE and is_yours(step)


def _rolls_from_a_cup(step: m.Step) -> bool:
    """Such a die stays out, so the next roll is of another."""
    match step:
        case m.Do(call=m.Call(arguments=(m.Pick(quantity="random") as pick,)) as call) if call.signature.traits.throws:
            tests = [one.test if isinstance(one, m.Adjective) else None for one in pick.selection.filters]
            return all(tests) and any(
                isinstance(one, m.Call) and one.signature.traits.reads == "supply" for one in tests
            )
        case _:
            return False


def _several_at_random(step: m.Do, count: m.Expr) -> m.Do | None:
    """To move a random card from one zone to another twice is to move two, and so with dice from a cup."""
    match step.call.arguments:
        case (m.Pick() as pick,) if _rolls_from_a_cup(step) and is_yours(step):
            return replace(step, call=replace(step.call, arguments=(replace(pick, count=count),)))
        case (m.Pick(quantity="random", selection=cards) as pick, m.Call() as target) if is_yours(step):
            sources = [one.container for one in cards.filters if isinstance(one, m.Within)]
            is_plain = not any(isinstance(node, m.Extreme | m.Same | m.Selection) for node in m.walk(cards.filters))
            if step.call.signature is MOVE_CARD and is_plain and sources and target not in sources:
                return replace(step, call=replace(step.call, arguments=(replace(pick, count=count), target)))
            return None
        case _:
            return None


def _optional(step: m.May) -> s.Simple | None:
    """The step of a `may` of yours that has nothing else."""
    if len(step.head) != 1 or step.then or step.orelse or step.sealed or not is_yours(step):
        return None
    return only if is_simple(only := step.head[0]) and is_yours(only) else None


def _names_a_thing(bound: m.Expr) -> bool:
    """After the step's own words, its "that card" could be taken for another."""
    return any(isinstance(node, m.Ref) and node.type != k.NUMBER for node in m.walk(bound))
