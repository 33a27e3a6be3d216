"""Writes values into Typst templates, so that a designer's text can only ever be text to Typst."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import is_dataclass

from jinja2 import BaseLoader, StrictUndefined
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

# All of ASCII but letters and digits, and white space of any kind.
_SYNTAX = re.compile(r"[\x00-/:-@\[-`{-\x7f\s]")
_IN_QUOTES = re.compile(r'["\\\x00-\x1f\x85\u2028\u2029]')
_ODD = re.compile("[\ud800-\udfff\t]|\r\n?")


def _escaped(text: str, signs: re.Pattern[str]) -> str:
    if not (signs.search(text) or _ODD.search(text)):
        return text
    text = _ODD.sub(lambda found: {"\t": " ", "\r": "\n"}.get(found[0][0], "\ufffd"), text)
    return signs.sub(lambda found: f"\\u{{{ord(found[0]):x}}}", text)


def _literal(value: object) -> Markup:
    """Whatever a template writes passes through here. Escaped text means the same in markup and inside quotes."""
    match value:
        case Markup():  # the output of a macro, escaped already
            return value
        case str():
            return Markup(_escaped(value, _SYNTAX))
        case bool() | int() | float():
            return Markup(data(value))
        case StrictUndefined():
            return Markup(str(value))  # which raises, naming the variable
        case _:
            raise TypeError(f"a template cannot write {type(value).__name__}")


def data(value: object) -> str:
    """Writes a value in Typst's syntax. A dataclass becomes a dictionary, with its class's name under `is`."""
    match value:
        case str():
            return f'"{_escaped(value, _IN_QUOTES)}"'
        case tuple() | list():
            return f"({''.join([f'{data(item)},' for item in value])})"
        case bool() | None:
            return str(value).lower()
        case int():
            return str(value)
        case float():
            return f"{value:.3f}"
        case Mapping():
            return f"(:{''.join([f'{data(key)}:{data(item)},' for key, item in value.items()])})"
        case _ if is_dataclass(value):
            fields = "".join([f",{name}:{data(item)}" for name, item in vars(value).items()])
            return f'(is:"{type(value).__name__}"{fields})'
        case _:
            raise TypeError(f"a template cannot write {type(value).__name__}")


def environment_of(loader: BaseLoader | None) -> SandboxedEnvironment:
    return SandboxedEnvironment(
        loader=loader,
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
        auto_reload=False,
    )
