"""Passes the turn round the table, with turns that are missed or extra, reversals, and players who are out."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ...ir.builder import equal
from ...ir.layout import EVERYONE
from ...ir.program import Bits, Local, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model.analysis.flow_of_play import leads_to_a_turn, leaves_out_eliminated, ranks_by_leaving, takes
from ...model.analysis.last_words import passes_over_eliminated
from ..queries import selections
from ..state import lasting, seats
from ..state.containers import bit, contains, controller
from ..state.frame import DONE, Frame, routine
from . import early_exits, events


def owe(f: Frame, call: m.Call, actor: Value) -> None:
    with f.provided(seats.is_in(f, controller(f, actor))):
        f.write(seats.turns_owed(f, call.signature)[actor], seats.turns_owed(f, call.signature)[actor] + 1)
        events.report_action(f, call.signature, actor)


def reverse(f: Frame, _: m.Call, actor: Value) -> None:
    f.write(seats.order_reversed(f), seats.order_reversed(f) ^ 1)
    f.emit(f.lowering.site("flow", f.span, "order-reversed"), actor)


def changes_standing(f: Frame, signature: k.Signature, player: Value) -> Value:
    """Nobody is eliminated twice, or brought back without having left."""
    return seats.is_eliminated(f, player) if signature is p.BRING_BACK else seats.is_in(f, player)


def _give_places(f: Frame, signature: k.Signature, player: Value) -> None:
    """Going out takes the best free place, and elimination the worst. The others share the best that is left."""
    gone, places = seats.gone_out(f), seats.finishing_places(f)
    if signature is p.BRING_BACK:
        f.write(gone, gone & (bit(player) ^ EVERYONE))
        return
    if signature is p.GO_OUT:
        f.write(gone, gone | bit(player))
    f.write(places[player], Bits(gone) if signature is p.GO_OUT else f.layout.players + 1 - Bits(seats.losers(f)))
    with f.counting(1, f.layout.players + 1) as other, f.when(seats.is_in(f, other)):
        f.write(places[other], Bits(gone) + 1)


def set_standing(f: Frame, signature: k.Signature, actor: Value, whom: Value | None = None) -> None:
    out, player = seats.eliminated(f), f.held(controller(f, actor)) if whom is None else whom
    f.write(out, out & (bit(player) ^ EVERYONE) if signature is p.BRING_BACK else out | bit(player))
    if signature is p.BRING_BACK:
        f.write(seats.deserted(f), 0)
    if ranks_by_leaving(f.lowering.model):
        _give_places(f, signature, player)
    for step in (p.SKIP_TURN, p.EXTRA_TURN):
        if takes(f.lowering.model, step):
            f.write(seats.turns_owed(f, step)[player], 0)
    change = {p.ELIMINATE: "eliminated", p.GO_OUT: "gone-out", p.BRING_BACK: "brought-back"}[signature]
    f.emit(f.lowering.site("flow", f.span, change), player)
    if signature is not p.BRING_BACK and f.lowering.lasting:
        lasting.eliminate(f, player)


def with_turns_owed(f: Frame, actor: Value, take: Callable[[Value], Local]) -> Local:
    """Takes a turn unless it is missed, and then all extra turns. Gives whether none of them stopped."""
    model = f.lowering.model
    if not takes(model, p.SKIP_TURN, p.EXTRA_TURN, p.ELIMINATE, p.GO_OUT):
        return take(actor)
    done, who, extras = f.local(DONE), f.local(actor), takes(model, p.EXTRA_TURN)
    with f.block(repeats=extras) as turns:
        with f.provided(seats.is_in(f, controller(f, who))), f.block() as missed:
            if takes(model, p.SKIP_TURN):
                with f.when(to_miss := seats.turns_owed(f, p.SKIP_TURN)[who]):
                    f.write(to_miss, to_miss - 1)
                    f.emit(f.lowering.site("flow", f.span, "turn-missed"), who)
                    f.leave(missed)
            f.set(done, done & take(who))
        if extras:
            f.tick(100)
            f.set(who, _next_extra_turn(f, who))
            f.leave_if(equal(who, 0), turns)
    return done


@routine()
def _next_extra_turn(f: Frame, last: Value) -> None:
    """Whose it is, if anyone's: first whoever had the last turn, then round the table. A round's end cancels them."""
    owed, actors = seats.turns_owed(f, p.EXTRA_TURN), f.nouns.ranges[k.ACTOR]

    def take(actor: Value) -> None:
        with f.when(owed[actor]):
            f.write(owed[actor], owed[actor] - 1)
            f.give(actor)

    with f.when(early_exits.cut_short(f)):
        with f.counting(actors.start, actors.stop) as actor:
            f.write(owed[actor], 0)
        f.give(0)
    take(last)
    with selections.clockwise(f, f.local(controller(f, last))) as player:
        take(player)
    with f.counting(f.nouns.ranges[k.PLAYER].stop, actors.stop) as character:
        take(character)


@contextmanager
def round_the_table(f: Frame, first: Value, *, backwards: bool = False) -> Iterator[Local]:
    """Each seat, until the turn would come back to the first. So a reversal takes effect at once, and lasts."""
    if not backwards and not takes(f.lowering.model, p.REVERSE_ORDER):
        with selections.clockwise(f, first) as player:
            yield player
        return
    player = f.local(first)
    with f.block(repeats=True) as loop:
        with f.scope():
            yield player
        f.set(player, seats.beside(f, player, "previous" if backwards else "next"))
        f.leave_if(equal(player, first), loop)


def passes_the_turn(f: Frame, selection: m.Selection, body: object) -> bool:
    """Whether a loop gives players their turns, in a game where who is next may change meanwhile."""
    model = f.lowering.model
    return selection.kind == k.PLAYER and takes(model, p.REVERSE_ORDER, p.BRING_BACK) and leads_to_a_turn(model, body)


@contextmanager
def each_member(f: Frame, selection: m.Selection, body: object, *, backwards: bool = False) -> Iterator[Value]:
    """Goes through the things that fit at the start, apart from players who have been eliminated since.

    Only a loop that passes the turn can go `backwards`.
    """
    if not passes_the_turn(f, selection, body):
        with f.items(selections.snapshot(f, selection)) as member, f.provided(is_left(f, selection, member)):
            yield member
        return
    is_everyone = all(isinstance(part, m.Clockwise) for part in selection.filters)
    members = None if is_everyone else selections.snapshot(f, selection)
    first = first_of(f, selection)
    if backwards:
        f.set(first, seats.beside(f, first, "previous"))
    with round_the_table(f, first, backwards=backwards) as player:
        fits = 1 if members is None else contains(f, members, player)
        with f.when(fits & is_left(f, selection, player)):
            yield player


def first_of(f: Frame, players: m.Selection) -> Local:
    """The seat from which they are gone through."""
    orders = [part.first for part in players.filters if isinstance(part, m.Clockwise)]
    first = f.local(f.value(orders[0]) if orders else 0)
    with f.when(equal(first, 0)):
        f.set(first, f.layout.active)
    return first


def is_left(f: Frame, selection: m.Selection, member: Value) -> Value:
    return seats.is_in(f, member) if leaves_out_eliminated(f.lowering.model, selection) else 1


def has_a_say(f: Frame, step: m.May | m.ChooseOne, chooser: Value) -> Value:
    return seats.is_in(f, controller(f, chooser)) if passes_over_eliminated(f.lowering.model, step) else 1
