"""Changes one row of a deck's table, and leaves every other byte of its file as it was.

A row's values are flat texts, as a form has them: `name.ja`, `copies`, `effect`. `YamlText` and `SheetText` both
have `rows` of such values by id, and the same three edits. A row is added at the end if none is called `after`.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from ..characters import plain
from ..diagnostic import Fault, Report
from ..sheets.grid import FIRST_ROWS, Cells, delimited_text, grids_of
from ..sheets.headings import SKIPPED, TEXTS, Meaning
from ..sheets.records import cell_text, records_in_sheet
from ..sheets.rows import RowMaker, columns_of
from ..source import SourceFile
from .cell_positions import CellPositions
from .comments import CommentHeading
from .splices import Edited, Splice, spliced
from .yaml_editor import rewritten
from .yaml_positions import Data, YamlPositions, keyed

Values = Mapping[str, str]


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

    def __init__(
        self,
        text: str,
        languages: Sequence[str],
        lists: Collection[str],
        heading_for: CommentHeading,
        reserved: Collection[str] = (),
    ) -> None:
        self.text, self.languages, self.lists, self.heading_for = text, languages, lists, heading_for
        data = YamlPositions(text).root.data
        self._rows = list(data) if isinstance(data, list) else []
        self._at = {id: at for at, (id, row) in enumerate(keyed(self._rows, reserved)) if isinstance(row, dict)}
        self.rows = {id: _flat(dict(keyed(self._rows[at])), languages) for id, at in self._at.items()}
        self._idless = {id for id, values in self.rows.items() if "id" not in values}
        self.rows |= {id: {"id": id, **self.rows[id]} for id in self._idless}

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
                listed = [item.strip() for item in re.split("[,，、\n]", text) if item.strip()]
                row[key] = list(listed) if key in self.lists else text + "\n" if key == "effect" else text
            elif key == "name" and len(set(own.values())) == 1:  # it serves every language until another is given
                row[key] = next(iter(own.values()))
            else:
                row[key] = {name.partition(".")[2]: own[name] for name in (*was, *own) if name in own}
        return row

    def _with(self, start: int, stop: int, *rows: Data) -> Edited:
        return Edited(rewritten(self.text, [*self._rows[:start], *rows, *self._rows[stop:]], self.heading_for))

    def changed(self, id: str, values: Values) -> Edited:
        at = self._at[id]
        names = [key for key in {*values, *self.rows[id]} if key.partition(".")[0] in ("id", "name")]
        if id in self._idless and all(values.get(key) == self.rows[id].get(key) for key in names):
            values = {key: text for key, text in values.items() if key != "id"}  # its name still gives it
        if id in self._idless or plain(values["id"]) == id:
            return self._with(at, at + 1, self._row(values, self._rows[at]))
        # A row goes by its id, so one with another would be taken out and written anew.
        text = self.changed(id, {**values, "id": self.rows[id]["id"]}).text
        typed = next(entry.value for entry in YamlPositions(text).root.entries[at].value.entries if entry.key == "id")
        return Edited(text[: typed.start] + values["id"] + text[typed.end :])

    def added(self, after: str, values: Values) -> Edited:
        at = self._at.get(after, len(self._rows) - 1) + 1
        return self._with(at, at, self._row(values))

    def without(self, id: str) -> Edited:
        return self._with(self._at[id], self._at[id] + 1)

    def alone(self, values: Values) -> str:
        """A file that has only such a row."""
        return rewritten("", [self._row(values)], self.heading_for)


class Unwritable(Exception):
    """The sheet would not read back as was meant."""


class SheetText:
    """Of a CSV or TSV. Raises Fault for one that cannot be read, and Unwritable for a change that it cannot hold."""

    def __init__(self, file: SourceFile, maker: RowMaker, taken: set[str]) -> None:
        (self.grid,) = grids_of(file, maker.known.most_in)
        self.file, self.maker, self.languages = file, maker, maker.languages
        records = records_in_sheet(self.grid, maker.known, Report())
        self.top, self.columns = records.headings[0].span.line - 1, columns_of(records, maker.known)
        self._at = {row["id"].text: row.span.line - 1 for row in maker.rows(records, taken)}
        self.rows = {id: {**self._values(self.grid.rows[at]), "id": id} for id, at in self._at.items()}

    @cached_property
    def _positions(self) -> CellPositions:
        return CellPositions(self.file.text, self.grid.delimiter)

    def _meant(self, cells: Sequence[str]) -> dict[Meaning, str]:
        texts = dict(enumerate(map(cell_text, cells)))
        return {meant: texts[at] for at, meant in self.columns.items() if texts.get(at) and meant.key != SKIPPED}

    def _values(self, cells: Sequence[str]) -> dict[str, str]:
        values = {}
        for meant, text in sorted(self._meant(cells).items(), key=lambda pair: bool(pair[0].language)):
            languages = [meant.language] if meant.language else self.languages
            values |= {f"{meant.key}.{one}": text for one in languages} if meant.key in TEXTS else {meant.key: text}
        return values

    def _changes(self, values: Values, before: Values, old: Sequence[str]) -> dict[Meaning, str]:
        """The cells of a row that must change."""
        had, wanted = self._meant(old), dict[Meaning, str]()
        differing = (name for name in {**values, **before} if values.get(name, "") != before.get(name, ""))
        for key in dict.fromkeys(name.partition(".")[0] for name in differing):
            if key in TEXTS:
                wanted |= self._in_languages(key, {one: values.get(f"{key}.{one}", "") for one in self.languages}, had)
            elif key != "id" or Meaning(key) in self.columns.values():  # or else it is left to follow the name
                wanted[Meaning(key)] = values.get(key, "")
        return {meant: text for meant, text in wanted.items() if text != had.get(meant, "")}

    def _in_languages(self, key: str, texts: Values, had: Mapping[Meaning, str]) -> dict[Meaning, str]:
        """A column with no language serves those whose own cell is empty or missing."""
        shared = [text for one, text in texts.items() if Meaning(key, one) not in self.columns.values()]
        common = shared[0] if shared else had.get(Meaning(key), "")
        if key != "name" and Meaning(key) in had and not all(texts.values()):
            common = ""  # or it would stand in for the text that has been taken out
        own = {Meaning(key, one): text for one, text in texts.items()}
        return {Meaning(key): common} | {one: text for one, text in own.items() if text != had.get(one, common)}

    def _placed(self, changes: Mapping[Meaning, str]) -> tuple[dict[int, str], dict[int, str]]:
        """By column: the headings that the changes need, and the changes. New columns go beyond all that is typed."""
        places = {meant: at for at, meant in reversed(self.columns.items())}
        width = max(len(self.grid.rows[self.top]), *(at + 1 for row in self.grid.filled_rows for at in row))
        new = dict(enumerate((meant for meant in changes if meant not in places), width))
        places |= {meant: at for at, meant in new.items()}
        headings = {at: f"{meant.key} {meant.language}".strip() for at, meant in new.items()}
        return headings, {places[meant]: text for meant, text in changes.items()}

    def _checked(self, splices: Sequence[Splice], rows: Sequence[Cells], card: int | None = None) -> Edited:
        """If it reads as these rows, with a card in that one."""
        edited = spliced(self.file.text, splices)
        try:
            after = SheetText(SourceFile(self.file.name, edited.text), self.maker, set())
        except Fault:
            raise Unwritable from None
        wanted = [{at: text.strip() for at, text in row.items() if text.strip()} for row in rows]
        if after.grid.filled_rows != wanted or card not in (None, *after._at.values()):
            raise Unwritable
        return edited

    def changed(self, id: str, values: Values) -> Edited:
        at, rows = self._at[id], list(self.grid.filled_rows)
        headings, cells = self._placed(self._changes(values, self.rows[id], self.grid.rows[at]))
        rows[self.top], rows[at] = {**rows[self.top], **headings}, {**rows[at], **cells}
        splices = [*self._positions.cells_replaced(self.top, headings), *self._positions.cells_replaced(at, cells)]
        return self._checked(splices, rows, at)

    def added(self, after: str, values: Values) -> Edited:
        above, rows = self._at.get(after, max(self._at.values(), default=self.top)), list(self.grid.filled_rows)
        headings, cells = self._placed(self._changes(values, {}, ()))
        rows[self.top] = {**rows[self.top], **headings}
        rows.insert(above + 1, cells)
        new = [cells.get(at, "") for at in range(max(headings) + 1 if headings else len(self.grid.rows[self.top]))]
        splices = [*self._positions.cells_replaced(self.top, headings), self._positions.row_added(above, new)]
        return self._checked(splices, rows, above + 1)

    def without(self, id: str) -> Edited:
        at, rows = self._at[id], self.grid.filled_rows
        return self._checked([self._positions.row_removed(at)], [*rows[:at], *rows[at + 1 :]])


def differing_rows(old: SourceFile, new: SourceFile, title: str, maker: RowMaker) -> SourceFile | None:
    """A small file of just the rows that are new or changed, if any are. The others are not parsed."""
    if new.name.endswith(".yaml"):
        before, after = (re.split(r"(?m)^(?=- )", one.text)[1:] for one in (old, new))
        known = {row.rstrip() for row in before}
        text = "".join(row for row in after if row.rstrip() not in known)
        return SourceFile(new.name, text) if text else None
    grids = [grid for one in (old, new) for grid in grids_of(one, maker.known.most_in) if grid.title == title]
    if len(grids) != 2 or not grids[1].rows:
        return None
    seen, headings = set(map(tuple, grids[0].rows)), max(grids[1].rows[:FIRST_ROWS], key=maker.known.known_in)
    rows = [row for row in grids[1].rows if tuple(row) not in seen and row is not headings]
    return SourceFile(f"{maker.declared['table'].text}.csv", delimited_text([headings, *rows])) if rows else None
