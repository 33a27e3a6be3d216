"""What a position is judged by: the estimate or else the score, a constant 1, and each thing that a player has."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from ...ir.builder import equal
from ...ir.program import SAMPLE_ROWS, USUAL_FEATURES, Array, Value
from ...model import kinds as k
from ..state.arithmetic import clamped
from ..state.bot_cells import LARGEST_FEATURE
from ..state.containers import controller, zone_of
from ..state.frame import Frame

Amount = Callable[[Value], Value]  # of one holder


def _amounts(f: Frame) -> Iterator[tuple[k.Kind, Amount]]:
    """Each with the kind of its holders. A player also counts those of their characters."""
    lay, nouns, flow = f.layout, f.nouns, f.lowering.model.flow

    def score(player: Value) -> Value:
        with f.using(you=player):
            return f.value(flow.estimate or flow.score[0][1])

    yield k.PLAYER, score
    yield k.PLAYER, lambda _: 1
    for name, resource in nouns.resources.items():
        yield resource.per, lay.stored(name).__getitem__
    for pieces in (one for one in nouns.pieces if not one.shared):
        yield k.PLAYER, lambda player, one=pieces: one.each - lay.size[player + (one.supplies.start - 1)]
    for zone in nouns.zones.values():
        if zone.per and zone.per.within(k.ACTOR):
            yield zone.per, lambda holder, zone=zone: lay.size[zone_of(f, zone, holder)]
    if any(zone.live for zone in nouns.zones.values()):
        yield k.ACTOR, lay.in_play.__getitem__
    for name, state in nouns.states.items():
        if len(state.per) == 1 and state.per[0].within(k.ACTOR) and state.signature.result in (k.NUMBER, k.FLAG):
            first = nouns.ranges[state.per[0]].start
            yield state.per[0], lambda holder, name=name, first=first: lay.stored(name)[holder - first]


class Features:
    """Its arrays have room for all of a game's features, however many there are."""

    def __init__(self, f: Frame) -> None:
        self.f, self.amounts = f, list(_amounts(f))
        self.width = max(USUAL_FEATURES, len(self.amounts))
        array = f.layout.scratch
        self.weights: Array = array("weights", 2 * self.width)
        self.shifts: Array = array("feature shifts", self.width)  # the low bits to drop, where numbers are large
        self.samples: Array = array("samples", SAMPLE_ROWS * (1 + f.nouns.max_players * self.width))

    def fitted(self, at: int, amount: Value) -> Value:
        """In the units of that feature, and small enough to be multiplied by a weight."""
        return clamped(self.f, amount >> self.shifts[at], LARGEST_FEATURE)

    def of(self, player: Value) -> Iterator[tuple[int, Value]]:
        """Each is only good until the next is asked for."""
        for at, (holders, amount) in enumerate(self.amounts):
            with self.f.scope():
                yield at, self._total(player, holders, amount, partial(self.fitted, at))

    def _total(self, player: Value, holders: k.Kind, amount: Amount, fitted: Amount) -> Value:
        f, numbers = self.f, self.f.nouns.ranges[holders]
        if numbers == f.nouns.ranges[k.PLAYER]:
            return fitted(amount(player))
        found = f.local(0)
        with f.counting(numbers.start, numbers.stop) as holder, f.when(equal(controller(f, holder), player)):
            f.set(found, found + fitted(amount(holder)))
        return clamped(f, found, LARGEST_FEATURE)
