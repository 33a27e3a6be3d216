"""A game's drafts, and the only two ways in which they and the game are written.

A draft is made under a hidden name and then renamed, so it is whole or absent. The game's own files change only once a
draft holds them all, and under a journal that names that draft.
"""

from __future__ import annotations

import shutil
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from os.path import lexists
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout

from ...dsl.project.draft_paths import DRAFTS, MANIFEST, MAX_NAME, comparable, drafts_in, is_good_name
from .formats import JOURNAL, Journal, Manifest, read_journal, read_manifest, stored
from .game_files import Hashes, differing, hashes_of, is_link, own_files, prune, write_new
from .refusal import Refusal

_WORK = ".work-"


def checked_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed).strip()
    if not is_good_name(name):
        shown = "".join(char if char.isprintable() else "?" for char in name[: MAX_NAME + 1])
        raise Refusal("draft-bad-name", name=shown, limit=MAX_NAME)
    return name


@contextmanager
def shelf_of(game: Path) -> Iterator[Shelf]:
    """Keeps other commands from writing meanwhile. The lock ends with the process, even a killed one."""
    (game / DRAFTS).mkdir(exist_ok=True)
    try:
        with FileLock(game / DRAFTS / ".lock", timeout=0):
            try:
                yield Shelf(game)
            finally:
                # All that is in these is also in the game or in a draft.
                for work in list((game / DRAFTS).glob(f"{_WORK}*")):
                    shutil.rmtree(work, ignore_errors=True)
    except Timeout:
        raise Refusal("draft-busy", path=game) from None


class Shelf:
    def __init__(self, game: Path) -> None:
        self.game, self.folder = game, game / DRAFTS

    def taken(self, name: str) -> str:
        """What is here already under that name, or under one that could be confused with it."""
        return next((path.name for path in self.folder.iterdir() if comparable(path.name) == comparable(name)), "")

    def freeze(self, name: str, note: str = "") -> Hashes:
        if taken := self.taken(name):
            raise Refusal("draft-exists", name=taken)
        work, files = self._work(), own_files(self.game)
        for file, path in files.items():
            write_new(work / file, path)
        hashes = hashes_of({file: work / file for file in files})
        write_new(work / MANIFEST, stored(Manifest(datetime.now().astimezone().isoformat(), note, hashes)))
        work.rename(self.folder / name)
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
        name = next(name for at in count(1) if not self.taken(name := stem + f"-{at}" * (at > 1)))
        if differing(self.freeze(name, note), present):
            raise Refusal("draft-edited-meanwhile")
        return name

    def change(self, present: Hashes, changes: Mapping[str, bytes | Path | None], kept: str) -> None:
        """Gives files new contents, or takes them out. The draft `kept` must hold what is `present`."""
        work, earlier = self._work(), read_journal(self.game)
        coming = {name: content for name, content in changes.items() if content is not None}
        leaving = [name for name in changes if name in present]
        for name, content in coming.items():
            write_new(work / "new" / name, content)
        if differing(hashes_of(own_files(self.game)), present):
            raise Refusal("draft-edited-meanwhile")
        if not earlier:
            write_new(work / "journal", stored(Journal(kept)))
            (work / "journal").replace(self.game / JOURNAL)
        try:
            # All leave before any comes, since to Windows and macOS Map.png is in the way of map.png.
            for name in leaving:
                _move(self.game / name, work / "old" / name)
            prune(self.game, changes)
            for name in coming:
                self._require_room(name)
                _move(work / "new" / name, self.game / name)
        except BaseException:
            self._undo(work, leaving, list(coming))
            if not earlier:
                (self.game / JOURNAL).unlink()
            raise
        (self.game / JOURNAL).unlink()

    def _undo(self, work: Path, leaving: list[str], coming: list[str]) -> None:
        for name in (name for name in coming if not (work / "new" / name).exists()):
            _move(self.game / name, work / "new" / name)
            prune(self.game, [name])
        for name in (name for name in leaving if (work / "old" / name).exists()):
            _move(work / "old" / name, self.game / name)

    def _require_room(self, name: str) -> None:
        """Whatever is still there is in no draft."""
        path = self.game / name
        if path.is_dir() and not is_link(path) and not any(path.iterdir()):
            path.rmdir()
        linked = (self.game / parent for parent in Path(name).parents[:-1] if is_link(self.game / parent))
        if blocked := path if lexists(path) else next(linked, None):
            raise Refusal("draft-in-the-way", path=blocked)

    def _work(self) -> Path:
        work = self.folder / f"{_WORK}{uuid4().hex[:8]}"
        work.mkdir()
        return work


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.rename(target)
