"""All that is understood of a list: which of its sheets are decks, what their columns are, and what is in doubt."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from ..characters import ENCODINGS, encoding_of
from ..diagnostic import Fault, Report
from ..project.files import Directory, file_of, limit_of
from ..sheets.grid import column_letters, grids_of, is_sheet, is_workbook, sheets_of
from ..sheets.headings import SKIPPED
from ..source import SourceFile, Span
from ..yaml.tree import read_yaml
from .columns import ColumnRoles
from .decks import ListedDeck
from .picture_files import PictureFiles
from .raw_table import GivenRoles, RawTable, option_for
from .sheet_tables import TableFinder
from .vocabulary import DECK, is_a, is_heading, is_one_text_a_line, meaning_of
from .yaml_tables import tables_in

MAX_DECKS = 200

LeftOut = Literal["given", "hidden", "empty", "notes", "unlike"]
Verdict = Literal["deck", "doubtful", "notes", "unlike"]  # a doubtful sheet is printed, with a warning

_JAPANESE = re.compile(r"[ぁ-ヺ㐀-鿿ｦ-ﾟ]")
_LETTER = re.compile(r"[^\W\d_]")


class Survey:
    def __init__(self, folder: Directory, file: str, roles: Mapping[str, str]) -> None:
        """`roles` has what `--column` says."""
        self.file, self.given, self.report = file, GivenRoles(roles), Report()
        self.encoding = ""  # as people call it. A workbook has none
        self.decks: list[ListedDeck] = []
        self.left_out: dict[str, LeftOut] = {}  # sheets, by their titles
        self.languages: set[str] = set()  # those that the list is written in
        self._finder = TableFinder(self.given, PictureFiles(folder), self.report)
        with self.report.catching():
            data = folder.data(file, limit_of(file))
            source = file_of(file, data)
            if not is_workbook(file):
                self.encoding = ENCODINGS[encoding_of(data) or "utf-8"]
            self._read(source)
        self.absent = [] if self.report.failed else list(self.given.unused)  # named by `--column`, and not in the list

    def _read(self, file: SourceFile) -> None:
        if is_workbook(file.name):
            found = list(self._of_workbook(file))
        elif is_sheet(file.name):
            (grid,) = grids_of(file, self._finder.most_in)
            if is_one_text_a_line(file.text):
                grid = replace(grid, rows=[[line] for line in file.text.splitlines()])
            found = list(map(self._finder.columns, self._finder.tables(grid)))
        else:
            tree = read_yaml(file, self.report, several=True)
            found = list(self._of_groups(tables_in(tree, self.given))) if tree else []
        found = [one for one in found if one.table.rows or one.table.skipped] or found[:1]
        if len(found) > MAX_DECKS:
            raise Fault("too-many-decks", found[MAX_DECKS].table.span, limit=MAX_DECKS)
        taken = set[str]()
        for columns in found:
            self.decks.append(ListedDeck(columns, taken))
            self.languages |= _languages_of(columns)
            self._warn_of(columns, found)
        if not any(deck.rows for deck in self.decks) and not self.report.failed:
            self.report.error("no-cards", found[0].table.span if found else Span(SourceFile(file.name, "")))

    def _warn_of(self, columns: ColumnRoles, decks: Sequence[ColumnRoles]) -> None:
        table = columns.table
        for doubt in table.doubts:
            self.report.add(doubt)
        for code, doubted in columns.doubts().items():
            names = ", ".join(one.heading or column_letters(one.at) for one in doubted)
            if code == "maybe-copies-column" and len(doubted) > 1:  # only one of them can be
                code, doubted = "maybe-copies-columns", doubted[-1:]
            for one in doubted:
                cell = table.headings.get(one.at) or next(row[one.at] for row in table.rows if one.at in row)
                name = one.heading or column_letters(one.at)
                self.report.warning(code, cell.span, name=name, names=names, **self.given.option(table, one.at))
        if _is_sideways(columns):
            self.report.warning("maybe-sideways", table.span)
        names = _names_in(columns)
        others = (one for one in decks[: decks.index(columns)] if one.table.sheet != table.sheet)
        if len(names) > 2 and len(names & set().union(*map(_names_in, others))) > 0.7 * len(names):
            self._doubt_sheet("maybe-twice", table)

    def _doubt_sheet(self, code: str, table: RawTable) -> None:
        title = table.sheet or table.title
        if not self.given.of_sheet(title):
            self.report.warning(code, table.span, name=title, **option_for(title))

    def _of_groups(self, tables: Sequence[RawTable]) -> Iterator[ColumnRoles]:
        for table in tables:
            said = self.given.of_sheet(table.title)
            if said == SKIPPED:
                self.left_out[table.title] = "given"
            elif not said and len(tables) > 1 and is_a("no-cards", table.title):
                self.left_out[table.title] = "notes"
                self._doubt_sheet("maybe-a-group", table)
            else:
                yield self._finder.columns(table)

    def _of_workbook(self, file: SourceFile) -> Iterator[ColumnRoles]:
        grids, sheets = sheets_of(file), dict[str, list[ColumnRoles]]()
        self.given.has_sheets = sum(bool(grid.rows) for grid in grids) > 1
        for grid in grids:
            if self.given.of_sheet(grid.title) == SKIPPED:
                self.left_out[grid.title] = "given"
                continue
            try:
                tables = [table for table in self._finder.tables(grid) if table.rows]
            except Fault:
                if not is_a("no-cards", grid.title):
                    raise
                self.left_out[grid.title] = "notes"
                continue
            if tables:
                sheets[grid.title] = list(map(self._finder.columns, tables))
            else:
                self.left_out[grid.title] = "hidden" if grid.hidden else "empty"
        verdicts: dict[str, Verdict] = {title: self._verdict(title, tables[0]) for title, tables in sheets.items()}
        sure = [sheets[title][0] for title, verdict in verdicts.items() if verdict == "deck"]
        for title, tables in sheets.items():
            verdict, table = verdicts[title], tables[0].table
            if verdict == "unlike" and (not sure or any(_is_headed_alike(table, one.table) for one in sure)):
                verdict = "deck"
            if verdict == "notes" and set(verdicts.values()) == {"notes"} and title == next(iter(sheets)):
                verdict = "deck" if len(sheets) == 1 else "doubtful"
            if verdict == "doubtful":
                self._doubt_sheet("maybe-notes-sheet", table)
            if verdict in ("deck", "doubtful"):
                yield from tables
            else:
                self.left_out[title] = verdict
                # One whose title and headings both say that it has no cards is in no doubt.
                is_table = len(table.headings) > 1 and tables[0].of("name", "text")
                if verdict == "unlike" or is_table:
                    self._doubt_sheet("maybe-a-deck", table)

    def _verdict(self, title: str, columns: ColumnRoles) -> Verdict:
        naming = columns.of("name", "text")
        if self.given.of_sheet(title) == DECK:
            return "deck"
        is_counted = bool(naming and columns.of("copies"))
        if is_a("no-cards", title):
            return "notes"
        if is_a("notes-sheet", title):
            return "doubtful" if is_counted else "notes"
        if is_counted or any(one.why == "given" for one in naming):
            return "deck"
        headings = [one.text for one in columns.table.headings.values()]
        tasks = sum(is_a("task", heading) for heading in headings)
        known = sum(is_heading(heading) and not is_a("task", heading) for heading in headings)
        if tasks and tasks >= known - 1:
            return "notes"
        is_one_column = known == len(headings) == 1 and len(columns.table.rows) > 2
        return "deck" if naming and (known > 1 or is_one_column) else "unlike"


def _is_headed_alike(table: RawTable, other: RawTable) -> bool:
    own, others = ({one.text for one in each.headings.values()} for each in (table, other))
    return len(own & others) * 2 >= len(own) > 1


def _is_sideways(columns: ColumnRoles) -> bool:
    """Whether the headings run down the first column, with a card in each of the others."""
    names = _names_in(columns)
    is_headings = sum(map(is_heading, names)) > max(1, len(names) / 2)
    return is_headings and not columns.of("text", "copies") and any(map(meaning_of, names))


def _names_in(columns: ColumnRoles) -> set[str]:
    return {name for one in columns.of("name") for name in one.cells}


def _languages_of(columns: ColumnRoles) -> set[str]:
    """Any that is not Japanese counts as English. A list of nothing but figures has none."""
    own = columns.of("name") or columns.of("text")
    cells = [row[one.at] for row in columns.table.rows for one in columns.of("name", "text") if one.at in row]
    if keyed := {language for cell in cells for language, _ in cell.items()}:
        return keyed
    languages = {one.language for one in own}
    if "" in languages or not own:
        printed = [one for one in columns.of("name", "text") or columns.of("field", "back") if not one.language]
        texts = [text for one in printed for text in one.cells if _LETTER.search(text)]
        headings = " ".join(one.text for one in columns.table.headings.values())
        if _JAPANESE.search(headings) or sum(1 for text in texts if _JAPANESE.search(text)) > len(texts) / 3:
            languages.add("ja")
        elif texts or _LETTER.search(headings):
            languages.add("en")
    return languages - {""}
