"""Opens the game that a command names, with the variants, settings and card-list options that go with it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import typer

from ...compiler.check.declarations.looks import size_of
from ...compiler.session import Faulty
from ...dsl.card_lists.implied_game import is_list
from ...dsl.diagnostic import Report
from ...dsl.frozen import frozen_value
from ...dsl.project.draft_paths import draft_around
from ...dsl.project.edition import Edition, settings_of, variants_of
from ...dsl.project.files import Directory
from ...dsl.project.readings import READINGS
from ...dsl.refusal import Refusal
from ...dsl.sheets.grid import SUFFIXES
from ...dsl.yaml.tree import Node
from ...output.diagnostics import worded
from ...output.locales.labels import label
from ...output.locales.translator import Translator
from ...output.pipeline.game_context import GameContext
from ...output.pipeline.loaded_game import LoadedGame
from ..language import first_language, own_language
from ..storage.atomic_write import refusing_file_errors
from ..storage.readings_file import keep_readings
from ..versions.folder_checks import edited_since, found_game
from .arguments import game_implied_by, languages_for
from .console import FAULT, WrongCall, refusals_in, show_diagnostics

Repeated = Sequence[str] | None  # each value of an option that may be given many times


def folder_of(game: str, language: str | None) -> Path:
    with refusing_file_errors():
        folder = found_game(game)
        if (draft := draft_around(folder)) and (
            edited := edited_since(draft, (".yaml", ".rules", READINGS, *SUFFIXES))
        ):
            say = Translator(language or first_language(folder))
            typer.echo(say("draft-edited", name=draft.name, files=say.some(edited)), err=True)
    return folder


@frozen_value
class ListOptions:
    """`--column` and `--size` as they were typed. A command that gives these takes a lone card list too."""

    columns: Repeated = None
    size: str | None = None


def _require_size(typed: str, language: str | None) -> None:
    with (report := Report()).catching():
        size_of(Node(typed))
    for fault in report.diagnostics:
        raise WrongCall("--size: {}\n  {}".format(*worded(fault, spoken)) for spoken in languages_for(language))


def _files_of(game: str, language: str | None, options: ListOptions | None = None) -> Directory:
    path = Path(game)
    if options is None or not is_list(path):
        if options and (options.columns or options.size):
            raise Refusal("column-of-game" if options.columns else "size-of-game")
        return Directory(folder_of(game, language))
    if options.size is not None:
        _require_size(options.size, language)
    from ...dsl.card_lists.vocabulary import roles_given

    roles = roles_given(options.columns or ())
    implied = game_implied_by(path, roles, language, options.size or "")
    for heading in implied.survey.absent[:1]:
        raise Refusal("no-column", name=heading, file=path.name)
    if (path.parent / "game.yaml").is_file():
        typer.echo(label(language or implied.languages[0], "list-in-game", file=path.name, path=path.parent), err=True)
    return implied


def edition_of(
    game: str, language: str | None, variants: Repeated, sets: Repeated, of_list: ListOptions | None = None
) -> Edition:
    """From GAME, `--variant`, `--set` and a list's options as they were typed."""
    settings = settings_of(sets)
    return Edition(_files_of(game, language, of_list), variants_of(variants), settings)


@contextmanager
def opened(
    game: str,
    language: str | None,
    variants: Repeated,
    sets: Repeated,
    *,
    quiet: bool = False,
    of_list: ListOptions | None = None,
) -> Iterator[GameContext]:
    """Runs a command on a game. Afterwards its diagnostics go to standard error, unless the command gave them."""
    source = LoadedGame(edition_of(game, language, variants, sets, of_list))
    keep_readings(source)
    found = GameContext(source, game, language or own_language(source))
    with suppress(Faulty), refusals_in(found.language):
        yield found
    if not quiet:
        show_diagnostics(source.report.diagnostics, found.language)
    if source.report.failed:
        raise typer.Exit(FAULT)
