"""The two stored formats: a draft's manifest, and the journal of a change that is under way."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from ...dsl.project.draft_paths import DRAFTS, MANIFEST
from .refusal import Refusal

FORMAT = 1
JOURNAL = f"{DRAFTS}/.unfinished.json"


@dataclass(frozen=True)
class Manifest:
    frozen: str  # the local date and time, with the offset from UTC
    note: str
    files: Mapping[str, str]  # the SHA-256 of each

    @property
    def date(self) -> datetime:
        return datetime.fromisoformat(self.frozen)


@dataclass(frozen=True)
class Journal:
    kept: str  # the draft that holds the game as it was before; empty if the journal is damaged


def stored(record: Manifest | Journal) -> bytes:
    text = json.dumps({"format": FORMAT, **asdict(record)}, ensure_ascii=False, indent=2)
    return f"{text}\n".encode(errors="backslashreplace")  # a file's name need not be valid Unicode


def read_manifest(draft: Path) -> Manifest | None:
    """None if it is missing or damaged. The files are the draft, and can be used without it."""
    match _loaded(draft / MANIFEST):
        case {"frozen": str(frozen), "note": str(note), "files": dict(files)}:
            try:
                if datetime.fromisoformat(frozen).tzinfo and all(isinstance(hash, str) for hash in files.values()):
                    return Manifest(frozen, note, files)
            except ValueError:
                pass
    return None


def read_journal(game: Path) -> Journal | None:
    if not (game / JOURNAL).is_file():
        return None
    kept = _loaded(game / JOURNAL).get("kept")
    return Journal(kept if isinstance(kept, str) else "")


def _loaded(path: Path) -> dict[str, Any]:
    try:
        record = json.loads(path.read_bytes())
        if record["format"] > FORMAT:
            raise Refusal("draft-newer", path=path.parent, found=record["format"], known=FORMAT)
        return record
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return {}
