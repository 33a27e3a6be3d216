"""The marks by which a printed card or kit is told from another version of it."""

from __future__ import annotations

import json
from base64 import b32encode
from dataclasses import replace
from hashlib import sha256

from ...compiler.prose.plain_text import markdown
from .parts import MARK, Face, Kit, KitDeck
from .rich_text import Highlighter


def with_revisions(deck: KitDeck, highlighter: Highlighter) -> KitDeck:
    """A mark follows from the words alone, and so outlasts any change in how Rulewright marks their terms."""
    searcher = Highlighter(highlighter.given, by_marks=False)
    return replace(deck, faces=tuple(replace(one, revision=_digest(deck, one, searcher)) for one in deck.faces))


def _digest(deck: KitDeck, face: Face, highlighter: Highlighter) -> str:
    """The id and the number of copies are left out, since changing those leaves a printed card as good as it was."""
    form = deck.id, deck.plain and not face.stamped, (deck.stores, deck.blanks) if deck.board else deck.size
    styled = [runs for text in face.short_texts() if text and (runs := highlighter.formatted(text)) != (text,)]
    return digest_of((form, replace(face, id="", copies=0), highlighter.lines(face.all_lines()), *styled))


def mark_of(kit: Kit) -> str:
    """Four characters that change whenever the rules or the cards do."""
    cards = [(face.revision, face.copies) for deck in kit.decks for face in deck.faces]
    return digest_of((markdown(kit.rulebook), cards, [(tile.label, tile.cells) for tile in kit.tiles]))[:MARK]


def digest_of(shown: object) -> str:
    """A hash in base 32, which has no 0, 1 or 8 to be misread as a letter."""
    return b32encode(sha256(json.dumps(shown, default=_non_empty_fields).encode()).digest()).decode()[:16]


def _non_empty_fields(record: object) -> dict[str, object]:
    """Leaves out empty fields, so that adding a field in a later version does not change existing marks."""
    return {name: value for name, value in vars(record).items() if value and name != "about"}
