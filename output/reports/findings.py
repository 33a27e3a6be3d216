"""A study's findings in plain words, with those that ask for the designer's attention first."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from ...runtime.bots.seats import RANDOM
from .context import ReportContext
from .numbers import number
from .page import WordedFinding

MOST_LINES = 5  # under one finding
FEW_MATCHES = 100


def findings_of(ctx: ReportContext) -> list[WordedFinding]:
    parts = [warnings_of]
    if ctx.study.ended:
        parts += _seats, _identities, _worth, _unused, _trials, _length, _lead
    return sorted((finding for part in parts for finding in part(ctx)), key=lambda finding: finding.tone != "alert")


def shortened(ctx: ReportContext, lines: Sequence[str]) -> list[str]:
    """Cuts a long list short with "and N more", but never for just one line, which would save nothing."""
    if len(lines) <= MOST_LINES + 1:
        return list(lines)
    return [*lines[:MOST_LINES], ctx.say("and-more", count=len(lines) - MOST_LINES)]


def warnings_of(ctx: ReportContext) -> Iterator[WordedFinding]:
    study = ctx.study
    if lost := ctx.games - study.ended:
        failures = (one for one in study.tally.failures if not one.error.imagined)
        lines = [ctx.say("failure", place=one.error.span.location, count=one.count) for one in failures]
        yield WordedFinding("failures", "alert", ctx.say("failures", count=lost), shortened(ctx, lines))
    if study.ended < FEW_MATCHES:
        yield WordedFinding("few_matches", "alert", ctx.say("few-matches", count=study.ended))
    if study.bots == [RANDOM.name]:
        yield WordedFinding("random_bots", "alert", ctx.say("random-bots"))


def _uneven(
    ctx: ReportContext, kind: str, group: str, flagged: Sequence[str] | None, section: str, **facts: str
) -> Iterator[WordedFinding]:
    rates, fair = ctx.study[group], ctx.study.fair_share
    if flagged is None or not fair:
        return

    def line(key: str) -> str:
        times = rates[key].value / fair
        return ctx.say("times-fair", name=ctx.names.of(group, key), rate=ctx.figure(group, key), times=times)

    share = ctx.say("fair-is", fair=fair)
    if flagged:
        lines = [*shortened(ctx, [line(key) for key in flagged]), share]
        yield WordedFinding(f"uneven_{kind}", "alert", ctx.say(f"{kind}-uneven", **facts), lines, section, flagged)
    else:
        ranked = sorted(rates, key=lambda key: rates[key].value)
        lines = [ctx.say("highest", line=line(ranked[-1])), ctx.say("lowest", line=line(ranked[0])), share]
        yield WordedFinding(f"even_{kind}", "calm", ctx.say(f"{kind}-even", **facts), lines, section)


def _seats(ctx: ReportContext) -> Iterator[WordedFinding]:
    yield from _uneven(ctx, "seats", "seat_wins", ctx.findings.seats, "seats")
    yield from _uneven(ctx, "bots", "bot_wins", ctx.findings.bots, "seats")
    if ctx.findings.seats is None:
        lines = [ctx.say("is", name=f"P{key}", value=ctx.figure("seat_wins", key)) for key in ctx.study["seat_wins"]]
        if ctx.study.has_rivals:
            lines.append(ctx.say("try-rotate"))
        yield WordedFinding("wins", "plain", ctx.say("wins-head"), lines, "seats")


def _identities(ctx: ReportContext) -> Iterator[WordedFinding]:
    if ids := list(ctx.study["identity_wins"]):
        deck = ctx.names.deck(ids[0])
        yield from _uneven(ctx, "identities", "identity_wins", ctx.findings.identities, "identities", deck=deck)


def _flagged_cards(ctx: ReportContext, kind: str, ids: Sequence[str], line: Callable[[str], str]) -> WordedFinding:
    lines = shortened(ctx, [line(id) for id in ids])
    return WordedFinding(f"{kind}_cards", "alert", ctx.say(kind, count=len(ids)), lines, "cards", ids)


def _worth(ctx: ReportContext) -> Iterator[WordedFinding]:
    findings, scored = ctx.findings, ctx.findings.worth_group == "worth_points"

    def line(id: str) -> str:
        points, wins = ctx.figure("worth_points", id), ctx.figure("worth_wins", id)
        return ctx.say("worth-line" if scored else "worth-line-wins", name=ctx.names.card(id), points=points, wins=wins)

    for kind, ids in (("strong", findings.strong), ("weak", findings.weak)):
        if ids:
            yield _flagged_cards(ctx, kind, ids, line)
    if findings.ranking and not (findings.strong or findings.weak):
        least = ctx.say("points", value=number(findings.least_seen, 1)) if scored else f"{findings.least_seen:.1%}"
        yield WordedFinding("even_cards", "calm", ctx.say("cards-even"), [ctx.say("least-seen", least=least)], "cards")


def _unused(ctx: ReportContext) -> Iterator[WordedFinding]:
    findings, names, usual = ctx.findings, ctx.names, ctx.findings.usual_rates

    def shunned(id: str) -> str:
        return ctx.say("shunned-line", name=names.card(id), rate=ctx.figure("play_rate", id), usual=usual[id])

    def idle(id: str) -> str:
        return ctx.say("idle-line", name=names.card(id), rate=ctx.figure("fire_rate", id))

    if findings.shunned:
        yield _flagged_cards(ctx, "shunned", findings.shunned, shunned)
    elif any(usual.values()):
        rates = {id: one.value for id, one in ctx.study["play_rate"].items() if usual[id]}
        lowest = ctx.say("lowest", line=shunned(min(rates, key=rates.__getitem__)))
        yield WordedFinding("no_shunned_cards", "calm", ctx.say("none-shunned"), [lowest], "cards")
    if findings.idle:
        yield _flagged_cards(ctx, "idle", findings.idle, idle)
    if passages := [ctx.study.counted.passages[at] for at in findings.unreached]:
        places = [one.span.location for one in passages]
        lines = shortened(ctx, [names.aside(names.holder(one.holder), one.span.location) for one in passages])
        yield WordedFinding("unreached_rules", "alert", ctx.say("unreached", count=len(places)), lines, "rules", places)
    else:
        yield WordedFinding("all_reached", "calm", ctx.say("all-reached"), (), "rules")


def _trials(ctx: ReportContext) -> Iterator[WordedFinding]:
    for trial in ctx.trials:
        names = {"bot": ctx.names.bot(trial.bot.name), "main": ctx.names.bot(trial.against.name)}
        kind = "strategy" if trial.bot.strategy else "stronger"
        rates = {"rate": ctx.with_interval(ctx.rate(trial.wins)), "usual": ctx.with_interval(ctx.rate(trial.usual))}
        lines = [ctx.say("trial-line", games=trial.wins.matches, **rates, **names)]
        if trial.verdict == "better":
            lines.append(ctx.say(f"{kind}-advice"))
        tone = "plain" if not trial.bot.strategy else "alert" if trial.verdict == "better" else "calm"
        head = ctx.say(f"{kind}-{trial.verdict}", **names)
        yield WordedFinding(f"{kind}_{trial.verdict}", tone, head, lines, "bots", [trial.bot.name])


def _length(ctx: ReportContext) -> Iterator[WordedFinding]:
    endings = ctx.study["ending"]
    ranked = sorted(endings, key=lambda key: -endings[key].value) if len(endings) > 1 else []
    ends = [ctx.say("ends-line", name=ctx.names.of("ending", key), rate=ctx.figure("ending", key)) for key in ranked]
    lines, rounds = shortened(ctx, ends), ctx.written("match", "rounds")
    for group, key in (("match", "winning_score"), ("outcome", "draw")):
        if key in ctx.study[group]:
            lines.append(ctx.say("is", name=ctx.say(key), value=ctx.figure(group, key)))
    head = ctx.say("lasts", rounds=rounds.value, interval=rounds.interval)
    yield WordedFinding("length", "plain", head, lines, "length")


def _lead(ctx: ReportContext) -> Iterator[WordedFinding]:
    if leaders := ctx.rounds("leader_wins"):
        halfway = min(leaders, key=lambda round: abs(round - ctx.study["match"]["rounds"].value / 2))
        changes = ctx.written("match", "lead_changes")
        line = ctx.say("leader-line", round=halfway, rate=ctx.figure("leader_wins", str(halfway)))
        head = ctx.say("lead-head", changes=changes.value, interval=changes.interval)
        yield WordedFinding("lead", "plain", head, [line], "lead")
