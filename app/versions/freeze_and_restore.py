"""`draft freeze`, `list` and `restore`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from ...dsl.project.draft_paths import DRAFTS, drafts_in
from ...dsl.refusal import Refusal
from ...output.locales.translator import Translator
from ...output.shell_commands import suggested_command
from .draft_manifest import read_manifest
from .draft_store import checked_name, open_draft_store
from .folder_checks import edited_since, found_draft, require_finished, unfinished_change
from .game_files import Hashes, differing, hashes_of, links_in, own_files
from .kept_readings import keep_all_readings


def freeze(game: Path, typed: str, note: str, say: Translator) -> Iterator[str]:
    name = checked_name(typed)
    with open_draft_store(game) as store:
        require_finished(game)
        files = store.freeze(name, note, keep_all_readings(game))
    yield say("draft-made", name=name, count=len(files), path=game / DRAFTS / name)
    if links := links_in(game):
        yield say("draft-links", files=say.some(links))
    yield say("draft-use")
    yield suggested_command("draft", "diff", f"{game}@{name}")
    yield suggested_command("draft", "restore", game, name)


def listing(game: Path, say: Translator) -> Iterator[str]:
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
            yield suggested_command(*refusal.command)


def _row(draft: Path, present: Hashes, say: Translator) -> tuple[float, list[str]]:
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


def restore(game: Path, typed: str, say: Translator) -> Iterator[str]:
    draft = found_draft(game, typed)
    if edited := edited_since(draft):
        yield say("draft-edited", name=draft.name, files=say.some(edited))
    with open_draft_store(game) as store:
        keep_all_readings(game)
        files = own_files(draft)
        present, wanted = hashes_of(own_files(game)), hashes_of(files)
        if not differing(present, wanted) and not unfinished_change(game):
            yield say("draft-already", name=draft.name)
            return
        kept = store.keep(present, say("draft-before-restore"), say("draft-restore-note", name=draft.name))
        added = [name for name in present if name not in wanted]
        changed = {name: path for name, path in files.items() if present.get(name) != wanted[name]}
        store.change(present, {**dict.fromkeys(added), **changed}, kept)
    yield say("draft-restored", name=draft.name)
    if added:
        yield say("draft-taken-out", files=say.some(added), name=kept)
    if kept != draft.name:
        yield from way_back(game, kept, say)


def way_back(game: Path, kept: str, say: Translator) -> list[str]:
    return [say("draft-way-back", name=kept), suggested_command("draft", "restore", game, kept)]
