"""Which matches a simulation or a comparison is to play."""

from __future__ import annotations

from collections.abc import Sequence

from ...compiler.model.nodes import Model
from ...dsl.refusal import Refusal
from ..bots.seats import Bot, fresh_seed, require_players, seats_named
from .shares import RunPlan


def plans_for(
    models: Sequence[Model],
    seats: str,
    players: int | None,
    count: int,
    seed: int | None,
    *,
    rotate: bool,
    other_seeds: bool = False,
) -> list[RunPlan]:
    """Unless told, for the fewest players that all the games take."""
    seed = fresh_seed() if seed is None else seed
    if players is None:
        players = max(len(_seating(model, seats, None)) for model in models)
    seatings = enumerate(_seating(model, seats, players) for model in models)
    return [RunPlan(bots, count, seed + at if other_seeds else seed, rotate) for at, bots in seatings]


def _seating(model: Model, seats: str, players: int | None) -> Sequence[Bot]:
    """One name fills every seat."""
    bots = seats_named(model, seats, people=False)
    if len(bots) > 1 and players not in (None, len(bots)):
        raise Refusal("seats-and-players", count=len(bots), players=players)
    if players is None:
        players = len(bots) if len(bots) > 1 else model.nouns.min_players
    require_players(model, players)
    return bots * (players // len(bots))
