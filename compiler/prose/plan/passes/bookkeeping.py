"""A table keeps no books. A mark says how long it lasts and is never reset, and nobody flags the last round."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from .....dsl.frozen import frozen_object
from .....dsl.reachability import reached
from .....dsl.source import Span
from ....model import kinds as k
from ....model import nodes as m
from ....model import primitives as p
from ....model import queries as q
from ....model.uses import definitions_reached, named_in, users_of_definitions
from ...words.lexicon import Lexicon
from ..idioms import NO, YES, joined
from ..step_forms import is_each, is_yours
from .last_round import is_always_reached

MIN_STEPS = 4  # of an action that is too long to be spelt out, so that a reader knows it by name


@frozen_object
class Marking(m.Assign):
    """Sets a flag for the rest of a round or an action."""

    period: m.Period = m.Period("round")


class LastRound(m.Assign):
    """Sets a flag whose only effect is that the game ends with this round."""


class Bookkeeping:
    def __init__(self, model: m.Model, words: Lexicon) -> None:
        self.model, self.words = model, words
        self.flags = {name for name, one in model.nouns.states.items() if one.signature.result == k.FLAG}
        self.round = model.definitions.get(model.flow.round or "")

    def left_out(self, action: m.Definition) -> m.Definition:
        if self.flags.isdisjoint(named_in(action)):
            return action
        resets = {reset for _, reset in self.lifetimes.values()}

        def change(node: Any) -> Any:
            if isinstance(node, m.Assign | m.ForEach) and node.span in resets:
                return ()
            if type(node) is m.Assign and node.value == YES:
                if (name := node.target.signature.name) in self.lifetimes:
                    return Marking(**vars(node), period=self.lifetimes[name][0])
                return LastRound(**vars(node)) if name in self.closing else node
            if isinstance(node, m.If) and self.closing.intersection(named_in(node.condition)):
                others = [one for one in _ways(node.condition) if self.closing.isdisjoint(named_in(one))]
                return replace(node, condition=joined("or", others)) if others else ()
            return node

        return m.rewrite(action, change)

    @cached_property
    def nodes(self) -> tuple[m.Node, ...]:
        return m.walk(q.all_rules(self.model))

    def changes(self, flag: str, part: object = None) -> list[m.Assign]:
        nodes = self.nodes if part is None else m.walk(part)
        return [one for one in nodes if isinstance(one, m.Assign) and one.target.signature.name == flag]

    def setters(self, flag: str, resets: int) -> set[str]:
        """The actions that set it, if the book words each of them, and the flag is changed in no other way."""
        found = {
            name: sum(one.value == YES for one in self.changes(flag, action))
            for name, action in self.model.definitions.items()
            if action.source == "rules" and flag in named_in(action) and self.is_worded(name)
        }
        is_all = sum(found.values()) + resets == len(self.changes(flag))
        return {name for name, count in found.items() if count} if is_all else set()

    def is_worded(self, name: str) -> bool:
        """Whether the book has its steps from the rules, under its own name or where it is used."""
        if not self.model.is_valid or self.words.get(name, "text"):
            return False
        if self.has_a_name(name):
            return True
        users = users_of_definitions(self.model).get(name, ())
        return bool(users) and all(isinstance(one, str) and self.is_worded(one) for one in users)

    def has_a_name(self, name: str) -> bool:
        return bool(self.words.get(name) or self.words.own_word(name))

    def taken_outside(self, action: str) -> set[str]:
        """What can happen while the action is not under way."""
        model, flow = self.model, self.model.flow
        starts = [flow.setup, flow.round or flow.turn, *named_in((*model.rules, *model.abilities.values()), m.Call)]
        starts += q.actions_as_values(model)
        return set(
            reached(starts, lambda name: () if name == action else named_in(model.definitions.get(name), m.Call))
        ) - {action}

    @cached_property
    def closing(self) -> set[str]:
        """The flags that are asked about only by the round's last step, which ends the game."""
        match self.round and self.round.steps:
            case (*before, m.If(condition=test, then=(m.Do(call=m.Call(signature=p.END_GAME)),), orelse=()) as last):
                pass
            case _:
                return set()
        asked = (
            one for one in _ways(test) if isinstance(one, m.Call) and not one.arguments and not one.signature.personal
        )
        flags = [one.signature.name for one in asked if one.signature.name in self.flags]
        if (
            not (flags and before)
            or not self.is_worded(self.model.flow.round)
            or not is_always_reached(tuple(before), self.model)
        ):
            return set()
        in_set_up = definitions_reached(self.model, [self.model.flow.setup], m.Call)
        uses = [one.signature.name for one in self.nodes if isinstance(one, m.Call | m.Pattern)]
        return {
            flag
            for flag in flags
            if uses.count(flag) == len(self.changes(flag)) + 1
            and (setters := self.setters(flag, 0))
            and setters.isdisjoint(in_set_up)
            and not self.changes(flag, last)
        }

    @cached_property
    def lifetimes(self) -> dict[str, tuple[m.Period, Span]]:
        """For a flag that only one step clears: how long it lasts, and that step."""
        found = {}
        for name, action in self.model.definitions.items():
            if action.source == "rules" and action.steps[1:] and self.flags.intersection(named_in(action.steps[-1])):
                found |= dict(self.cleared_by(name, action.steps[-1]))
        return found

    def cleared_by(self, action: str, last: m.Step) -> Iterator[tuple[str, tuple[m.Period, Span]]]:
        match last:
            case m.ForEach(selection=things, body=(m.Assign(target=mark) as reset,), order="listed") if (
                reset.value == NO
            ):
                is_all = things.filters == (m.Adjective(mark),) and mark.arguments == (m.Ref(things.variable),)
                if is_all and not mark.signature.personal and things.kind == mark.signature.parameters[0].type:
                    setters, steps = self.setters(mark.signature.name, 1), self.model.definitions[action].steps
                    is_known = len(steps) >= MIN_STEPS and self.has_a_name(action) and self.is_worded(action)
                    is_within = setters and setters.isdisjoint(self.taken_outside(action))
                    if is_known and is_within and is_always_reached(steps[:-1], self.model, action):
                        yield mark.signature.name, (m.Period("action", action), last.span)
            case m.Assign(target=m.Call(subject=m.You(), arguments=()) as mark) if last.value == NO and is_yours(last):
                flag = mark.signature.name
                says_so = self.words.need("round.name").lower() in self.words.get(flag, "set").lower()
                in_set_up = definitions_reached(self.model, [self.model.flow.setup], m.Call)
                is_set_in_play = (setters := self.setters(flag, 1)) and setters.isdisjoint(in_set_up)
                if is_set_in_play and not says_so and self.ends_with_the_round(mark, action):
                    yield flag, (m.Period("round"), last.span)
            case _:
                pass

    def ends_with_the_round(self, mark: m.Call, action: str) -> bool:
        """Whether every round comes to the action once for each holder of the flag, and has no use for it after."""
        model, flag, for_each = self.model, mark.signature.name, False
        later: m.Block = () if action == model.flow.round else model.definitions[action].steps[:-1]
        steps = model.definitions[action].steps[:-1]
        while is_always_reached(steps, model, action, later) and self.is_worded(action):
            calls = [one for one in self.nodes if isinstance(one, m.Call) and one.signature.name == action]
            if action == model.flow.round:
                used = definitions_reached(model, named_in(later), m.Call)
                names = named_in((later, *(model.definitions[one] for one in used)))
                waiting = tuple(one for one in self.nodes if isinstance(one, m.Trigger | m.Whenever))
                is_idle = {flag, p.USE.name, p.PERFORM.name}.isdisjoint(names) and flag not in named_in(waiting)
                return is_idle and for_each == mark.signature.personal
            hosts = (
                (name, one.steps, at)
                for name, one in model.definitions.items()
                for at, step in enumerate(one.steps)
                if isinstance(step, m.Do) and len(calls) == 1 and step.call is calls[0] and not step.call.arguments
            )
            if not (host := next(hosts, None)):
                break
            who = calls[0].subject
            is_everyone = is_each(who) and who.selection.kind == k.PLAYER and not who.selection.filters
            if not (is_everyone or isinstance(who, m.You)):
                break
            action, block, at = host
            steps, later, for_each = block[:at], (*later, *block[at + 1 :]), for_each or is_everyone
        return False


def _ways(test: m.Expr) -> tuple[m.Expr, ...]:
    return test.parts if isinstance(test, m.Logic) and test.operator == "or" else (test,)
