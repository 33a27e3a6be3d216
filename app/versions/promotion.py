"""`draft promote`: writes a promotion into the game, once all of it is verified."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path

from ...dsl.project.files import limit_of
from ...dsl.project.readings import READINGS
from ...dsl.refusal import Refusal
from ...dsl.sheets.grid import SUFFIXES
from ...output.locales.translator import Translator
from ...output.pipeline.checked_promotion import Promoted, checked_promotion
from ...output.pipeline.loaded_game import LoadedGame
from ..storage.records import hash_of
from .draft_store import open_draft_store
from .folder_checks import require_finished
from .freeze_and_restore import way_back
from .game_files import hashes_of, own_files
from .kept_readings import keep_all_readings


def promote(game: Path, source: LoadedGame, say: Translator) -> Iterator[str]:
    keep_all_readings(game)
    promoted = worked_out(own_files(game), source, say)
    if not promoted.changes:
        yield say("promote-nothing")
        return
    with open_draft_store(game) as store:
        require_finished(game)
        present = hashes_of(own_files(game))
        if any(present.get(name) != hash_of(data) for name, data in promoted.read.items()):
            raise Refusal("draft-edited-meanwhile")
        kept = store.keep(present, say("draft-before-promote"), say("draft-promote-note", what=promoted.what))
        store.change(present, promoted.changes, kept)
    yield say("promoted", what=promoted.what)
    yield from promoted.remarks
    yield from way_back(game, kept, say)


def worked_out(files: Mapping[str, Path], overlaid: LoadedGame, say: Translator) -> Promoted:
    readable = (name for name in files if name.lower().endswith((".yaml", ".yml", ".rules", READINGS, *SUFFIXES)))
    read = {name: files[name].read_bytes() for name in readable if files[name].stat().st_size <= limit_of(name)}
    return checked_promotion(files, read, overlaid, say)
