"""`draft diff`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

import typer

from ...compiler.prose.document import Rulebook
from ...compiler.session import Faulty
from ...dsl.game_reader import find_game
from ...dsl.project.draft_paths import draft_called
from ...dsl.refusal import Refusal
from ...output.diagnostics import render
from ...output.diff.differences import differences
from ...output.diff.differences_text import diff_lines
from ...output.narration.names import Namer
from ..cli.game_context import FAULT, GameContext, edition_of, refusing, source_of
from ..language import first_language
from .folder_checks import found_game, game_of


def compare(
    first: str, second: str | None, language: str | None, variants: Sequence[str], sets: Sequence[str]
) -> Iterator[str]:
    """The variants and settings are laid on the second."""
    with refusing(language):
        first, second = _sides(first, second, overlaid=bool(variants or sets))
    old = edition_of(first, language, (), ())
    new = edition_of(second, language, variants, sets)
    spoken = language or first_language(found_game(second))
    before, after = (GameContext(source_of(one, language), name, spoken) for one, name in ((old, first), (new, second)))
    sections = differences(_worded(before), _worded(after))
    yield after.say("diff-between", before=first, after=" ".join(after.arguments))
    yield from diff_lines(sections, spoken)


def _sides(first: str, second: str | None, *, overlaid: bool) -> tuple[str, str]:
    """The earlier and the later. A draft may be given by its name alone, as it is to `freeze` and `restore`."""
    folder = found_game(first)
    game = game_of(folder)
    if second is None:
        if game == folder and not overlaid:
            raise Refusal("diff-what")
        return first, first if overlaid else str(game)
    if not find_game(second) and (draft := draft_called(game, second)):
        named = f"{game}@{draft.name}"
        return (named, first) if game == folder else (first, named)
    return first, second


def _worded(game: GameContext) -> tuple[Namer, Rulebook]:
    source = game.source
    with suppress(Faulty):
        book = source.rulebook(game.game_language)
        source.require_no_errors()
        return Namer(source.wording(game.language)), book
    for found in source.report.diagnostics:
        typer.echo(render(found, game.language) + "\n", err=True)
    typer.echo(game.say("diff-faulty", game=" ".join(game.arguments)), err=True)
    raise typer.Exit(FAULT)
