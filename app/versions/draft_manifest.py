"""A draft's manifest: when it was frozen, with what note, and with which files."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from ...dsl.project.draft_paths import MANIFEST
from ..storage.records import read_record


@dataclass(frozen=True)
class Manifest:
    frozen: str  # the local date and time, with the offset from UTC
    note: str
    files: Mapping[str, str]  # the SHA-256 of each

    @property
    def date(self) -> datetime:
        return datetime.fromisoformat(self.frozen)


def read_manifest(draft: Path) -> Manifest | None:
    """None if it is missing or damaged. The files are the draft, and can be used without it."""
    with suppress(OSError, ValueError):
        match read_record(draft / MANIFEST, "draft-newer"):
            case {"frozen": str(frozen), "note": str(note), "files": dict(files)}:
                if datetime.fromisoformat(frozen).tzinfo and all(isinstance(hash, str) for hash in files.values()):
                    return Manifest(frozen, note, files)
            case _:
                pass
    return None
