"""Gathers a game's pieces, markers and tokens, and the tracks and mats that they stand on."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, cast

from ...compiler.model import kinds as k
from ...compiler.model import nouns as n
from ...compiler.prose.rulebook.components import MAT, TRACK, counted_on_track, mat_text
from ..locales.labels import label
from ..narration.names import SEAT_MARKS, Namer
from .icons_and_colours import PALE, Style
from .parts import Dial, DiceSet, KitMat, ScoreSheet, Shape, Space, Tokens, Track

# Told apart by people with the common kinds of colour blindness; each piece also bears its seat's number or mark.
PLAYER_COLOURS = ("#d55e00", "#0072b2", "#f0e442", "#009e73", "#cc79a7", "#56b4e9", "#555555", "#e69f00")
# On a grid, the first two seats are dark and light, so that they differ at a glance even in black and white.
GRID_COLOURS = tuple(PLAYER_COLOURS[at] for at in (1, 2, 0, 3, 4, 5, 6, 7))


def seats_of(nouns: n.Nouns) -> list[tuple[str, str]]:
    """The mark and the colour of each seat."""
    marks, colours = (SEAT_MARKS, GRID_COLOURS) if nouns.grid else ("12345678", PLAYER_COLOURS)
    own = nouns.looks.player_colours
    return list(zip(marks, [*own, *(one for one in colours if one not in own)], strict=False))[: nouns.max_players]


def track_of(namer: Namer) -> Track | None:
    speaker, tracked = namer.speaker, [resource for resource in namer.nouns.resources.values() if resource.track]
    if not tracked:
        return None
    names = tuple(speaker.name(resource.signature) for resource in tracked)
    return Track(speaker.finished(speaker.words.say("track")), max(resource.track for resource in tracked), names)


def dials_of(namer: Namer) -> Iterator[Dial]:
    """A dial for the rounds starts at 1, and one for a state at 0."""
    speaker = namer.speaker
    for name, last in namer.nouns.looks.tracks.items():
        title = speaker.finished(counted_on_track(speaker, name))
        yield Dial(title, 0 if name in namer.nouns.states else 1, last, f"{TRACK}.{name}")


def dice_of(namer: Namer) -> Iterator[DiceSet]:
    things = namer.nouns.things
    for name, die in namer.nouns.dice.items():
        title = namer.speaker.finished(namer.name(die.thing))
        if not die.sorts:
            yield DiceSet(title, die.sides, die.count, name)
        for sort in die.sorts:
            faces = tuple(str(one) if die.shows == k.NUMBER else namer.name(things[one]) for one in sort.faces)
            if sort.tag:
                own = namer.with_detail(title, namer.name(sort.tag))
                yield DiceSet(own, die.sides, sort.count, f"{name}.{sort.tag.id}", faces)
            else:
                yield DiceSet(title, die.sides, die.count, name, faces)


def score_sheets_of(namer: Namer) -> Iterator[ScoreSheet]:
    nouns, finished = namer.nouns, namer.speaker.finished
    seats = tuple(finished(namer.seat(seat)) for seat in range(nouns.max_players))
    for state in (one for one in nouns.states.values() if one.sheet):
        rows = tuple(finished(namer.name(tag)) for tag in nouns.of_kind(state.per[1]))
        yield ScoreSheet(namer.title(state.signature), rows, seats, finished(namer.speaker.words.say("sheet.total")))


def mats_of(style: Style) -> Iterator[KitMat]:
    for mat in style.nouns.mats:
        text = mat_text(style.namer.wording, mat)
        rows = tuple(
            tuple(Space(word, style.icon(key)) for word, (key, _) in zip(labels, row, strict=True))
            for labels, row in zip(text.rows, mat.rows, strict=True)
        )
        title, colour = style.speaker.finished(text.name), mat.colour or style.colour
        yield KitMat(title, text.note, rows, colour, mat.count, style.icon(mat.name), f"{MAT}.{mat.name}")


def tokens_of(style: Style) -> Iterator[Tokens]:
    yield from _pieces(style)
    yield from _markers(style)
    yield from _supplies(style)


def _pieces(style: Style) -> Iterator[Tokens]:
    nouns, speaker, on_grid = style.nouns, style.speaker, style.nouns.grid is not None
    for seat, (mark, colour) in enumerate(seats_of(nouns)):
        for pieces in (one for one in nouns.pieces if not one.shared):
            kind, shape = pieces.kind, cast(Any, pieces.shape)
            group, name = style.namer.label("pieces"), speaker.finished(speaker.noun(kind))
            if on_grid and len(nouns.pieces) == 1:  # the heading can name them, leaving the whole piece to its mark
                group, name = speaker.finished(speaker.noun(kind, plural=True)), ""
            icon = style.icon(kind.name)
            front = Tokens(group, name, pieces.printed, colour, shape, mark, on_grid, icon, kind.name, seat, "piece")
            yield replace(front, back=_other_side(style, pieces, front, seat))
    for pieces in (one for one in nouns.pieces if one.shared):
        key, name, shape = pieces.kind.name, speaker.finished(speaker.noun(pieces.kind)), cast(Any, pieces.shape)
        front = Tokens(
            style.namer.label("pieces"), name, pieces.each, PALE, shape, "", on_grid, style.icon(key), key, role="piece"
        )
        yield replace(front, back=_other_side(style, pieces, front, 0))


def _other_side(style: Style, pieces: n.Pieces, front: Tokens, seat: int) -> Tokens | None:
    if pieces.has_rival_side:
        mark, colour = seats_of(style.nouns)[1 - seat]
        return replace(front, colour=colour, owner=mark, seat=1 - seat)
    if not pieces.back:
        return None
    name = style.namer.title(style.nouns.states[pieces.back].signature)
    return replace(front, label=name, icon=style.icon(pieces.back))


def _markers(style: Style) -> Iterator[Tokens]:
    nouns, speaker, group = style.nouns, style.speaker, style.namer.label("markers")
    for seat, (mark, colour) in enumerate(seats_of(nouns)):
        for key, resource in ((key, one) for key, one in nouns.resources.items() if one.track):
            name, icon = style.namer.title(resource.signature), style.icon(key)
            yield Tokens(group, name, 1, colour, "square", mark, icon=icon, key=key, seat=seat, role="marker")
    for dial in dials_of(style.namer):
        yield Tokens(group, dial.title, 1, PALE, "circle", key=dial.key, role="marker")
    for one in nouns.markers:
        name, icon = speaker.finished(speaker.words.need(one.name, one.span)), style.icon(one.name)
        yield Tokens(group, name, one.count, one.colour or PALE, "square", icon=icon, key=one.name, role="marker")


def token_shape(state: n.State) -> Shape:
    return "hexagon" if any(kind.within(k.TILE) for kind in state.per) else "circle"


def _supplies(style: Style) -> Iterator[Tokens]:
    nouns, speaker = style.nouns, style.speaker
    for key, resource in nouns.resources.items():
        name, colour = style.namer.title(resource.signature), resource.colour or PALE
        for worth, count in resource.tokens.items():
            shape, mark = ("circle", "") if worth == 1 else ("square", f"×{worth}")
            yield Tokens(name, name, count, colour, shape, mark, icon=style.icon(key), key=key)
    for key, state in ((key, state) for key, state in nouns.states.items() if state.tokens):
        name, type, shape = style.namer.title(state.signature), state.signature.result, token_shape(state)
        if isinstance(type, k.Kind) and type.within(k.TAG):
            for tag in (tag for tag in nouns.of_kind(type) if tag.id not in state.unprinted):
                word, icon = speaker.finished(style.namer.name(tag)), style.icon(tag.id)
                yield Tokens(name, word, state.tokens, tag.colour or PALE, shape, icon=icon, key=key)
        else:
            yield Tokens(name, name, state.tokens, PALE, shape, icon=style.icon(key), key=key)


def tokens_name(run: Tokens, language: str) -> str:
    """The seat's mark or the token's worth goes in brackets, so that it is not read as a quantity."""
    name = run.label or run.group
    return label(language, "online-owned", name=name, holder=run.owner) if run.owner else name
