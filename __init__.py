"""Rulewright: a design compiler for tabletop games."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .app.api import Game, GameError, Match, RuleError, load

__all__ = ["Game", "GameError", "Match", "RuleError", "load"]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that a command imports only the layers that it needs.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .app import api

    return getattr(api, name)
