"""A list's table as a deck: each row with the keys and fields that a game's table would have."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from statistics import mode

from ..characters import plain
from ..picture_paths import is_picture
from ..sheets.headings import TEXTS, Meaning
from ..sheets.rows import as_shown, name_from
from ..sheets.skipped_rows import quantity_in
from ..yaml.tree import Node
from .columns import Column, ColumnRoles
from .picture_files import is_address, path_key
from .raw_table import RowText
from .vocabulary import KEYS, is_ditto, is_nothing

_WHOLE = re.compile("0|-?[1-9][0-9]{0,8}")


class ListedDeck:
    def __init__(self, columns: ColumnRoles, taken: set[str]) -> None:
        """`taken` has the names of the fields of the decks before it."""
        self.table, self.columns, self._pictures = columns.table, columns, columns.pictures
        printed = (one for one in columns.of("field", "colour", "back") if one.cells)
        self.fields = {name_from(one.heading, taken, "Column"): one for one in printed}
        # What was taken otherwise than it is typed.
        self.moved: dict[str, str] = {}  # the file that was found, by the path that names it
        self.dittos: list[int] = []  # rows with a cell that stands for the one above it
        self.untranslated: list[int] = []  # rows in which one language's text serves both
        self.renamed: dict[str, str] = {}  # ids, once the game around the list has been read
        self.rows = list(self._rows())

    def copies(self) -> list[int | None]:
        """The quantity in each row. None where that is blank, or is no number."""
        return [quantity_in(row.get(Meaning("copies"), Node()).text) for row in self.rows]

    def fields_that_are(self, role: str) -> list[str]:
        return [name for name, column in self.fields.items() if column.role == role]

    def fields_of_numbers(self) -> list[str]:
        """Those in which every row has a plain whole number."""
        full = (name for name in self.fields_that_are("field") if len(self.fields[name].cells) == len(self.table.rows))
        return [name for name in full if all(_WHOLE.fullmatch(plain(cell)) for cell in self.fields[name].cells)]

    def _rows(self) -> Iterator[dict[Meaning, Node]]:
        meanings = {one: Meaning(one.role, one.language) for one in self.columns.of(*KEYS)}
        meanings |= {one: Meaning(name) for name, one in self.fields.items()}
        suffixes = {one: self._usual_suffix(one) for one in self.columns.of("art", "back")}
        above: dict[Column, Node] = {}
        for cells in self.table.rows:
            row: dict[Meaning, Node] = {}
            for column in (one for one in self.columns.all if one in meanings and one.at in cells):
                cell, meant = cells[column.at], meanings[column]
                if column in above and is_ditto(cell.text):
                    cell = replace(above[column], span=cell.span)
                    self.dittos.append(cell.span.line)
                above[column] = cell
                if column.role == "copies" and is_nothing(cell.text):
                    cell = replace(cell, value="0")
                elif column.role in ("art", "back", "colour") and is_nothing(cell.text):
                    continue
                elif column.role == "art" and is_address(cell.text):
                    continue  # which is warned of
                elif suffix := suffixes.get(column):
                    cell = self._with_file(cell, suffix, column)
                row[meant] = _joined(row[meant], cell) if meant in row else cell
            if row:
                yield self._in_every_language(row)
            else:
                first = next(iter(cells.values()))
                self.table.skipped.append(("numbers", RowText(first.span.line, first.words)))

    def _usual_suffix(self, column: Column) -> str:
        """The commonest file suffix among a column's pictures. A column of backs may have none."""
        named = [cell.strip('"') for cell in column.cells if is_picture(cell.strip('"'))]
        if not named and column.role == "art":
            named = list(filter(None, map(self._pictures.find, column.cells)))
        return mode("." + name.rpartition(".")[2] for name in named) if named else ""

    def _with_file(self, cell: Node, suffix: str, column: Column) -> Node:
        typed = cell.text
        if cell.style == "error" or (column.role == "back" and not is_picture(typed)):
            return cell
        if found := self._pictures.find(typed):
            if path_key(found) != path_key(typed):
                self.moved[typed] = found
            return Node(found, cell.span, cell.key_span)
        # Without a suffix, a picture that is missing would be taken for the icon of that name.
        return Node(typed if "." in typed or column.why == "given" else typed + suffix, cell.span, cell.key_span)

    def _in_every_language(self, row: dict[Meaning, Node]) -> dict[Meaning, Node]:
        """A list is often only partly translated, and a card in the other language is better than none."""
        for key in TEXTS:
            own = [Meaning(key, one.language) for one in self.columns.of(key)]
            filled = [row[one] for one in own if one in row]
            if filled and Meaning(key) not in row:
                row[Meaning(key)] = filled[0]
                if len(filled) < len(set(own)) and (line := filled[0].span.line) not in self.untranslated[-1:]:
                    self.untranslated.append(line)
        return row


def _joined(first: Node, second: Node) -> Node:
    text = "\n".join(as_shown(one, emphasis=True).text for one in (first, second))
    return Node(text, first.span, first.key_span, first.style or second.style)
