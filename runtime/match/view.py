"""The table as one seat may see it, in names and numbers only."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import product

from ...compiler.ir.layout import KEPT, OWNERS
from ...compiler.model import kinds as k
from ...compiler.model.analysis.dice import on_the_table
from ...compiler.model.nodes import Model
from ...compiler.model.queries import id_of
from ...compiler.model.tracking.earmarks import Earmark, earmarks
from ...compiler.model.tracking.tallies import Tally, tallies
from ...dsl.frozen import frozen_value
from . import things
from .lasting import in_force
from .machine import Machine
from .present_fields import changed_fields

SECRET = "?"  # in place of a secret value that the seat does not know


@frozen_value
class CardView:
    id: str | None  # None when the seat has not seen it
    face_down: bool
    state: Mapping[str, int | bool | str] = field(default_factory=dict)  # what is kept for this one copy


@dataclass(frozen=True)
class LastingView:
    """An effect that a step has started, and that is still in force."""

    number: int  # which of the game's steps started it, counting those that start one from 1
    source: str  # the card, rule or action that the step is written in
    owner: str
    about: tuple[int | bool | str, ...]  # what it keeps of earlier picks, in the order in which it mentions them
    times: int  # that it was started


@dataclass(frozen=True)
class DieView:
    face: things.Face
    kept: bool
    state: Mapping[str, int | bool | str] = field(default_factory=dict)
    sort: str = ""


@dataclass(frozen=True)
class View:
    """Players are "p1", "p2"… A shared zone's holder is the empty string."""

    seat: int | None
    round: int
    active: int  # the seat whose turn it is
    resources: Mapping[str, Mapping[str, int]]  # by holder, then resource. What is hidden is left out
    zones: Mapping[str, Mapping[str, tuple[CardView, ...]]]  # by zone, then holder; the top card is last
    tiles: Mapping[str, tuple[str, int]]  # the spot of each tile that is laid, and its sixths of a turn clockwise
    places: Mapping[str, tuple[tuple[str, str], ...]]  # of each piece: its owner, and its kind or the back it shows
    neighbours: Mapping[str, tuple[str, ...]]  # of each place
    spare: Mapping[str, Mapping[str, int]]  # by player, then kind of piece
    state: Mapping[str, Mapping[tuple[str, ...], int | bool | str]]  # by name, then keys; what is not 0, no or nothing
    piles: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # by supply, then card; an empty one has 0
    eliminated: tuple[str, ...] = ()
    gone_out: dict[str, int] = field(default_factory=dict)  # each with their finishing place
    turns_to_miss: Mapping[str, int] = field(default_factory=dict)  # of those who have any
    extra_turns: Mapping[str, int] = field(default_factory=dict)
    order_reversed: bool = False
    lasting: tuple[LastingView, ...] = ()  # in the order in which they were started
    dice: Mapping[str, Mapping[str, tuple[DieView, ...]]] = field(default_factory=dict)  # by kind, then holder
    # By the number of the tally or the earmark, then by holder. What is 0 is left out.
    happened: Mapping[int, Mapping[str, int]] = field(default_factory=dict)
    earmarked: Mapping[int, Mapping[str, int]] = field(default_factory=dict)
    shared_spare: Mapping[str, int] = field(default_factory=dict)  # by kind, of the pieces that are nobody's


def _stored(machine: Machine, title: str, index: int, seat: int | None) -> int | bool | str:
    type, number = machine.model.nouns.states[title].signature.result, machine.read(f"stored {title}", index)
    if type == k.NUMBER or not number:
        return number
    return type == k.FLAG or things.name_of(machine.singled_out(type, number, seat))


def _is_in_sight(machine: Machine, card: int, seat: int | None) -> bool:
    """Whether a seat can see the state on a card. In a pile or another's hand, which card has it is a secret."""
    seen = machine.model.nouns.zone_of[machine.read("where", card)].seen
    return seen == "everyone" or (seen == "owner" and machine.holding_seat(card) == seat)


@lru_cache(maxsize=4)
def _on_cards(model: Model) -> dict[str, range]:
    """The states that are kept for each card. They are shown on the card, since an id does not tell copies apart."""
    nouns = model.nouns
    kept = {title: one.per[0] for title, one in nouns.states.items() if len(one.per) == 1}
    return {title: nouns.ranges[kind] for title, kind in kept.items() if kind.within(k.CARD)}


def state_of(machine: Machine, card: int, seat: int | None) -> dict[str, int | bool | str]:
    """What is kept for one copy, how many cards lie in each zone of its own, and its fields that are modified."""
    return _state_of(machine, card, seat) if _is_in_sight(machine, card, seat) else {}


def _state_of(machine: Machine, card: int, seat: int | None) -> dict[str, int | bool | str]:
    nouns = machine.model.nouns
    kept = {
        title: _stored(machine, title, card - deck.start, seat)
        for title, deck in _on_cards(machine.model).items()
        if card in deck
    }
    for title, zone in nouns.zones.items():
        if zone.per and card in (deck := nouns.ranges[zone.per]):
            kept[title] = machine.read("size", zone.numbers[card - deck.start])
    return {title: value for title, value in kept.items() if value} | changed_fields(machine, card, seat)


def _lasting(machine: Machine, seat: int | None) -> Iterator[LastingView]:
    for effect, owner, kept, times, knowers in in_force(machine):
        untold = {at for at, seats in knowers.items() if not things.is_among(seat, seats)}
        known = (
            SECRET if at in untold else machine.singled_out(one.type, kept[at], seat)
            for at, one in enumerate(effect.kept)
        )
        about = tuple(one if isinstance(one, int | str) else things.name_of(one) for one in known)
        source = id_of(effect.source) if effect.source else ""
        yield LastingView(effect.number, source, machine.model.nouns.things[owner].id, about, times)


def _piles(machine: Machine, supply: str, cards: tuple[CardView, ...]) -> dict[str, int]:
    counts, designs = Counter(card.id for card in cards), machine.model.nouns.designs
    return {one.id: counts[one.id] for one in designs if counts[one.id] or machine.read(f"piles {supply}", one.face)}


def state_of_die(machine: Machine, die: int, seat: int | None) -> dict[str, int | bool | str]:
    nouns = machine.model.nouns
    kinds = {title: nouns.ranges[one.per[0]] for title, one in nouns.states.items() if len(one.per) == 1}
    kept = {title: _stored(machine, title, die - own.start, seat) for title, own in kinds.items() if die in own}
    return {title: value for title, value in kept.items() if value}


def _dice_in_play(machine: Machine, kind: k.Kind) -> list[int]:
    if "dice standing" not in machine.program.arrays:
        return []
    there = (die for die in machine.model.nouns.ranges[kind] if machine.read("dice standing", die) <= KEPT)
    return [die for die in there if machine.read("owner", die) <= machine.players]


def _dice(machine: Machine, kind: k.Kind, seat: int | None) -> dict[str, tuple[DieView, ...]]:
    """In the order of what the seat sees of them, so that where one lies tells nothing."""
    held: dict[str, list[DieView]] = {}
    for number in _dice_in_play(machine, kind):
        die = machine.known(kind, number, seat)
        assert isinstance(die, things.Die)
        view = DieView(die.face, die.kept, state_of_die(machine, number, seat), die.sort)
        held.setdefault(die.owner.id if die.owner else "", []).append(view)
    return {
        holder: tuple(
            sorted(own, key=lambda one: (not one.kept, things.face_order(one.face), one.sort, str(one.state)))
        )
        for holder, own in held.items()
    }


def _side(machine: Machine, piece: int) -> str:
    nouns = machine.model.nouns
    pieces = next(one for one in nouns.pieces if piece in nouns.ranges[one.kind])
    is_turned = pieces.named_back and machine.read(f"stored {pieces.back}", piece - nouns.ranges[pieces.kind].start)
    return pieces.back if is_turned else pieces.kind.name


def _by_actor(machine: Machine, counts: Iterable[Tally | Earmark]) -> dict[int, dict[str, int]]:
    actors, kept = machine.model.nouns.of_kind(k.ACTOR), (one for one in counts if one.array in machine.program.arrays)
    found = {one.number: {who.id: n for who in actors if (n := machine.read(one.array, who.number))} for one in kept}
    return {number: held for number, held in found.items() if held}


def view_of(machine: Machine, seat: int | None) -> View:
    nouns, read, on_cards = machine.model.nouns, machine.read, _on_cards(machine.model)

    @cache
    def present(kind: k.Kind) -> list[int]:
        if kind.within(k.CARD):
            # In the order in which they lie, since the order of their numbers would give their faces away.
            piles = (number for zone in nouns.zones.values() for number in zone.numbers)
            return [card for pile in piles for card in machine.contents(pile) if card in nouns.ranges[kind]]
        if kind.within(k.DICE):
            return _dice_in_play(machine, kind)
        return [number for number in nouns.ranges[kind] if not machine.players < number <= nouns.max_players]

    def name(type: k.Type, number: int) -> str:
        return things.name_of(machine.singled_out(type, number, seat))

    def card_view(card: int) -> CardView:
        known = machine.known(k.CARD, card, seat)
        assert isinstance(known, things.Card)
        return CardView(known.design and known.design.id, known.face_down, state_of(machine, card, seat))

    def cards(container: int) -> tuple[CardView, ...]:
        found = tuple(map(card_view, machine.contents(container)))
        if read("visibility", container) != OWNERS or things.is_among(seat, read("onlookers", container)):
            return found
        # Where a card lies in another's hand would tell when it was drawn.
        return tuple(sorted(found, key=lambda one: (one.id is None, one.id or "", one.face_down)))

    def pieces(place: int) -> tuple[tuple[str, str], ...]:
        owners = ((read("owner", one), one) for one in machine.contents(place))
        return tuple((name(k.PLAYER, owner) if owner else "", _side(machine, one)) for owner, one in owners)

    def neighbours(place: int) -> tuple[str, ...]:
        # The array `near` has a list of the same length for each tile and each place.
        near = machine.program.arrays["near"]
        start = near.address(place * (near.count // (len(nouns.ranges[k.TILE]) + len(nouns.ranges[k.PLACE]))))
        return tuple([nouns.things[one].id for one in machine.memory[start + 1 : start + 1 + machine.memory[start]]])

    def if_kept(array: str, *index: int) -> int:
        return read(array, *index) if array in machine.program.arrays else 0

    def turns(array: str) -> dict[str, int]:
        return {nouns.things[actor].id: count for actor in present(k.ACTOR) if (count := if_kept(array, actor))}

    resources: dict[str, dict[str, int]] = {}
    for resource, declared in nouns.resources.items():
        for holder in present(declared.per):
            held_by = resources.setdefault(nouns.things[holder].id, {})
            if not declared.hidden or read("over") or things.is_among(seat, 1 << read("controller", holder) - 1):
                held_by[resource] = read(f"stored {resource}", holder)
    zones: dict[str, dict[str, tuple[CardView, ...]]] = {}
    for title, zone in nouns.zones.items():
        zones[title] = {} if zone.per else {"": cards(zone.numbers.start)}
        for holder in present(zone.per) if zone.per else ():
            assert zone.per
            held = cards(zone.numbers[holder - nouns.ranges[zone.per].start])
            if zone.per.within(k.ACTOR) or held:
                key = name(zone.per, holder)
                zones[title][key] = zones[title].get(key, ()) + held
    state: dict[str, dict[tuple[str, ...], int | bool | str]] = {}
    for title, declared in nouns.states.items():
        state[title] = {}
        is_on_dice = len(declared.per) == 1 and declared.per[0].within(k.DICE)
        for keys in () if is_on_dice else product(*map(present, declared.per)):
            index = 0
            for kind, key in zip(declared.per, keys, strict=True):
                index = index * len(nouns.ranges[kind]) + key - nouns.ranges[kind].start
            value = read(f"stored {title}", index) and _stored(machine, title, index, seat)
            value = value if machine.knows(seat, title, index) else SECRET
            is_written = declared.sheet and read(f"written {title}", index)
            if (value or is_written) and not (title in on_cards and _is_in_sight(machine, keys[0], seat)):
                state[title][tuple(map(name, declared.per, keys))] = value
    laid = {tile.id: tile.number for tile in nouns.of_kind(k.TILE) if read("spot of", tile.number)}
    on_table = [place for place in nouns.of_kind(k.PLACE) if read("tile of", place.number) in (0, *laid.values())]
    gone = if_kept("gone out")
    losers = if_kept("eliminated") & ~gone
    places = {nouns.things[one].id: gone >> one - 1 & 1 and read("finishing place", one) for one in present(k.PLAYER)}
    return View(
        seat=seat,
        round=read("round"),
        active=read("active") - 1,
        resources=resources,
        zones=zones,
        tiles={id: (name(k.SPOT, read("spot of", tile)), read("turns", tile)) for id, tile in laid.items()},
        places={place.id: pieces(place.number) for place in on_table},
        neighbours={place.id: neighbours(place.number) for place in on_table},
        spare={
            nouns.things[player].id: {
                one.kind.name: read("size", one.supplies[player - 1]) for one in nouns.pieces if not one.shared
            }
            for player in present(k.PLAYER)
        },
        shared_spare={one.kind.name: read("size", one.supplies[0]) for one in nouns.pieces if one.shared},
        state=state,
        piles={title: _piles(machine, title, zones[title][""]) for title, zone in nouns.zones.items() if zone.piles},
        eliminated=tuple(nouns.things[one].id for one in present(k.PLAYER) if losers >> one - 1 & 1),
        gone_out={id: place for id, place in places.items() if place},
        turns_to_miss=turns("turns to miss"),
        extra_turns=turns("extra turns"),
        order_reversed=bool(if_kept("order reversed")),
        lasting=tuple(_lasting(machine, seat)),
        dice={die.kind.name: _dice(machine, die.kind, seat) for die in on_the_table(machine.model)},
        happened=_by_actor(machine, (one for one in tallies(machine.model).values() if one.is_by_actor)),
        earmarked=_by_actor(machine, earmarks(machine.model)),
    )
