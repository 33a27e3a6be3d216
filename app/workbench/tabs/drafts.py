"""The game's drafts, for the page."""

from __future__ import annotations

from collections.abc import Iterator

from ....dsl.project.draft_paths import drafts_in
from ....output.locales.translator import Translator
from ....output.pipeline.game_context import GameContext
from ....output.pipeline.game_diff import versions_compared
from ....output.pipeline.loaded_game import LoadedGame
from ...versions import freeze_and_restore
from ...versions.draft_manifest import read_manifest
from ...versions.folder_checks import found_draft, found_game
from ..shown_game import Data
from ..watched_game import WatchedGame


def listed(watched: WatchedGame) -> Iterator[Data]:
    """The latest first."""
    found = [(draft, read_manifest(draft)) for draft in drafts_in(watched.root)]
    for draft, manifest in sorted(found, key=lambda pair: -pair[1].date.timestamp() if pair[1] else 0):
        yield {
            "name": draft.name,
            "date": f"{manifest.date:%Y-%m-%d %H:%M}" if manifest else "",
            "note": manifest.note if manifest else "",
        }


def freeze(watched: WatchedGame, name: str, note: str, language: str) -> None:
    watched.require_editable()
    with watched.writing:
        list(freeze_and_restore.freeze(watched.root, name, note, Translator(language)))


def restore(watched: WatchedGame, name: str, language: str) -> None:
    """What it replaces is frozen first."""
    watched.require_editable()
    with watched.writing:
        list(freeze_and_restore.restore(watched.root, name, Translator(language)))


def differences(watched: WatchedGame, name: str, language: str) -> str:
    folders = found_draft(watched.root, name), watched.root
    before, after = (GameContext(LoadedGame(found_game(str(one))), str(one), language) for one in folders)
    return "\n".join(versions_compared(before, after))
