"""A player keeps no variables: a name that is used once gives way to its value, and a loop's counter is its lead."""

from __future__ import annotations

from typing import Any

from .....dsl.frozen import frozen_object
from ....model import kinds as k
from ....model import nodes as m
from ....model import primitives as p
from ....model import queries as q
from ....model.nouns import Nouns
from .. import statements as s
from ..speaker import Speaker
from ..step_forms import is_yours


@frozen_object
class Through(m.ForEach):
    """A loop in which a state of the table stands for each thing in turn."""

    state: k.Signature | None = None


def without_variables(steps: m.Block, speaker: Speaker[Any]) -> m.Block:
    found: m.Block = ()
    for step in reversed(steps):
        if type(step) is m.Let and (
            rest := _said_in_place(step, found, polite=speaker.polite) or _said_of_the_past(step, found, speaker.nouns)
        ):
            found = rest
        else:
            found = (_through(step, speaker) if type(step) is m.ForEach else step, *found)
    return found


def _through(loop: m.ForEach, speaker: Speaker[Any]) -> m.ForEach:
    match loop.body:
        case (m.Assign(operator="set", target=m.Call(arguments=()) as state, value=m.Ref() as one) as first, _, *_):
            is_plain = not state.signature.personal and not speaker.own_change(first) and is_yours(first)
            if one.variable is loop.selection.variable and is_plain and not speaker.own_word(one.variable):
                return Through(loop.span, loop.selection, loop.body[1:], loop.order, loop.key, state.signature)
            return loop
        case _:
            return loop


def _with_value(steps: m.Block, variable: m.Variable, value: m.Expr) -> m.Block:
    def substitute(node: m.Node) -> m.Node:
        return value if node == m.Ref(variable) else node

    return tuple(m.rewrite(step, substitute) if q.mentions(step, variable) else step for step in steps)


def _said_in_place(let: m.Let, rest: m.Block, *, polite: bool) -> m.Block:
    """Nothing can have changed by the next step, so that says the value. Later ones then call it "that card"."""
    used, variable = m.Ref(let.variable), let.variable
    if not rest or not isinstance(step := rest[0], m.Do) or not is_yours(step) or m.walk(step).count(used) != 1:
        return ()
    if not q.mentions(rest[1:], variable) and isinstance(let.value, m.Call | m.Ref) and not q.picks_of(step):
        return _with_value(rest, variable, let.value) if used in step.call.arguments else ()
    kind = variable.type
    if not (polite and isinstance(kind, k.Kind) and kind.within(k.THING) and isinstance(let.value, m.Call | m.Measure)):
        return ()
    others = (node.variable for node in m.walk(rest) if isinstance(node, m.Ref | m.Selection) and node != used)
    if any(k.overlaps(k.member_kind(one.type), kind) for one in others) or any(one.asks for one in q.picks_of(step)):
        return ()
    that = m.Variable(kind.name, kind)
    first = _with_value(rest[:1], variable, s.spoken(s.Value(let.value, introduces=that), kind))
    return (*first, *_with_value(rest[1:], variable, m.Ref(that)))


def _said_of_the_past(let: m.Let, rest: m.Block, nouns: Nouns) -> m.Block:
    """Where the next step takes a thing away from is "the cell where that town was", or "its former slot"."""
    match let.value, rest:
        case m.Call(signature=asked, arguments=(m.Ref() as thing,), type=k.Kind() as kind), (m.Do(call=call), *_):
            is_taken = call.signature in (p.RETURN, p.PICK_UP, p.DISCARD) and call.arguments == (thing,)
            moves = (node for node in m.walk(rest[1:]) if isinstance(node, m.Do) and thing in node.call.arguments)
            if not is_taken or any(moves) or m.walk(rest[1:]).count(m.Ref(let.variable)) != 1:
                return ()
            held = (*(state.signature for state in nouns.states.values()), *nouns.fields)
            alike = [one for one in held if one.result == kind and one.parameters]
            if asked.name == p.PLACE_OF.name:
                former = s.say("place.former", piece=s.Value(thing), noun=s.Noun(kind))
            elif asked.origin == "state" and not asked.personal and kind.within(k.TAG) and alike == [asked]:
                former = s.say("value.former", thing=s.Value(thing), name=s.Noun(kind))
            else:
                return ()
            return _with_value(rest, let.variable, s.spoken(former, kind))
        case _:
            return ()
