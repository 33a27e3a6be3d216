"""Writes a program as a WebAssembly module: one function for each procedure, and the array as its memory.

Only numbers reach the text, so nothing that a designer wrote can become code.
"""

from __future__ import annotations

from ..compiler import program as p

CELL_BYTES = 8
EVENT_CELLS = 4096  # past the array, where events wait for the host: each is its length, its site and its values
_PAGE_BYTES = 65536

_ARITHMETIC = {
    "+": "add", "-": "sub", "*": "mul", "//": "div_u", "%": "rem_u",
    "&": "and", "|": "or", "^": "xor", "<<": "shl", ">>": "shr_s",
}  # fmt: skip
_COMPARISONS = {"==": "eq", "!=": "ne", "<": "lt_s", "<=": "le_s", ">": "gt_s", ">=": "ge_s"}
_COUNTS = {"ones": "popcnt", "zeros": "ctz"}


def module_text(program: p.Program) -> str:
    """It exports `memory`, `flush`, and each entry point under its position among them."""
    start = len(program.memory) * CELL_BYTES
    end = start + EVENT_CELLS * CELL_BYTES
    pages = end // _PAGE_BYTES + 1
    numbers = {name: number for number, name in enumerate(program.procedures)}
    lines = [
        f"""(module
        (import "host" "take" (func $take (param i32)))
        (memory (export "memory") {pages} {pages})
        (global $next (mut i32) (i32.const {start}))
        (func $flush (export "flush")
          (if (i32.ne (global.get $next) (i32.const {start})) (then (call $take (global.get $next))))
          (global.set $next (i32.const {start})))
        (func $emit (param i64)
          (i64.store (global.get $next) (local.get 0))
          (global.set $next (i32.add (global.get $next) (i32.const {CELL_BYTES})))
          (if (i32.eq (global.get $next) (i32.const {end})) (then (call $flush))))"""
    ]
    for name, procedure in program.procedures.items():
        lines.append(f"(func $p{numbers[name]} (param{' i64' * procedure.parameters}) (result i64)")
        lines.append(f"(local{' i64' * (procedure.locals - procedure.parameters)})")
        _code(procedure.body, numbers, lines)
        lines.append("i64.const 0)")
    lines += [f'(export "{at}" (func $p{numbers[name]}))' for at, name in enumerate(program.entries)]
    return "\n".join([*lines, ")"])


def _value(value: p.Value) -> str:
    if isinstance(value, int):
        return f"i64.const {value:d}"
    if isinstance(value, p.Local):
        return f"local.get {value.index:d}"
    if isinstance(value, p.Load):
        return f"{_address(value.address)} i64.load"
    if isinstance(value, p.Bits):
        return f"{_value(value.of)} i64.{_COUNTS[value.name]}"
    if isinstance(value, p.Either):
        return f"{_value(value.then)} {_value(value.orelse)} {_test(value.test)} select"
    assert isinstance(value, p.Op)
    if value.name in _COMPARISONS:
        return f"{_test(value)} i64.extend_i32_u"
    return f"{_value(value.left)} {_value(value.right)} i64.{_ARITHMETIC[value.name]}"


def _test(value: p.Value) -> str:
    if isinstance(value, p.Op) and value.name in _COMPARISONS:
        return f"{_value(value.left)} {_value(value.right)} i64.{_COMPARISONS[value.name]}"
    return f"{_value(value)} i64.const 0 i64.ne"


def _address(cell: p.Value) -> str:
    if isinstance(cell, int):
        return f"i32.const {cell * CELL_BYTES:d}"
    if isinstance(cell, p.Op) and cell.name == "+" and isinstance(cell.right, int) and abs(cell.right) < 1 << 28:
        # Scaled apart, the index and the base fit one machine instruction.
        return f"{_address(cell.left)} {_address(cell.right)} i32.add"
    return f"{_value(cell)} i32.wrap_i64 i32.const 3 i32.shl"


def _code(code: p.Code, numbers: dict[str, int], lines: list[str]) -> None:
    for part in code:
        match part:
            case p.Set():
                lines.append(f"{_value(part.value)} local.set {part.local.index:d}")
            case p.If(then=(p.Break(label=label),), orelse=()):
                lines.append(f"{_test(part.test)} br_if $b{label:d}")
            case p.If():
                lines.append(f"{_test(part.test)} if")
                _code(part.then, numbers, lines)
                if part.orelse:
                    lines.append("else")
                    _code(part.orelse, numbers, lines)
                lines.append("end")
            case p.Store():
                lines.append(f"{_address(part.address)} {_value(part.value)} i64.store")
            case p.Call():
                arguments = " ".join(map(_value, part.arguments))
                lines.append(f"{arguments} call $p{numbers[part.procedure]} local.set {part.result.index:d}")
            case p.Return():
                lines.append(f"{_value(part.value)} return")
            case p.Block():
                lines.append(f"block $b{part.label:d}" + " loop" * part.repeats)
                _code(part.body, numbers, lines)
                lines.append("br 0 end " * part.repeats + "end")
            case p.Break():
                lines.append(f"br $b{part.label:d}")
            case p.Copy():
                lines.append(f"{' '.join(map(_address, (part.target, part.source, part.count)))} memory.copy")
            case p.Emit():
                lines += [f"{_value(value)} call $emit" for value in (len(part.values) + 1, part.site, *part.values)]
            case p.Trap():
                lines.append("unreachable")
