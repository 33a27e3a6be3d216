"""What was so when an event began, kept on the stack for the triggers that come after it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ...ir.program import Load, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model.analysis import zone_abilities as z
from ...model.analysis.leaving_play import as_they_were
from ...model.kinds import LARGEST
from ...model.tracking.tallies import tallies
from . import departures
from .frame import Frame

_STAMP, _DEPARTURES, _ZONES = range(3)


def _asks_whereabouts(pattern: m.Pattern) -> bool:
    return any(as_they_were(pattern, test) for test in pattern.tests)


def _patterns(f: Frame, point: str) -> list[m.Pattern]:
    """Those of the triggers, measures and tallies that come after the event."""
    triggers = (hook.ability for hook in f.lowering.hooks.get((point, "after"), ()))
    readings = (one for metric in f.lowering.model.metrics if f.counted for one in metric.readings)
    measured = [one.pattern for one in readings if one.pattern and (one.pattern.point, one.timing) == (point, "after")]
    counted = (
        one.question.pattern for one in tallies(f.lowering.model).values() if one.question.pattern.point == point
    )
    return [*(one.pattern for one in triggers if isinstance(one, m.Trigger)), *measured, *counted]


def note(f: Frame, point: str, arguments: Sequence[Value], stamp: Value | None) -> Value:
    """Gives the address of the notes, or 0 if no trigger reads them."""
    hooks, patterns = f.lowering.hooks.get((point, "after"), ()), _patterns(f, point)
    from_zones = any(z.origin_of(hook.ability) and z.own_argument(hook.ability) is not None for hook in hooks)
    wants_zones, parts = from_zones or any(map(_asks_whereabouts, patterns)), any(hook.outlasts_play for hook in hooks)
    if not (wants_zones or parts or stamp is not None):
        return 0
    start = f.space(len(arguments) + _ZONES)
    if stamp is not None:
        f.note(stamp_then(start), stamp)
    if parts:
        f.note(departures_then(start), departures.count(f))
    for at, parameter in enumerate(patterns[0].signature.parameters if wants_zones else ()):
        if k.fits(parameter.type, k.CARD):
            f.note(zone_then(start, at), f.layout.where[arguments[at]])
    return start


def of_departure(f: Frame, card: Value) -> Value:
    """The notes for a card's leaving play, made afterwards."""
    start = f.space(1 + _ZONES)
    f.note(stamp_then(start), LARGEST)
    f.note(departures_then(start), departures.left_at(f, card) - 1)
    f.note(zone_then(start, 0), departures.last_zone(f, card))
    return start


@contextmanager
def looking_back(f: Frame, point: str, start: Value) -> Iterator[None]:
    """Around the triggers that come after an event, so that their patterns can find its notes."""
    if not any(map(_asks_whereabouts, _patterns(f, point))):
        yield
        return
    outer = f.local(latest(f))
    f.note(latest(f), start)
    yield
    f.note(latest(f), outer)


def latest(f: Frame) -> Load:
    return f.layout.cell("event start")


def stamp_then(start: Value) -> Load:
    """Lasting effects with an earlier stamp were in force when it began."""
    return Load(start + _STAMP)


def departures_then(start: Value) -> Load:
    return Load(start + _DEPARTURES)


def zone_then(start: Value, at: int) -> Load:
    """Where the card lay that is one of the event's arguments."""
    return Load(start + (at + _ZONES))
