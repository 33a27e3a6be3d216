"""What the numbers in a match's array stand for, as one seat may know them."""

from __future__ import annotations

from ...compiler.model import kinds as k
from ...compiler.model.nouns import Design, Nouns, Thing, Zone
from ...dsl.frozen import frozen_value


@frozen_value
class Card:
    design: Design | None  # None when the seat has not seen it
    face_down: bool = False
    zone: Pile | None = None


@frozen_value
class Pile:
    """One holder's zone, or a shared one."""

    zone: Zone
    holder: Thing | None


@frozen_value
class Piece:
    kind: k.Kind
    owner: Thing | None  # None when they are shared
    place: Thing | None  # None when spare, or when an event does not say


# None when the seat has not seen it, and 0 before it is rolled. A face from a list in game.yaml is as written there.
Face = int | str | None


def face_order(face: Face) -> tuple[bool, int, str]:
    is_symbol = face is None or str(face).isidentifier()
    return is_symbol, face is None if is_symbol else int(face or 0), str(face)


def listed_face(nouns: Nouns, shows: k.Kind, face: int) -> str:
    return str(face) if shows == k.NUMBER else nouns.things[face].id


@frozen_value
class Die:
    kind: k.Kind
    owner: Thing | None  # None when the dice are shared
    face: Face
    kept: bool = False
    sort: str = ""  # the id of its tag


@frozen_value
class Untold:
    """A secret value that the seat does not know."""


Known = int | bool | Thing | Card | Pile | Piece | Die | Untold | None


def pile(nouns: Nouns, number: int) -> Pile:
    zone = nouns.zone_of[number]
    return Pile(zone, nouns.things.get(nouns.ranges[zone.per][number - zone.numbers.start]) if zone.per else None)


def is_among(seat: int | None, seats: int) -> bool:
    """With no seat, whether everyone is."""
    return seats == 0xFF if seat is None else bool(seats >> seat & 1)


def card(nouns: Nouns, face: int, seen: int, seat: int | None) -> Card:
    """A card as a seat knows it. With no seat, as everyone knows it."""
    return Card(nouns.designs[face - 1] if is_among(seat, seen) else None)


def piece(nouns: Nouns, number: int, place: int = 0, owner: int = 0) -> Piece:
    """With no `owner`, it is that of the player who had it at the start."""
    pieces = next(pieces for pieces in nouns.pieces if number in nouns.ranges[pieces.kind])
    owner = owner or (number - nouns.ranges[pieces.kind].start) // pieces.each + 1
    return Piece(pieces.kind, None if pieces.shared else nouns.things[owner], nouns.things.get(place))


def die(nouns: Nouns, number: int, face: int, seen: int, seat: int | None) -> Die:
    declared = next(one for one in nouns.dice.values() if number in nouns.ranges[one.kind])
    position = number - nouns.ranges[declared.kind].start
    owner = nouns.things[position // declared.each + 1] if declared.each else None
    shown = listed_face(nouns, declared.shows, face + declared.offset) if face and declared.sorts else face
    tag = declared.sort_at(position).tag if declared.sorts else None
    return Die(declared.kind, owner, shown if is_among(seat, seen) else None, sort=tag.id if tag else "")


def plain(nouns: Nouns, type: k.Type, number: int) -> Known:
    """Decodes any value but a card or a die. A collection is given as its size."""
    if type == k.FLAG:
        return bool(number)
    if type == k.NUMBER or (isinstance(type, k.Many) and not type.zone):
        return number
    if not number:
        return None
    if isinstance(type, k.Many):
        return pile(nouns, number)
    if type == k.CARD_NAME:
        return Card(nouns.design_named(number))
    return piece(nouns, number) if number in nouns.ranges[k.PIECE] else nouns.things[number]


def name_of(known: Known) -> str:
    """The name by which content, examples and programs speak of it."""
    match known:
        case None:
            return "nothing"
        case Untold():
            return "hidden"
        case bool():
            return "yes" if known else "no"
        case int():
            return str(known)
        case Thing():
            return known.id
        case Card():
            return known.design.id if known.design else "hidden"
        case Pile():
            return known.zone.signature.name
        case Die():
            owner, face = known.owner.id if known.owner else "", "hidden" if known.face is None else str(known.face)
            return " ".join(filter(None, (owner, known.sort, face, "kept" if known.kept else "")))
        case Piece():
            return " ".join(
                filter(None, (known.owner and known.owner.id, known.kind.name, known.place and known.place.id))
            )
