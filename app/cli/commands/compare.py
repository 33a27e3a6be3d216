"""`rulewright compare`."""

from contextlib import suppress
from typing import Annotated

import typer

from ....compiler.session import Faulty
from ..game_context import FAULT, refusals_in, refuse
from .options import (
    BUILD,
    STUDIED,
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
    Variants,
    echo_json,
)

Games = Annotated[list[str], typer.Argument(metavar="GAME...", help="help-compare-games")]
With = Annotated[list[str] | None, typer.Option("--with", metavar="NAME", help="help-compare-with")]
Sweeps = Annotated[list[str] | None, typer.Option("--set", metavar="NAME=1,2,3", help="help-compare-set")]
OtherSeeds = Annotated[bool, typer.Option("--other-seeds", help="help-compare-other-seeds")]


def compare(
    named: Games,
    withs: With = None,
    sets: Sweeps = None,
    variant: Variants = None,
    games: Annotated[int, typer.Option(min=1, max=10**9, help="help-compare-matches")] = STUDIED,
    players: Players = None,
    seats: Seats = "quick",
    rotate: Rotate = False,
    seed: Seed = None,
    other_seeds: OtherSeeds = False,
    report: Report = False,
    out: ReportOut = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    from ....output.diagnostics import render
    from ....output.reports import terminal
    from ...storage.build_folder import prepare
    from ..lab import comparison, simulation
    from ..lab.compared_games import arguments_for, open_all, sides_of
    from ..lab.workers import workers_for

    given = named, variant or (), withs or (), sets or ()
    sides = sides_of(*given, lang)
    if len(sides) == 1 and not other_seeds:
        refuse(lang, "lab-nothing-to-compare")
    if out and not report:
        refuse(lang, "needs-option", given="--out", needed="--report")
    sides *= 2 if len(sides) == 1 else 1
    opened, folder, failed = open_all(sides, lang), (out or BUILD) / "comparison", False
    language = opened[0].language
    with suppress(Faulty), refusals_in(language):
        plans = simulation.plans_for(opened, seats, players, games, seed, rotate=rotate, other_seeds=other_seeds)
        for game in opened if report else ():
            prepare(folder, game.source.edition.files)
        with workers_for(language, jobs, scheduler) as workers:
            found = comparison.compared(sides, opened, plans, workers)
        told = found.told(language)
        if as_json:
            echo_json(comparison.as_json(found, told))
        else:
            simulation.show_if_stopped(opened[0], plans[0], found.outcome)
            terminal.show(terminal.comparison(told))
        for game, study in zip(opened, found.studies, strict=True):
            for failure in study.tally.failures:
                simulation.show_failure(game, failure)
                failed |= not failure.error.imagined
        if report and found.outcome.sums.games:
            words = ["compare", *arguments_for(*given), *["--other-seeds"] * other_seeds, "--report"]
            comparison.write(found, words, folder, alone=lang is not None, quiet=as_json)
    for text in dict.fromkeys(render(one, language) for game in opened for one in game.source.report.diagnostics):
        typer.echo(text + "\n", err=True)
    if failed or any(game.source.report.failed for game in opened):
        raise typer.Exit(FAULT)
