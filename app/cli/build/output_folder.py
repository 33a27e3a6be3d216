"""Refuses an output folder that cannot be used, in the designer's language."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath

from ....dsl.project.draft_paths import DRAFTS, comparable, draft_around
from ....dsl.project.files import CONTENT, Directory
from ...storage.build_folder import prepare
from ...storage.build_manifest import Unusable
from ..game_context import Opened, refuse

_READ_AS_THE_GAME = ("rules", "examples", "words", "variants", DRAFTS)


def require_usable(game: Opened, out: Path) -> None:
    """Before any work is done. Inside the game, a folder named after a language would pass for a variant, say."""
    files = game.source.edition.files
    own = [files.root / name for name in _READ_AS_THE_GAME] if isinstance(files, Directory) else []
    with refusing_unusable(game):
        with suppress(OSError, RuntimeError):  # a loop of links, which is refused next
            if draft_around(out) or any(_folded(out).is_relative_to(_folded(folder)) for folder in (CONTENT, *own)):
                raise Unusable("inside-game", path=out)
        prepare(out)


def _folded(path: Path) -> PurePath:
    """To Windows and macOS, Rules is rules."""
    return PurePath(*map(comparable, path.resolve().parts))


@contextmanager
def refusing_unusable(game: Opened) -> Iterator[None]:
    try:
        yield
    except Unusable as unusable:
        refuse(game.language, unusable.key, **unusable.facts)
