"""The places that no command may be told to write to: drafts, shipped games, and what is read as part of a game."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path, PurePath

from ...dsl.project.draft_paths import DRAFTS, comparable, draft_around
from ...dsl.project.files import CONTENT, Directory, Files
from ...dsl.refusal import Refusal

_READ_AS_THE_GAME = ("rules", "examples", "words", "variants", DRAFTS)


def is_protected(path: Path) -> bool:
    return bool(draft_around(path)) or path.resolve().is_relative_to(CONTENT)


def require_outside_drafts(path: Path) -> None:
    if is_protected(path):
        raise Refusal("draft-not-here", path=path)


def require_outside_sources(out: Path, game: Files) -> None:
    """For an output folder. A folder named after a language would pass for a variant, say, inside `variants/`."""
    own = [game.root / name for name in _READ_AS_THE_GAME] if isinstance(game, Directory) else []
    with suppress(OSError, RuntimeError):  # a loop of links, which is refused when the folder is used
        if draft_around(out) or any(_folded(out).is_relative_to(_folded(folder)) for folder in (CONTENT, *own)):
            raise Refusal("inside-game", path=out)


def _folded(path: Path) -> PurePath:
    """To Windows and macOS, Rules is rules."""
    return PurePath(*map(comparable, path.resolve().parts))
