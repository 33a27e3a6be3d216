"""Changes several files together or not at all.

The new files are first written under hidden names, so that the change itself is only renames. A journal is written
before the first rename, and deleted after the last. If one fails, those already made are undone at once. If the process
is killed, the journal is left, and tells the way back: either the renames to undo, or a draft to restore.
"""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from .atomic_write import write_atomically
from .records import encode_record, hash_at, read_record


class Rename(NamedTuple):
    """Both paths are from the folder that is being changed."""

    source: str
    target: str
    hash: str = ""  # if given, a target that no longer has it was edited by the designer, and is not moved back

    def make(self, folder: Path) -> None:
        (folder / self.target).parent.mkdir(parents=True, exist_ok=True)
        (folder / self.source).rename(folder / self.target)

    def undo(self, folder: Path) -> None:
        """Does nothing if it was never made, or is undone already."""
        source, target = folder / self.source, folder / self.target
        if target.is_file() and not os.path.lexists(source) and (not self.hash or hash_at(target) == self.hash):
            Rename(self.target, self.source).make(folder)
        with suppress(OSError):  # an empty folder that was made for it may be in the way of an older file
            os.removedirs(target.parent)


@dataclass(frozen=True)
class Journal:
    renames: Sequence[Rename] = ()
    draft: str = ""  # that holds every file as it was before


@contextmanager
def journalled(folder: Path, name: str, journal: Journal) -> Iterator[None]:
    """Around the making of the journal's renames. `name` is the journal's path from the folder.

    A journal that is there already is kept until the change succeeds, since it leads back to the last whole state.
    """
    path = folder / name
    is_first = not path.exists()
    way_back = {"kept": journal.draft} if journal.draft else {"moves": journal.renames}
    try:
        if is_first:
            write_atomically(path, encode_record(way_back), replacing=None)
        yield
    except BaseException:
        with suppress(OSError):  # which leaves the journal, for a later command to find
            undo(folder, journal)
            if is_first:
                path.unlink()
        raise
    path.unlink()


def undo(folder: Path, journal: Journal) -> None:
    """It may itself be cut short at any point, and begun again."""
    for rename in reversed(journal.renames):
        rename.undo(folder)


def read_journal(path: Path, if_newer: str) -> Journal | None:
    """None if there is no unfinished change. A damaged journal is read as one that tells no way back."""
    if not path.is_file():
        return None
    match read_record(path, if_newer):
        case {"kept": str(draft)}:
            return Journal(draft=draft)
        case {"moves": list(moves)} if all(map(_is_rename, moves)):
            return Journal([Rename(*move) for move in moves])
        case _:
            return Journal()


def _is_rename(entry: object) -> bool:
    return isinstance(entry, list) and len(entry) == 3 and all(part and isinstance(part, str) for part in entry)
