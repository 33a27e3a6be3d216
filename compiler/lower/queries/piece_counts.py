"""Counts pieces without going through them.

For each kind of piece, each place has one number, with a byte for how many each player has there. Adding such numbers
counts for all players at once.
"""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.program import Load, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.analysis.flow_of_play import takes
from ...model.nouns import Pieces
from ...model.primitives import REMOVE_PIECE
from ..state import board, piece_sides
from ..state.containers import controller
from ..state.frame import Frame
from .nothing import doubtful, unless_nothing

_LANE = 8  # bits for one player
_MOST = 127  # in a lane, so that the last player's does not reach the sign
_UNROLLED = 8  # places of a group


def note_move(f: Frame, piece: Value, place: Value, step: int) -> None:
    lay, pieces = f.layout, f.nouns.ranges[k.PIECE]
    offsets = {number: lay.census[one.kind].address(0) for one in f.nouns.pieces for number in f.nouns.ranges[one.kind]}
    offset = lay.table("census of", pieces, offsets.__getitem__)[piece]
    cell = Load(f.local(place + offset))
    with f.provided(lay.owner[piece] if any(one.shared for one in f.nouns.pieces) else 1):
        f.write(cell, cell + (1 << (lay.owner[piece] - 1) * _LANE) * step)


def count(f: Frame, selection: m.Selection, *, exact: bool = True) -> Value | None:
    """Counts pieces that are described by owner and place alone, and is None for others.

    If it need not be `exact`, any number above 0 stands for "some".
    """
    kinds = [one for one in f.nouns.pieces if one.kind.within(selection.kind)]
    owners = [part for part in selection.filters if isinstance(part, m.Owned | m.Rival)]
    others = [part for part in selection.filters if not isinstance(part, m.Owned | m.Rival)]
    if not selection.kind.within(k.PIECE) or not kinds or len(owners) > 1 or len(others) > 1:
        return None
    if any(one.shared for one in kinds):
        return None
    whose = owners[0] if owners else None
    who = whose and (whose.owner if isinstance(whose, m.Owned) else whose.of)
    if who and who.type != k.PLAYER and (isinstance(whose, m.Owned) or doubtful(f, who)):
        return None
    where = others[0].container if others and isinstance(others[0], m.Within) else None
    if where is None:
        if not (who and isinstance(whose, m.Owned) and (not others or q.of_spare_pieces(selection))):
            return None
        if not others and (piece_sides.changes_hands(f, selection.kind) or takes(f.lowering.model, REMOVE_PIECE)):
            return None
        owner = f.held(f.value(who))
        spare = sum((f.layout.size[owner + (one.supplies.start - 1)] for one in kinds), 0)
        found = spare if others else sum(one.each for one in kinds) - spare
        return unless_nothing(f, [owner] if doubtful(f, who) else [], lambda: found)
    holds_places = isinstance(where.type, k.Kind) and any(map(where.type.within, (k.PLACE, k.TILE, k.GROUP)))
    if not holds_places or sum(one.each * (len(one.supplies) if one.changes_owner else 1) for one in kinds) > _MOST:
        return None
    if isinstance(whose, m.Rival) and doubtful(f, whose.of):
        return None
    container, owner = f.held(f.value(where)), f.held(f.value(who)) if who else 0

    def counted() -> Value:
        assert isinstance(where.type, k.Kind)
        lanes = _lanes(f, kinds, container, where.type)
        if isinstance(whose, m.Owned):
            return lanes >> (owner - 1) * _LANE & _MOST
        if whose:
            lanes = f.local(lanes ^ (lanes & _MOST << (controller(f, owner) - 1) * _LANE))
        return _total(f, lanes) if exact else lanes

    doubts = [value for value, expr in ((container, where), (owner, who)) if expr and doubtful(f, expr)]
    return unless_nothing(f, doubts, counted)


def _lanes(f: Frame, kinds: Sequence[Pieces], container: Value, kind: k.Kind) -> Value:
    def on(place: Value) -> Value:
        return sum((f.layout.census[one.kind][place] for one in kinds), 0)

    if kind.within(k.PLACE):
        return f.local(on(container))
    if kind.within(k.TILE):
        first, size = board.cells_of(f, container)
        first = f.held(first)
        return f.local(sum((on(first + index) for index in range(size)), 0))
    places, sizes = f.local(board.places_of(f, container)), {len(f.nouns.groups[n]) for n in f.nouns.ranges[kind]}
    if len(sizes) == 1 and max(sizes) <= _UNROLLED:
        return f.local(sum((on(Load(places + index)) for index in range(1, max(sizes) + 1)), 0))
    lanes = f.local(0)
    f.tick(max(sizes, default=0))
    with f.items(places) as place:
        f.set(lanes, lanes + on(place))
    return lanes


def _total(f: Frame, lanes: Value) -> Value:
    pairs = f.local((lanes + (lanes >> 8)) & 0x00FF00FF00FF00FF)
    f.set(pairs, pairs + (pairs >> 16))
    return (pairs + (pairs >> 32)) & 0xFFFF
