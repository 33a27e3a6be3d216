"""`draft freeze`, `list` and `restore`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from ...dsl.project.draft_paths import DRAFTS, drafts_in
from .draft_store import checked_name, shelf_of
from .folder_checks import edited_since, found_draft, require_finished
from .formats import read_journal, read_manifest
from .game_files import Hashes, differing, hashes_of, links_in, own_files
from .messages import Voice
from .refusal import Refusal


def freeze(game: Path, typed: str, note: str, say: Voice) -> Iterator[str]:
    name = checked_name(typed)
    with shelf_of(game) as shelf:
        require_finished(game)
        files = shelf.freeze(name, note)
    yield say("draft-made", name=name, count=len(files), path=game / DRAFTS / name)
    if links := links_in(game):
        yield say("draft-links", files=say.some(links))
    yield say("draft-use")
    yield say.command("draft", "diff", f"{game}@{name}")
    yield say.command("draft", "restore", game, name)


def listing(game: Path, say: Voice) -> Iterator[str]:
    """The oldest first."""
    present, rows = hashes_of(own_files(game)), []
    for draft in drafts_in(game):
        try:
            rows.append(_row(draft, present, say))
        except Refusal as refusal:
            rows.append((0, [draft.name, f"    {say(refusal.key, **refusal.facts)}"]))
    yield from (line for _, lines in sorted(rows) for line in lines) if rows else [say("draft-none")]
    try:
        require_finished(game)
    except Refusal as refusal:
        yield say(refusal.key, **refusal.facts)
        if "restore" in refusal.command[:2]:  # any other would be this very list
            yield say.command(*refusal.command)


def _row(draft: Path, present: Hashes, say: Voice) -> tuple[float, list[str]]:
    manifest, hashes = read_manifest(draft), hashes_of(own_files(draft))
    remarks = [] if differing(hashes, present) else [say("draft-is-present")]
    if manifest is None:
        return 0, ["  ".join([say("draft-undated"), draft.name, *remarks])]
    lines = ["  ".join([f"{manifest.date:%Y-%m-%d %H:%M}", draft.name, *remarks])]
    lines += [f"    {''.join(filter(_is_shown, line))}" for line in manifest.note.splitlines()]
    if edited := differing(manifest.files, hashes):
        lines.append("    " + say("draft-edited", name=draft.name, files=say.some(edited)))
    return manifest.date.timestamp(), lines


def _is_shown(char: str) -> bool:
    return char.isprintable() or char == "\u3000"


def restore(game: Path, typed: str, say: Voice) -> Iterator[str]:
    draft = found_draft(game, typed)
    if edited := edited_since(draft):
        yield say("draft-edited", name=draft.name, files=say.some(edited))
    with shelf_of(game) as shelf:
        files = own_files(draft)
        present, wanted = hashes_of(own_files(game)), hashes_of(files)
        if not differing(present, wanted) and not read_journal(game):
            yield say("draft-already", name=draft.name)
            return
        kept = shelf.keep(present, say("draft-before-restore"), say("draft-restore-note", name=draft.name))
        added = [name for name in present if name not in wanted]
        changed = {name: path for name, path in files.items() if present.get(name) != wanted[name]}
        shelf.change(present, {**dict.fromkeys(added), **changed}, kept)
    yield say("draft-restored", name=draft.name)
    if added:
        yield say("draft-taken-out", files=say.some(added), name=kept)
    if kept != draft.name:
        yield from say.way_back(game, kept)
