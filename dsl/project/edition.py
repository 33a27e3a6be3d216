"""Which game is meant: its files, and what is laid over them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from .files import Files


@dataclass(frozen=True)
class Edition:
    files: Files
    variants: tuple[str, ...] = ()
    settings: Mapping[str, str] = field(default_factory=dict)  # each value as it was typed


class WrongEdition(Exception):
    """A variant or a setting was asked for that the game cannot give. It is the caller's fault, not the game's."""

    def __init__(self, key: str, /, **facts: str) -> None:
        super().__init__(key)
        self.key, self.facts = key, facts
