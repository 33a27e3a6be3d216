"""What the signs in a drawing mean."""

from __future__ import annotations

from .drawing.shapes import Graphic, column, flow, row
from .drawing.text import text
from .tokens_and_dice import call_out

MAX_ENTRIES = 24
GROUND, PRINTED, PIECE, MARKER, HIGHLIGHT = range(5)  # the order of the entries


class Legend:
    def __init__(self) -> None:
        self.entries: dict[str, tuple[int, Graphic]] = {}
        self.key: list[str] = []

    def explain(self, sign: Graphic, meaning: str, rank: int = MARKER) -> None:
        if meaning and len(self.entries) < MAX_ENTRIES:
            self.entries.setdefault(meaning, (rank, sign))

    def next_call_out(self) -> Graphic:
        """The call-out for the next line of `key`, which the caller adds if it uses the call-out."""
        return call_out(len(self.key) + 1)

    def _lines(self, width: float) -> list[Graphic]:
        def order(meaning: str) -> tuple[int, str]:
            rank, _ = self.entries[meaning]
            return rank, meaning if rank == PIECE else ""

        signs = ((meaning, self.entries[meaning][1]) for meaning in sorted(self.entries, key=order))
        return [
            row([sign, text(meaning, width=width - sign.width - 0.8, lines=2, centred=False)], 0.8)
            for meaning, sign in signs
        ]

    def across(self, width: float) -> Graphic:
        return flow(self._lines(width), width, 2.4, 0.7, (0.5, 0.5))

    def down(self, width: float) -> Graphic:
        return column(self._lines(width), 1, 0)
