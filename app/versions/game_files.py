"""Which files in a game's folder are the designer's work. No command on drafts copies or touches any other."""

from __future__ import annotations

import json
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from ...dsl.project.draft_paths import DRAFTS
from ...dsl.project.files import portable
from ...dsl.refusal import Refusal
from ..storage.atomic_write import write_new
from ..storage.records import hash_of

MAX_FILES = 20_000
MAX_BYTES = 2_000_000_000

LITTER = (".ds_store", "thumbs.db", "desktop.ini")  # what a file browser leaves in any folder that it has shown
_SKIPPED = {DRAFTS, "build", "workbench.bat", "workbench.command"}  # the launchers are one machine's
_BUILD_RECORD = "rulewright-build.json"
_SAVE = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"kind": *"rulewright save"')

Hashes = Mapping[str, str]


def own_files(folder: Path) -> dict[str, Path]:
    """By their paths from the folder, with forward slashes. Raises Refusal past the limits."""
    files, sizes = {}, {}
    for path in _walk(folder, _SKIPPED):
        name = path.relative_to(folder).as_posix()
        files[name], sizes[name] = path, path.stat().st_size
        if len(files) > MAX_FILES:
            raise Refusal("draft-too-many-files", path=folder, limit=f"{MAX_FILES:,}")
    if sum(sizes.values()) > MAX_BYTES:
        largest = max(sizes, key=sizes.__getitem__)
        raise Refusal("draft-too-large", limit=MAX_BYTES // 10**9, file=largest, size=f"{sizes[largest] // 10**6:,}")
    return files


def links_in(folder: Path) -> list[str]:
    found = _walk(folder, _SKIPPED, links=True)
    return [path.relative_to(folder).as_posix() for path in found if is_link(path)]


def is_link(path: Path) -> bool:
    """Windows's junctions too."""
    return path.is_symlink() or (path.is_dir() and path.resolve().parent != path.parent.resolve())


def _walk(folder: Path, skipped: set[str], *, links: bool = False) -> Iterator[Path]:
    skipped = skipped | _built(folder)
    for path in sorted(folder.iterdir(), key=lambda path: portable(path.name)):
        name = path.name.lower()
        if name.startswith((".", "~$")) or name in LITTER or name in skipped:
            continue
        if is_link(path):
            if links:
                yield path
        elif path.is_dir():
            inner = {one.removeprefix(f"{name}/") for one in skipped if one.startswith(f"{name}/")}
            yield from _walk(path, inner, links=links)
        elif path.is_file() and not _is_save(path):
            yield path


def _is_save(path: Path) -> bool:
    """A save has its own rules in it, and going back to a draft must not take back a match."""
    with path.open("rb") as file:
        return _SAVE.match(file.read(100)) is not None


def _built(folder: Path) -> set[str]:
    """What `build` says that it wrote here."""
    try:
        languages = json.loads((folder / _BUILD_RECORD).read_bytes())["languages"]
        return {_BUILD_RECORD, *(f"{language}/{name}" for language, one in languages.items() for name in one["files"])}
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return set()


def hashes_of(files: Mapping[str, Path]) -> dict[str, str]:
    return {name: hash_of(path) for name, path in files.items()}


def differing(first: Hashes, second: Hashes) -> list[str]:
    """A folder that has been on a Mac may have come back with が as か and a mark in its names."""
    pairs = ({(portable(name), hash) for name, hash in one.items()} for one in (first, second))
    return sorted({name for name, _ in next(pairs) ^ next(pairs)})


def write_files(folder: Path, contents: Mapping[str, bytes | Path], *, durable: bool = True) -> None:
    """Creates them in the order given, with the folders that they need."""
    for name, content in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_new(folder / name, content, durable=durable)


def prune(folder: Path, names: Iterable[str]) -> None:
    """Takes away the folders that these files have left empty. One of only empty folders would still be a variant."""
    for inner in sorted({parent for name in names for parent in Path(name).parents[:-1]}, reverse=True):
        path = folder / inner
        if not path.is_dir() or any(is_link(folder / one) for one in (inner, *inner.parents[:-1])):
            continue
        is_variant = inner.parent.name == "variants"
        inside = (one for one in path.rglob("*") if is_link(one) or not (is_variant and one.is_dir()))
        if all(one.name.lower() in LITTER and one.is_file() for one in inside):
            shutil.rmtree(path, ignore_errors=True)
