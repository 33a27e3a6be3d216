"""`new`: a small working game, or a copy of another."""

from __future__ import annotations

import shutil
from pathlib import Path

import typer

from ..dsl.folder import CONTENT
from ..output.labels import label
from .opening import refuse

STARTER = CONTENT / "new" / "starter"


def start_game(folder: Path, origin: Path, language: str | None) -> None:
    try:
        if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
            refuse(language, "not-empty", path=folder)
        # Listed first, in case the new folder is inside the old. Contents only: installed files may be read-only.
        for path in [path for path in origin.rglob("*") if path.suffix in (".yaml", ".rules") and path.is_file()]:
            copy = folder / path.relative_to(origin)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        if origin == STARTER and language == "en":
            # A game's first language is the one that commands answer in.
            settings = folder / "game.yaml"
            settings.write_bytes(settings.read_bytes().replace(b"[ja, en]", b"[en, ja]"))
    except OSError as error:
        refuse(language, "cannot-write", path=folder, detail=error.strerror)
    first = "cards.yaml" if (folder / "cards.yaml").exists() else "game.yaml"
    for spoken in [language] if language else ["ja", "en"]:
        typer.echo(label(spoken, "created", path=folder, file=first))
    for command in ("check", "play", "build"):
        typer.echo(f'  rulewright {command} "{folder}"')
