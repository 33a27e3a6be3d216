"""The form that manifests and journals share: a JSON object with a `format`, which knows files by their SHA-256."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Any

from ...dsl.refusal import Refusal

FORMAT = 1
MAX_BYTES = 50_000_000  # a print shop's files for 5,000 designs, each with its own back, take a few million


def encode_record(content: dict[str, Any], *, sort_keys: bool = False) -> bytes:
    text = json.dumps({"format": FORMAT, **content}, ensure_ascii=False, indent=2, sort_keys=sort_keys)
    return f"{text}\n".encode(errors="backslashreplace")  # a file's name need not be valid Unicode


def read_record(path: Path, if_newer: str) -> dict[str, Any]:
    """Empty if it is missing or damaged. `if_newer` is the id of the message that refuses a later format."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        if path.is_file() and path.stat().st_size <= MAX_BYTES:
            record = json.loads(path.read_bytes())
            if record["format"] > FORMAT:
                raise Refusal(if_newer, path=path, folder=path.parent, found=record["format"], known=FORMAT)
            return record
    return {}


def hash_of(content: bytes | Path) -> str:
    if isinstance(content, bytes):
        return sha256(content).hexdigest()
    with content.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def hash_at(path: Path) -> str | None:
    """None where there is nothing, and empty for a folder or a link."""
    if path.is_symlink() or not path.is_file():
        return "" if os.path.lexists(path) else None
    return hash_of(path)
