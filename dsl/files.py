"""Where a game's files come from: a folder, or texts that were kept. The library's names start with "lib/"."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from .characters import decoded
from .diagnostic import Fault
from .source import SourceFile, Span

CONTENT = Path(__file__).resolve().parent.parent / "content"
LIBRARY = "lib/"
MAX_FILE_BYTES = 2_000_000


class Files(Protocol):
    def names(self, folder: str) -> list[str]:
        """What is directly in a folder, in order, without hidden files. A folder's name, given or found, ends in /."""
        ...

    def read(self, name: str) -> SourceFile:
        """Raises Fault."""
        ...


@dataclass(frozen=True)
class Directory:
    root: Path

    def names(self, folder: str) -> list[str]:
        paths = sorted(((CONTENT if folder.startswith(LIBRARY) else self.root) / folder).glob("*"))
        return [path.name + "/" * path.is_dir() for path in paths if not path.name.startswith(".")]

    def read(self, name: str) -> SourceFile:
        text = decoded(self.data(name, MAX_FILE_BYTES))
        if text is None:
            raise Fault("not-text", Span(SourceFile(name, "")))
        return SourceFile(name, text)

    def data(self, name: str, limit: int) -> bytes:
        root = CONTENT if name.startswith(LIBRARY) else self.root
        path, place = root / name, Span(SourceFile(name, ""))
        try:
            if not path.resolve().is_relative_to(root.resolve()):
                raise Fault("outside-folder", place)
            if path.stat().st_size > limit:
                raise Fault("file-too-large", place, limit=limit)
            return path.read_bytes()
        except (OSError, RuntimeError):  # the second is a loop of links
            raise Fault("unreadable-file", place) from None


_SHIPPED = Directory(CONTENT)


@dataclass(frozen=True)
class Kept:
    """Texts by name. The shipped library stands in for each of its parts that has no file among them."""

    texts: Mapping[str, str]

    def names(self, folder: str) -> list[str]:
        inside = (name.removeprefix(folder) for name in self.texts if name.startswith(folder))
        found = {"".join(name.partition("/")[:2]) for name in inside}
        # A part that was kept must not gain the files that a later version adds to it.
        shipped = folder == LIBRARY or (folder.startswith(LIBRARY) and not found)
        return sorted(found.union(_SHIPPED.names(folder) if shipped else ()))

    def read(self, name: str) -> SourceFile:
        if name in self.texts:
            return SourceFile(name, self.texts[name])
        if name.startswith(LIBRARY):
            return _SHIPPED.read(name)
        raise Fault("unreadable-file", Span(SourceFile(name, "")))
