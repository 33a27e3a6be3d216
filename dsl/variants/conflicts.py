"""A record of what each variant changes, which finds the two that change one thing in different ways."""

from __future__ import annotations

from collections import defaultdict
from itertools import combinations

from ..diagnostic import Report
from ..frozen import frozen_value
from ..source import Span
from .lookup import Layer

REMOVED = "removed"  # what a thing becomes, when it is taken away


@frozen_value
class Change:
    layer: Layer
    path: tuple[str, ...]  # a file's kind, then the keys inside it
    result: object  # equal for two changes that come to the same
    span: Span

    def overlaps(self, other: Change) -> bool:
        return all(mine == theirs for mine, theirs in zip(self.path, other.path, strict=False))


class Changes:
    def __init__(self) -> None:
        self._by_start: dict[tuple[str, ...], list[Change]] = defaultdict(list)

    def note(self, layer: Layer, path: tuple[str, ...], result: object, span: Span) -> None:
        if layer.name:
            self._by_start[path[:2]].append(Change(layer, path, result, span))

    def report_conflicts(self, report: Report, only: tuple[str, str] | None = None) -> bool:
        """Whether there are any. A variant that includes another has the last word on what both change."""
        conflicts: dict[tuple[str, str, tuple[str, ...]], tuple[Span, Span]] = {}
        for changes in [self._by_start[only]] if only else self._by_start.values():
            if len({change.layer for change in changes}) == 1:
                continue
            for first, second in combinations([one for one in changes if not _overruled(one, changes)], 2):
                if first.layer is not second.layer and first.overlaps(second) and first.result != second.result:
                    path = min(first.path, second.path, key=len)
                    conflicts.setdefault((first.layer.name, second.layer.name, path), (first.span, second.span))
        for (first, second, path), (earlier, later) in conflicts.items():
            facts = {"first": first, "second": second, "name": ".".join(path[1:])}
            report.error("variant-conflict", later, **facts, file=earlier.file.name, line=earlier.line)
        return bool(conflicts)


def _overruled(change: Change, changes: list[Change]) -> bool:
    later = (one for one in changes if one.layer is not change.layer and change.layer.name in one.layer.lineage)
    return any(one.overlaps(change) for one in later)
