"""A file of rules as a row of definitions, each with its comments, to be replaced or taken out one by one."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

from ..characters import plain
from .comments import IN_RULES

# The comments straight above, the first line, and then every line up to the last that is indented or goes on from it.
_DEFINITION = re.compile(
    r"^(?:#.*\n)*"
    r"(?:value|condition|action|rule|example|strategy|measure)[ \t]+(?P<name>\w+).*\n"
    r"(?:(?:[ \t]*\n|#.*\n)*(?:[ \t]+\S|else\b|\)).*\n)*",
    re.MULTILINE,
)


@dataclass(frozen=True)
class WrittenDefinition:
    name: str
    before: str  # since the last definition: blank lines, and comments that stand apart
    text: str  # with the comments straight above it

    @property
    def with_heading(self) -> str:
        """With the comments that stand apart before it, too."""
        return re.sub(r"\A\s*\n", "", self.before) + self.text


def comments_in(text: str) -> list[str]:
    return [comment.rstrip() for comment in IN_RULES.findall(text)]


def definitions(text: str) -> list[WrittenDefinition]:
    """Of a text that parses without faults."""
    found, at = [], 0
    for one in _DEFINITION.finditer(plain(text)):
        found.append(WrittenDefinition(one["name"], text[at : one.start()], text[one.start() : one.end()]))
        at = one.end()
    return found


def with_replaced(text: str, replacements: Mapping[str, str]) -> str:
    """Each named definition, with the comments straight above it, gives way to its new text, which may be empty."""
    out, at, closing = "", 0, False  # the last is whether a gap has just been left, which is to be closed up
    for one in definitions(text):
        at += len(one.before) + len(one.text)
        new = replacements.get(one.name, one.text)
        out += one.before.lstrip("\n") if closing and out[-2:] in ("", "\n\n") else one.before
        out += new
        closing = not new or new.endswith("\n\n")
    if closing and out.endswith("\n\n"):
        out = out.rstrip("\n") + "\n"
    return out + text[at:]
