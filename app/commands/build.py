"""`rulewright build`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..opening import opened
from .options import Game, Lang, Sets, Variants

HELP = "印刷用の PDF を作る / Write the print-and-play PDFs"


class Paper(StrEnum):
    a4 = "a4"
    letter = "letter"


def build(
    game: Game,
    out: Annotated[Path, typer.Option("--out", "-o", help="出力先のフォルダ / Where to write")] = Path("build"),
    paper: Annotated[Paper, typer.Option(help="用紙 / The paper size")] = Paper.a4,
    draft: Annotated[
        bool, typer.Option("--draft", help="できていない部分に印を付けて印刷する / Stamp what is unfinished, and print")
    ] = False,
    lang: Lang = None,
    variant: Variants = None,
    sets: Sets = None,
) -> None:
    from ...output.diagnostics import render
    from ..building import build_game

    with opened(game, lang, variant, sets, quiet=True) as found:
        built = build_game(found, out, paper.value, only=lang is not None, draft=draft)
        for path in built.paths:
            typer.echo(path)
        for one in found.source.report.diagnostics:
            typer.echo(render(one, found.language) + "\n", err=True)
        for note in built.notes:
            typer.echo(note, err=True)
        if draft and built.paths:
            raise typer.Exit  # its faults are stamped, and so stop nothing
