"""Frozen dataclasses that are cheap to declare and to make, for the compiler's many small nodes.

`dataclass` compiles each method of each class anew at every start, and a frozen one sets its fields by a slow detour.
Here only `__init__` is compiled, and it is the type checker that refuses to change a field.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def frozen_object(cls: type[T]) -> type[T]:
    """As `dataclass(frozen=True, eq=False)`: each equals only itself."""
    made: Any = cls
    made.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` works one out, which is slow
    made.__repr__ = _repr
    return dataclass(eq=False, repr=False)(made)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen_value(cls: type[T]) -> type[T]:
    """As `dataclass(frozen=True)`: those of one class with equal fields are equal."""
    made: Any = frozen_object(cls)
    key: Callable[[object], object] = attrgetter("__class__", *(one.name for one in fields(made) if one.compare))

    def equals(self: object, other: object) -> bool:
        return key(self) == key(other) if type(self) is type(other) else NotImplemented

    made.__eq__, made.__hash__ = equals, lambda self: hash(key(self))
    return made


def _repr(self: Any) -> str:
    shown = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
