"""Assembles a whole kit from its parts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from ...compiler.geometry import hexagons, squares
from ...compiler.prose.document import Rulebook
from ...compiler.prose.rulebook.components import is_chequered
from ...compiler.prose.wording import Wording
from ..narration.names import Namer
from ..pictures.finder import PictureFinder
from .decks import deck_of, decks_of, paper_counters_of
from .icons_and_colours import Style
from .parts import GridBoard, Kit
from .pieces import dials_of, dice_of, mats_of, score_sheets_of, seats_of, tokens_of, track_of
from .playtest_sheet import playtest_sheet_of
from .revision_marks import with_revisions
from .rich_text import Highlighter
from .rulebook_index import index_of
from .tiles import tiles_of


@dataclass(frozen=True)
class WordedKit:
    kit: Kit
    wording: Wording  # that the kit was made from
    stamped: Sequence[str] = ()  # the names of what is unfinished, as the designer knows them


def kit_of(namer: Namer, rulebook: Rulebook, finder: PictureFinder | None = None) -> Kit:
    """With no `finder` the kit has no pictures, which is enough to check or compare its words."""
    nouns, tiling, speaker, style = namer.nouns, namer.nouns.tiling, namer.speaker, Style(namer, finder)
    style.finder.read_ahead(nouns.looks)
    decks = tuple(decks_of(style))
    keywords = (*style.keywords(), *style.icons_on(decks))
    highlighter = Highlighter(keywords)
    return Kit(
        language=cast(Any, namer.wording.language),
        title=rulebook.title,
        decks=tuple(with_revisions(deck, highlighter) for deck in decks),
        tile_name=speaker.finished(speaker.words.say("tiles", noun=speaker.noun(tiling.tile))) if tiling else "",
        tiles=tuple(tiles_of(namer, tiling, style.finder)) if tiling else (),
        spots=tuple(hexagons.spots(tiling.rings)) if tiling and not tiling.square else (),
        tokens=tuple(tokens_of(style)),
        track=track_of(namer),
        rulebook=rulebook,
        grid=_grid(namer, nouns.grid.columns, nouns.grid.rows) if nouns.grid else None,
        spread=_grid(namer, *tiling.spread) if tiling and tiling.square else None,
        dials=tuple(dials_of(namer)),
        mats=tuple(mats_of(style)),
        score_sheets=tuple(score_sheets_of(namer)),
        dice=tuple(dice_of(namer)),
        seats=tuple((speaker.finished(namer.seat(seat)), colour) for seat, (_, colour) in enumerate(seats_of(nouns))),
        tallies=tuple(paper_counters_of(namer)),
        colour=style.colour,
        cover=style.finder.picture(nouns.looks.cover),
        keywords=keywords,
        goods=tuple(style.goods()),
        index=index_of(style, rulebook),
        playtest=playtest_sheet_of(style),
        files=style.finder.files,
    )


def _grid(namer: Namer, columns: int, rows: int) -> GridBoard:
    title = namer.speaker.finished(namer.speaker.words.say("board"))
    return GridBoard(
        title,
        tuple(map(squares.letter, range(columns))),
        tuple(map(str, range(rows, 0, -1))),
        is_chequered(namer.wording.model),
    )


def with_cards_of(kit: Kit, namer: Namer, finder: PictureFinder) -> Kit:
    """The kit with only the cards of another wording. What depends on their whole decks stays as the kit has it."""
    style, wholes, decks = Style(namer, finder), {deck.id: deck for deck in kit.decks}, []
    for kind in dict.fromkeys(card.design.deck for card in namer.wording.cards):
        own, whole = deck_of(style, namer.wording.faces.decks[kind]), wholes[kind.name]
        decks.append(replace(whole, faces=own.faces, plain=whole.plain and own.plain))
    keywords = (*kit.keywords, *style.icons_on(decks))
    highlighter = Highlighter(keywords)
    decks = tuple(with_revisions(deck, highlighter) for deck in decks)
    return replace(kit, decks=decks, keywords=keywords, files={**kit.files, **finder.files})
