"""What each primitive action does."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ...ir import high_level as h
from ...ir.builder import among, differs, equal
from ...ir.layout import EVERYONE, OWNERS
from ...ir.program import Value
from ...model import kinds as k
from ...model import nodes as m
from ...model.nouns import Zone
from ...model.primitives import PRIMITIVES
from .. import step_analysis
from ..queries import piece_counts, winners
from ..state import board, card_counters, chance
from ..state.arithmetic import arithmetic, random_below, stream
from ..state.containers import (
    bit,
    controller,
    place_card,
    relocate,
    show,
    shuffle_zone,
    top_to_bottom,
    turn_card,
    zone_of,
)
from ..state.frame import DONE, FAILED, Frame, routine
from . import actions, events, expressions, hooks


def _report(f: Frame, name: str, actor: Value, *arguments: Value) -> None:
    signature = PRIMITIVES[name]
    events.report(f, "do", signature, actor, tuple(parameter.type for parameter in signature.parameters), *arguments)


def spendable(f: Frame, resource: str, actor: Value) -> Value:
    declared = f.nouns.resources[resource]
    held = expressions.stored_cell(f, declared.signature, actor)
    return held - declared.floor if declared.floor >= 0 else arithmetic(f, "-", held, declared.floor, f.span)


@routine()
def change(f: Frame, actor: Value, wanted: Value, *, verb: str, resource: str) -> None:
    """Gains, pays or loses, never below the resource's floor, and gives how much changed hands."""
    cell, amount = expressions.stored_cell(f, f.nouns.resources[resource].signature, actor), f.local(wanted)

    def limit() -> None:
        if verb != "gain":
            most = f.held(spendable(f, resource, actor))
            with f.when(amount > most):
                f.set(amount, most)
        f.give_if(amount <= 0, 0)

    limit()
    moved = f.local(0)
    with hooks.hooked(f, f"{verb} {resource}", actor, amount):
        limit()  # again, since a trigger may have spent some
        f.write(cell, arithmetic(f, "+" if verb == "gain" else "-", cell, amount, f.span))
        f.emit(f.lowering.site(verb, f.span, resource, (k.NUMBER, k.NUMBER)), actor, amount, cell)
        f.set(moved, amount)
    f.give(moved)


def _role(f: Frame, role: str) -> Zone:
    zone = f.nouns.zone_for(role)
    assert zone
    return zone


def _hand_for(f: Frame, card: Value, actor: Value) -> Value:
    """The first hand that holds the card's deck, or else the first of all."""
    usual = _role(f, "hand")
    hand = f.local(0)
    for deck in f.nouns.decks:
        if (own := f.nouns.zone_for("hand", deck.kind)) and own is not usual:
            with f.when(among(card, f.nouns.ranges[deck.kind])):
                f.set(hand, zone_of(f, own, actor))
    with f.when(equal(hand, 0)):
        f.set(hand, zone_of(f, usual, actor))
    return hand


def _next_card(f: Frame, actor: Value, source: Value, exhausted: int) -> Value:
    """The top of a pile, which a trigger may refill first. If it stays empty, this leaves the block `exhausted`."""
    lay = f.layout
    f.tick(100)
    f.settle()
    with f.when(equal(lay.size[source], 0)):
        for slot in ("before", "after"):
            hooks.fire(f, "run_out", slot, actor, source)
        f.leave_if(equal(lay.size[source], 0), exhausted)
    return f.local(lay.previous[source])


@routine()
def _deal_out(f: Frame, actor: Value, count: Value, source: Value, target: Value) -> None:
    with f.block() as exhausted, f.counting(0, count):
        card = _next_card(f, actor, source, exhausted)
        card_counters.dealt(f, card, f.layout.owner[target])
        _move_card(f, actor, card, target, name="move.card", face_down=0)


def _pick_up(f: Frame, actor: Value, card: Value) -> None:
    place_card(f, card, _hand_for(f, card, actor), 0)
    site = f.lowering.site("do", f.span, PRIMITIVES["pick_up"], (k.CARD,))
    f.emit(site, actor, f.layout.face[card], f.layout.seen[card])


@routine()
def _draw(f: Frame, actor: Value, wanted: Value, source: Value) -> None:
    """Draws one card at a time, so that whatever refills the pile can interrupt."""
    lay, count = f.layout, f.local(wanted)
    f.give_if(count <= 0, 0)
    with events.explaining(f):
        f.set(count, hooks.modified(f, "draw", actor, count, wanted, source))
    with hooks.hooked(f, "draw", actor, count, source), f.block() as exhausted, f.counting(0, count):
        card = _next_card(f, actor, source, exhausted)
        card_counters.dealt(f, card, actor)
        place_card(f, card, _hand_for(f, card, actor), 0)
        f.emit(f.lowering.site("drew", f.span, None, (k.CARD, k.ZONE)), actor, lay.face[card], lay.seen[card], source)


def draw(f: Frame, call: m.Call, actor: Value, count: Value, source: Value) -> None:
    _draw(f, actor, count, source if call.arguments[1] else zone_of(f, _role(f, "draw"), actor))


def draw_up_to(f: Frame, _: m.Call, actor: Value, size: Value) -> None:
    missing = arithmetic(f, "-", size, f.layout.size[zone_of(f, _role(f, "hand"), actor)], f.span)
    _draw(f, actor, missing, zone_of(f, _role(f, "draw"), actor))


def _event(name: str, happen: Callable[..., None]) -> Callable[..., object]:
    """A primitive that is a change of state with the usual triggers and log entry around it."""

    @routine()
    def primitive(f: Frame, actor: Value, *arguments: Value, name: str) -> None:
        with hooks.hooked(f, name, actor, *arguments):
            happen(f, actor, *arguments)

    return lambda f, _, *given: primitive(f, *given, name=name)


def _move_card(f: Frame, actor: Value, card: Value, zone: Value, *, name: str, face_down: int) -> None:
    place_card(f, card, zone, face_down)
    if name == "bury":
        top_to_bottom(f, zone)
    site = f.lowering.site("do", f.span, PRIMITIVES[name], (k.CARD, k.ZONE))
    f.emit(site, actor, f.layout.face[card], f.layout.seen[card], zone)


def _moves_card(name: str, face_down: int) -> Callable[..., object]:
    return _event(name, partial(_move_card, name=name, face_down=face_down))


def _discard(f: Frame, actor: Value, card: Value) -> None:
    """To the first discard pile that holds its deck: the holder's own, where each has one."""
    holder = f.local(f.layout.owner[f.layout.where[card]])
    with f.when(equal(holder, 0)):
        f.set(holder, actor)
    for deck in f.nouns.decks:
        if pile := f.nouns.zone_for("discard", deck.kind):
            with f.when(among(card, f.nouns.ranges[deck.kind])):
                place_card(f, card, zone_of(f, pile, holder), 0)
                _report(f, "discard", actor, card)


def _turns(name: str, face_down: int) -> Callable[..., object]:
    def happen(f: Frame, actor: Value, card: Value) -> None:
        if not face_down:
            show(f, card, f.layout.onlookers[f.layout.where[card]])
        turn_card(f, card, face_down)
        _report(f, name, actor, card)

    return _event(name, happen)


def _shows(name: str) -> Callable[..., object]:
    def happen(f: Frame, actor: Value, card: Value) -> None:
        f.settle()
        show(f, card, EVERYONE if name == "reveal" else bit(controller(f, actor)))
        card_counters.seen(f, card)
        seen = f.layout.seen[card]
        f.emit(f.lowering.site("do", f.span, PRIMITIVES[name], (k.CARD,)), actor, f.layout.face[card], seen)

    return _event(name, happen)


def _shuffle(f: Frame, actor: Value, zone: Value) -> None:
    f.settle()
    for name, declared in f.nouns.zones.items():
        with f.when(among(zone, declared.numbers)):
            shuffle_zone(f, zone, (zone - declared.numbers.start) * 2 + stream(f, name, len(declared.numbers)))
    _report(f, "shuffle", actor, zone)


def _moves_piece(name: str) -> Callable[..., object]:
    def happen(f: Frame, actor: Value, piece: Value, place: Value | None = None) -> None:
        source = board.place_of(f, piece)
        with f.when(source):
            piece_counts.note_move(f, piece, source, -1)
        if place is not None:
            piece_counts.note_move(f, piece, place, 1)
        relocate(f, piece, f.layout.supply[piece] if place is None else place)
        for title, state in f.nouns.states.items() if place is None else ():
            # A piece that leaves the board takes nothing with it.
            if len(state.per) == 1 and state.per[0].within(k.PIECE):
                numbers = f.nouns.ranges[state.per[0]]
                with f.when(among(piece, numbers)):
                    f.write(f.layout.stored(title)[piece - numbers.start], 0)
        types = (k.PIECE, k.PLACE, k.PLACE)
        events.report(f, "moved", PRIMITIVES[name], actor, types, piece, source, 0 if place is None else place)

    return _event(name, happen)


def lay(f: Frame, call: m.Call, actor: Value, tile: Value, spot: Value, turns: Value) -> None:
    square = f.nouns.tiling is not None and f.nouns.tiling.square
    sides = 4 if square else 6
    whole = arithmetic(f, "down", turns, sides, call.span)
    turns = f.local(arithmetic(f, "-", turns, arithmetic(f, "*", whole, sides, call.span), call.span))
    laid = (board.lay_square if square else board.lay_tile)(f, tile, spot, turns)
    if f.needed:
        f.fail_unless(laid, call.span)
    with f.when(laid):
        _report(f, "lay", actor, tile, spot, turns)


@routine()
def _throw(f: Frame, actor: Value, site: Value = 0, *, name: str) -> None:
    die, lay = f.nouns.dice[name], f.layout
    f.settle()
    with f.when(lay.forced_next < lay.forced.cell if f.told else 0):
        f.write(lay.forced_next, lay.forced_next + 1)
        f.trap_if(lay.forced[lay.forced_next] > die.sides, "forced-die")
        f.write(lay.stored(name)[actor], lay.forced[lay.forced_next])
    with f.otherwise():
        drawn = random_below(f, stream(f, name), die.sides)
        f.write(lay.stored(name)[actor], chance.submit(f, site, actor, 0, drawn) + 1)
    f.emit(f.lowering.site("rolled", f.span, None, (k.DIE, k.NUMBER)), actor, die.thing.number, lay.stored(name)[actor])


def _named(call: m.Call) -> str:
    assert isinstance(call.arguments[0], m.Named)
    return call.arguments[0].thing.id


def roll(f: Frame, call: m.Call, actor: Value, die: Value) -> None:
    with hooks.hooked(f, call.signature.name, actor, die):
        name = _named(call)
        _throw(f, actor, *[chance.site(f, "roll", f.nouns.dice[name])] * f.fed, name=name)


@routine()
def _use(f: Frame, actor: Value, moment: Value, card: Value, *, name: str) -> None:
    with f.when(expressions.PRIMITIVE_VALUES["bears"](f, card, moment)), hooks.hooked(f, "use", actor, moment, card):
        f.give_if(equal(hooks.use_moment(f, name, actor, card), FAILED), FAILED)
    f.give(DONE)


def use(f: Frame, call: m.Call, *given: Value) -> None:
    done = _use(f, *given, name=_named(call))
    if step_analysis.call_can_stop(f.lowering.model, call):
        f.fail_unless(done)


def announce(f: Frame, call: m.Call, actor: Value, number: Value) -> None:
    events.report(f, "announce", call.arguments[0], actor, (k.NUMBER,), number)


def _assign(f: Frame, actor: Value, character: Value, player: Value) -> None:
    lay = f.layout
    f.write(lay.controller[character], player)
    # The new controller picks up the character's hidden cards.
    with (
        f.counting(lay.zones.start, lay.zones.stop) as zone,
        f.when(equal(lay.owner[zone], character) & equal(lay.visibility[zone], OWNERS)),
    ):
        f.write(lay.onlookers[zone], bit(player))
        f.write(lay.tellers[zone], bit(player))
    cards = f.nouns.ranges[k.CARD]
    with f.counting(cards.start, cards.stop) as card, f.when(equal(lay.owner[lay.where[card]], character)):
        show(f, card, lay.onlookers[lay.where[card]] * differs(lay.face_down[card], 1))
    _report(f, "assign", actor, character, player)


@routine()
def end_game(f: Frame, actor: Value) -> None:
    """Pauses for good, so a game can end in the middle of anything."""
    lay = f.layout
    f.settle()
    f.give_if(differs(lay.ending, 0), 0)
    f.write(lay.ending, 1)
    f.emit(f.lowering.site("ending", f.span), actor)
    for slot in ("before", "after"):
        hooks.fire(f, "end_game", slot, actor)
    winners.decide(f)
    f.note(lay.over, 1)
    f.add(h.Pause())


def perform(f: Frame, actor: Value, action: Value) -> None:
    """Takes whichever action a value names."""
    model, done = f.lowering.model, f.local(DONE)

    def case(name: str) -> Callable[[], None]:
        return lambda: f.set(done, actions.defined(f, actor, name=name))

    named = m.actions_as_values(model)
    things = [thing for thing in f.nouns.of_kind(k.ACTION) if thing.id in named]
    f.switch(action, {thing.number: case(thing.id) for thing in things})
    if f.needed:
        f.fail_unless(done)


EFFECTS: dict[str, Callable[..., object]] = {
    "draw": draw,
    "draw_up_to": draw_up_to,
    "deal_out": lambda f, _, *given: _deal_out(f, *given),
    "pick_up": _event("pick_up", _pick_up),
    "discard": _event("discard", _discard),
    "move.piece": _moves_piece("move.piece"),
    "move.card": _moves_card("move.card", 0),
    "conceal": _moves_card("conceal", 1),
    "bury": _moves_card("bury", 0),
    "turn_down": _turns("turn_down", 1),
    "turn_up": _turns("turn_up", 0),
    "look_at": _shows("look_at"),
    "reveal": _shows("reveal"),
    "shuffle": _event("shuffle", _shuffle),
    "put": _moves_piece("put"),
    "return": _moves_piece("return"),
    "lay": lay,
    "roll": roll,
    "reroll": roll,
    "use": use,
    "perform": lambda f, _, actor, action: perform(f, actor, action),
    "announce": announce,
    "assign": _event("assign", _assign),
    "end_game": lambda f, _, actor: end_game(f, actor),
}
