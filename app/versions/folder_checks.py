"""Whether a folder can be taken for the game or the draft that it seems to be, and whether it may be written to."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from ...dsl.card_lists.implied_game import is_list
from ...dsl.game_reader import find_game, shipped_games
from ...dsl.project.draft_paths import (
    DRAFTS,
    MANIFEST,
    draft_around,
    draft_called,
    drafts_in,
    is_good_name,
    split_at_draft,
)
from ...dsl.project.files import CONTENT
from ...dsl.refusal import Refusal
from ...dsl.sheets.grid import is_sheet
from ..storage.journal import Journal, read_journal
from .draft_manifest import read_manifest
from .game_files import differing, hashes_of, own_files

JOURNAL = f"{DRAFTS}/.unfinished.json"


def found_game(typed: str) -> Path:
    """What GAME stands for, fit to be read."""
    folder = find_game(typed)
    require_readable(folder or Path(typed))
    if folder:
        return folder
    if is_list(Path(typed)):
        raise Refusal("only-a-list", "new", Path(typed).stem, "--from", typed, file=typed)
    if Path(typed).is_file():
        raise Refusal("not-a-list", file=typed)
    game, name = split_at_draft(typed)
    if name and (find_game(game) or drafts_in(Path(game))):
        return found_draft(find_game(game) or Path(game), name)
    if is_sheet(typed) or typed.lower().endswith((".yaml", ".yml")):
        raise Refusal("no-list", file=typed)
    raise Refusal("no-game", game=typed, shipped=", ".join(shipped_games()))


def found_draft(game: Path, name: str) -> Path:
    if draft := draft_called(game, name):
        return draft
    known = ", ".join(one.name for one in drafts_in(game))
    raise Refusal("draft-unknown" if known else "draft-unknown-none", name=name, known=known)


def home_of(typed: str) -> Path:
    """The same for a command that must work on a game in any state, even one that has lost its game.yaml."""
    folder = Path(typed)
    # Any folder may have one called drafts in it, so only a manifest shows that this was a game.
    is_home = (folder / "game.yaml").is_file() or any((draft / MANIFEST).is_file() for draft in drafts_in(folder))
    return folder if is_home else found_game(typed)


def game_of(folder: Path) -> Path:
    """The game that a draft was frozen from. Any other folder is its own."""
    if draft_around(folder) != folder.resolve():
        return folder
    return (folder if folder.parent.name == DRAFTS else folder.resolve()).parent.parent


def versions_to_compare(first: str, second: str | None, *, overlaid: bool) -> tuple[str, str]:
    """The earlier and the later. A draft may be given by its name alone, as it is to `freeze` and `restore`."""
    folder = found_game(first)
    game = game_of(folder)
    if second is None:
        if game == folder and not overlaid:
            raise Refusal("diff-what")
        return first, first if overlaid else str(game)
    if not find_game(second) and (draft := draft_called(game, second)):
        named = f"{game}@{draft.name}"
        return (named, first) if game == folder else (first, named)
    return first, second


def require_readable(folder: Path) -> None:
    require_finished(folder)
    if draft_around(folder):
        read_manifest(folder)  # which refuses a newer format


def unfinished_change(game: Path) -> Journal | None:
    """The journal of a restore or a promotion that was cut short. One that cannot be read counts as damaged."""
    if not (game / JOURNAL).is_file():
        return None
    with suppress(OSError):
        return read_journal(game / JOURNAL, "draft-newer")
    return Journal()


def require_finished(game: Path) -> None:
    if not (journal := unfinished_change(game)):
        return
    if draft := draft_called(game, journal.draft):
        raise Refusal("draft-unfinished", "draft", "restore", game, draft.name, name=draft.name)
    key = "draft-unfinished-gone" if is_good_name(journal.draft) else "draft-unfinished-damaged"
    way_out = ("draft", "list", game) if drafts_in(game) else ()
    raise Refusal(key, *way_out, name=journal.draft, path=game / JOURNAL)


def require_editable(folder: Path, typed: str) -> None:
    if folder.resolve().is_relative_to(CONTENT):
        raise Refusal("draft-shipped", "new", f"my-{folder.name}", "--from", typed, game=typed)
    if draft := draft_around(folder):
        raise Refusal("draft-frozen", "new", f"{draft.name}-2", "--from", typed, name=draft.name)


def edited_since(draft: Path, suffixes: tuple[str, ...] = ("",)) -> list[str]:
    """The files that are not as they were frozen."""
    manifest = read_manifest(draft)
    if manifest is None:
        return []
    now = hashes_of({name: path for name, path in own_files(draft).items() if name.endswith(suffixes)})
    return differing({name: hash for name, hash in manifest.files.items() if name.endswith(suffixes)}, now)
