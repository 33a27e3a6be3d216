"""`rulewright play`."""

from typing import Annotated

import typer

from ..opening import opened
from .options import Game, Lang, Sets, Variants

HELP = "ターミナルで対戦する / Play a match in the terminal"


def play(
    game: Game,
    seats: Annotated[str | None, typer.Option(help="例 / For example: human,quick,search")] = None,
    seed: Annotated[int | None, typer.Option(help="同じ数なら同じ配り方 / The same seed, the same deal")] = None,
    lang: Lang = None,
    variant: Variants = None,
    sets: Sets = None,
) -> None:
    from ..playing import play_match
    from ..seating import require_players, seats_named

    with opened(game, lang, variant, sets) as found:
        default = "human" + ",random" * (found.source.model.nouns.min_players - 1)
        seated = seats_named(found, default if seats is None else seats, people=True)
        require_players(found, len(seated))
        play_match(found, seated, seed)
