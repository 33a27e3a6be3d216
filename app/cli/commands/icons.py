"""`rulewright icons`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from ...language import languages_to_speak
from ...storage.atomic_write import write_atomically
from ..game_context import refuse
from .options import Lang

PAGE = Path("build/icons.html")


def icons(
    word: Annotated[str, typer.Argument(help="help-icons-word", show_default=False)] = "",
    out: Annotated[Path, typer.Option("--out", "-o", metavar="FILE", help="help-icons-out", readable=False)] = PAGE,
    lang: Lang = None,
) -> None:
    from ....output.icons.page import OPENING, matching, page_of

    word = word.strip()
    found = matching(word)
    if not found:
        refuse(lang, "icons-no-match", word=word)
    try:
        if out.is_dir():
            refuse(lang, "icons-is-folder", path=out, example=out / PAGE.name)
        if os.path.lexists(out) and not _begins(out, OPENING.encode()):
            refuse(lang, "icons-not-ours", path=out)
        if out.suffix.lower() not in (".html", ".htm"):
            refuse(lang, "icons-not-html", path=out)
        out.parent.mkdir(parents=True, exist_ok=True)
        page = page_of(found, word, languages_to_speak(lang)).encode()
        write_atomically(out, page, replacing=out.read_bytes() if out.exists() else None)
    except FileExistsError as error:
        refuse(lang, "not-a-folder", path=error.filename)
    except OSError as error:
        refuse(lang, "icons-unwritable", path=out, detail=error)
    for icon in found if word else ():
        typer.echo("  ".join((*icon.japanese, icon.english)))
    typer.echo(out)


def _begins(path: Path, opening: bytes) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(opening)) == opening
