"""Takes each procedure through the passes when it is first asked for. A few worked examples run only a few of them."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property

from .. import high_level as h
from .. import program as p
from ..layout import Layout
from .branch_removal import without_short_branches
from .dry_runs import DryRuns
from .pausing import Pauses


class Procedures(Mapping[str, p.Procedure]):
    """Neither a procedure nor their order depends on which was asked for first, or on what is lowered afterwards."""

    def __init__(
        self, originals: Mapping[str, h.Procedure], entries: Collection[str], layout: Layout, deepest: p.Value
    ) -> None:
        self._dry_runs = DryRuns(dict(originals), layout, deepest)
        self._pauses = Pauses(originals, entries, layout)
        self._real, self._made = (*self._dry_runs.helpers, *originals), dict[str, p.Procedure]()

    def __getitem__(self, name: str) -> p.Procedure:
        if name not in self._made:
            if not self._dry_runs.knows(name) and name not in self._names:
                raise KeyError(name)
            self._made[name] = self._pauses.added_to(without_short_branches(self._dry_runs.procedure(name)))
        return self._made[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    @cached_property
    def _names(self) -> tuple[str, ...]:
        """Which dry procedures there are is known only once all that call them are made."""
        waiting: Collection[str] = self._real
        while waiting:
            for name in waiting:
                self[name]
            waiting = self._dry_runs.wanted.keys() - self._made.keys()
        return (*self._real, *sorted(self._dry_runs.wanted))
