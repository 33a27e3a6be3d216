"""`rulewright play`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ..game_context import opened, refuse
from .options import Lang, Sets, Variants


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
    from ..play.match_loop import play_match
    from ..play.saved_match import PlayOptions, replay_match, resume_match
    from ..play.seats import require_players, seats_named

    if resume and replay:
        refuse(lang, "resume-or-replay")
    if path := resume or replay:
        (resume_match if resume else replay_match)(path, PlayOptions(game, seats, seed, save, lang, variant, sets))
        return
    if game is None:
        refuse(lang, "game-needed")
    with opened(game, lang, variant, sets) as found:
        default = "human" + ",random" * (found.source.model.nouns.min_players - 1)
        seated = seats_named(found, default if seats is None else seats, people=True)
        require_players(found, len(seated))
        play_match(found, seated, seed, save)
