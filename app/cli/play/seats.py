"""Reads `--seats`, and gets the bots ready."""

from __future__ import annotations

import json
import os
import secrets
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from hashlib import sha256

from platformdirs import user_cache_path

from ....output.terminal.progress import progress_bar
from ....runtime.bots import weight_fitting
from ....runtime.bots.seats import Bot, Judgement, bots_of
from ..game_context import Opened, refuse

HUMAN = Bot("human")


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def fresh_seed() -> int:
    """Short enough to type again."""
    return secrets.randbelow(10**6)


def seats_named(game: Opened, written: str, *, people: bool) -> list[Bot]:
    known = {HUMAN.name: HUMAN} if people else {}
    known |= bots_of(game.source.model)
    names = [name.strip() for name in unicodedata.normalize("NFKC", written).replace("、", ",").split(",")]
    for name in names:
        if name not in known:
            refuse(game.language, "bad-seat", name=name, known=", ".join(known))
    return [known[name] for name in names]


def require_players(game: Opened, count: int) -> None:
    nouns = game.source.model.nouns
    if not nouns.min_players <= count <= nouns.max_players:
        key = "bad-seats" if nouns.min_players < nouns.max_players else "bad-seats-exactly"
        refuse(game.language, key, low=nouns.min_players, high=nouns.max_players, count=count)


def judgement_for(game: Opened, bots: Sequence[Bot], jobs: int) -> Judgement:
    """Fitted once for these rules and this many players, and then kept in the user's cache."""
    if not any(bot.iterations for bot in bots):
        return Judgement()
    engine, players = game.source.native, len(bots)
    key = sha256(f"{weight_fitting.METHOD} {engine.fingerprint} {players}".encode()).hexdigest()
    path = user_cache_path("rulewright", appauthor=False) / f"judgement-{key[:32]}.json"
    with suppress(OSError, ValueError, KeyError, TypeError):
        kept = json.loads(path.read_text(encoding="utf-8"))
        return Judgement(tuple(kept["weights"]), kept["usual_turns"], kept["decisions_a_turn"])
    with progress_bar(game.say("learning"), 1, counted=False) as progress:
        judgement = weight_fitting.fit(engine, players, jobs, progress, weights=not game.source.model.flow.estimate)
    with suppress(OSError):  # it is only fitted again next time
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(asdict(judgement)), encoding="utf-8")
    return judgement
