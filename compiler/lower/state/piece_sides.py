"""Pieces with two sides: either each side is one player's, or the back has a name of its own."""

from __future__ import annotations

from ...ir.builder import among, equal
from ...ir.program import Value
from ...model import kinds as k
from . import board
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


def turn_over(f: Frame, piece: Value) -> None:
    lay = f.layout
    for pieces in (one for one in f.nouns.pieces if one.back):
        numbers = f.nouns.ranges[pieces.kind]
        with f.when(among(piece, numbers)):
            if pieces.changes_owner:
                f.write(lay.owner[piece], 3 - lay.owner[piece])  # there are two players
                f.write(lay.supply[piece], lay.owner[piece] + (pieces.supplies.start - 1))
                with f.when(equal(board.place_of(f, piece), 0)):
                    relocate(f, piece, lay.supply[piece])
            else:
                shows_back = lay.stored(pieces.back)[piece - numbers.start]
                f.write(shows_back, shows_back ^ 1)
