"""Gives back to a faulty card or rule the uses that it lost, by the names in its text.

Who uses a definition decides whether it is printed, where, and whether under its own heading. With these put back, a
fault in one place changes none of that anywhere else.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ...dsl.characters import plain, words_in
from ...dsl.diagnostic import closest
from ...dsl.recovery.passages import indent_of
from ...dsl.source import NOWHERE
from ..model import kinds as k
from ..model import nodes as m
from ..model import primitives as p
from ..model import queries as q
from ..model.nouns import Thing
from .names import RESERVED, Names

if TYPE_CHECKING:
    from .lenient import Unfinished

_NOT_RULES = ("id", "name", "copies", "text", "pin", "flavour", "art")  # keys of a row
_NO_MOMENT = Thing("", k.MOMENT, 0)


class Mentions:
    def __init__(self, model: m.Model, names: Names) -> None:
        self.model, self.you = model, m.You(model.nouns.actor)
        self.definitions = dict(model.definitions)
        self.usable = [name for name, one in model.definitions.items() if one.source != "examples"]
        tables = (RESERVED, names.signatures, names.definitions, names.kinds, names.things, names.designs)
        self.known = {*names.settings, *(name for table in tables for name in table)}

    def restored(self, found: Unfinished, orphans: Sequence[str]) -> m.Model:
        model, broken = self.model, found.broken
        for name in (name for name in model.definitions if name in broken):
            one = model.definitions[name]
            steps = self.steps(found.typed(one), name)
            if one.signature.role == "action":
                self.definitions[name] = replace(one, steps=(*steps, m.Try(NOWHERE, one.steps)))
            else:
                uses: Any = tuple(node for node in m.walk(steps) if isinstance(node, m.Call | m.During))
                self.definitions[name] = replace(one, formula=m.Logic("and", uses, one.signature.result))
        rules = tuple(
            replace(rule, abilities=self.abilities(found.typed(rule), rule.abilities), unwritten=False)
            if rule.name in broken
            else rule
            for rule in model.rules
        )
        abilities: dict[Any, tuple[m.Ability, ...]] = dict(model.abilities)
        for design in (design for design in model.abilities if design.id in broken):
            cells = (cell.text for cell, _ in found.damage.cells(design.id) if cell.name not in _NOT_RULES)
            abilities[design] = self.abilities("\n".join([found.effects[design.id], *cells]), abilities[design])
        restored = replace(model, definitions=self.definitions, rules=rules, abilities=abilities)
        used = {name for part in q.all_rules(restored) for name in _named_in(part)}
        if unused := [name for name in orphans if name not in used]:
            abilities[None] = (m.Moment(NOWHERE, _NO_MOMENT, tuple(self.use(name, "") for name in unused)),)
        return restored

    def abilities(self, typed: str, left: tuple[m.Ability, ...]) -> tuple[m.Ability, ...]:
        found: list[Any] = [m.Moment(NOWHERE, _NO_MOMENT, self.steps(typed, "")), *left]
        if p.END_GAME.name in words_in(typed):  # the rulebook speaks of game-end effects only if there are some
            found.append(m.Pattern(p.END_GAME, "anyone", m.Variable("player", k.PLAYER), (), ()))
        return tuple(found)

    def steps(self, typed: str, user: str) -> m.Block:
        """A line that is only a name stays a step of its own, since a turn is divided into those."""
        lines = [line for line in re.sub("#.*", "", plain(typed)).split("\n") if line.strip()]
        margin = indent_of(lines[1]) if lines[1:] else 0  # the first is a heading
        variables = set(re.findall(r"(?:\b(?:let|as) +|\((?=\w+ *:))(\w+)", "\n".join(lines)))
        steps: list[m.Step] = []
        for line in lines:
            uses = tuple(self.use(name, user) for name in self.names_in(line, variables) if name != user)
            steps += uses if indent_of(line) <= margin and ":" not in line else [m.Try(NOWHERE, uses)]
        return tuple(steps)

    def names_in(self, line: str, variables: set[str]) -> Iterator[str]:
        """A word that is no name is taken for the name that it is most like."""
        for word in (word for word in words_in(line) if word not in variables):
            name = word if word in self.known else closest(word, self.known)
            if name in self.usable:
                yield name

    def use(self, name: str, user: str) -> m.Step:
        signature = self.definitions[name].signature
        if user and self.reaches(name, user):  # which a call may not, or it would be spelt out for ever
            return m.Require(NOWHERE, m.During(name))
        given = tuple(m.Ref(m.Variable(one.name, one.type)) for one in signature.parameters)
        call = m.Call(signature.result, signature, self.you, given, NOWHERE)
        return m.Do(NOWHERE, call) if signature.role == "action" else m.Require(NOWHERE, call)

    def reaches(self, start: str, goal: str) -> bool:
        found, pending = {start}, [start]
        while pending:
            fresh = (_named_in(self.definitions[pending.pop()]) & self.definitions.keys()) - found
            found |= fresh
            pending += fresh
        return goal in found


def _named_in(part: object) -> set[str]:
    return {node.signature.name for node in m.walk(part) if isinstance(node, m.Call | m.Pattern)}


def within_reach(game: Unfinished, example: m.Example) -> set[str]:
    """The definitions, rules and rows that may have a part in an example. A faulty rule always may."""
    model = game.model
    parts: dict[str, object] = {**model.definitions, **{one.id: model.abilities[one] for one in model.nouns.designs}}
    leads = {name: _spoken_of(part) for name, part in (parts | {example.name: example}).items()}
    leads |= {p.PERFORM.name: q.actions_as_values(model), p.STEAL.name: {p.GAIN.name, p.LOSE.name}}
    leads |= {p.DRAW.name: {p.RUN_OUT.name}, p.DRAW_UP_TO.name: {p.DRAW.name}}
    for rule in model.rules:
        leads[rule.name] = _spoken_of(rule)
        hooked = {node.signature.name for node in m.walk(rule) if isinstance(node, m.Pattern)}
        is_plain = rule.name not in game.broken and not any(
            isinstance(one, m.Whenever | m.Offer) for one in m.walk(rule)
        )
        for name in hooked if is_plain else [example.name]:
            leads[name] = {*leads.get(name, ()), rule.name}
    found, pending = {example.name}, [example.name]
    while pending:
        fresh = leads.get(pending.pop(), set()) - found
        found |= fresh
        pending += fresh
    return found


def _spoken_of(part: object) -> set[str]:
    """Not what it only hooks, which it does not set off."""
    names = set[str]()
    for node in m.walk(part):
        match node:
            case m.Call():
                names.add(node.signature.name)
            case m.OfDesign():
                names.add(node.design.id)
            case m.Named():
                names.update([node.thing.id, node.thing.id.rpartition("_")[0]])  # a cell is named after its tile
            case _:
                pass
    return names


def without_faults(game: Unfinished) -> m.Model:
    """A model that can be run, in which whatever has a fault does nothing."""

    def idle(one: m.Definition) -> m.Definition:
        formula = one.formula and m.Constant(one.signature.result, 0)
        return replace(one, formula=formula, steps=(), meanwhile=())

    model, broken = game.model, game.broken
    return replace(
        model,
        definitions={name: idle(one) if name in broken else one for name, one in model.definitions.items()},
        rules=tuple(rule for rule in model.rules if rule.name not in broken),
        abilities={one: () if one.id in broken else model.abilities[one] for one in model.nouns.designs},
        strategies=(),
        metrics=(),
    )
