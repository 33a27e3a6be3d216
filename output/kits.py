"""Gathers what there is to print for a game in one language."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, cast

from ..compiler import hexagons, patchwork, squares
from ..compiler import kinds as k
from ..compiler import nouns as n
from ..compiler.prose.document import Rulebook
from ..compiler.prose.stamps import StampedCard
from .kit import Cell, Deck, Face, Grid, Kit, Spot, Store, Tile, Tokens, Track
from .naming import SEAT_MARKS, Namer

# Told apart by people with the common kinds of colour blindness; each piece also bears its seat's number or mark.
PLAYER_COLOURS = ("#d55e00", "#0072b2", "#f0e442", "#009e73", "#cc79a7", "#56b4e9", "#555555", "#e69f00")
# A grid is read at a glance, so its first two are dark and light even from a printer with no colour.
GRID_COLOURS = tuple(PLAYER_COLOURS[at] for at in (1, 2, 0, 3, 4, 5, 6, 7))
NEUTRAL, PALE = "#5b6470", "#e8e4da"


def kit_of(namer: Namer, rulebook: Rulebook) -> Kit:
    nouns, tiling = namer.nouns, namer.nouns.tiling
    tracked = [resource for resource in nouns.resources.values() if resource.track]
    names = tuple(namer.speaker.name(resource.signature) for resource in tracked)
    return Kit(
        language=cast(Any, namer.wording.language),
        title=rulebook.title,
        decks=tuple(_deck(namer, deck) for deck in nouns.decks) + tuple(_sheets(namer, kind) for kind in nouns.sheets),
        tile_name=namer.speaker.finished(namer.speaker.words.say("tiles", noun=namer.speaker.noun(tiling.tile)))
        if tiling
        else "",
        tiles=tuple(tiles_of(namer, tiling)) if tiling else (),
        spots=tuple(Spot(spot.q, spot.r, spot.ring) for spot in hexagons.spots(tiling.rings))
        if tiling and not tiling.square
        else (),
        tokens=tuple(_tokens(namer)),
        track=Track(
            namer.speaker.finished(namer.speaker.words.say("track")), max(resource.track for resource in tracked), names
        )
        if tracked
        else None,
        rulebook=rulebook,
        grid=_grid(namer, nouns.grid.columns, nouns.grid.rows) if nouns.grid else None,
        spread=_grid(namer, *tiling.spread) if tiling and tiling.square else None,
    )


def _grid(namer: Namer, columns: int, rows: int) -> Grid:
    title = namer.speaker.finished(namer.speaker.words.say("board"))
    return Grid(title, tuple(map(squares.letter, range(columns))), tuple(map(str, range(rows, 0, -1))))


def serial(design: n.Design) -> str:
    """What a card bears in small print. Its id is for the source, and would mean nothing to a player."""
    return f"{design.face:03}"


def _tag_colour(nouns: n.Nouns, fields: Any, field: str, default: str) -> str:
    is_tag = any(
        one.name == field and isinstance(one.result, k.Kind) and one.result.within(k.TAG) for one in nouns.fields
    )
    return (nouns.things[fields[field]].colour if is_tag and fields[field] else "") or default


def face_of(namer: Namer, design: n.Design) -> Face:
    deck, card = namer.decks[design.deck], namer.texts[design]
    own = deck.colours.get(cast(int, design.fields.get(deck.colour_field)))
    colour = own or _tag_colour(namer.nouns, design.fields, deck.colour_field, NEUTRAL)
    stamped = isinstance(card, StampedCard)
    faces = namer.faces
    printed = (faces.corner(design), faces.captions(design), faces.actions(design) + card.lines[stamped:], card.flavour)
    return Face(
        serial(design), card.name, design.copies, *printed, colour, faces.symbol(design), stamped, faces.goods(design)
    )


def _deck(namer: Namer, deck: n.Deck) -> Deck:
    speaker = namer.speaker
    faces = [face_of(namer, design) for design in namer.texts if design.deck == deck.kind and design.copies]
    stores = tuple(
        Store(
            speaker.words.get(one.kind.name, "spare") or speaker.finished(speaker.noun(one.kind, plural=True)),
            one.each,
            cast(Any, one.shape),
        )
        for one in namer.nouns.pieces
    )
    name = speaker.finished(speaker.noun(deck.kind, plural=True))
    return Deck(deck.kind.name, name, tuple(faces), deck.board, stores if deck.board else ())


def _sheets(namer: Namer, kind: k.Kind) -> Deck:
    """A sheet for each character, with a box for each number that it keeps and that no token or track shows."""
    nouns, speaker = namer.nouns, namer.speaker
    kept = [one.signature for one in nouns.resources.values() if kind.within(one.per) and not (one.tokens or one.track)]
    for state in nouns.states.values():
        if len(state.per) == 1 and kind.within(state.per[0]) and state.signature.result == k.NUMBER:
            kept += [state.signature] * (not speaker.words.node(state.signature.name, "quiet").flag)
    zones = (zone for zone in nouns.zones.values() if zone.per and kind.within(zone.per) and zone.live)
    blanks = tuple(speaker.finished(speaker.name(one)) for one in (*kept, *(zone.signature for zone in zones)))
    faces = (Face("", namer.name(one), 1, "", _captions(namer, one), (), "", NEUTRAL) for one in nouns.of_kind(kind))
    return Deck(kind.name, speaker.finished(speaker.noun(kind, plural=True)), tuple(faces), True, (), blanks)


def _captions(namer: Namer, thing: n.Thing, *left_out: str) -> tuple[str, ...]:
    fields = (one for one in namer.nouns.fields if thing.fields.get(one.name) and one.name not in left_out)
    return tuple({one.name: namer.faces.worded(one, thing.fields[one.name]) for one in fields}.values())


def _square_tiles(namer: Namer, tiling: n.Tiling) -> Iterator[Tile]:
    """They have room to show every field."""
    for tile, drawing in zip(namer.nouns.of_kind(k.TILE), tiling.drawings, strict=True):
        cells = []
        for at, cell in enumerate(namer.nouns.cells_of(tile)):
            colour, field = _tag_colour(namer.nouns, cell.fields, tiling.colour_field, PALE), tiling.colour_field
            name = namer.speaker.finished(namer.speaker.field_text(cell.fields[field], field)) if field else ""
            marks = "\n".join(_captions(namer, cell, field))
            block = patchwork.roomiest(drawing, at) if patchwork.squares_of(drawing, at) else (0, 0, 1, 1)
            cells.append(Cell((), colour, f"[{at + 1}] {name}".strip(), marks, block))
        label = namer.comma.join([namer.name(tile), *_captions(namer, tile)])
        yield Tile(
            label, tuple(cells), drawing=drawing, links=tuple(_links(namer.nouns.cells_of(tile), drawing, tiling))
        )


def _links(
    cells: Sequence[n.Thing], drawing: patchwork.Drawing, tiling: n.Tiling
) -> Iterator[tuple[int, int, int, int]]:
    for flag in tiling.links:
        ends = (at for at, cell in enumerate(cells) if cell.fields[flag] and patchwork.squares_of(drawing, at))
        for first, second in pairwise(ends):
            start, end = patchwork.crossing(drawing, first, second)
            yield *start, *end


def tiles_of(namer: Namer, tiling: n.Tiling) -> Iterator[Tile]:
    nouns = namer.nouns
    if tiling.square:
        yield from _square_tiles(namer, tiling)
        return

    def text(cell: n.Thing, field: str) -> str:
        return namer.speaker.finished(namer.speaker.field_text(cell.fields[field], field)) if field else ""

    for tile in nouns.of_kind(k.TILE):
        cells = (
            Cell(
                edges,
                _tag_colour(nouns, cell.fields, tiling.colour_field, PALE),
                text(cell, tiling.colour_field),
                text(cell, tiling.marks_field),
            )
            for edges, cell in zip(tiling.edges, nouns.cells_of(tile), strict=True)
        )
        yield Tile(namer.name(tile), tuple(cells))


def seats_of(nouns: n.Nouns) -> list[tuple[str, str]]:
    """The mark and the colour of each seat."""
    marks, colours = (SEAT_MARKS, GRID_COLOURS) if nouns.grid else ("12345678", PLAYER_COLOURS)
    own = nouns.looks.player_colours
    return list(zip(marks, [*own, *(one for one in colours if one not in own)], strict=False))[: nouns.max_players]


def _tokens(namer: Namer) -> Iterator[Tokens]:
    nouns, speaker = namer.nouns, namer.speaker
    on_grid = nouns.grid is not None
    marks, colours = (SEAT_MARKS, GRID_COLOURS) if on_grid else ("12345678", PLAYER_COLOURS)
    seats = list(zip(marks, colours, strict=True))[: nouns.max_players]
    for seat, colour in seats:
        for pieces in nouns.pieces:
            group, name = namer.label("pieces"), speaker.finished(speaker.noun(pieces.kind))
            if on_grid and len(nouns.pieces) == 1:  # the heading can name them, leaving the whole piece to its mark
                group, name = speaker.finished(speaker.noun(pieces.kind, plural=True)), ""
            yield Tokens(group, name, pieces.each, colour, cast(Any, pieces.shape), seat, on_grid)
    for seat, colour in seats:
        for resource in (resource for resource in nouns.resources.values() if resource.track):
            yield Tokens(namer.label("markers"), speaker.name(resource.signature), 1, colour, "square", seat)
    for resource in nouns.resources.values():
        name = speaker.finished(speaker.name(resource.signature))
        for worth, count in resource.tokens.items():
            yield Tokens(
                name,
                name,
                count,
                resource.colour or PALE,
                "circle" if worth == 1 else "square",
                f"×{worth}" * (worth != 1),
            )
    for one in nouns.markers:
        name = speaker.finished(speaker.words.need(one.name, one.span))
        yield Tokens(namer.label("markers"), name, one.count, one.colour or PALE, "square")
    for state in (state for state in nouns.states.values() if state.tokens):
        name, type = speaker.finished(speaker.name(state.signature)), state.signature.result
        shape = "hexagon" if any(kind.within(k.TILE) for kind in state.per) else "circle"
        if isinstance(type, k.Kind) and type.within(k.TAG):
            for tag in (tag for tag in nouns.of_kind(type) if tag.id not in state.unprinted):
                yield Tokens(name, speaker.finished(namer.name(tag)), state.tokens, tag.colour or PALE, shape)
        else:
            yield Tokens(name, name, state.tokens, PALE, shape)
