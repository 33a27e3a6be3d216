"""The game's text files, read and written so that a change made elsewhere is never overwritten."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from ....compiler.session import Faulty
from ....dsl.characters import decoded, tidied
from ....dsl.editing.card_form import as_stored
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
    return sorted(names, key=lambda one: (one.startswith("variants/"), one.startswith("examples/"), "/" in one, one))


class TextFile:
    """As it is on the disk now."""

    def __init__(self, watched: WatchedGame, name: str, *, may_be_new: bool = False) -> None:
        is_new = may_be_new and _NEW.fullmatch(name)
        if not (is_new or name in listed(watched)):  # no other name is ever made into a path
            raise Declined("no-file", 404, name=name)
        self.watched, self.name = watched, name
        self.data = None if is_new else watched.files.data(name, MAX_FILE_BYTES)
        self.version = "" if self.data is None else version_of(self.data)

    @cached_property
    def text(self) -> str:
        if (text := decoded(self.data or b"")) is None:
            raise Declined("no-file", 404, name=self.name)
        return text

    def write(self, edited: Edited, language: str) -> Data:
        """Gives the new version, and an announcement if the file could not keep its encoding."""
        root, name, before, (text, splices) = self.watched.root, self.name, self.data, edited
        self.watched.require_editable()
        require_finished(root)
        data = text.encode() if before is None else encoded(text, before, splices, is_sheet=is_sheet(name))
        if decoded(data) != tidied(text):
            raise Declined("not-text", name=name)
        if len(data) > MAX_FILE_BYTES or not (root / name).resolve().is_relative_to(root):
            raise Declined("cannot-write", name=name)
        (root / name).parent.mkdir(exist_ok=True)
        try:
            write_atomically(root / name, data, replacing=before)
        except ChangedMeanwhile:
            raise Declined("changed-elsewhere", 409, name=name) from None
        except OSError:
            raise Declined("cannot-write", name=name) from None
        former = encoding_given_up(before, data) if before is not None else ""
        key = "bench-recoded-sheet" if is_sheet(name) else "bench-recoded"
        return {"version": version_of(data), "announcement": former and label(language, key, name=name, former=former)}


def read(watched: WatchedGame, name: str) -> Data:
    file = TextFile(watched, name)
    return {"text": file.text, "version": file.version}


def save(watched: WatchedGame, name: str, text: str, version: str, language: str) -> Data:
    """With no version, it makes a new file of rules."""
    with watched.writing:
        file = TextFile(watched, name, may_be_new=not version)
        if file.version != version:
            raise Declined("changed-elsewhere", 409, name=name)
        return file.write(Edited(as_stored(text)), language)


@dataclass(frozen=True)
class _Unsaved(Directory):
    texts: Mapping[str, str]

    def read(self, name: str) -> SourceFile:
        return SourceFile(name, self.texts[name]) if name in self.texts else super().read(name)


def faults_in(watched: WatchedGame, name: str, text: str, language: str) -> list[Data]:
    """That the game would have, were this saved."""
    files, parts = _Unsaved(watched.root, {name: text if text.endswith("\n") else text + "\n"}), name.split("/")
    own = (parts[1],) if parts[0] == "variants" and parts[2:] else ()
    source = LoadedGame(replace(watched.edition, files=files, variants=own or watched.edition.variants))
    with suppress(Faulty):
        source.check()
    return [as_data(found, language) for found in source.report.diagnostics]
