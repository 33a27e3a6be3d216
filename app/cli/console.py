"""What all commands write to the terminal alike, and the statuses that they exit with."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import typer

from ...dsl.diagnostic import Diagnostic
from ...dsl.refusal import Refusal
from ...output.diagnostics import render
from ...output.locales.translator import refusal_text
from ...output.pipeline.game_context import GameContext
from .arguments import languages_for

FAULT, WRONG_CALL = 1, 2


class WrongCall(typer.Exit):
    """Ends the command, once it has written these lines to standard error."""

    def __init__(self, lines: Iterable[str]) -> None:
        super().__init__(WRONG_CALL)
        typer.echo("\n".join(lines), err=True)


@contextmanager
def refusals_in(language: str | None) -> Iterator[None]:
    """Ends the command with the message of any refusal. With no language, the command line suggests one."""
    try:
        yield
    except Refusal as refusal:
        raise WrongCall([refusal_text(refusal, *languages_for(language))]) from None


def show_diagnostics(diagnostics: Iterable[Diagnostic], language: str, *, err: bool = True) -> None:
    echo_lines((render(one, language) + "\n" for one in diagnostics), err=err)


def show_understood(game: GameContext, *, err: bool = True) -> None:
    if lines := game.understood():
        echo_lines([*lines, ""], err=err)


def echo_lines(lines: Iterable[object], *, err: bool = False) -> None:
    for line in lines:
        typer.echo(line, err=err)


def echo_json(result: object) -> None:
    typer.echo(json.dumps(result, ensure_ascii=False, indent=2))
