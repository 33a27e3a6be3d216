"""The charts and tables of a comparison."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...runtime.statistics.comparison import Difference
from . import charts
from .charts import Point
from .comparison import Comparison
from .page import Block, Chart, Section, Table, Titled

MOST_CHARTS = 12


def sections_of(compared: Comparison) -> list[Section]:
    t, labels = compared.tellings[0], compared.labels
    basis = t.say("basis", games=t.study.tally.totals["games"], bots=t.bots)
    sections = [Section("overview", t.say("title-overview"), list(_overview(compared)), basis)]
    for side in range(1, len(labels)):
        title = t.say("against", side=labels[side], base=labels[0])
        sections.append(Section(f"side{side}", title, list(_tables(compared, side)), basis))
    same = len({one.study.plan.seed for one in compared.tellings}) == 1
    notes = [t.say(f"method-{part}") for part in ("seeds" if same else "other-seeds", "intervals", "flags", "bots")]
    return [*(one for one in sections if one.blocks), Section("method", t.say("title-method"), notes)]


def _overview(compared: Comparison) -> Iterator[Block]:
    """The figures that changed, and then the other main ones."""
    own = [one for side in range(1, len(compared.labels)) for one in compared.of(side) if compared.is_main(one)]
    clear = {(one.group, one.key, one.side) for one in own if one.clear}
    figures = dict.fromkeys((one.group, one.key) for one in sorted(own, key=lambda one: not one.clear))
    for group, key in list(figures)[:MOST_CHARTS]:
        points = [
            Point(label, found, t.written(group, key).value, (group, key, side) in clear)
            for side, (label, t) in enumerate(zip(compared.labels, compared.tellings, strict=True))
            if (found := t.study[group].get(key))
        ]
        first = compared.tellings[0]
        svg = charts.rows(points, share=first.study.is_share(group, key), small=True)
        yield Chart(first.names.in_full(group, key), svg, small=True)


def _tables(compared: Comparison, side: int) -> Iterator[Block]:
    t = compared.tellings[0]

    def table(differences: Sequence[Difference], *, folded: bool) -> Table:
        rows = []
        for one in differences:
            mark = t.say("higher" if one.estimate.value > 0 else "lower") * one.clear
            values = (compared.tellings[at].written(one.group, one.key) for at in (0, side))
            small = t.say("verdict-unclear") * (not one.clear)
            rows.append([Titled(compared.name(one), small, mark), *values, compared.written(one)])
        return Table(["", compared.labels[0], compared.labels[side], t.say("difference")], rows, folded)

    shown, others = (sorted(own, key=lambda one: not one.clear) for own in compared.parted(side))
    if shown:
        yield table(shown, folded=False)
    if others:
        yield from (*compared.rest(side), table(others, folded=True))
