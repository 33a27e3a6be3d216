"""The record, in an output folder, of the files that `build` wrote there."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from ...dsl.refusal import Refusal
from ...output.exports import NAMING_DIGITS
from .records import encode_record, read_record

NAME = "rulewright-build.json"

# Each language's entry has "files", from name to SHA-256, beside what tells a reader which build it was.
Entries = Mapping[str, Mapping[str, Any]]


def is_plain_path(path: str) -> bool:
    """Whether it is a file in the output folder or in a language's, which is all that a record may speak of."""
    return re.fullmatch(r"(?:[a-z]{2}/)?\.?\w[\w.-]*", path) is not None


def is_named_for_contents(path: str, hash: str) -> bool:
    """An exported Tabletop Simulator save refers to such a file, and the designer may have kept copies of that save."""
    return PurePosixPath(path).stem.endswith(f"-{hash[:NAMING_DIGITS]}")


def encode_manifest(entries: Entries) -> bytes:
    return encode_record({"languages": entries}, sort_keys=True)


def read_manifest(out: Path) -> Entries:
    path = out / NAME
    if not path.exists():
        return {}
    with suppress(LookupError, TypeError, AttributeError):
        entries = read_record(path, "newer-record")["languages"]
        named = all(re.fullmatch("[a-z]{2}", language) for language in entries)
        if named and all(is_plain_path(name) and isinstance(hash, str) for name, hash in listed(entries).items()):
            return entries
    raise Refusal("bad-record", path=path)


def listed(entries: Entries) -> dict[str, str]:
    """The hash of each file, by its path from the output folder."""
    return {f"{language}/{name}": hash for language, one in entries.items() for name, hash in one["files"].items()}
