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
    lang: Lang = None,
    variant: Variants = None,
    sets: Sets = None,
) -> None:
    from ..building import build_game

    with opened(game, lang, variant, sets) as found:
        languages = [found.game_language] if lang else found.source.languages
        for path in build_game(found, languages, out, paper.value):
            typer.echo(path)
