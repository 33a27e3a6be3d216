"""What the two engines have in common."""

from __future__ import annotations

from collections.abc import MutableSequence
from typing import Protocol, Self

from ...compiler.ir.program import Program

RawEvent = tuple[int, ...]  # a site, then what it emitted
Memory = MutableSequence[int]


class Trapped(Exception):
    """The program stopped itself. Its array says why."""


class Engine(Protocol):
    """One thread uses an engine at a time."""

    program: Program

    def new_memory(self) -> Memory:
        """The array as it is before a match. A full slice of it is a copy."""
        ...

    def call(self, name: str, memory: Memory, events: list[RawEvent], *arguments: int) -> int:
        """Runs one of the program's entry points on an array."""
        ...

    def apart(self) -> tuple[Self, Memory]:
        """An engine for another thread, and the one array that it runs fastest on."""
        ...
