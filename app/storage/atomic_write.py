"""Replaces several files together or not at all.

The new files are first written under hidden names. The swap is then only renames, listed beforehand in a journal, and
deleting the journal completes it. Whoever finds a journal undoes what it lists, so a failure, Ctrl-C and a killed
process are all mended by `tidy`.
"""

from __future__ import annotations

import errno
import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from hashlib import file_digest, sha256
from pathlib import Path, PurePosixPath

from .build_manifest import Unusable, is_plain_path, loaded, stored

JOURNAL, LOCK = ".rulewright-journal", ".rulewright-lock"
MAX_WAIT = 30  # seconds, for another build

_NEW, _OLD = ".rulewright-new-", ".rulewright-old-"
_ERRNO_OF_SQLITE = {
    sqlite3.SQLITE_CANTOPEN: errno.EACCES,
    sqlite3.SQLITE_READONLY: errno.EACCES,
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_IOERR: errno.EIO,
}


def hash_of(data: bytes) -> str:
    return sha256(data).hexdigest()


def hash_at(path: Path) -> str | None:
    """None where there is nothing, and no hash at all for a folder or a link."""
    if path.is_symlink() or not path.is_file():
        return "" if os.path.lexists(path) else None
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


@contextmanager
def held(out: Path) -> Iterator[None]:
    """Keeps other builds out, and leaves the folder tidy however the block ends."""
    # SQLite is the standard library's one file lock for every system. It ends with the process, even a killed one.
    try:
        with closing(sqlite3.connect(out.absolute() / LOCK, timeout=MAX_WAIT)) as lock:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
            tidy(out)
            try:
                yield
            finally:
                with suppress(OSError):  # what cannot be mended now is left to the next build
                    tidy(out)
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Unusable("output-busy", path=out) from None
        number = _ERRNO_OF_SQLITE.get(error.sqlite_errorcode & 0xFF)
        raise Unusable("output-unwritable", path=out / LOCK, detail=OSError(number, str(error))) from None


def swap(out: Path, new: Mapping[str, bytes], old: Mapping[str, str], aside: Mapping[str, str]) -> None:
    """Puts `new` in place of `old`, which gives hashes. An old file goes for good, unless `aside` has a name for it."""
    # All the old files leave before any new one comes, so that the folder never shows some of each.
    moves = [(name, aside.get(name) or _hidden(_OLD, name), hash) for name, hash in old.items()]
    moves += [(_hidden(_NEW, name), name, hash_of(data)) for name, data in new.items()]
    for name, data in new.items():
        (out / name).parent.mkdir(exist_ok=True)
        _write(out / _hidden(_NEW, name), data)
    _write(out / _hidden(_NEW, JOURNAL), stored(moves=moves))
    (out / _hidden(_NEW, JOURNAL)).replace(out / JOURNAL)
    for source, target, _ in moves:
        (out / source).replace(out / target)
    (out / JOURNAL).unlink()


def tidy(out: Path) -> None:
    """Undoes a swap that was not completed, and deletes the hidden files. It may itself be cut short at any point."""
    if (out / JOURNAL).exists():
        for source, target, hash in reversed(_moves(out / JOURNAL)):
            # A file that was changed since is the designer's, and stays.
            if not os.path.lexists(out / source) and hash_at(out / target) == hash:
                (out / target).replace(out / source)
        (out / JOURNAL).unlink()
    for pattern in (f"{folder}{prefix}*" for folder in ("", "[a-z][a-z]/") for prefix in (_NEW, _OLD)):
        for path in list(out.glob(pattern)):
            with suppress(OSError):
                path.unlink()


def _moves(journal: Path) -> list[list[str]]:
    moves = loaded(journal, "moves")
    with suppress(TypeError, ValueError):
        if all(is_plain_path(source) and is_plain_path(target) and hash for source, target, hash in moves):
            return moves
    raise Unusable("bad-record", path=journal)


def _hidden(prefix: str, name: str) -> str:
    """Beside the file itself, since a rename cannot cross from one disk to another."""
    path = PurePosixPath(name)
    return str(path.with_name(prefix + path.name))


def _write(path: Path, data: bytes) -> None:
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
