"""Gathers what there is to print for a game in one language."""

from __future__ import annotations

from typing import Any, cast

from ...compiler.geometry import hexagons, squares
from ...compiler.prose.document import Rulebook
from ..narration.names import Namer
from ..pictures.finder import Album
from .decks import decks_of, marked, tallies_of
from .guides import guide_of, record_of
from .icons_and_colours import Style
from .parts import Dice, Grid, Kit, Spot
from .pieces import dials_of, mats_of, seats_of, tokens_of, track_of
from .term_marks import Marker
from .tiles import tiles_of


def kit_of(namer: Namer, rulebook: Rulebook, album: Album | None = None) -> Kit:
    """Without an album, it has no pictures."""
    nouns, tiling, speaker, style = namer.nouns, namer.nouns.tiling, namer.speaker, Style(namer, album)
    style.album.read_ahead(nouns.looks)
    decks = tuple(decks_of(style))
    keywords = (*style.keywords(), *style.icons_on(decks))
    marker = Marker(keywords)
    return Kit(
        language=cast(Any, namer.wording.language),
        title=rulebook.title,
        decks=tuple(marked(deck, marker) for deck in decks),
        tile_name=speaker.finished(speaker.words.say("tiles", noun=speaker.noun(tiling.tile))) if tiling else "",
        tiles=tuple(tiles_of(namer, tiling, style.album)) if tiling else (),
        spots=tuple(Spot(spot.q, spot.r, spot.ring) for spot in hexagons.spots(tiling.rings))
        if tiling and not tiling.square
        else (),
        tokens=tuple(tokens_of(style)),
        track=track_of(namer),
        rulebook=rulebook,
        grid=_grid(namer, nouns.grid.columns, nouns.grid.rows) if nouns.grid else None,
        spread=_grid(namer, *tiling.spread) if tiling and tiling.square else None,
        dials=tuple(dials_of(namer)),
        mats=tuple(mats_of(style)),
        dice=tuple(
            Dice(speaker.finished(namer.name(die.thing)), die.sides, die.count, name)
            for name, die in nouns.dice.items()
        ),
        seats=tuple((speaker.finished(namer.seat(seat)), colour) for seat, (_, colour) in enumerate(seats_of(nouns))),
        tallies=tuple(tallies_of(namer)),
        colour=style.colour,
        cover=style.album.picture(nouns.looks.cover),
        keywords=keywords,
        goods=tuple(style.goods()),
        guide=guide_of(style, rulebook),
        record=record_of(style),
        files=style.album.files,
    )


def _grid(namer: Namer, columns: int, rows: int) -> Grid:
    title = namer.speaker.finished(namer.speaker.words.say("board"))
    return Grid(title, tuple(map(squares.letter, range(columns))), tuple(map(str, range(rows, 0, -1))))
