"""Who can see what an expression reads, as far as the rules say before a match."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from ...dsl.frozen import frozen_value
from ..model import kinds as k
from ..model import nodes as m
from ..model import primitives as p
from ..model.nouns import Zone
from .whole_deck import listed_cards


@frozen_value
class Who:
    """Somebody whom the rules name in a way that can be followed."""

    name: object
    is_anyone: bool = False  # of several players, so that it is not always the same as any other


@frozen_value
class Lying:
    """Where a card lies."""

    zone: Zone
    holder: Who | None = None
    is_known: bool = False  # a rule has shown it, or it came from somewhere else
    is_face_down: bool = False


@frozen_value
class Secret:
    """Something that is read, and that not everyone may have seen."""

    seen: Literal["nobody", "owner", "perhaps", "chooser"]
    name: str = ""  # of its zone, state or die
    holder: Who | None = None  # who is sure to have seen it

    def is_kept_from(self, who: Who | None) -> bool:
        """Whether that is certain to happen."""
        if self.seen != "owner" or not (who and self.holder):
            return self.seen == "nobody"
        return who != self.holder and (who.is_anyone or self.holder.is_anyone)


Secrets = frozenset[Secret]
Meaning = Who | Lying | Secrets | None  # of a variable: a player, a card or its zone, or a value
PERHAPS = Secret("perhaps")


class Table:
    """What holds throughout a game."""

    def __init__(self, model: m.Model, rules: object) -> None:
        self.model, self.zones = model, model.nouns.zones
        calls = [node for node in m.walk(rules) if isinstance(node, m.Call)]
        self.concealing = {name for one in calls if one.signature is p.CONCEAL for name in self.named(one.arguments[1])}
        self.turns_down = any(one.signature is p.TURN_DOWN for one in calls)
        shuffled = {name for one in calls if one.signature is p.SHUFFLE for name in self.meant(one.arguments[0], calls)}
        # The zones in which even the holder may lose track of a face-down card.
        self.muddled = shuffled if self.turns_down else shuffled & self.concealing
        showing = (one for one in calls if one.signature.traits.unforeseen == "shows")
        self.shown_somewhere = frozenset(name for one in showing for name in zones_named(one))
        self.hides = bool(self.concealing | self.muddled) or any(
            zone.seen != "everyone" for zone in self.zones.values()
        )
        self.hides |= any(state.seen != "everyone" for state in model.nouns.states.values())
        self.hides |= any(die.hidden for die in model.nouns.dice.values())
        self.hides_abilities = any(zone.live and zone.seen != "everyone" for zone in self.zones.values())
        piles = [zone for zone in self.zones.values() if zone.role == "discard"]
        hooks = (one for one in m.walk(rules) if isinstance(one, m.Trigger | m.Modifier))
        is_sure = not any(one.pattern.signature is p.DISCARD and getattr(one, "timing", "") != "after" for one in hooks)
        # Where a discarded card is sure to be seen.
        self.open_discards = piles[0] if is_sure and piles and all(one.seen == "everyone" for one in piles) else None
        self.values: dict[object, Secrets] = {}
        in_sight = {name for name, zone in self.zones.items() if zone.seen == "everyone"}
        self.listed = listed_cards(model, rules, in_sight - self.concealing - self.muddled)

    @property
    def facts(self) -> object:
        """All that it has gathered from the rules."""
        return {name: fact for name, fact in vars(self).items() if name not in ("model", "values")}

    def named(self, zone: m.Expr | None) -> list[str]:
        return [zone.signature.name] if is_zone(zone) and isinstance(zone, m.Call) else list(self.zones)

    def meant(self, zone: m.Expr | None, calls: list[m.Call]) -> list[str]:
        """Like `named`, but it follows a parameter back to the zones that are given for it."""
        for action in self.model.definitions.values() if isinstance(zone, m.Ref) else ():
            if isinstance(zone, m.Ref) and zone.variable in action.variables:
                at = action.variables.index(zone.variable)
                given = (one.arguments[at] for one in calls if one.signature is action.signature)
                return [name for one in given for name in self.meant(one, calls)]
        return self.named(zone)


def is_zone(node: object) -> bool:
    return isinstance(node, m.Call) and node.signature.origin == "zone"


def zones_named(part: object) -> Iterator[str]:
    return (node.signature.name for node in m.walk(part) if isinstance(node, m.Call) and is_zone(node))


@dataclass
class Sight:
    """What holds at one place in the rules."""

    table: Table
    you: Who | None
    shown: frozenset[str] = frozenset()  # the zones of which an earlier step may have shown cards
    variables: dict[m.Variable, Meaning] = field(default_factory=dict)

    def meaning(self, expr: m.Expr | None) -> Meaning:
        if expr is None:
            return None
        kind = k.member_kind(expr.type)
        if kind.within(k.CARD):
            return frozenset() if self._is_listed(expr) else self.lying(expr)
        if kind.within(k.DICE):
            return self.roller(expr)
        return (self.who(expr) if kind.within(k.ACTOR) else None) or self.secrets(expr)

    def _is_listed(self, cards: m.Expr) -> bool:
        """Whether its face is read as if from the card list, or has been accounted for."""
        if isinstance(cards, m.Selection):
            return cards.variable in self.table.listed
        return isinstance(cards, m.Ref) and self.variables.get(cards.variable) == frozenset()

    def roller(self, dice: m.Expr) -> Who | None:
        if isinstance(dice, m.Pick | m.Measure):
            return self.roller(dice.selection if isinstance(dice, m.Pick) else dice.collection)
        if not isinstance(dice, m.Selection):
            return self.who(dice)
        for part in dice.filters:
            if isinstance(part, m.Owned | m.Within):
                return self.who(part.owner) if isinstance(part, m.Owned) else self.roller(part.container)
        is_owner_tested = any(isinstance(one, m.Call) and one.signature is p.OWNER_OF_DIE for one in m.walk(dice))
        return None if is_owner_tested else Who(dice.variable, is_anyone=True)

    def who(self, expr: m.Expr | None) -> Who | None:
        if self.table.model.nouns.ranges[k.CHARACTER]:  # one player may decide for any of them
            return None
        match expr:
            case m.You():
                return self.you
            case m.Ref(variable=variable):
                return found if isinstance(found := self.variables.get(variable), Who) else None
            case m.Pick(selection=m.Selection(variable=variable)) | m.Selection(variable=variable):
                return Who(variable, is_anyone=True)
            case m.Call(signature=p.NEXT_PLAYER | p.LEFT_PLAYER | p.RIGHT_PLAYER, arguments=(other,)):
                return (first := self.who(other)) and Who((expr.signature, first), is_anyone=True)
            case _:
                return None

    def lying(self, cards: m.Expr | None) -> Lying | None:
        match cards:
            case m.Ref(variable=variable):
                return found if isinstance(found := self.variables.get(variable), Lying) else None
            case m.Call(signature=k.Signature(origin="zone", name=name)):
                zone = self.table.zones[name]
                holder = self.who((*cards.arguments, cards.subject)[0]) if zone.per else None
                return Lying(zone, holder, is_known=name in self.shown)
            case m.Call(signature=p.TOP, arguments=(pile,)) if found := self.lying(pile):
                # A top card may stay on show, as trumps do.
                return replace(
                    found, is_known=found.is_known or found.zone.signature.name in self.table.shown_somewhere
                )
            case m.Pick(selection=inner) | m.Measure(collection=inner):
                return self.lying(inner)
            case m.Selection():
                return self._members(cards)
            case _:
                return None

    def _members(self, cards: m.Selection) -> Lying | None:
        if not cards.kind.within(k.CARD):
            return None
        calls = [node for node in m.walk(cards.filters) if isinstance(node, m.Call)]
        for part in cards.filters:
            if isinstance(part, m.Within):
                found = self.lying(part.container)
                tests = (one.test for one in cards.filters if isinstance(one, m.Adjective))
                is_down = any(isinstance(test, m.Call) and test.signature is p.FACE_DOWN for test in tests)
                return found and replace(found, is_face_down=is_down)
        if any(one.signature.origin != "field" for one in calls):  # which may say where they lie
            return None
        zones = [zone for zone in self.table.zones.values() if k.overlaps(zone.holds, cards.kind)]
        owners = [part for part in cards.filters if isinstance(part, m.Owned | m.Rival)]
        if owners:
            holder = self.who(owners[0].owner) if isinstance(owners[0], m.Owned) else Who(owners[0], is_anyone=True)
            found = (Lying(zone, holder) for zone in zones if zone.seen == "owner")
        elif any(isinstance(part, m.Where | m.Extreme | m.Same) for part in cards.filters):
            starts = {deck.starts for deck in self.table.model.nouns.decks if deck.kind.within(cards.kind)}
            found = (Lying(zone) for zone in zones if zone.seen == "nobody" and zone.signature.name in starts)
        else:
            return None
        # Some of them may lie elsewhere.
        return next((replace(one, is_known=one.zone.signature.name in self.shown) for one in found), None)

    def face(self, card: m.Expr | None) -> Secrets:
        table = self.table
        if isinstance(card, m.ThisCard) or (card and self._is_listed(card)) or not table.hides:
            return frozenset()
        if not (lying := self.lying(card)):
            return frozenset([PERHAPS])
        zone, name = lying.zone, lying.zone.signature.name
        muddled = frozenset([PERHAPS] if name in table.muddled and zone.seen != "nobody" else [])
        if zone.seen == "everyone" and name not in table.concealing:
            return muddled
        if lying.is_known or (zone.seen == "everyone" and (table.turns_down or not lying.is_face_down)):
            return muddled | {Secret("perhaps", holder=lying.holder if zone.seen == "owner" else None)}
        is_held = zone.per is not None and zone.per.within(k.ACTOR)
        is_holders = zone.seen == "owner" or (is_held and name in table.concealing)
        return muddled | {Secret("owner" if is_holders else "nobody", name, lying.holder)}

    def secrets(self, part: object) -> Secrets:
        """All that an expression or a filter reads, itself or through the game's values."""
        if isinstance(part, tuple):
            # A selection names its members for what stands beside it.
            found: Secrets = frozenset()
            for one in part:
                if isinstance(one, m.Selection):
                    found |= self.secrets(one)
            for one in part:
                if isinstance(one, (m.Node, tuple)) and not isinstance(one, m.Selection):
                    found |= self.secrets(one)
            return found
        match part:
            case m.Call():
                return self.secrets((part.subject, *part.arguments)) | self._called(part)
            case m.Ref(variable=variable):
                return known if isinstance(known := self.variables.get(variable), frozenset) else frozenset()
            case m.You() | m.Constant() | m.NamesOf():  # the last reads the card list, and no card
                return frozenset()
            case m.Selection():
                return self._narrowing(part, part)
            case m.Matches(thing=thing, description=description):
                return self.secrets(thing) | self._narrowing(description, thing)
            case m.Node():
                return self.secrets(tuple(vars(part).values()))
            case _:
                return frozenset()

    def _narrowing(self, selection: m.Selection, things: m.Expr) -> Secrets:
        kind = selection.kind
        follow = self.who if kind.within(k.ACTOR) else self.roller if kind.within(k.DICE) else self.lying
        self.variables[selection.variable] = (
            frozenset() if kind.within(k.CARD) and self._is_listed(things) else follow(things)
        )
        by_design = any(isinstance(part, m.OfDesign) for part in selection.filters)
        found = [self.face(things)] if by_design else []
        for part in selection.filters:
            excluded = part.excluded if isinstance(part, m.Except) else None  # which is asked of these things only
            found.append(self._narrowing(excluded, things) if isinstance(excluded, m.Selection) else self.secrets(part))
        return frozenset().union(*found)

    def _under_cups(self, call: m.Call) -> Secrets:
        hidden = {die.kind: name for name, die in self.table.model.nouns.dice.items() if die.hidden}
        dice = ((one, hidden.get(k.member_kind(one.type))) for one in call.arguments if one)
        return frozenset(
            PERHAPS if name in self.shown else Secret("owner", name, self.roller(one)) for one, name in dice if name
        )

    def _called(self, call: m.Call) -> Secrets:
        signature, nouns = call.signature, self.table.model.nouns
        if signature in (p.BEARS, p.DIFFERENT, p.NAME_OF) or (
            signature.origin == "field" and signature.parameters[0].type == k.CARD
        ):
            return self.face(call.arguments[0])
        if signature is p.POSITION:
            lying = self.lying(call.arguments[0])
            return frozenset([] if not self.table.hides or (lying and lying.zone.seen == "everyone") else [PERHAPS])
        if signature.origin == "primitive" and signature.result == k.NUMBER and (cups := self._under_cups(call)):
            return cups
        if signature.origin == "state" and (seen := nouns.states[signature.name].seen) != "everyone":
            holder = self.who((*call.arguments, call.subject)[0])
            return frozenset([Secret("perhaps" if signature.name in self.shown else seen, signature.name, holder)])
        if signature.origin != "defined":
            return frozenset()
        definition, you = self.table.model.definitions[signature.name], self.who(call.subject)
        given = tuple(map(self.meaning, call.arguments))
        if (key := (definition, you, self.shown, given)) not in self.table.values:
            inside = Sight(self.table, you, self.shown, dict(zip(definition.variables, given, strict=True)))
            modified = [PERHAPS] if self.table.hides_abilities else []
            self.table.values[key] = inside.secrets(definition.formula).union(modified)
        return self.table.values[key]
