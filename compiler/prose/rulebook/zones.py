"""Explains each zone in the entry that first needs it, and only as far as its name does not.

A deck is drawn from and face down, a hand is its holder's secret, a discard pile takes the discards, and any other card
lies face up. Whatever a game declares otherwise is said.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from ...model import kinds as k
from ...model import primitives as p
from ...model.nouns import Nouns, Zone
from ..document import Block, Heading, Listing, Paragraph, Table
from ..stamps import Stamped
from ..wording import Wording

_ROLES = {"draw": "draws", "hand": "drawn", "discard": "discards"}  # with the key of the sentence for each


def noted_in_play(nouns: Nouns) -> list[str]:
    """The states that are no components. Their notes, like a zone's, are printed where the rules first need them."""
    return [name for name, one in nouns.states.items() if not (one.tokens or one.sheet)]


def with_zones(wording: Wording, blocks: Sequence[Block]) -> Iterator[Block]:
    """Those that only the opening speaks of, or nothing, are explained with the components."""
    model, zones = wording.model, wording.model.nouns.zones
    written: dict[str, object] = {**model.definitions, **{rule.name: rule for rule in model.rules}}
    places = dict.fromkeys((*zones, *noted_in_play(model.nouns)), "book.components")
    # The list of components is the chapter that an unfinished game marks, if its declarations are in doubt.
    entries = [] if model.invalid_keys else [one for one in blocks if isinstance(one, Heading) and one.tells]
    parts = ((one.key, tuple(written[name] for name in one.tells)) for one in entries if one.key != "book.winning")
    named = {key: set(wording.inliner.named_within(told)) for key, told in parts}
    for key, names in reversed(named.items()):
        roles = {role for name in names if name in p.PRIMITIVES for role in p.PRIMITIVES[name].traits.needs_zones}
        places |= {name: key for name, zone in zones.items() if zone.role in roles}
        places |= dict.fromkeys(names & places.keys(), key)
    unnamed = {name for name, key in places.items() if name not in named.get(key, ())}
    waiting: list[str] = []
    for block in (*blocks, None):
        if waiting and not isinstance(block, Paragraph | Listing | Table | Stamped):
            yield from _explained(wording, [zones[name] for name in waiting if name in zones], unnamed)
            yield from (note for name in waiting for note in wording.note(name))
            waiting = []
        if isinstance(block, Heading):
            waiting = [name for name, key in places.items() if key == block.key]
        if block:
            yield block


def _explained(wording: Wording, zones: Sequence[Zone], unnamed: set[str]) -> Iterator[Block]:
    speaker, say = wording.speaker, wording.words.say
    alike: dict[tuple[str, k.Kind | None], list[Zone]] = {}
    for zone in zones:
        for key in _unusual(wording, zone, is_named=zone.signature.name not in unnamed):
            kind = zone.per if key == "each" else zone.holds if key == "discards" else None
            alike.setdefault((key, kind), []).append(zone)
    sentences = []
    for (key, kind), those in alike.items():
        noun = speaker.noun(kind, plural=key == "discards") if kind else ""
        bare = speaker.all_of([speaker.name(zone.signature) for zone in those])
        sentences.append(say(f"zones.{key}", zones=speaker.all_of([*_names(wording, those)]), names=bare, noun=noun))
    if sentences:
        yield Paragraph(speaker.space.join(map(speaker.finished, sentences)), "declared")


def _names(wording: Wording, zones: Iterable[Zone]) -> Iterator[str]:
    for zone in zones:
        key = "shared" if not zone.per else "own" if zone.per.within(k.ACTOR) else "any"
        yield wording.words.say(f"zones.name.{key}", zone=wording.speaker.name(zone.signature))


def _unusual(wording: Wording, zone: Zone, *, is_named: bool) -> Iterator[str]:
    """The keys of what must be said of it. A rule that names it also says whose it is."""
    nouns, role, name = wording.model.nouns, zone.role, wording.speaker.name(zone.signature).lower()
    usual = {one: tuple(wording.words.say(f"zones.usual.{one}").split("/")) for one in _ROLES}
    if role and zone.per and not is_named and not (role == "hand" and zone.per == k.PLAYER == nouns.actor):
        yield "each"
    if role == "hand" and not zone.per:
        yield "common"
    if role and (name not in usual[role] or sum(other.role == role for other in nouns.zones.values()) > 1):
        yield _ROLES[role]
    expected = "nobody" if name.endswith(usual["draw"]) else "owner" if name in usual["hand"] else "everyone"
    if zone.seen != expected or (zone.seen == "everyone" and role in ("draw", "hand")):
        yield f"seen.{zone.seen}"
    if zone.live:
        yield "always" if zone.single else "live"
    elif zone.single:
        yield "single.each" if zone.per else "single"
    if zone.piles:
        yield "piles"


def starting_places(wording: Wording, elsewhere: Iterable[k.Kind]) -> Iterator[str]:
    """Where each deck lies before set-up. Some cards of the decks that are `elsewhere` have been given other places."""
    nouns, speaker, say = wording.model.nouns, wording.speaker, wording.words.say
    homes: dict[str, list[k.Kind]] = {}
    for deck in nouns.decks:
        if (zone := nouns.zones.get(deck.starts)) and not zone.per and not zone.piles:
            homes.setdefault(deck.starts, []).append(deck.kind)
    split = set(elsewhere)
    for at, (name, kinds) in enumerate(sorted(homes.items(), key=lambda home: len(home[1])), 1):
        zone, is_part = nouns.zones[name], not split.isdisjoint(kinds)
        if len(nouns.decks) == 1 and zone.role == "draw" and not is_part:
            continue
        is_rest = at == len(homes) and len(kinds) > 1 and sum(map(len, homes.values())) == len(nouns.decks)
        cards = speaker.all_of([speaker.noun(kind, plural=True) for kind in kinds])
        key = "rest" if is_rest and (at > 1 or is_part) else "all" if is_rest else "others" if is_part else "deck"
        yield say(f"start.home.{key}", cards=cards, zone=speaker.name(zone.signature))
