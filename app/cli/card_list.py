"""Opens a card list that has no game around it, as the command line describes it."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from ...compiler.check.names import BUILT_IN
from ...dsl.card_lists.implied_game import ImpliedGame
from ..language import system_language


def game_implied_by(
    path: Path, roles: Mapping[str, str] | None = None, language: str | None = None, size: str = ""
) -> ImpliedGame:
    return ImpliedGame(path.parent, path.name, roles or {}, language or "", system_language(), size, BUILT_IN)
