"""The rulebook's table of a kind of place or character, and what it says of tracks and owners."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, pairwise

from ...model import kinds as k
from ...model import primitives as p
from ...model import queries as q
from ...model.uses import named_in
from ..document import Block, Paragraph, Table
from ..wording import Wording


def listing(wording: Wording, kind: k.Kind) -> Iterator[Block]:
    if sentences := [*_on_tracks(wording, kind), *_on_owners(wording, kind), *_on_groups(wording, kind)]:
        yield Paragraph(wording.speaker.space.join(map(wording.speaker.finished, sentences)))
    yield _table(wording, kind)


def _on_tracks(wording: Wording, kind: k.Kind) -> Iterator[str]:
    speaker, say, nouns = wording.speaker, wording.words.say, wording.model.nouns
    if track := next((one for one in nouns.tracks if one.kind == kind), None):
        field = next((speaker.name(one) for one in nouns.fields if one.name == track.per), "")
        yield say("book.track.several" if field else "book.track", places=speaker.noun(kind, plural=True), field=field)
        yield say("book.track.ring" if track.is_ring else "book.track.line")
        if p.STEP_NUMBER.name in named_in(q.all_rules(wording.model)):
            yield say("book.track.numbers")


def _on_groups(wording: Wording, kind: k.Kind) -> Iterator[str]:
    speaker, say, nouns = wording.speaker, wording.words.say, wording.model.nouns
    for sort in (one for one in nouns.ranges if one.parent == k.GROUP):
        groups = nouns.of_kind(sort)
        if any(place in nouns.ranges[kind] for group in groups[:1] for place in nouns.groups[group.number]):
            listed = say("join.list").join(map(speaker.thing, groups))
            yield say("book.groups", groups=speaker.noun(sort, plural=True), listed=listed)


def _on_owners(wording: Wording, kind: k.Kind) -> Iterator[str]:
    speaker, say, nouns = wording.speaker, wording.words.say, wording.model.nouns
    of_players = [one for one in nouns.fields if one.parameters[0].type == kind and one.result == k.PLAYER]
    if nouns.owner_field(kind):
        yield say("book.owned_places", place=speaker.noun(kind), field=speaker.name(of_players[0]))
    if of_players and nouns.max_players > 1:
        first, second = (speaker.thing(one) for one in nouns.of_kind(k.PLAYER)[:2])
        yield say("book.seats.two" if nouns.max_players == 2 else "book.seats", first=first, second=second)


def _table(wording: Wording, kind: k.Kind) -> Table:
    """The places that one row of the game's table stands for share a line. A track's own links go without saying."""
    speaker, say, nouns = wording.speaker, wording.words.say, wording.model.nouns
    fields, things = [field for field in nouns.fields if field.parameters[0].type == kind], nouns.of_kind(kind)
    along = {frozenset(pair) for one in nouns.tracks for pair in pairwise((*one.places, *one.places[: one.is_ring]))}
    links = {
        thing: [nouns.things[one] for one in nouns.links.get(thing.number, ()) if {thing.number, one} not in along]
        for thing in things
    }
    header = [say("book.name"), *map(speaker.name, fields)]
    if linked := any(links.values()):
        header.append(say("book.also_next_to" if any(one.kind == kind for one in nouns.tracks) else "book.next_to"))
    rows = []
    for _, alike in groupby(things, lambda thing: (thing.span, links[thing])):
        first, *others = alike
        name = speaker.thing(first)
        name = say("book.run_of_rows", first=name, last=speaker.thing(others[-1])) if others else name
        row = (name, *(speaker.field_text(first.fields[one.name], one.name) for one in fields))
        rows.append((*row, say("join.list").join(map(speaker.thing, links[first]))) if linked else row)
    return Table(tuple(map(speaker.finished, header)), tuple(rows))
