"""The types of the language, and the signatures of whatever can be named in a phrase."""

from __future__ import annotations

from dataclasses import field
from typing import Literal

from ...dsl.frozen import frozen_object, frozen_value
from ...dsl.source import NOWHERE, Span
from .traits import ORDINARY, Traits

LARGEST = 2**63 - 1  # of numbers


@frozen_object
class Kind:
    """Kinds are compared and looked up all the time, so equal ones are the very same object."""

    name: str
    parent: Kind | None = None

    def __new__(cls, name: str, parent: Kind | None = None, *_: object, **__: object) -> Kind:
        made = super().__new__(cls)
        return _KINDS.setdefault((name, parent), made) if cls is Kind else made

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), tuple(vars(self).values())

    def within(self, other: Kind) -> bool:
        return self == other or (self.parent is not None and self.parent.within(other))


_KINDS: dict[tuple[str, Kind | None], Kind] = {}


@frozen_value
class Many:
    """A collection. A zone is one that cards can also be put into."""

    kind: Kind
    zone: bool = False


Type = Kind | Many

NUMBER = Kind("number")
FLAG = Kind("flag")
GOODS = Kind("goods")
TEXT = Kind("text")  # of a field that is only printed
NOTHING = Kind("nothing")
THING = Kind("thing")
ACTOR = Kind("anyone", THING)
PLAYER = Kind("player", ACTOR)
CHARACTER = Kind("character", ACTOR)
CARD = Kind("card", THING)
CARD_NAME = Kind("card_name", THING)  # a design, and no copy of it. These are numbered after all other things
PIECE = Kind("piece", THING)
PLACE = Kind("place", THING)
TILE = Kind("tile", THING)
GROUP = Kind("group", THING)  # a fixed set of places; a place may be in many
SPOT = Kind("spot", THING)
DIRECTION = Kind("direction", THING)  # one of the eight on a grid
TAG = Kind("tag", THING)
ACTION = Kind("action", THING)
MOMENT = Kind("moment", THING)
COUNTER = Kind("counter", THING)  # a sort of counter that is put on cards
DIE = Kind("die", THING)
DICE = Kind("dice", THING)  # each of the dice on the table, where DIE is only their name in game.yaml
ZONE = Many(CARD, zone=True)


def member_kind(type: Type) -> Kind:
    return type.kind if isinstance(type, Many) else type


def fits(found: Type, wanted: Type) -> bool:
    if isinstance(found, Many) and isinstance(wanted, Many):
        return (wanted.kind == THING or fits(found.kind, wanted.kind)) and found.zone >= wanted.zone
    if isinstance(found, Many) or isinstance(wanted, Many):
        return False
    if found == NOTHING:
        return wanted.within(THING) or wanted == NOTHING
    # A zone may mix decks, so any card may turn out to be of a given deck.
    return found.within(wanted) or (found == CARD and wanted.within(CARD))


def overlaps(first: Kind, second: Kind) -> bool:
    """Whether one thing can be of both kinds."""
    return first.within(second) or second.within(first)


def common(first: Type, second: Type) -> Type | None:
    """The narrowest type that holds both, if they can be compared at all."""
    if isinstance(first, Many) or isinstance(second, Many):
        return None
    if NOTHING in (first, second):
        other = second if first == NOTHING else first
        return other if fits(NOTHING, other) else None
    kind: Kind | None = first
    while kind and not second.within(kind):
        kind = kind.parent
    return None if kind in (THING, TAG) else kind


@frozen_value
class Parameter:
    preposition: str  # empty for the one that follows the name directly
    name: str
    type: Type
    optional: bool = False


Role = Literal["action", "value", "condition"]
Origin = Literal["primitive", "defined", "field", "state", "resource", "zone", "die"]


@frozen_object
class Signature:
    name: str
    role: Role
    origin: Origin
    parameters: tuple[Parameter, ...] = ()
    result: Type = NOTHING
    personal: bool = False  # whether it matters who does it, or whose it is
    hookable: bool = False
    span: Span = field(default=NOWHERE, repr=False)
    traits: Traits = field(default=ORDINARY, repr=False)
