"""Says what was understood of a card list, so that nothing is dropped, added or reinterpreted unseen."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from ...dsl.card_lists.columns import Column
from ...dsl.card_lists.decks import ListedDeck
from ...dsl.card_lists.raw_table import RowText
from ...dsl.card_lists.survey import Survey
from ...dsl.sheets.grid import column_letters, is_sheet
from ...dsl.sheets.headings import SKIPPED, Meaning
from ...dsl.sheets.records import Cell
from ...dsl.sheets.rows import as_shown
from ...dsl.text_markup import icon_names_in, markup_in
from ..diagnostics import harmless
from ..icons.inline import inline_icon
from ..locales.labels import label

MAX_QUOTED = 24  # characters of a row
MAX_EXAMPLES = 8  # in one line. Further rows are given only by their numbers


def summary_of(survey: Survey, language: str) -> list[str]:
    """The lines to show, or none if no card was found."""
    return list(map(harmless, _Summary(survey, language).lines())) if any(one.rows for one in survey.decks) else []


class _Summary:
    def __init__(self, survey: Survey, language: str) -> None:
        self.survey, self.language = survey, language
        self.is_sheet = is_sheet(survey.file)

    def say(self, key: str, /, **facts: object) -> str:
        return label(self.language, f"list-{key}", **facts)

    def listed(self, items: Iterable[str]) -> str:
        return self.say("comma").join(items)

    def quoted(self, text: str) -> str:
        text = " ".join(text.split())
        return self.say("quoted", text=text if len(text) <= MAX_QUOTED else text[:MAX_QUOTED] + "…")

    def some(self, items: Sequence[str]) -> str:
        more = [self.say("more", count=len(items) - MAX_EXAMPLES)] if len(items) > MAX_EXAMPLES else []
        return self.listed([*items[:MAX_EXAMPLES], *more])

    def rows(self, numbers: Sequence[int]) -> str:
        runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0]))
        ranges = (self.say("range", first=run[0], last=run[-1]) if run[1:] else str(run[0]) for run in runs)
        return self.say("rows" if self.is_sheet else "lines", count=len(numbers), numbers=self.listed(ranges))

    def passages(self, passages: Sequence[RowText]) -> str:
        first, rest = passages[:MAX_EXAMPLES], passages[MAX_EXAMPLES:]
        parts = [self.say("passage", place=self.rows([one.row]), text=self.quoted(one.text)) for one in first]
        if rest:
            parts.append(self.rows(sorted({one.row for one in rest})))
        return self.listed(parts)

    def counts(self, decks: Sequence[ListedDeck]) -> str:
        copies = [1 if one is None else one for deck in decks for one in deck.copies()]
        return self.listed([self.say("designs", count=len(copies)), self.say("copies", count=sum(copies))])

    def lines(self) -> Iterator[str]:
        survey = self.survey
        file = self.say("with", text=survey.file, remark=survey.encoding) if survey.encoding else survey.file
        yield self.say("read", file=file, counts=self.counts(survey.decks))
        if survey.encoding == "Windows-1252":  # the last guess, since any bytes can be read in it
            yield "  " + self.say("western")
        for deck in survey.decks:
            table, indent = deck.table, "  "
            if table.title or len(survey.decks) > 1:
                name = self.quoted(table.title or survey.file)
                key = "sheet" if table.sheet and table.sheet == table.title else "deck"
                yield indent + self.say(key, name=name, counts=self.counts([deck]))
                indent += "  "
            yield from (indent + line for line in (*self.columns(deck), *self.cards(deck), *self.cells(deck)))
        for title, why in survey.left_out.items():
            key = "sheet-out" if self.is_sheet else "group-out"
            yield "  " + self.say(key, name=self.quoted(title), why=self.say(f"out-{why}"))

    def column(self, column: Column) -> str:
        return self.quoted(column.heading) if column.heading else self.say("column", letter=column_letters(column.at))

    def columns(self, deck: ListedDeck) -> Iterator[str]:
        def taken(one: Column) -> str:
            role = self.say(f"role-{one.role}")
            remarks = [label(self.language, f"language-{one.language}")] if one.language else []
            if one.why == "guessed":
                remarks.append(self.say("guessed"))
            role = self.say("with", text=role, remark=self.listed(remarks)) if remarks else role
            return self.say("taken", column=self.column(one), role=role)

        if not deck.table.headings:
            yield self.say("no-headings")
        if len(deck.table.heading_rows) > 1:
            yield self.say("two-heading-rows", rows=self.rows(deck.table.heading_rows))
        if keys := [one for one in deck.columns.all if one.role not in ("field", SKIPPED)]:
            yield self.say("columns", columns=self.listed(map(taken, keys)))
        if fields := deck.columns.of("field"):
            yield self.say("fields", columns=self.listed(map(self.column, fields)))
        if left := deck.columns.of(SKIPPED):
            reasons = (self.say("with", text=self.column(one), remark=self.say(f"out-{one.why}")) for one in left)
            yield self.say("columns-out", columns=self.listed(reasons))

    def cards(self, deck: ListedDeck) -> Iterator[str]:
        table, skipped = deck.table, defaultdict[str, list[RowText]](list)
        for reason, passage in table.skipped:
            skipped[reason].append(passage)
        for reason, passages in skipped.items():
            why = self.say(f"skipped-{reason}" if self.is_sheet else "skipped-around")
            yield self.say("skipped", why=why, passages=self.passages(passages))
        if table.struck_words:
            yield self.say("struck-words", passages=self.passages(table.struck_words))
        lines = [min(cell.span.line for cell in row.values()) for row in deck.rows]
        found = {
            "blank-copies": [at for at, row in zip(lines, deck.rows, strict=True) if Meaning("copies") not in row],
            "no-copies": [at for at, copies in zip(lines, deck.copies(), strict=True) if copies == 0],
            "nameless": [at for at, row in zip(lines, deck.rows, strict=True) if Meaning("name") not in row],
            "hidden-rows": table.hidden_rows,
            "dittos": sorted(set(deck.dittos)),
            "untranslated": deck.untranslated,
        }
        for key, numbers in found.items():
            if key in ("blank-copies", "nameless") and len(numbers) == len(lines) > 0:
                yield self.say(f"all-{key}")
            elif numbers:
                yield self.say(key, rows=self.rows(numbers))

    def cells(self, deck: ListedDeck) -> Iterator[str]:
        printed = {"name", "text", "flavour", *deck.fields}
        cells = [cell for row in deck.rows for meant, cell in row.items() if meant.key in printed]
        texts = {one.text for cell in cells for one in (as_shown(cell), *dict(cell.items()).values())}
        if kinds := sorted({kind for text in texts for kind in markup_in(text)}):
            yield self.say("markup", kinds=self.listed(self.say(f"markup-{kind}") for kind in kinds))
        if icons := sorted({name for text in texts for name in icon_names_in(text) if inline_icon(name)}):
            yield self.say("icons", names=self.some([f"[{name}]" for name in icons]))
        formats = (as_shown(cell).text for cell in cells if isinstance(cell, Cell) and cell.look.shown)
        if formatted := [text for text in dict.fromkeys(formats) if text and not markup_in(text)]:
            yield self.say("formats", examples=self.listed(formatted[:3]))
        for key, changes in (("moved", deck.moved), ("renamed", deck.renamed)):
            if changes:
                yield self.say(key, changes=self.some([f"{old} → {new}" for old, new in changes.items()]))
