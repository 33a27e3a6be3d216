"""Holds the readings that were kept against what their words mean in the game as it is now."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ...dsl.diagnostic import Diagnostic, Report
from ...dsl.project.readings import UNCONFIRMED, Meant, Readings, Section
from ...dsl.project.sources import Row, Sources
from ...dsl.source import SourceFile
from ...dsl.syntax import tree as s
from ...dsl.syntax.parser import parse_file
from ..check.game import Checker
from ..check.rules.abilities import abilities
from ..prose.words.lexicon import JAPANESE

if TYPE_CHECKING:
    from .rows import RowReader


def brought_up_to_date(sources: Sources, checker: Checker, reader: Callable[[], RowReader]) -> Readings:
    """With the edition's own section made from its rows, unless a fault may have lost a card or misled the reader."""
    kept, report = sources.readings, checker.report
    cells = [row.node["effect"].span for row in sources.rows if row.node["effect"].text]
    is_whole = sources.complete and not any(words.faults for words in sources.words.values())
    if kept.own is None or not is_whole or len(report.errors_in(cells)) < len(report.errors):
        return kept
    effects, fingerprint = dict[str, Meant](), kept.fingerprints[kept.own]
    for row in (row for row in sources.rows if kept.is_own(row.node["effect"])):
        cell = row.node["effect"]
        old = kept.of(cell)
        meant = row.meant or old
        if old and report.errors_in([cell.span]):
            fingerprint = UNCONFIRMED
        elif old and old is meant and kept.is_stale(kept.own):
            if isinstance(now := _compared(row, reader()), Meant):
                meant = now
            else:
                report.add(replace(now, subject=checker.names.designs[row.node["id"].text].subject))
                fingerprint = UNCONFIRMED
        effects |= {cell.text.strip(): meant} if meant else {}
    return replace(kept, sections={**kept.sections, kept.own: Section(effects, fingerprint)})


def wording_of(source: str, typed: str, reader: RowReader) -> str:
    """In the language that some words were typed in."""
    known = reader.checker.sources.words
    wanted = "ja" if JAPANESE.search(typed) else "en"
    effect = abilities(parse_file(SourceFile("", source + "\n"), Report()), reader.checker.scope_apart(Report()))
    return reader.reader(wanted if wanted in known else next(iter(known))).worded(effect)


def _compared(row: Row, reader: RowReader) -> Meant | Diagnostic:
    """The card keeps its meaning either way. If its words have lost that, this is the warning."""
    typed = row.node["effect"].text
    outcome = reader.outcome(typed)
    now = None if outcome.trouble else outcome.readings[0]
    if now and now.source == row.reading:
        return Meant(row.reading, now.wording)
    kept, new = wording_of(row.reading, typed, reader), now and wording_of(now.source, typed, reader)
    if now and new == kept:
        return Meant(row.reading, now.wording)
    facts = {"typed": typed.strip(), "kept": kept, "new": new or ""}
    return Diagnostic("warning", "reading-changed" if now else "reading-lost", row.effect_span, facts)


def read_anew(row: Row, faults: Sequence[Diagnostic], reader: RowReader, may_search: bool) -> Row:
    """For a row whose kept reading has faults. The game may only have new ids for things that it calls as before."""
    if not row.faults and reader.checker.accepts(row.effect):
        return row
    blank = replace(row, effect=(s.Unreadable(row.effect_span),), faults=tuple(faults), meant=None)
    new = reader.read(blank, faults, may_search)
    if not (new.meant and row.meant) or new.meant.wording == row.meant.wording:
        return new
    facts = {"typed": row.node["effect"].text.strip(), "kept": row.meant.wording, "new": new.meant.wording}
    return replace(
        blank, faults=(Diagnostic("error", "reading-broken", row.effect_span, facts, "", faults[0].subject),)
    )
