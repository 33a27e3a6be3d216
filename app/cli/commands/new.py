"""`rulewright new`."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from ....dsl.card_lists.implied_game import is_list
from ...storage.atomic_write import refusing_file_errors
from ...versions.folder_checks import found_game
from ..console import refusals_in, show_understood
from ..game_arguments import ListOptions, folder_of, opened
from .options import Columns, Lang, Sets, Size, Variants


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="help-new-folder", readable=False)],
    origin: Annotated[str | None, typer.Option("--from", metavar="GAME", help="help-new-from")] = None,
    lang: Lang = None,
    variant: Variants = None,
    sets: Sets = None,
    columns: Columns = None,
    size: Size = None,
) -> None:
    from ..new.starter_game import STARTER, start_from_list, start_game

    origin = origin or str(STARTER)
    if is_list(Path(origin)) or columns or size:
        with opened(origin, lang, variant, sets, of_list=ListOptions(columns, size)) as found, refusing_file_errors():
            show_understood(found)
            start_from_list(folder, found)
        return
    with (
        opened(origin, lang, variant, sets) if variant or sets else nullcontext() as overlaid,
        refusals_in(lang),
        refusing_file_errors(),
    ):
        start_game(folder, found_game(origin) if overlaid else folder_of(origin, lang), lang, overlaid)
