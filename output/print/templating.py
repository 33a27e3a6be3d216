"""Fills in the Typst templates in `templates/`."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from jinja2 import FileSystemLoader
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from ..kit import hexagon_shapes
from ..typesetting.escaping import data, environment_of
from ..typesetting.fonts import other_letters
from . import cut_sheets, grid_pages


def render(template: str, **values: object) -> str:
    return _environment().get_template(f"{template}.typ.j2").render(values)


@cache
def _environment() -> SandboxedEnvironment:
    environment = environment_of(FileSystemLoader(Path(__file__).parent / "templates", encoding="utf-8"))
    environment.globals.update(
        grids=grid_pages, hexagons=hexagon_shapes, sheets=cut_sheets, other_letters=other_letters
    )
    environment.filters["kind"] = lambda block: type(block).__name__
    environment.filters["data"] = lambda value: Markup(data(value))
    return environment
