"""Words how each compared game, or side, differs from the first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...runtime.statistics.comparison import Difference
from .context import ReportContext
from .data import Json, bounded, figures_of, named, row_of, rows_of
from .findings import shortened, warnings_of
from .numbers import EstimateText, number
from .page import WordedFinding
from .spreadsheet import CsvValue

_GROUPS = ("measure", "match", "outcome", "ending", "seat_wins", "bot_wins", "identity_wins", "action")
_MINOR = ("turns", "decisions", "tie_break")


@dataclass(frozen=True)
class Comparison:
    labels: Sequence[str]
    contexts: Sequence[ReportContext]
    differences: Sequence[Difference]

    @property
    def base(self) -> ReportContext:
        """The first game, which the others are compared with."""
        return self.contexts[0]

    @property
    def warnings(self) -> list[WordedFinding]:
        found = [finding for finding in warnings_of(self.base) if finding.kind != "failures"]
        for side, ctx in zip(self.labels, self.contexts, strict=True):
            if lost := ctx.games - ctx.study.ended:
                found.append(WordedFinding("failures", "alert", ctx.say("side-failures", side=side, count=lost)))
        return found

    def of(self, side: int) -> list[Difference]:
        return sorted((one for one in self.differences if one.side == side), key=lambda one: _GROUPS.index(one.group))

    @staticmethod
    def is_main(difference: Difference) -> bool:
        """Whether it is worth showing even when it has not changed."""
        is_minor = difference.group in ("match", "outcome") and difference.key in _MINOR
        return not is_minor and difference.group not in ("identity_wins", "action", "ending")

    def shown_and_rest(self, side: int) -> tuple[list[Difference], list[Difference]]:
        """The differences to show at once, and the rest. More of a routine step only means a longer match."""
        ctx, own = self.base, self.of(side)
        news = [one for one in own if one.clear and (one.group != "action" or one.key in ctx.chosen)]
        shown = {*(news or (one for one in own if one.clear)), *filter(self.is_main, own)}
        return [one for one in own if one in shown], [one for one in own if one not in shown]

    def rest(self, side: int) -> list[str]:
        clear = [one.clear for one in self.shown_and_rest(side)[1]]
        counts = {"others-differ": clear.count(True), "others-alike": clear.count(False)}
        return [self.base.say(key, count=count) for key, count in counts.items() if count]

    def values(self, difference: Difference) -> list[str]:
        """The figure on each side, to as many decimal places as their difference."""
        group, key = difference.group, difference.key
        places = len(self.written(difference).value.rstrip("%").partition(".")[2])
        studies = (self.contexts[at].study for at in (0, difference.side))
        return [number(one[group][key].value, places, share=one.is_share(group, key)) for one in studies]

    def name(self, difference: Difference) -> str:
        return self.base.names.in_full(difference.group, difference.key)

    def written(self, difference: Difference) -> EstimateText:
        share = self.base.study.is_share(difference.group, difference.key)
        return EstimateText.of(difference.estimate, self.base.language, share=share, signed=True)

    def verdict(self, side: int) -> WordedFinding:
        ctx, sides = self.base, {"side": self.labels[side], "base": self.labels[0]}
        if not self.of(side):
            return WordedFinding("not_compared", "alert", ctx.say("not-compared", **sides))
        if not (clear := [one for one in self.shown_and_rest(side)[0] if one.clear]):
            return WordedFinding("no_clear_difference", "plain", ctx.say("alike", **sides), (), f"side{side}")
        lines = []
        for one in sorted(clear, key=lambda one: not self.is_main(one)):
            before, after = self.values(one)
            change = ctx.with_interval(self.written(one))
            lines.append(ctx.say("change", name=self.name(one), before=before, after=after, difference=change))
        head = ctx.say("differs", count=len(clear), **sides)
        return WordedFinding("differs", "alert", head, shortened(ctx, lines), f"side{side}")

    @property
    def findings(self) -> list[WordedFinding]:
        return [*self.warnings, *map(self.verdict, range(1, len(self.labels)))]

    def _record(self, one: Difference) -> Json:
        return named(self.base.names, one.group, one.key) | bounded(one.estimate)

    def as_json(self, side: int) -> Json:
        name, ctx = self.labels[side], self.contexts[side]
        differences = [self._record(one) | {"clear": one.clear} for one in self.of(side)]
        return {"name": name, "seed": ctx.study.plan.seed, "figures": figures_of(ctx), "differences": differences}

    def rows(self) -> Iterator[list[CsvValue]]:
        for side, (label, ctx) in enumerate(zip(self.labels, self.contexts, strict=True)):
            yield from rows_of(ctx, label)
            both = ctx.say("difference-in", side=label, base=self.labels[0])
            yield from (row_of(ctx, both, self._record(one)) for one in self.of(side))
