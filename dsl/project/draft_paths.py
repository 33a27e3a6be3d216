"""Where a game's frozen drafts are, and what they may be called."""

from __future__ import annotations

import re
import unicodedata
from pathlib import Path

DRAFTS = "drafts"
MANIFEST = ".draft.json"
MAX_NAME = 60  # characters


def comparable(name: str) -> str:
    """The same for two names that a keyboard or a file system could confuse: 草案８ and 草案8, Final and final."""
    return unicodedata.normalize("NFKC", name).casefold().strip()


def is_good_name(name: str) -> bool:
    """Whether it can name a folder on every system, and follow the @ in `GAME@NAME`."""
    from pathvalidate import is_valid_filename

    awkward = re.search(r"^[.\-]|@", comparable(name)) or not name.replace("\u3000", " ").isprintable()
    return len(name) <= MAX_NAME and not awkward and is_valid_filename(name, platform="universal")


def drafts_in(game: Path) -> list[Path]:
    """One that the designer copied there by hand counts too."""
    found = {path.parent for name in ("game.yaml", MANIFEST) for path in (game / DRAFTS).glob(f"*/{name}")}
    return sorted((path for path in found if not path.name.startswith(".")), key=lambda path: path.name)


def draft_called(game: Path, typed: str) -> Path | None:
    wanted = typed.rstrip("/\\")
    fitting = [path for path in drafts_in(game) if comparable(path.name) == comparable(wanted)]
    return min(fitting, key=lambda path: path.name != wanted, default=None)


def split_at_draft(typed: str) -> tuple[str, str]:
    """The two halves of `GAME@NAME`. Without an @ there is no name."""
    found = re.fullmatch("(.*)[@＠](.+)", typed)
    return (found[1] or ".", found[2]) if found else (typed, "")


def draft_around(path: Path) -> Path | None:
    """The draft that a path is, or is inside, whether it exists yet or not."""
    path = path.resolve()
    inside = (one for one in (path, *path.parents) if one.parent.name == DRAFTS)
    return next(
        (one for one in inside if (one.parent.parent / "game.yaml").is_file() or (one / MANIFEST).is_file()), None
    )
