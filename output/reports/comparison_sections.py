"""The charts and tables of a comparison."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...runtime.statistics.comparison import Difference
from . import charts
from .charts import DataPoint
from .comparison import Comparison
from .page import Block, Chart, ReportSection, ReportTable, RowHeading

MOST_CHARTS = 12


def sections_of(compared: Comparison) -> list[ReportSection]:
    ctx, labels = compared.base, compared.labels
    basis = ctx.say("basis", games=ctx.games, bots=ctx.bots)
    sections = [ReportSection("overview", ctx.say("title-overview"), list(_overview(compared)), basis)]
    for side in range(1, len(labels)):
        title = ctx.say("against", side=labels[side], base=labels[0])
        sections.append(ReportSection(f"side{side}", title, list(_tables(compared, side)), basis))
    same = len({one.study.plan.seed for one in compared.contexts}) == 1
    notes = [ctx.say(f"method-{part}") for part in ("seeds" if same else "other-seeds", "intervals", "flags", "bots")]
    return [*(one for one in sections if one.blocks), ReportSection("method", ctx.say("title-method"), notes)]


def _overview(compared: Comparison) -> Iterator[Block]:
    """A small chart for each main figure, with those that changed first."""
    own = [one for side in range(1, len(compared.labels)) for one in compared.of(side) if compared.is_main(one)]
    clear = {(one.group, one.key, one.side) for one in own if one.clear}
    figures = dict.fromkeys((one.group, one.key) for one in sorted(own, key=lambda one: not one.clear))
    for group, key in list(figures)[:MOST_CHARTS]:
        points = [
            DataPoint(label, found, ctx.written(group, key).value, (group, key, side) in clear)
            for side, (label, ctx) in enumerate(zip(compared.labels, compared.contexts, strict=True))
            if (found := ctx.study[group].get(key))
        ]
        svg = charts.rows(points, share=compared.base.study.is_share(group, key), small=True)
        yield Chart(compared.base.names.in_full(group, key), svg, small=True)


def _tables(compared: Comparison, side: int) -> Iterator[Block]:
    ctx = compared.base

    def table(differences: Sequence[Difference], *, folded: bool) -> ReportTable:
        rows = []
        for one in differences:
            direction = ctx.say("higher" if one.estimate.value > 0 else "lower")
            small, mark = ("", direction) if one.clear else (ctx.say("verdict-unclear"), "")
            values = (compared.contexts[at].written(one.group, one.key) for at in (0, side))
            rows.append([RowHeading(compared.name(one), small, mark), *values, compared.written(one)])
        return ReportTable(["", compared.labels[0], compared.labels[side], ctx.say("difference")], rows, folded)

    shown, others = (sorted(own, key=lambda one: not one.clear) for own in compared.shown_and_rest(side))
    if shown:
        yield table(shown, folded=False)
    if others:
        yield from (*compared.rest(side), table(others, folded=True))
