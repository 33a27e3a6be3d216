"""Changes one row of a deck's table, and leaves every other byte of its file as it was.

A row's values are flat texts, as a form has them: `name.ja`, `copies`, `effect`.
"""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Protocol

from ..characters import plain
from ..diagnostic import Report
from ..sheets.grid import FIRST_ROWS, Grid, grids_of
from ..sheets.headings import TEXTS, Meaning
from ..sheets.records import records_in_sheet
from ..sheets.rows import RowMaker, columns_of
from ..source import SourceFile
from .comments import Former
from .yaml_layout import Data, Layout, keyed
from .yaml_text import rewritten

Values = Mapping[str, str]


class TableText(Protocol):
    rows: dict[str, dict[str, str]]  # by id

    def changed(self, id: str, values: Values) -> str: ...

    def added(self, after: str, values: Values) -> str:
        """At the end, if no row is called `after`."""
        ...

    def without(self, id: str) -> str: ...

    def alone(self, values: Values) -> str:
        """A file of the same form that has only such a row."""
        ...


def _flat(row: Mapping[str, Data], languages: Sequence[str]) -> dict[str, str]:
    values = {}
    for key, data in row.items():
        if isinstance(data, dict):
            values |= {f"{key}.{language}": str(text or "").strip() for language, text in data.items()}
        else:
            text = ", ".join(map(str, data)) if isinstance(data, list) else (data or "").strip()
            values |= {f"{key}.{language}": text for language in languages} if key in TEXTS else {key: text}
    return {key: text for key, text in values.items() if text}


class YamlText:
    """Raises yaml.YAMLError for a file that cannot be read."""

    def __init__(self, text: str, languages: Sequence[str], lists: Collection[str], former: Former) -> None:
        self.text, self.languages, self.lists, self.former = text, languages, lists, former
        data = Layout(text).root.data
        self._rows = list(data) if isinstance(data, list) else []
        self._at = {id: at for at, (id, row) in enumerate(keyed(self._rows)) if isinstance(row, dict)}
        self.rows = {id: _flat(dict(keyed(self._rows[at])), languages) for id, at in self._at.items()}

    def _row(self, values: Values, old: Data = None) -> dict[str, Data]:
        row = dict(keyed(old))
        before = _flat(row, self.languages)
        for key in dict.fromkeys(name.partition(".")[0] for name in (*values, *before)):
            own, was = (
                {name: text for name, text in one.items() if name.partition(".")[0] == key} for one in (values, before)
            )
            if own == was:
                continue
            if not own:
                del row[key]
            elif key in own:
                text = own[key]
                listed = [item.strip() for item in re.split("[,，、]", text) if item.strip()]
                row[key] = list(listed) if key in self.lists else text + "\n" if key == "effect" else text
            elif key == "name" and len(set(own.values())) == 1:  # it serves every language until another is given
                row[key] = next(iter(own.values()))
            else:
                row[key] = {name.partition(".")[2]: text for name, text in own.items()}
        return row

    def _with(self, start: int, stop: int, *rows: Data) -> str:
        return rewritten(self.text, [*self._rows[:start], *rows, *self._rows[stop:]], self.former)

    def changed(self, id: str, values: Values) -> str:
        at = self._at[id]
        if plain(values["id"]) == id:
            return self._with(at, at + 1, self._row(values, self._rows[at]))
        # A row goes by its id, so one with another would be taken out and written anew.
        text = self.changed(id, {**values, "id": self.rows[id]["id"]})
        typed = next(entry.value for entry in Layout(text).root.entries[at].value.entries if entry.key == "id")
        return text[: typed.start] + values["id"] + text[typed.end :]

    def added(self, after: str, values: Values) -> str:
        at = self._at.get(after, len(self._rows) - 1) + 1
        return self._with(at, at, self._row(values))

    def without(self, id: str) -> str:
        return self._with(self._at[id], self._at[id] + 1)

    def alone(self, values: Values) -> str:
        return rewritten("", [self._row(values)], self.former)


class SheetText:
    """Of a CSV or TSV. Raises Fault for one that cannot be read."""

    def __init__(self, file: SourceFile, maker: RowMaker, taken: set[str]) -> None:
        (self.grid,) = grids_of(file, maker.known.most_in)
        self.lines, self.languages = file.text.removesuffix("\n").split("\n"), maker.languages
        records = records_in_sheet(self.grid, maker.known, Report())
        self.top, self.columns = records.headings[0].span.line - 1, columns_of(records, maker.known)
        self._at = {row["id"].text: row.span.line - 1 for row in maker.rows(records, taken)}
        self.rows = {id: {**self._values(self.grid.rows[at]), "id": id} for id, at in self._at.items()}

    def _values(self, cells: Sequence[str]) -> dict[str, str]:
        values = {}
        for at, meant in sorted(self.columns.items(), key=lambda pair: bool(pair[1].language)):
            if text := "".join(cells[at : at + 1]).strip():
                languages = [meant.language] if meant.language else self.languages
                values |= {f"{meant.key}.{one}": text for one in languages} if meant.key in TEXTS else {meant.key: text}
        return values

    def _cells(self, values: Values, old: Sequence[str] = ()) -> tuple[list[str], list[str]]:
        """The headings, with any that the row now needs, and the row."""
        headings, places = list(self.grid.rows[self.top]), {meant: at for at, meant in self.columns.items()}
        cells, before = [*old, *[""] * (len(headings) - len(old))], self._values(old)

        def put(meant: Meaning, text: str) -> None:
            if meant not in places and text:
                places[meant] = len(cells)
                headings.extend([*[""] * (len(cells) - len(headings)), f"{meant.key} {meant.language}".strip()])
                cells.append("")
            if meant in places:
                cells[places[meant]] = text

        for key in dict.fromkeys(name.partition(".")[0] for name in (*values, *before)):
            if key not in TEXTS:
                # An id that is made from the name is left to follow it.
                if values.get(key, "") != before.get(key, "") and (key != "id" or Meaning(key) in places):
                    put(Meaning(key), values.get(key, ""))
                continue
            texts = {one: values.get(f"{key}.{one}", "") for one in self.languages}
            if texts == {one: before.get(f"{key}.{one}", "") for one in self.languages}:
                continue
            shared = [one for one in texts if Meaning(key, one) not in places]
            common = texts[shared[0]] if shared else ""
            put(Meaning(key), common)
            for one in (one for one in texts if one not in shared or texts[one] != common):
                put(Meaning(key, one), texts[one])
        return headings, cells

    def _line(self, cells: Sequence[str]) -> str:
        line = io.StringIO()
        csv.writer(line, delimiter=self.grid.delimiter, lineterminator="\n").writerow(cells)
        return line.getvalue().removesuffix("\n")

    def _start(self, row: int) -> int:
        return sum(1 + "".join(cells).count("\n") for cells in self.grid.rows[:row])

    def _with(self, start: int, stop: int, made: tuple[list[str], list[str]] | None) -> str:
        lines = list(self.lines)
        lines[self._start(start) : self._start(stop)] = [self._line(made[1])] if made else []
        if made and (more := made[0][len(self.grid.rows[self.top]) :]):
            lines[self._start(self.top + 1) - 1] += self._line(["", *more])
        return "\n".join(lines) + "\n"

    def changed(self, id: str, values: Values) -> str:
        at = self._at[id]
        return self._with(at, at + 1, self._cells(values, self.grid.rows[at]))

    def added(self, after: str, values: Values) -> str:
        at = self._at.get(after, max(self._at.values(), default=self.top)) + 1
        return self._with(at, at, self._cells(values))

    def without(self, id: str) -> str:
        return self._with(self._at[id], self._at[id] + 1, None)

    def alone(self, values: Values) -> str:
        return "".join(self._line(cells) + "\n" for cells in self._cells(values))


def differing_rows(old: SourceFile, new: SourceFile, title: str, maker: RowMaker) -> SourceFile | None:
    """A small file of just the rows that are new or changed, if any are. The others are not parsed."""
    if new.name.endswith(".yaml"):
        before, after = (re.split(r"(?m)^(?=- )", one.text)[1:] for one in (old, new))
        known = {row.rstrip() for row in before}
        return (
            SourceFile(new.name, text) if (text := "".join(row for row in after if row.rstrip() not in known)) else None
        )
    grids: list[Grid] = [
        grid for one in (old, new) for grid in grids_of(one, maker.known.most_in) if grid.title == title
    ]
    if len(grids) != 2 or not grids[1].rows:
        return None
    seen, table = set(map(tuple, grids[0].rows)), io.StringIO()
    headings = max(grids[1].rows[:FIRST_ROWS], key=maker.known.known_in)
    rows = [row for row in grids[1].rows if tuple(row) not in seen and row is not headings]
    csv.writer(table, lineterminator="\n").writerows([headings, *rows])
    return SourceFile(f"{maker.declared['table'].text}.csv", table.getvalue()) if rows else None
