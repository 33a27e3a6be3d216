"""Walks and rewrites trees of frozen dataclasses."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar


class Node:
    """Anything that `walk` and `rewrite` look inside."""

    __slots__ = ("_walked",)  # a slot, so that `vars` gives the fields alone
    _walked: tuple[Node, ...]


def walk(part: object) -> tuple[Node, ...]:
    """Every node in a node or tuple, outermost first and in reading order. A node remembers its own."""
    if isinstance(part, tuple):
        nodes: list[Node] = []
        for item in part:
            nodes += getattr(item, "_walked", None) or walk(item)
        return tuple(nodes)
    if not isinstance(part, Node):
        return ()
    if not hasattr(part, "_walked"):
        found: list[Node] = []
        pending: list[object] = [part]
        while pending:
            item = pending.pop()
            if isinstance(item, Node):
                found.append(item)
                pending.extend(reversed(vars(item).values()))
            elif isinstance(item, tuple):
                pending.extend(reversed(item))
        object.__setattr__(part, "_walked", tuple(found))
    return part._walked


T = TypeVar("T")
_HOLDERS = (Node, tuple)


def rewrite(part: T, change: Callable[[Any], Any]) -> T:
    """A copy with `change` applied to every node, innermost first. A step may become a tuple of steps."""
    if isinstance(part, Node):
        fields = vars(part).copy()
        for name, value in fields.items():
            if isinstance(value, _HOLDERS):
                fields[name] = rewrite(value, change)
        return change(type(part)(**fields))
    if not isinstance(part, tuple):
        return part
    items: Any = []
    for item in part:
        changed = rewrite(item, change)
        items.extend(changed if isinstance(item, Node) and isinstance(changed, tuple) else [changed])
    return type(part)(items)
