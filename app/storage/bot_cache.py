"""What the bots have learnt of each game, kept in the user's cache folder."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict

from platformdirs import user_cache_path

from ...output.pipeline.game_context import GameContext
from ...output.terminal.progress import progress_bar
from ...runtime.bots import weight_fitting
from ...runtime.bots.seats import Bot, Judgement
from ...runtime.cores import all_cores
from .atomic_write import write_atomically
from .records import hash_of


def judgement_for(game: GameContext, bots: Sequence[Bot], jobs: int | None = None) -> Judgement:
    """Fitted once for these rules and this many players, on so many cores or on all."""
    if not any(bot.iterations for bot in bots):
        return Judgement()
    engine, players = game.source.native, len(bots)
    key = hash_of(f"{weight_fitting.METHOD} {engine.fingerprint} {players}".encode())
    path = user_cache_path("rulewright", appauthor=False) / f"judgement-{key[:32]}.json"
    found = None
    with suppress(OSError, ValueError, KeyError, TypeError):
        found = path.read_bytes()
        kept = json.loads(found)
        return Judgement(
            tuple(kept["weights"]),
            kept["usual_turns"],
            kept["decisions_a_turn"],
            tuple(kept["shifts"]),
            kept["patience"],
        )
    with progress_bar(game.say("learning"), 1, counted=False) as progress:
        judgement = weight_fitting.fit(
            engine, players, jobs or all_cores(), progress, weights=not game.source.model.flow.estimate
        )
    with suppress(OSError):  # it is only fitted again next time
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, json.dumps(asdict(judgement)).encode(), replacing=found)
    return judgement
