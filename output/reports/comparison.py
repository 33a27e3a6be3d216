"""Tells how games differ from the first of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...runtime.statistics.comparison import Difference
from .context import Telling
from .data import Record, bounded, figures_of, named, row_of, rows_of
from .findings import few, warnings_of
from .numbers import Written, number
from .page import Said
from .spreadsheet import Cell

_GROUPS = ("measure", "match", "outcome", "ending", "seat_wins", "bot_wins", "identity_wins", "action")
_MINOR = ("turns", "decisions", "tie_break")


@dataclass(frozen=True)
class Comparison:
    labels: Sequence[str]
    tellings: Sequence[Telling]
    differences: Sequence[Difference]

    @property
    def run(self) -> str:
        t = self.tellings[0]
        games, seed = t.study.tally.totals["games"], t.study.plan.seed
        return t.say("runs", games=games, players=t.study.players, bots=t.bots, seed=seed)

    @property
    def warnings(self) -> list[Said]:
        found = [said for said in warnings_of(self.tellings[0]) if said.kind != "failures"]
        for side, t in zip(self.labels, self.tellings, strict=True):
            if lost := t.study.tally.totals["games"] - t.study.ended:
                found.append(Said("failures", "alert", t.say("side-failures", side=side, count=lost)))
        return found

    def of(self, side: int) -> list[Difference]:
        return sorted((one for one in self.differences if one.side == side), key=lambda one: _GROUPS.index(one.group))

    @staticmethod
    def is_main(difference: Difference) -> bool:
        """Whether it is worth showing even when it has not changed."""
        return difference.group not in ("identity_wins", "action", "ending") and not (
            difference.group in ("match", "outcome") and difference.key in _MINOR
        )

    def parted(self, side: int) -> tuple[list[Difference], list[Difference]]:
        """What is shown at once, and the rest. A longer match has more of every step, which is no news."""
        t, own = self.tellings[0], self.of(side)
        news = [one for one in own if one.clear and (one.group != "action" or one.key in t.chosen)]
        shown = {*(news or (one for one in own if one.clear)), *filter(self.is_main, own)}
        return [one for one in own if one in shown], [one for one in own if one not in shown]

    def rest(self, side: int) -> list[str]:
        others = self.parted(side)[1]
        counts = {
            "others-differ": sum(one.clear for one in others),
            "others-alike": sum(not one.clear for one in others),
        }
        return [self.tellings[0].say(key, count=count) for key, count in counts.items() if count]

    def values(self, difference: Difference) -> list[str]:
        """Before and after, to as many places as the difference."""
        group, key, places = (
            difference.group,
            difference.key,
            len(self.written(difference).value.rstrip("%").partition(".")[2]),
        )
        studies = (self.tellings[at].study for at in (0, difference.side))
        return [number(one[group][key].value, places, share=one.is_share(group, key)) for one in studies]

    def name(self, difference: Difference) -> str:
        return self.tellings[0].names.in_full(difference.group, difference.key)

    def written(self, difference: Difference) -> Written:
        t = self.tellings[0]
        share = t.study.is_share(difference.group, difference.key)
        return Written.of(difference.estimate, t.language, share=share, signed=True)

    def verdict(self, side: int) -> Said:
        t, sides = self.tellings[0], {"side": self.labels[side], "base": self.labels[0]}
        if not self.of(side):
            return Said("not_compared", "alert", t.say("not-compared", **sides))
        if not (clear := [one for one in self.parted(side)[0] if one.clear]):
            return Said("no_clear_difference", "plain", t.say("alike", **sides), (), f"side{side}")
        lines = []
        for one in sorted(clear, key=lambda one: not self.is_main(one)):
            before, after = self.values(one)
            change = t.with_interval(self.written(one))
            lines.append(t.say("change", name=self.name(one), before=before, after=after, difference=change))
        return Said("differs", "alert", t.say("differs", count=len(clear), **sides), few(t, lines), f"side{side}")

    @property
    def findings(self) -> list[Said]:
        return [*self.warnings, *map(self.verdict, range(1, len(self.labels)))]

    def _record(self, one: Difference) -> Record:
        return named(self.tellings[0].names, one.group, one.key) | bounded(one.estimate)

    def as_json(self) -> Iterator[Record]:
        for side, (label, t) in enumerate(zip(self.labels, self.tellings, strict=True)):
            differences = [self._record(one) | {"clear": one.clear} for one in self.of(side)]
            yield {"name": label, "seed": t.study.plan.seed, "figures": figures_of(t), "differences": differences}

    def rows(self) -> Iterator[list[Cell]]:
        for side, (label, t) in enumerate(zip(self.labels, self.tellings, strict=True)):
            yield from rows_of(t, label)
            both = t.say("difference-in", side=label, base=self.labels[0])
            yield from (row_of(t, both, self._record(one)) for one in self.of(side))
