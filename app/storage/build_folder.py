"""Puts a build into its output folder, which may also hold the designer's own files."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath

from ...dsl.project.files import Files
from ...dsl.refusal import Refusal
from . import build_manifest
from .atomic_write import discard_partial_writes, write_new
from .journal import Journal, Rename, journalled, read_journal, undo
from .lock import locked
from .protected_folders import require_outside_sources
from .records import hash_at, hash_of

JOURNAL, LOCK = ".rulewright-journal", ".rulewright-lock"
MAX_WAIT = 30  # seconds, for another build

_NEW, _OLD = ".rulewright-new-", ".rulewright-old-"


@dataclass(frozen=True)
class Output:
    """Of one language."""

    files: Mapping[str, bytes]
    about: Mapping[str, object]  # for whoever reads the manifest


def prepare(out: Path, game: Files) -> None:
    """Refuses a folder that cannot be used before any work is done, and puts back what a killed build had moved."""
    require_outside_sources(out, game)
    with explained(out):
        _require_folder(out)
        if (out / JOURNAL).exists():
            with _exclusive(out):
                pass


def deliver(out: Path, outputs: Mapping[str, Output], languages: Sequence[str]) -> dict[Path, Path]:
    """Gives the new path of each file that was kept aside.

    What was built before and is not built now goes, as does what was built for any but `languages`. A file that is
    named for its contents only leaves the record, which makes it the designer's.
    """
    with explained(out):
        for language in outputs:
            _require_folder(out / language)
        out.mkdir(parents=True, exist_ok=True)
        with _exclusive(out):
            before = build_manifest.read_manifest(out)
            after = {language: entry for language, entry in before.items() if language in languages}
            new: dict[str, bytes] = {}
            for language, output in outputs.items():
                after[language] = {**output.about, "files": {name: hash_of(one) for name, one in output.files.items()}}
                new |= {f"{language}/{name}": data for name, data in output.files.items()}
            ours = build_manifest.listed(before)
            stale = sorted(ours.keys() - build_manifest.listed(after).keys())
            unwanted = (name for name in stale if not build_manifest.is_named_for_contents(name, ours[name]))
            found = {name: hash_at(out / name) for name in (*new, *unwanted)}
            # A file that is already right is left alone, so it may stay open in a viewer.
            same = {name for name, data in new.items() if found[name] == hash_of(data)}
            for name in new:
                if found[name] is not None and name not in same and not (found[name] and name in ours):
                    raise Refusal("not-ours", path=out / name)
            old = {name: hash for name, hash in found.items() if hash and name not in same}
            aside = {name: _free_name(out, name) for name, hash in old.items() if hash != ours[name]}
            new = {name: data for name, data in new.items() if name not in same}
            if recorded := hash_at(out / build_manifest.NAME):
                old[build_manifest.NAME] = recorded
            _replace(out, new | {build_manifest.NAME: build_manifest.encode_manifest(after)}, old, aside)
        for language in before.keys() - after.keys():
            with suppress(OSError):  # it has the designer's files in it
                (out / language).rmdir()
    return {out / name: out / kept for name, kept in aside.items()}


def _replace(out: Path, new: Mapping[str, bytes], old: Mapping[str, str], aside: Mapping[str, str]) -> None:
    """Puts `new` in place of `old`, which gives hashes. An old file goes for good, unless `aside` has a name for it."""
    # All the old files leave before any new one comes, so that the folder never shows some of each.
    renames = [Rename(name, aside.get(name) or _hidden(_OLD, name), hash) for name, hash in old.items()]
    for name, data in new.items():
        (out / name).parent.mkdir(exist_ok=True)
        write_new(out / _hidden(_NEW, name), data)
        renames.append(Rename(_hidden(_NEW, name), name, hash_of(data)))
    with journalled(out, JOURNAL, Journal(renames)):
        for rename in renames:
            rename.make(out)


def _hidden(prefix: str, name: str) -> str:
    """Beside the file itself, since a rename cannot cross from one disk to another."""
    path = PurePosixPath(name)
    return str(path.with_name(prefix + path.name))


@contextmanager
def _exclusive(out: Path) -> Iterator[None]:
    """Keeps other builds out, and cleans up both before the block and after it."""
    with locked(out / LOCK, wait=MAX_WAIT, if_busy=Refusal("output-busy", path=out)):
        _clean_up(out)
        try:
            yield
        finally:
            with suppress(OSError):  # what cannot be mended now is left to the next build
                _clean_up(out)


def _clean_up(out: Path) -> None:
    """Undoes a build that was cut short, and deletes the hidden files."""
    if journal := read_journal(out / JOURNAL, "newer-record"):
        paths = [path for rename in journal.renames for path in (rename.source, rename.target)]
        if not paths or not all(map(build_manifest.is_plain_path, paths)):
            raise Refusal("bad-record", path=out / JOURNAL)
        undo(out, journal)
        (out / JOURNAL).unlink()
    discard_partial_writes(out / JOURNAL)
    for pattern in (f"{folder}{prefix}*" for folder in ("", "[a-z][a-z]/") for prefix in (_NEW, _OLD)):
        for path in list(out.glob(pattern)):
            with suppress(OSError):
                path.unlink()


def _require_folder(path: Path) -> None:
    nearest = next((one for one in (path, *path.parents) if os.path.lexists(one)), None)
    if nearest and not nearest.is_dir():
        raise Refusal("not-a-folder", path=nearest)


def _free_name(out: Path, name: str) -> str:
    path = PurePosixPath(name)
    names = (str(path.with_stem(f"{path.stem}-edited-{number}")) for number in count(1))
    return next(free for free in names if not os.path.lexists(out / free))


@contextmanager
def explained(out: Path) -> Iterator[None]:
    """Turns the system's refusal to write into one that a designer can act on."""
    try:
        yield
    except OSError as error:
        if error.errno is None:
            raise
        path = Path(error.filename or out)
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise Refusal("disk-full", path=out) from None
        is_document = path.suffix in (".pdf", ".csv", ".zip") and not path.name.startswith(".")
        if isinstance(error, PermissionError) and is_document:
            raise Refusal("output-open", path=path) from None
        if path.name == LOCK:
            path = out / LOCK
        elif path.name.startswith(".rulewright"):
            path = path.parent
        raise Refusal("output-unwritable", path=path, detail=error) from None
