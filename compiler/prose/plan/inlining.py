"""Spells a definition out where it is used, when a player would have nowhere else to look it up."""

from __future__ import annotations

from collections.abc import Collection, KeysView
from copy import copy
from dataclasses import fields, replace
from functools import cached_property, lru_cache
from typing import Any

from ....dsl.diagnostic import Report
from ....dsl.reachability import reached
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis import picking
from ...model.analysis.card_places import with_places_known
from ...model.nouns import Design
from ...model.simplifier import without_empty_blocks
from ...model.uses import name_of, named_in, users_of_definitions
from ..words.lexicon import Lexicon
from .idioms import YES, is_one_word, joined, literal

MAX_INLINED = 20_000  # nodes spelt out for one card or rule
MAX_DEPTH = 100
# The parts of an entry of words that are printed under its name.
HEADED_PARTS = ("text", "intro", "note", "under", "chapter", "section")


@lru_cache(maxsize=2048)  # asked again for each language, and after each edit
def spoken_of_in(part: m.Node) -> frozenset[str]:
    """The names that it hooks, announces or compares."""
    names = set()
    for node in m.walk(part):
        if isinstance(node, m.Pattern | m.During | m.Period | m.Offer):
            names.add(name_of(node))
        elif asked := q.outcome_asked(node):
            names.add(asked)
        elif isinstance(node, m.Extreme | m.Same):
            names.add(name_of(node.measure))
        elif isinstance(node, m.Do) and node.call.signature is p.ANNOUNCE:
            names.add(named_in(node.call.arguments)[0])
        elif isinstance(node, m.Do) and node.sealed:
            names.add(name_of(node.call))
        elif isinstance(node, m.ChooseOne | m.May) and node.sealed:  # or their own choices would pass for secret
            names.update(name_of(inner.call) for inner in m.walk(node) if isinstance(inner, m.Do))
    return frozenset(names)


def is_empty(found: m.Definition) -> bool:
    """Whether it is an action whose whole block is `nothing`, such as a call."""
    return found.signature.role == "action" and not (found.steps or found.meanwhile or found.unwritten or found.invalid)


class Awaited(m.Do):
    """An action that is named only because effects wait for it. Its own step, if it has one, comes next."""


class _TooComplex(Exception):
    """Holds the place of the use that went past a limit."""


class Inliner:
    """Inlines what only one card uses, and what only one rule uses and the words do not name.

    An action keeps its name on a card too, if the words give it one or it has no steps to spell out. That changes
    nothing for what it uses. What is spelt out `for_pins` is a stored format, so it is only what the rules say.
    """

    def __init__(self, model: m.Model, words: Lexicon, report: Report, *, for_pins: bool = False) -> None:
        self.model, self.report = model, report
        self.users = users_of_definitions(model)
        self._room = MAX_INLINED
        self._words, self._for_pins = words, for_pins
        self.spoken_of = self._needing_names()
        self._beside_their_names: set[str] = set()
        self.namesakes: set[str] = set()  # of their users. The outline finds them, and every copy shares the set
        self._decided: dict[str, bool] = {}
        self.inlined = {name for name in self.users if self._inlines(name) and (for_pins or not self._is_called(name))}

    @cached_property
    def on_cards(self) -> set[str]:
        """The definitions that a card's text speaks of, or spells out."""
        used = (name for name, users in self.users.items() if any(isinstance(user, Design) for user in users))
        return set(reached(used, lambda name: named_in(self.model.definitions[name]) if name in self.inlined else ()))

    def also(self, names: Collection[str]) -> Inliner:
        """One that spells these out too, as the rulebook does with some that the log has names for.

        One that effects wait for is still named, and its steps go on from that: "win the war and gain 2 VP".
        """
        other = copy(self)
        other.inlined = self.inlined.union(names)
        actions = self.model.definitions
        named = (name for name in names if name in self.spoken_of or is_empty(actions[name]))
        other._beside_their_names = {*named} - self.namesakes
        return other

    def _needing_names(self) -> set[str]:
        """What is hooked, announced or compared must be called something, however few use it."""
        model = self.model
        names = {name for name, found in model.definitions.items() if found.meanwhile or found.unwritten}
        names |= {
            name
            for name, found in model.definitions.items()
            if {p.END_ACTION.name, p.CALL_OFF.name} & {*named_in(found)}
        }
        names |= {name for name, users in self.users.items() if model.flow in users}
        parts = (one for part in q.all_rules(model) for one in (part if isinstance(part, tuple) else (part,)))
        return names.union(*map(spoken_of_in, parts))

    def _is_called(self, name: str) -> bool:
        """Whether it is an action that players know by its own words."""
        found, words = self.model.definitions[name], self._words
        entry = words.own["words"][name]
        if entry["section"].flag or entry["intro"]:
            return True
        # While it was spelt out, nothing checked the pin of its text.
        if found.signature.role != "action" or (self.model.as_stored and entry["text"]):
            return False
        if words.get(name) or words.own_word(name):
            return bool(entry) or is_empty(found)
        return is_empty(found) and bool(words.get(name, "do")) and not any(entry[part] for part in HEADED_PARTS)

    def check_names(self) -> None:
        """Warns of an action that is spelt out for lack of a name, although its words matter."""
        heads = (node.head for node in m.walk(q.all_rules(self.model)) if isinstance(node, m.May))
        offered = {name_of(head[0].call) for head in heads if len(head) == 1 and isinstance(head[0], m.Do)}
        for name, found in self.model.definitions.items():
            is_lost = self._words.own["words"][name]["do"] or (is_empty(found) and name in offered)
            if name in self.inlined and is_lost:
                self.report.warning("action-unnamed", found.signature.span, name=name, language=self._words.language)

    def _homes(self, name: str) -> set[object]:
        """The cards and entries that a definition would be spelt out in."""
        homes: set[object] = set()
        for user in self.users[name]:
            homes |= self._homes(user) if isinstance(user, str) and self._inlines(user) else {user}
        return homes

    def _inlines(self, name: str) -> bool:
        if name not in self._decided:
            self._decided[name] = False  # meanwhile, since invalid definitions may mention each other
            homes = set() if name in self.spoken_of else self._homes(name)
            self._decided[name] = len(homes) == 1 and (isinstance(homes.pop(), Design) or name not in self._words)
        return self._decided[name]

    def named_within(self, part: object) -> KeysView[str]:
        """The names that a part uses, itself or in what is spelt out in it."""
        spelt = self.model.definitions
        return reached(named_in(part), lambda name: named_in(spelt[name]) if name in self.inlined else ())

    def spelt_into(self, part: object) -> list[m.Definition]:
        """The definitions that have no entry of their own, and are a part of this one's text."""
        return [self.model.definitions[name] for name in self.named_within(part) if name in self.inlined]

    def spells_a_fault(self, part: object) -> bool:
        return not self.model.is_valid and any(one.invalid for one in self.spelt_into(part))

    def named_in_text(self, part: object) -> list[str]:
        """The names that its text speaks of, in reading order."""
        return list(self.named_within(self.spelt_out(part)))

    def spelt_out(self, part: m.T) -> m.T:
        """A rule that would become too long or too deep to put into words is reported, and left as it is."""
        if self.spells_a_fault(part):
            return part
        self._room = MAX_INLINED
        try:
            return self._spelt_out(part)
        except _TooComplex as error:
            self.report.error("too-complex", error.args[0])
            return part

    def _spelt_out(self, part: m.T) -> m.T:
        if not self.inlined.intersection(named_in(part)):
            return part
        return m.rewrite(part, self._change)

    def _body(self, call: m.Call, body: m.T) -> m.T:
        definition = self.model.definitions[call.signature.name]
        given = dict(zip(definition.variables, call.arguments, strict=True))

        def substitute(node: Any) -> Any:
            if isinstance(node, m.You):
                return call.subject
            if isinstance(node, m.Selection):
                return _flattened(node)
            return given.get(node.variable, node) if isinstance(node, m.Ref) else node

        spelt = m.rewrite(self._spelt_out(body), substitute)
        self._room -= len(m.walk(spelt))
        if self._room < 0 or _depth(spelt) > MAX_DEPTH:
            raise _TooComplex(call.span)
        return spelt

    def _change(self, node: Any) -> Any:
        match node:
            case m.Call() if name_of(node) in self.inlined and node.signature.role != "action":
                return self._body(node, self.model.definitions[node.signature.name].formula)
            case m.Adjective(test=test) if not is_one_word(test):
                return m.Where(test)
            case m.Do(call=call) if call.signature.name in self.inlined:
                return self._steps(node, call)
            case m.Do():
                return _by_cases(node)
            case m.Definition() if self.namesakes & self.inlined:
                return replace(node, steps=with_places_known(node.steps, self.model))
            case m.Modifier(amount=m.Cases() as amount):
                return _one_for_each_case(node, amount)
            case _:
                return without_empty_blocks(node)

    def _steps(self, step: m.Do, call: m.Call) -> m.Block:
        """The picks become choices and loops around the action's own steps."""
        is_named = call.signature.name in self._beside_their_names
        is_awaited = call.signature.name in self.spoken_of
        subject, *arguments = map(q.unpicked if is_named else _settled, (call.subject, *filter(None, call.arguments)))
        assert subject
        plain = replace(call, subject=subject, arguments=tuple(arguments))
        steps = self._body(plain, self.model.definitions[call.signature.name].steps)
        if is_named:
            own = replace(step, call=plain)
            own = Awaited(**{one.name: getattr(own, one.name) for one in fields(own)}) if is_awaited else own
            steps = (own, *steps)
        for part in reversed((call.subject, *call.arguments)):
            chooser = m.You(self.model.nouns.actor) if part is call.subject else subject
            if isinstance(part, m.Measure) and part.operator == "the" and not q.lone_list(part) and not is_named:
                steps = (m.Let(step.span, part.collection.variable, part), *steps)
            elif isinstance(part, m.Pick) and part.quantity == "each":
                steps = (m.ForEach(step.span, part.selection, steps),) if steps else ()
            elif isinstance(part, m.Pick) and part.chosen:
                chosen = m.Selection(part.selection.variable, (m.Within(m.Ref(part.chosen)),))
                loop = (m.ForEach(step.span, chosen, steps),) if steps else ()
                singly = part.singly if self._for_pins else bool(loop) and picking.goes_singly(self.model, step, part)
                steps = (m.Choose(step.span, chooser, replace(part, singly=singly)), *loop)
            elif isinstance(part, m.Pick):
                steps = (m.Choose(step.span, chooser, part), *steps)
        return steps


def _flattened(outer: m.Selection) -> m.Selection:
    """Passing a selection for a `many` parameter gives "scouts among scouts on a hill": just "scouts on a hill"."""

    def filters(one: m.Filter) -> tuple[m.Filter, ...]:
        inner = one.container if isinstance(one, m.Within) else None
        if not isinstance(inner, m.Selection) or inner.kind != outer.kind:
            return (one,)
        theirs, ours = m.Ref(inner.variable), m.Ref(outer.variable)
        return m.rewrite(inner.filters, lambda node: ours if node == theirs else node)

    return replace(outer, filters=tuple(kept for one in outer.filters for kept in filters(one)))


def _by_cases(step: m.Do) -> m.Step:
    """A step with an amount that goes by cases is told once for each case."""
    given = step.call.arguments
    amounts = [*given, *(amount for goods in given if isinstance(goods, m.Goods) for _, amount in goods.items)]
    found = [amount for amount in amounts if isinstance(amount, m.Cases)]
    if len(found) != 1 or q.picks_of(step) or isinstance(step.call.subject, m.Pick):
        return step

    def taking(outcome: m.Expr) -> m.Do:
        return m.rewrite(step, lambda node: outcome if node == found[0] else node)

    told: m.Step = taking(found[0].otherwise)
    for test, outcome in reversed(found[0].cases):
        told = m.If(step.span, test, (taking(outcome),), (told,))
    return told


def _one_for_each_case(modifier: m.Modifier, amount: m.Cases) -> tuple[m.Modifier, ...]:
    found, failed = [], [modifier.guard.condition or YES]
    for test, outcome in (*amount.cases, (YES, amount.otherwise)):
        condition = joined("and", [part for part in (*failed, test) if part != YES])
        if literal(outcome) != 0 or modifier.change not in ("add", "subtract"):
            found.append(replace(modifier, guard=replace(modifier.guard, condition=condition), amount=outcome))
        failed.append(m.Not(test))
    return tuple(found) or (modifier,)


def _depth(part: object) -> int:
    inner = vars(part).values() if isinstance(part, m.Node) else part if isinstance(part, tuple) else ()
    return 1 + max(map(_depth, inner), default=0)


def _settled(part: m.Expr | None) -> m.Expr | None:
    if isinstance(part, m.Measure) and part.operator == "the" and not q.lone_list(part):
        return m.Ref(part.collection.variable)
    return part and q.unpicked(part)
