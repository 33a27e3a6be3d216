"""What did not come out on paper as it was written."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

Reports = Sequence[Mapping[str, Any]]  # what a template reported while one document was laid out


@dataclass(frozen=True)
class PrintProblem:
    """Clipped text, characters that the font lacks, or an entry that the player aid has no room for."""

    kind: Literal["overflow", "glyph", "aid"]
    deck: str  # this and `id` are empty unless the problem is on a card or a board
    id: str
    detail: str  # the missing characters, the label that was clipped if there is no card to name, or the entry


def problems_in(known: Iterable[PrintProblem], reports: Iterable[Reports]) -> tuple[PrintProblem, ...]:
    """Adds what the templates reported, without repeats: every copy of a card reports the same overflow."""
    reported = (PrintProblem(**one) for some in reports for one in some if one["kind"] != "pages")
    return tuple(dict.fromkeys([*known, *reported]))


class CardTemplateError(Exception):
    """Typst refused what a game's own template made of a card."""

    def __init__(self, deck: str, id: str, detail: str) -> None:
        super().__init__(detail)
        self.deck, self.id, self.detail = deck, id, detail
