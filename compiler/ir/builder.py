"""Writes one procedure. Locals and stack space are handed out, and taken back, block by block."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from itertools import count
from typing import Any, TypeVar

from . import high_level as h
from . import program as p
from .program import Load, Local, Value, op

Case = TypeVar("Case")

FRAME = Local(0)  # every procedure's first parameter: where its lists start on the stack


def equal(left: Value, right: Value) -> Value:
    return op("==", left, right)


def differs(left: Value, right: Value) -> Value:
    return op("!=", left, right)


def negated(flag: Value) -> Value:
    opposites = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
    if isinstance(flag, p.Op) and flag.name in opposites:
        return p.Op(opposites[flag.name], flag.left, flag.right)
    return equal(flag, 0)


def among(number: Value, numbers: range) -> Value:
    return (number >= numbers.start) & (number < numbers.stop)


class _Nested:
    """Gathers the code of a block, and adds it wrapped. It is entered too often to be a generator."""

    def __init__(self, builder: Builder, wrap: Callable[[h.Code], h.Code]) -> None:
        self.builder, self.wrap = builder, wrap

    def __enter__(self) -> None:
        f = self.builder
        f.depth += 1
        f.check_depth()
        self.outer, f.code = (f.code, f.live, f.offset), []

    def __exit__(self, error: object, *_: object) -> None:
        if not error:
            f, body = self.builder, tuple(self.builder.code)
            f.code, f.live, f.offset = self.outer
            f.code += self.wrap(body)
            f.depth -= 1


class Builder:
    def __init__(self, parameters: int) -> None:
        self.code: list[Any] = []
        self.live = self.most_locals = parameters
        self.offset = self.most_offset = 0
        self.depth = 0  # of nested blocks
        self.labels = count(1)

    def add(self, instruction: object) -> None:
        self.code.append(instruction)

    def local(self, value: Value | None = None) -> Local:
        local = Local(self.live)
        self.live += 1
        self.most_locals = max(self.most_locals, self.live)
        if value is not None:
            self.set(local, value)
        return local

    def held(self, value: Value) -> Value:
        """The value as it is now, safe from later stores and cheap to use twice."""
        return value if isinstance(value, int | Local) else self.local(value)

    def set(self, local: Local, value: Value) -> None:
        self.add(p.Set(local, value))

    def write(self, cell: Load, value: Value) -> None:
        """Changes the match's state, in a way that a dry run can take back."""
        self.add(h.Write(cell.address, value))

    def note(self, cell: Load, value: Value) -> None:
        """Stores scratch work, which no dry run needs to take back."""
        self.add(p.Store(cell.address, value))

    def leave(self, label: int) -> None:
        self.add(p.Break(label))

    def give(self, value: Value) -> None:
        """Returns from the procedure."""
        self.add(p.Return(value))

    def space(self, cells: int) -> Local:
        """Reserves cells on the stack until the end of the present scope, and gives their address."""
        address = self.local(FRAME + self.offset)
        self.offset += cells
        self.most_offset = max(self.most_offset, self.offset)
        return address

    def new_list(self, capacity: int) -> Local:
        """A list is its length and then its items."""
        address = self.space(capacity + 2)
        self.note(Load(address), 0)
        return address

    def append(self, address: Value, item: Value) -> None:
        self.add(h.Append(address, item))

    def nested(self, wrap: Callable[[h.Code], h.Code]) -> AbstractContextManager[None]:
        return _Nested(self, wrap)

    def check_depth(self) -> None:
        """Called as each nested block begins."""

    @contextmanager
    def scope(self) -> Iterator[None]:
        live, offset = self.live, self.offset
        yield
        self.live, self.offset = live, offset

    def when(self, test: Value) -> AbstractContextManager[None]:
        return self.nested(lambda body: (p.If(test, body),))

    def provided(self, test: Value) -> AbstractContextManager[None]:
        """A `when` that has no `otherwise`, and so adds no nesting if it always holds."""
        return self.scope() if test == 1 else self.when(test)

    def otherwise(self) -> AbstractContextManager[None]:
        last = self.code.pop()
        return self.nested(lambda body: (p.If(last.test, last.then, body),))

    def dry(self) -> AbstractContextManager[None]:
        return self.nested(lambda body: (h.Mode(body, ()),))

    def real(self) -> AbstractContextManager[None]:
        return self.nested(lambda body: (h.Mode((), body),))

    def settle(self) -> None:
        """A dry run stops here, as it could only go on by guessing or by learning a secret."""
        self.add(h.Mode((h.Settle(),), ()))

    @contextmanager
    def block(self, *, repeats: bool = False) -> Iterator[int]:
        label = next(self.labels)
        with self.nested(lambda body: (p.Block(label, body, repeats),)):
            yield label

    def leave_if(self, test: Value, label: int) -> None:
        self.add(p.If(test, (p.Break(label),)))

    def give_if(self, test: Value, value: Value) -> None:
        self.add(p.If(test, (p.Return(value),)))

    @contextmanager
    def counting(self, start: Value, stop: Value) -> Iterator[Local]:
        with self.scope():
            index, stop = self.local(start), self.held(stop)
            with self.block(repeats=True) as loop:
                self.leave_if(index >= stop, loop)
                yield index
                self.set(index, index + 1)

    @contextmanager
    def items(self, address: Value) -> Iterator[Local]:
        with self.counting(address + 1, address + Load(address) + 1) as at:
            yield self.local(Load(at))

    def switch(self, value: Value, cases: Mapping[int, Case]) -> Iterator[Case]:
        """Yields each case inside the branch that runs when the value is its key, which is found by binary search."""
        keys = sorted(cases)
        if len(keys) > 2:
            middle = len(keys) // 2
            with self.when(value < keys[middle]):
                yield from self.switch(value, {key: cases[key] for key in keys[:middle]})
            with self.otherwise():
                yield from self.switch(value, {key: cases[key] for key in keys[middle:]})
        elif keys:
            with self.when(equal(value, keys[0])):
                yield cases[keys[0]]
            with self.otherwise():
                yield from self.switch(value, {key: cases[key] for key in keys[1:]})
