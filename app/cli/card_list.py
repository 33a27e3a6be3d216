"""Opens a card list that has no game around it, as the command line describes it."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from ...compiler.check.names import BUILT_IN
from ...dsl.card_lists.implied_game import Lone
from ..language import system_language


def lone_list(path: Path, roles: Mapping[str, str] | None = None, language: str | None = None, size: str = "") -> Lone:
    return Lone(path.parent, path.name, roles or {}, language or "", system_language(), size, BUILT_IN)
