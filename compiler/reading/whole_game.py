"""What a session does about words once it has checked a game. The reader is made only if some row needs it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from ...dsl.diagnostic import Diagnostic, Report
from ...dsl.project.sources import Row, Sources
from ..model import nodes as m
from .kept import read_anew
from .language_or_words import looks_like_the_language

if TYPE_CHECKING:
    from .rows import RowReader

MAX_ADVISED = 10  # rows of one table for which the nearest sentences are sought, since that is slow


def with_words_read(
    tables: Mapping[str, Sequence[Row]], report: Report, sources: Sources, reader: Callable[[], RowReader]
) -> dict[str, tuple[Row, ...]]:
    """The tables anew, or nothing if no effect that has an error in the report turns out to be words."""

    def read(rows: Sequence[Row]) -> Iterator[Row]:
        searches = 0
        for row in rows:
            cell = row.node["effect"]
            faults = cell.text and report.errors_in([cell.span])
            if not faults or (row.meant and not sources.readings.is_own(cell)):
                yield row
                continue
            may_search = searches < MAX_ADVISED
            new = read_anew(row, faults, reader(), may_search) if row.meant else reader().read(row, faults, may_search)
            yield new
            searches += new is not row and not reader().outcome(cell.text).readings

    anew = {name: tuple(read(rows)) for name, rows in tables.items()} if sources.reads_words else {}
    is_same = all(new is old for name, rows in anew.items() for new, old in zip(rows, tables[name], strict=True))
    return {} if is_same else anew


def faults_of_unchecked_rows(sources: Sources, model: m.Model | None) -> Iterator[Diagnostic]:
    """Where a fault keeps the checker from a card, its words cannot be read either, and are not blamed."""
    checked = {design.span for design in model.nouns.designs} if model else ()
    for row in (one for one in sources.rows if one.faults and one.node["id"].span not in checked):
        yield from row.faults if looks_like_the_language(row.source, sources.game) else ()
