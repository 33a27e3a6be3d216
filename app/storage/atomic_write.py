"""Writes one file. To change several together, see `journal.py`."""

from __future__ import annotations

import errno
import glob
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from stat import S_IMODE

from ...dsl.refusal import Refusal


class ChangedMeanwhile(OSError):
    """The file is not what the caller last saw there, so replacing it would lose somebody's work."""


def write_new(path: Path, content: bytes | Path, *, mode: int | None = None, durable: bool = True) -> None:
    """Creates a file, from bytes or as a copy, and never overwrites one. A failure may leave part of it.

    If `durable`, it is on the disk when this returns, so that an older copy can safely be deleted next.
    """
    with path.open("xb") as file:
        # Some file systems refuse to change a mode, and there every file has the same one.
        if mode is not None and S_IMODE(mode) != S_IMODE(path.stat().st_mode):
            path.chmod(mode)
        if isinstance(content, bytes):
            file.write(content)
        else:
            with content.open("rb") as source:
                shutil.copyfileobj(source, file)
        if durable:
            file.flush()
            os.fsync(file.fileno())


def write_atomically(path: Path, data: bytes, *, replacing: bytes | None) -> None:
    """Writes under a hidden name and then renames, so the file is always either the old one or the whole new one.

    `replacing` is what the file must still hold, or None if it must not exist. It keeps its permissions.
    """
    # Each writer has a name of its own, or two at once could put a half-written file in place.
    partial = path.with_name(f"{_partial_prefix(path)}-{os.urandom(4).hex()}")
    try:
        write_new(partial, data, mode=path.stat().st_mode if path.exists() else None)
        if not _holds(path, replacing):
            raise ChangedMeanwhile(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
        partial.replace(path)
    except BaseException:
        with suppress(OSError):
            partial.unlink()
        raise


def _holds(path: Path, expected: bytes | None) -> bool:
    """A file that has been deleted may be written again, since nothing is lost by that."""
    if not os.path.lexists(path):
        return True
    if expected is None or path.stat().st_size != len(expected):
        return False
    # Opening it for writing fails if it is read-only or open in Excel. A rename alone might get round that.
    with path.open("r+b") as file:
        return file.read() == expected


def discard_partial_writes(path: Path) -> None:
    """Deletes what killed processes left of their writes to this file."""
    with suppress(OSError):
        for partial in list(path.parent.glob(f"{glob.escape(_partial_prefix(path))}*")):
            partial.unlink()


def _partial_prefix(path: Path) -> str:
    """Short enough for any file system, however long the file's own name is."""
    return f".{path.name.lstrip('.')[:50]}.saving"


@contextmanager
def refusing_file_errors() -> Iterator[None]:
    """Turns the system's failure to read or write a file into a message."""
    try:
        yield
    except OSError as error:
        raise Refusal("draft-cannot", path=error.filename or Path.cwd(), detail=error) from None
