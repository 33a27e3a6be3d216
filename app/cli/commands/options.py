"""What several commands take alike."""

import json
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ....output.diagnostics import render
from ..game_context import GameContext

BUILD = Path("build")
STUDIED = 600  # matches of a report or a comparison, which any usual number of seats divides


class Language(StrEnum):
    ja = "ja"
    en = "en"


Game = Annotated[str, typer.Argument(help="help-game")]
Lang = Annotated[Language | None, typer.Option("--lang", help="help-lang")]
Variants = Annotated[list[str] | None, typer.Option("--variant", metavar="NAME", help="help-variant")]
Sets = Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="help-set")]
GameOrList = Annotated[str, typer.Argument(help="help-game-or-list")]
Columns = Annotated[list[str] | None, typer.Option("--column", metavar="HEADING=KEY", help="help-column")]
Size = Annotated[str | None, typer.Option("--size", metavar="NAME|WxH", help="help-size")]
Out = Annotated[Path, typer.Option("--out", "-o", metavar="DIR", help="help-out", readable=False)]
Draft = Annotated[bool, typer.Option("--draft", help="help-unfinished")]
Players = Annotated[int | None, typer.Option(help="help-players")]
Seats = Annotated[str, typer.Option(help="help-bots")]
Rotate = Annotated[bool, typer.Option("--rotate", help="help-rotate")]
Seed = Annotated[int | None, typer.Option(help="help-seed")]
Jobs = Annotated[int | None, typer.Option(min=1, max=256, help="help-jobs")]
Report = Annotated[bool, typer.Option("--report", help="help-report")]
ReportOut = Annotated[
    Path | None,
    typer.Option("--out", "-o", metavar="DIR", help="help-report-out", show_default=str(BUILD), readable=False),
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="help-scheduler")]
Json = Annotated[bool, typer.Option("--json", help="help-json")]


def echo_json(result: object) -> None:
    typer.echo(json.dumps(result, ensure_ascii=False, indent=2))


def tell_built(game: GameContext, paths: Sequence[Path], notes: Sequence[str], *, draft: bool) -> None:
    for path in paths:
        typer.echo(path)
    for one in game.source.report.diagnostics:
        typer.echo(render(one, game.language) + "\n", err=True)
    for note in notes:
        typer.echo(note, err=True)
    if draft and paths:
        raise typer.Exit  # its faults are stamped, and so stop nothing
