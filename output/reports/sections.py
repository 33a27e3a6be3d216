"""The charts and tables of a study."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import groupby

from ...compiler.ir.counter_columns import MAX_ROUNDS
from ...runtime.statistics.findings import IDLE, SHUNNED
from ...runtime.statistics.inference import FEWEST_DEALS, share_of
from . import charts
from .charts import DataPoint, ReferenceLine
from .context import ReportContext
from .numbers import NOTHING, EstimateText
from .page import Block, Chart, ReportSection, ReportTable, RowHeading, Subheading

MOST_BINS = 16
MOST_BARS = 20  # in the chart of actions
MOST_DOTS = 80  # in the chart of a deck's cards: the strongest and the weakest

Flagged = Collection[str] | None  # the keys that a finding points at


def sections_of(ctx: ReportContext) -> list[ReportSection]:
    parts: dict[str, Callable[[ReportContext], Iterator[Block]]] = {
        "measures": _measures,
        "seats": _seats,
        "identities": _identities,
        "scores": _scores,
        "length": _length,
        "lead": _lead,
        "resources": _resources,
        "actions": _actions,
        "cards": _cards,
        "rules": _rules,
        "bots": _bots,
    }
    found = [(id, own) for id, part in parts.items() if ctx.study.ended and (own := list(part(ctx)))]
    # The trials of other bots are matches of their own, which the study's basis does not describe.
    sections = [ReportSection(id, ctx.say(f"title-{id}"), own, "" if id == "bots" else ctx.basis) for id, own in found]
    notes = [ctx.say(f"method-{part}") for part in ("intervals", "flags", "bots")]
    return [*sections, ReportSection("method", ctx.say("title-method"), notes)]


def _bars(
    ctx: ReportContext, group: str, keys: Sequence[str], flagged: Flagged = None, reference: ReferenceLine | None = None
) -> Chart:
    def point(key: str) -> DataPoint:
        name, value = ctx.names.of(group, key), ctx.written(group, key).value
        return DataPoint(name, ctx.study[group][key], value, key in (flagged or ()))

    share, dots = ctx.study.is_share(group, keys[0]), group.startswith("worth")
    svg = charts.rows([point(key) for key in keys], share=share, reference=reference, dots=dots)
    return Chart(ctx.say(f"chart-{group}"), svg)


def _table(ctx: ReportContext, groups: Sequence[str], keys: Sequence[str], title: str = "") -> ReportTable:
    """A row for each key and a column for each group. With no `title` it repeats a chart, and so is folded away."""
    groups, rows = [group for group in groups if ctx.study[group]], []
    for key in keys:
        matches = ctx.study[groups[0]][key].matches
        rows.append([ctx.names.of(groups[0], key), *(ctx.written(group, key) for group in groups), f"{matches:,}"])
    return ReportTable([title, *(ctx.say(f"column-{group}") for group in groups), ctx.say("matches")], rows, not title)


def _ranked(ctx: ReportContext, group: str) -> list[str]:
    return sorted(ctx.study[group], key=lambda key: -ctx.study[group][key].value)


def _means(ctx: ReportContext, *figures: tuple[str, str]) -> Iterator[Block]:
    if rows := [[ctx.say(key), ctx.written(group, key)] for group, key in figures if key in ctx.study[group]]:
        yield ReportTable(["", ctx.say("mean")], rows)


def _measures(ctx: ReportContext) -> Iterator[Block]:
    rows = []
    for key in ctx.study.measures:
        heading, found = RowHeading(ctx.names.word(key), ctx.names.unit(key)), ctx.study["measure"].get(key)
        rows.append([heading, ctx.written("measure", key), f"{found.matches if found else 0:,}"])
    if rows:
        yield ReportTable(["", ctx.say("mean"), ctx.say("matches")], rows)


def _fair(ctx: ReportContext) -> ReferenceLine | None:
    return ReferenceLine(ctx.study.fair_share, ctx.say("fair")) if ctx.study.has_rivals else None


def _seats(ctx: ReportContext) -> Iterator[Block]:
    seats = list(ctx.study["seat_wins"])
    yield _bars(ctx, "seat_wins", seats, ctx.findings.seats, _fair(ctx))
    yield _table(ctx, ("seat_wins", "seat_score"), seats)
    if len(ctx.study.bots) > 1:
        yield _bars(ctx, "bot_wins", ctx.study.bots, ctx.findings.bots, _fair(ctx))
        yield _table(ctx, ("bot_wins", "bot_score"), ctx.study.bots)


def _identities(ctx: ReportContext) -> Iterator[Block]:
    if ids := _ranked(ctx, "identity_wins"):
        yield ctx.say("about-identities", deck=ctx.names.deck(ids[0]))
        yield _bars(ctx, "identity_wins", ids, ctx.findings.identities, _fair(ctx))
        yield _table(ctx, ("identity_wins", "identity_score"), ids)


def _histogram(ctx: ReportContext, name: str) -> Iterator[Block]:
    """Bins are as wide as a round number. Each is named by its least value."""
    if not (spread := ctx.study.figures.spreads[name]):
        return
    widths = (step * 10**power for power in range(20) for step in (1, 2, 5))
    width = next(width for width in widths if max(spread) // width - min(spread) // width < MOST_BINS)
    bins, total = Counter[int](), spread.total()
    for value, count in spread.items():
        bins[value // width] += count
    points = [
        DataPoint(f"{at * width:,}".replace("-", "−"), share_of(bins[at], total, total))
        for at in range(min(bins), max(bins) + 1)
    ]
    axis = ctx.say(f"axis-{name}") if width == 1 else ctx.say("binned", name=ctx.say(f"axis-{name}"), width=width)
    yield Chart(ctx.say(f"chart-{name}"), charts.columns(points, axis), small=True)


def _curve(
    ctx: ReportContext, title: str, group: str, name: str = "", reference: ReferenceLine | None = None
) -> Iterator[Block]:
    if len(rounds := ctx.rounds(group, name)) > 1:
        svg = charts.by_round(rounds, ctx.say("axis-round"), share=group == "leader_wins", reference=reference)
        yield Chart(title, svg, small=True)


def _by_round(ctx: ReportContext, group: str, titles: dict[str, str]) -> Iterator[Block]:
    series = [ctx.rounds(group, name) for name in titles]
    if len(series[0]) > 1:
        rows = [
            [str(round), *(ctx.written(group, f"{name} {round}".strip()) for name in titles), f"{one.matches:,}"]
            for round, one in series[0].items()
        ]
        yield ReportTable([ctx.say("axis-round"), *titles.values(), ctx.say("matches")], rows, folded=True)
        if MAX_ROUNDS in series[0]:
            yield ctx.say("rounds-cut", count=MAX_ROUNDS)


def _scores(ctx: ReportContext) -> Iterator[Block]:
    if "winning_score" in ctx.study["match"]:
        yield from _histogram(ctx, "winning_score")
        title = ctx.say("chart-standing-estimate" if ctx.study.model.flow.estimate else "chart-standing")
        yield from _curve(ctx, title, "standing")
        yield from _means(ctx, ("match", "winning_score"), ("match", "gap"), ("outcome", "tie_break"))
        yield from _by_round(ctx, "standing", {"": ctx.say("standing")})


def _length(ctx: ReportContext) -> Iterator[Block]:
    yield from _histogram(ctx, "rounds")
    yield from _means(ctx, ("match", "rounds"), ("match", "turns"), ("match", "decisions"), ("outcome", "draw"))
    if len(endings := _ranked(ctx, "ending")) > 1:
        yield _bars(ctx, "ending", endings)
        yield _table(ctx, ("ending",), endings)


def _lead(ctx: ReportContext) -> Iterator[Block]:
    if ctx.rounds("leader_wins"):
        yield ctx.say("about-lead")
        yield from _curve(ctx, ctx.say("chart-leader_wins"), "leader_wins", reference=_fair(ctx))
        yield from _means(ctx, ("match", "lead_changes"))
        yield from _by_round(ctx, "leader_wins", {"": ctx.say("leader_wins")})


def _resources(ctx: ReportContext) -> Iterator[Block]:
    titles = {name: ctx.names.word(name) for name in ctx.study.columns.keys["resources"]}
    if curves := [chart for name, title in titles.items() for chart in _curve(ctx, title, "resource", name)]:
        yield from (ctx.say("about-resources"), *curves, *_by_round(ctx, "resource", titles))


def _actions(ctx: ReportContext) -> Iterator[Block]:
    ranked, chosen = _ranked(ctx, "action"), ctx.chosen
    picked = [key for key in ranked if key in chosen]
    if ranked:
        yield ctx.say("about-actions" if picked[1:] else "about-all-actions")
        yield _bars(ctx, "action", (picked if picked[1:] else ranked)[:MOST_BARS])
        yield _table(ctx, ("action",), ranked)


def _cards(ctx: ReportContext) -> Iterator[Block]:
    study, findings, names = ctx.study, ctx.findings, ctx.names
    flagged = {"idle": findings.idle, "shunned": findings.shunned, "weak": findings.weak, "strong": findings.strong}
    marks = {id: ctx.say(f"mark-{kind}") for kind, ids in flagged.items() for id in ids}
    places = {id: at for at, id in enumerate(findings.ranking)}
    if names.designs:
        yield ctx.say("about-cards", shunned=SHUNNED, idle=IDLE)
        yield ctx.say("about-worth" if places else "no-worth", fewest=FEWEST_DEALS)
    for _, deck in groupby(names.designs.values(), lambda design: design.deck):
        ids = sorted((design.id for design in deck), key=lambda id: places.get(id, len(places)))
        kinds = "drawn", "played", "play_rate", "fired", "worth_points", "worth_wins"
        if not (groups := [one for one in kinds if any(id in study[one] and study[one][id].value for id in ids)]):
            continue
        yield Subheading(names.deck(ids[0]))
        if ranked := [id for id in ids if id in places]:
            if len(ranked) > MOST_DOTS:
                ranked = ranked[: MOST_DOTS // 2] + ranked[-MOST_DOTS // 2 :]
                yield ctx.say("ends-only", count=MOST_DOTS // 2)
            average = ReferenceLine(0, ctx.say("average-card"))
            yield _bars(ctx, findings.worth_group, ranked, findings.strong + findings.weak, average)
        headings = {id: RowHeading(names.card(id), names.card_text(id), marks.get(id, "")) for id in ids}
        rows = [[heading, *(ctx.written(group, id) for group in groups)] for id, heading in headings.items()]
        yield ReportTable(["", *(ctx.say(f"column-{group}") for group in groups)], rows)


def _rules(ctx: ReportContext) -> Iterator[Block]:
    passages = ctx.study.counted.passages
    if unreached := [passages[at] for at in ctx.findings.unreached]:
        yield ctx.say("about-unreached", high=ctx.study["reached"][str(ctx.findings.unreached[0])].high)
        rows = [[RowHeading(ctx.names.holder(one.holder), one.span.typed_line), one.span.location] for one in unreached]
        yield ReportTable(["", ctx.say("place")], rows)
    else:
        yield ctx.say("all-reached")
    if rules := [key for key in ctx.study["fired"] if key not in ctx.names.designs]:
        yield _table(ctx, ("fired",), rules, ctx.say("standing-rules"))


def _bots(ctx: ReportContext) -> Iterator[Block]:
    if not ctx.trials:
        yield ctx.say("no-trials")
        return
    main, usual = ctx.names.bot(ctx.trials[0].against.name), ctx.trials[0].usual
    own = [(ctx.names.bot(one.bot.name), one.wins, one.verdict) for one in ctx.trials]
    points = [DataPoint(name, wins, ctx.rate(wins).value, verdict != "unclear") for name, wins, verdict in own]
    yield ctx.say("about-trials", main=main)
    yield Chart(ctx.say("chart-trials"), charts.rows(points, share=True, reference=ReferenceLine(usual.value, main)))
    rows: list[list[str | EstimateText]] = [[main, ctx.rate(usual), f"{usual.matches:,}", NOTHING]]
    rows += [[name, ctx.rate(wins), f"{wins.matches:,}", ctx.say(f"verdict-{verdict}")] for name, wins, verdict in own]
    yield ReportTable(["", ctx.say("column-bot_wins"), ctx.say("matches"), ctx.say("verdict")], rows)
