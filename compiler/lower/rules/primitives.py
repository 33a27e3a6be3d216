"""What each primitive action does."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ...ir import high_level as h
from ...ir.builder import among, differs, equal
from ...ir.layout import EVERYONE, OWNERS
from ...ir.program import Either, Local, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis.flow_of_play import takes
from ...model.nouns import Zone
from ...model.tracking.earmarks import Earmark
from .. import step_analysis
from ..counters import traces
from ..flow import early_exits, events, outcomes, turn_order
from ..foresight import passing_over
from ..queries import earmarks, piece_counts, tallies, winners
from ..queries.nothing import present
from ..state import (
    board,
    card_counters,
    containers,
    counters_on_cards,
    departures,
    lasting,
    piece_sides,
    seats,
    shown_cards,
    witnesses,
)
from ..state.arithmetic import arithmetic, stream
from ..state.containers import bit, controller, place_card, relocate, show, turn_card, zone_of
from ..state.frame import DONE, FAILED, Frame, routine
from ..triggers import hooks
from . import actions, dice, expressions, passing


def spendable(f: Frame, resource: str, actor: Value) -> Value:
    return losable(f, resource, actor) - earmarks.locked(f, resource, actor)


def losable(f: Frame, resource: str, actor: Value) -> Value:
    declared = f.nouns.resources[resource]
    held = expressions.stored_cell(f, declared.signature, actor)
    return held - declared.floor if declared.floor >= 0 else arithmetic(f, "-", held, declared.floor, f.span)


@routine()
def change(
    f: Frame, actor: Value, wanted: Value, *, verb: k.Signature, resource: str, earmark: Earmark | None = None
) -> None:
    """Gains, pays or loses, never below the resource's floor, and gives how much changed hands."""
    cell, amount = expressions.stored_cell(f, f.nouns.resources[resource].signature, actor), f.local(wanted)

    def limit() -> None:
        if verb.traits.goods == "out":
            most = f.held((spendable if verb is p.PAY else losable)(f, resource, actor))
            with f.when(amount > most):
                f.set(amount, most)
        f.give_if(amount <= 0, 0)

    limit()
    moved = f.local(0)
    with hooks.hooked(f, f"{verb.name} {resource}", actor, amount):
        limit()  # again, since a trigger may have spent some
        f.write(cell, arithmetic(f, "+" if verb.traits.goods == "in" else "-", cell, amount, f.span))
        if earmark:
            earmarks.add(f, earmark, actor, amount)
        elif verb is p.PAY:
            for one, is_spent in earmarks.payable(f, resource, actor) if f.lowering.traced else ():
                traces.spent(f, one, is_spent)
            earmarks.spend(f, resource, actor, amount)
        elif verb is p.LOSE:
            earmarks.trim(f, resource, actor)
        seen = {1: bit(controller(f, actor))} if f.told and f.nouns.resources[resource].hidden else {}
        site = f.lowering.site(verb.name, f.span, resource, (k.NUMBER, k.NUMBER), tuple(seen))
        f.emit(site, actor, amount, cell, *seen.values())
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
    passing_over.before_drawing(f, source, exhausted)
    with f.when(equal(lay.size[source], 0)):
        for slot in ("before", "after"):
            hooks.fire(f, p.RUN_OUT.name, slot, actor, source)
        f.leave_if(equal(lay.size[source], 0), exhausted)
    return f.local(lay.previous[source])


@routine()
def _deal_out(f: Frame, actor: Value, count: Value, source: Value, target: Value) -> None:
    with f.block() as exhausted, f.counting(0, count):
        card = _next_card(f, actor, source, exhausted)
        card_counters.dealt(f, card, f.layout.owner[target])
        _move_card(f, p.MOVE_CARD, actor, card, target)


def _deal_all(f: Frame, call: m.Call, actor: Value, source: Value, first: Value) -> None:
    """Clockwise, to those who are still in the game. The log tells it in one line."""
    target = call.arguments[1]
    assert isinstance(target, m.Call)
    lay, zone = f.layout, f.nouns.zones[target.signature.name]
    player = f.local(seats.beside(f, f.held(lay.owner[first]), "right"))
    f.settle()
    events.report_action(f, call.signature, actor, source, first)
    with f.counting(0, f.local(lay.size[source])), f.when(lay.size[source]):
        f.set(player, seats.neighbour(f, player, "left"))
        card = f.local(lay.previous[source])
        card_counters.dealt(f, card, player)
        place_card(f, card, zone_of(f, zone, player), 0)


def _report_move(f: Frame, signature: k.Signature, actor: Value, card: Value, source: Value, *rest: Value) -> None:
    """If it came from another player, the zone that it came from follows the action's own arguments."""
    if not f.told:
        return
    lay, types = f.layout, tuple(parameter.type for parameter in signature.parameters)
    told = lay.face[card], containers.audience(f, card) if signature is p.DISCARD else lay.seen[card], *rest
    with f.real():
        with f.when((lay.owner[source] > 0) & differs(lay.owner[source], actor) & equal(lay.cell("nobody acts"), 0)):
            f.emit(f.lowering.site("do", f.span, signature, (*types, k.ZONE)), actor, *told, source)
        with f.otherwise():
            f.emit(f.lowering.site("do", f.span, signature, types), actor, *told)


def _source(f: Frame, card: Value) -> Value:
    return f.local(f.layout.where[card]) if f.told else 0


def _pick_up(f: Frame, signature: k.Signature, actor: Value, card: Value) -> None:
    source = _source(f, card)
    place_card(f, card, _hand_for(f, card, actor), 0)
    _report_move(f, signature, actor, card, source)


@routine()
def _draw(f: Frame, actor: Value, wanted: Value, source: Value, *, keeps: bool = False) -> None:
    """Draws one card at a time, so that whatever refills the pile can interrupt. With `keeps`, it gives the first."""
    lay, count = f.layout, f.local(wanted)
    first = f.local(0) if keeps else None
    f.give_if(count <= 0, 0)
    with events.explaining(f):
        f.set(count, hooks.modified(f, p.DRAW.name, actor, count, wanted, source, amount=True))
    with hooks.hooked(f, p.DRAW.name, actor, count, source), f.block() as exhausted, f.counting(0, count):
        card = _next_card(f, actor, source, exhausted)
        card_counters.dealt(f, card, actor)
        traces.changed(f)
        if first is not None:
            f.set(first, Either(first, first, card))
        place_card(f, card, _hand_for(f, card, actor), 0)
        tallies.count(f, p.DRAW.name, actor, count, source, card_drawn=True)
        f.emit(f.lowering.site("drew", f.span, None, (k.CARD, k.ZONE)), actor, lay.face[card], lay.seen[card], source)
    if first is not None:
        f.give(first)


def draw(f: Frame, call: m.Call, actor: Value, count: Value, source: Value) -> None:
    source = source if call.arguments[1] else zone_of(f, _role(f, "draw"), actor)
    hooks.refuse_if_forbidden(f, p.DRAW.name, actor, count, source)
    if isinstance(f.step, m.Do) and f.step.drawn:
        kept = f.values[f.step.drawn]
        assert isinstance(kept, Local)
        f.doubtful.add(f.step.drawn)
        f.set(kept, _draw(f, actor, count, source, keeps=True))
    else:
        _draw(f, actor, count, source)


def draw_up_to(f: Frame, _: m.Call, actor: Value, size: Value) -> None:
    missing = arithmetic(f, "-", size, f.layout.size[zone_of(f, _role(f, "hand"), actor)], f.span)
    _draw(f, actor, missing, zone_of(f, _role(f, "draw"), actor))


def _move_card(f: Frame, signature: k.Signature, actor: Value, card: Value, zone: Value) -> None:
    source = _source(f, card)
    place_card(f, card, zone, int(signature.traits.conceals))
    if signature is p.BURY:
        containers.top_to_bottom(f, zone)
    _report_move(f, signature, actor, card, source, zone)


def _bury_within(f: Frame, signature: k.Signature, actor: Value, card: Value, zone: Value, *depth: Value) -> None:
    source = _source(f, card)
    place_card(f, card, zone, 0)
    containers.sink_top(f, zone, depth[0] - 1 if depth else f.layout.size[zone] >> 1)
    _report_move(f, signature, actor, card, source, zone, *depth)


def _discard(f: Frame, signature: k.Signature, actor: Value, card: Value) -> None:
    """To the first discard pile that holds its deck: the holder's own, where each has one."""
    holder, source = f.local(f.layout.owner[f.layout.where[card]]), _source(f, card)
    with f.when(equal(holder, 0)):
        f.set(holder, actor)
    for deck in f.nouns.decks:
        if pile := f.nouns.zone_for("discard", deck.kind):
            with f.when(among(card, f.nouns.ranges[deck.kind])):
                place_card(f, card, zone_of(f, pile, holder), 0)
                _report_move(f, signature, actor, card, source)


def _turn_over(f: Frame, signature: k.Signature, actor: Value, card: Value) -> None:
    zone = f.local(f.layout.where[card])
    if "copies told apart" not in f.lowering.model.retired:
        # The others see that a card of a hand is turned, and must not learn whether it is one that they knew.
        is_unseen = differs(shown_cards.watchers(f, card, 0), EVERYONE)
        with f.real(), f.when(equal(f.layout.visibility[zone], OWNERS) & is_unseen):
            containers.forget_hand(f, zone)
    if not signature.traits.conceals:
        show(f, card, f.layout.onlookers[zone])
    departures.note_states(f, card)
    turn_card(f, card, int(signature.traits.conceals))
    events.report_action(f, signature, actor, card)


def _show(f: Frame, signature: k.Signature, actor: Value, card: Value) -> None:
    f.settle()
    show(f, card, EVERYONE if signature is p.REVEAL else bit(controller(f, actor)))
    if signature is p.REVEAL:
        shown_cards.hold_up(f, card)
    card_counters.seen(f, card)
    lay = f.layout
    if signature is p.REVEAL:
        f.emit(f.lowering.site("do", f.span, signature, (k.CARD,)), actor, lay.face[card], lay.seen[card])
    else:  # everyone sees where the looker reaches
        site = f.lowering.site("do", f.span, signature, (k.CARD, k.ZONE))
        f.emit(site, actor, lay.face[card], lay.seen[card], lay.where[card])


def _shuffle(f: Frame, signature: k.Signature, actor: Value, zone: Value) -> None:
    f.settle()
    for name, declared in f.nouns.zones.items():
        with f.when(among(zone, declared.numbers)):
            own_stream = (zone - declared.numbers.start) * 2 + stream(f, name, len(declared.numbers))
            containers.shuffle_zone(f, zone, own_stream)
    events.report_action(f, signature, actor, zone)


def _move_piece(f: Frame, signature: k.Signature, actor: Value, piece: Value, place: Value | None = None) -> None:
    source = board.place_of(f, piece)
    with f.when(source):
        piece_counts.note_move(f, piece, source, -1)
    if place is not None:
        piece_counts.note_move(f, piece, place, 1)
    if signature is p.REMOVE_PIECE:
        containers.take_out_of_the_game(f, piece)
    else:
        relocate(f, piece, f.layout.supply[piece] if place is None else place)
    for title, state in f.nouns.states.items() if place is None else ():
        # A piece that leaves the board takes nothing with it.
        if len(state.per) == 1 and state.per[0].within(k.PIECE):
            numbers = f.nouns.ranges[state.per[0]]
            with f.when(among(piece, numbers)):
                f.write(f.layout.stored(title)[piece - numbers.start], 0)
    if place is None and lasting.modifies_any(f, k.PIECE):
        lasting.leave_play(f, piece, family=k.PIECE)
    types = (k.PIECE, k.PLACE, k.PLACE)
    events.report(f, "moved", signature, actor, types, piece, source, 0 if place is None else place)


def _change_piece(f: Frame, signature: k.Signature, actor: Value, piece: Value, *owner: Value) -> None:
    """Turns it over, or gives it to a new owner."""
    place, types = board.place_of(f, piece), (k.PIECE, k.PLACE, *(k.PLAYER for _ in owner))
    events.report(f, "turned over", signature, actor, types, piece, place, *owner)
    with f.when(place):
        piece_counts.note_move(f, piece, place, -1)
    (piece_sides.hand_over if owner else piece_sides.turn_over)(f, piece, *owner)
    with f.when(place):
        piece_counts.note_move(f, piece, place, 1)


def lay(f: Frame, call: m.Call, actor: Value, tile: Value, spot: Value, turns: Value) -> None:
    sides = 4 if f.nouns.tiling and f.nouns.tiling.square else 6
    whole = arithmetic(f, "down", turns, sides, call.span)
    turns = f.local(arithmetic(f, "-", turns, arithmetic(f, "*", whole, sides, call.span), call.span))
    laid = board.lay_tile(f, tile, spot, turns)
    if f.needed:
        f.fail_unless(laid, call.span)
    with f.when(laid):
        events.report_action(f, p.LAY, actor, tile, spot, turns)


def _named(call: m.Call) -> str:
    assert isinstance(call.arguments[0], m.Named)
    return call.arguments[0].thing.id


@routine()
def _use(f: Frame, actor: Value, moment: Value, card: Value, *, name: str) -> None:
    bears = expressions.PRIMITIVE_VALUES[p.BEARS](f, card, moment)
    with f.when(bears), hooks.hooked(f, p.USE.name, actor, moment, card):
        is_counted = f.told and tallies.are_kept(f, p.USE.name)
        is_unseen = f.local(differs(containers.audience(f, card), EVERYONE)) if is_counted else 0
        f.give_if(equal(hooks.use_moment(f, name, actor, card), FAILED), FAILED)
        if is_counted:
            with f.when(is_unseen):  # everyone sees the count, so they must hear that this card had such an effect
                events.report_action(f, p.USE, actor, moment, card)
    f.give(DONE)


def use(f: Frame, call: m.Call, *given: Value) -> None:
    done = _use(f, *given, name=_named(call))
    if step_analysis.call_can_stop(f.lowering.model, call):
        f.fail_unless(done)


@routine()
def _copy(f: Frame, actor: Value, moment: Value, card: Value, copier: Value, *, name: str) -> None:
    with f.when(expressions.PRIMITIVE_VALUES[p.BEARS](f, card, moment)):
        events.report_action(f, p.COPY, actor, moment, card)
    f.give(hooks.use_moment(f, name, actor, card, copier))


def copy(f: Frame, call: m.Call, *given: Value) -> None:
    if f.lowering.traced:
        traces.took_effect(f, expressions.PRIMITIVE_VALUES[p.BEARS](f, given[2], given[1]))
    done = _copy(f, *given, f.this, name=_named(call))
    if step_analysis.call_can_stop(f.lowering.model, call):
        f.fail_unless(done)


def announce(f: Frame, call: m.Call, actor: Value, value: Value) -> None:
    told = call.arguments[0]
    assert told
    if isinstance(told, m.Call) and (state := f.nouns.states.get(told.signature.name)) and state.seen != "everyone":
        given, doubts = expressions.operands(f, told)
        actor = f.local(Either(given[-1], given[-1], actor)) if state.per else actor
        with f.provided(present(doubts)):
            for slot in witnesses.slot_at(f, told.signature.name, expressions.stored_cell(f, told.signature, *given)):
                witnesses.tell(f, slot, EVERYONE)
    events.report(f, "revealed" if call.signature.traits.tells else "announce", told, actor, (told.type,), value)


def _assign(f: Frame, signature: k.Signature, actor: Value, character: Value, player: Value) -> None:
    lay = f.layout
    f.write(lay.controller[character], player)
    # The new controller picks up the character's hidden cards.
    with f.counting(lay.zones.start, lay.zones.stop) as zone:
        is_theirs = equal(lay.owner[zone], character)
        with f.when(is_theirs & equal(lay.visibility[zone], OWNERS)):
            f.write(lay.onlookers[zone], bit(player))
            f.write(lay.tellers[zone], bit(player))
    cards = f.nouns.ranges[k.CARD]
    with f.counting(cards.start, cards.stop) as card, f.when(equal(lay.owner[lay.where[card]], character)):
        show(f, card, lay.onlookers[lay.where[card]] * differs(lay.face_down[card], 1))
    events.report_action(f, signature, actor, character, player)


@routine()
def end_game(f: Frame, actor: Value) -> None:
    """Pauses for good, so a game can end in the middle of anything."""
    lay = f.layout
    f.settle()
    f.give_if(differs(lay.ending, 0), 0)
    f.write(lay.ending, 1)
    if takes(f.lowering.model, p.GO_OUT):  # those who have gone out take part in the scoring
        f.write(seats.eliminated(f), seats.losers(f))
    f.emit(f.lowering.site("ending", f.span), actor)
    for slot in ("before", "after"):
        hooks.fire(f, p.END_GAME.name, slot, actor)
    winners.decide(f)
    f.note(lay.over, 1)
    f.add(h.Pause())


def end_in_draw(f: Frame, _: m.Call, actor: Value) -> None:
    f.write(winners.declared_drawn(f), 1)
    end_game(f, actor)


def _declare(f: Frame, call: m.Call, actor: Value) -> None:
    """The game ends once the whole step has been taken, so that several players can win or lose together."""
    seats = winners.declared(f, call.signature)
    f.write(seats, seats | bit(controller(f, actor)))
    events.report_action(f, call.signature, actor)


def end_if_declared(f: Frame) -> None:
    with f.when(winners.is_declared(f)):
        end_game(f, f.you)


def perform(f: Frame, _: m.Call, actor: Value, action: Value) -> None:
    """Takes whichever action a value names."""
    named, done = q.actions_as_values(f.lowering.model), f.local(DONE)
    for name in f.switch(action, {thing.number: thing.id for thing in f.nouns.of_kind(k.ACTION) if thing.id in named}):
        hooks.refuse_if_forbidden(f, name, actor)
        take = partial(actions.defined, f, actor, name=name)
        f.set(done, passing_over.apart(f, f.lowering.model.definitions[name], take))
    if f.needed:
        f.fail_unless(done)


def _with_counters(f: Frame, call: m.Call, actor: Value, *given: Value) -> None:
    counter, card = given[-2:]
    move = {p.PUT_COUNTERS: counters_on_cards.put, p.REMOVE_COUNTERS: counters_on_cards.remove}.get(call.signature)
    moved = move(f, call, given[0], card) if move else counters_on_cards.remove_all(f, call, card)
    with f.when(moved):
        told = p.PUT_COUNTERS if call.signature is p.PUT_COUNTERS else p.REMOVE_COUNTERS
        events.report_action(f, told, actor, moved, counter, card)


# These only change the state and report it. `_event` puts the usual triggers around each.
_CHANGES: dict[k.Signature, Callable[..., None]] = {
    p.PICK_UP: _pick_up,
    p.DISCARD: _discard,
    p.SHUFFLE: _shuffle,
    **dict.fromkeys((p.TURN_OVER, p.SET_OWNER), _change_piece),
    p.ASSIGN: _assign,
    **dict.fromkeys((p.ELIMINATE, p.GO_OUT, p.BRING_BACK), turn_order.set_standing),
    **dict.fromkeys((p.MOVE_CARD, p.CONCEAL, p.BURY), _move_card),
    **dict.fromkeys((p.BURY_AT, p.BURY_MIDWAY), _bury_within),
    **dict.fromkeys((p.TURN_DOWN, p.TURN_UP), _turn_over),
    **dict.fromkeys((p.LOOK_AT, p.REVEAL), _show),
    **dict.fromkeys((p.MOVE_PIECE, p.PUT, p.RETURN, p.REMOVE_PIECE), _move_piece),
}


@routine()
def _event(f: Frame, actor: Value, *arguments: Value, signature: k.Signature) -> None:
    with hooks.hooked(f, signature.name, actor, *arguments):
        _CHANGES[signature](f, signature, actor, *arguments)


def _change_standing(f: Frame, call: m.Call, actor: Value, *whom: Value) -> None:
    with f.when(turn_order.changes_standing(f, call.signature, whom[0] if whom else controller(f, actor))):
        _event(f, actor, *whom, signature=call.signature)


EFFECTS: dict[k.Signature, Callable[..., object]] = {
    **dict.fromkeys(_CHANGES, lambda f, call, *given: _event(f, *given, signature=call.signature)),
    **dict.fromkeys(p.ON_COUNTERS, _with_counters),
    p.DRAW: draw,
    p.DRAW_UP_TO: draw_up_to,
    p.DEAL_OUT: lambda f, _, *given: _deal_out(f, *given),
    p.DEAL_ALL: _deal_all,
    **dict.fromkeys((p.PASS_ZONE, p.PASS_CARD, p.SWAP_ZONES, p.SWAP_WITH), passing.send_and_deliver),
    p.LAY: lay,
    **dice.EFFECTS,
    p.USE: use,
    p.COPY: copy,
    p.PERFORM: perform,
    p.COMMIT: lambda f, *_: passing_over.commit(f),
    p.DO_NOTHING: lambda *_: None,
    p.NAME_CARD: lambda f, call, *given: events.report_action(f, call.signature, *given),
    **dict.fromkeys((p.ANNOUNCE, p.REVEAL_NUMBER, p.REVEAL_FLAG, p.REVEAL_THING), announce),
    p.END_IN_DRAW: end_in_draw,
    **dict.fromkeys(p.OUTRIGHT, _declare),
    p.END_GAME: lambda f, _, actor: end_game(f, actor),
    **dict.fromkeys((p.END_ROUND, p.END_TURN, p.END_ACTION, p.STOP), early_exits.leave),
    **dict.fromkeys((p.SKIP_TURN, p.EXTRA_TURN), turn_order.owe),
    **dict.fromkeys((p.ELIMINATE, p.GO_OUT, p.BRING_BACK), _change_standing),
    p.CALL_OFF: outcomes.call_off,
    p.REVERSE_ORDER: turn_order.reverse,
}
