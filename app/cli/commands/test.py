"""`rulewright test`."""

from typing import Annotated

import typer

from ..game_context import opened
from .options import Game, Lang, Sets, Variants


def test(
    game: Game,
    games: Annotated[int, typer.Option(min=0, help="help-test-matches")] = 20,
    lang: Lang = None,
    variant: Variants = None,
    sets: Sets = None,
) -> None:
    from ..check.test_run import test_game

    with opened(game, lang, variant, sets) as found:
        for line in test_game(found, games):
            typer.echo(line)
