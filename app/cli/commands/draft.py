"""`rulewright draft`."""

from collections.abc import Iterable
from typing import Annotated

import typer

from ....output.locales.translator import Translator
from ...language import first_language
from ...versions.folder_checks import game_of, home_of, require_editable
from ..game_context import opened, refuse, refusing
from .options import Game, Lang, Sets, Variants

Name = Annotated[str, typer.Argument(help="help-draft-name")]

draft = typer.Typer()


@draft.command(help="help-draft-freeze")
def freeze(
    game: Game,
    name: Name,
    note: Annotated[str, typer.Option(help="help-draft-note")] = "",
    lang: Lang = None,
) -> None:
    from ...versions import freeze_and_restore

    with refusing(lang):
        require_editable(folder := home_of(game), game)
    with refusing(language := lang or first_language(folder)):
        _echo(freeze_and_restore.freeze(folder, name, note, Translator(language)))


@draft.command("list", help="help-draft-list")
def list_drafts(game: Game, lang: Lang = None) -> None:
    from ...versions import freeze_and_restore

    with refusing(lang):
        folder = game_of(home_of(game))
        _echo(freeze_and_restore.listing(folder, Translator(lang or first_language(folder))))


@draft.command(help="help-draft-restore")
def restore(game: Game, name: Name, lang: Lang = None) -> None:
    from ...versions import freeze_and_restore

    with refusing(lang):
        require_editable(folder := home_of(game), game)
    with refusing(language := lang or first_language(folder)):
        _echo(freeze_and_restore.restore(folder, name, Translator(language)))


@draft.command(help="help-draft-diff")
def diff(
    before: Annotated[str, typer.Argument(help="help-draft-before")],
    after: Annotated[str | None, typer.Argument(help="help-draft-after")] = None,
    lang: Lang = None,
    variant: Variants = None,
    sets: Sets = None,
) -> None:
    from ...versions.diff import compare

    _echo(compare(before, after, lang, variant or (), sets or ()))


@draft.command(help="help-draft-promote")
def promote(game: Game, lang: Lang = None, variant: Variants = None, sets: Sets = None) -> None:
    from ...versions import promotion

    with refusing(lang):
        require_editable(folder := home_of(game), game)
    if not (variant or sets):
        refuse(lang or first_language(folder), "promote-what")
    with opened(game, lang, variant, sets) as found, refusing(found.language):
        typer.echo(found.say("promote-checking"), err=True)
        _echo(promotion.promote(folder, found.source, Translator(found.language)))


def _echo(lines: Iterable[str]) -> None:
    for line in lines:
        typer.echo(line)
