"""Recognises the forms of steps that decide which sentences they need."""

from __future__ import annotations

from dataclasses import replace
from typing import TypeGuard

from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.fingerprint import SPELLINGS, fingerprint
from ...model.primitives import EMPTY_ZONE, PAY, USE
from .idioms import Kinds, are_alike, joined, literal, without
from .statements import Simple

MAX_CLAUSES = 2  # in one sentence, before any pass has joined more


def is_simple(step: object) -> TypeGuard[Simple]:
    """Setting a flag to the outcome of a test takes two sentences."""
    if isinstance(step, m.Assign) and step.target.type == k.FLAG:
        return isinstance(step.value, m.Constant)
    return isinstance(step, Simple)


def is_payment(step: object) -> bool:
    return isinstance(step, m.Do) and step.call.signature is PAY


def is_yours(step: m.Step) -> bool:
    return isinstance(q.subject_of(step), m.You)


def is_anyones(step: m.Step) -> bool:
    """It does not matter who shuffles the deck, so such a step is left without a subject."""
    if isinstance(step, m.Do) and step.call.signature.traits.leaves and isinstance(step.call.subject, m.Ref):
        return True
    personal = isinstance(step, m.Do) and step.call.signature.personal
    return is_yours(step) and not personal and not any(pick.asks for pick in q.picks_of(step))


def only_chooses(step: m.Step) -> bool:
    pick = step.pick if isinstance(step, m.Choose) else step.value if isinstance(step, m.Assign) else None
    return isinstance(pick, m.Pick) and pick.asks and is_yours(step)


def has_a_choice(step: m.Step) -> bool:
    return any(pick.asks and not are_alike(pick.selection) for pick in q.picks_of(step))


def is_sentence(block: m.Block) -> bool:
    ordered = any(clockwise(q.subject_of(step)) for step in block)  # which takes a lead of its own
    fits = 0 < len(block) <= MAX_CLAUSES and all(map(is_simple, block))
    return fits and not ordered and sum(map(has_a_choice, block)) < 2


def leads_alone(block: m.Block) -> bool:
    """Whether a lead can stand before the block and plainly govern all of it."""
    return is_sentence(block) or (len(block) == 1 and not isinstance(block[0], m.Let | m.Require))


def is_lone_if(block: m.Block) -> bool:
    return len(block) == 1 and isinstance(block[0], m.If) and not block[0].orelse


def innermost(step: m.Step) -> m.Step:
    """The step that it comes to after any leads, such as "for each …, " and "the next time …, "."""
    match step:
        case m.ForEach(body=(only,)) | m.Lasting(abilities=(m.Trigger(body=(only,)) | m.Whenever(body=(only,)),)):
            return innermost(only)
        case _:
            return step


def has_branches(step: m.Step) -> bool:
    step = innermost(step)
    if isinstance(step, m.If) and only_compels(step):
        return False
    return isinstance(step, m.If | m.Try) or (isinstance(step, m.May) and bool(step.then or step.orelse))


def is_each(subject: object) -> TypeGuard[m.Pick]:
    return isinstance(subject, m.Pick) and subject.quantity == "each"


def share_a_verb(first: object, second: object) -> bool:
    """Whether both set something outright, or use an effect of one card. No single step would read like the two."""
    match first, second:
        case m.Assign(operator="set", value=m.Constant()), m.Assign(operator="set", value=m.Constant()):
            return True
        case m.Do(call=m.Call(arguments=(_, m.Ref() as card)) as ours), m.Do(call=theirs):
            return ours.signature is theirs.signature is USE and theirs.arguments[1] == card
        case _:
            return False


def clockwise(subject: m.Expr | None) -> m.Clockwise | None:
    parts = subject.selection.filters if is_each(subject) else ()
    return next((part for part in parts if isinstance(part, m.Clockwise)), None)


def in_no_order(things: m.Selection) -> m.Selection:
    return replace(things, filters=tuple(part for part in things.filters if not isinstance(part, m.Clockwise)))


def taken_by(step: m.Step, subject: m.Expr) -> m.Step:
    if isinstance(step, m.Do):
        return replace(step, call=replace(step.call, subject=subject))
    return replace(step, subject=subject)


def chain(step: m.If) -> list[m.If]:
    """An `if` and each `else if` after it."""
    branches = [step]
    while len(rest := branches[-1].orelse) == 1 and isinstance(rest[0], m.If):
        branches.append(rest[0])
    return branches


def opposite_of_offer(step: m.If) -> m.If | None:
    """The `else` with its own test in full, where "otherwise" would be read as "if you decline"."""
    test, (_, *later) = step.condition, chain(step)
    if (
        not step.then
        or not isinstance(step.then[-1], m.May)
        or isinstance(test, m.Logic)
        or (later and later[0].orelse)
    ):
        return None
    opposite = test.operand if isinstance(test, m.Not) else m.Not(test)
    if later:
        return replace(later[0], condition=joined("and", [opposite, later[0].condition]))
    return replace(step, condition=opposite, then=step.orelse, orelse=())


def leaves_several(step: m.If) -> bool:
    """Whether it asks for just one player of a sort, and its `else` would do nothing if there were none."""
    match step.condition:
        case m.Compare(operator="is", left=m.Measure(operator="count", collection=players), right=one):
            if literal(one) != 1 or players.kind != k.PLAYER:
                return False
        case _:
            return False

    def is_among_them(some: m.Selection) -> bool:
        return alike(without(some, *(one for one in some.filters if isinstance(one, m.Except | m.Extreme))), players)

    named: list[m.Expr] = []
    for one in step.orelse:
        match one:
            case m.Let(value=m.Measure(operator="the", collection=some), again=False) if is_among_them(some):
                named.append(m.Ref(one.variable))
            case m.Do(call=m.Call(subject=m.Pick(quantity="each", selection=some))) if is_among_them(some):
                pass
            case m.Do(call=m.Call(subject=who)) if who in named:
                pass
            case _:
                return False
    return True


def alike(first: object, second: object) -> bool:
    """Whether two parts differ at most in their own variables. Those from outside are numbered first."""
    nodes = m.walk((first, second))
    if is_reworded((first, second)):
        return first == second
    own = {node.variable for node in nodes if isinstance(node, m.Selection)}
    outer = tuple(node for node in nodes if isinstance(node, m.Ref) and node.variable not in own)
    return fingerprint((outer, first)) == fingerprint((outer, second))


def is_reworded(part: object) -> bool:
    """Whether a pass has put something into it that has no fingerprint."""
    return any(type(node) not in SPELLINGS or isinstance(_kind_of(node), Kinds) for node in m.walk(part))


def _kind_of(node: m.Node) -> k.Kind | None:
    return node.kind if isinstance(node, m.Selection) else None


def echo(step: m.If) -> m.Pick | None:
    """The pick of "if there is such a card, play one"."""
    test = step.condition
    last = test.parts[-1] if isinstance(test, m.Logic) and test.operator == "and" else test
    match last, step.then:
        case m.Measure(operator="any"), (m.Do(call=m.Call(subject=m.You(), arguments=(m.Pick() as pick, *_))), *_):
            is_same = pick.quantity == "one" and is_sentence(step.then) and alike(last.collection, pick.selection)
            return pick if is_same else None
        case _:
            return None


def only_compels(step: m.If) -> bool:
    """Whether both branches take the same step, and the condition only says if you must."""
    match step.then, step.orelse:
        case must, (m.May(subject=m.You(), head=may, then=(), orelse=()) as offer,) if _is_one_deed(must):
            return not offer.until_all_pass and alike(must, may)
        case _:
            return False


def only_narrows(step: m.If) -> bool:
    """Whether the condition only leaves you one of the two steps that you could otherwise choose between."""
    match step.then, step.orelse:
        case (m.Do() as only,), (m.ChooseOne(subject=m.You(), options=((first,), (second,)), sealed=False),):
            return all(is_simple(one) and is_yours(one) for one in (first, second)) and any(
                alike(only, one) for one in (first, second)
            )
        case _:
            return False


def _is_one_deed(steps: m.Block) -> bool:
    """One step of yours, or a choice and what you do with it."""
    match steps:
        case (m.Do() as only,):
            return is_yours(only)
        case (m.Choose(pick=m.Pick(quantity="one") as pick), *rest) if 0 < len(rest) <= MAX_CLAUSES:
            are_about_it = all(isinstance(one, m.Do) and q.mentions(one, pick.selection.variable) for one in rest)
            return are_about_it and all(map(is_yours, steps))
        case _:
            return False


def better_choices(step: m.If) -> m.Selection | None:
    """Where a choice is a must only if some of its options are of a narrower sort, that sort: "an empty cell"."""
    picks, test = q.picks_of(step.then[0]), step.condition
    if len(picks) != 1 or picks[0].quantity != "one" or not (isinstance(test, m.Measure) and test.operator == "any"):
        return None
    wanted = test.collection
    for extra in (one for one in wanted.filters if isinstance(one, m.Adjective)):
        if alike(without(wanted, extra), picks[0].selection):
            return replace(wanted, filters=(extra,))
    return None


def counts_what_is_left(before: m.Step | None, step: m.Step) -> bool:
    """Whether it opens by counting the pile or the players that the step before it has just dealt with."""
    if not isinstance(before, m.Do | m.ForEach) or not isinstance(step, m.If) or chain(step)[1:] or only_compels(step):
        return False
    test = step.condition.left if isinstance(step.condition, m.Compare) else step.condition
    test = test.operand if isinstance(test, m.Not) else test
    if isinstance(test, m.Call) and test.signature is EMPTY_ZONE:
        things = test.arguments
    elif isinstance(test, m.Measure) and test.operator == "count":
        things = (test.collection,)
    else:
        return False
    counted = {one.signature for one in m.walk(things) if isinstance(one, m.Call)}
    dealt_with = before.selection if isinstance(before, m.ForEach) else before.call.arguments[:1]
    return bool(counted) and counted <= {one.signature for one in m.walk(dealt_with) if isinstance(one, m.Call)}
