"""The markup that card tools use in a designer's own text. Whatever is not on this short list stays text."""

from __future__ import annotations

import html
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from html.entities import html5
from itertools import groupby
from typing import Literal

from .frozen import frozen_value

Kind = Literal["bold", "italic", "break", "entity"]

_TAGS: dict[str, Kind] = {"b": "bold", "strong": "bold", "i": "italic", "em": "italic"}
_SIGN = re.compile(r"[<&*\\¥\[［]")
# Every part has a bound or consumes what it reads, so the time is linear.
_TOKEN = re.compile(
    r"""
      (?P<path> (?<![A-Za-z0-9]) [C-Z]:[\\¥] (?!n(?![a-z])) [\w\\¥.-]*
              | [\\¥]n [a-z0-9_-]{0,40} \. (?:png|jpe?g|svg|gif|webp|csv|txt|pdf) \b
              | \\\\ )
    | (?P<break> (?: (?i: </?br[ ]{0,3}/?> ) | (?:[\\¥]r)?[\\¥]n ) \n? )
    | (?P<tag> < (?P<closing>/?) (?P<name> (?ai: b|strong|i|em ) ) [ ]{0,3} > )
    | (?P<entity> & (?: [A-Za-z][A-Za-z0-9]{1,31} | \#[0-9]{1,7} | \#[xX][0-9A-Fa-f]{1,6} ) ; )
    | (?P<stars> \*{2,} )
    | (?P<icon> [\[［] \w [\w -]{0,39} [\]］] )
    """,
    re.VERBOSE,
)
_POWER = re.compile(r"[A-Za-z0-9]\*\*[A-Za-z0-9(-]|\)\*\*[0-9]")  # as in 2**3


@frozen_value
class Run:
    """A stretch of text in one style."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: str = ""  # the name in a text such as [coin], which may or may not be that of an icon


class Formatted(str):
    """Plain text to whoever does not ask for its `runs`, so that no tag can reach a file or a screen by mistake."""

    runs: tuple[Run, ...]


def formatted(typed: str) -> str:
    """The text without its markup. What this gives is never read for markup again, so &lt;b&gt; stays <b>."""
    if isinstance(typed, Formatted) or not _SIGN.search(typed):
        return typed
    return _text_of(_parsed(typed)[0])


def unformatted(typed: str) -> str:
    """Only the words. A [name] stays as it was typed."""
    return str(formatted(typed))


def markup_in(typed: str) -> set[Kind]:
    return _parsed(typed)[1] if _SIGN.search(typed) else set()


def icon_names_in(typed: str) -> list[str]:
    """Each [name], once."""
    return list(dict.fromkeys(run.icon for run in runs_of(formatted(typed)) if run.icon))


def runs_of(text: str) -> tuple[Run, ...]:
    """Of what `formatted` gave. Any other text is one plain run, and is not read for markup."""
    if isinstance(text, Formatted):
        return text.runs
    return (Run(text),) if text else ()


def joined(parts: Sequence[str]) -> str:
    """As `"".join`, but each part keeps its formatting."""
    if not any(isinstance(part, Formatted) for part in parts):
        return "".join(parts)
    return _text_of(run for part in parts for run in runs_of(part))


def lines_in(text: str) -> list[str]:
    """As `str.splitlines`, but each line keeps its formatting."""
    if not isinstance(text, Formatted):
        return text.splitlines()
    lines: list[list[Run]] = [[]]
    for run in text.runs:
        for part in run.text.splitlines(keepends=True):
            (words,) = part.splitlines()
            lines[-1].append(replace(run, text=words))
            if words != part:
                lines.append([])
    return [_text_of(line) for line in lines if line]


def _text_of(runs: Iterable[Run]) -> Formatted:
    merged: list[Run] = []
    for (bold, italic, icon), alike in groupby((run for run in runs if run.text), lambda r: (r.bold, r.italic, r.icon)):
        texts = [run.text for run in alike]
        merged += (Run(text, bold, italic, icon) for text in (texts if icon else ["".join(texts)]))
    text = Formatted("".join(run.text for run in merged))
    text.runs = tuple(merged)
    return text


def _parsed(typed: str) -> tuple[list[Run], set[Kind]]:
    tokens = list(_TOKEN.finditer(typed))
    switches: dict[int, tuple[Kind, int]] = {at: (kind, step) for at, kind, step in _pairs(typed, tokens)}
    runs: list[Run] = []
    kinds: set[Kind] = set()
    depth, done = {"bold": 0, "italic": 0}, 0

    def add(text: str, icon: str = "") -> None:
        runs.append(Run(text, depth["bold"] > 0, depth["italic"] > 0, icon))

    for token in tokens:
        add(typed[done : token.start()])
        done = token.end()
        if token.start() in switches:
            kind, step = switches[token.start()]
            depth[kind] += step
            kinds.add(kind)
        elif token["break"]:
            add("\n")
            kinds.add("break")
        elif token["entity"] and (character := _character(token[0])):
            add(character)
            kinds.add("entity")
        else:
            add(token[0], token[0][1:-1].strip() if token["icon"] else "")
    add(typed[done:])
    return runs, kinds


def _pairs(typed: str, tokens: Iterable[re.Match[str]]) -> Iterator[tuple[int, Kind, int]]:
    """Where a style is switched on (1) and off (-1). A tag with no partner is left out, and so stays text."""
    waiting: dict[str, list[int]] = defaultdict(list)
    for token in tokens:
        start, end = token.span()
        if token["tag"]:
            name = token["name"].lower()
            kind, closes, opens = _TAGS[name], bool(token["closing"]), not token["closing"]
        elif token[0] == "**":
            name, kind = "**", "bold"
            closes = bool(typed[start - 1 : start].strip())
            opens = bool(typed[end : end + 1].strip()) and not (start and _POWER.match(typed, start - 1))
        else:
            continue
        if closes and waiting[name]:
            yield waiting[name].pop(), kind, 1
            yield start, kind, -1
        elif opens:
            waiting[name].append(start)


def _character(entity: str) -> str:
    """Nothing for a name that HTML lacks, or for a number that is no character to print."""
    if not entity.startswith("&#"):
        return html5.get(entity[1:], "")
    character = html.unescape(entity)
    return "" if character == "\ufffd" else character
