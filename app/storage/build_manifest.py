"""The record, in an output folder, of the files that `build` wrote there."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from ...output.exports import NAMING_DIGITS

FORMAT = 1
NAME = "rulewright-build.json"
MAX_BYTES = 50_000_000  # a print shop's files for 5,000 designs, each with its own back, take a few million

# Each language's entry has "files", from name to SHA-256, beside what tells a reader which build it was.
Entries = Mapping[str, Mapping[str, Any]]


class Unusable(Exception):
    """The output folder cannot be written to as it is. `key` names the message."""

    def __init__(self, key: str, /, **facts: object) -> None:
        super().__init__(key)
        self.key, self.facts = key, facts


def is_plain_path(path: str) -> bool:
    """Whether it is a file in the output folder or in a language's, which is all that a record may speak of."""
    return re.fullmatch(r"(?:[a-z]{2}/)?\.?\w[\w.-]*", path) is not None


def is_named_for_contents(path: str, hash: str) -> bool:
    """Such a file is named by a save, of which the designer may have copies that no record knows of."""
    return PurePosixPath(path).stem.endswith(f"-{hash[:NAMING_DIGITS]}")


def stored(**content: object) -> bytes:
    return (json.dumps({"format": FORMAT, **content}, ensure_ascii=False, indent=2, sort_keys=True) + "\n").encode()


def loaded(path: Path, key: str) -> Any:
    """The one key that a record has beside its format."""
    try:
        if not path.is_file() or path.stat().st_size > MAX_BYTES:
            raise ValueError
        record = json.loads(path.read_bytes())
        if record["format"] > FORMAT:
            raise Unusable("newer-record", path=path)
        return record[key]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Unusable("bad-record", path=path) from None


def read_manifest(out: Path) -> Entries:
    path = out / NAME
    if not path.exists():
        return {}
    entries = loaded(path, "languages")
    try:
        named = all(re.fullmatch("[a-z]{2}", language) for language in entries)
        if named and all(is_plain_path(name) and isinstance(hash, str) for name, hash in listed(entries).items()):
            return entries
    except (LookupError, TypeError, AttributeError):
        pass
    raise Unusable("bad-record", path=path)


def listed(entries: Entries) -> dict[str, str]:
    """The hash of each file, by its path from the output folder."""
    return {f"{language}/{name}": hash for language, one in entries.items() for name, hash in one["files"].items()}
