"""The native engine: the program as WebAssembly, compiled to machine code by wasmtime."""

from __future__ import annotations

from array import array
from itertools import islice
from typing import Any, Self, cast

import wasmtime

from ..compiler.program import Program
from .engine import Memory, RawEvent, Trapped
from .wasm_text import CELL_BYTES, module_text


class Wasm:
    """An array is copied in for each call and out after it, unless it is the one that `apart` gave."""

    def __init__(self, program: Program, compiled: tuple[wasmtime.Engine, wasmtime.Module] | None = None) -> None:
        self.program = program
        self._compiled = engine, module = compiled or _compile(program)
        self._store = store = wasmtime.Store(engine)
        self._emitted = emitted = list[int]()
        size = len(program.memory)

        def take(end: int) -> None:
            emitted.extend(cells[size : end // CELL_BYTES])

        host = wasmtime.Func(store, wasmtime.FuncType([wasmtime.ValType.i32()], []), take)
        exports: Any = wasmtime.Instance(store, module, [host]).exports(store)
        cells = memoryview(exports["memory"].get_buffer_ptr(store)).cast("B").cast("q")
        self._cells, self._flush = cells[:size], exports["flush"]
        self._entries = {name: exports[str(at)] for at, name in enumerate(program.entries)}

    def new_memory(self) -> Memory:
        return array("q", self.program.memory)

    def apart(self) -> tuple[Self, Memory]:
        """The array lasts only as long as its engine."""
        twin = type(self)(self.program, self._compiled)
        twin._cells[:] = cast(Any, self.new_memory())
        return twin, cast(Memory, twin._cells)

    def call(self, name: str, memory: Memory, events: list[RawEvent], *arguments: int) -> int:
        outside = None if memory is self._cells else memoryview(cast(Any, memory))
        if outside:
            self._cells[:] = outside
        try:
            return self._entries[name](self._store, self.program.arrays["stack"].base, *arguments)
        except wasmtime.Trap as trap:
            if trap.trap_code not in (wasmtime.TrapCode.UNREACHABLE, wasmtime.TrapCode.STACK_OVERFLOW):
                raise
            raise Trapped from None
        finally:
            if outside:
                outside[:] = self._cells
            self._flush(self._store)
            numbers = iter(self._emitted)
            events.extend(tuple(islice(numbers, length)) for length in numbers)
            self._emitted.clear()


def _compile(program: Program) -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    config.memory_may_move = False
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, module_text(program))
