"""`rulewright draft`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from ....compiler.session import Faulty
from ....output.locales.translator import Translator
from ....output.pipeline.game_context import GameContext
from ....output.pipeline.loaded_game import LoadedGame
from ...language import first_language
from ...storage.atomic_write import refusing_file_errors
from ...versions.folder_checks import found_game, game_of, home_of, require_editable, versions_to_compare
from ..console import FAULT, WrongCall, echo_lines, refusals_in, show_diagnostics
from ..game_arguments import edition_of, opened
from .shared_options import Game, Lang, Sets, Variants

Name = Annotated[str, typer.Argument(help="help-draft-name")]
Note = Annotated[str, typer.Option(help="help-draft-note")]

draft = typer.Typer()


@draft.command(help="help-draft-freeze")
def freeze(game: Game, name: Name, note: Note = "", lang: Lang = None) -> None:
    from ...versions import freeze_and_restore

    folder, say = _editable(game, lang)
    with refusals_in(say.language), refusing_file_errors():
        echo_lines(freeze_and_restore.freeze(folder, name, note, say))


@draft.command("list", help="help-draft-list")
def list_drafts(game: Game, lang: Lang = None) -> None:
    from ...versions import freeze_and_restore

    with refusing_file_errors():
        folder = game_of(home_of(game))
        echo_lines(freeze_and_restore.listing(folder, Translator(lang or first_language(folder))))


@draft.command(help="help-draft-restore")
def restore(game: Game, name: Name, lang: Lang = None) -> None:
    from ...versions import freeze_and_restore

    folder, say = _editable(game, lang)
    with refusals_in(say.language), refusing_file_errors():
        echo_lines(freeze_and_restore.restore(folder, name, say))


@draft.command(help="help-draft-diff")
def diff(
    before: Annotated[str, typer.Argument(help="help-draft-before")],
    after: Annotated[str | None, typer.Argument(help="help-draft-after")] = None,
    lang: Lang = None,
    variant: Variants = None,
    sets: Sets = None,
) -> None:
    from ....output.pipeline.game_diff import versions_compared

    with refusing_file_errors():
        before, after = versions_to_compare(before, after, overlaid=bool(variant or sets))
    editions = edition_of(before, lang, (), ()), edition_of(after, lang, variant, sets)
    language = lang or first_language(found_game(after))
    old = GameContext(LoadedGame(editions[0]), before, language)
    new = GameContext(LoadedGame(editions[1]), after, language)
    with refusals_in(language), suppress(Faulty):
        echo_lines(versions_compared(old, new))
        return
    faulty = old if old.source.report.failed else new
    show_diagnostics(faulty.source.report.diagnostics, language)
    typer.echo(faulty.say("diff-faulty", game=" ".join(faulty.arguments)), err=True)
    raise typer.Exit(FAULT)


@draft.command(help="help-draft-promote")
def promote(game: Game, lang: Lang = None, variant: Variants = None, sets: Sets = None) -> None:
    from ...versions import promotion

    folder, say = _editable(game, lang)
    if not (variant or sets):
        raise WrongCall([say("promote-what")])
    with opened(game, lang, variant, sets) as found, refusing_file_errors():
        typer.echo(found.say("promote-checking"), err=True)
        echo_lines(promotion.promote(folder, found.source, found.say))


def _editable(game: str, language: str | None) -> tuple[Path, Translator]:
    """The game's folder and language. It is not loaded, since these commands must work on a broken game too."""
    with refusing_file_errors():
        require_editable(folder := home_of(game), game)
    return folder, Translator(language or first_language(folder))
