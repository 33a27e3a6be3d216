"""Turns a match into another that looks the same from one seat: all that a bot ever plays on."""

from __future__ import annotations

from ...ir.builder import among, differs, equal
from ...ir.program import Either, Load, Value
from ...model import kinds as k
from ..state import arithmetic, dice, witnesses
from ..state.containers import all_cards, audience, bit, contents, controller, relocate, turn_card
from ..state.frame import Frame, routine
from . import lasting_secrets, recipes


@routine()
def resample(f: Frame, player: Value) -> None:
    """Guesses the unseen cards and dice, takes back the others' sealed choices, and changes every future roll."""
    if f.nouns.ranges[k.CARD]:
        _mix_hands(f, player)
        _deal_again(f, player)
    dice.guess(f, player, f.bots.random.base)
    if witnesses.slots(f.lowering.model):
        recipes.guess_again(f, player, deal=_deal_again, guess_kept=lasting_secrets.guess)
        lasting_secrets.guess_all(f, player)
    _take_back_envelopes(f, player)
    arithmetic.seed_streams(f, arithmetic.random_below(f, f.bots.random.base, 1 << 30))


def _mix_hands(f: Frame, player: Value) -> None:
    """Shuffles rivals' hands, since to know what is in a hand is not to know which card of it a rule has picked."""
    lay = f.layout
    with f.counting(lay.zones.start, lay.zones.stop) as zone, f.when(equal(lay.tellers[zone] & bit(player), 0)):
        known = f.local(0)
        with contents(f, zone) as card:
            f.set(known, known | lay.seen[card])
        with f.when(known & bit(player)):
            _permute_numbers(f, zone)


@routine()
def _permute_numbers(f: Frame, zone: Value) -> None:
    """Permutes which card number has which face. The zone looks the same, but a rule's pick may now be any card."""
    lay, cells = f.layout, f.bots
    handles, looks = cells.alike.base, (lay.face, lay.seen, lay.pool, lay.face_down)
    decks = {card: at for at, deck in enumerate(f.nouns.decks) for card in f.nouns.ranges[deck.kind]}
    deck_of = lay.table("deck of", f.nouns.ranges[k.CARD], decks.__getitem__)
    f.note(Load(handles), 0)
    with contents(f, zone) as card:
        for at, array in enumerate(looks):
            f.note(cells.looks[Load(handles) * len(looks) + at], array[card])
        f.append(handles, card)
        turn_card(f, card, 1)
    with f.counting(0, Load(handles)) as position:
        here, drawn = f.local(position + handles + 1), f.local()
        # A card's handle tells its deck, as its back does.
        with f.block(repeats=True) as drawing:
            f.set(drawn, here + arithmetic.random_below(f, cells.random.base, Load(handles) - position))
            f.leave_if(equal(deck_of[Load(drawn)], deck_of[Load(here)]), drawing)
        card = f.local(Load(drawn))
        f.note(Load(drawn), Load(here))
        relocate(f, card, zone)
        for at, array in enumerate(looks):
            f.note(array[card], cells.looks[position * len(looks) + at])
        turn_card(f, card, lay.face_down[card])


def _deal_again(f: Frame, player: Value) -> None:
    """Deals the unseen faces anew within each pool. They are sorted first, so the true deal leaves no trace."""
    lay, cells = f.layout, f.bots
    unseen, alike = cells.unseen.base, cells.alike.base
    f.note(Load(unseen), 0)
    with all_cards(f) as card:
        f.note(cells.guessed[card], equal(audience(f, card) & bit(player), 0))
        with f.when(equal(lay.seen[card] & bit(player), 0)):
            f.append(unseen, card)
    for deck in f.nouns.decks:
        cards = f.nouns.ranges[deck.kind]
        faces = [design.face for design in f.nouns.designs if design.deck == deck.kind]
        with f.block(repeats=True) as pools:
            pool, left = f.local(0), f.local(0)
            f.note(Load(alike), 0)
            with f.items(unseen) as card:
                with f.when(among(card, cards) & equal(pool, 0)):
                    f.set(pool, lay.pool[card])
                with f.when(among(card, cards) & equal(lay.pool[card], pool)):
                    f.append(alike, card)
                with f.otherwise():
                    f.set(left, left + 1)
                    f.note(Load(left + unseen), card)
            f.note(Load(unseen), left)
            f.leave_if(equal(pool, 0), pools)
            _permute(f, min(faces, default=0), max(faces, default=0) + 1)


@routine()
def _permute(f: Frame, first_face: Value, faces_end: Value) -> None:
    lay, cells = f.layout, f.bots
    hides_abilities = any(zone.live for zone in f.nouns.zones.values())
    with f.items(cells.alike.base) as card:
        f.note(cells.copies[lay.face[card]], cells.copies[lay.face[card]] + 1)
    left = f.local(0)
    with f.counting(first_face, faces_end) as face:
        with f.counting(0, cells.copies[face]):
            f.note(cells.faces[left], face)
            f.set(left, left + 1)
        f.note(cells.copies[face], 0)
    with f.items(cells.alike.base) as card:
        at = arithmetic.random_below(f, cells.random.base, left)
        # A card in play is listed by what it hooks, so it leaves play to change its face.
        live = f.local(lay.live[card] if hides_abilities else 0)
        with f.when(live):
            turn_card(f, card, 1)
        f.note(lay.face[card], cells.faces[at])
        with f.when(live):
            turn_card(f, card, 0)
        f.set(left, left - 1)
        f.note(cells.faces[at], cells.faces[left])


@routine(last=True)
def _take_back_envelopes(f: Frame, player: Value) -> None:
    """Forgets the other players' sealed picks. They pick again before any pick is revealed."""
    for envelopes, size in f.lowering.envelopes:
        with f.counting(0, envelopes.count // size) as index:
            actor = f.local(envelopes[index * size])
            f.set(actor, Either(actor < 0, 0 - actor, actor))
            with f.when(actor), f.when(differs(controller(f, actor), player)):
                f.note(f.layout.unsealed, 1)
                for at in range(size):
                    f.note(envelopes[index * size + at], 0)
