"""Gives a player one chosen card after set-up, so that a designer can try it."""

from __future__ import annotations

from ...ir.builder import equal
from ...model import kinds as k
from ..state.containers import place_card, top_of
from ..state.frame import Frame, routine


@routine()
def hand_over(f: Frame) -> None:
    """Swaps the card with the top one of the player's zone, so that no pile changes size."""
    lay, cards = f.layout, f.nouns.ranges[k.CARD]
    face, player, first, count = (lay.scratch("tried", range(4))[at] for at in range(4))
    f.give_if(equal(face, 0), 0)
    target, wanted = f.local(0), f.local(0)
    with f.counting(first, first + count) as zone:
        is_theirs = equal(lay.controller[lay.owner[zone]], player)
        with f.when(equal(target, 0) & is_theirs):
            f.set(target, zone)
    f.give_if(equal(target, 0), 0)
    with f.counting(cards.start, cards.stop) as card, f.when(equal(lay.face[card], face)):
        f.give_if(equal(lay.where[card], target), 0)
        # One that nobody holds, if there is one.
        with f.when(equal(wanted, 0) | equal(lay.owner[lay.where[card]], 0)):
            f.set(wanted, card)
    f.give_if(equal(wanted, 0), 0)
    given, source = f.local(top_of(f, target)), f.local(lay.where[wanted])
    with f.when(given):
        place_card(f, given, source, 0)
    place_card(f, wanted, target, 0)
