"""`rulewright sim`."""

from enum import StrEnum
from typing import Annotated

import typer

from ..game_context import FAULT, opened, refuse
from .options import (
    BUILD,
    STUDIED,
    Game,
    Jobs,
    Json,
    Lang,
    Players,
    Report,
    ReportOut,
    Rotate,
    Scheduler,
    Seats,
    Seed,
    Sets,
    Variants,
    echo_json,
)

GAMES = 200


class Engine(StrEnum):
    wasm = "wasm"
    interpreter = "interpreter"


Games = Annotated[
    int | None, typer.Option(min=1, max=10**9, help="help-sim-matches", show_default=f"{GAMES}; --report: {STUDIED}")
]
Trials = Annotated[int | None, typer.Option(min=0, max=10**9, help="help-sim-trials")]


def sim(
    game: Game,
    games: Games = None,
    players: Players = None,
    seats: Seats = "quick",
    rotate: Rotate = False,
    seed: Seed = None,
    report: Report = False,
    out: ReportOut = None,
    trials: Trials = None,
    jobs: Jobs = None,
    engine: Annotated[Engine, typer.Option(help="help-sim-engine")] = Engine.wasm,
    scheduler: Scheduler = None,
    as_json: Json = False,
    lang: Lang = None,
    variant: Variants = None,
    sets: Sets = None,
) -> None:
    from rich.console import Console

    from ....output.terminal import simulation_summary
    from ...storage.build_folder import prepare
    from ..lab import simulation
    from ..lab.workers import workers_for

    for given, value in (("--out", out), ("--trials", trials)):
        if value is not None and not report:
            refuse(lang, "needs-option", given=given, needed="--report")
    failures, folder = [], (out or BUILD) / "report"
    with opened(game, lang, variant, sets) as found:
        count, model = games or (STUDIED if report else GAMES), found.source.model
        (plan,) = simulation.plans_for([found], seats, players, count, seed, rotate=rotate)
        if report:
            prepare(folder, found.source.edition.files)
        with workers_for(found.language, jobs, scheduler, native=engine == Engine.wasm) as workers:
            outcome = simulation.run_beside([(found, plan)], workers, found.say("simulating"), counted=report)
            failures = outcome.tally.failures
            listed = [simulation.failure_as_json(found, failure) for failure in failures]
            summary = {**simulation_summary.as_json(model, plan, outcome), "engine": engine.value, "failures": listed}
            if report and outcome.sums.games:
                from ..lab import report as reporting

                studied = reporting.studied(found, plan, outcome, workers, trials)
                failures += studied.failures
                reporting.tell(studied, summary, as_json=as_json)
                reporting.write(studied, summary, folder, alone=lang is not None, quiet=as_json)
            elif as_json:
                echo_json(summary)
            else:
                Console().print(*simulation_summary.summary(model, plan, outcome, found.language), sep="\n")
        for failure in failures:
            simulation.show_failure(found, failure)
    if any(not failure.error.imagined for failure in failures):
        raise typer.Exit(FAULT)
