"""The extra instructions that lowering writes. The passes turn them into the closed set that the engines run."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Any

from ...dsl.frozen import frozen_value
from . import program as p

# Program instructions, whose blocks may hold the ones below.
Code = tuple[Any, ...]


@frozen_value
class Write:
    """A store to the match's state, which a dry run must be able to take back."""

    address: p.Value
    value: p.Value


@frozen_value
class Append:
    """Adds to a scratch list. Once its branch is removed, it writes the cell after the last item even if not taken."""

    address: p.Value
    item: p.Value


@frozen_value
class Region:
    """The code that the choices inside it look ahead through."""

    body: Code


@frozen_value
class Entry:
    """Where a dry run starts: just after a choice, with the first `live` locals."""

    number: int
    live: int


@frozen_value
class Probe:
    """Sets `result` to whether the region can be completed from an entry."""

    result: p.Local
    entry: int
    prober: p.Value
    frame: p.Value
    settles: bool  # in a dry run, success ends that run too


@frozen_value
class Fail:
    """Leaves a block; in a dry run of the region around it, ends that run as a failure."""

    label: int


@frozen_value
class Settle:
    """Ends a dry run as a success."""


@frozen_value
class Mode:
    """One code for a dry run, and another for real play."""

    dry: Code
    real: Code


@frozen_value
class Pause:
    """Returns to the runtime, which calls the program again to go on from here."""


@frozen_value
class Procedure:
    name: str
    parameters: int
    locals: int
    body: Code
    pure: bool  # changes nothing, so a dry run can call it as it is
    entrance: Code  # checks that its frame fits the stack


_NESTING = frozenset((p.If, p.Block, Region, Mode))


def inner_blocks(instruction: Any) -> tuple[Code, ...]:
    kind = type(instruction)
    if kind not in _NESTING:
        return ()
    if kind is p.If:
        return instruction.then, instruction.orelse
    return (instruction.dry, instruction.real) if kind is Mode else (instruction.body,)


def values_of(instruction: Any) -> tuple[p.Value, ...]:
    return _VALUES[type(instruction)](instruction) if type(instruction) in _VALUES else ()


_VALUES: dict[type, Callable[[Any], tuple[p.Value, ...]]] = {
    p.Set: lambda part: (part.value,),
    p.Return: lambda part: (part.value,),
    p.Store: attrgetter("address", "value"),
    Write: attrgetter("address", "value"),
    Append: attrgetter("address", "item"),
    p.Copy: attrgetter("target", "source", "count"),
    p.If: lambda part: (part.test,),
    p.Call: attrgetter("arguments"),
    p.Emit: attrgetter("values"),
    Probe: attrgetter("prober", "frame"),
}


def every(code: Code, *, dry: bool = False) -> Iterator[Any]:
    """Every instruction, nested ones too. With `dry`, only those that a dry run can meet."""
    pending = list(reversed(code))
    while pending:
        instruction = pending.pop()
        yield instruction
        if type(instruction) in _NESTING:
            for block in (instruction.dry,) if dry and type(instruction) is Mode else inner_blocks(instruction)[::-1]:
                pending += block[::-1]
