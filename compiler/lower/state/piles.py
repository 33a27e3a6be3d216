"""The piles of a supply, the cards that players start with, and the rest of some top cards."""

from __future__ import annotations

from ...ir.builder import equal
from ...ir.program import Array, Load, Local, Value
from ...model import kinds as k
from .containers import contents, is_at_table, left_over, turn_card
from .frame import Frame, routine


def _piles_of(f: Frame, name: str) -> Array:
    return f.layout.arrays[f"piles {name}"]


def count_piles(f: Frame) -> None:
    """A supply has a pile for each design that is in it when set-up ends, however empty it becomes."""
    for name, zone in f.nouns.zones.items():
        if zone.piles:
            with f.counting(1, len(f.nouns.designs) + 1) as face:
                f.write(_piles_of(f, name)[face], 0)
            with contents(f, zone.numbers.start) as card:
                f.write(_piles_of(f, name)[f.layout.face[card]], 1)


@routine(pure=True)
def empty_piles(f: Frame, zone: Value) -> None:
    for name, declared in (one for one in f.nouns.zones.items() if one[1].piles):
        with f.when(equal(zone, declared.numbers.start)):
            faces, empty = len(f.nouns.designs) + 1, f.local(0)
            is_empty = f.space(faces)
            with f.counting(1, faces) as face:
                f.note(Load(is_empty + face), _piles_of(f, name)[face])
            with contents(f, zone) as card:
                f.note(Load(is_empty + f.layout.face[card]), 0)
            with f.counting(1, faces) as face:
                f.set(empty, empty + Load(is_empty + face))
            f.give(empty)
    f.give(0)


def bring_into_play(f: Frame) -> None:
    """The cards that start in a live zone, for those who are at the table."""
    for name in dict.fromkeys(name for design in f.nouns.designs for name, _ in design.starts):
        if (zone := f.nouns.zones[name]).live:
            zones = f.counting(zone.numbers.start, zone.numbers.stop)
            with zones as own, f.when(is_at_table(f, own)), contents(f, own) as card:
                turn_card(f, card, 0)


def rest_of(f: Frame, cards: Value) -> Local:
    found = f.new_list(len(f.nouns.ranges[k.CARD]))
    with f.items(cards) as card, f.when(left_over(f)[card]):
        f.append(found, card)
    return found
