"""Puts a diagnostic into words, for a person or for a program."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from ..dsl.diagnostic import Diagnostic, Fact, Subject, Term
from ..dsl.sheets.grid import column_letters
from ..dsl.source import BREAK, SheetFile, Span

MAX_LINE = 100  # characters of a source line that are shown
MAX_FACT = 300

PLACEHOLDER = re.compile(r"\{([a-z]+)\}")
_TAB = "    "


@cache
def catalogue(language: str) -> Mapping[str, Mapping[str, Any]]:
    """The files `LANGUAGE.yaml` and `SUBJECT.LANGUAGE.yaml`, section by section."""
    sections: dict[str, dict[str, Any]] = {}
    for file in (files("rulewright.output") / "messages").iterdir():
        if file.name.split(".")[-2:] == [language, "yaml"]:
            found = yaml.load(file.read_text(encoding="utf-8"), Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
            for section, entries in found.items():
                sections.setdefault(section, {}).update(entries)
    return sections


def worded(diagnostic: Diagnostic, language: str) -> tuple[str, str]:
    """The message and the hint."""
    words = catalogue(language)
    in_play = "seed" in diagnostic.facts and diagnostic.code in words["in-play"]
    entry = words["in-play" if in_play else "faults"][diagnostic.code]
    message, hint = (_filled(entry[part], diagnostic.facts, language) for part in ("message", "hint"))
    if diagnostic.suggestion:
        hint = _filled(words["frame"]["did-you-mean"], {"name": diagnostic.suggestion}, language)
    if "others" in diagnostic.facts and diagnostic.subject:
        message = _of_examples(message, diagnostic.subject, diagnostic.facts, language)
    return message, hint


def _of_examples(message: str, first: Subject, facts: Mapping[str, Fact], language: str) -> str:
    """Begins with the worked examples that a fault stops, since the fault may lie far from them."""
    key = ("examples-fail" if facts["others"] else "example-fails") + ("-in-print" if facts["printed"] else "")
    named = {"name": _label(first, language), "count": facts["others"]}
    return _filled(catalogue(language)["frame"][key], named, language) + message


def render(diagnostic: Diagnostic, language: str) -> str:
    """Plain text, with no final line break."""
    message, hint = worded(diagnostic, language)
    span = diagnostic.span
    number = str(span.line)
    margin = " " * len(number)
    lines = [f"{catalogue(language)['frame'][diagnostic.severity]}: {message}"]
    if isinstance(span.file, SheetFile):
        lines.append(f"{margin}┌─ {_cell(span, span.file, language)}")
    elif span.file.name:
        lines.append(f"{margin}┌─ {harmless(span.file.name)}:{number}:{span.column}")
    if span.file.text.strip():
        before, marked, after = _excerpt(span)
        lines.append(f"{margin}│")
        lines.append(f"{number}│ {before}{marked}{after}".rstrip())
        lines.append(f"{margin}│ {' ' * _width(before)}{'^' * max(_width(marked), 1)} {hint}")
    else:
        lines.append(f"{margin}= {hint}")
    if diagnostic.subject and "others" not in diagnostic.facts:
        lines.append(f"{margin}= {_subject(diagnostic.subject, language)}")
    return "\n".join(lines)


def as_json(diagnostic: Diagnostic, language: str) -> dict[str, str | int]:
    message, hint = worded(diagnostic, language)
    span, file = diagnostic.span, diagnostic.span.file
    in_sheet = {"column": file.column(span.start), "sheet": file.title} if isinstance(file, SheetFile) else {}
    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "file": diagnostic.span.file.name,
        "line": diagnostic.span.line,
        "column": diagnostic.span.column,
        "message": message,
        "hint": hint,
        **in_sheet,
    }


def _cell(span: Span, file: SheetFile, language: str) -> str:
    """As a spreadsheet names it."""
    column, frame = file.column(span.start) - 1, catalogue(language)["frame"]
    facts = {"file": file.name, "sheet": file.title, "row": span.line, "column": column_letters(column)}
    place = _filled(frame["in-workbook" if file.title else "in-sheet"], facts, language)
    heading = "".join(file.headings[column : column + 1])
    return _filled(frame["headed"], {"place": place, "name": heading}, language) if heading else place


def _filled(template: str, facts: Mapping[str, Fact], language: str) -> str:
    """Not `str.format`, since hints about YAML and phrases are full of braces that mean themselves."""

    def fact(placeholder: re.Match[str]) -> str:
        value = facts.get(placeholder[1], "…")
        if isinstance(value, Term):
            return _filled(catalogue(language)["terms"][value.key], {"name": value.name}, language)
        text = re.sub(r"\n\s*", " ", str(value)[: MAX_FACT + 1])
        return harmless(text if len(text) <= MAX_FACT else text[:MAX_FACT] + "…")

    return PLACEHOLDER.sub(fact, template)


def _subject(subject: Subject, language: str) -> str:
    return _filled(catalogue(language)["subjects"][subject.kind], {"name": _label(subject, language)}, language)


def _label(subject: Subject, language: str) -> str:
    names = dict(subject.names)
    name = names.get(language) or next(iter(names.values()), subject.id)
    return subject.id if name == subject.id else f"{name} ({subject.id})"


def _excerpt(span: Span) -> tuple[str, str, str]:
    """The span's first line as it is shown: before, inside and after the span."""
    line, start = span.file.line(span.line), span.column - 1
    end = min(start + max(span.end - span.start, 1), len(line))
    first = max(0, min(start - MAX_LINE // 2, len(line) - MAX_LINE))
    last = first + MAX_LINE
    end = min(end, last)
    before = "…" * (first > 0) + line[first:start]
    after = line[end:last] + "…" * (last < len(line))
    return harmless(before), harmless(line[start:end]), harmless(after)


def harmless(text: str) -> str:
    """Without anything that a terminal would obey, or that would hide or reorder what is shown."""
    unsafe = ("Cc", "Cf", "Cs", "Zl", "Zp")
    return "".join(
        "\ufffd" if unicodedata.category(char) in unsafe else char
        for char in text.replace("\t", _TAB).replace(BREAK, "↵")
    )


def _width(text: str) -> int:
    """In the columns of a terminal."""
    visible = (char for char in text if unicodedata.category(char) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in visible)
