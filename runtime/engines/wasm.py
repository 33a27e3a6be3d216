"""The native engine: the program as WebAssembly, compiled to machine code by wasmtime."""

from __future__ import annotations

from array import array
from dataclasses import dataclass
from hashlib import sha256
from itertools import islice
from threading import Lock
from typing import Any, Self, cast

import wasmtime

from ...compiler.ir.program import Program
from .engine import Memory, RawEvent, Trapped
from .wasm_text import CELL_BYTES, module_text

_HOSTING = Lock()  # wasmtime does not lock its table of host functions


@dataclass(frozen=True)
class _Compiled:
    engine: wasmtime.Engine
    module: wasmtime.Module
    text: str
    start: array[int]


class Wasm:
    """Each call copies the match's array in and out, unless it is the engine's own memory, which `apart` gives."""

    def __init__(self, program: Program, compiled: _Compiled | None = None, text: str = "") -> None:
        """Given the `text` that another machine made of the program, it needs none of the program's procedures."""
        self.program = program
        self._compiled = compiled = compiled or _compile(program, text or module_text(program))
        self.text = compiled.text
        self._store = store = wasmtime.Store(compiled.engine)
        self._emitted = emitted = list[int]()
        size = len(program.memory)

        def take(end: int) -> None:
            emitted.extend(cells[size : end // CELL_BYTES])

        with _HOSTING:
            host = wasmtime.Func(store, wasmtime.FuncType([wasmtime.ValType.i32()], []), take)
        exports: Any = wasmtime.Instance(store, compiled.module, [host]).exports(store)
        cells = memoryview(exports["memory"].get_buffer_ptr(store)).cast("B").cast("q")
        self._cells, self._flush = cells[:size], exports["flush"]
        self._entries = {name: exports[str(at)] for at, name in enumerate(program.entries)}

    @property
    def fingerprint(self) -> str:
        """A hash that changes with how the game plays, and not with its words."""
        return sha256(self._compiled.text.encode() + self._compiled.start.tobytes()).hexdigest()

    def new_memory(self) -> Memory:
        return self._compiled.start[:]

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


def _compile(program: Program, text: str) -> _Compiled:
    config = wasmtime.Config()
    config.memory_may_move = False  # so that the array's address stays in a register across calls
    engine = wasmtime.Engine(config)
    return _Compiled(engine, wasmtime.Module(engine, text), text, array("q", program.memory))
