"""Many matches among bots, for `sim` and `compare`."""

from __future__ import annotations

from collections.abc import Sequence

import typer

from ....output import diagnostics
from ....output.shell_commands import command_line
from ....output.terminal.progress import progress_bar
from ....runtime.bots.seats import Bot
from ....runtime.engines.interpreter import Interpreter
from ....runtime.engines.wasm import Wasm
from ....runtime.match.machine import repeated_rule
from ....runtime.simulation.shares import Plan, Side, Sums
from ....runtime.simulation.threads import Outcome
from ....runtime.simulation.totals import Failure
from ...storage.bot_cache import judgement_for
from ..game_context import GameContext, refuse
from ..play.seats import fresh_seed, require_players, seats_named
from .workers import Workers


def _seating(game: GameContext, seats: str, players: int | None) -> Sequence[Bot]:
    """One name fills every seat."""
    bots = seats_named(game, seats, people=False)
    if len(bots) > 1 and players not in (None, len(bots)):
        refuse(game.language, "seats-and-players", count=len(bots), players=players)
    if players is None:
        players = len(bots) if len(bots) > 1 else game.source.model.nouns.min_players
    require_players(game, players)
    return bots * (players // len(bots))


def plans_for(
    games: Sequence[GameContext],
    seats: str,
    players: int | None,
    count: int,
    seed: int | None,
    *,
    rotate: bool,
    other_seeds: bool = False,
) -> list[Plan]:
    """Unless told, for the fewest players that all the games take."""
    seed = fresh_seed() if seed is None else seed
    players = players if players is not None else max(len(_seating(game, seats, None)) for game in games)
    seatings = enumerate(_seating(game, seats, players) for game in games)
    return [Plan(bots, count, seed + at * other_seeds, rotate) for at, bots in seatings]


def run_beside(games: Sequence[tuple[GameContext, Plan]], workers: Workers, title: str, *, counted: bool) -> Outcome:
    """Match by match, so that all have played as many whenever they are stopped."""
    try:
        sides = [_side(game, plan, workers, counted) for game, plan in games]
    except KeyboardInterrupt:
        return Outcome(Sums.empty([len(plan.bots) for _, plan in games]), 0.0, interrupted=True)
    with progress_bar(title, games[0][1].games) as progress:
        return workers.play(sides, progress)


def _side(game: GameContext, plan: Plan, workers: Workers, counted: bool) -> Side:
    source = game.source
    if workers.native:
        engine = Wasm(source.counted) if counted else source.native
    else:
        engine = Interpreter(source.counted if counted else source.untold)
    return Side(
        engine, plan, judgement_for(source, plan.bots, workers.jobs, game.language), repeated_rule(source.model)
    )


def arguments_of(plan: Plan, outcome: Outcome) -> list[str]:
    """That play the same matches again."""
    names = [bot.name for bot in plan.bots]
    seats = ["--seats", ",".join(names)] if len(set(names)) > 1 else ["--seats", names[0], "--players", str(len(names))]
    return [*seats, *["--rotate"] * plan.rotate, "--games", str(outcome.sums.games), "--seed", str(plan.seed)]


def show_if_stopped(game: GameContext, plan: Plan, outcome: Outcome) -> None:
    if outcome.interrupted:
        typer.echo(game.say("interrupted", planned=plan.games))


def _replay(game: GameContext, failure: Failure) -> str:
    seats = ",".join(bot.name for bot in failure.bots)
    return command_line(["play", *game.arguments, "--seats", seats, "--seed", str(failure.error.seed)])


def failure_as_json(game: GameContext, failure: Failure) -> dict[str, object]:
    return {
        **diagnostics.as_json(failure.error.diagnostic(len(failure.bots)), game.language),
        "matches": failure.count,
        "seed": failure.error.seed,
        "imagined": failure.error.imagined,
        "replay": _replay(game, failure),
    }


def show_failure(game: GameContext, failure: Failure) -> None:
    lines = [diagnostics.render(failure.error.diagnostic(len(failure.bots)), game.language)]
    lines += [game.say("replay", count=failure.count), f"  {_replay(game, failure)}", ""]
    typer.echo("\n".join(lines), err=True)
