"""`rulewright icons`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from ....dsl.refusal import Refusal
from ...language import languages_to_speak
from ...storage.atomic_write import write_atomically
from ..console import echo_lines
from .shared_options import Lang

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
        raise Refusal("icons-no-match", word=word)
    try:
        if out.is_dir():
            raise Refusal("icons-is-folder", path=out, example=out / PAGE.name)
        if os.path.lexists(out) and not _begins(out, OPENING.encode()):
            raise Refusal("icons-not-ours", path=out)
        if out.suffix.lower() not in (".html", ".htm"):
            raise Refusal("icons-not-html", path=out)
        out.parent.mkdir(parents=True, exist_ok=True)
        page = page_of(found, word, languages_to_speak(lang)).encode()
        write_atomically(out, page, replacing=out.read_bytes() if out.exists() else None)
    except FileExistsError as error:
        raise Refusal("not-a-folder", path=error.filename) from None
    except OSError as error:
        raise Refusal("icons-unwritable", path=out, detail=error) from None
    if word:
        echo_lines("  ".join((*icon.japanese, icon.english)) for icon in found)
    typer.echo(out)


def _begins(path: Path, opening: bytes) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(opening)) == opening
