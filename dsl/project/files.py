"""Where a game's files come from: a folder, or texts that were kept. The library's names start with "lib/"."""

from __future__ import annotations

import json
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from ..characters import decoded, tidied
from ..diagnostic import Fault
from ..frozen import frozen_value
from ..sheets.grid import is_workbook
from ..source import SourceFile, Span
from .draft_paths import MANIFEST, draft_around
from .sources import RULES_VERSION

CONTENT = Path(__file__).resolve().parents[2] / "content"
LIBRARY = "lib/"
MAX_FILE_BYTES = 2_000_000
MAX_WORKBOOK_BYTES = 50_000_000  # it may have pictures in it


def portable(name: str) -> str:
    """A file's name in a form that is the same on every system. macOS may store が as か and a mark."""
    return unicodedata.normalize("NFC", name)


def name_order(name: str) -> str:
    """A sort key. Rules apply in the order of their files, and `Path` objects sort differently on Windows."""
    return name.removesuffix("/")


def limit_of(name: str) -> int:
    return MAX_WORKBOOK_BYTES if is_workbook(name) else MAX_FILE_BYTES


def file_of(name: str, data: bytes) -> SourceFile:
    place = Span(SourceFile(name, ""))
    if is_workbook(name):
        from ..sheets.workbook import text_of_workbook

        return SourceFile(name, text_of_workbook(data, place))
    if (text := decoded(data)) is None:
        raise Fault("not-text", place)
    return SourceFile(name, text)


class Files(Protocol):
    @property
    def rules_version(self) -> int:
        """Of the language in which they were stored."""
        ...

    def names(self, folder: str) -> list[str]:
        """What is directly in a folder, in order, without hidden files. A folder's name, given or found, ends in /."""
        ...

    def read(self, name: str) -> SourceFile:
        """Raises Fault."""
        ...


@dataclass(frozen=True)
class Directory:
    root: Path

    @property
    def rules_version(self) -> int:
        """A game means what the language does today, and a draft what it did when it was frozen."""
        if draft_around(self.root) == self.root.resolve():
            with suppress(Fault, ValueError, TypeError, AttributeError, RecursionError):  # the manifest is optional
                return int(json.loads(self.data(MANIFEST, MAX_FILE_BYTES)).get("rules_version", 1))
        return RULES_VERSION

    def names(self, folder: str) -> list[str]:
        paths = ((CONTENT if folder.startswith(LIBRARY) else self.root) / folder).glob("*")
        names = (f"{path.name}/" if path.is_dir() else path.name for path in paths if not path.name.startswith("."))
        return sorted(names, key=lambda name: (name_order(portable(name)), name))

    def read(self, name: str) -> SourceFile:
        data = self.data(name, limit_of(name))
        is_shipped = name.startswith(LIBRARY) or (self.root.parent == CONTENT and not is_workbook(name))
        return SourceFile(name, tidied(data.decode())) if is_shipped else file_of(name, data)

    def holds(self, name: str) -> bool:
        with suppress(OSError, RuntimeError, ValueError):
            return (self.root / name).resolve().is_relative_to(self.root.resolve()) and (self.root / name).is_file()
        return False

    def data(self, name: str, limit: int) -> bytes:
        root = CONTENT if name.startswith(LIBRARY) else self.root
        path, place = root / name, Span(SourceFile(name, ""))
        try:
            if not path.resolve().is_relative_to(root.resolve()):
                raise Fault("outside-folder", place)
            if not path.is_file():  # reading a pipe might never end
                raise Fault("unreadable-file", place)
            if path.stat().st_size > limit:
                raise Fault("file-too-large", place, limit=limit)
            return path.read_bytes()
        except (OSError, RuntimeError):  # the second is a loop of links
            raise Fault("unreadable-file", place) from None


_SHIPPED = Directory(CONTENT)


@frozen_value
class Kept:
    """Files in memory, such as those in a save. A library that is not among them is read from the shipped ones."""

    texts: Mapping[str, str]
    rules_version: int = RULES_VERSION

    def names(self, folder: str) -> list[str]:
        inside = (name.removeprefix(folder) for name in self.texts if name.startswith(folder))
        found = {"".join(name.partition("/")[:2]) for name in inside}
        # A library that was kept must not gain the files that a later version adds to it.
        shipped = folder == LIBRARY or (folder.startswith(LIBRARY) and not found)
        return sorted(found.union(_SHIPPED.names(folder) if shipped else ()), key=name_order)

    def read(self, name: str) -> SourceFile:
        if name in self.texts:
            return SourceFile(name, self.texts[name])
        if name.startswith(LIBRARY):
            return _SHIPPED.read(name)
        raise Fault("unreadable-file", Span(SourceFile(name, "")))
