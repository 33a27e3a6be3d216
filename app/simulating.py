"""`sim`: many matches among bots."""

from __future__ import annotations

import os
import shlex
import subprocess
from collections.abc import Sequence

import typer

from ..output import diagnostics
from ..output.progress import progress_bar
from ..runtime.bots import Bot
from ..runtime.interpreter import Interpreter
from ..runtime.simulation import Outcome, Plan, simulate
from ..runtime.tally import Failure, Tally
from .opening import Opened, refuse
from .seating import judgement_for, require_players, seats_named


def seating(game: Opened, seats: str, players: int | None) -> Sequence[Bot]:
    """One name fills every seat."""
    bots = seats_named(game, seats, people=False)
    if len(bots) > 1 and players not in (None, len(bots)):
        refuse(game.language, "seats-and-players", count=len(bots), players=players)
    if players is None:
        players = len(bots) if len(bots) > 1 else game.source.model.nouns.min_players
    require_players(game, players)
    return bots * (players // len(bots))


def run(game: Opened, plan: Plan, jobs: int, *, native: bool) -> Outcome:
    source = game.source
    try:
        engine = source.native if native else Interpreter(source.untold)
        judgement = judgement_for(game, plan.bots, jobs)
    except KeyboardInterrupt:
        return Outcome(Tally(source.model, len(plan.bots)), 0.0, interrupted=True)
    with progress_bar(game.say("simulating"), plan.games) as progress:
        return simulate(source.model, engine, plan, judgement, jobs, progress)


def _replay(game: Opened, failure: Failure) -> str:
    seats = ",".join(bot.name for bot in failure.bots)
    words = ["rulewright", "play", *game.arguments, "--seats", seats, "--seed", str(failure.error.seed)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def failure_as_json(game: Opened, failure: Failure) -> dict[str, object]:
    return {
        **diagnostics.as_json(failure.error.diagnostic(len(failure.bots)), game.language),
        "matches": failure.count,
        "seed": failure.error.seed,
        "imagined": failure.error.imagined,
        "replay": _replay(game, failure),
    }


def show_failure(game: Opened, failure: Failure) -> None:
    lines = [diagnostics.render(failure.error.diagnostic(len(failure.bots)), game.language)]
    lines += [game.say("replay", count=failure.count), f"  {_replay(game, failure)}", ""]
    typer.echo("\n".join(lines), err=True)
