"""Plays many matches among bots, for `sim`, `compare` and the workbench's lab."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...runtime.bots.seats import Bot, Judgement
from ...runtime.engines.interpreter import Interpreter
from ...runtime.engines.wasm import Wasm
from ...runtime.simulation.shares import RunPlan, Side, Sums
from ...runtime.simulation.threads import RunResult
from ...runtime.simulation.totals import Failure
from .. import diagnostics
from ..shell_commands import command_line
from .game_context import GameContext


@dataclass(frozen=True)
class Workers:
    """The caller decides where matches are played, how progress is shown, and where the bots' learning is kept."""

    play: Callable[[Sequence[Side], str], RunResult]  # given a title for its progress
    judgement_for: Callable[[GameContext, Sequence[Bot]], Judgement]
    native: bool = True  # or else the interpreter plays

    def run(self, games: Sequence[tuple[GameContext, RunPlan]], title: str, *, counted: bool) -> RunResult:
        """Plays the games in step, so that all have played the same number of matches if the run is stopped."""
        try:
            sides = [self._side(game, plan, counted) for game, plan in games]
        except KeyboardInterrupt:
            return RunResult(Sums.empty([len(plan.bots) for _, plan in games]), 0.0, interrupted=True)
        return self.play(sides, title)

    def _side(self, game: GameContext, plan: RunPlan, counted: bool) -> Side:
        source = game.source
        if self.native:
            engine = Wasm(source.counted) if counted else source.native
        else:
            engine = Interpreter(source.counted if counted else source.untold)
        return Side(engine, plan, self.judgement_for(game, plan.bots))


def failure_as_json(game: GameContext, failure: Failure) -> dict[str, object]:
    return {
        **diagnostics.as_json(failure.error.diagnostic(len(failure.bots)), game.language),
        "matches": failure.count,
        "seed": failure.error.seed,
        "imagined": failure.error.imagined,
        "replay": _replay_command(game, failure),
    }


def failure_text(game: GameContext, failure: Failure) -> str:
    fault = diagnostics.render(failure.error.diagnostic(len(failure.bots)), game.language)
    return f"{fault}\n{game.say('replay', count=failure.count)}\n  {_replay_command(game, failure)}\n"


def _replay_command(game: GameContext, failure: Failure) -> str:
    seats = ",".join(bot.name for bot in failure.bots)
    return command_line(["play", *game.arguments, "--seats", seats, "--seed", str(failure.error.seed)])


def repeating_options(plan: RunPlan, outcome: RunResult) -> list[str]:
    """The command-line options that play the same matches again."""
    names = [bot.name for bot in plan.bots]
    words = ["--seats", ",".join(names)] if len(set(names)) > 1 else ["--seats", names[0], "--players", str(len(names))]
    if plan.rotate:
        words.append("--rotate")
    return [*words, "--games", str(outcome.sums.games), "--seed", str(plan.seed)]
