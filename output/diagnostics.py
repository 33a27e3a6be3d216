"""Puts a diagnostic into words, for a person or for a program."""

from __future__ import annotations

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from ..dsl.diagnostic import Diagnostic, Fact, Replacement, Subject, Term
from ..dsl.sheets.grid import column_letters
from ..dsl.source import BREAK, SheetFile, Span
from ..dsl.syntax.slips import slip_behind
from .locales.labels import has_label, label, template

MAX_LINE = 100  # characters of a source line that are shown
MAX_FACT = 300
MAX_QUOTED = 6  # stretches in one message

_TAB = "    "


def worded(diagnostic: Diagnostic, language: str) -> tuple[str, str]:
    """The message and the hint."""
    facts, key = diagnostic.facts, f"in-play-{diagnostic.code}"
    if diagnostic.cause:
        facts = {**facts, "cause": worded(diagnostic.cause, language)[0]}
    if "seed" not in facts or not has_label(language, key):
        key = f"fault-{diagnostic.code}"
    message, hint = _filled(language, key, **facts), _filled(language, f"{key}.hint", **facts)
    if diagnostic.suggestion:
        hint = _filled(language, "diagnostic-did-you-mean", name=diagnostic.suggestion)
    if slip := slip_behind(diagnostic):
        hint = _filled(language, f"slip-{slip.advice or 'replace'}", typed=slip.typed, meant=slip.meant)
    if "others" in facts and diagnostic.subject:
        # The worked examples that a fault stops come first, since the fault may lie far from them.
        key = "diagnostic-examples-fail" if facts["others"] else "diagnostic-example-fails"
        if facts["printed"]:
            key = f"{key}-in-print"
        message = _filled(language, key, name=_name(diagnostic.subject, language), count=facts["others"]) + message
    return message, hint


def render(diagnostic: Diagnostic, language: str) -> str:
    """Plain text, with no final line break."""
    message, hint = worded(diagnostic, language)
    span = diagnostic.span
    number, spans = str(span.line), (span, *diagnostic.more_spans)
    margin = " " * len(str(spans[-1].line))
    severity = label(language, f"diagnostic-{diagnostic.severity}")
    lines = [f"{severity}: {message}"]
    if isinstance(span.file, SheetFile):
        lines.append(f"{margin}┌─ {_cell(span, span.file, language)}")
    elif span.file.name:
        lines.append(f"{margin}┌─ {harmless(span.file.name)}:{number}:{span.column}")
    if span.file.text.strip():
        lines.append(f"{margin}│")
        for line, own in groupby(spans, lambda one: one.line):
            shown, carets = _underlined(list(own))
            lines += [f"{line:>{len(margin)}}│ {shown}".rstrip(), f"{margin}│ {carets}"]
        lines[-1] += f" {hint}"
    else:
        lines.append(f"{margin}= {hint}")
    if diagnostic.offers:
        lines.append(f"{margin}= {offers_heading(diagnostic, language)}")
        lines += [f"{margin}    {harmless(line)}" for offer in diagnostic.offers for line in _lines(offer, language)]
    if diagnostic.subject and "others" not in diagnostic.facts:
        lines.append(f"{margin}= {_subject(diagnostic.subject, language)}")
    return "\n".join(lines)


def offers_heading(diagnostic: Diagnostic, language: str) -> str:
    is_reading = diagnostic.code in ("words-ambiguous", "words-untimed")
    return label(language, "offered-readings" if is_reading else "offered-sentences")


def _lines(offer: Replacement, language: str) -> list[str]:
    """Those after the first are indented, so that each offer stands apart."""
    pasted = json.dumps(offer.typed, ensure_ascii=False) if offer.needs_quotes else offer.typed
    if pasted == f'"{offer.shown}"':
        return [pasted]
    typed = [] if pasted == offer.shown else [label(language, "offered-as"), *pasted.split("\n")]
    first, *rest = *offer.shown.split("\n"), *typed
    return [first, *(f"  {line}" for line in rest)]


def as_json(diagnostic: Diagnostic, language: str) -> dict[str, Any]:
    message, hint = worded(diagnostic, language)
    span, file = diagnostic.span, diagnostic.span.file
    in_sheet = {"column": file.column(span.start), "sheet": file.title} if isinstance(file, SheetFile) else {}
    words = diagnostic.facts.get("words")
    of_words = {"words": list(words)} if isinstance(words, tuple) else {}
    offers = [{"text": one.shown, "effect": one.typed} for one in diagnostic.offers]
    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "file": diagnostic.span.file.name,
        "line": diagnostic.span.line,
        "column": diagnostic.span.column,
        "message": message,
        "hint": hint,
        **in_sheet,
        **of_words,
        **({"offers": offers} if offers else {}),
    }


def _cell(span: Span, file: SheetFile, language: str) -> str:
    """As a spreadsheet names it."""
    column = file.column(span.start) - 1
    key = "diagnostic-in-workbook" if file.title else "diagnostic-in-sheet"
    place = _filled(language, key, file=file.name, sheet=file.title, row=span.line, column=column_letters(column))
    heading = "".join(file.headings[column : column + 1])
    return _filled(language, "diagnostic-headed", place=place, name=heading) if heading else place


def _filled(language: str, key: str, /, **facts: Fact) -> str:
    """Facts quote what a designer typed, so each is cut short and made harmless. One that is not given is "…"."""
    shown = defaultdict(lambda: "…", {name: _shown(fact, language) for name, fact in facts.items()})
    return template(language, key, facts.get("count")).format_map(shown)


def _shown(fact: Fact, language: str) -> str:
    if isinstance(fact, Term):
        return _filled(language, f"term-{fact.key}", name=fact.name)
    if isinstance(fact, tuple):
        quoted = (_filled(language, "quoted-words", words=one) for one in fact[:MAX_QUOTED])
        return label(language, "between-quoted-words").join(quoted) + ("…" if fact[MAX_QUOTED:] else "")
    text = re.sub(r"\n\s*", " ", str(fact)[: MAX_FACT + 1])
    return harmless(text if len(text) <= MAX_FACT else text[:MAX_FACT] + "…")


def _subject(subject: Subject, language: str) -> str:
    return _filled(language, f"subject-{subject.kind}", name=_name(subject, language))


def _name(subject: Subject, language: str) -> str:
    names = dict(subject.names)
    name = names.get(language) or next(iter(names.values()), subject.id)
    return subject.id if name == subject.id else f"{name} ({subject.id})"


def _underlined(spans: Sequence[Span]) -> tuple[str, str]:
    """The line in which they all begin, as it is shown, and the carets below it."""
    line = spans[0].file.line(spans[0].line)
    first = max(0, min(spans[0].column - 1 - MAX_LINE // 2, len(line) - MAX_LINE))
    last, lead, carets = first + MAX_LINE, "…" if first > 0 else "", ""
    for span in (one for one in spans if one is spans[0] or one.column <= last):
        start = span.column - 1
        end = min(start + max(span.end - span.start, 1), last)
        carets = carets.ljust(_width(harmless(lead + line[first:start]))) + "^" * max(
            _width(harmless(line[start:end])), 1
        )
    return harmless(lead + line[first:last] + ("…" if last < len(line) else "")), carets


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
