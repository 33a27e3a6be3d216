"""Where each cell of a CSV or TSV is typed, so that one can be replaced and its neighbours left alone."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from .splices import Splice


def _cells_in(text: str, delimiter: str, *, quotes: bool) -> list[list[slice]]:
    """By row, each with the blanks that pad it. Empty if the text cannot be read so."""
    bare = f"[^{delimiter}\n]*+"
    cell = rf' *+(?:"(?:[^"]++|"")*+" *+|(?!"){bare})' if quotes else bare
    pattern, rows, row, at = re.compile(f"{cell}[{delimiter}\n]"), [], [], 0
    while found := pattern.match(text, at):
        row.append(slice(at, found.end() - 1))
        at = found.end()
        if found[0].endswith("\n"):
            rows.append(row)
            row = []
    return rows if at == len(text) else []


class CellPositions:
    """Of a text that reads as a grid with this delimiter."""

    def __init__(self, text: str, delimiter: str) -> None:
        self.text, self.delimiter = text, delimiter
        rows = _cells_in(text, delimiter, quotes=True)
        self.has_quoting = bool(rows)  # in a TSV from Google Sheets, a quotation mark is only text
        self.rows = rows or _cells_in(text, delimiter, quotes=False)

    def _is_quoted(self, cell: slice) -> bool:
        return self.has_quoting and self.text[cell].lstrip(" ").startswith('"')

    def _typed(self, text: str, *, quoted: bool) -> str:
        needs_quotes = re.search(f'[{self.delimiter}\n]|^"', text) or ('"' in text and self.delimiter != "\t")
        return '"' + text.replace('"', '""') + '"' if self.has_quoting and (quoted or needs_quotes) else text

    def _new_cells(self, texts: Sequence[str], like: int) -> str:
        quoted = all(map(self._is_quoted, self.rows[like]))
        return self.delimiter.join(self._typed(text, quoted=quoted) for text in texts)

    def cells_replaced(self, row: int, texts: Mapping[int, str]) -> Iterator[Splice]:
        """`texts` are by column. A cell keeps its quotes and its padding, and a short row grows."""
        cells = self.rows[row]
        for column in sorted(column for column in texts if column < len(cells)):
            cell = cells[column]
            old, new = self.text[cell], self._typed(texts[column], quoted=self._is_quoted(cell))
            # Excel takes a quotation mark beside a blank for text, so new quotes get no padding.
            if old.strip(" ") and self._is_quoted(cell) == new.startswith('"'):
                cell = slice(cell.stop - len(old.lstrip(" ")), cell.start + len(old.rstrip(" ")))
            yield Splice(cell.start, cell.stop, new)
        if more := [texts.get(column, "") for column in range(len(cells), max(texts, default=0) + 1)]:
            yield Splice(cells[-1].stop, cells[-1].stop, self.delimiter + self._new_cells(more, row))

    def row_added(self, after: int, texts: Sequence[str]) -> Splice:
        at = self.rows[after][-1].stop + 1
        return Splice(at, at, self._new_cells(texts, after) + "\n")

    def row_removed(self, row: int) -> Splice:
        return Splice(self.rows[row][0].start, self.rows[row][-1].stop + 1, "")
