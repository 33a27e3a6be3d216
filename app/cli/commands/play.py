"""`rulewright play`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ....dsl.refusal import Refusal
from ..game_arguments import opened
from .shared_options import Lang, Sets, Variants


def _file(help: str) -> Any:
    # Whether it can be read is found when it is opened, which also gives the reason.
    return typer.Option(metavar="FILE", help=help, readable=False)


def play(
    game: Annotated[str | None, typer.Argument(help="help-game")] = None,
    seats: Annotated[str | None, typer.Option(help="help-play-seats")] = None,
    seed: Annotated[int | None, typer.Option(help="help-play-seed")] = None,
    save: Annotated[Path | None, _file("help-play-save")] = None,
    resume: Annotated[Path | None, _file("help-play-resume")] = None,
    replay: Annotated[Path | None, _file("help-play-replay")] = None,
    lang: Lang = None,
    variant: Variants = None,
    sets: Sets = None,
) -> None:
    from ....runtime.bots.seats import match_seats
    from ..play.match_loop import play_match
    from ..play.resume_and_replay import PlayOptions, open_save

    if resume and replay:
        raise Refusal("resume-or-replay")
    if path := resume or replay:
        open_save(path, PlayOptions(game, seats, seed, save, lang, variant, sets), under_present_rules=not resume)
        return
    if game is None:
        raise Refusal("game-needed")
    with opened(game, lang, variant, sets) as found:
        default = "human" + ",random" * (found.source.model.nouns.min_players - 1)
        play_match(found, match_seats(found.source.model, default if seats is None else seats), seed, save)
