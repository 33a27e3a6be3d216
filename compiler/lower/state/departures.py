"""What is remembered of a card that has left play, and which cards are yet to be announced as entering or leaving."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ...ir.builder import among, differs, equal
from ...ir.program import Array, Load, Value
from ...model import kinds as k
from ...model import primitives as p
from ...model.tracking.tallies import tallies
from .frame import Frame


def announces(f: Frame) -> bool:
    """Whether anything waits for a card to enter or leave play."""
    patterns = (one.pattern for metric in f.lowering.model.metrics if f.counted for one in metric.readings)
    points = {point for point, _ in f.lowering.hooks} | {one.point for one in patterns if one}
    points |= {one.question.pattern.point for one in tallies(f.lowering.model).values()}
    return any(zone.live for zone in f.nouns.zones.values()) and not points.isdisjoint(_POINTS)


_POINTS = (p.ENTER_PLAY.name, p.LEAVE_PLAY.name)


def are_noted(f: Frame) -> bool:
    return f.lowering.has_parting_hooks or announces(f)


def _by_card(f: Frame, name: str) -> Array:
    return f.layout.array(name, f.nouns.ranges[k.CARD])


def count(f: Frame) -> Load:
    """How many times a card has left play or changed hands there."""
    return f.layout.cell("departures")


def left_at(f: Frame, card: Value) -> Load:
    """What that count came to when this card last did."""
    return _by_card(f, "left at")[card]


def last_zone(f: Frame, card: Value) -> Load:
    """Where it was in play until then."""
    return _by_card(f, "left from")[card]


def announced(f: Frame, card: Value) -> Load:
    """Whether the last that was announced of it is that it is in play."""
    return _by_card(f, "announced")[card]


def waiting(f: Frame) -> Array:
    """The list of the cards that may have entered or left since."""
    return f.layout.array("to announce", range(len(f.nouns.ranges[k.CARD]) + 2))


def parting(f: Frame) -> Load:
    """The card that is being looked at as it was when it left play."""
    return f.layout.cell("parting")


def _fleeting(f: Frame, card: Value) -> Iterator[tuple[Value, Load, Load]]:
    """For each state that a move clears: whether the card can have it, its cell, and the cell for what it was."""
    for name, state in f.nouns.states.items():
        if state.until_moved:
            cards = f.nouns.ranges[state.per[0]]
            yield among(card, cards), f.layout.stored(name)[card - cards.start], _by_card(f, f"last {name}")[card]


def note_states(f: Frame, card: Value) -> None:
    """Call it before a card moves or turns."""
    if are_noted(f):
        with f.real(), f.when(f.layout.live[card]):
            for has_it, cell, last in _fleeting(f, card):
                with f.when(has_it):
                    f.write(last, cell)


def note_change(f: Frame, card: Value, zone: Value, was: Value, live: Value) -> None:
    """`was` and `live` say for whom the card was in play, and for whom it is now. A dry run fires nothing for it."""
    if not are_noted(f):
        return
    with f.real():
        played_in = _by_card(f, "played in")[card]
        with f.when((was > 0) & differs(was, live)):
            f.write(count(f), count(f) + 1)
            f.write(left_at(f, card), count(f))
            f.write(last_zone(f, card), played_in)
        f.write(played_in, zone)
        if announces(f):
            with f.when(differs(was > 0, live > 0)), f.block() as listed:
                with f.items(waiting(f).base) as other:
                    f.leave_if(equal(other, card), listed)
                f.append(waiting(f).base, card)


@contextmanager
def as_it_left(f: Frame, card: Value) -> Iterator[None]:
    """Gives a card back the counters that it had in play, unless and until it is moved again."""
    outer, zone = f.local(parting(f)), f.local(f.layout.where[card])
    recalls = f.local(differs(outer, card) & differs(zone, last_zone(f, card)))
    kept = [(has_it, cell, last, f.local(0)) for has_it, cell, last in _fleeting(f, card)]
    f.write(parting(f), card)
    for has_it, cell, last, now in kept:
        with f.when(recalls & has_it):
            f.set(now, cell)
            f.write(cell, last)
    yield
    f.write(parting(f), outer)
    for has_it, cell, _, now in kept:
        with f.when(recalls & has_it & equal(f.layout.where[card], zone)):
            f.write(cell, now)
