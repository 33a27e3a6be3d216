"""Every figure of one counted run, with its interval."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from math import log

from ...compiler.ir.counter_columns import Counted
from ...compiler.model.nodes import Model
from ..simulation.figures import Figures
from ..simulation.shares import RunPlan
from ..simulation.totals import RunTotals
from .inference import ERROR_RATE, Estimate, ratio, worth

_SHARES = ("outcome", "seat_wins", "bot_wins", "identity_wins", "ending", "play_rate", "leader_wins", "worth_wins")
_COUNTS = ("action", "fired", "drawn", "played", "reached", "fire_rate")


class Study:
    def __init__(self, model: Model, plan: RunPlan, tally: RunTotals, figures: Figures) -> None:
        self.model, self.plan, self.tally, self.figures = model, plan, tally, figures
        self.counted = Counted(model)
        self.columns, self.players, self.ended = self.counted.columns, len(plan.bots), tally.totals["ended"]
        self.bots = list(dict.fromkeys(bot.name for bot in plan.bots))
        self.measures = dict(zip(self.columns.keys["amounts"], self.columns.measures, strict=True))

    def __getitem__(self, group: str) -> Mapping[str, Estimate]:
        return self.estimates.get(group, {})

    @cached_property
    def estimates(self) -> Mapping[str, Mapping[str, Estimate]]:
        """Every figure but those with nothing to measure, such as the figures of a round that no match reached."""
        return {group: self.estimated(group) for group in self.figures.groups}

    @property
    def fair_share(self) -> float:
        """One seat's share of the wins, if all were equal. Draws count for nobody."""
        return sum(seat.wins for seat in self.tally.seats) / (self.players * self.ended)

    @property
    def has_rivals(self) -> bool:
        """Whether everyone plays for themselves, and on the same terms."""
        return self.players > 1 and not self.columns.teams and not self.model.nouns.referee

    def is_share(self, group: str, key: str) -> bool:
        return group in _SHARES or (group == "measure" and self.measures[key][0] == "share")

    def estimated(self, group: str, error_rate: float = ERROR_RATE) -> dict[str, Estimate]:
        keys = self.figures.keys.get(group, ()) if self.ended else ()
        found = ((key, self._estimate(group, at, key, error_rate)) for at, key in enumerate(keys))
        return {key: one for key, one in found if one}

    def _estimate(self, group: str, at: int, key: str, error_rate: float) -> Estimate | None:
        moments = self.figures.groups[group]
        if group == "worth_wins":
            return worth(moments, at, self.fair_share, 1)
        if group == "worth_points":
            if self.players > 1 and not self.columns.teams:
                return worth(moments, at, 0, self.players - 1)
            usual = sum(seat.score for seat in self.tally.seats) / (self.players * self.ended)
            return worth(moments, at, usual * self.columns.direction, 1)
        found = ratio(moments, at, share=self.is_share(group, key), error_rate=error_rate)
        if not found or self.is_share(group, key):
            return found
        if group in _COUNTS or (group, key) == ("match", "lead_changes") or (group == "measure" and not found.value):
            # The Poisson upper bound for something that was never seen to happen.
            unseen = 0 if moments.products[0, 0, at] else -log(error_rate / 2) / found.matches
            return replace(found, low=found.low if group == "measure" else max(0, found.low), high=found.high + unseen)
        return found
