"""Passes and swaps cards. All of them leave before any arrives, so nothing is passed on twice."""

from __future__ import annotations

from ...ir.builder import among, differs, equal, negated
from ...ir.layout import EVERYONE, OWNERS
from ...ir.program import Array, Local, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ..flow import events
from ..state import containers, shown_cards
from ..state.containers import contents, zone_of
from ..state.frame import Frame, routine


def _bound_for(f: Frame) -> Array:
    """The zone that each card is on its way to."""
    return f.layout.array("bound for", f.nouns.ranges[k.CARD])


def new_parcel(f: Frame) -> Local:
    """A list of cards that are on their way."""
    return f.new_list(len(f.nouns.ranges[k.CARD]))


@routine(pure=True)
def _counterpart(f: Frame, zone: Value, holder: Value) -> None:
    """The same zone of another holder. What comes from a shared zone goes to their hand."""
    for declared in f.nouns.zones.values():
        if declared.per and declared.per.within(k.ACTOR):
            with f.when(among(zone, declared.numbers)):
                f.give(zone_of(f, declared, holder))
    hand = f.nouns.zone_for("hand")
    f.give(zone_of(f, hand, holder) if hand else zone)


def _watchers(f: Frame, card: Value, target: Value) -> Value:
    return shown_cards.watchers(f, card, containers.viewers_in(f, target, f.layout.face_down[card]))


def _send_card(f: Frame, parcel: Value, card: Value, target: Value) -> None:
    with f.when(equal(_bound_for(f)[card], 0) & differs(f.layout.where[card], target)):
        f.write(_bound_for(f)[card], target)
        f.append(parcel, card)


def _send_zone(f: Frame, parcel: Value, zone: Value, target: Value) -> None:
    with contents(f, zone) as card:
        _send_card(f, parcel, card, target)


@routine()
def _send(f: Frame, parcel: Value, actor: Value, what: Value, other: Value, *, signature: k.Signature) -> None:
    lay = f.layout
    if signature is p.PASS_CARD:
        target = _counterpart(f, lay.where[what], other)
        viewers = containers.audience(f, what) | _watchers(f, what, target)
        f.emit(f.lowering.site("do", f.span, signature, (k.CARD, k.ACTOR)), actor, lay.face[what], viewers, other)
        _send_card(f, parcel, what, target)
        return
    events.report_action(f, signature, actor, what, other)
    if signature is p.SWAP_ZONES:  # a hand may become a pile, whose order the others cannot know
        shown_cards.put_away(f)
    target = other if signature is p.SWAP_ZONES else _counterpart(f, what, other)
    _send_zone(f, parcel, what, target)
    if signature is not p.PASS_ZONE:
        _send_zone(f, parcel, target, what)


def send(f: Frame, parcel: Value, call: m.Call, *given: Value) -> None:
    _send(f, parcel, *given, signature=call.signature)


@routine()
def deliver(f: Frame, parcel: Value) -> None:
    """Whoever knew a hand still knows it if it stays a hand, and stays together."""
    lay, bound_for = f.layout, _bound_for(f)
    with f.real(), f.items(parcel) as card, f.when(equal(lay.visibility[lay.where[card]], OWNERS)):
        hand, target = f.local(lay.where[card]), f.local(bound_for[card])
        together = f.local(equal(lay.visibility[target], OWNERS))
        with contents(f, hand) as other:
            f.set(together, together & equal(bound_for[other], target))
        with f.when(negated(together) & differs(_watchers(f, card, target), EVERYONE)):
            containers.forget_hand(f, hand)
    with f.items(parcel) as card:
        containers.place_card(f, card, bound_for[card], lay.face_down[card], forgets=False)
        f.write(bound_for[card], 0)


def send_and_deliver(f: Frame, call: m.Call, *given: Value) -> None:
    with f.scope():
        parcel = new_parcel(f)
        send(f, parcel, call, *given)
        deliver(f, parcel)
