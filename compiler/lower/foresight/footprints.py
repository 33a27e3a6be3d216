"""Which parts of the table a step may read or change in a dry run, with all that it calls and sets off.

A part is a resource, a state or a zone by its name, or else the board, the dice or the order of play.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from ....dsl.frozen import frozen_value
from ....dsl.reachability import reached
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q

ANYTHING, BOARD, DICE, ORDER = "any part", "the board", "the dice", "the order"  # no name has a space
FACES = "the faces"  # of cards and hidden dice, which the chooser may not have seen
UNSEEN = "the unseen"  # a zone that is named, and that `you` cannot see

_ON_BOARD = (k.PIECE, k.PLACE, k.TILE, k.GROUP, k.SPOT)
# Steps that do nothing but what the calls and blocks inside them do.
_PLAIN = m.Do | m.Choose | m.ChooseOne | m.May | m.Try | m.If | m.ForEach | m.Repeat | m.Let | m.Assign | m.Require

Code = m.Definition | m.Ability


@frozen_value
class Footprint:
    reads: frozenset[str] = frozenset()
    writes: frozenset[str] = frozenset()


def events_of(action: k.Signature) -> tuple[k.Signature, ...]:
    """The actions that a step counts as, for whatever waits for them."""
    return {p.STEAL: (p.LOSE, p.GAIN), p.DRAW_UP_TO: (p.DRAW,), p.ROLL_DICE: (p.ROLL,)}.get(action, (action,))


@lru_cache(maxsize=16)
def footprints(model: m.Model) -> Footprints:
    return Footprints(model)


class Footprints:
    def __init__(self, model: m.Model) -> None:
        self.model, self.zones = model, frozenset(model.nouns.zones)
        self.on_cards = {one for own in model.abilities.values() for one in own}
        self.abilities: dict[object, list[m.Ability]] = {}
        for one in (node for node in m.walk(q.everything(model)) if isinstance(node, m.Ability)):
            self.abilities.setdefault(_point(one), []).append(one)
        self._own = cache(self._direct)
        self._leads = cache(lambda code: list(self.run_by(code)))

    def of(self, part: object, *, calling: bool = True) -> Footprint:
        """Without `calling`, it leaves out the steps of the game's own actions."""
        first = [one for one in self.run_by(part) if calling or not (isinstance(one, m.Definition) and one.steps)]
        own = [self._direct(part), *map(self._own, reached(first, self._leads))]
        reads, writes = (frozenset(name for one in own for name in getattr(one, side)) for side in ("reads", "writes"))
        return Footprint(reads, writes)

    def in_doubt_after(self, code: Code) -> frozenset[str]:
        """What may be different if nobody knows how it comes out, and so how its event does."""
        writes = self.of(code).writes
        if not isinstance(code, m.Trigger):
            return writes
        signature, resource = code.pattern.signature, code.pattern.resource
        if code.timing == "before" and (signature.origin == "defined" or signature.traits.runs_effect):
            return writes  # the steps that follow look out for themselves
        if signature.origin == "defined":
            return writes | self.of(self.model.definitions[signature.name]).writes
        if signature.traits.runs_effect:
            return writes | {ANYTHING}
        return writes | ({resource} if resource else {*self.zones, BOARD, DICE, ORDER})

    def run_by(self, part: object) -> Iterator[Code]:
        """The definitions and abilities that it may run itself. A dry run skips the triggers that come after."""
        for node in m.walk(part):
            if isinstance(node, m.Call):
                yield from self.run_by_call(node)
            elif isinstance(node, m.ChooseOne):
                yield from self.abilities.get(m.Offer, ())

    def run_by_call(self, call: m.Call) -> Iterator[Code]:
        signature, definitions = call.signature, self.model.definitions
        if signature.origin == "defined":
            yield definitions[signature.name]
        if signature is p.PERFORM:
            for name in sorted(q.actions_as_values(self.model)):
                yield from (definitions[name], *self.abilities.get((name, ""), ()))
        if signature.traits.runs_effect and isinstance(moment := call.arguments[0], m.Named):
            yield from self.abilities.get(moment.thing, ())
        if signature is p.PAY:
            yield from self.abilities.get(m.Substitute, ())
        if signature.traits.unforeseen == "draws":
            yield from self.refills
        for resource in q.resources_in(self.model.nouns, call.arguments[0]) if signature.traits.goods else [""]:
            for one in events_of(signature):
                yield from self.abilities.get((one.name, resource), ())

    @property
    def refills(self) -> tuple[m.Ability, ...]:
        return tuple(self.abilities.get((p.RUN_OUT.name, ""), ()))

    def _direct(self, part: object) -> Footprint:
        reads: set[str] = set()
        writes: set[str] = set()
        if isinstance(part, m.Ability) and part in self.on_cards and not isinstance(part, m.Moment):
            reads |= {name for name, zone in self.model.nouns.zones.items() if zone.live}
        for node in m.walk(part):
            if isinstance(node, m.Call):
                reads.update(self._read(node))
            elif isinstance(node, m.Selection):
                reads.update(self._holding(node.kind, node))
            elif isinstance(node, m.OfDesign):
                reads.add(FACES)
            elif isinstance(node, m.Happened):
                reads.add(ANYTHING)
            if isinstance(node, m.Do) and node.call.signature.origin == "primitive":
                writes.update(self._changed(node.call))
            elif isinstance(node, m.Assign):
                writes.add(ANYTHING if node.target.signature.origin == "primitive" else node.target.signature.name)
            elif isinstance(node, m.Step) and (
                not isinstance(node, _PLAIN) or (isinstance(node, m.Let) and node.again)
            ):
                writes.add(ANYTHING)
        return Footprint(frozenset(reads), frozenset(writes))

    def _read(self, call: m.Call) -> Iterator[str]:
        signature = call.signature
        if signature in (p.BEARS, p.DIFFERENT, p.NAME_OF) or (
            signature.origin == "field" and signature.parameters[0].type == k.CARD
        ):
            yield FACES
        elif signature.origin == "zone":
            seen, holder = self.model.nouns.zones[signature.name].seen, (*call.arguments, call.subject)[0]
            if seen == "nobody" or (seen == "owner" and not isinstance(holder, m.You)):
                yield UNSEEN
        elif signature in (p.SUCCEEDED, p.HAS_SEEN):
            yield ANYTHING
        elif signature is p.EMPTY_ROW:
            yield from (name for name, state in self.model.nouns.states.items() if state.sheet)
        elif signature.origin == "die":
            yield DICE
        elif signature.result == k.NUMBER and self._is_of_hidden_dice(call):
            yield from (DICE, FACES, UNSEEN)
        elif signature.origin == "resource":
            yield signature.name
        elif signature.origin == "state":
            yield signature.name
            yield from () if self.model.nouns.states[signature.name].seen == "everyone" else (FACES, UNSEEN)
            for kind in self.model.nouns.states[signature.name].per:  # which may be cleared when its thing moves
                yield from self._holding(kind, None)
        elif counter := q.counter_moved(call):
            yield from (counter, *self._piles(call.arguments[-1]))
        elif signature.traits.goods == "out" or signature is p.STEAL:
            yield from q.resources_in(self.model.nouns, call.arguments[0])
        elif signature.origin == "primitive" and not signature.traits.goods:
            yield from self._touched(call) or (ORDER,)
        elif signature.origin == "defined":  # a zone that is passed as a collection is read at once
            yield from (name for one in call.arguments if one and one.type == k.ZONE for name in self._piles(one))

    def _is_of_hidden_dice(self, call: m.Call) -> bool:
        kinds = {k.member_kind(one.type) for one in call.arguments if one and call.signature.origin == "primitive"}
        return any(die.hidden and die.kind in kinds for die in self.model.nouns.dice.values())

    def _changed(self, call: m.Call) -> Iterable[str]:
        signature = call.signature
        if signature.traits.goods:
            return q.resources_in(self.model.nouns, call.arguments[0])
        if counter := q.counter_moved(call):
            return (counter,)
        if (
            signature in (p.USE, p.COPY, p.PERFORM, p.ANNOUNCE, p.NAME_CARD)
            or signature.traits.unforeseen == "shows"
            or signature.traits.tells
        ):
            return ()
        return self._touched(call) or (ANYTHING,)

    def _touched(self, call: m.Call) -> set[str]:
        """A primitive keeps to the parts that hold its arguments, and to the zones that it needs."""
        signature, zones = call.signature, self.model.nouns.zones
        found = {name for name, zone in zones.items() if zone.role in signature.traits.needs_zones}
        for parameter, given in zip(signature.parameters, call.arguments, strict=True):
            found.update(self._holding(k.member_kind(parameter.type), given) if given else ())
        return found

    def _holding(self, kind: k.Kind, things: m.Expr | None) -> Iterable[str]:
        if kind.within(k.CARD):
            return self._piles(things)
        if kind.within(k.DIE) or kind.within(k.DICE):
            return (DICE,)
        return (BOARD,) if any(map(kind.within, _ON_BOARD)) else ()

    def _piles(self, cards: m.Expr | None) -> Iterable[str]:
        match cards:
            case m.Call(signature=k.Signature(origin="zone", name=name)):
                return (name,)
            case m.Call(signature=p.TOP, arguments=(inner,)) | m.Pick(selection=inner):
                return self._piles(inner)
            case m.Selection(filters=filters):
                return self._piles(next((one.container for one in filters if isinstance(one, m.Within)), None))
            case _:
                return self.zones


def _point(ability: m.Ability) -> object:
    """What sets it off in a dry run."""
    if isinstance(ability, m.Trigger | m.Modifier):
        signature = ability.pattern.signature
        skipped = isinstance(ability, m.Trigger) and ability.timing == "after" and signature is not p.RUN_OUT
        return None if skipped else (signature.name, ability.pattern.resource)
    return ability.moment if isinstance(ability, m.Moment) else type(ability)
