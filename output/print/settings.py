"""How a kit is to be put on paper."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Backs = Literal["none", "long", "short", "fold"]  # "long" and "short" name the edge that a sheet is flipped on

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
MAX_OFFSET = 10  # millimetres


@dataclass(frozen=True)
class PrintSettings:
    paper: Literal["a4", "letter"] = "a4"
    backs: Backs = "none"
    offset: tuple[float, float] = (0.0, 0.0)  # of the backs: to the right and down, as their page is read
    save_ink: bool = False

    @property
    def size(self) -> tuple[float, float]:
        return PAPERS[self.paper]

    @property
    def duplex(self) -> bool:
        return self.backs in ("long", "short")
