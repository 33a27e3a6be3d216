"""A change to a text, as the stretches of it that are replaced."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

_MOST_COMPARED = 2000  # lines or characters. The time that it takes grows with their square


class Splice(NamedTuple):
    start: int
    stop: int
    text: str


class Edited(NamedTuple):
    text: str
    splices: Sequence[Splice] | None = None  # that made it, in order, if they are known


def spliced(text: str, splices: Sequence[Splice]) -> Edited:
    parts, at = [], 0
    for start, stop, new in splices:
        parts += [text[at:start], new]
        at = stop
    return Edited("".join(parts) + text[at:], splices)


def differences(old: str, new: str) -> Iterator[Splice]:
    """By lines, and then by characters within the lines that differ."""
    for start, stop, text in _differences(re.findall(r".*\n|.+", old), re.findall(r".*\n|.+", new)):
        for inner in _differences(old[start:stop], text):
            yield Splice(start + inner.start, start + inner.stop, inner.text)


def _differences(old: Sequence[str], new: Sequence[str]) -> Iterator[Splice]:
    # Of several parts that read alike, the matcher may pair the wrong ones, so both ends are paired first.
    head = _alike(old, new)
    tail = _alike(old[head:][::-1], new[head:][::-1])
    starts = list(accumulate(map(len, old), initial=0))[head:]
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    is_long = max(len(old), len(new)) > _MOST_COMPARED
    if is_long and isinstance(new, str):
        yield Splice(starts[0], starts[len(old)], new)
        return
    for tag, start, stop, first, last in SequenceMatcher(None, old, new, autojunk=is_long).get_opcodes():
        if tag != "equal":
            yield Splice(starts[start], starts[stop], "".join(new[first:last]))


def _alike(one: Sequence[str], other: Sequence[str]) -> int:
    """How many parts both begin with."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (left, right) in pairs if left != right), min(len(one), len(other)))
