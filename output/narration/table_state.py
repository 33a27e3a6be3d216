"""Words what lies on a place or a card, and the state that the whole table shares."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from ...compiler.model import kinds as k
from ...compiler.model import nodes as m
from ...compiler.model.analysis.lasting_effects import lasting_effects
from ...compiler.model.nouns import Nouns, Thing
from ...compiler.model.tracking.earmarks import earmarks
from ...compiler.model.tracking.tallies import tallies
from ...compiler.prose.plan.speaker import verbatim
from ...runtime.match.things import Card, Untold
from ...runtime.match.view import SECRET, DieView, View
from .lasting import effect_text, source_name
from .names import Namer


def value_name(namer: Namer, id: int | bool | str) -> str:
    """Names a value from a `View`, where a thing is its id and a piece is several ids."""
    if not isinstance(id, str) or id == SECRET:
        return namer.name(Untold() if id == SECRET else id)
    rows = {row.id: row for row in (*namer.nouns.things.values(), *namer.nouns.designs)}
    return " ".join(namer.name(rows[word]) if word in rows else _die_word(namer, word) for word in id.split())


def _die_word(namer: Namer, word: str) -> str:
    return word if word.lstrip("-").isdecimal() else namer.label("die-kept" if word == "kept" else "unseen")


def die_notes(namer: Namer, die: DieView) -> str:
    return namer.comma.join(filter(None, (namer.label("die-kept") if die.kept else "", on_card(namer, die.state))))


def pips(namer: Namer, die: DieView) -> str:
    face = "?" if die.face is None else namer.marked(die.face or "-")
    return namer.label("die-of-sort", sort=namer.marked(die.sort), face=face) if die.sort else face


def dice_title(namer: Namer, name: str) -> str:
    die = namer.nouns.dice[name]
    return namer.speaker.noun(die.kind, plural=(die.each or die.count) > 1)


def dice_lines(namer: Namer, view: View) -> Iterator[str]:
    for name, held in view.dice.items():
        for holder, dice in held.items():
            title = owned_by(namer, holder, dice_title(namer, name)) if holder else dice_title(namer, name)
            alike = groupby(dice, lambda die: die_notes(namer, die))
            groups = (
                namer.with_detail(" ".join(f"[{pips(namer, die)}]" for die in own), notes) for notes, own in alike
            )
            yield namer.field(namer.speaker.finished(title), "  ".join(groups))


def has_turn(namer: Namer, holder: Thing, view: View) -> bool:
    return bool(namer.wording.model.flow.turn) and holder.kind == k.PLAYER and holder.number - 1 == view.active


def states_of(namer: Namer, id: str, view: View) -> list[str]:
    found = ((namer.nouns.states[name], values.get((id,))) for name, values in view.state.items())
    states = [_state(namer, namer.speaker.name(state.signature), value) for state, value in found if value]
    return [*_standing(namer, id, view), *states]


def _standing(namer: Namer, id: str, view: View) -> Iterator[str]:
    if id in view.eliminated:
        yield namer.label("is-eliminated")
    if id in view.gone_out:
        yield namer.label("is-gone-out", number=view.gone_out[id])
    if id in view.turns_to_miss:
        yield namer.label("turns-to-miss", number=view.turns_to_miss[id])
    if id in view.extra_turns:
        yield namer.label("extra-turns", number=view.extra_turns[id])


def _state(namer: Namer, name: str, value: int | bool | str) -> str:
    name = namer.speaker.finished(name)
    return name if value is True else namer.field(name, value_name(namer, value))


def owned_by(namer: Namer, owner: str, thing: str) -> str:
    return namer.label("owned", owner=value_name(namer, owner), thing=thing) if owner else thing


def _piece_counts(namer: Namer, pieces: Iterable[tuple[str, str]]) -> Iterator[str]:
    for (owner, kind), count in Counter(pieces).items():
        name = owned_by(namer, owner, namer.speaker.words.need(kind))
        yield f"{name}×{count}" if count > 1 else name


def named_places(nouns: Nouns) -> list[Thing]:
    """The places that are neither a tile's cells nor a grid's squares."""
    drawn = (nouns.tiling and nouns.tiling.cell, nouns.grid and nouns.grid.kind)
    return [place for place in nouns.of_kind(k.PLACE) if place.kind not in drawn]


def on_place(namer: Namer, place: Thing, view: View) -> list[str]:
    shown = namer.nouns.tiling.colour_field if namer.nouns.tiling else ""
    ground = [namer.speaker.field_text(place.fields[shown], shown)] if shown in place.fields else []
    if namer.nouns.tiling and namer.nouns.tiling.square:
        flags = (one for one in namer.nouns.fields if one.result != k.NUMBER and one.name != shown)
        ground += [namer.faces.worded(one, place.fields[one.name]) for one in flags if place.fields.get(one.name)]
    return [*ground, *states_of(namer, place.id, view), *_piece_counts(namer, view.places.get(place.id, ()))]


def neighbours_of(namer: Namer, place: Thing, view: View) -> str:
    """Names a place's neighbours, apart from the other cells of its own tile."""
    tiles = (namer.nouns.cells_of(tile) for tile in namer.nouns.of_kind(k.TILE))
    sisters = {cell.id for cells in tiles if place in cells for cell in cells}
    return " ".join(value_name(namer, id) for id in view.neighbours.get(place.id, ()) if id not in sisters)


def describe_place(namer: Namer, thing: Thing, view: View) -> str:
    if thing.kind.within(k.TILE):
        pieces = [piece for cell in namer.nouns.cells_of(thing) for piece in view.places.get(cell.id, ())]
        details = [*states_of(namer, thing.id, view), *_piece_counts(namer, pieces)]
    else:
        tiles = [tile for tile in namer.nouns.of_kind(k.TILE) if thing in namer.nouns.cells_of(tile)]
        details = on_place(namer, thing, view) + [state for tile in tiles for state in states_of(namer, tile.id, view)]
        # A diagram of the board already shows its neighbours.
        on_grid = namer.nouns.grid and thing.kind == namer.nouns.grid.kind
        on_track = any(thing.number in track.places for track in namer.nouns.tracks)
        if not (on_grid or on_track) and (near := neighbours_of(namer, thing, view)):
            details.append(namer.field(namer.label("next-to"), near))
    return namer.with_detail(namer.name(thing), namer.comma.join(details))


def describe_holder(namer: Namer, tag: Thing, view: View) -> str:
    """A tag that has zones of its own, such as a row, with what lies in them."""
    details = states_of(namer, tag.id, view)
    for name, zone in namer.nouns.zones.items():
        if zone.per == tag.kind:
            cards = view.zones[name][tag.id]
            seen = [namer.name(Card(namer.designs[card.id])) for card in cards if card.id]
            unseen = [namer.label("cards", count=len(cards) - len(seen))] if len(seen) < len(cards) or not cards else []
            details.append(namer.field(namer.title(zone.signature), namer.comma.join((*seen, *unseen))))
    return namer.with_detail(namer.name(tag), namer.wording.words.need("join.details").join(details))


def on_card(namer: Namer, state: Mapping[str, int | bool | str]) -> str:
    declared = {one.name: one for one in namer.nouns.fields}
    declared |= {name: one.signature for name, one in (*namer.nouns.states.items(), *namer.nouns.zones.items())}
    shown = ((declared[name], value) for name, value in state.items() if not namer.is_quiet(name))
    return namer.comma.join(_state(namer, namer.speaker.name(signature), value) for signature, value in shown)


def _picked(namer: Namer, id: str) -> str:
    if id in namer.nouns.zones:
        return namer.speaker.name(namer.nouns.zones[id].signature)
    return namer.name(None) if id == "nothing" else value_name(namer, id)


def score_sheets(namer: Namer, view: View) -> Iterator[list[list[str]]]:
    """Each sheet as rows of cells, between its headings and its totals."""
    finished, players = namer.speaker.finished, list(view.spare)
    for name, state in ((name, state) for name, state in namer.nouns.states.items() if state.sheet):
        values, tags = view.state[name], namer.nouns.of_kind(state.per[1])
        rows = [[finished(namer.name(tag)), *(str(values.get((one, tag.id), "")) for one in players)] for tag in tags]
        totals = (sum(int(values.get((one, tag.id), 0)) for tag in tags) for one in players)
        heading = [namer.title(state.signature), *(value_name(namer, one) for one in players)]
        yield [heading, *rows, [finished(namer.speaker.words.say("sheet.total")), *map(str, totals)]]


def _counts(namer: Namer, view: View) -> Iterator[str]:
    """Of what has happened, where a rule asks, and of the goods that are kept for one purpose."""
    model, speaker, spelt_out = namer.wording.model, namer.speaker, namer.wording.inliner.spelt_out
    for tally in (one for one in tallies(model).values() if one.number in view.happened and one.is_of_the_rules):
        for actor, count in view.happened[tally.number].items():
            who = verbatim(value_name(namer, actor), k.ACTOR)
            question = replace(tally.question, pattern=replace(tally.question.pattern, who=who))
            yield namer.field(speaker.finished(speaker.tally(spelt_out(question))), count)
    for earmark in (one for one in earmarks(model) if one.number in view.earmarked):
        for actor, count in view.earmarked[earmark.number].items():
            goods = m.Goods(((earmark.resource, m.Constant(k.NUMBER, count)),), purpose=earmark.purpose)
            yield namer.field(value_name(namer, actor), str(speaker.earmarked(spelt_out(goods))))


def shared_states(namer: Namer, view: View) -> Iterator[str]:
    """The states that belong to no one player or place, and the effects that last."""
    effects = list(lasting_effects(namer.wording.model).values())
    for one in view.lasting:
        effect = effects[one.number - 1]
        kept = [value if isinstance(value, int) else _picked(namer, value) for value in one.about]
        text = effect_text(namer, effect, value_name(namer, one.owner), kept)
        text += f" ×{one.times}" if one.times > 1 else ""
        yield namer.label("caused", text=text, cause=source) if (source := source_name(namer, effect)) else text
    yield from _counts(namer, view)
    for kind in (one.kind for one in namer.nouns.pieces if one.shared):
        title = namer.label("spare", thing=namer.speaker.noun(kind, plural=True))
        yield namer.field(namer.speaker.finished(title), view.shared_spare[kind.name])
    if view.order_reversed:
        yield namer.label("order-is-reversed")
    for name, values in view.state.items():
        state = namer.nouns.states[name]
        if state.sheet:
            continue
        if len(state.per) != 1 or state.per[0].within(k.PIECE) or state.per[0].within(k.CARD):
            for keys, value in values.items():
                words = [namer.speaker.name(state.signature), *(value_name(namer, key) for key in keys)]
                yield _state(namer, " ".join(words), value)
