"""`rulewright check`."""

from typing import Annotated

import typer

from ....dsl.project.files import Directory
from ....dsl.refusal import Refusal
from ....output.locales.labels import label
from ....output.pipeline.loaded_game import LoadedGame
from ....output.shell_commands import suggested_command
from ...language import own_language
from ...storage.atomic_write import refusing_file_errors
from ...storage.protected_folders import is_protected
from ...storage.readings_file import forget_disputed
from ...versions.folder_checks import found_game, require_editable
from ..console import echo_json, echo_lines, show_diagnostics, show_understood
from ..game_arguments import ListOptions, edition_of, opened
from .shared_options import Columns, GameOrList, Json, Lang, Sets, Variants

Drift = Annotated[bool, typer.Option("--drift", help="help-check-drift")]
Sample = Annotated[int | None, typer.Option(min=1, metavar="N", help="help-check-sample")]
Reread = Annotated[bool, typer.Option("--reread", help="help-check-reread")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="help-check-seed")]


def check(
    game: GameOrList,
    as_json: Json = False,
    drift: Drift = False,
    sample: Sample = None,
    seed: Seed = None,
    reread: Reread = False,
    lang: Lang = None,
    variant: Variants = None,
    sets: Sets = None,
    columns: Columns = None,
) -> None:
    from ....output import diagnostics
    from ....output.pictures.finder import PictureFinder

    if sample is not None and not drift:
        raise Refusal("needs-option", given="--sample", needed="--drift")
    if seed is not None and sample is None:
        raise Refusal("needs-option", given="--seed", needed="--drift --sample N")
    if reread:
        _reread(game, lang, variant, sets)
    with opened(game, lang, variant, sets, quiet=True, of_list=ListOptions(columns)) as found:
        source, count = found.source, None
        source.check()
        if not source.report.failed:
            PictureFinder(source.edition.files, source.report).check(source.model.nouns.looks)
        if drift and not source.report.failed:
            from ..drift import check_drift

            count = check_drift(found, sample, seed or 0)
        listed, files = source.report.diagnostics, source.edition.files
        runnable = source.runnable_card() if isinstance(files, Directory) and not is_protected(files.root) else None
        if as_json:
            result = {"diagnostics": [diagnostics.as_json(one, found.language) for one in listed]}
            result |= {"understood": found.understood()} if source.implied_game else {}
            result |= {"could_run": runnable.id} if runnable else {}
            echo_json(result | {"drift": count} if drift else result)
            return
        show_understood(found, err=False)
        show_diagnostics(listed, found.language, err=False)
        if runnable:
            name = diagnostics.harmless(
                runnable.names.get(found.language) or next(iter(runnable.names.values()), runnable.id)
            )
            echo_lines([found.say("could-run", name=name), suggested_command("adopt", game), ""])
        errors = len(source.report.errors)
        typer.echo(found.say("counted" if listed else "checked", errors=errors, warnings=len(listed) - errors))
        if count:
            typer.echo(found.say("drift-sampled" if count["tried"] < count["possible"] else "drift-counted", **count))
        elif drift:
            typer.echo(found.say("drift-skipped"))


def _reread(game: str, language: str | None, variants: Variants, sets: Sets) -> None:
    with refusing_file_errors():
        require_editable(folder := found_game(game), game)
        source = LoadedGame(edition_of(game, language, variants, sets))
        count = forget_disputed(source, folder)
    typer.echo(label(language or own_language(source), "reread", count=count), err=True)
