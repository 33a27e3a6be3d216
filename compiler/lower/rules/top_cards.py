"""Lists the top cards of a pile."""

from __future__ import annotations

from ...ir.builder import differs, equal
from ...ir.program import Load, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model.queries import pile_of
from ..queries.nothing import doubtful
from ..state import card_counters, containers
from ..state.frame import Frame, routine
from ..triggers import hooks


def listed(f: Frame, pick: m.Pick, cards: Value, actor: Value) -> None:
    """Fills the list `cards`, from the top down."""
    assert pick.count
    zone = f.held(f.value(pile_of(pick)))
    f.write(Load(cards), 0)  # a dry run may come round to this step again while the list is in use
    with f.provided(differs(zone, 0) if doubtful(f, pile_of(pick)) else 1):
        _list_top(f, cards, actor, zone, f.value(pick.count))


@routine()
def _list_top(f: Frame, cards: Value, actor: Value, zone: Value, count: Value) -> None:
    lay = f.layout
    with f.when(lay.size[zone] < count):
        _refill_beneath(f, actor, zone)
    card = f.local(lay.previous[zone])
    with f.block(repeats=True) as loop:
        f.leave_if((Load(cards) >= count) | equal(card, zone), loop)
        f.write(Load(cards), Load(cards) + 1)
        f.write(Load(cards + Load(cards)), card)
        f.set(card, lay.previous[card])


def _refill_beneath(f: Frame, actor: Value, zone: Value) -> None:
    """As at a table, the last few cards are held aside while the pile is made anew, and then go back on top."""
    if not any((p.RUN_OUT.name, slot) in f.lowering.hooks for slot in ("before", "after")):
        return
    lay = f.layout
    f.settle()
    aside = f.new_list(len(f.nouns.ranges[k.CARD]))
    with containers.contents(f, zone) as card:
        f.append(aside, card)
        card_counters.seen(f, card)
    for links in (lay.next, lay.previous):
        f.write(links[zone], zone)
        with f.items(aside) as card:
            f.write(links[card], card)
    f.write(lay.size[zone], 0)
    for slot in ("before", "after"):
        hooks.fire(f, p.RUN_OUT.name, slot, actor, zone)
    f.write(lay.size[zone], lay.size[zone] + Load(aside))
    # One that the triggers have moved meanwhile is linked again already.
    with f.items(aside) as card, f.when(equal(lay.next[card], card)):
        containers.relocate(f, card, zone)
