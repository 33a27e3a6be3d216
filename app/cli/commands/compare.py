"""`rulewright compare`."""

from contextlib import suppress
from typing import Annotated

import typer

from ....compiler.session import Faulty
from ....dsl.refusal import Refusal
from ....output.diagnostics import render
from ....output.locales.labels import label
from ....output.pipeline.game_context import GameContext
from ...language import own_language
from ..console import FAULT, echo_json, echo_lines, refusals_in
from ..game_arguments import folder_of
from . import shared_options
from .shared_options import BUILD, STUDIED

Games = Annotated[list[str], typer.Argument(metavar="GAME...", help="help-compare-games")]
With = Annotated[list[str] | None, typer.Option("--with", metavar="NAME", help="help-compare-with")]
Sweeps = Annotated[list[str] | None, typer.Option("--set", metavar="NAME=1,2,3", help="help-compare-set")]
OtherSeeds = Annotated[bool, typer.Option("--other-seeds", help="help-compare-other-seeds")]


def compare(
    named: Games,
    withs: With = None,
    sets: Sweeps = None,
    variant: shared_options.Variants = None,
    games: Annotated[int, typer.Option(min=1, max=10**9, help="help-compare-matches")] = STUDIED,
    players: shared_options.Players = None,
    seats: shared_options.Seats = "quick",
    rotate: shared_options.Rotate = False,
    seed: shared_options.Seed = None,
    other_seeds: OtherSeeds = False,
    report: shared_options.Report = False,
    out: shared_options.ReportOut = None,
    jobs: shared_options.Jobs = None,
    scheduler: shared_options.Scheduler = None,
    as_json: shared_options.Json = False,
    lang: shared_options.Lang = None,
) -> None:
    from ....output.pipeline.compared_games import arguments_for, sides_of
    from ....output.pipeline.simulation import failure_text
    from ....output.reports import terminal
    from ....output.reports.comparison_report import ComparisonReport
    from ....runtime.simulation.plans import plans_for
    from ..lab import ReportFolder, workers_for

    given = named, variant or (), withs or (), sets or ()
    sides, arguments = sides_of(*given), arguments_for(*given) + (["--other-seeds"] if other_seeds else [])
    if len(sides) == 1:
        if not other_seeds:
            raise Refusal("lab-nothing-to-compare")
        sides += sides  # the game against itself
    if out and not report:
        raise Refusal("needs-option", given="--out", needed="--report")
    folders = {game: folder_of(game, lang) for game in dict.fromkeys(named)}
    sources = [side.load(folders[side.game]) for side in sides]
    language, path, failed = lang or own_language(sources[0]), (out or BUILD) / "comparison", False
    opened = [GameContext(source, side.game, language) for side, source in zip(sides, sources, strict=True)]
    with suppress(Faulty), refusals_in(language):
        models = [source.model for source in sources]
        plans = plans_for(models, seats, players, games, seed, rotate=rotate, other_seeds=other_seeds)
        folder = ReportFolder(path, opened, alone=lang is not None, quiet=as_json) if report else None
        with workers_for(language, jobs, scheduler) as workers:
            found = ComparisonReport(sides, opened, plans, workers, arguments)
        comparison = found.comparison(language)
        if as_json:
            echo_json(found.as_json(comparison))
        else:
            if found.outcome.interrupted:
                typer.echo(label(language, "interrupted", planned=games))
            terminal.show(terminal.comparison(comparison))
        for game, study in zip(opened, found.studies, strict=True):
            for failure in study.tally.failures:
                typer.echo(failure_text(game, failure), err=True)
                failed |= not failure.error.imagined
        if folder and found.outcome.sums.games:
            folder.write(found.files, found.command)
    faults = (render(one, language) + "\n" for source in sources for one in source.report.diagnostics)
    echo_lines(dict.fromkeys(faults), err=True)
    if failed or any(source.report.failed for source in sources):
        raise typer.Exit(FAULT)
