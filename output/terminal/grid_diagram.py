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
_NOBODYS = "@"  # the mark of a shared piece
_SEAT_STYLES = ("red", "cyan", "yellow", "green", "magenta", "blue", "bright_red", "bright_green")


def diagram(namer: Namer, grid: Grid, view: View, noted: Collection[str]) -> Text:
    """Row 1 is at the bottom, and a key follows. A star marks the `noted` places, which the caller describes."""

    def cell(id: str) -> Text:
        return signs_of_pieces(namer, view, id).append("*" if id in noted else "") or Text(".", "dim")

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
    lines.append(Text("  ".join(key_to_pieces(namer, view))))
    return Text("\n").join([*lines, Text()])


def _seats(namer: Namer, view: View) -> dict[str, int]:
    return {player.id: seat for seat, player in enumerate(namer.nouns.of_kind(k.PLAYER)) if player.id in view.spare}


def _piece_names(namer: Namer) -> dict[str, str]:
    names = {one.kind.name: namer.speaker.noun(one.kind) for one in namer.nouns.pieces}
    return names | {one.back: namer.speaker.words.need(one.back) for one in namer.nouns.pieces if one.named_back}


def signs_of_pieces(namer: Namer, view: View, place: str) -> Text:
    text = Text()
    for (owner, kind), count in Counter(view.places[place]).items():
        seat, sign = _seats(namer, view).get(owner), _initials(_piece_names(namer))[kind]
        mark, style = (_NOBODYS, "") if seat is None else (SEAT_MARKS[seat], _SEAT_STYLES[seat])
        text.append(mark + sign + (str(count) if count > 1 else ""), f"bold {style}")
    return text


def key_to_pieces(namer: Namer, view: View) -> list[str]:
    names, pieces = _piece_names(namer), namer.nouns.pieces
    is_owned = any(not one.shared for one in pieces)
    key = [(SEAT_MARKS[seat], namer.seat(seat)) for seat in _seats(namer, view).values()] if is_owned else []
    shared = {side for one in pieces if one.shared for side in (one.kind.name, one.back)}
    signs = {kind: _NOBODYS + initial if kind in shared else initial for kind, initial in _initials(names).items()}
    key += [(sign, names[kind]) for kind, sign in signs.items() if sign not in ("", names[kind])]
    return [namer.field(sign, meaning) for sign, meaning in key]


def _initials(names: Mapping[str, str]) -> dict[str, str]:
    """The shortest start of each name that tells it from the others. With only one name, that is empty."""

    def shortest(name: str) -> str:
        starts = (name[:length] for length in range(len(name)))
        return next((start for start in starts if sum(one.startswith(start) for one in names.values()) == 1), name)

    return {kind: shortest(name) for kind, name in names.items()}
