"""The charts and tables of a study."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import groupby

from ...compiler.ir.counter_columns import MAX_ROUNDS
from ...runtime.statistics.findings import IDLE, SHUNNED
from ...runtime.statistics.inference import FEWEST_DEALS, share_of
from . import charts
from .charts import Point, Rule
from .context import Telling
from .names import place_of
from .numbers import NOTHING, Written
from .page import Block, Chart, Section, Subheading, Table, Titled

MOST_BINS = 16
MOST_BARS = 20  # of actions
MOST_DOTS = 80  # of a deck's cards, half from each end


def sections_of(t: Telling) -> list[Section]:
    parts: dict[str, Callable[[Telling], Iterator[Block]]] = {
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
    found = ((id, list(part(t))) for id, part in parts.items() if t.study.ended)
    sections = [Section(id, t.say(f"title-{id}"), own, t.basis * (id != "bots")) for id, own in found if own]
    notes = [t.say(f"method-{part}") for part in ("intervals", "flags", "bots")]
    return [*sections, Section("method", t.say("title-method"), notes)]


def _bars(
    t: Telling, group: str, keys: Sequence[str], flagged: Collection[str] | None = None, rule: Rule | None = None
) -> Chart:
    own, dots = t.study[group], group.startswith("worth")
    points = [
        Point(t.names.of(group, key), own[key], t.written(group, key).value, key in (flagged or ())) for key in keys
    ]
    return Chart(
        t.say(f"chart-{group}"), charts.rows(points, share=t.study.is_share(group, keys[0]), rule=rule, dots=dots)
    )


def _table(t: Telling, first: str, groups: Sequence[str], keys: Sequence[str], *, folded: bool = True) -> Table:
    groups = [group for group in groups if t.study[group]]
    rows = [
        [
            t.names.of(groups[0], key),
            *(t.written(group, key) for group in groups),
            f"{t.study[groups[0]][key].matches:,}",
        ]
        for key in keys
    ]
    return Table([first, *(t.say(f"column-{group}") for group in groups), t.say("matches")], rows, folded)


def _ranked(t: Telling, group: str) -> list[str]:
    return sorted(t.study[group], key=lambda key: -t.study[group][key].value)


def _plain(t: Telling, *figures: tuple[str, str]) -> Iterator[Block]:
    if rows := [[t.say(key), t.written(group, key)] for group, key in figures if key in t.study[group]]:
        yield Table(["", t.say("mean")], rows)


def _measures(t: Telling) -> Iterator[Block]:
    rows = [
        [Titled(t.names.word(key), t.names.unit(key)), t.written("measure", key), f"{one.matches if one else 0:,}"]
        for key in t.study.measures
        for one in [t.study["measure"].get(key)]
    ]
    if rows:
        yield Table(["", t.say("mean"), t.say("matches")], rows)


def _fair(t: Telling) -> Rule | None:
    return Rule(t.study.fair_share, t.say("fair")) if t.study.has_rivals else None


def _seats(t: Telling) -> Iterator[Block]:
    seats = list(t.study["seat_wins"])
    yield _bars(t, "seat_wins", seats, t.findings.seats, _fair(t))
    yield _table(t, "", ("seat_wins", "seat_score"), seats)
    if len(t.study.bots) > 1:
        yield _bars(t, "bot_wins", t.study.bots, t.findings.bots, _fair(t))
        yield _table(t, "", ("bot_wins", "bot_score"), t.study.bots)


def _identities(t: Telling) -> Iterator[Block]:
    if ids := _ranked(t, "identity_wins"):
        yield t.say("about-identities", deck=t.names.deck(ids[0]))
        yield _bars(t, "identity_wins", ids, t.findings.identities, _fair(t))
        yield _table(t, "", ("identity_wins", "identity_score"), ids)


def _spread(t: Telling, name: str) -> Iterator[Block]:
    """Bins are as wide as a round number. Each is named by its least value."""
    if not (spread := t.study.figures.spreads[name]):
        return
    widths = (step * 10**power for power in range(20) for step in (1, 2, 5))
    width = next(width for width in widths if max(spread) // width - min(spread) // width < MOST_BINS)
    bins, total = Counter[int](), spread.total()
    for value, count in spread.items():
        bins[value // width] += count
    points = [
        Point(f"{at * width:,}".replace("-", "−"), share_of(bins[at], total, total))
        for at in range(min(bins), max(bins) + 1)
    ]
    axis = t.say(f"axis-{name}") if width == 1 else t.say("binned", name=t.say(f"axis-{name}"), width=width)
    yield Chart(t.say(f"chart-{name}"), charts.columns(points, axis), small=True)


def _curve(t: Telling, title: str, group: str, name: str = "", rule: Rule | None = None) -> Iterator[Block]:
    if len(rounds := t.rounds(group, name)) > 1:
        svg = charts.by_round(rounds, t.say("axis-round"), share=group == "leader_wins", rule=rule)
        yield Chart(title, svg, small=True)


def _by_round(t: Telling, group: str, titles: dict[str, str]) -> Iterator[Block]:
    series = [t.rounds(group, name) for name in titles]
    if len(series[0]) > 1:
        rows = [
            [str(round), *(t.written(group, f"{name} {round}".strip()) for name in titles), f"{one.matches:,}"]
            for round, one in series[0].items()
        ]
        yield Table([t.say("axis-round"), *titles.values(), t.say("matches")], rows, folded=True)
        if MAX_ROUNDS in series[0]:
            yield t.say("rounds-cut", count=MAX_ROUNDS)


def _scores(t: Telling) -> Iterator[Block]:
    if "winning_score" in t.study["match"]:
        yield from _spread(t, "winning_score")
        yield from _curve(
            t, t.say("chart-standing-estimate" if t.study.model.flow.estimate else "chart-standing"), "standing"
        )
        yield from _plain(t, ("match", "winning_score"), ("match", "gap"), ("outcome", "tie_break"))
        yield from _by_round(t, "standing", {"": t.say("standing")})


def _length(t: Telling) -> Iterator[Block]:
    yield from _spread(t, "rounds")
    yield from _plain(t, ("match", "rounds"), ("match", "turns"), ("match", "decisions"), ("outcome", "draw"))
    if len(endings := _ranked(t, "ending")) > 1:
        yield _bars(t, "ending", endings)
        yield _table(t, "", ("ending",), endings)


def _lead(t: Telling) -> Iterator[Block]:
    if t.rounds("leader_wins"):
        yield t.say("about-lead")
        yield from _curve(t, t.say("chart-leader_wins"), "leader_wins", rule=_fair(t))
        yield from _plain(t, ("match", "lead_changes"))
        yield from _by_round(t, "leader_wins", {"": t.say("leader_wins")})


def _resources(t: Telling) -> Iterator[Block]:
    titles = {name: t.names.word(name) for name in t.study.columns.keys["resources"]}
    if curves := [chart for name, title in titles.items() for chart in _curve(t, title, "resource", name)]:
        yield from (t.say("about-resources"), *curves, *_by_round(t, "resource", titles))


def _actions(t: Telling) -> Iterator[Block]:
    ranked, chosen = _ranked(t, "action"), t.chosen
    picked = [key for key in ranked if key in chosen]
    if ranked:
        yield t.say("about-actions" if picked[1:] else "about-all-actions")
        yield _bars(t, "action", (picked if picked[1:] else ranked)[:MOST_BARS])
        yield _table(t, "", ("action",), ranked)


def _cards(t: Telling) -> Iterator[Block]:
    study, findings, names = t.study, t.findings, t.names
    marks = {
        id: t.say(f"mark-{kind}") for kind in ("idle", "shunned", "weak", "strong") for id in getattr(findings, kind)
    }
    places = {id: at for at, id in enumerate(findings.ranking)}
    if names.designs:
        yield t.say("about-cards", shunned=SHUNNED, idle=IDLE)
        yield t.say("about-worth" if places else "no-worth", fewest=FEWEST_DEALS)
    for _, deck in groupby(names.designs.values(), lambda design: design.deck):
        ids = sorted((design.id for design in deck), key=lambda id: places.get(id, len(places)))
        kinds = "drawn", "played", "play_rate", "fired", "worth_points", "worth_wins"
        if not (groups := [one for one in kinds if any(id in study[one] and study[one][id].value for id in ids)]):
            continue
        yield Subheading(names.deck(ids[0]))
        if ranked := [id for id in ids if id in places]:
            if len(ranked) > MOST_DOTS:
                ranked = ranked[: MOST_DOTS // 2] + ranked[-MOST_DOTS // 2 :]
                yield t.say("ends-only", count=MOST_DOTS // 2)
            yield _bars(
                t, findings.worth_group, ranked, findings.strong + findings.weak, Rule(0, t.say("average-card"))
            )
        rows = [
            [Titled(names.card(id), names.card_text(id), marks.get(id, "")), *(t.written(one, id) for one in groups)]
            for id in ids
        ]
        yield Table(["", *(t.say(f"column-{group}") for group in groups)], rows)


def _rules(t: Telling) -> Iterator[Block]:
    passages = t.study.counted.passages
    if unreached := [passages[at] for at in t.findings.unreached]:
        yield t.say("about-unreached", high=t.study["reached"][str(t.findings.unreached[0])].high)
        rows = [
            [Titled(t.names.holder(one.holder), one.span.file.line(one.span.line).strip()), place_of(one.span)]
            for one in unreached
        ]
        yield Table(["", t.say("place")], rows)
    else:
        yield t.say("all-reached")
    if rules := [key for key in t.study["fired"] if key not in t.names.designs]:
        yield _table(t, t.say("standing-rules"), ("fired",), rules, folded=False)


def _bots(t: Telling) -> Iterator[Block]:
    if not t.trials:
        yield t.say("no-trials")
        return
    main, usual = t.names.bot(t.trials[0].against.name), t.trials[0].usual
    own = [(t.names.bot(one.bot.name), one.wins, one.verdict) for one in t.trials]
    points = [Point(name, wins, t.rate(wins).value, verdict != "unclear") for name, wins, verdict in own]
    yield t.say("about-trials", main=main)
    yield Chart(t.say("chart-trials"), charts.rows(points, share=True, rule=Rule(usual.value, main)))
    rows: list[list[str | Written]] = [[main, t.rate(usual), f"{usual.matches:,}", NOTHING]]
    rows += [[name, t.rate(wins), f"{wins.matches:,}", t.say(f"verdict-{verdict}")] for name, wins, verdict in own]
    yield Table(["", t.say("column-bot_wins"), t.say("matches"), t.say("verdict")], rows)
