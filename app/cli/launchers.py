"""What `new` puts beside a game: launchers for the workbench, and schemas for editors. None of it is the game."""

from __future__ import annotations

import json
import shlex
import sys
from collections.abc import Mapping
from pathlib import Path

from ...dsl.project.files import Directory
from ...dsl.yaml.validation import shipped_schema
from ..versions.game_files import write_files

WINDOWS, MAC = "Workbench.bat", "Workbench.command"
SCHEMAS = ".schemas"

_FILES = {
    "game": ["/game.yaml"],
    "words": ["words/ja.yaml", "words/en.yaml"],
    "variant": ["variants/*/variant.yaml"],
}


def _launchers() -> dict[str, str]:
    """Each tries the Python that made the game, and then whatever is on the path of the machine that it has gone to."""
    python = sys.executable.replace("%", "%%")
    windows = [
        "@echo off",
        "chcp 65001 >nul",
        f'set "PYTHON={python}"',
        'if exist "%PYTHON%" ("%PYTHON%" -P -m rulewright serve "%~dp0." %*) else (rulewright serve "%~dp0." %*)',
        "if errorlevel 1 pause",
    ]
    mac = [
        "#!/bin/sh",
        'cd "$(dirname "$0")" || exit',
        f"python={shlex.quote(sys.executable)}",
        'if [ -x "$python" ]; then exec "$python" -P -m rulewright serve . "$@"; fi',
        'exec rulewright serve . "$@"',
    ]
    return {WINDOWS: "\r\n".join([*windows, ""]), MAC: "\n".join([*mac, ""])}


def _schemas(tables: list[str]) -> Mapping[str, object]:
    game, variant = shipped_schema("game"), shipped_schema("variant")
    # A game's own fields are not among a row's keys, and a variant gives only a part of anything.
    schemas = {
        "game": game,
        "words": shipped_schema("words"),
        "table": {"type": "array", "items": {**shipped_schema("row"), "additionalProperties": True, "required": []}},
        "variant": {**variant, "additionalProperties": True},
    }
    mapped = {f"./{SCHEMAS}/{name}.json": files for name, files in (_FILES | {"table": tables}).items() if files}
    return {f"{SCHEMAS}/{name}.json": one for name, one in schemas.items()} | {
        ".vscode/settings.json": {"yaml.schemas": mapped}
    }


def add_launchers_and_schemas(folder: Path) -> None:
    tables = [f"/{name}" for name in Directory(folder).names("") if name.endswith(".yaml") and name != "game.yaml"]
    texts = {name: json.dumps(one, ensure_ascii=False, indent=2) + "\n" for name, one in _schemas(tables).items()}
    contents = {name: text.encode(errors="surrogateescape") for name, text in (texts | _launchers()).items()}
    write_files(folder, contents, durable=False)
    (folder / MAC).chmod(0o755)
