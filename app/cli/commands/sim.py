"""`rulewright sim`."""

from typing import Annotated, Literal

import typer

from ....dsl.refusal import Refusal
from ..console import FAULT, echo_json, echo_lines
from ..game_arguments import opened
from . import shared_options
from .shared_options import BUILD, STUDIED

GAMES = 200

Games = Annotated[
    int | None, typer.Option(min=1, max=10**9, help="help-sim-matches", show_default=f"{GAMES}; --report: {STUDIED}")
]
Trials = Annotated[int | None, typer.Option(min=0, max=10**9, help="help-sim-trials")]


def sim(
    game: shared_options.Game,
    games: Games = None,
    players: shared_options.Players = None,
    seats: shared_options.Seats = "quick",
    rotate: shared_options.Rotate = False,
    seed: shared_options.Seed = None,
    report: shared_options.Report = False,
    out: shared_options.ReportOut = None,
    trials: Trials = None,
    jobs: shared_options.Jobs = None,
    engine: Annotated[Literal["wasm", "interpreter"], typer.Option(help="help-sim-engine")] = "wasm",
    scheduler: shared_options.Scheduler = None,
    as_json: shared_options.Json = False,
    lang: shared_options.Lang = None,
    variant: shared_options.Variants = None,
    sets: shared_options.Sets = None,
) -> None:
    from rich.console import Console

    from ....output.pipeline.simulation import failure_as_json, failure_text
    from ....output.terminal import simulation_summary
    from ....runtime.simulation.plans import plans_for
    from ..lab import ReportFolder, workers_for

    for given, value in (("--out", out), ("--trials", trials)):
        if value is not None and not report:
            raise Refusal("needs-option", given=given, needed="--report")
    failures, path = [], (out or BUILD) / "report"
    with opened(game, lang, variant, sets) as found:
        count, model = games or (STUDIED if report else GAMES), found.source.model
        (plan,) = plans_for([model], seats, players, count, seed, rotate=rotate)
        folder = ReportFolder(path, [found], alone=lang is not None, quiet=as_json) if report else None
        with workers_for(found.language, jobs, scheduler, native=engine == "wasm") as workers:
            outcome = workers.run([(found, plan)], found.say("simulating"), counted=report)
            failures = outcome.tally.failures
            listed = [failure_as_json(found, failure) for failure in failures]
            summary = {**simulation_summary.as_json(model, plan, outcome), "engine": engine, "failures": listed}
            if folder and outcome.sums.games:
                from ....output.reports import simulation_report, terminal

                studied = simulation_report.SimulationReport(found, plan, outcome, summary, workers, trials)
                failures += studied.failures
                context = studied.context(found.language)
                if as_json:
                    echo_json(studied.as_json(context))
                else:
                    if outcome.interrupted:
                        typer.echo(found.say("interrupted", planned=plan.games))
                    terminal.show(terminal.report(context))
                folder.write(studied.files, studied.command)
            elif as_json:
                echo_json(summary)
            else:
                Console().print(*simulation_summary.summary(model, plan, outcome, found.language), sep="\n")
        echo_lines((failure_text(found, failure) for failure in failures), err=True)
    if any(not failure.error.imagined for failure in failures):
        raise typer.Exit(FAULT)
