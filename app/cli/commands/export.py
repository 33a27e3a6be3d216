"""`rulewright export`."""

import unicodedata
from contextlib import suppress
from enum import StrEnum
from typing import Annotated

import typer

from ..game_context import ListOptions, opened, refuse
from ..usage import BadValue
from .options import BUILD, Columns, Draft, GameOrList, Lang, Out, Sets, Size, Variants, tell_built


class Format(StrEnum):
    tts = "tts"
    udonarium = "udonarium"
    png = "png"


MAX_BLEED = 10


def _millimetres(typed: str) -> float:
    with suppress(ValueError):
        if 0 <= (bleed := float(unicodedata.normalize("NFKC", typed).lower().removesuffix("mm"))) <= MAX_BLEED:
            return bleed
    raise BadValue("usage-bad-bleed", most=MAX_BLEED)


def export(
    game: GameOrList,
    to: Annotated[Format, typer.Option(help="help-export-to", case_sensitive=False)],
    out: Out = BUILD,
    base_url: Annotated[str | None, typer.Option(metavar="URL", help="help-export-base-url")] = None,
    bleed: Annotated[float | None, typer.Option(parser=_millimetres, metavar="MM", help="help-export-bleed")] = None,
    draft: Draft = False,
    lang: Lang = None,
    variant: Variants = None,
    sets: Sets = None,
    columns: Columns = None,
    size: Size = None,
) -> None:
    from ....output.exports.online_tables import for_tts, for_udonarium
    from ....output.exports.print_shop import print_shop_files
    from ....output.pipeline.kits import WordedKit
    from ....output.print.documents import KitFiles
    from ..build.build_and_export import BuildJob, version_of

    for given, value, needed in (("--base-url", base_url, Format.tts), ("--bleed", bleed, Format.png)):
        if value is not None and to != needed:
            refuse(lang, "needs-option", given=given, needed=f"--to {needed}")
    if base_url is not None and not (base_url.startswith(("https://", "http://")) and not {"?", "#"} & set(base_url)):
        refuse(lang, "bad-base-url", typed=base_url)
    with opened(game, lang, variant, sets, quiet=True, of_list=ListOptions(columns, size)) as found:
        found.tell_understood()
        job = BuildJob(found, out / to, alone=lang is not None, draft=draft)

        def exported(made: WordedKit) -> KitFiles:
            if to == Format.png:
                return print_shop_files(made.kit, bleed)
            if to == Format.udonarium:
                return for_udonarium(made.kit, version_of(job.source, made))
            base = base_url or (job.out / made.kit.language).resolve().as_uri()
            return for_tts(made.kit, version_of(job.source, made), base.rstrip("/") + "/")

        built = job.run(exported, format=to.value)
        # Of hundreds of files, the one to open first.
        main = [path for path in built.paths if path.suffix in (".json", ".zip", ".csv")]
        tell_built(found, main, built.notes + [found.say(f"export-{to}")] * bool(main and not base_url), draft=draft)
