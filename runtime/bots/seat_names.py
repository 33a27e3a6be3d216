"""Who sits where, as `--seats` gives it."""

from __future__ import annotations

import secrets
import unicodedata

from ...compiler.model.nodes import Model
from ...dsl.refusal import Refusal
from .seats import Bot, bots_of

HUMAN = Bot("human")


def fresh_seed() -> int:
    """Short enough to type again."""
    return secrets.randbelow(10**6)


def seats_named(model: Model, written: str, *, people: bool) -> list[Bot]:
    known = {HUMAN.name: HUMAN} if people else {}
    known |= bots_of(model)
    names = [name.strip() for name in unicodedata.normalize("NFKC", written).replace("、", ",").split(",")]
    for name in names:
        if name not in known:
            raise Refusal("bad-seat", name=name, known=", ".join(known))
    return [known[name] for name in names]


def require_players(model: Model, count: int) -> None:
    nouns = model.nouns
    if not nouns.min_players <= count <= nouns.max_players:
        key = "bad-seats" if nouns.min_players < nouns.max_players else "bad-seats-exactly"
        raise Refusal(key, low=nouns.min_players, high=nouns.max_players, count=count)
