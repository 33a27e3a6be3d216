"""`adopt`: writes into the game the effects that its cards' text was read as, once a draft holds it as it was."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from ...dsl.refusal import Refusal
from ...output.diagnostics import harmless
from ...output.locales.translator import Translator
from ...output.pipeline.adoption import Adoption, adoptions
from ...output.pipeline.loaded_game import LoadedGame
from ..storage.records import hash_of
from .draft_store import open_draft_store
from .folder_checks import require_finished
from .freeze_and_restore import way_back
from .game_files import hashes_of, own_files
from .kept_readings import keep_all_readings


def adopt(game: Path, source: LoadedGame, say: Translator) -> Iterator[str]:
    keep_all_readings(game)
    parts, kept = list(adoptions(source, say)), ""
    if changes := parts[-1].after.changes:
        with open_draft_store(game) as store:
            require_finished(game)
            present = hashes_of(own_files(game))
            read = (one for part in parts for one in part.read.items())
            for name in (name for name, data in read if present.get(name) != hash_of(data)):
                raise Refusal("draft-edited-meanwhile" if name in present else "adopt-link", file=name)
            kept = store.keep(present, say("draft-before-adopt"), say("draft-adopt-note"))
            store.change(present, changes, kept)
    for part in (part for part in parts if part.cards):
        yield from [say("adopt-variant", name=part.variant)] if part.variant else []
        yield from _listed(part, say)
    has_cards = any(part.cards for part in parts)
    yield from way_back(game, kept, say) if kept else [say("adopt-unchanged" if has_cards else "adopt-nothing")]


def _listed(done: Adoption, say: Translator) -> Iterator[str]:
    names = {one.id: one.names.get(say.language) or next(iter(one.names.values()), one.id) for one in done.cards}
    for key, cards in (("adopted", done.wordings), ("adopt-left", done.left)):
        if cards:
            yield say(key, count=len(cards))
            lines = (say("adopt-card", name=name, text=cards[id]) for id, name in names.items() if id in cards)
            yield from ("  " + harmless(line.replace("\n", " ")) for line in lines)
    yield from done.remarks
