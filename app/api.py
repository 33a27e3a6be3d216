"""The Python interface."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from ..compiler.session import Faulty
from ..dsl.game_reader import find_game
from ..dsl.project.edition import Edition
from ..dsl.project.files import Directory
from ..dsl.refusal import Refusal
from ..output.diagnostics import as_json, render
from ..output.locales.translator import refusal_text
from ..output.pipeline.loaded_game import LoadedGame
from ..runtime.match.machine import Machine, RuleError
from ..runtime.match.match import Match
from .versions.folder_checks import require_readable

__all__ = ["Game", "GameError", "Match", "RuleError", "load"]


class GameError(Exception):
    """The game has faults. `diagnostics` lists them as `rulewright check --json` does."""

    def __init__(self, message: str, diagnostics: list[dict[str, str | int]]) -> None:
        super().__init__(message)
        self.diagnostics = diagnostics


class Game:
    """Made by `load`."""

    def __init__(self, source: LoadedGame) -> None:
        self._model, self._engine = source.model, source.engine

    @property
    def players(self) -> range:
        """The numbers of players that it takes."""
        return range(self._model.nouns.min_players, self._model.nouns.max_players + 1)

    def start(self, players: int | None = None, seed: int | None = None) -> Match:
        """A match at its first decision: by default, of the fewest players and with a fresh seed."""
        players = self.players[0] if players is None else players
        if players not in self.players:
            raise ValueError(f"this game takes {self.players[0]} to {self.players[-1]} players, not {players}")
        machine = Machine(self._model, self._engine, players, secrets.randbelow(10**9) if seed is None else seed)
        machine.run()
        return Match(machine)


def load(game: str | PathLike[str], variants: Iterable[str] = ()) -> Game:
    """Loads a folder, or a shipped game by name, with the variants laid over it."""
    folder = find_game(game if isinstance(game, str) else Path(game))
    try:
        require_readable(folder or Path(game))
        if folder is None:
            raise FileNotFoundError(f"no game.yaml in {str(game)!r}, and no shipped game of that name")
        source = LoadedGame(Edition(Directory(folder), (variants,) if isinstance(variants, str) else tuple(variants)))
    except Refusal as refusal:
        raise ValueError(refusal_text(refusal, "en")) from None
    try:
        return Game(source)
    except Faulty:
        found = source.report.diagnostics
        raise GameError(
            "\n\n".join(render(one, "en") for one in found), [as_json(one, "en") for one in found]
        ) from None
