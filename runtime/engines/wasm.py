"""The native engine: the program as WebAssembly, compiled to machine code by wasmtime."""

from __future__ import annotations

from array import array
from copy import copy
from hashlib import sha256
from itertools import islice
from threading import Lock
from typing import Any, Self, cast

import wasmtime

from ...compiler.ir.program import Program
from .engine import Memory, RawEvent, Trapped
from .wasm_text import RESULT_CELL, module_text

_HOSTING = Lock()  # wasmtime does not lock its table of host functions


class Wasm:
    """Each call copies the match's array in and out, unless it is the one that `for_another_thread` gave."""

    def __init__(self, program: Program, text: str = "") -> None:
        """Given the `text` that another machine made of the program, it needs none of the program's procedures."""
        self.program, self.text, self._start = program, text or module_text(program), array("q", program.memory)
        self._engine = wasmtime.Engine(self._config())
        self._module = wasmtime.Module(self._engine, self.text)
        self._instantiate()

    def _config(self) -> wasmtime.Config:
        config = wasmtime.Config()
        config.memory_may_move = False  # so that the array's address stays in a register across calls
        return config

    def _instantiate(self) -> None:
        """Makes the parts that no two threads can share."""
        self._store = store = wasmtime.Store(self._engine)
        self._emitted = emitted = list[int]()
        size = len(self._start)

        def take() -> None:
            emitted.extend(cells[size + 1 : size + 1 + cells[size]])
            cells[size] = 0

        with _HOSTING:
            host = wasmtime.Func(store, wasmtime.FuncType([], []), take)
        exports: Any = wasmtime.Instance(store, self._module, [host]).exports(store)
        cells = memoryview(exports["memory"].get_buffer_ptr(store)).cast("B").cast("q")
        self._cells, self._passed, self._take = cells[:size], cells[size + RESULT_CELL :], take
        self._entries = {name: exports[str(at)] for at, name in enumerate(self.program.entries)}

    @property
    def fingerprint(self) -> str:
        """A hash that changes with how the game plays, and not with its words."""
        return sha256(self.text.encode() + self._start.tobytes()).hexdigest()

    def new_memory(self) -> Memory:
        return self._start[:]

    def for_another_thread(self) -> tuple[Self, Memory]:
        """The array lasts only as long as its engine."""
        twin = copy(self)
        twin._instantiate()
        twin._cells[:] = cast(Any, self.new_memory())
        return twin, cast(Memory, twin._cells)

    def call(self, name: str, memory: Memory, events: list[RawEvent], *arguments: int) -> int:
        outside = None if memory is self._cells else memoryview(cast(Any, memory))
        if outside:
            self._cells[:] = outside
        for at, argument in enumerate(arguments, 1):
            self._passed[at] = argument
        try:
            self._entries[name](self._store)
            return self._passed[0]
        except wasmtime.Trap as trap:
            if trap.trap_code not in (wasmtime.TrapCode.UNREACHABLE, wasmtime.TrapCode.STACK_OVERFLOW):
                raise
            raise Trapped from None
        finally:
            if outside:
                outside[:] = self._cells
            self._take()
            numbers = iter(self._emitted)
            events.extend(tuple(islice(numbers, length)) for length in numbers)
            self._emitted.clear()
