"""The game's text files, read and written so that a change made elsewhere is never overwritten."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from ....compiler.session import Faulty
from ....dsl.characters import decoded, tidied
from ....dsl.editing.encoding import encoded, encoding_given_up
from ....dsl.editing.splices import Edited
from ....dsl.project.files import MAX_FILE_BYTES, Directory
from ....dsl.sheets.grid import is_sheet
from ....dsl.source import SourceFile
from ....output.locales.labels import label
from ....output.pipeline.loaded_game import LoadedGame
from ...storage.atomic_write import ChangedMeanwhile, write_atomically
from ...storage.records import hash_of
from ...versions.folder_checks import require_finished
from ...versions.game_files import own_files
from ..faults import Declined, as_data
from ..shown_game import Data
from ..watched_game import WatchedGame

_TEXTS = (".yaml", ".rules", ".csv", ".tsv")
_NEW = re.compile(r"(?:rules|examples)/\w[\w -]{0,60}\.rules")


def version_of(data: bytes) -> str:
    return hash_of(data)[:16]


def listed(watched: WatchedGame) -> list[str]:
    names = (name for name in own_files(watched.root) if name.lower().endswith(_TEXTS))
    return sorted(
        names, key=lambda name: (name.startswith("variants/"), name.startswith("examples/"), "/" in name, name)
    )


def data_of(watched: WatchedGame, name: str) -> bytes:
    """Only a name that is in the list is ever made into a path."""
    if name not in listed(watched):
        raise Declined("no-file", 404, name=name)
    return watched.files.data(name, MAX_FILE_BYTES)


def text_of(data: bytes, name: str) -> str:
    if (text := decoded(data)) is None:
        raise Declined("no-file", 404, name=name)
    return text


def read(watched: WatchedGame, name: str) -> Data:
    data = data_of(watched, name)
    return {"text": text_of(data, name), "version": version_of(data)}


def save(watched: WatchedGame, name: str, text: str, version: str, language: str) -> Data:
    """With no version, it makes a new file of rules."""
    with watched.writing:
        if not version and _NEW.fullmatch(name):
            return write(watched, name, Edited(as_stored(text)), None, language)
        if version_of(data := data_of(watched, name)) != version:
            raise Declined("changed-elsewhere", 409, name=name)
        return write(watched, name, Edited(as_stored(text)), data, language)


def as_stored(typed: str) -> str:
    """Text from the page, as a file would give it back."""
    return tidied(typed.encode(errors="replace").decode())


def write(watched: WatchedGame, name: str, edited: Edited, before: bytes | None, language: str) -> Data:
    """Whole or not at all. Gives the new version, and an announcement if the file could not keep its encoding."""
    watched.require_editable()
    require_finished(watched.root)
    path, (text, splices) = watched.root / name, edited
    data = text.encode() if before is None else encoded(text, before, splices, is_sheet=is_sheet(name))
    if decoded(data) != tidied(text):
        raise Declined("not-text", name=name)
    if len(data) > MAX_FILE_BYTES or not path.resolve().is_relative_to(watched.root):
        raise Declined("cannot-write", name=name)
    path.parent.mkdir(exist_ok=True)
    try:
        write_atomically(path, data, replacing=before)
    except ChangedMeanwhile:
        raise Declined("changed-elsewhere", 409, name=name) from None
    except OSError:
        raise Declined("cannot-write", name=name) from None
    former = encoding_given_up(before, data) if before is not None else ""
    key = "bench-recoded-sheet" if is_sheet(name) else "bench-recoded"
    return {"version": version_of(data), "announcement": former and label(language, key, name=name, former=former)}


@dataclass(frozen=True)
class _Unsaved(Directory):
    texts: Mapping[str, str]

    def read(self, name: str) -> SourceFile:
        return SourceFile(name, self.texts[name]) if name in self.texts else super().read(name)


def faults_in(watched: WatchedGame, name: str, text: str, language: str) -> Iterator[Data]:
    """That the game would have, were this saved."""
    files, parts = _Unsaved(watched.root, {name: text if text.endswith("\n") else text + "\n"}), name.split("/")
    own = (parts[1],) if parts[0] == "variants" and parts[2:] else ()
    source = LoadedGame(replace(watched.edition, files=files, variants=own or watched.edition.variants))
    with suppress(Faulty):
        source.check()
    return (as_data(found, language) for found in source.report.diagnostics)
