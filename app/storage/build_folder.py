"""Puts a build into its output folder, which may also hold the designer's own files."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath

from . import build_manifest
from .atomic_write import JOURNAL, hash_at, hash_of, held, swap
from .build_manifest import Unusable


@dataclass(frozen=True)
class Output:
    """Of one language."""

    files: Mapping[str, bytes]
    about: Mapping[str, object]  # for whoever reads the manifest


def prepare(out: Path) -> None:
    """Refuses a folder that cannot be used before any work is done, and puts back what a killed build had moved."""
    with explained(out):
        _require_folder(out)
        if (out / JOURNAL).exists():
            with held(out):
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
        with held(out):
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
                    raise Unusable("not-ours", path=out / name)
            old = {name: hash for name, hash in found.items() if hash and name not in same}
            aside = {name: _free_name(out, name) for name, hash in old.items() if hash != ours[name]}
            new = {name: data for name, data in new.items() if name not in same}
            if recorded := hash_at(out / build_manifest.NAME):
                old[build_manifest.NAME] = recorded
            swap(out, new | {build_manifest.NAME: build_manifest.stored(languages=after)}, old, aside)
        for language in before.keys() - after.keys():
            with suppress(OSError):  # it has the designer's files in it
                (out / language).rmdir()
    return {out / name: out / kept for name, kept in aside.items()}


def _require_folder(path: Path) -> None:
    nearest = next((one for one in (path, *path.parents) if os.path.lexists(one)), None)
    if nearest and not nearest.is_dir():
        raise Unusable("not-a-folder", path=nearest)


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
            raise Unusable("disk-full", path=out) from None
        if (
            isinstance(error, PermissionError)
            and path.suffix in (".pdf", ".csv", ".zip")
            and not path.name.startswith(".")
        ):
            raise Unusable("output-open", path=path) from None
        shown = path.parent if path.name.startswith(".rulewright") else path
        raise Unusable("output-unwritable", path=shown, detail=error) from None
