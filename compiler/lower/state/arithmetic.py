"""Checked arithmetic and random numbers, defined in the program so that no engine can differ."""

from __future__ import annotations

from zlib import crc32

from ....dsl.source import Span
from ...ir.builder import differs, equal
from ...ir.program import Either, Load, Local, Value, op
from ...model.kinds import LARGEST
from .frame import Frame, routine

_MASK = 0xFFFFFFFF
_STRIDE = 0x9E3779B9


def magnitude(f: Frame, value: Value) -> Local:
    value = f.held(value)
    return f.local(Either(value < 0, 0 - value, value))


def clamped(f: Frame, value: Value, limit: int) -> Value:
    value = f.held(value)
    return f.local(Either(value > limit, limit, Either(value < -limit, -limit, value)))


def arithmetic(f: Frame, operator: str, left: Value, right: Value, span: Span, *, bound: int = LARGEST + 1) -> Value:
    """An operation that traps on overflow, unless `bound`, the most that it can give, shows that it cannot.

    Numbers run from -LARGEST to LARGEST, so negating one is always safe.
    """
    if bound <= LARGEST and operator in ("+", "-", "*"):
        return f.local(op(operator, left, right))
    left, right = f.held(left), f.held(0 - right if operator == "-" else right)
    if isinstance(left, int) and operator in ("+", "-", "*"):
        left, right = right, left
    if operator in ("+", "-"):
        if isinstance(right, int):
            f.trap_if(left > LARGEST - right if right > 0 else left < -LARGEST - right, "overflow", span)
        else:
            room = LARGEST - magnitude(f, right)
            f.trap_if(Either(right > 0, left, 0 - left) > room, "overflow", span)
        return f.local(f.local(left) + right) if isinstance(left, int) else f.local(left + right)
    result = f.local()
    with f.scope():
        first, second = magnitude(f, left), abs(right) if isinstance(right, int) else magnitude(f, right)
        if operator == "*":
            with f.provided(second > 1):
                divisor = second if isinstance(second, Local) else max(second, 1)
                f.trap_if(first > LARGEST // divisor, "overflow", span)
            f.set(result, f.local(left) * right)
            return result
        f.trap_if(equal(second, 0), "divide-by-zero", span)
        negative = f.local(differs(op("<", left, 0), op("<", right, 0)))
        away_from_zero = equal(negative, int(operator == "down"))
        f.set(result, first // second + (away_from_zero & differs(first % second, 0)))
        f.set(result, Either(negative, 0 - result, result))
    return result


def remainder(f: Frame, number: Value, divisor: Value) -> Value:
    """What a division that rounds down leaves over, so it is never negative if the divisor is not."""
    size = magnitude(f, divisor)
    f.trap_if(equal(size, 0), "divide-by-zero", f.span)
    rest = f.local(magnitude(f, number) % size)
    f.set(rest, Either(differs(op("<", number, 0), op("<", divisor, 0)) & differs(rest, 0), size - rest, rest))
    return f.local(Either(op("<", divisor, 0), 0 - rest, rest))


def mixed(f: Frame, value: Value) -> Local:
    """A 32-bit hash. Its multipliers are under 2^31, so no product leaves 63 bits."""
    bits = f.local(value & _MASK)
    f.set(bits, ((bits ^ (bits >> 16)) * 0x21F0AAAD) & _MASK)
    f.set(bits, ((bits ^ (bits >> 15)) * 0x735A2D97) & _MASK)
    f.set(bits, bits ^ (bits >> 15))
    return bits


def stream(f: Frame, name: str, holders: int = 1) -> int:
    """The address of a random stream's counter and key; a zone has one for each holder."""
    array = f.lowering.streams[name] = f.layout.array(f"stream {name}", range(2 * holders))
    return array.base


def choice_stream(f: Frame) -> int:
    """The stream that random seats choose by. It is separate, so that their choices change no deal and no die."""
    return stream(f, "of choices")


def random_below(f: Frame, stream: Value, bound: Value) -> Local:
    result = f.local()
    with f.scope():
        stream = f.held(stream)
        counter = f.local((Load(stream) + _STRIDE) & _MASK)
        f.write(Load(stream), counter)
        f.set(result, (mixed(f, mixed(f, counter) + Load(stream + 1)) * bound) >> 32)
    return result


def start_stream(f: Frame, stream: Value, seed: Value, name: Value) -> None:
    with f.scope():
        counter = mixed(f, mixed(f, seed) + name)
        f.note(Load(stream), counter)
        f.note(Load(stream + 1), mixed(f, mixed(f, counter ^ (seed >> 32)) + (seed & _MASK)))


@routine(last=True)
def seed_streams(f: Frame, seed: Value) -> None:
    """Seeds each stream by its name, so that adding a deck or a die changes no other."""
    for name, array in f.lowering.streams.items():
        with f.counting(0, array.count // 2) as holder:
            start_stream(f, array[holder * 2].address, seed, holder + crc32(name.encode()))


@routine(last=True)
def skip_ahead(f: Frame, leaps: Value) -> None:
    """Makes every stream give other numbers from now on, which is cheaper than seeding it again."""
    for array in f.lowering.streams.values():
        with f.counting(0, array.count // 2) as holder:
            f.note(array[holder * 2 + 1], (array[holder * 2 + 1] + leaps * _STRIDE) & _MASK)
