"""The icons that come with Rulewright. Each is an SVG of 512 units square, drawn in `currentColor`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import yaml

from ...dsl.project.draft_paths import comparable

_FOLDER = Path(__file__).parent


@cache
def _archive() -> ZipFile:
    return ZipFile(_FOLDER / "game-icons.zip")


@cache
def english_names() -> frozenset[str]:
    return frozenset(name.removesuffix(".svg") for name in _archive().namelist())


@cache
def japanese_names() -> Mapping[str, str]:
    """From each Japanese name to the English name of its icon."""
    return table_in("ja.yaml")


def table_in(file: str) -> dict[str, Any]:
    return yaml.load((_FOLDER / file).read_bytes(), Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def icon_called(typed: str) -> str:
    """The icon's English name, or "". "Stone Block" and stone_block are both stone-block."""
    name = "-".join(comparable(typed).replace("_", " ").split())
    return name if name in english_names() else japanese_names().get(name, "")


@cache
def icon_svg(name: str) -> bytes:
    return _archive().read(f"{name}.svg")


def outline_of(svg: bytes) -> str:
    """The one path that an icon is made of."""
    return svg.partition(b' d="')[2].partition(b'"')[0].decode()
