"""Frozen dataclasses that are cheap to declare and to make, for the compiler's many small nodes.

`dataclass` compiles each method of each class anew at every start, and a frozen one sets its fields by a slow detour.
Here classes share their compiled code, and it is the type checker that refuses to change a field.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import MISSING, dataclass, field, fields
from functools import cache
from operator import attrgetter
from types import CodeType, FunctionType
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def frozen_object(cls: type[T]) -> type[T]:
    """As `dataclass(frozen=True, eq=False)`: each equals only itself."""
    made: Any = cls
    made.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` works one out, which is slow
    made.__repr__ = _repr
    made = dataclass(init=False, eq=False, repr=False)(made)
    made.__init__ = _init(made)
    return made


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen_value(cls: type[T]) -> type[T]:
    """As `dataclass(frozen=True)`: those of one class with equal fields are equal."""
    made: Any = frozen_object(cls)
    key: Callable[[object], object] = attrgetter("__class__", *(one.name for one in fields(made) if one.compare))

    def equals(self: object, other: object) -> bool:
        return key(self) == key(other) if type(self) is type(other) else NotImplemented

    made.__eq__, made.__hash__ = equals, lambda self: hash(key(self))
    return made


def _init(cls: Any) -> FunctionType:
    """The `__init__` for that number of fields, with their names and defaults put in."""
    names = tuple(one.name for one in fields(cls))
    factories = {at: one.default_factory for at, one in enumerate(fields(cls)) if one.default_factory is not MISSING}
    defaults = tuple(one.default for at, one in enumerate(fields(cls)) if one.default is not MISSING or at in factories)
    if any(one.default is one.default_factory for one in fields(cls)[len(names) - len(defaults) :]):
        raise TypeError(f"in {cls.__name__}, a field with no default follows one that has a default")
    code = _init_code(len(names), tuple(factories))
    renamed = {f"field{at}": name for at, name in enumerate(names)}
    code = code.replace(
        co_varnames=("self", *names),
        co_names=tuple(renamed.get(name, name) for name in code.co_names),
        co_qualname=f"{cls.__qualname__}.__init__",
    )
    return FunctionType(code, {"MISSING": MISSING, "FACTORIES": factories}, argdefs=defaults)


@cache
def _init_code(count: int, with_factories: tuple[int, ...]) -> CodeType:
    lines = [f"def __init__(self, {', '.join(f'field{at}' for at in range(count))}):", " pass"]
    lines += [f" if field{at} is MISSING: field{at} = FACTORIES[{at}]()" for at in with_factories]
    lines += [f" self.field{at} = field{at}" for at in range(count)]
    exec("\n".join(lines), made := {})
    return made["__init__"].__code__


def _repr(self: Any) -> str:
    shown = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
