"""`rulewright test`."""

from typing import Annotated

import typer

from ..console import echo_lines
from ..game_arguments import opened
from .shared_options import Game, Lang, Sets, Variants

Matches = Annotated[int, typer.Option(min=0, help="help-test-matches")]


def test(game: Game, games: Matches = 20, lang: Lang = None, variant: Variants = None, sets: Sets = None) -> None:
    from ....output.pipeline.game_tests import test_game

    with opened(game, lang, variant, sets) as found:
        echo_lines(test_game(found, games))
