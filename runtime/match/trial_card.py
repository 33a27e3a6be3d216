"""A match that starts with one chosen card in a player's hand."""

from __future__ import annotations

from dataclasses import dataclass

from ...compiler.model import kinds as k
from ...compiler.model.nouns import Nouns, Zone


@dataclass(frozen=True)
class TrialCard:
    card: str
    seat: int


def zone_to_try(nouns: Nouns, deck: k.Kind) -> Zone | None:
    """Where a player would have one of its cards: in a zone for that deck alone, or else in hand, or in play."""
    own = [zone for zone in nouns.zones.values() if zone.per and zone.per.within(k.ACTOR) and deck.within(zone.holds)]
    own = [zone for zone in own if zone.seen != "nobody"]
    return min(own, key=lambda zone: (zone.holds != deck, zone.role != "hand", not zone.live), default=None)


def cells_of(nouns: Nouns, start: TrialCard) -> tuple[int, ...]:
    """The contents of the program's array `tried`. Empty under rules that no longer have the card."""
    design = next((one for one in nouns.designs if one.id == start.card), None)
    zone = design and zone_to_try(nouns, design.deck)
    return (design.face, start.seat + 1, zone.numbers.start, len(zone.numbers)) if design and zone else ()
