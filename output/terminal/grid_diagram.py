"""A grid with what stands on it, for the terminal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping

from rich.text import Text

from ...compiler.geometry import squares
from ...compiler.model import kinds as k
from ...compiler.model.nouns import Grid
from ...runtime.match.view import View
from ..narration.names import SEAT_MARKS, Namer

_ROOM = 77  # beside the row numbers, in a terminal of 80 cells
_SEAT_STYLES = ("red", "cyan", "yellow", "green", "magenta", "blue", "bright_red", "bright_green")


def diagram(namer: Namer, grid: Grid, view: View, noted: Collection[str]) -> Text:
    """Row 1 is at the bottom, and a key follows. A star marks the `noted` places, which the caller describes."""
    seats = {player.id: seat for seat, player in enumerate(namer.nouns.of_kind(k.PLAYER)) if player.id in view.spare}
    names = {one.kind.name: namer.speaker.noun(one.kind) for one in namer.nouns.pieces}
    names |= {one.back: namer.speaker.words.need(one.back) for one in namer.nouns.pieces if one.named_back}
    initials = _initials(names)

    def cell(id: str) -> Text:
        text = Text()
        for (owner, kind), count in Counter(view.places[id]).items():
            piece = SEAT_MARKS[seats[owner]] + initials[kind] + (str(count) if count > 1 else "")
            text.append(piece, f"bold {_SEAT_STYLES[seats[owner]]}")
        return text.append("*" if id in noted else "") or Text(".", "dim")

    columns, downwards = range(grid.columns), reversed(range(grid.rows))
    rows = [(str(row + 1), [cell(squares.id_of((column, row))) for column in columns]) for row in downwards]
    rows.append(("", [Text(squares.letter(column)) for column in columns]))
    widths = [max(cells[column].cell_len for _, cells in rows) for column in columns]
    if (max(widths) + 2) * grid.columns <= _ROOM:  # even columns keep a diagonal straight
        widths = [max(widths)] * grid.columns
    lines = []
    for number, cells in rows:
        for text, width in zip(cells, widths, strict=True):
            text.align("left", width)
        lines.append(Text("  ").join([Text(number.rjust(3)), *cells]))
    key = [(SEAT_MARKS[seat], namer.seat(seat)) for seat in seats.values()] if names else []
    key += [(initial, names[kind]) for kind, initial in initials.items() if initial not in ("", names[kind])]
    lines.append(Text("  ".join(namer.field(sign, meaning) for sign, meaning in key)))
    return Text("\n").join([*lines, Text()])


def _initials(names: Mapping[str, str]) -> dict[str, str]:
    """The shortest start of each name that tells it from the others. With only one name, that is empty."""

    def shortest(name: str) -> str:
        starts = (name[:length] for length in range(len(name)))
        return next((start for start in starts if sum(one.startswith(start) for one in names.values()) == 1), name)

    return {kind: shortest(name) for kind, name in names.items()}
