"""`rulewright new`."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from ..drafts.standing import found_game
from ..opening import folder_of, opened, refusing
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

    origin = origin or str(STARTER)
    with opened(origin, lang, variant, sets) if variant or sets else nullcontext() as overlaid, refusing(lang):
        start_game(folder, found_game(origin) if overlaid else folder_of(origin, lang), lang, overlaid)
