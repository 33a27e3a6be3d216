"""Counts where cards go in a real match, and each player's luck with each of them.

A lot is the cards of a hidden zone that were shuffled together and have not been moved or seen since. A card dealt from
a lot is equally likely to be any of them. A player's luck with a design is how often they were dealt it, less the sum
of its chances at all their deals. It averages 0 however many cards they draw, and whatever makes them draw.

Each lot keeps a running sum, for each player, of the chance that any one card of it has had. A card is charged that sum
when it leaves, so a deal costs the same whatever the size of the pile.
"""

from __future__ import annotations

from ...ir.builder import differs, equal
from ...ir.counter_columns import WHOLE_CARD
from ...ir.layout import HIDDEN, PUBLIC
from ...ir.program import Load, Value
from ...model import kinds as k
from .frame import Frame, routine


def _luck(f: Frame, player: Value, card: Value) -> Load:
    return f.counters.cell("luck", (player - 1) * len(f.nouns.designs) + f.layout.face[card] - 1)


def _chance(f: Frame, zone: Value, player: Value) -> Load:
    return f.counters.chances[zone * 8 + player - 1]


@routine()
def _leave_lot(f: Frame, card: Value) -> None:
    counters, zone = f.counters, f.local(f.counters.lot[card])
    f.give_if(equal(zone, 0), 0)
    f.note(counters.lot[card], 0)
    f.note(counters.lot_size[zone], counters.lot_size[zone] - 1)
    with f.counting(1, f.layout.players + 1) as player:
        f.note(_luck(f, player, card), _luck(f, player, card) - _chance(f, zone, player))


def shuffled(f: Frame, zone: Value, cards: Value) -> None:
    """`cards` is a list of all that is in the zone."""
    if f.counted:
        with f.real(), f.when(f.counters.counting & equal(f.layout.visibility[zone], HIDDEN)):
            with f.items(cards) as card:
                _leave_lot(f, card)
                f.note(f.counters.lot[card], zone)
            f.note(f.counters.lot_size[zone], Load(cards))
            with f.counting(1, f.layout.players + 1) as player:
                f.note(_chance(f, zone, player), 0)


def dealt(f: Frame, card: Value, actor: Value) -> None:
    """Call it just before the top card of a pile moves. With no actor it is nobody's luck."""
    if f.counted:
        counters = f.counters
        with f.real(), f.when(counters.counting & differs(counters.lot[card], 0) & differs(actor, 0)):
            zone, player = f.local(counters.lot[card]), f.local(f.layout.controller[actor])
            f.note(_chance(f, zone, player), _chance(f, zone, player) + WHOLE_CARD // counters.lot_size[zone])
            f.note(_luck(f, player, card), _luck(f, player, card) + WHOLE_CARD)


def seen(f: Frame, card: Value) -> None:
    if f.counted:
        with f.real(), f.when(f.counters.counting):
            _leave_lot(f, card)


def moved(f: Frame, card: Value, source: Value, target: Value, face_down: Value) -> None:
    """A card is drawn when it joins a hand, and played when it goes from one face up to the table, or into play."""
    if not f.counted:
        return
    lay, counters = f.layout, f.counters
    hands = lay.table("is hand", lay.zones, lambda number: lay.zone_of[number].role == "hand")
    piles = lay.table("is discard", lay.zones, lambda number: lay.zone_of[number].role == "discard")
    with f.real(), f.when(counters.counting):
        with f.when(counters.lot[card]):
            _leave_lot(f, card)
        face = f.local(lay.face[card] - 1)
        from_hand = hands[source] & equal(lay.visibility[target], PUBLIC) & equal(hands[target] | piles[target], 0)
        played = (from_hand | (lay.is_live[target] & equal(lay.owner[source], 0))) & equal(face_down, 0)
        for run, more in (("drawn", hands[target] & equal(hands[source], 0)), ("played", played)):
            f.note(counters.cell(run, face), counters.cell(run, face) + more)


def end_match(f: Frame) -> None:
    if f.counted:
        cards = f.nouns.ranges[k.CARD]
        with f.counting(cards.start, cards.stop) as card, f.when(f.counters.lot[card]):
            _leave_lot(f, card)
