"""Follows which thing the text is about, so that "it" and "its" are said only where they can mean nothing else."""

from __future__ import annotations

from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from . import statements as s
from .idioms import subject_of_test
from .speech.mentions import Focus


def is_plain(part: m.Node) -> bool:
    """Whether it describes no other thing, which "it" could be taken for."""
    nodes = m.walk(part)
    names = [one.description for one in nodes if isinstance(one, m.Matches) and isinstance(one.thing, m.Ref)]
    return len(_things(part)) < 2 and all(one in names for one in nodes if isinstance(one, m.Selection | s.Spoken))


def holds_in(focus: Focus | None, step: s.Simple) -> bool:
    """ "Their" can be taken only for another player, but "it" for any other thing."""
    if focus and k.fits(focus.thing.type, k.ACTOR):
        people = (node for node in m.walk(step) if isinstance(node, m.Ref | m.Call | m.Selection))
        is_alone = all(one == m.Ref(focus.thing) for one in people if k.member_kind(one.type).within(k.ACTOR))
        calls = (node for node in m.walk(step) if isinstance(node, m.Call) and node.signature.personal)
        is_alone = is_alone and not any(
            isinstance(one.subject, m.You) and one.signature.role != "action" for one in calls
        )
        return is_alone and _things(step) == {focus.thing} and q.subject_of(step) != m.Ref(focus.thing)
    return is_plain(step)


def owner_in_focus(focus: Focus | None, step: s.Simple) -> m.Call | None:
    """The subject comes before whatever else the step names, so "its owner" is plain there."""
    subject = q.subject_of(step)
    is_its = focus and isinstance(subject, m.Call) and subject.arguments == (m.Ref(focus.thing),)
    return subject if is_its and isinstance(subject, m.Call) else None


def within_step(step: s.Simple) -> Focus | None:
    """A card that goes to a zone of its own owner: "put that card into its owner's hand"."""
    match step:
        case m.Do(call=m.Call(signature=p.MOVE_CARD, arguments=(m.Ref(variable=card), zone))) if is_plain(step):
            return _on(card, is_last=False) if q.mentions(zone, card) else None
        case _:
            return None


def in_formula(definition: m.Definition, formula: m.Expr) -> Focus | None:
    variables = definition.variables
    return _on(variables[0], is_last=False) if len(variables) == 1 and is_plain(formula) else None


def after_step(focus: Focus | None, step: s.Simple) -> Focus | None:
    if (
        focus
        and isinstance(step, m.Assign)
        and not step.target.arguments
        and is_plain(step)
        and _things(step) == {focus.thing}
    ):
        return Focus(focus.thing, is_last=False)
    if isinstance(step, m.Choose):
        pick = step.pick
        return _on(pick.selection.variable) if pick.quantity in ("one", "random") and not _things(pick) else None
    given = step.call.arguments if isinstance(step, m.Do) else step.target.arguments
    if not is_plain(step) or not isinstance(q.subject_of(step), m.You):
        return None
    others = [one for one in given if one and not isinstance(one, m.Ref) and not _is_no_thing(one.type)]
    named = [one.variable for one in given if isinstance(one, m.Ref) and not _is_no_thing(one.type)]
    if others or not given or (isinstance(step, m.Assign) and not isinstance(step.value, m.Constant)):
        return None
    if named:
        # The words for a game's own action or state may have nouns of their own: "put that token on {card}".
        is_bare = (
            isinstance(step, m.Do) and step.call.signature.origin == "primitive" and not q.counter_moved(step.call)
        )
        return _on(named[0], is_last=is_bare)
    is_goods = all(one and one.type == k.GOODS for one in given)
    return Focus(focus.thing, is_last=False) if focus and is_goods else None


def last_pile(step: s.Simple) -> m.Expr | None:
    """The zone that it fills or shuffles, if that is the last thing that it names."""
    if not isinstance(step, m.Do) or step.call.signature not in (p.MOVE_CARD, p.SHUFFLE, p.DEAL_OUT):
        return None
    is_all = all(pick.quantity == "each" for pick in q.picks_of(step))
    return step.call.arguments[-1] if is_all and isinstance(step.call.arguments[-1], m.Call) else None


def after_lead(focus: Focus | None, lead: tuple[s.Part, ...]) -> Focus | None:
    match lead:
        case (s.Purpose(about=m.Variable() as thing),):
            return _on(thing)
        case (s.Say("for_each", (("things", s.Every(things)),)), *order) if not _things(things) and all(
            isinstance(one, s.Say) and not one.slots for one in order
        ):
            return _on(things.variable)
        case (s.Condition(test),) if is_plain(test) and (things := _things(test)):
            has_nouns = any(isinstance(node, m.Call) and node.type != k.FLAG for node in m.walk(test))
            return _on(things.pop(), is_last=not has_nouns and subject_of_test(test) is not None)
        case _:
            return None


def _on(thing: m.Variable, *, is_last: bool = True) -> Focus | None:
    is_one = isinstance(thing.type, k.Kind) and not _is_no_thing(thing.type)
    return Focus(thing, is_last and not k.fits(thing.type, k.ACTOR)) if is_one else None


def _is_no_thing(type: k.Type) -> bool:
    return type in (k.NUMBER, k.FLAG, k.GOODS, k.MOMENT, k.COUNTER) or k.fits(type, k.ZONE)


def _things(part: m.Node) -> set[m.Variable]:
    own = {node.variable for node in m.walk(part) if isinstance(node, m.Selection)}
    return {node.variable for node in m.walk(part) if isinstance(node, m.Ref) and node.type != k.NUMBER} - own
