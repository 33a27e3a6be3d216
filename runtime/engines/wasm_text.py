"""Writes a program as a WebAssembly module: one function for each procedure, and the array as its memory.

Only numbers reach the text, so nothing that a designer wrote can become code.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from ...compiler.ir import program as p
from ...compiler.ir.high_level import every

CELL_BYTES = 8
# Past the array comes a cell that counts the cells after it which are in use. Events wait for the host in those, each
# as its length, its site and its values.
EVENT_CELLS = 4096
# After those come an entry point's result and arguments. Python's binding takes far longer to pass them than to call.
RESULT_CELL, _MOST_ARGUMENTS = EVENT_CELLS + 1, 8
_PAGE_BYTES = 65536
_SMALL, _SMALL_IN_A_LOOP = 16, 48  # instructions of a procedure that is inlined
_LARGE = 10_000  # instructions beyond which a function inlines no more, to stay inside WebAssembly's limits
_DEEPEST = 6  # levels of inlining, which keeps within Python's stack

_ARITHMETIC = {
    "+": "add", "-": "sub", "*": "mul", "//": "div_u", "%": "rem_u",
    "&": "and", "|": "or", "^": "xor", "<<": "shl", ">>": "shr_s",
}  # fmt: skip
_COMPARISONS = {"==": "eq", "!=": "ne", "<": "lt_s", "<=": "le_s", ">": "gt_s", ">=": "ge_s"}


def module_text(program: p.Program) -> str:
    """It exports `memory`, and each entry point under its position among them."""
    used = len(program.memory) * CELL_BYTES
    pages = (used + (RESULT_CELL + _MOST_ARGUMENTS) * CELL_BYTES) // _PAGE_BYTES + 1
    functions = _Functions(program)
    lines = [
        f"""(module
        (import "host" "take" (func $take))
        (memory (export "memory") {pages} {pages})
        (func $emit (param $number i64) (local $used i32)
          (i32.store (i32.const {used}) (local.tee $used (i32.add (i32.load (i32.const {used})) (i32.const 1))))
          (i64.store offset={used} (i32.mul (local.get $used) (i32.const {CELL_BYTES})) (local.get $number))
          (if (i32.eq (local.get $used) (i32.const {EVENT_CELLS})) (then (call $take))))"""
    ]
    result, stack = len(program.memory) + RESULT_CELL, program.arrays["stack"].base
    for at, name in enumerate(program.entries):
        given = (p.Load(result + number) for number in range(1, program.procedures[name].parameters))
        call = " ".join([*(_value(one, "") for one in (stack, *given)), "call", functions.called(name)])
        lines.append(f'(func (export "{at}") {_address(result, "")} {call} i64.store)')
    return "\n".join([*lines, *functions.all_called(), ")"])


@dataclass
class _Body:
    """A procedure as a block that leaves its result. Its locals are named after it, so it can be inlined anywhere."""

    number: int
    size: int
    lines: list[str] = field(default_factory=list)
    locals: dict[str, None] = field(default_factory=dict)  # with those of the procedures that are inlined in it
    whole: bool = False


class _Functions:
    """Writes the functions, and inlines the small ones, which wasmtime does not do by itself."""

    def __init__(self, program: p.Program) -> None:
        self.procedures = program.procedures
        self.numbers = {name: number for number, name in enumerate(program.procedures)}
        self.sizes = {name: sum(1 for _ in every(procedure.body)) for name, procedure in program.procedures.items()}
        self.bodies: dict[str, _Body] = {}
        self.wanted: dict[str, None] = {}
        self.depth = 0

    def called(self, name: str) -> str:
        self.wanted[name] = None
        return f"$p{self.numbers[name]}"

    def all_called(self) -> Iterator[str]:
        written = 0
        while names := list(self.wanted)[written:]:
            written += len(names)
            for name in names:
                body, count = self.body(name), self.procedures[name].parameters
                declared = (f"({'param' if at < count else 'local'} {one} i64)" for at, one in enumerate(body.locals))
                yield f"(func $p{body.number} {' '.join(islice(declared, count))} (result i64) {' '.join(declared)}"
                yield from (*body.lines, ")")

    def body(self, name: str) -> _Body:
        if name not in self.bodies:
            body = self.bodies[name] = _Body(self.numbers[name], self.sizes[name])
            body.locals = dict.fromkeys(f"$v{body.number}_{at}" for at in range(self.procedures[name].locals))
            body.lines.append(f"block $r{body.number} (result i64)")
            self.code(self.procedures[name].body, body, looping=False)
            body.lines.append("i64.const 0 end")
            body.whole = True
        return self.bodies[name]

    def call(self, call: p.Call, body: _Body, *, looping: bool) -> None:
        own = f"$v{body.number}_"
        body.lines += [_value(argument, own) for argument in call.arguments]
        most = 0 if body.size >= _LARGE else _SMALL_IN_A_LOOP if looping else _SMALL
        self.depth += 1
        callee = self.body(call.procedure) if self.depth < _DEEPEST and self.sizes[call.procedure] <= most else None
        self.depth -= 1
        if callee and callee.whole and callee.size <= most:
            procedure, theirs = self.procedures[call.procedure], f"$v{callee.number}_"
            body.lines += [f"local.set {theirs}{at}" for at in reversed(range(procedure.parameters))]
            others = range(procedure.parameters, procedure.locals)
            body.lines += [f"i64.const 0 local.set {theirs}{at}" for at in others]
            body.lines += callee.lines
            body.locals |= callee.locals
            body.size += callee.size
        else:
            body.lines.append(f"call {self.called(call.procedure)}")
        body.lines.append(f"local.set {own}{call.result.index:d}")

    def code(self, code: p.Code, body: _Body, *, looping: bool) -> None:
        lines, own = body.lines, f"$v{body.number}_"
        for part in code:
            match part:
                case p.Set():
                    lines.append(f"{_value(part.value, own)} local.set {own}{part.local.index:d}")
                case p.If(then=(p.Break(label=label),), orelse=()):
                    lines.append(f"{_test(part.test, own)} br_if $b{label:d}")
                case p.If():
                    lines.append(f"{_test(part.test, own)} if")
                    self.code(part.then, body, looping=looping)
                    if part.orelse:
                        lines.append("else")
                        self.code(part.orelse, body, looping=looping)
                    lines.append("end")
                case p.Store():
                    lines.append(f"{_address(part.address, own)} {_value(part.value, own)} i64.store")
                case p.Call():
                    self.call(part, body, looping=looping)
                case p.Return():
                    lines.append(f"{_value(part.value, own)} br $r{body.number}")
                case p.Block():
                    lines.append(f"block $b{part.label:d}" + (" loop" if part.repeats else ""))
                    self.code(part.body, body, looping=looping or part.repeats)
                    lines.append(("br 0 end " if part.repeats else "") + "end")
                case p.Break():
                    lines.append(f"br $b{part.label:d}")
                case p.Copy():
                    lines += [*(_address(one, own) for one in (part.target, part.source, part.count)), "memory.copy"]
                case p.Emit():
                    numbers = (len(part.values) + 1, part.site, *part.values)
                    lines += [f"{_value(number, own)} call $emit" for number in numbers]
                case p.Trap():
                    lines.append("unreachable")


def _value(value: p.Value, own: str) -> str:
    if isinstance(value, int):
        return f"i64.const {value:d}"
    if isinstance(value, p.Local):
        return f"local.get {own}{value.index:d}"
    if isinstance(value, p.Load):
        return f"{_address(value.address, own)} i64.load"
    if isinstance(value, p.Bits):
        return f"{_value(value.of, own)} i64.popcnt"
    if isinstance(value, p.Either):
        return f"{_value(value.then, own)} {_value(value.orelse, own)} {_test(value.test, own)} select"
    assert isinstance(value, p.Op)
    if value.name in _COMPARISONS:
        return f"{_test(value, own)} i64.extend_i32_u"
    return f"{_value(value.left, own)} {_value(value.right, own)} i64.{_ARITHMETIC[value.name]}"


def _test(value: p.Value, own: str) -> str:
    if isinstance(value, p.Op) and value.name in _COMPARISONS:
        return f"{_value(value.left, own)} {_value(value.right, own)} i64.{_COMPARISONS[value.name]}"
    return f"{_value(value, own)} i64.const 0 i64.ne"


def _address(cell: p.Value, own: str) -> str:
    if isinstance(cell, int):
        return f"i32.const {cell * CELL_BYTES:d}"
    if isinstance(cell, p.Op) and cell.name == "+" and isinstance(cell.right, int) and abs(cell.right) < 1 << 28:
        # If the index and the base are scaled separately, the load becomes one machine instruction.
        return f"{_address(cell.left, own)} {_address(cell.right, own)} i32.add"
    return f"{_value(cell, own)} i32.wrap_i64 i32.const 3 i32.shl"
