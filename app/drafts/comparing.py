"""`draft diff`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

import typer

from ...compiler.prose.document import Rulebook
from ...dsl.drafts import DRAFTS, draft_around
from ...output.diagnostics import render
from ...output.differences import differences
from ...output.differences_text import told
from ...output.naming import Namer
from ..loading import Faulty
from ..opening import FAULT, Opened, edition_of, refuse, source_of
from .speaking import first_language
from .standing import found_game


def compare(
    first: str, second: str | None, language: str | None, variants: Sequence[str], sets: Sequence[str]
) -> Iterator[str]:
    """The variants and settings are laid on the second. Alone, a draft is compared with its game."""
    old = edition_of(first, language, (), ())
    if second is None and not (variants or sets):
        draft = found_game(first)
        if not draft_around(draft):
            refuse(language, "diff-what")
        second = str((draft if draft.parent.name == DRAFTS else draft.resolve()).parent.parent)
    second = second or first
    new = edition_of(second, language, variants, sets)
    spoken = language or first_language(found_game(second))
    before, after = (Opened(source_of(one, language), name, spoken) for one, name in ((old, first), (new, second)))
    sections = differences(_worded(before), _worded(after))
    yield after.say("diff-between", before=first, after=" ".join(after.arguments))
    yield from told(sections, spoken)


def _worded(game: Opened) -> tuple[Namer, Rulebook]:
    source = game.source
    with suppress(Faulty):
        book = source.rulebook(game.game_language)
        source.require_no_errors()
        return Namer(source.wording(game.language)), book
    for found in source.report.diagnostics:
        typer.echo(render(found, game.language) + "\n", err=True)
    typer.echo(game.say("diff-faulty", game=" ".join(game.arguments)), err=True)
    raise typer.Exit(FAULT)
