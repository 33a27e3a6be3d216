"""Pieces that change owner, and pieces with two sides: one for each player, or a back that has a name."""

from __future__ import annotations

from ...ir.builder import among, equal
from ...ir.program import Value
from ...model import kinds as k
from .containers import relocate
from .frame import Frame


def changes_hands(f: Frame, kind: k.Kind) -> bool:
    """Whether a piece of this kind may belong to another player than its number says."""
    return any(pieces.changes_owner and k.overlaps(pieces.kind, kind) for pieces in f.nouns.pieces)


def as_told(f: Frame, piece: Value) -> Value:
    """An event is read later, and gives a piece's owner by its number. So it names one of the present owner's."""
    told = f.local(piece)
    for pieces in (one for one in f.nouns.pieces if one.changes_owner):
        numbers = f.nouns.ranges[pieces.kind]
        with f.when(among(piece, numbers)):
            f.set(told, (f.layout.owner[piece] - 1) * pieces.each + numbers.start)
    return told


def hand_over(f: Frame, piece: Value, player: Value) -> None:
    """A spare piece goes to its new owner's supply, and any other stays where it is."""
    lay = f.layout
    old = f.local(lay.supply[piece])
    f.write(
        lay.supply[piece], old + player - lay.owner[piece]
    )  # the supplies of one kind are in the order of the seats
    f.write(lay.owner[piece], player)
    with f.when(equal(lay.where[piece], old)):
        relocate(f, piece, lay.supply[piece])


def turn_over(f: Frame, piece: Value) -> None:
    lay = f.layout
    for pieces in (one for one in f.nouns.pieces if one.back):
        numbers = f.nouns.ranges[pieces.kind]
        with f.when(among(piece, numbers)):
            if pieces.has_rival_side:
                hand_over(f, piece, f.local(3 - lay.owner[piece]))  # there are two players
            else:
                shows_back = lay.stored(pieces.back)[piece - numbers.start]
                f.write(shows_back, shows_back ^ 1)
