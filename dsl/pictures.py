"""Tells a picture's file by its name."""

from __future__ import annotations

import re

from .characters import plain

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".svg")
SLASH = re.compile(r"[/\\¥]")  # Japanese Windows shows a backslash as ¥


def is_picture(typed: str) -> bool:
    return "\n" not in typed and plain(typed).strip().lower().endswith(SUFFIXES)
