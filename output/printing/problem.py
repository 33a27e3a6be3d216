"""What did not come out on paper as it was written."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Problem:
    """Text that was clipped, or characters that the font lacks. `deck` and `id` are empty off a card or board."""

    kind: Literal["overflow", "glyph"]
    deck: str
    id: str
    detail: str  # the missing characters; for an overflow, the label that was clipped if there is no card to name
