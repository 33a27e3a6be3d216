"""Named places as the game lays them out, with what is on them, for the terminal."""

from __future__ import annotations

from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from ...compiler.model import kinds as k
from ...compiler.model.nouns import Thing
from ...runtime.match.view import View
from ..narration.names import Namer
from .grid_diagram import key_to_pieces, signs_of_pieces

_ROOM = 80
_SHARED_LINE = 3  # rows of places, beyond which a name and its pieces share a line if they can


def diagram(namer: Namer, places: list[Thing], view: View) -> tuple[Table, Text] | None:
    """The board and its key, unless it is too wide. The one number that each place keeps stands in brackets."""
    nouns, slots = namer.nouns, namer.nouns.slots
    counted = counted_state(namer)

    def contents(place: Thing) -> Text:
        is_counted = counted and place.kind.within(nouns.states[counted].per[0])
        number = f"({view.state[counted].get((place.id,), 0)})" if is_counted else ""
        return Text(number) + signs_of_pieces(namer, view, place.id)

    cells = {slots[one.number]: (namer.name(one), contents(one)) for one in places}
    columns, rows = (max(slot[axis] for slot in cells) + 1 for axis in (0, 1))
    for joint in (" ", "\n")[rows <= _SHARED_LINE :]:
        texts = {slot: Text.assemble((name, "dim"), joint if on else "", on) for slot, (name, on) in cells.items()}
        widths = dict.fromkeys(range(columns), 1)
        for (x, _), text in texts.items():
            widths[x] = max(widths[x], *map(cell_len, text.plain.split("\n")))
        if sum(widths.values()) + columns - 1 <= _ROOM:
            gap = min(2, (_ROOM - sum(widths.values())) // max(columns - 1, 1))
            board = Table.grid(padding=(0, gap, 0, 0))
            for y in range(rows):
                board.add_row(*(texts.get((x, y), Text(" ")) for x in range(columns)))
            key = [namer.field("( )", namer.speaker.name(nouns.states[counted].signature))] if counted else []
            return board, Text("  ".join((*key, *key_to_pieces(namer, view))) + "\n")
    return None


def counted_state(namer: Namer) -> str:
    states = namer.nouns.states.items()
    kept = (name for name, one in states if len(one.per) == 1 and one.per[0].within(k.PLACE))
    return next((name for name in kept if namer.nouns.states[name].signature.result == k.NUMBER), "")
