"""`rulewright export`."""

import unicodedata
from contextlib import suppress
from typing import Annotated, Literal

import typer

from ....dsl.refusal import Refusal
from ..game_arguments import ListOptions, opened
from ..usage import BadValue
from .shared_options import BUILD, Columns, GameOrList, Lang, Out, Sets, Size, Unfinished, Variants

MAX_BLEED = 10


def _millimetres(typed: str) -> float:
    with suppress(ValueError):
        if 0 <= (bleed := float(unicodedata.normalize("NFKC", typed).lower().removesuffix("mm"))) <= MAX_BLEED:
            return bleed
    raise BadValue("usage-bad-bleed", most=MAX_BLEED)


def export(
    game: GameOrList,
    to: Annotated[Literal["tts", "udonarium", "png"], typer.Option(help="help-export-to", case_sensitive=False)],
    out: Out = BUILD,
    base_url: Annotated[str | None, typer.Option(metavar="URL", help="help-export-base-url")] = None,
    bleed: Annotated[float | None, typer.Option(parser=_millimetres, metavar="MM", help="help-export-bleed")] = None,
    unfinished: Unfinished = False,
    lang: Lang = None,
    variant: Variants = None,
    sets: Sets = None,
    columns: Columns = None,
    size: Size = None,
) -> None:
    from ....output.exports.online_tables import for_tts, for_udonarium
    from ....output.exports.print_shop import print_shop_files
    from ....output.kit.assembly import WordedKit
    from ....output.pipeline.kits import version_line
    from ....output.print.documents import KitFiles
    from ..build_job import BuildJob

    for given, value, needed in (("--base-url", base_url, "tts"), ("--bleed", bleed, "png")):
        if value is not None and to != needed:
            raise Refusal("needs-option", given=given, needed=f"--to {needed}")
    if base_url is not None and not (base_url.startswith(("https://", "http://")) and not {"?", "#"} & set(base_url)):
        raise Refusal("bad-base-url", typed=base_url)
    with opened(game, lang, variant, sets, quiet=True, of_list=ListOptions(columns, size)) as found:
        job = BuildJob(found, out / to, alone=lang is not None, unfinished=unfinished)

        def exported(made: WordedKit) -> KitFiles:
            if to == "png":
                return print_shop_files(made.kit, bleed)
            if to == "udonarium":
                return for_udonarium(made.kit, version_line(job.source, made))
            base = base_url or (job.out / made.kit.language).resolve().as_uri()
            return for_tts(made.kit, version_line(job.source, made), base.rstrip("/") + "/")

        # Of hundreds of files, the one to open first.
        main = [path for path in job.run(exported, format=to) if path.suffix in (".json", ".zip", ".csv")]
        if main and not base_url:
            job.notes.append(found.say(f"export-{to}"))
        job.finish(main)
