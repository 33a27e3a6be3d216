"""Settles tests of where a card is, when it has just been chosen from a zone and nothing can have moved it."""

from __future__ import annotations

from dataclasses import replace

from ....dsl.reachability import reached
from .. import kinds as k
from .. import nodes as m
from .. import primitives as p
from .. import queries as q
from ..uses import name_of, named_in

# None of these moves a card out of any zone but one that it is given, or the usual pile to draw from.
_HARMLESS = (p.GAIN, p.PAY, p.LOSE, p.DRAW, p.SHUFFLE)


def with_places_known(steps: m.Block, model: m.Model) -> m.Block:
    for at, step in enumerate(steps):
        if isinstance(step, m.If) and (choice := _last_choice(steps[:at], model)):
            test = _settled(step.condition, *choice)
            if test is not step.condition:
                told = (
                    (step.then if test else step.orelse) if isinstance(test, bool) else (replace(step, condition=test),)
                )
                return (*steps[:at], *told, *steps[at + 1 :])
    return steps


def _last_choice(steps: m.Block, model: m.Model) -> tuple[m.Variable, m.Call] | None:
    """The card, and the zone that it must still be in after these steps."""
    at = max((at for at, step in enumerate(steps) if isinstance(step, m.Choose)), default=None)
    if at is None or not isinstance(choice := steps[at], m.Choose) or choice.pick.quantity != "one":
        return None
    match [one.container for one in choice.pick.selection.filters if isinstance(one, m.Within)]:
        case [m.Call() as zone] if zone.type == k.ZONE and not _may_move_from(name_of(zone), steps[at + 1 :], model):
            return choice.pick.selection.variable, zone
        case _:
            return None


def _may_move_from(name: str, steps: m.Block, model: m.Model) -> bool:
    """Whether the steps, or anything that they set off, could take a card out of that zone."""
    if not (zone := model.nouns.zones.get(name)) or zone.role == "draw":
        return True
    nodes = m.walk(q.all_rules(model))
    at_any_time = (one for one in nodes if isinstance(one, m.Whenever) or (isinstance(one, m.Offer) and not one.action))
    triggers = [one for one in nodes if isinstance(one, m.Trigger)]

    def set_off(block: m.Block) -> list[m.Block]:
        events = {*named_in(block, m.Call)}
        events |= {p.RUN_OUT.name} if p.DRAW.name in events else set()
        called = (model.definitions[one].steps for one in events if one in model.definitions)
        return [*called, *(one.body for one in triggers if name_of(one.pattern) in events)]

    run = m.walk(tuple(reached([steps, *(one.body for one in at_any_time)], set_off)))
    deeds = [one.call for one in run if isinstance(one, m.Do) and one.call.signature.origin != "defined"]
    piles = (one for one in m.walk(tuple(one for one in run if isinstance(one, m.Do))) if isinstance(one, m.Call))
    is_named = any(one.type == k.ZONE and (one.signature.origin != "zone" or name_of(one) == name) for one in piles)
    return is_named or not all(call.signature in _HARMLESS or _takes_from_a_zone(call) for call in deeds)


def _takes_from_a_zone(call: m.Call) -> bool:
    match call.arguments if call.signature is p.MOVE_CARD else ():
        case (m.Pick(selection=cards), _):
            return any(isinstance(one, m.Within) and one.container.type == k.ZONE for one in cards.filters)
        case _:
            return False


def _settled(test: m.Expr, card: m.Variable, zone: m.Call) -> m.Expr | bool:
    match test:
        case m.Matches(m.Ref() as thing, m.Selection(filters=(m.Within(m.Call() as asked),)) as things):
            if thing.variable is not card or things.kind != k.CARD or asked.signature.origin != "zone":
                return test
            is_yours = isinstance(zone.subject, m.You) and not zone.arguments
            return True if asked == zone and is_yours else False if name_of(asked) != name_of(zone) else test
        case m.Logic():
            decisive, parts = test.operator == "or", [_settled(one, card, zone) for one in test.parts]
            left = tuple(one for one in parts if not isinstance(one, bool))
            if any(one is decisive for one in parts):
                return decisive
            if left == test.parts:
                return test
            return replace(test, parts=left) if left[1:] else left[0] if left else not decisive
        case _:
            return test
