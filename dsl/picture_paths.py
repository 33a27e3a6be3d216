"""How a picture's file is named, and where it is not looked for."""

from __future__ import annotations

import re

from .characters import plain
from .project.draft_paths import DRAFTS, comparable
from .project.files import LIBRARY

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".svg")
NOT_SEARCHED = (f"{DRAFTS}/", "build/", LIBRARY)
SLASH = re.compile(r"[/\\¥]")  # Japanese Windows shows a backslash as ¥


def is_picture(typed: str) -> bool:
    return "\n" not in typed and plain(typed).strip().lower().endswith(SUFFIXES)


def path_parts(typed: str) -> list[str]:
    """The same for two spellings that Windows takes for one path."""
    return [part for part in SLASH.split(comparable(typed)) if part not in ("", ".")]
