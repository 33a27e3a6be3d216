"""What `sim --report` and `compare --report` share: the game's words, and the folder that they write."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import typer

from ....output.reports.context import ReportContext
from ....output.reports.names import FigureNames
from ....output.reports.page import ReportPage, html_of
from ....runtime.statistics.challenges import Trial
from ....runtime.statistics.findings import Findings
from ....runtime.statistics.study import Study
from ...storage.build_folder import Output, deliver
from ..game_context import GameContext


def context_of(game: GameContext, study: Study, language: str, trials: Sequence[Trial] = ()) -> ReportContext:
    words = game.source.sources.words
    spoken = language if language in words else next(iter(words))
    return ReportContext(FigureNames(study, (spoken, words[spoken]), language), Findings(study), trials)


def languages_of(game: GameContext, *, alone: bool) -> Sequence[str]:
    return [game.language] if alone else game.source.languages


def output_of(name: str, page: ReportPage, record: Mapping[str, object], table: bytes) -> Output:
    text = json.dumps(record, ensure_ascii=False, indent=2) + "\n"
    files = {f"{name}.html": html_of(page), f"{name}.json": text.encode(errors="replace"), "figures.csv": table}
    return Output(files, {"command": page.command})


def write(game: GameContext, out: Path, outputs: Mapping[str, Output], *, quiet: bool) -> None:
    """A report in another language goes, since it would be of other matches."""
    kept = deliver(out, outputs, list(outputs))
    paths = (str(out / language / name) for language, output in outputs.items() for name in output.files)
    typer.echo("\n".join(["", *paths]), err=quiet)
    for path, to in kept.items():
        typer.echo(game.say("kept-aside", path=path, kept=to), err=True)
