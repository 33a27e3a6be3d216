"""Who is still in the game, and which way play goes round. A game that changes neither has no cell for them."""

from __future__ import annotations

from typing import Literal

from ...ir.builder import equal
from ...ir.layout import EVERYONE
from ...ir.program import Array, Either, Load, Value
from ...model import kinds as k
from ...model import primitives as p
from ...model.analysis.flow_of_play import loses_players, takes
from .frame import Frame, routine

Side = Literal["next", "previous", "left", "right"]


def eliminated(f: Frame) -> Load:
    """One bit for each seat that takes no part in play, which includes those that have gone out."""
    return f.layout.cell("eliminated")


def gone_out(f: Frame) -> Load:
    return f.layout.cell("gone out")


def deserted(f: Frame) -> Load:
    """Whether a round has begun with nobody in it, and nobody has been brought back since."""
    return f.layout.cell("deserted")


def finishing_places(f: Frame) -> Array:
    return f.layout.array("finishing place", f.nouns.ranges[k.PLAYER])


def losers(f: Frame) -> Value:
    """The seats that are out and cannot win."""
    return eliminated(f) & (gone_out(f) ^ EVERYONE) if takes(f.lowering.model, p.GO_OUT) else eliminated(f)


def has_lost(f: Frame, player: Value) -> Value:
    return losers(f) >> (player - 1) & 1 if takes(f.lowering.model, p.ELIMINATE) else 0


def order_reversed(f: Frame) -> Load:
    return f.layout.cell("order reversed")


def turns_owed(f: Frame, step: k.Signature) -> Array:
    """How many turns each is still to miss, or to take as extras."""
    return f.layout.array("turns to miss" if step is p.SKIP_TURN else "extra turns", f.nouns.ranges[k.ACTOR])


def forget_missed_turns(f: Frame) -> None:
    if takes(f.lowering.model, p.SKIP_TURN):
        actors = f.nouns.ranges[k.ACTOR]
        with f.counting(actors.start, actors.stop) as actor:
            f.write(turns_owed(f, p.SKIP_TURN)[actor], 0)


def is_eliminated(f: Frame, player: Value) -> Value:
    return eliminated(f) >> (player - 1) & 1 if loses_players(f.lowering.model) else 0


def is_in(f: Frame, player: Value) -> Value:
    return equal(is_eliminated(f, player), 0)


def beside(f: Frame, player: Value, side: Side = "next") -> Value:
    """The seat on that side, even if its player is out. Only next and previous depend on the direction of play."""
    left, right = Either(player < f.layout.players, player + 1, 1), Either(player > 1, player - 1, f.layout.players)
    usual, other = (right, left) if side in ("right", "previous") else (left, right)
    if side in ("next", "previous") and takes(f.lowering.model, p.REVERSE_ORDER):
        return Either(order_reversed(f), other, usual)
    return usual


def neighbour(f: Frame, player: Value, side: Side) -> Value:
    return _still_in(f, player, side=side) if loses_players(f.lowering.model) else beside(f, player, side)


@routine(pure=True)
def _still_in(f: Frame, player: Value, *, side: Side) -> None:
    """The player themselves, if nobody else is left."""
    found = f.local(player)
    with f.block(repeats=True):
        f.set(found, beside(f, found, side))
        f.give_if(is_in(f, found) | equal(found, player), found)
