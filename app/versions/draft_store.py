"""A game's drafts, and the only two ways in which they and the game are written.

A draft is made under a hidden name and then renamed, so it is whole or absent. The game's own files change only once a
draft holds them all, and under a journal that names that draft.
"""

from __future__ import annotations

import shutil
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict
from datetime import datetime
from itertools import chain, count
from os.path import lexists
from pathlib import Path
from uuid import uuid4

from ...dsl.project.draft_paths import DRAFTS, MANIFEST, MAX_NAME, comparable, drafts_in, is_good_name
from ...dsl.project.readings import READINGS
from ...dsl.project.sources import RULES_VERSION
from ...dsl.refusal import Refusal
from ..storage.atomic_write import discard_partial_writes
from ..storage.journal import Journal, Rename, journalled
from ..storage.lock import locked
from ..storage.records import encode_record
from .draft_manifest import Manifest, read_manifest
from .folder_checks import JOURNAL
from .game_files import Hashes, differing, hashes_of, is_link, own_files, prune, write_files

_WORK = ".work-"


def checked_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed).strip()
    if not is_good_name(name):
        shown = "".join(char if char.isprintable() else "?" for char in name[: MAX_NAME + 1])
        raise Refusal("draft-bad-name", name=shown, limit=MAX_NAME)
    return name


@contextmanager
def open_draft_store(game: Path) -> Iterator[DraftStore]:
    """Keeps other commands from writing meanwhile."""
    (game / DRAFTS).mkdir(exist_ok=True)
    with locked(game / DRAFTS / ".lock", wait=0, if_busy=Refusal("draft-busy", path=game)):
        try:
            yield DraftStore(game)
        finally:
            # All that is in these is also in the game or in a draft.
            for work in list((game / DRAFTS).glob(f"{_WORK}*")):
                shutil.rmtree(work, ignore_errors=True)
            discard_partial_writes(game / JOURNAL)


class DraftStore:
    def __init__(self, game: Path) -> None:
        self.game, self.folder = game, game / DRAFTS

    def taken(self, name: str) -> str:
        """What is here already under that name, or under one that could be confused with it."""
        return next((path.name for path in self.folder.iterdir() if comparable(path.name) == comparable(name)), "")

    def freeze(self, name: str, note: str = "", readings: str = "") -> Hashes:
        """`readings` take the place of the game's file of them, which may not have been writable."""
        if taken := self.taken(name):
            raise Refusal("draft-exists", name=taken)
        work, files = _work_folder(), own_files(self.game)
        files = {**files, READINGS: readings.encode()} if readings else files
        write_files(self.game / work, files)
        hashes = hashes_of({file: self.game / work / file for file in files})
        manifest = Manifest(datetime.now().astimezone().isoformat(), note, hashes)
        write_files(self.game / work, {MANIFEST: encode_record(asdict(manifest) | {"rules_version": RULES_VERSION})})
        Rename(work, f"{DRAFTS}/{name}").make(self.game)
        return hashes

    def keep(self, present: Hashes, prefix: str, note: str) -> str:
        """The name of a draft that holds the game as it is now, which is frozen for this if there is none."""
        for draft in drafts_in(self.game):
            with suppress(Refusal):
                manifest = read_manifest(draft)
                recorded = manifest and not differing(manifest.files, present)
                if recorded and not differing(hashes_of(own_files(draft)), present):
                    return draft.name
        stem = f"{prefix}-{datetime.now():%Y%m%d-%H%M}"
        names = chain([stem], (f"{stem}-{number}" for number in count(2)))
        name = next(name for name in names if not self.taken(name))
        if differing(self.freeze(name, note), present):
            raise Refusal("draft-edited-meanwhile")
        return name

    def change(self, present: Hashes, changes: Mapping[str, bytes | Path | None], kept: str) -> None:
        """Gives files new contents, or takes them out. The draft `kept` must hold what is `present`."""
        work = _work_folder()
        new = {name: content for name, content in changes.items() if content is not None}
        write_files(self.game / work / "new", new)
        if differing(hashes_of(own_files(self.game)), present):
            raise Refusal("draft-edited-meanwhile")
        leaving = [Rename(name, f"{work}/old/{name}") for name in changes if name in present]
        coming = [Rename(f"{work}/new/{name}", name) for name in new]
        with journalled(self.game, JOURNAL, Journal([*leaving, *coming], kept)):
            # All leave before any comes, since to Windows and macOS Map.png is in the way of map.png.
            for rename in leaving:
                rename.make(self.game)
            prune(self.game, changes)
            for rename in coming:
                self._require_room(rename.target)
                rename.make(self.game)

    def _require_room(self, name: str) -> None:
        """Whatever is still there is in no draft."""
        path = self.game / name
        if path.is_dir() and not is_link(path) and not any(path.iterdir()):
            path.rmdir()
        linked = (self.game / parent for parent in Path(name).parents[:-1] if is_link(self.game / parent))
        if blocked := path if lexists(path) else next(linked, None):
            raise Refusal("draft-in-the-way", path=blocked)


def _work_folder() -> str:
    """A hidden one that does not exist yet, by its path from the game."""
    return f"{DRAFTS}/{_WORK}{uuid4().hex[:8]}"
