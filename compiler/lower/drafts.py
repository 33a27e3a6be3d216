"""Instructions that exist only until dry runs and pauses are spelt out."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .. import program as p

# Program instructions, whose blocks may hold the ones below.
Draft = tuple[Any, ...]


@dataclass(frozen=True, slots=True)
class Write:
    """A store to the match's state, which a dry run must be able to take back."""

    address: p.Value
    value: p.Value


@dataclass(frozen=True, slots=True)
class Region:
    """The code that the choices inside it look ahead through."""

    number: int
    body: Draft


@dataclass(frozen=True, slots=True)
class Entry:
    """Where a dry run starts: just after a choice, with the first `live` locals."""

    number: int
    live: int


@dataclass(frozen=True, slots=True)
class Probe:
    """Sets `result` to whether the region can be completed from an entry."""

    result: p.Local
    entry: int
    prober: p.Value
    frame: p.Value


@dataclass(frozen=True, slots=True)
class Fail:
    """Leaves a block; in a dry run of the region around it, ends that run as a failure."""

    label: int


@dataclass(frozen=True, slots=True)
class Settle:
    """Ends a dry run as a success."""


@dataclass(frozen=True, slots=True)
class Mode:
    dry: Draft
    real: Draft


@dataclass(frozen=True, slots=True)
class Pause:
    """Returns to the host, which calls the program again to go on from here."""


@dataclass(frozen=True)
class DraftProcedure:
    name: str
    parameters: int
    locals: int
    body: Draft
    pure: bool  # changes nothing, so a dry run can call it as it is
    entrance: Draft  # checks that its frame fits the stack


def inner_blocks(instruction: object) -> tuple[Draft, ...]:
    if isinstance(instruction, p.If):
        return instruction.then, instruction.orelse
    if isinstance(instruction, p.Block | Region):
        return (instruction.body,)
    return (instruction.dry, instruction.real) if isinstance(instruction, Mode) else ()


def every(code: Draft) -> Iterator[Any]:
    pending = list(reversed(code))
    while pending:
        instruction = pending.pop()
        yield instruction
        for block in reversed(inner_blocks(instruction)):
            pending.extend(reversed(block))
