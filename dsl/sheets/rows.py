"""Makes a table's records into the rows that its YAML would have."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ..characters import plain
from ..diagnostic import Report, closest
from ..yaml.tree import Node
from .headings import SKIPPED, TEXTS, Headings, Meaning
from .records import Cell, Records
from .skipped_rows import quantity_in
from .styles import Font, tagged

ROW_KEYS = {
    "decks": ("id", "name", "copies", "effect", "text", "pin", "flavour", "art", "note"),
    "characters": ("id", "name"),
    "places": ("id", "name", "next_to", "copies"),
    "tiles": ("id", "name", "cells", "drawing"),
}
MAX_ID = 40  # characters of one that is made from a name

_WHOLE = re.compile(r"([+-]?[0-9]+)[.,]0{1,2}")


def headings_of(part: str, declared: Node) -> Headings:
    fields, cells = (
        [name for name, one in node["fields"].items() if not one["from"]] for node in (declared, declared["cells"])
    )
    return Headings(ROW_KEYS[part], fields, cells, {key: one.text for key, one in declared["headings"].items()})


def columns_of(records: Records, known: Headings) -> dict[int, Meaning]:
    """What each column holds. Where several headings could mean the same, only the best-ranked one does."""
    meant = {at: found for at, one in enumerate(records.headings) if one and (found := known.meaning(one.text))}
    best = {one: min(other.rank for other in meant.values() if other == one) for one in meant.values()}
    return {at: one for at, one in meant.items() if one.rank == best[one] or one.key == SKIPPED}


def name_from(text: str, taken: set[str], otherwise: str) -> str:
    """Makes an unused id of a text. It gets a capital, since all of the language's own words are in small letters."""
    name = re.sub(r"\W+", "_", unicodedata.normalize("NFC", plain(text))).strip("_")[:MAX_ID] or otherwise
    name = "_" + name if re.match(r"\d", name) else name[0].upper() + name[1:] if name.isascii() else name
    free, number = name, 1
    while free in taken:
        free = f"{name}_{(number := number + 1)}"
    taken.add(free)
    return free


def with_ids(rows: Sequence[Node], taken: set[str]) -> list[Node]:
    """Rows of YAML. One with no id gets one from its name, unless a fault may have lost its own."""
    taken.update(plain(one.text) for row in rows for one in row["id"])

    def with_id(row: Node) -> Node:
        called = next((one for _, one in row["name"].items()), row["name"])
        if row.damaged or "id" in dict(row.items()) or not called.text.strip():
            return row
        id = Node(name_from(called.text, taken, "Card"), called.span, called.span)
        return replace(row, value={"id": id, **dict(row.items())})

    return list(map(with_id, rows))


def as_shown(cell: Node, *, emphasis: bool = False) -> Node:
    """A workbook's cell as its sheet shows it. Whether all of it is bold or italic counts only with `emphasis`."""
    if not isinstance(cell, Cell) or not cell.text:
        return cell
    text = cell.text if cell.look.shown is None else cell.look.shown
    text = tagged([(text, Font(cell.look.bold, cell.look.italic))]) if emphasis else text
    return Node(text or None, cell.span, cell.key_span, cell.style)


class RowMaker:
    def __init__(self, part: str, declared: Node, languages: list[str], report: Report) -> None:
        self.part, self.declared, self.languages, self.report = part, declared, languages, report
        self.known = headings_of(part, declared)
        self._dated: set[Meaning] = set()  # the columns whose dates have been warned of

    def rows(self, records: Records, taken: set[str]) -> Iterator[Node]:
        columns = self._columns(records)
        rows = [{columns[at]: cell for at, cell in row.items() if at in columns} for row in records.rows]
        return self.made(rows, taken)

    def made(self, rows: Sequence[Mapping[Meaning, Node]], taken: set[str]) -> Iterator[Node]:
        """A row with no id gets one from its name, or else from its text, which is not among those `taken`."""
        taken.update(plain(row[Meaning("id")].text) for row in rows if Meaning("id") in row)
        for row in filter(None, rows):
            made, first = self._row(row), min((cell.span for cell in row.values()), key=lambda span: span.start)
            if "id" not in made and (called := self._called(row)):
                made = {"id": Node(name_from(called.text, taken, "Card"), called.span, called.span), **made}
                made.setdefault("name", Node("", first, first))
            if "id" in made:
                yield Node(made, first)
            else:
                self.report.error("nameless-row", first)

    def _called(self, row: Mapping[Meaning, Node]) -> Node | None:
        """The cell that an id is made from. Rules and saves use the id, so no format may change it."""
        for key in ("name", "text", "art"):
            if cells := {meant.language: cell for meant, cell in row.items() if meant.key == key}:
                first = self.languages[0] if "" in cells and self.languages else ""
                cell = cells.get(first) or cells.get("") or next(iter(cells.values()))
                return next((one for _, one in cell.items()), cell)
        return None

    def _columns(self, records: Records) -> dict[int, Meaning]:
        report, columns, first = self.report, columns_of(records, self.known), dict[Meaning, Node]()
        present = {one.key for one in columns.values()}
        lacking = [name for name in (*self.known.fields, *self.known.keys) if name not in present]
        used = {at for row in records.rows for at in row}
        for at, heading in enumerate(records.headings):
            if at in columns and columns[at].key != SKIPPED and first.setdefault(columns[at], heading) is not heading:
                report.error("two-columns", heading.span, name=heading.text, other=first[columns.pop(at)].text)
            elif at not in columns and at in used and heading.text not in self.known.given:
                if meant := closest(heading.text, lacking):
                    report.error("unknown-column", heading.span, meant, name=heading.text)
                else:
                    report.warning("unused-column", heading.span, name=heading.text)
        if stray := next((row[-1] for row in records.rows if -1 in row), None):
            report.warning("unheaded-cell", stray.span)
        for _, meant in self.declared["headings"].items():
            if meant.text != SKIPPED and not self.known.usual(meant.text):
                report.unknown_choice(meant.span, meant.text, [*self.known.keys, *self.known.fields])
        return {at: one for at, one in columns.items() if one.key != SKIPPED}

    def _row(self, cells: Mapping[Meaning, Node]) -> dict[str, Node]:
        row: dict[str, Node] = {}
        for meant, cell in sorted(cells.items(), key=lambda pair: bool(pair[0].language)):
            value = self._value(meant, self._without_flaw(meant, cell))
            if meant.cell:
                size = max(meant.cell, len(list(self.declared["cells"]["shape"])), len(list(row.get("cells", ()))))
                own = [*row.get("cells", ()), *[Node({}, cell.span)] * size][:size]
                own[meant.cell - 1] = Node({**dict(own[meant.cell - 1].items()), meant.key: value}, cell.span)
                row["cells"] = Node(own, cell.span, cell.span)
            elif meant.language:
                # A column with no language serves those that have no column of their own.
                before = row.get(meant.key, Node())
                texts = dict.fromkeys(self.languages, before) if before.text else dict(before.items())
                row[meant.key] = Node(texts | {meant.language: value}, cell.span, cell.span)
            else:
                row[meant.key] = value
        if "drawing" in row and "cells" in row:
            size = max(map(int, re.findall("[1-9]", plain(row["drawing"].words))), default=0)
            own = list(row["cells"])
            row["cells"] = replace(row["cells"], value=own + [Node({}, row["cells"].span)] * (size - len(own)))
        return row

    def _without_flaw(self, meant: Meaning, cell: Node) -> Node:
        match cell.style:
            case "date":
                # A format with the year in it was chosen for a date. One that is made of 1-2 gets another.
                shown = as_shown(cell).text
                if meant not in self._dated and (shown == cell.text or cell.text[:4] not in shown):
                    self.report.warning("date-cell", cell.span, value=shown)
                    self._dated.add(meant)
            case "picture":
                self.report.warning("pasted-picture", cell.span)
                return Node(None, cell.span, cell.key_span)
            case "error":
                self.report.error("formula-error", cell.span, value=cell.text)
            case "uncalculated":
                self.report.error("formula-unsaved", cell.span)
            case "control":
                self.report.error("control-character", cell.span)
            case _:
                return cell
        return replace(cell, style="") if cell.style == "date" else replace(cell, value=None, style="", damaged=True)

    def _value(self, meant: Meaning, cell: Node) -> Node:
        if not cell.text or meant.key == "pin":
            return cell
        field = (self.declared["cells"] if meant.cell else self.declared)["fields"][meant.key]
        typed, kinds = plain(cell.text), (field.text, field["type"].text)
        if meant.key in TEXTS or "text" in kinds:
            # Names and fields have a style of their own on a card, and a sheet's is only that of their column.
            return as_shown(cell, emphasis=meant.key in ("text", "flavour"))
        if meant.key == "drawing":
            return _listed(cell, r"[^\n/]+")
        if meant.key == "next_to" or field["many"].flag:
            return _listed(cell, r"[^,，、;；・\n]+")
        if meant.key == "id":
            return _listed(cell, "[^,，、]+") if "," in typed else replace(cell, value=re.sub(r"[^\w-]+", "_", typed))
        if meant.key == "copies" and (quantity := quantity_in(typed)) is not None:
            return replace(cell, value=str(quantity))
        if (meant.key == "copies" or "number" in kinds) and (found := _WHOLE.fullmatch(typed)):
            return replace(cell, value=found[1])
        return cell


def _listed(cell: Node, item: str) -> Node:
    items = []
    for found in (found for found in re.finditer(item, cell.text) if found[0].strip()):
        start = cell.span.start + found.end() - len(found[0].lstrip())
        items.append(Node(found[0].strip(), replace(cell.span, start=start, end=start + len(found[0].strip()))))
    return replace(cell, value=items)
