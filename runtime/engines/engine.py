"""What the two engines have in common."""

from __future__ import annotations

from collections.abc import MutableSequence
from typing import Protocol, Self

from ...compiler.ir.program import Program

RawEvent = tuple[int, ...]  # a site, then what it emitted
Memory = MutableSequence[int]


class Trapped(Exception):
    """The program met a rule error and stopped. The cell `error` says which."""


class Engine(Protocol):
    """Runs a program. Only one thread may use an engine at a time."""

    program: Program

    def new_memory(self) -> Memory:
        """The array as it is before a match. A full slice of it is a copy."""
        ...

    def call(self, name: str, memory: Memory, events: list[RawEvent], *arguments: int) -> int:
        """Runs one of the program's entry points on an array."""
        ...

    def for_another_thread(self) -> tuple[Self, Memory]:
        """An engine for another thread, with the memory that it can run on without copying."""
        ...
