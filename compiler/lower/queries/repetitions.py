"""Counts how often each position has come up at the start of a turn.

A position is known by a 62-bit hash. Each turn adds an entry to a chained hash table. Only the heads of the chains and
the number of entries are part of the match. Imagined play adds its entries beyond the real ones, so a bot that puts
the match back need not copy them.
"""

from __future__ import annotations

from ...ir.builder import differs, equal
from ...ir.layout import MAX_TURNS
from ...ir.program import Load, Local, Value
from ...model.tracking import positions
from ..state.arithmetic import mixed
from ..state.frame import Frame, routine

_CHAINS = 128
_HALF = 0x7FFFFFFF  # of a hash


def times(f: Frame) -> Load:
    return f.layout.cell("repetitions")


class _Hash:
    """Two independent halves. They are sums over the things, so that like pieces may have changed places."""

    def __init__(self, f: Frame) -> None:
        self.f, self.halves = f, (f.local(0), f.local(0))

    def part(self, *numbers: Value) -> tuple[Local, ...]:
        part = tuple(self.f.local(seed) for seed in (1, 0x9E3779B9))
        self.extend(part, *numbers)
        return part

    def extend(self, part: tuple[Local, ...], *numbers: Value) -> None:
        for number in numbers:
            for half in part:
                with self.f.scope():
                    self.f.set(half, mixed(self.f, mixed(self.f, half) ^ number))

    def extend_by_any(self, part: tuple[Local, ...], number: Value) -> None:
        """State may be negative, or too large to mix in at once."""
        self.extend(part, number, number >> 32)

    def add(self, part: tuple[Local, ...]) -> None:
        for total, half in zip(self.halves, part, strict=True):
            self.f.set(total, (total + half) & _HALF)


def _position(f: Frame, actor: Value) -> Local:
    lay, ranges, found = f.layout, f.nouns.ranges, _Hash(f)
    states = positions.states_of(f.nouns)
    found.add(found.part(0, actor))
    for pieces in f.nouns.pieces:
        numbers = ranges[pieces.kind]
        with f.counting(numbers.start, numbers.stop) as piece, f.when(differs(lay.where[piece], piece)):
            part = found.part(numbers.start, lay.owner[piece], lay.where[piece])
            for state in (one for one in states if positions.is_of_a_piece(one) and pieces.kind.within(one.per[0])):
                found.extend_by_any(part, lay.stored(state.signature.name)[piece - ranges[state.per[0]].start])
            found.add(part)
    for array in (
        lay.spot_of,
        lay.turns,
        *(lay.stored(one.signature.name) for one in states if not positions.is_of_a_piece(one)),
    ):
        with f.counting(array.base, array.base + array.count) as address:
            part = found.part(address)
            found.extend_by_any(part, Load(address))
            found.add(part)
    return f.local(found.halves[0] << 31 | found.halves[1])


@routine()
def count(f: Frame, actor: Value) -> None:
    lay, entries = f.layout, range(MAX_TURNS + 2)
    hashes, counts, earlier = (lay.scratch(f"position {name}", entries) for name in ("hash", "count", "earlier"))
    used, position = lay.cell("positions"), _position(f, actor)
    head = Load(f.local(lay.array("position chains", range(_CHAINS))[position & _CHAINS - 1].address))
    entry = f.local(head)
    with f.block(repeats=True) as search:
        f.leave_if(equal(entry, 0) | equal(hashes[entry], position), search)
        f.set(entry, earlier[entry])
    f.write(times(f), counts[entry] + 1)
    f.give_if(used >= MAX_TURNS, 0)
    f.write(used, used + 1)
    for array, value in ((hashes, position), (counts, times(f)), (earlier, head)):
        f.note(array[used], value)
    f.write(head, used)
