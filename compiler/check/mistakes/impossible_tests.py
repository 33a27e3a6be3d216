"""Finds the tests that can never hold, the picks that can never find anything, and the moments that those shut out."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from ....dsl.diagnostic import Fault, Subject
from ....dsl.frozen import frozen_value
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.nouns import Design
from .value_bounds import Bounds, Cards, ValueBounds

# A pick that finds nothing skips only the steps that use it, so each of its tests comes with its variable.
_Tests = tuple[tuple[m.Expr, m.Variable | None], ...]


@frozen_value
class _Site:
    """A step that takes an action, with the tests that must have held for it to be reached."""

    call: m.Call
    tests: _Tests
    inside: m.Definition | None


def impossible_parts(model: m.Model) -> Iterator[tuple[Subject, Fault]]:
    bounds = ValueBounds(model)
    for subject, part, cards in _holders(model, copies=bounds.copies):
        for node in (node for node in m.walk(part) if isinstance(node, m.Located)):
            if failing := next((one for one in _needs(bounds, node, cards) if one.never_holds), None):
                yield subject, _fault(model, node, failing.causes[0])
    moments = _Moments(model, bounds)
    for design, effect in model.abilities.items():
        for ability in (one for one in effect if isinstance(one, m.Moment)):
            if (failing := moments.shut_out(design, ability)) is not None:
                cause = min(failing.causes, key=lambda one: one.origin != "field")
                yield design.subject, _fault(model, ability, cause)


def _fault(model: m.Model, part: m.Located, cause: k.Signature) -> Fault:
    if cause.origin == "state":
        return Fault("never-set", part.span, name=cause.name, step=_changing(model, cause))
    return Fault("never-filled" if cause.origin == "zone" else "never-with-field", part.span, name=cause.name)


def _changing(model: m.Model, state: k.Signature) -> str:
    """A step that would change it."""
    if pieces := next((one for one in model.nouns.pieces if one.named_back == state.name), None):
        return f"turn_over {pieces.kind.name}"
    slots = (f"{one.preposition} {one.name}".strip() for one in state.parameters)
    target = " ".join([f"your {state.name}" if state.personal else state.name, *slots])
    return f"put 1 {target}" if q.is_counter(state) else f"set {target} to {'yes' if state.result == k.FLAG else '…'}"


def _holders(model: m.Model, *, copies: bool) -> Iterator[tuple[Subject, object, Cards]]:
    """In a moment that another card copies, `this` is that other card."""
    for name, one in model.definitions.items():
        if one.source == "rules":
            yield Subject(one.signature.role, name), one, {}
    yield from ((Subject("rule", rule.name), rule, {}) for rule in model.rules)
    for design, effect in model.abilities.items():
        for ability in effect:
            yield design.subject, ability, {} if copies and isinstance(ability, m.Moment) else {m.ThisCard(): design}


def _needs(bounds: ValueBounds, part: m.Located, cards: Cards) -> Iterator[Bounds]:
    """Of what must hold, or be found, for the part to do anything."""
    if isinstance(part, m.Require | m.Whenever | m.If):
        yield bounds.of(part.condition, cards)
    if isinstance(part, m.Trigger | m.Modifier | m.Offer | m.Substitute) and part.guard.condition:
        yield bounds.of(part.guard.condition, cards)
    if isinstance(part, m.ForEach):
        yield bounds.members(part.selection, cards)
    if isinstance(part, m.Step):
        yield from (bounds.members(pick.selection, cards) for pick in q.picks_of(part))


def _sites(steps: m.Block, tests: _Tests, inside: m.Definition | None) -> Iterator[_Site]:
    for step in steps:
        picked = [step.selection] if isinstance(step, m.ForEach) else [pick.selection for pick in q.picks_of(step)]
        own = [(part.test, one) for one in picked for part in one.filters if isinstance(part, m.Where | m.Adjective)]
        here: _Tests = (*tests, *((test, None) for test, _ in own))
        if isinstance(step, m.Do):
            yield _Site(step.call, here, inside)
        for block in q.blocks_of(step):
            holding = ((step.condition, None),) if isinstance(step, m.If) and block is step.then else ()
            yield from _sites(block, here + holding, inside)
        tests += tuple((test, one.variable) for test, one in own)
        if isinstance(step, m.Require):
            tests += ((step.condition, None),)


class _Moments:
    """Follows the card of each `use` back through the actions that passed it on, to the tests that it had to pass."""

    def __init__(self, model: m.Model, bounds: ValueBounds) -> None:
        self.bounds, self.sites = bounds, list[_Site]()
        for one in (one for one in model.definitions.values() if one.source != "examples"):
            self.sites += _sites(one.steps, (), one)
        for ability in (node for node in m.walk(q.all_rules(model)) if isinstance(node, m.Ability)):
            self.sites += (site for block in q.blocks_of(ability) for site in _sites(block, (), None))
        self.calling = cache(lambda signature: [site for site in self.sites if site.call.signature == signature])

    def shut_out(self, design: Design, ability: m.Moment) -> Bounds | None:
        """A test that keeps it from being used, if every way of using it has one."""
        uses = [(site, site.call.arguments[0]) for site in (*self.calling(p.USE), *self.calling(p.COPY))]
        fitting = [site for site, moment in uses if not isinstance(moment, m.Named) or moment.thing is ability.moment]
        return self.blocking(fitting, 1, design)

    def blocking(self, sites: list[_Site], argument: int, design: Design) -> Bounds | None:
        found = None
        for site in sites:
            given = site.call.arguments[argument]
            card = given and q.unpicked(given)
            if not isinstance(card, m.Ref):
                return None
            held = (test for test, picked in site.tests if picked is None or q.mentions(site.call, picked))
            tests = (self.bounds.of(test, {card: design}) for test in held if q.mentions(test, card.variable))
            found = next((test for test in tests if test.never_holds), None)
            if found is None and site.inside and card.variable in site.inside.variables:
                callers = self.calling(site.inside.signature)
                found = self.blocking(callers, site.inside.variables.index(card.variable), design)
            if found is None:
                return None
        return found
