"""What every command does first and last: finds the game, settles the language, and reports faults."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

import typer

from ...compiler.check.declarations.looks import size_of
from ...compiler.session import Faulty
from ...dsl.card_lists.implied_game import is_list
from ...dsl.characters import plain
from ...dsl.diagnostic import Report
from ...dsl.project.draft_paths import draft_around
from ...dsl.project.edition import Edition, WrongEdition
from ...dsl.project.files import Directory
from ...dsl.refusal import Refusal
from ...dsl.sheets.grid import SUFFIXES
from ...dsl.yaml.tree import Node
from ...output.diagnostics import render, worded
from ...output.locales.labels import label
from ...output.locales.translator import Translator, refusal_text
from ...output.pipeline.loaded_game import LoadedGame
from ..language import first_language, system_language
from ..storage.atomic_write import refusing_file_errors
from ..versions.folder_checks import edited_since, found_game
from .arguments import languages_for
from .card_list import game_implied_by

FAULT, WRONG_CALL = 1, 2


class WrongCall(typer.Exit):
    """It has been said on standard error, and keeps its words for a caller with no terminal."""

    def __init__(self, lines: Iterable[str]) -> None:
        super().__init__(WRONG_CALL)
        self.text = "\n".join(lines)
        typer.echo(self.text, err=True)


def refuse(language: str | None, key: str, /, **facts: object) -> NoReturn:
    raise WrongCall(label(spoken, key, **facts) for spoken in languages_for(language))


@contextmanager
def refusals_in(language: str | None) -> Iterator[None]:
    """Ends the command with the message of any refusal."""
    try:
        yield
    except Refusal as refusal:
        raise WrongCall([refusal_text(refusal, *languages_for(language))]) from None


@contextmanager
def refusing(language: str | None) -> Iterator[None]:
    """The same, and also for a file that cannot be read or written."""
    with refusals_in(language), refusing_file_errors():
        yield


def folder_of(game: str, language: str | None) -> Path:
    with refusing(language):
        folder = found_game(game)
        if (draft := draft_around(folder)) and (edited := edited_since(draft, (".yaml", ".rules", *SUFFIXES))):
            say = Translator(language or first_language(folder))
            typer.echo(say("draft-edited", name=draft.name, files=say.some(edited)), err=True)
    return folder


def variants_of(variants: Sequence[str] | None) -> tuple[str, ...]:
    return tuple(name for typed in variants or () for name in re.split("[,、，]", typed))


def settings_of(sets: Sequence[str] | None, language: str | None) -> dict[str, str]:
    settings: dict[str, str] = {}
    for typed in sets or ():
        name, equals, value = (part.strip() for part in plain(typed).partition("="))
        if not (name and equals and value):
            refuse(language, "bad-set", typed=typed)
        if settings.setdefault(name, value) != value:
            refuse(language, "set-twice", name=name)
    return settings


@dataclass(frozen=True)
class ListOptions:
    """`--column` and `--size` as they were typed. A command that gives these takes a lone card list too."""

    columns: Sequence[str] | None = None
    size: str | None = None


def _roles_of(typed: Sequence[str], language: str | None) -> dict[str, str]:
    """By heading. Where only the left side is a role, the two were typed the other way round."""
    from ...dsl.card_lists.vocabulary import role_called

    roles = {}
    for one in typed:
        pair = [part.strip() for part in plain(one).rpartition("=")[::2]]
        if not (meant := [(heading, role) for heading, role in (pair, pair[::-1]) if heading and role_called(role)]):
            refuse(language, "bad-column", typed=one)
        roles |= meant[:1]
    return roles


def _require_size(typed: str, language: str | None) -> None:
    with (report := Report()).catching():
        size_of(Node(typed))
    for fault in report.diagnostics:
        raise WrongCall("--size: {}\n  {}".format(*worded(fault, spoken)) for spoken in languages_for(language))


def files_of(game: str, language: str | None, options: ListOptions | None = None) -> Directory:
    path = Path(game)
    if options is None or not is_list(path):
        if options and (options.columns or options.size):
            refuse(language, "column-of-game" if options.columns else "size-of-game")
        return Directory(folder_of(game, language))
    if options.size is not None:
        _require_size(options.size, language)
    implied = game_implied_by(path, _roles_of(options.columns or (), language), language, options.size or "")
    for heading in implied.survey.absent[:1]:
        refuse(language, "no-column", name=heading, file=path.name)
    if (path.parent / "game.yaml").is_file():
        typer.echo(label(language or implied.languages[0], "list-in-game", file=path.name, path=path.parent), err=True)
    return implied


def edition_of(
    game: str,
    language: str | None,
    variants: Sequence[str] | None,
    sets: Sequence[str] | None,
    of_list: ListOptions | None = None,
) -> Edition:
    """From GAME, `--variant`, `--set` and a list's options as they were typed."""
    settings = settings_of(sets, language)
    return Edition(files_of(game, language, of_list), variants_of(variants), settings)


def source_of(edition: Edition, language: str | None) -> LoadedGame:
    try:
        return LoadedGame(edition)
    except WrongEdition as wrong:
        refuse(language, wrong.key, **wrong.facts)


def own_language(source: LoadedGame) -> str:
    """That of its messages, unless another is asked for. It may be too faulty to have listed any."""
    files = source.edition.files
    if source.languages:
        return source.languages[0]
    if source.implied_game:
        return source.implied_game.languages[0]
    return first_language(files.root) if isinstance(files, Directory) else system_language()


@dataclass(frozen=True)
class GameContext:
    source: LoadedGame
    named: str  # as it was typed
    language: str  # of messages: the one asked for, or else the game's first

    @property
    def game_language(self) -> str:
        """The same, where the game itself must speak it."""
        self.source.model  # noqa: B018 - a faulty game may not have listed its languages
        if self.language not in self.source.languages:
            refuse(self.language, "no-language", language=self.language, known=", ".join(self.source.languages))
        return self.language

    @property
    def arguments(self) -> list[str]:
        """What names this same game, with its variants and settings, in another command."""
        edition = self.source.edition
        options = [("--variant", name) for name in edition.variants]
        options += [("--set", f"{name}={value}") for name, value in edition.settings.items()]
        return [self.named, *(word for option in options for word in option)]

    def say(self, key: str, /, **facts: object) -> str:
        return label(self.language, key, **facts)

    def understood(self) -> list[str]:
        """Of a lone card list, what its sheets, columns and rows were taken for."""
        if not self.source.implied_game:
            return []
        from ...output.terminal.card_list_summary import summary_of

        return summary_of(self.source.implied_game.survey, self.language)

    def tell_understood(self, *, err: bool = True) -> None:
        if lines := self.understood():
            typer.echo("\n".join(lines) + "\n", err=err)


@contextmanager
def opened(
    game: str,
    language: str | None,
    variants: Sequence[str] | None,
    sets: Sequence[str] | None,
    *,
    quiet: bool = False,
    of_list: ListOptions | None = None,
) -> Iterator[GameContext]:
    """Runs a command on a game. Afterwards its diagnostics go to standard error, unless the command gave them."""
    source = source_of(edition_of(game, language, variants, sets, of_list), language)
    found = GameContext(source, game, language or own_language(source))
    with suppress(Faulty), refusals_in(found.language):
        yield found
    if not quiet:
        for diagnostic in source.report.diagnostics:
            typer.echo(render(diagnostic, found.language) + "\n", err=True)
    if source.report.failed:
        raise typer.Exit(FAULT)
