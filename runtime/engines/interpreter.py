"""The reference engine. Each procedure is turned into a Python function, instruction by instruction, on first use.

Only numbers reach that source, so nothing that a designer wrote can become code.
"""

from __future__ import annotations

import ast
from collections.abc import Callable
from itertools import count
from types import CodeType
from typing import Any, Self

from ...compiler.ir import program as p
from .engine import Memory, RawEvent, Trapped

_MAX_INDENT = 60  # Python parses at most 100 levels, so deeper code is parsed in separate pieces


class Interpreter:
    def __init__(self, program: p.Program) -> None:
        self.program = program
        self._names: dict[str, str] = {}
        self._numbers = count()
        self._functions: dict[str, Any] = {"Trapped": Trapped, "__builtins__": {}}

    def new_memory(self) -> Memory:
        return list(self.program.memory)

    def for_another_thread(self) -> tuple[Self, Memory]:
        return self, self.new_memory()

    def call(self, name: str, memory: Memory, events: list[RawEvent], *arguments: int) -> int:
        stack = self.program.arrays["stack"].base
        try:
            return self._functions[self._function(name)](memory, events.append, stack, *arguments)
        except RecursionError:
            raise Trapped from None

    def _function(self, procedure: str) -> str:
        """The name of its function, which at first only stands in for it."""

        def translate_and_run(*arguments: Any) -> int:
            exec(_Translation(self.program.procedures[procedure], self._function).compiled(), self._functions)
            return self._functions[self._names[procedure]](*arguments)

        if procedure not in self._names:
            self._functions[name := f"p{next(self._numbers)}"] = translate_and_run
            self._names.setdefault(procedure, name)  # another thread may have named it meanwhile
        return self._names[procedure]


# Python takes longer to compile most of the generated source than to run it, so that is kept as short as it can be.


def _value(value: p.Value) -> str:
    """A value as a Python expression, with no parentheses around it. `_operand` adds them."""
    # The commonest cases are tested ahead of `match`, which is several times slower.
    if isinstance(value, int):
        return f"{value:d}"
    if type(value) is p.Local:
        return f"v{value.index:d}"
    if type(value) is p.Load:
        return f"m[{_value(value.address)}]"
    match value:
        case p.Op() if value.name in p.COMPARISONS:
            return f"1 if {_test(value)} else 0"
        case p.Op():
            return f"{_operand(value.left)} {value.name} {_operand(value.right)}"
        case p.Bits():
            return f"({_value(value.of)}).bit_count()"
        case _:
            assert isinstance(value, p.Either)
            return f"{_operand(value.then)} if {_test(value.test)} else {_operand(value.orelse)}"


def _operand(value: p.Value) -> str:
    return _value(value) if isinstance(value, (int, p.Local, p.Load)) else f"({_value(value)})"


def _test(value: p.Value) -> str:
    """A Python condition that is true unless the value is 0."""
    if not isinstance(value, p.Op):
        return _operand(value)
    if value.name in ("==", "!=") and isinstance(value.right, int) and not value.right:
        return f"not {_test(value.left)}" if value.name == "==" else _test(value.left)
    return f"{_operand(value.left)} {value.name} {_operand(value.right)}"


class _Translation:
    """One procedure as Python. That has no labelled break, so `leaving` holds 1 + the label of the block to leave."""

    def __init__(self, procedure: p.Procedure, function: Callable[[str], str]) -> None:
        self.procedure, self.function = procedure, function
        self.lines: list[str] = []
        self.pieces: dict[str, list[ast.stmt]] = {}

    def compiled(self) -> CodeType:
        procedure = self.procedure
        parameters = "".join(f", v{index}" for index in range(procedure.parameters))
        others = "".join(f"v{index} = " for index in range(procedure.parameters, procedure.locals))
        self.lines += f"def {self.function(procedure.name)}(m, emit{parameters}):", f" {others}leaving = 0"
        self.code(procedure.body, 1, None)
        source = "\n".join([*self.lines, " return 0"])
        return compile(self.joined(source) if self.pieces else source, "<program>", "exec")

    def joined(self, source: str) -> ast.Module:
        """Parses the source, and puts each separately parsed piece in the place of its name."""
        module = ast.parse(source)
        for node in list(ast.walk(module)):
            if isinstance(node, ast.If) and isinstance(node.test, ast.Name) and node.test.id in self.pieces:
                node.body, node.test = self.pieces[node.test.id], ast.copy_location(ast.Constant(True), node.test)
        return module

    def code(self, code: p.Code, depth: int, loop: p.Block | None) -> set[int]:
        """Writes a run of instructions. Returns the labels of the outer blocks that it may break out of."""
        if depth > _MAX_INDENT:
            outer, self.lines = self.lines, []
            leaving = self.code(code, 0, loop)
            name = f"piece{len(self.pieces)}"
            self.pieces[name] = self.joined("\n".join(self.lines)).body
            self.lines = outer
            self.lines.append(" " * depth + f"if {name}: pass")
            return leaving
        leaving: set[int] = set()
        indent = depth
        if not code:
            self.lines.append(" " * depth + "pass")
        for at, instruction in enumerate(code):
            left = self.instruction(instruction, indent, loop)
            leaving |= left
            if isinstance(instruction, (p.Break, p.Return, p.Trap)):
                break
            if left and at + 1 < len(code):
                self.lines.append(" " * depth + "if not leaving:")
                indent = depth + 1
        return leaving

    def instruction(self, part: p.Instruction, depth: int, loop: p.Block | None) -> set[int]:
        def line(text: str) -> None:
            self.lines.append(" " * depth + text)

        match part:
            case p.Store():
                line(f"m[{_value(part.address)}] = {_value(part.value)}")
            case p.Set():
                line(f"v{part.local.index:d} = {_value(part.value)}")
            case p.If():
                line(f"if {_test(part.test)}:")
                left = self.code(part.then, depth + 1, loop)
                if part.orelse:
                    line("else:")
                    left |= self.code(part.orelse, depth + 1, loop)
                return left
            case p.Copy():
                line(f"to, start, count = {_value(part.target)}, {_value(part.source)}, {_value(part.count)}")
                line("m[to : to + count] = m[start : start + count]")
            case p.Call():
                arguments = "".join(f", {_value(argument)}" for argument in part.arguments)
                line(f"v{part.result.index:d} = {self.function(part.procedure)}(m, emit{arguments})")
            case p.Return():
                line(f"return {_value(part.value)}")
            case p.Emit():
                line(f"emit(({', '.join(map(_value, (part.site, *part.values)))},))")
            case p.Trap():
                line("raise Trapped")
            case p.Break() if loop and part.label == loop.label:
                line("break")
            case p.Break():
                line(f"leaving = {part.label + 1:d}")
                return {part.label}
            case p.Block():
                if part.repeats:
                    line("while True:")
                    left = self.code(part.body, depth + 1, part)
                    if left:
                        line(" if leaving: break")
                else:
                    left = self.code(part.body, depth, loop)
                if part.label in left:
                    line(f"if leaving == {part.label + 1:d}: leaving = 0")
                return left - {part.label}
        return set()
