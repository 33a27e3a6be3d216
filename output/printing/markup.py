"""Fills in the templates, so that a designer's text can only ever be text to Typst."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from . import grids, hexagons, sheets

# All of ASCII but letters and digits, and white space of any kind.
_SYNTAX = re.compile(r"[\x00-/:-@\[-`{-\x7f\s]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def render(template: str, **values: object) -> str:
    return _environment().get_template(f"{template}.typ.j2").render(values)


def _literal(value: object) -> Markup:
    """Whatever a template writes passes through here. Escaped text means the same in markup and inside quotes."""
    match value:
        case Markup():  # the output of a macro, escaped already
            return value
        case bool():
            return Markup("true" if value else "false")
        case int():
            return Markup(value)
        case float():
            return Markup(f"{value:.3f}")
        case str():
            text = _SURROGATE.sub("\ufffd", value).replace("\r\n", "\n").replace("\r", "\n").replace("\t", " ")
            return Markup(_SYNTAX.sub(lambda found: f"\\u{{{ord(found[0]):x}}}", text))
        case _:
            raise TypeError(f"a template cannot write {value!r}")


@cache
def _environment() -> SandboxedEnvironment:
    environment = SandboxedEnvironment(
        loader=FileSystemLoader(Path(__file__).parent / "templates", encoding="utf-8"),
        # Jinja's own braces and hashes are Typst syntax.
        variable_start_string="<<",
        variable_end_string=">>",
        block_start_string="<%",
        block_end_string="%>",
        comment_start_string="<#",
        comment_end_string="#>",
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
        autoescape=True,  # only so that macros return Markup: `_literal` leaves it nothing to do
        finalize=_literal,
    )
    environment.globals.update(grids=grids, hexagons=hexagons, sheets=sheets)
    environment.filters["kind"] = lambda block: type(block).__name__
    return environment
