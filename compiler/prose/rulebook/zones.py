"""Says with the components whose each zone is and who may see it, and the rest in the entry that first needs it.

A deck is drawn from, a hand takes what is drawn, and a discard pile takes the discards. Other names are explained.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.nouns import Nouns, Zone
from ..document import Aside, Block, Heading, Listing, Paragraph, Table
from ..stamps import Stamped
from ..wording import Wording
from .card_guide import GUIDE

_ROLES = {"draw": "draws", "hand": "drawn", "discard": "discards"}  # with the key of the sentence for each
_OPENING = "book.components"

Remark = tuple[tuple[str | k.Kind, ...], str]  # a sentence, after the names and kinds that it is about


def noted_in_play(nouns: Nouns) -> list[str]:
    """The states that are no components. Their notes, like a zone's, are printed where the rules first need them."""
    return [name for name, one in nouns.states.items() if not (one.tokens or one.sheet)]


def with_zones(
    wording: Wording, blocks: Sequence[Block], remarks: Iterable[Remark], samples: Iterable[tuple[set[str], Aside]]
) -> Iterator[Block]:
    """Those that only the opening speaks of, or nothing, are explained with the components.

    A remark waits until all that it is about has come up, but lists of tags have a paragraph with the components or
    the card guide. A sample card comes with the first that leans on it.
    """
    model, zones = wording.model, wording.model.nouns.zones
    written: dict[str, object] = {**model.definitions, **{rule.name: rule for rule in model.rules}}
    places = dict.fromkeys((*zones, *noted_in_play(model.nouns)), _OPENING)
    # The list of components is the chapter that an unfinished game marks, if its declarations are in doubt.
    entries = [] if model.invalid_keys else [one for one in blocks if isinstance(one, Heading) and one.tells]
    entries = [one for one in entries if one.key not in ("book.winning", _OPENING)]
    parts = {one.key: tuple(written[name] for name in one.tells) for one in entries}
    named = {key: set(wording.inliner.named_within(told)) for key, told in parts.items()}
    first: dict[object, int] = {}  # where each name first comes up
    for at, (key, names) in reversed([*enumerate(named.items())]):
        roles = {role for name in names if name in p.PRIMITIVES for role in p.PRIMITIVES[name].traits.needs_zones}
        places |= {name: key for name, zone in zones.items() if zone.role in roles}
        places |= dict.fromkeys(names & places.keys(), key)
        first |= dict.fromkeys(names, at)
    for at, told in reversed([*enumerate(parts.values())]):  # a token comes up where one is put
        first |= {one.target.signature.name: at for one in m.walk(told) if isinstance(one, m.Assign)}
    unnamed = {name for name, key in places.items() if name not in named.get(key, ())}
    if any(isinstance(one, Heading) and one.key == GUIDE for one in blocks):  # which says how effects work
        live = [name for name, zone in zones.items() if zone.live and not zone.single]
        places |= dict.fromkeys(live, GUIDE)
        remarks = [((GUIDE,) if set(about).intersection(live) else about, text) for about, text in remarks]
    order, said, shown = [*named, _OPENING], dict[str, list[str]](), dict[str, list[Block]]()
    lists = dict[str, list[str]]()
    for about, text in remarks:
        home = GUIDE if GUIDE in about else order[max((first.get(one, -1) for one in about), default=-1)]
        (lists if any(isinstance(one, k.Kind) for one in about) else said).setdefault(home, []).append(text)
    for names, aside in samples:
        homes = [one.key for one in entries if names.intersection(one.tells)]
        homes += (key for key in named if names & named[key])
        shown.setdefault([*homes, _OPENING][0], []).append(aside)
    key = None
    for block in (*blocks, None):
        if key is not None and not isinstance(block, Paragraph | Listing | Table | Stamped):
            waiting = [name for name, place in places.items() if place == key]
            sentences = [*_overview(wording, unnamed)] if key == _OPENING else []
            sentences += _said(
                wording, ((zones[n], one) for n in waiting if n in zones for one in _use(wording, zones[n]))
            )
            for some in filter(None, (lists.pop(key, ()), [*sentences, *said.pop(key, ())])):
                yield Paragraph(wording.speaker.space.join(map(wording.speaker.finished, some)), "declared")
            yield from (note for name in waiting for note in wording.note(name))
            yield from shown.pop(key, ())
            key = None
        if isinstance(block, Heading):
            key = block.key
        if block:
            yield block


def _overview(wording: Wording, unnamed: set[str]) -> Iterator[str]:
    """Whose they are, and who may look. A rule that names a slot or a thing's own pile also says whose that is."""
    zones = wording.model.nouns.zones.values()
    owned = [one for one in zones if one.per and one.per.within(k.ACTOR) and not one.single]
    facts = [(one, "each") for one in zones if one in owned or (one.per and one.signature.name in unnamed)]
    facts += ((one, "common") for one in zones if one.role == "hand" and not one.per)
    facts += ((one, f"seen.{seen}") for seen in ("owner", "nobody") for one in zones if one.seen == seen)
    public = [one for one in zones if one.seen == "everyone"]
    facts += ((one, "seen.everyone") for one in public if one.role in ("draw", "hand"))
    yield from _said(wording, facts)
    if any(one.role not in ("draw", "hand") for one in public):
        yield wording.words.say("zones.seen.all" if len(public) == len(zones) else "zones.seen.rest")


def _said(wording: Wording, facts: Iterable[tuple[Zone, str]]) -> Iterator[str]:
    """One sentence for all the zones of which the same is true."""
    speaker, say = wording.speaker, wording.words.say
    alike: dict[tuple[str, k.Kind | None], list[Zone]] = {}
    for zone, key in facts:
        kind = zone.per if key == "each" else zone.holds if key == "discards" else None
        alike.setdefault((key, kind), []).append(zone)
    for (key, kind), those in alike.items():
        noun = speaker.noun(kind, plural=key == "discards") if kind else ""
        bare = speaker.all_of([speaker.name(zone.signature) for zone in those])
        yield say(f"zones.{key}", zones=speaker.all_of([*_names(wording, those)]), names=bare, noun=noun)


def _names(wording: Wording, zones: Iterable[Zone]) -> Iterator[str]:
    for zone in zones:
        key = "shared" if not zone.per else "own" if zone.per.within(k.ACTOR) else "any"
        yield wording.words.say(f"zones.name.{key}", zone=wording.speaker.name(zone.signature))


def _use(wording: Wording, zone: Zone) -> Iterator[str]:
    """The keys of what must be said of how it is used."""
    nouns, role, name = wording.model.nouns, zone.role, wording.speaker.name(zone.signature).lower()
    usual = {one: tuple(wording.words.say(f"zones.usual.{one}").split("/")) for one in _ROLES}
    is_odd = role and (name not in usual[role] or sum(other.role == role for other in nouns.zones.values()) > 1)
    if role == "discard" and len(nouns.decks) > 1:  # it goes without saying only that it takes what the deck holds
        is_odd = is_odd or zone.holds not in (other.holds for other in nouns.zones.values() if other.role == "draw")
    if is_odd and (role != "draw" or _draws_without_naming(wording)):
        yield _ROLES[role]
    if zone.live:
        yield "always" if zone.single else "live"
    elif zone.single:
        yield "single.each" if zone.per else "single"
    if zone.piles:
        yield "piles"


def _draws_without_naming(wording: Wording) -> bool:
    """What is only words so far may do so too."""
    model = wording.model
    calls = (node for node in m.walk(q.all_rules(model)) if isinstance(node, m.Call))
    draws = (one for one in calls if "draw" in one.signature.traits.needs_zones)
    by_hand = any(one.text for one in model.nouns.designs) or any(one.unwritten for one in model.rules)
    return by_hand or any(one.signature is not p.DRAW or not one.arguments[1] for one in draws)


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
        is_box = speaker.name(zone.signature).lower() == say("zones.usual.box")
        if is_box or (len(nouns.decks) == 1 and zone.role == "draw" and not is_part):
            continue
        is_rest = at == len(homes) and len(kinds) > 1 and sum(map(len, homes.values())) == len(nouns.decks)
        cards = speaker.all_of([speaker.noun(kind, plural=True) for kind in kinds])
        key = "rest" if is_rest and (at > 1 or is_part) else "all" if is_rest else "others" if is_part else "deck"
        key = "open" if key == "deck" and zone.seen == "everyone" and not zone.role else key
        yield say(f"start.home.{key}", cards=cards, zone=speaker.name(zone.signature))
