"""A game that has no fault in one language, with its components."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ...compiler.prose.plain_text import outline
from ...compiler.prose.wording import Wording
from ...compiler.session import Faulty, Session
from ...dsl.project.files import Files
from ...dsl.project.sources import Sources
from ...output.kit.assembly import with_cards_of
from ...output.kit.parts import Kit
from ...output.narration.names import Namer
from ...output.pictures.finder import PictureFinder
from .picture_cache import PictureCache, ShownComponent

Data = dict[str, Any]


@dataclass(frozen=True)
class ShownGame:
    session: Session
    wording: Wording  # whose speaker is not for two threads, so only its findings are read
    kit: Kit
    components: Mapping[str, ShownComponent]
    items: Mapping[str, Data]  # the same, for the page

    @staticmethod
    def of(session: Session, wording: Wording, kit: Kit, components: Iterable[ShownComponent]) -> ShownGame:
        by_id = {one.id: one for one in components}
        return ShownGame(session, wording, kit, by_id, _items_of(by_id, wording, session.sources))

    @property
    def sources(self) -> Sources:
        return self.session.sources

    def preview(self, cards: Session, files: Files, pictures: PictureCache) -> ShownGame | None:
        """A few edited cards alone, in this language, unless they have errors. Those go into their report."""
        try:
            wording = cards.wording(self.kit.language)
        except Faulty:
            return None
        kit = with_cards_of(self.kit, Namer(wording), PictureFinder(files, wording.report))
        if wording.report.failed:
            return None
        ids = {card.design.id for card in wording.cards}
        return ShownGame.of(cards, wording, kit, (one for one in pictures.components(kit) if one.id in ids))

    def patched(self, cards: ShownGame) -> ShownGame:
        return replace(self, components={**self.components, **cards.components}, items={**self.items, **cards.items})


def _items_of(components: Mapping[str, ShownComponent], wording: Wording, sources: Sources) -> dict[str, Data]:
    """A card with no copies has no picture, and is listed all the same."""
    items = {id: vars(one) | {"picture": one.picture.key} for id, one in components.items()}
    speaker = wording.speaker
    notes = {row.node["id"].span: row.node["note"].text for rows in sources.tables.values() for row in rows}
    cards = {}
    for card in wording.cards:
        design, deck = card.design, wording.faces.decks[card.design.deck]
        looked_up, fields = {one.field for one in deck.lookups}, {}
        for name in (name for name in design.fields if name not in looked_up):
            title = speaker.finished(speaker.words.get(name) or speaker.words.own_word(name) or name)
            fields[title] = speaker.field_text(design.fields[name], name)
        cards[design.id] = {
            **{"id": design.id, "group": design.deck.name, "name": card.name, "copies": design.copies, "picture": ""},
            **items.get(design.id, {"title": speaker.finished(speaker.noun(design.deck, plural=True))}),
            **{"card": True, "wide": deck.board, "text": list(outline(card.lines)), "fields": fields},
            "note": notes.get(design.span, "").strip(),
        }
    return cards | {id: one for id, one in items.items() if id not in cards}
