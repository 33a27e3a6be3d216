"""Reachability, for every question of the form "what does this lead to, however indirectly"."""

from __future__ import annotations

from collections.abc import Callable, Iterable, KeysView
from typing import TypeVar

T = TypeVar("T")


def reached(starts: Iterable[T], successors: Callable[[T], Iterable[T] | None]) -> KeysView[T]:
    """The starts and all that they lead to, as a set in breadth-first order. A mapping's `get` can be `successors`."""
    found = dict.fromkeys(starts)
    queue = list(found)
    for one in queue:
        for successor in successors(one) or ():
            if successor not in found:
                found[successor] = None
                queue.append(successor)
    return found.keys()
