"""A card that is revealed stays in everyone's sight, wherever it goes, until a card is next picked or a turn begins."""

from __future__ import annotations

from ...ir.builder import equal
from ...ir.layout import EVERYONE
from ...ir.program import Array, Load, Value
from ...model import kinds as k
from ...model import primitives as p
from ...model.analysis.flow_of_play import takes
from .frame import Frame


def _matters(f: Frame) -> bool:
    return takes(f.lowering.model, p.REVEAL) and any(zone.seen == "owner" for zone in f.nouns.zones.values())


def _showing(f: Frame) -> Load:
    """Counts the times that the cards in sight were put away."""
    return f.layout.cell("showing", start=1)


def _shown_in(f: Frame) -> Array:
    return f.layout.array("shown in", f.nouns.ranges[k.CARD])


def hold_up(f: Frame, card: Value) -> None:
    if _matters(f):
        with f.real():
            f.write(_shown_in(f)[card], _showing(f))


def put_away(f: Frame) -> None:
    if _matters(f):
        with f.real():
            f.write(_showing(f), _showing(f) + 1)


def watchers(f: Frame, card: Value, usual: Value) -> Value:
    """The seats that can follow a card as it moves: the `usual` ones, or all if it is in sight."""
    if not _matters(f):
        return usual
    return usual | (equal(_shown_in(f)[card], _showing(f)) & equal(f.layout.seen[card], EVERYONE)) * EVERYONE
