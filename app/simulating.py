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
from ..runtime.machine import repeated_rule
from ..runtime.shares import Plan, Side, Sums
from ..runtime.simulation import Outcome
from ..runtime.tally import Failure
from ..runtime.wasm import Wasm
from .machines import Machines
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


def run(game: Opened, plan: Plan, machines: Machines, *, counted: bool = False) -> Outcome:
    return run_beside([(game, plan)], machines, game.say("simulating"), counted=counted)


def run_beside(games: Sequence[tuple[Opened, Plan]], machines: Machines, title: str, *, counted: bool) -> Outcome:
    """Match by match, so that all have played as many whenever they are stopped."""
    try:
        sides = [_side(game, plan, machines, counted) for game, plan in games]
    except KeyboardInterrupt:
        return Outcome(Sums.empty([len(plan.bots) for _, plan in games]), 0.0, interrupted=True)
    with progress_bar(title, games[0][1].games) as progress:
        return machines.play(sides, progress)


def _side(game: Opened, plan: Plan, machines: Machines, counted: bool) -> Side:
    source = game.source
    if machines.native:
        engine = Wasm(source.counted) if counted else source.native
    else:
        engine = Interpreter(source.counted if counted else source.untold)
    return Side(engine, plan, judgement_for(game, plan.bots, machines.jobs), repeated_rule(source.model))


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
