"""Checks, words and draws a few cards apart from the rest of their game, at a cost that does not grow with it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...compiler.check.game import check_game
from ...compiler.prose.wording import Wording
from ...dsl.diagnostic import Report
from ...dsl.project.files import Files
from ...dsl.project.sources import Row, Sources
from ...dsl.syntax import tree as syntax
from ...output.kit.decks import deck_of
from ...output.kit.icons_and_colours import Style
from ...output.kit.revision_marks import with_revisions
from ...output.kit.rich_text import Highlighter
from ...output.narration.names import Namer
from ...output.pictures.finder import PictureFinder
from .picture_cache import PictureCache, ShownComponent
from .shown_game import Data, ShownGame, items_of


def with_only(sources: Sources, table: str, rows: Sequence[Row]) -> Sources:
    """Without the examples, and of the other cards only those that something names, which need no effects."""
    lines = tuple(line for line in sources.lines if line.span.file.part != "examples")
    own = {row.node["id"].text for row in rows}
    named = {
        *syntax.words_of((*lines, *(line for row in rows for line in row.effect))),
        *sources.game.words.split(),
    } - own
    tables = dict(sources.tables)
    for name in (deck["table"].text for _, deck in sources.game["decks"].items()):
        kept = tuple(Row(row.node, ()) for row in tables[name] if row.node["id"].text in named)
        tables[name] = (*kept, *rows) if name == table else kept
    return replace(sources, tables=tables, lines=lines)


@dataclass(frozen=True)
class Apart:
    wording: Wording
    components: dict[str, ShownComponent]
    items: dict[str, Data]


class Cards:
    """Their faults go into the report. What depends on the whole deck is as it was in the game last shown."""

    def __init__(self, sources: Sources, table: str, rows: Sequence[Row], report: Report) -> None:
        self.sources, self.report = with_only(sources, table, rows), report
        self.ids = {row.node["id"].text for row in rows}
        model = check_game(self.sources, report)
        self.model = None if report.failed else model

    def drawn(self, shown: ShownGame, files: Files, pictures: PictureCache) -> Apart | None:
        if not self.model:
            return None
        language, faults = shown.kit.language, Report()
        wording = Wording(self.model, language, self.sources.words[language], faults, whole=False)
        wording.whole = True  # so that their pins are checked
        wording.cards = tuple(wording.card(card.design) for card in wording.cards if card.design.id in self.ids)
        wording.faces.follow(shown.wording.faces)
        finder, wholes = PictureFinder(files, faults), {deck.id: deck for deck in shown.kit.decks}
        style, decks = Style(Namer(wording), finder), []
        for deck in {wording.faces.decks[card.design.deck].kind: None for card in wording.cards}:
            own, whole = deck_of(style, wording.faces.decks[deck]), wholes[deck.name]
            decks.append(replace(whole, faces=own.faces, plain=whole.plain and own.plain))
        keywords = (*shown.kit.keywords, *style.icons_on(decks))
        decks = [with_revisions(deck, Highlighter(keywords)) for deck in decks]
        for found in faults.diagnostics:
            self.report.add(found)
        if faults.failed:
            return None
        kit = replace(shown.kit, decks=tuple(decks), keywords=keywords, files={**shown.kit.files, **finder.files})
        components = {one.id: one for one in pictures.components(kit) if one.id in self.ids}
        return Apart(wording, components, items_of(components, wording, self.sources))
