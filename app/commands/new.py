"""`rulewright new`."""

from pathlib import Path
from typing import Annotated

import typer

from ..opening import folder_of
from .options import Lang, Sets, Variants

HELP = "新しいゲームのフォルダを作る / Start a game folder"


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    origin: Annotated[str | None, typer.Option("--from", help="写す元のゲーム / A game to copy")] = None,
    lang: Lang = None,
    variant: Variants = None,
    sets: Sets = None,
) -> None:
    from ..starting import STARTER, start_game

    start_game(folder, folder_of(origin or str(STARTER), lang), lang)
