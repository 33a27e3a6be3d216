"""What was so when an event began, kept on the stack for the triggers that come after it."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.program import Load, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import zone_abilities as z
from .frame import Frame


def note(f: Frame, point: str, arguments: Sequence[Value], stamp: Value | None) -> Value:
    """Gives the address of the notes, or 0 if no trigger reads them."""
    triggers = [hook.ability for hook in f.lowering.hooks.get((point, "after"), ())]
    wanted = [one for one in triggers if z.origin_of(one) and z.own_argument(one) is not None]
    if not wanted and stamp is None:
        return 0
    start = f.space(len(arguments) + 1)
    if stamp is not None:
        f.note(stamp_then(start), stamp)
    if not wanted:
        return start
    assert isinstance(wanted[0], m.Trigger)
    for at, parameter in enumerate(wanted[0].pattern.signature.parameters):
        if k.fits(parameter.type, k.CARD):
            f.note(zone_then(start, at), f.layout.where[arguments[at]])
    return start


def stamp_then(start: Value) -> Load:
    """Lasting effects with an earlier stamp were in force when it began."""
    return Load(start)


def zone_then(start: Value, at: int) -> Load:
    """Where the card lay that is one of the event's arguments."""
    return Load(start + at + 1)
