"""`rulewright build`."""

import re
import unicodedata
from typing import Annotated, Literal

import typer

from ....dsl.refusal import Refusal
from ..game_arguments import ListOptions, opened
from .shared_options import BUILD, Columns, GameOrList, Lang, Out, Sets, Size, Unfinished, Variants

Paper = Annotated[Literal["a4", "letter"], typer.Option(help="help-build-paper", case_sensitive=False)]
Backs = Annotated[Literal["none", "long", "short", "fold"], typer.Option(help="help-build-backs")]


def build(
    game: GameOrList,
    out: Out = BUILD,
    paper: Paper = "a4",
    backs: Backs = "none",
    offset: Annotated[str | None, typer.Option(metavar="X,Y", help="help-build-offset")] = None,
    save_ink: Annotated[bool, typer.Option("--save-ink", help="help-build-save-ink")] = False,
    since: Annotated[str | None, typer.Option(metavar="DRAFT", help="help-build-since")] = None,
    only: Annotated[list[str] | None, typer.Option(metavar="NAME", help="help-build-only")] = None,
    unfinished: Unfinished = False,
    lang: Lang = None,
    variant: Variants = None,
    sets: Sets = None,
    columns: Columns = None,
    size: Size = None,
) -> None:
    from ....output.print.settings import MAX_OFFSET, PrintSettings
    from ..build_job import BuildJob, build_game

    if offset is not None and backs not in ("long", "short"):
        raise Refusal("needs-option", given="--offset", needed="--backs long|short")
    shift = _pair(offset or "0,0")
    if shift is None or max(map(abs, shift)) > MAX_OFFSET:
        raise Refusal("bad-offset", typed=offset, limit=MAX_OFFSET)
    print_settings = PrintSettings(paper, backs, shift, save_ink)
    with opened(game, lang, variant, sets, quiet=True, of_list=ListOptions(columns, size)) as found:
        if found.source.implied_game and since is not None:
            raise Refusal("since-of-list")
        job = BuildJob(found, out, alone=lang is not None, unfinished=unfinished)
        job.finish(build_game(job, print_settings, since, only or ()))


def _pair(typed: str) -> tuple[float, float] | None:
    number = r"\s*([+-]?(?:\d+\.?\d*|\.\d+))\s*(?:mm)?\s*"
    found = re.fullmatch(f"{number}[,、]{number}", re.sub("[−ー]", "-", unicodedata.normalize("NFKC", typed)))
    return (float(found[1]), float(found[2])) if found else None
