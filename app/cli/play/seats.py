"""Reads `--seats`, and gets the bots ready."""

from __future__ import annotations

import os
import secrets
import unicodedata

from ....runtime.bots.seats import Bot, bots_of
from ..game_context import GameContext, refuse

HUMAN = Bot("human")


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def fresh_seed() -> int:
    """Short enough to type again."""
    return secrets.randbelow(10**6)


def seats_named(game: GameContext, written: str, *, people: bool) -> list[Bot]:
    known = {HUMAN.name: HUMAN} if people else {}
    known |= bots_of(game.source.model)
    names = [name.strip() for name in unicodedata.normalize("NFKC", written).replace("、", ",").split(",")]
    for name in names:
        if name not in known:
            refuse(game.language, "bad-seat", name=name, known=", ".join(known))
    return [known[name] for name in names]


def require_players(game: GameContext, count: int) -> None:
    nouns = game.source.model.nouns
    if not nouns.min_players <= count <= nouns.max_players:
        key = "bad-seats" if nouns.min_players < nouns.max_players else "bad-seats-exactly"
        refuse(game.language, key, low=nouns.min_players, high=nouns.max_players, count=count)
