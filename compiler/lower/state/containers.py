"""Moving cards and pieces between containers, and who has seen which card."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ...ir.builder import among, differs, equal, negated
from ...ir.layout import EVERYONE, OWNERS, PUBLIC
from ...ir.program import Array, Either, Load, Local, Value
from ...model import kinds as k
from ...model.nouns import Zone
from ...model.queries import asks_for_the_rest
from . import card_counters, chance, departures, lasting, shown_cards, witnesses
from .arithmetic import random_below
from .frame import Frame, routine


def bit(player: Value) -> Value:
    return 1 << (player - 1)


def controller(f: Frame, actor: Value) -> Value:
    return f.layout.controller[actor] if f.nouns.ranges[k.CHARACTER] else actor


def zone_of(f: Frame, zone: Zone, holder: Value) -> Value:
    if zone.per is None:
        return zone.numbers.start
    return holder_index(f, zone.per, holder) + zone.numbers.start


def holder_index(f: Frame, kind: k.Kind, holder: Value) -> Value:
    # While playing, `you` can turn out to be a player or a character, and a card to be of any deck.
    if kind.parent == k.CARD or (f.nouns.ranges[k.CHARACTER] and kind.within(k.ACTOR) and kind != k.ACTOR):
        f.trap_if(negated(among(holder, f.nouns.ranges[kind])), "wrong-holder", f.span)
    return holder - f.nouns.ranges[kind].start


@contextmanager
def contents(f: Frame, container: Value) -> Iterator[Local]:
    """Goes through a container from the bottom to the top. The body must not move what is in it."""
    with f.scope():
        container = f.held(container)
        thing = f.local(f.layout.next[container])
        with f.block(repeats=True) as loop:
            f.leave_if(equal(thing, container), loop)
            yield thing
            f.set(thing, f.layout.next[thing])


def top_of(f: Frame, container: Value) -> Value:
    last = f.layout.previous[container]
    return Either(equal(last, container), 0, last)


@routine(pure=True)
def position_of(f: Frame, card: Value) -> None:
    """A card's position, from 1 at the bottom. In a hidden zone, only those who can tell the card know it."""
    zone, count = f.local(f.layout.where[card]), f.local(0)
    with f.when(differs(f.layout.visibility[zone], PUBLIC)):
        if "no hidden positions" in f.lowering.model.retired:
            f.give(0)
        else:
            _settle_if_unseen(f, card)
            witnesses.read(f, audience(f, card))
    with contents(f, zone) as other:
        f.set(count, count + 1)
        f.give_if(equal(other, card), count)
    f.give(0)


@contextmanager
def all_cards(f: Frame) -> Iterator[Local]:
    """Goes through every card, zone by zone as they lie. The order of their numbers would give their faces away."""
    zones = f.counting(f.layout.zones.start, f.layout.zones.stop)
    with zones as zone, f.provided(is_at_table(f, zone)), contents(f, zone) as card:
        yield card


def is_at_table(f: Frame, zone: Value) -> Value:
    """Whether it is not the zone of an empty seat, whose starting cards stay in the box."""
    if not f.nouns.deals_to_each:
        return 1
    return (f.layout.owner[zone] <= f.layout.players) | (f.layout.owner[zone] > f.nouns.max_players)


def left_over(f: Frame) -> Array:
    """For each card, whether it has been neither picked nor moved since it was among some top cards."""
    return f.layout.array("left over", f.nouns.ranges[k.CARD])


def note_left_over(f: Frame, card: Value, is_left: int) -> None:
    if asks_for_the_rest(f.lowering.model):
        f.write(left_over(f)[card], is_left)


@contextmanager
def cards_of(f: Frame, player: Value) -> Iterator[Local]:
    """Goes through a player's cards, in the same order as `all_cards`."""
    own = [zone.numbers.start - 1 for zone in f.nouns.zones.values() if zone.per and zone.per.within(k.ACTOR)]
    with f.items(f.layout.constant_list(own)) as first, contents(f, first + player) as card:
        yield card


@routine(pure=True)
def contains(f: Frame, address: Value, wanted: Value) -> None:
    with f.items(address) as item:
        f.give_if(equal(item, wanted), 1)


@routine(pure=True)
def has_copy_of(f: Frame, cards: Value, wanted: Value) -> None:
    with f.items(cards) as card:
        f.give_if(equal(f.layout.face[card], f.layout.face[wanted]), 1)


def _unlink(f: Frame, thing: Value) -> None:
    lay = f.layout
    before, after = f.local(lay.previous[thing]), f.local(lay.next[thing])
    f.write(lay.next[before], after)
    f.write(lay.previous[after], before)


def take_out_of_the_game(f: Frame, piece: Value) -> None:
    """It becomes a ring of its own, and so is neither on a place nor in a supply."""
    lay, old = f.layout, f.local(f.layout.where[piece])
    _unlink(f, piece)
    f.write(lay.size[old], lay.size[old] - 1)
    for link in (lay.where, lay.next, lay.previous):
        f.write(link[piece], piece)


@routine()
def sink_top(f: Frame, zone: Value, cards: Value) -> None:
    """Puts the top card under so many others, or under all that there are."""
    lay = f.layout
    card = f.local(lay.previous[zone])
    _unlink(f, card)
    above = f.local(zone)
    with f.counting(1, f.local(lay.size[zone])) as count, f.when(count <= cards):
        f.set(above, lay.previous[above])
    below = f.local(lay.previous[above])
    for lower, upper in ((below, card), (card, above)):
        f.write(lay.next[lower], upper)
        f.write(lay.previous[upper], lower)


@routine()
def relocate(f: Frame, thing: Value, container: Value) -> None:
    lay = f.layout
    old, before, after = f.local(lay.where[thing]), f.local(lay.previous[thing]), f.local(lay.next[thing])
    f.write(lay.next[before], after)
    f.write(lay.previous[after], before)
    f.write(lay.size[old], lay.size[old] - 1)
    last = f.local(lay.previous[container])
    f.write(lay.next[last], thing)
    f.write(lay.previous[thing], last)
    f.write(lay.next[thing], container)
    f.write(lay.previous[container], thing)
    f.write(lay.size[container], lay.size[container] + 1)
    f.write(lay.where[thing], container)


def top_to_bottom(f: Frame, container: Value) -> None:
    """Puts the top card at the bottom, by moving the container's own link in the ring."""
    lay = f.layout
    top, bottom = f.local(lay.previous[container]), f.local(lay.next[container])
    with f.when(differs(top, bottom)):
        second = f.local(lay.previous[top])
        for before, after in ((second, container), (container, top), (top, bottom)):
            f.write(lay.next[before], after)
            f.write(lay.previous[after], before)


def face_of(f: Frame, card: Value) -> Value:
    if card in f.listed:
        return f.layout.face[card]
    _settle_if_unseen(f, card)
    witnesses.read(f, audience(f, card), card)
    return f.layout.face[card]


def _settle_if_unseen(f: Frame, card: Value) -> None:
    """If the chooser cannot see the card, this ends a dry run, whose result would give the secret away."""
    lay = f.layout
    with f.dry(), f.when(equal(audience(f, card) & lay.prober, 0)):
        if (judge := witnesses.judge(f)) is not None:
            # A dry run shows no card, so it drops an option only if the chooser will not have seen this one by then.
            with f.when(judge), f.when(equal(lay.settled | lay.cell("unknown"), 0)):
                f.note(judge, judge & (lay.seen[card] | viewers_in(f, lay.where[card], lay.face_down[card])))
        f.note(lay.settled, 1)
    if f.told:  # the runtime may try an option on a copy, and ask afterwards whether it met a secret
        with f.real(), f.when(lay.prober), f.when(equal(audience(f, card) & lay.prober, 0)):
            f.note(lay.settled, 1)


def audience(f: Frame, card: Value) -> Value:
    """The seats that can tell which card this is. Seeing a card go into a hand is not enough to tell it apart there."""
    return f.layout.seen[card] & f.layout.tellers[f.layout.where[card]]


def show(f: Frame, card: Value, viewers: Value) -> None:
    """Marks a card as seen. A dry run does not, or the steps after it could read its face."""
    with f.real():
        f.write(f.layout.seen[card], f.layout.seen[card] | viewers)


def viewers_in(f: Frame, zone: Value, face_down: Value) -> Local:
    """The seats that see a card as it enters a zone."""
    lay = f.layout
    viewers = f.local(lay.onlookers[zone])
    with f.when(face_down):
        f.set(viewers, 0)
        with f.when(lay.owner[zone]):
            f.set(viewers, bit(controller(f, lay.owner[zone])))
    return viewers


def forget_hand(f: Frame, hand: Value) -> None:
    """A card leaves a hand unseen, so the others no longer know which of its cards is where."""
    holder = f.local(f.layout.onlookers[hand])
    _pool_cards(f, hand)
    with contents(f, hand) as other:
        f.write(f.layout.seen[other], shown_cards.watchers(f, other, holder))


def _take_for_a_known_copy(f: Frame, card: Value, hand: Value) -> None:
    """A card leaves a hand in the open. Whoever knew of a copy there cannot tell that it is not that one."""
    lay = f.layout
    face, unaware = f.local(lay.face[card]), f.local(EVERYONE - lay.seen[card])
    designs = f.nouns.designs
    has_copies = lay.table("has copies", range(1, len(designs) + 1), lambda face: designs[face - 1].copies > 1)
    with (
        f.when(has_copies[face] & differs(unaware, 0)),
        contents(f, hand) as other,
        f.when(equal(lay.face[other], face) & differs(lay.seen[other] & unaware, 0)),
    ):
        misled = f.local(lay.seen[other] & unaware)
        f.write(lay.seen[other], lay.seen[other] - misled)
        f.write(lay.pool[other], lay.pool[card])
        f.set(unaware, unaware - misled)


@routine()
def place_card(f: Frame, card: Value, zone: Value, face_down: Value, *, forgets: bool = True) -> None:
    """Without `forgets`, the caller has already seen to what the others know of the hand that it leaves."""
    lay = f.layout
    old, viewers = f.local(lay.where[card]), viewers_in(f, zone, face_down)
    with f.dry():
        f.write(lay.seen[card], audience(f, card))
    witnesses.before_move(f, card, zone)
    if forgets:
        watching = f.held(shown_cards.watchers(f, card, viewers))
        with f.real(), f.when(equal(lay.visibility[old], OWNERS) & differs(watching, EVERYONE)):
            forget_hand(f, old)
        if any(one.copies > 1 for one in f.nouns.designs) and "copies told apart" not in f.lowering.model.retired:
            with f.real(), f.when(equal(lay.visibility[old], OWNERS) & equal(viewers, EVERYONE)):
                _take_for_a_known_copy(f, card, old)
    with f.real(), f.when(equal(lay.visibility[zone], OWNERS) & differs(lay.seen[card], EVERYONE)):
        _join_hand(f, card, zone)
    departures.note_states(f, card)
    for name, state in f.nouns.states.items():
        if state.until_moved:
            numbers = f.nouns.ranges[state.per[0]]
            with f.when(differs(old, zone) & among(card, numbers)):
                f.write(lay.stored(name)[card - numbers.start], 0)
    if lasting.modifies_any(f, k.CARD):
        with f.when((lay.live[card] > 0) & equal(lay.is_live[zone], 0)):
            lasting.leave_play(f, card, family=k.CARD)
    note_left_over(f, card, 0)
    card_counters.moved(f, card, old, zone, face_down)
    relocate(f, card, zone)
    show(f, card, viewers)
    turn_card(f, card, face_down)


@routine()
def _merge_pools(f: Frame, gone: Value, kept: Value) -> None:
    cards = f.nouns.ranges[k.CARD]
    with f.counting(cards.start, cards.stop) as card, f.when(equal(f.layout.pool[card], gone)):
        f.write(f.layout.pool[card], kept)


@routine()
def _pool_cards(f: Frame, zone: Value) -> None:
    """Puts a zone's cards in one pool. All may know which faces a pool has, but not which card has which.

    A card that someone has not seen could have been any of its old pool, so the whole of that pool comes along.
    """
    lay, pool = f.layout, f.local(0)
    with contents(f, zone) as card, f.when(differs(lay.seen[card], EVERYONE) & differs(lay.pool[card], pool)):
        with f.when(pool):
            _merge_pools(f, lay.pool[card], pool)
        with f.otherwise():
            f.set(pool, lay.pool[card])
    with f.when(equal(pool, 0)):
        f.write(lay.pools, lay.pools + 1)
        f.set(pool, lay.pools)
    with contents(f, zone) as card:
        f.write(lay.pool[card], pool)


def _join_hand(f: Frame, card: Value, hand: Value) -> None:
    """A hand's secret cards share a pool, or playing one would tell which pool it came from."""
    lay = f.layout
    with f.block() as done, contents(f, hand) as other, f.when(differs(lay.seen[other], EVERYONE)):
        with f.when(differs(lay.pool[other], lay.pool[card])):
            _merge_pools(f, lay.pool[card], lay.pool[other])
        f.leave(done)


def live_list(f: Frame, key: tuple[str, str]) -> Array:
    """The cards in play that hook one point, in the order in which they came into play."""
    designs = {hook.design for hook in f.lowering.hooks[key] if hook.design}
    return f.layout.array(f"live {' '.join(key)}", range(sum(design.copies for design in designs) + 1))


@routine()
def turn_card(f: Frame, card: Value, face_down: Value) -> None:
    lay = f.layout
    f.write(lay.face_down[card], face_down)
    if not any(zone.live for zone in f.nouns.zones.values()):
        return
    zone, was = f.local(lay.where[card]), f.local(lay.live[card])
    live = f.local(lay.owner[zone] * (lay.is_live[zone] & equal(face_down, 0)))
    departures.note_change(f, card, zone, was, live)
    f.give_if(equal(live, was), 0)
    f.write(lay.live[card], live)
    f.write(lay.in_play[was], lay.in_play[was] - 1)
    f.write(lay.in_play[live], lay.in_play[live] + 1)
    f.give_if((was > 0) & (live > 0), 0)
    points: dict[int, dict[int, None]] = {design.face: {} for design in f.nouns.designs}
    for key, hooks in f.lowering.hooks.items():
        for hook in hooks:
            if hook.design and hook.is_of_live_card:
                points[hook.design.face][live_list(f, key).base] = None
    for name, array in lay.arrays.items():
        if name.startswith("card held"):
            f.write(array[card], 0)
    lists = lay.table("live lists", range(1, len(points) + 1), lambda face: lay.constant_list(list(points[face])))
    with f.items(f.local(lists[face_of(f, card)])) as address:
        _set_membership(f, address, card, live)


@routine()
def _set_membership(f: Frame, address: Value, card: Value, member: Value) -> None:
    kept = f.local(0)
    with f.items(address) as other, f.when(differs(other, card)):
        f.set(kept, kept + 1)
        f.write(Load(address + kept), other)
    with f.when(member):
        f.set(kept, kept + 1)
        f.write(Load(address + kept), card)
    f.write(Load(address), kept)


@routine()
def shuffle_zone(f: Frame, zone: Value, stream: Value) -> None:
    lay = f.layout
    cards, viewers = f.new_list(len(f.nouns.ranges[k.CARD])), f.local(lay.onlookers[zone])

    def put_on_top(card: Value) -> None:
        relocate(f, card, zone)
        f.write(lay.seen[card], viewers * equal(lay.face_down[card], 0))

    witnesses.before_shuffle(f, zone)
    _pool_cards(f, zone)
    with contents(f, zone) as card:
        f.append(cards, card)
    card_counters.shuffled(f, zone, cards)
    with f.counting(0, Load(cards)) as done:
        last = f.local(cards + Load(cards) - done)
        at = f.local(cards + 1 + random_below(f, stream, Load(cards) - done))
        card = f.local(Load(at))
        f.note(Load(at), Load(last))
        if f.fed:
            f.note(Load(last), card)
        else:
            put_on_top(card)
    if f.fed:
        # The runtime sees the new order, from the top down, while the cards still lie in the old one.
        chance.submit(f, chance.site(f, "shuffle"), zone, cards, 0)
        with f.counting(0, Load(cards)) as done:
            put_on_top(f.local(Load(cards + Load(cards) - done)))
