"""Spells a definition out where it is used, when a player would have nowhere else to look it up."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from .. import model as m
from ..kinds import Many
from ..nouns import Design


def users_of_definitions(model: m.Model) -> dict[str, set[object]]:
    """For each definition that the game can reach, the cards, rules and definitions that name it."""
    flow = model.flow
    starts = [flow.setup, flow.round, flow.turn, *sorted(m.actions_as_values(model))]
    starts += [call.signature.name for call in (*(score for _, score in flow.score), flow.team) if call]
    pending: list[tuple[object, list[str]]] = [(flow, starts)]
    pending += [(rule, named_in(rule)) for rule in model.rules]
    pending += [(design, named_in(abilities)) for design, abilities in model.abilities.items()]
    users: dict[str, set[object]] = {}
    while pending:
        user, names = pending.pop()
        for name in names:
            if name in model.definitions:
                if name not in users:
                    pending.append((name, named_in(model.definitions[name])))
                users.setdefault(name, set()).add(user)
    return users


def named_in(part: object) -> list[str]:
    """The names that a part calls or hooks, in reading order."""
    return list(dict.fromkeys(filter(None, map(_name, m.walk(part)))))


def _name(node: m.Node) -> str:
    if isinstance(node, m.Call | m.Pattern):
        return node.signature.name
    return node.action if isinstance(node, m.During | m.Offer) else ""


class Inliner:
    """Inlines what only one card uses, and what only one rule uses and the words do not name."""

    def __init__(self, model: m.Model, is_named: Callable[[str], bool]) -> None:
        self.model = model
        self.users = users_of_definitions(model)
        hooks = (node for node in m.walk(m.everything(model)) if isinstance(node, m.Pattern | m.During | m.Offer))
        spoken_of = {_name(node) for node in hooks}
        spoken_of |= {name for name, found in model.definitions.items() if found.meanwhile or found.unwritten}
        spoken_of |= {name for name, users in self.users.items() if model.flow in users}
        announced = (node.call for node in m.walk(m.everything(model)) if isinstance(node, m.Do))
        spoken_of |= {named_in(call.arguments)[0] for call in announced if call.signature.name == "announce"}
        measures = (node.measure for node in m.walk(m.everything(model)) if isinstance(node, m.Extreme))
        spoken_of |= {measure.signature.name for measure in measures}
        self.inlined: set[str] = set()

        def homes(name: str) -> set[object]:
            return {home for user in self.users[name] for home in (homes(user) if inlines(user) else [user])}

        def inlines(name: Any) -> bool:
            if name not in decided and name in self.users:
                found = set() if name in spoken_of else homes(name)
                decided[name] = len(found) == 1 and (isinstance(next(iter(found)), Design) or not is_named(name))
            return decided.get(name, False)

        decided: dict[object, bool] = {}
        self.inlined = set(filter(inlines, self.users))

    def spelt_out(self, part: m.T) -> m.T:
        if not self.inlined.intersection(named_in(part)):
            return part
        return m.rewrite(part, self._change)

    def _body(self, call: m.Call, body: m.T) -> m.T:
        definition = self.model.definitions[call.signature.name]
        given = dict(zip(definition.variables, call.arguments, strict=True))

        def substitute(node: Any) -> Any:
            if isinstance(node, m.You):
                return call.subject
            return given.get(node.variable, node) if isinstance(node, m.Ref) else node

        return m.rewrite(self.spelt_out(body), substitute)

    def _change(self, node: Any) -> Any:
        match node:
            case m.Call(signature=signature) if signature.name in self.inlined and signature.role != "action":
                return self._body(node, self.model.definitions[signature.name].formula)
            case m.Adjective(test=test) if not _is_one_word(test):
                return m.Where(test)
            case m.Do(call=call, sealed=False) if call.signature.name in self.inlined:
                return self._steps(node, call)
        return node

    def _steps(self, step: m.Do, call: m.Call) -> m.Block:
        """The picks become choices and loops around the action's own steps."""
        subject, *arguments = (_settled(part) for part in (call.subject, *call.arguments))
        assert subject
        plain = replace(call, subject=subject, arguments=tuple(arguments))
        steps = self._body(plain, self.model.definitions[call.signature.name].steps)
        for part in reversed((call.subject, *call.arguments)):
            chooser = m.You(self.model.nouns.actor) if part is call.subject else subject
            if isinstance(part, m.Measure) and part.operator == "the":
                steps = (m.Let(step.span, part.collection.variable, part), *steps)
            elif isinstance(part, m.Pick) and part.quantity == "each":
                steps = (m.ForEach(step.span, part.selection, steps),)
            elif isinstance(part, m.Pick) and part.chosen:
                chosen = m.Selection(part.selection.variable, (m.Within(m.Ref(part.chosen)),))
                steps = (m.Choose(step.span, chooser, part), m.ForEach(step.span, chosen, steps))
            elif isinstance(part, m.Pick):
                steps = (m.Choose(step.span, chooser, part), *steps)
        return steps


def _settled(part: m.Expr | None) -> m.Expr | None:
    if isinstance(part, m.Measure) and part.operator == "the":
        return m.Ref(part.collection.variable)
    return m.Ref(part.selection.variable) if isinstance(part, m.Pick) else part


def _is_one_word(test: m.Expr) -> bool:
    """Whether a test is still a condition's name, a tag or a moment."""
    return adjective_tag(test) is not None or (isinstance(test, m.Call) and isinstance(test.arguments[0], m.Ref))


def adjective_tag(test: m.Expr) -> m.Named | None:
    match test:
        case m.Compare(operator="is", left=m.Call(arguments=(m.Ref(),)), right=m.Named() as tag):
            return tag
        case m.Matches(thing=m.Named() as tag, description=m.Selection(filters=(m.Within(container=field),))):
            return tag if isinstance(field.type, Many) else None
    return None
