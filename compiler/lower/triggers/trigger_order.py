"""The order of the cards that one event sets off: as they came into play, or as their owner chooses."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from ...ir.builder import equal
from ...ir.program import Load, Value
from ...model import kinds as k
from ...model import nodes as m
from .. import step_analysis
from ..flow import choices
from ..queries import selections
from ..state.containers import controller, live_list
from ..state.frame import Frame, Hook
from . import abilities

_IN_ANY_ORDER = ("add", "multiply", "divide_down", "divide_up", "cap", "allow", "forbid")


@contextmanager
def as_placed(f: Frame, point: str, slot: str) -> Iterator[Value]:
    with f.items(live_list(f, (point, slot)).base if slot in _IN_ANY_ORDER else _in_order(f, point, slot)) as card:
        yield card


def _in_order(f: Frame, point: str, slot: str) -> Value:
    cards, lay = live_list(f, (point, slot)), f.layout
    ordered = f.new_list(cards.count)
    with selections.clockwise(f) as player, f.items(cards.base) as card:
        holder = controller(f, lay.live[card])
        with f.when(equal(holder, player)):
            f.append(ordered, card)
    return ordered


@contextmanager
def as_chosen(
    f: Frame, point: str, by_face: Mapping[int, list[Hook]], actor: Value, arguments: tuple[Value, ...]
) -> Iterator[Value]:
    """Goes through the live cards that hook a point. Nobody is asked when the order can make no difference."""
    lay, waiting = f.layout, _in_order(f, point, "after")
    trigger = next(iter(by_face.values()))[0].ability
    assert isinstance(trigger, m.Trigger)
    cards = m.Selection(m.Variable("card", k.CARD))
    step = m.ForEach(trigger.body[0].span, cards, (), "chosen")
    with f.counting(waiting + 1, waiting + Load(waiting) + 1) as here:
        owner, end = f.local(lay.live[Load(here)]), f.local(waiting + Load(waiting) + 1)
        firing, matters = f.new_list(len(by_face)), f.local(0)
        with f.when((owner > 0) & (here + 1 < end)), f.counting(here, end) as at, f.block() as passed:
            card, fires = f.local(Load(at)), f.local(0)
            f.leave_if(equal(equal(lay.live[card], owner), 0), passed)
            with f.items(firing) as other:
                f.leave_if(equal(lay.face[other], lay.face[card]), passed)
            for own in f.switch(f.local(lay.face[card]), by_face):
                for hook in own:
                    concerned = abilities.concerns(f, hook.ability, point, lay.live[card], actor)
                    event = lay.live[card], card, actor, *arguments
                    with f.provided(concerned), f.when(abilities.would_fire(f, *event, hook=hook)):
                        f.set(fires, 1)
                        f.set(matters, matters | int(not step_analysis.only_gains(f.lowering.model, hook.ability)))
            with f.when(fires):
                f.append(firing, card)

        def gather(offer: Callable[[Value], None]) -> None:
            with f.items(firing) as one:
                offer(one)

        with f.when(matters & (Load(firing) > 1)):
            chosen = choices.choose(f, step, m.Pick("one", cards), owner, len(by_face), gather, lambda: None)
            with f.counting(here, end) as at, f.when(equal(Load(at), chosen)):
                f.note(Load(at), Load(here))
            f.note(Load(here), chosen)
        yield f.local(Load(here))
