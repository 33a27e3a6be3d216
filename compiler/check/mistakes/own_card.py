"""Finds what is asked of a card at a time when it is sure not to be in play, or to have lost its counters."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import zip_longest

from ....dsl.characters import words_in
from ....dsl.diagnostic import Fault, Subject
from ....dsl.frozen import frozen_value
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis import zone_abilities as z
from ...model.analysis.leaving_play import outlasts_play, whereabouts
from ...model.nouns import Design, Thing
from ...model.uses import definitions_reached, named_in

_MOVING = (p.DISCARD, p.PICK_UP, p.MOVE_CARD, p.CONCEAL, p.BURY, p.BURY_AT, p.BURY_MIDWAY)


@frozen_value
class _Site:
    call: m.Call
    home: m.Node  # the definition, ability or example that it is in


def _homes(model: m.Model) -> Iterator[tuple[Subject, m.Definition | m.Ability]]:
    for name, one in model.definitions.items():
        if one.source != "advice":
            yield Subject(one.signature.role, name), one
    yield from ((Subject("rule", rule.name), one) for rule in model.rules for one in rule.abilities)
    yield from ((card.subject, one) for card, effect in model.abilities.items() for one in effect)


class _Sources:
    """Follows a card back from each use of an action or a value, to the zone that it was picked from."""

    def __init__(self, model: m.Model, examples: tuple[m.Example, ...]) -> None:
        self.model, self.sites = model, dict[k.Signature, list[_Site]]()
        for home in (*(one for _, one in _homes(model)), *examples):
            for call in (node for node in m.walk(home) if isinstance(node, m.Call)):
                self.sites.setdefault(call.signature, []).append(_Site(call, home))
        self.triggers = [node for node in m.walk(q.all_rules(model)) if isinstance(node, m.Trigger)]
        self.may_play = cache(self._may_play)

    def is_live(self, zone: m.Expr | None) -> bool:
        declared = self.model.nouns.zones.get(zone.signature.name) if isinstance(zone, m.Call) else None
        return declared is None or declared.live

    def puts_into_play(self, call: m.Call) -> bool:
        signature = call.signature
        if signature.origin != "primitive" or signature.role != "action" or signature.traits.goods:
            return False
        if signature in (p.MOVE_CARD, p.BURY, p.BURY_AT, p.BURY_MIDWAY, p.DEAL_OUT, p.DEAL_ALL):
            return self.is_live(call.arguments[-1])
        if roles := signature.traits.needs_zones:
            return any(zone.live and zone.role in roles for zone in self.model.nouns.zones.values())
        handles_cards = any(k.member_kind(one.type).within(k.CARD) for one in signature.parameters)
        harmless = (p.USE, p.CONCEAL, p.TURN_DOWN, p.REVEAL, p.LOOK_AT, p.SHUFFLE, *p.ON_COUNTERS)
        return signature is p.PERFORM or (handles_cards and signature not in harmless)

    def _may_play(self, part: m.Node, design: Design) -> bool:
        """Whether some card may come into play while this is carried out."""
        moments = [one for one in self.model.abilities[design] if isinstance(one, m.Moment)]
        parts: list[object] = [part, *moments]
        while True:
            called = definitions_reached(self.model, named_in(tuple(parts), m.Call), m.Call)
            nodes = m.walk((*parts, *(self.model.definitions[name] for name in called)))
            calls = [node for node in nodes if isinstance(node, m.Call)]
            taken = {call.signature for call in calls}
            if not (more := [one for one in self.triggers if one.pattern.signature in taken and one not in parts]):
                return any(map(self.puts_into_play, calls))
            parts += more

    def never_in_play(self, signature: k.Signature, at: int, design: Design, *, after: bool = False) -> bool:
        sites = self.sites.get(signature, [])
        return bool(sites) and all(
            self.lies_aside(site, site.call.arguments[at], design) and not (after and self.may_play(site.call, design))
            for site in sites
        )

    def lies_aside(self, site: _Site, card: m.Expr | None, design: Design) -> bool:
        if isinstance(card, m.Call) and card.signature is p.TOP:
            return not self.is_live(card.arguments[0])
        if isinstance(card, m.Pick):
            return any(
                isinstance(one, m.Within) and not self.is_live(one.container) for one in whereabouts(card.selection)
            )
        if not isinstance(card, m.Ref) or self.may_play(site.home, design):
            return False
        if isinstance(home := site.home, m.Definition) and card.variable in home.variables:
            return self.never_in_play(home.signature, home.variables.index(card.variable), design)
        picked = (node for node in m.walk(home) if isinstance(node, m.Selection) and node.variable is card.variable)
        return any(self.lies_aside(site, m.Pick("one", one), design) for one in picked)

    def reaches_rivals(self, signature: k.Signature, at: int) -> bool:
        """Whether some step takes the action with a card of another player's."""
        picks = [(site.call.subject, site.call.arguments[at]) for site in self.sites.get(signature, [])]
        return any(
            isinstance(one, m.Rival) or (isinstance(one, m.Within) and _is_anothers(one.container, q.unpicked(doer)))
            for doer, pick in picks
            if isinstance(pick, m.Pick)
            for one in whereabouts(pick.selection)
        )


def _is_anothers(zone: m.Expr, doer: m.Expr) -> bool:
    return isinstance(zone, m.Call) and zone.signature.personal and zone.subject != doer


def _about_own_card(model: m.Model) -> list[tuple[Design, m.Trigger | m.Modifier, int]]:
    return [
        (design, one, at)
        for design, effect in model.abilities.items()
        for one in effect
        if isinstance(one, m.Trigger | m.Modifier) and not one.origin and (at := z.own_argument(one)) is not None
    ]


def out_of_play(model: m.Model, examples: tuple[m.Example, ...]) -> Iterator[tuple[Subject, Fault]]:
    """The abilities about their own card that wait for what only ever happens to it outside play."""
    live = [zone.holds for zone in model.nouns.zones.values() if zone.live]
    found = [one for one in _about_own_card(model) if any(map(one[0].deck.within, live))]  # the others have their fault
    sources = _Sources(model, examples) if found else None
    for design, ability, at in found:
        signature, after = ability.pattern.signature, isinstance(ability, m.Trigger) and ability.timing == "after"
        if sources and sources.never_in_play(signature, at, design, after=after):
            yield design.subject, Fault("not-in-play-then", ability.span, name=p.spelling(signature))


def only_by_its_owner(model: m.Model) -> Iterator[tuple[Subject, Fault]]:
    """`after destroy this` is about your destroying it, although it is mostly a rival who does."""
    found = [one for one in _about_own_card(model) if isinstance(one[1], m.Trigger) and one[1].pattern.who == "you"]
    found = [one for one in found if "you" not in words_in(one[1].span.text)]
    sources = _Sources(model, ()) if found else None
    for design, ability, at in found:
        if sources and sources.reaches_rivals(ability.pattern.signature, at):
            yield design.subject, Fault("only-by-owner", ability.span, name=p.spelling(ability.pattern.signature))


def _only_moments(model: m.Model) -> set[Thing]:
    """Those for which the rules bring a card into play, and straight after which they always take it out again."""
    is_only = dict[Thing, bool]()
    for action in (one for one in model.definitions.values() if one.source != "examples"):
        nodes = m.walk(action)
        moved = [one.arguments[0] for one in nodes if isinstance(one, m.Call) and one.signature is p.MOVE_CARD]
        blocks = [action.steps, *(own for one in nodes if isinstance(one, m.Step) for own in q.blocks_of(one))]
        for step, after in (pair for block in blocks for pair in zip_longest(block, block[1:])):
            if isinstance(step, m.Do) and step.call.signature is p.USE:
                moment, card = step.call.arguments
                last = after.call if isinstance(after, m.Do) else None
                leaves = last is not None and last.signature in (p.TURN_DOWN, p.DISCARD) and last.arguments[0] == card
                if isinstance(moment, m.Named):
                    is_only[moment.thing] = is_only.get(moment.thing, True) and leaves and card in moved
    return {moment for moment, always in is_only.items() if always}


def ended_by_a_moment(model: m.Model) -> Iterator[tuple[Subject, Fault]]:
    """A standing ability of a card that leaves play as soon as it has been played."""
    only = cache(lambda: _only_moments(model))
    for design, effect in model.abilities.items():
        standing = [one for one in effect if isinstance(one, m.Trigger | m.Modifier) and not one.origin]
        standing = [one for one in standing if z.own_argument(one) is None and not outlasts_play(design, one)]
        if standing and any(isinstance(one, m.Moment) and one.moment in only() for one in effect):
            yield design.subject, Fault("ends-with-moment", standing[0].span)


def _put_on_arrival(model: m.Model) -> set[k.Signature]:
    """The states that a trigger may change as soon as a card has moved."""

    def follows_a_card(node: m.Node) -> bool:
        about = node.pattern.variables if isinstance(node, m.Trigger) else ()
        return isinstance(node, m.Whenever) or any(k.fits(one.type, k.CARD) for one in about)

    triggers = tuple(filter(follows_a_card, m.walk(q.all_rules(model))))
    called = (model.definitions[name] for name in definitions_reached(model, named_in(triggers, m.Call), m.Call))
    nodes = m.walk((*triggers, *called))
    put = (node for node in nodes if isinstance(node, m.Call) and node.signature is p.PUT_COUNTERS)
    counters = {model.nouns.states[q.counter_moved(call)].signature for call in put}
    return counters | {node.target.signature for node in nodes if isinstance(node, m.Assign)}


def lost_counters(model: m.Model) -> Iterator[tuple[Subject, Fault]]:
    """Where a state that a move clears is read of a card that has just been moved, and so is always 0."""
    fleeting = {one.signature for one in model.nouns.states.values() if one.until_moved}
    fleeting -= _put_on_arrival(model) if fleeting else set()
    parting = {one for card, effect in model.abilities.items() for one in effect if outlasts_play(card, one)}

    def moved_by(step: m.Step) -> list[m.Expr]:
        if not isinstance(step, m.Do):
            return []
        given = step.call.arguments
        return [q.unpicked(one) for at, one in enumerate(given) if one and moves(step.call.signature, at)]

    def moves(signature: k.Signature, at: int) -> bool:
        if signature.origin != "defined":
            return signature in _MOVING and at == 0
        action = model.definitions[signature.name]
        return bool(action.steps) and m.Ref(action.variables[at]) in moved_by(action.steps[-1])

    def reads(part: object, cards: list[m.Expr]) -> Iterator[Fault]:
        """Only up to the first thing that could put some back."""
        for node in m.walk(part):
            if isinstance(node, m.Assign) and node.target.signature in fleeting:
                return
            if isinstance(node, m.Call) and node.signature.role == "action" and not node.signature.traits.goods:
                runs_rules = node.signature.origin == "defined" or node.signature.traits.runs_effect
                if runs_rules or node.signature in (p.PERFORM, p.PUT_COUNTERS):
                    return
                if any(one and q.unpicked(one) in cards for one in node.arguments):
                    return
            elif isinstance(node, m.Call) and node.signature in fleeting and node.arguments[0] in cards:
                yield Fault("read-after-moving", node.span, name=node.signature.name)

    def faults(node: m.Node) -> Iterator[Fault]:
        if isinstance(node, m.Trigger) and node.timing == "after" and node not in parting:
            named = enumerate(node.pattern.variables if not node.pattern.resource else ())
            cards: list[m.Expr] = [m.Ref(one) for at, one in named if moves(node.pattern.signature, at)]
            yield from reads((node.guard, node.body), cards)
        if isinstance(node, m.Step | m.Ability | m.Definition):
            blocks = [node.steps] if isinstance(node, m.Definition) else q.blocks_of(node)
            for block in [(*node.head, *node.then), node.orelse] if isinstance(node, m.May) else blocks:
                for at, step in enumerate(block):
                    yield from reads(block[at + 1 :], cards) if (cards := moved_by(step)) else ()

    for subject, home in _homes(model) if fleeting else ():
        if not (isinstance(home, m.Definition) and home.source == "examples"):
            yield from ((subject, fault) for node in m.walk(home) for fault in faults(node))
