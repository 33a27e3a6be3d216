"""Goes along a track. Beyond either end of a line there is nothing."""

from __future__ import annotations

from ...ir.program import Load, Value
from ...model import kinds as k
from ..state.arithmetic import arithmetic, remainder
from ..state.frame import Frame, routine


def step_number(f: Frame, place: Value) -> Value:
    """From 1, and 0 for a place on no track."""
    steps = {one: at for track in f.nouns.tracks for at, one in enumerate(track.places, 1)}
    return f.layout.table("step number", f.nouns.ranges[k.PLACE], lambda one: steps.get(one, 0))[place]


@routine(pure=True)
def ahead(f: Frame, place: Value, steps: Value) -> None:
    lay, places = f.layout, f.nouns.ranges[k.PLACE]
    lists = {one: lay.constant_list(track.places) for track in f.nouns.tracks for one in track.places}
    rings = {one for track in f.nouns.tracks if track.is_ring for one in track.places}
    track = f.local(lay.table("track of", places, lambda one: lists.get(one, lay.constant_list(())))[place])
    at = f.local(arithmetic(f, "+", step_number(f, place) - 1, steps, f.span))
    with f.when(lay.table("on a ring", places, rings.__contains__)[place]):
        f.set(at, remainder(f, at, Load(track)))
    f.give_if((at < 0) | (at >= Load(track)), 0)
    f.give(Load(track + 1 + at))
