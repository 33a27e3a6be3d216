"""A list's table as a deck: each row with the keys and fields that a game's table would have."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..characters import plain
from ..picture_paths import is_picture
from ..sheets.headings import TEXTS, Meaning
from ..sheets.rows import as_shown, name_from
from ..sheets.skipped_rows import quantity_in
from ..yaml.tree import Node
from .columns import Column, ColumnRoles
from .picture_files import PictureFiles, is_address, path_key
from .raw_table import RawTable, RowText
from .vocabulary import KEYS, is_ditto, is_nothing


@dataclass(frozen=True)
class Field:
    name: str
    column: Column
    whole: bool  # every row has a plain whole number in it


@dataclass
class ListedDeck:
    table: RawTable
    columns: Sequence[Column]
    fields: Sequence[Field]
    rows: list[dict[Meaning, Node]] = field(default_factory=list)
    # What was taken otherwise than it is typed.
    moved: dict[str, str] = field(default_factory=dict)  # the file that was found, by the path that names it
    dittos: list[int] = field(default_factory=list)  # rows with a cell that stands for the one above it
    untranslated: list[int] = field(default_factory=list)  # rows in which one language's text serves both
    renamed: dict[str, str] = field(default_factory=dict)  # ids, once the game around the list has been read

    def copies(self) -> list[int | None]:
        """The quantity in each row. None where that is blank, or is no number."""
        return [quantity_in(row.get(Meaning("copies"), Node()).text) for row in self.rows]

    def fields_that_are(self, role: str) -> list[str]:
        return [one.name for one in self.fields if one.column.role == role]


def deck_of(columns: ColumnRoles, pictures: PictureFiles, taken: set[str]) -> ListedDeck:
    """`taken` has the names of the fields of the decks before it."""
    table, fields = columns.table, []
    for one in (one for one in columns.of("field", "colour", "back") if columns.cells[one.at]):
        cells = columns.cells[one.at]
        whole = len(cells) == len(table.rows) and all(re.fullmatch("0|-?[1-9][0-9]{0,8}", plain(x)) for x in cells)
        fields.append(Field(name_from(one.heading, taken, "Column"), one, whole and one.role == "field"))
    deck = ListedDeck(table, columns.all, fields)
    meanings = {one.at: Meaning(one.role, one.language) for one in columns.of(*KEYS)}
    meanings |= {one.column.at: Meaning(one.name) for one in fields}
    suffixes = {one.at: _usual_suffix(one, columns.cells[one.at], pictures) for one in columns.of("art", "back")}
    above: dict[int, Node] = {}
    for cells in table.rows:
        row: dict[Meaning, Node] = {}
        for column in (one for one in columns.all if one.at in meanings and one.at in cells):
            cell, meant = cells[column.at], meanings[column.at]
            if column.at in above and is_ditto(cell.text):
                cell = replace(above[column.at], span=cell.span)
                deck.dittos.append(cell.span.line)
            above[column.at] = cell
            if column.role == "copies" and is_nothing(cell.text):
                cell = replace(cell, value="0")
            elif column.role in ("art", "back", "colour") and is_nothing(cell.text):
                continue
            elif column.role == "art" and is_address(cell.text):
                continue  # which is warned of
            elif suffix := suffixes.get(column.at):
                cell = _with_file(cell, suffix, column, pictures, deck)
            row[meant] = _joined(row[meant], cell) if meant in row else cell
        if row:
            deck.rows.append(_in_every_language(row, columns, deck))
        else:
            first = next(iter(cells.values()))
            table.skipped.append(("numbers", RowText(first.span.line, first.words)))
    return deck


def _usual_suffix(column: Column, cells: Sequence[str], pictures: PictureFiles) -> str:
    """The commonest file suffix among a column's pictures. A column of backs may have none."""
    named = [cell.strip('"') for cell in cells if is_picture(cell.strip('"'))]
    found = named or (list(filter(None, map(pictures.find, cells))) if column.role == "art" else [])
    suffixes = Counter("." + name.rpartition(".")[2] for name in found)
    return max(suffixes, key=suffixes.__getitem__, default="")


def _with_file(cell: Node, suffix: str, column: Column, pictures: PictureFiles, deck: ListedDeck) -> Node:
    typed = cell.text
    if cell.style == "error" or (column.role == "back" and not is_picture(typed)):
        return cell
    if found := pictures.find(typed):
        if path_key(found) != path_key(typed):
            deck.moved[typed] = found
        return Node(found, cell.span, cell.key_span)
    # Without a suffix, a picture that is missing would be taken for the icon of that name.
    return Node(typed if "." in typed or column.why == "given" else typed + suffix, cell.span, cell.key_span)


def _joined(first: Node, second: Node) -> Node:
    text = "\n".join(as_shown(one, emphasis=True).text for one in (first, second))
    return Node(text, first.span, first.key_span, first.style or second.style)


def _in_every_language(row: dict[Meaning, Node], columns: ColumnRoles, deck: ListedDeck) -> dict[Meaning, Node]:
    """A list is often only partly translated, and a card in the other language is better than none."""
    for key in TEXTS:
        own = [Meaning(key, one.language) for one in columns.of(key)]
        filled = [row[one] for one in own if one in row]
        if filled and Meaning(key) not in row:
            row[Meaning(key)] = filled[0]
            if len(filled) < len(set(own)) and (line := filled[0].span.line) not in deck.untranslated[-1:]:
                deck.untranslated.append(line)
    return row
