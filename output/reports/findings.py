"""A study's findings in plain words, with those that ask for the designer's attention first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...runtime.bots.seats import RANDOM
from .context import Telling
from .names import place_of
from .numbers import number
from .page import Said

MOST_LINES = 5  # under one finding
FEW_MATCHES = 100


def findings_of(t: Telling) -> list[Said]:
    parts = (
        (warnings_of, _seats, _identities, _worth, _unused, _trials, _length, _lead)
        if t.study.ended
        else (warnings_of,)
    )
    return sorted((said for part in parts for said in part(t)), key=lambda said: said.tone != "alert")


def few(t: Telling, lines: Sequence[str]) -> list[str]:
    """One line more is as short as saying that there is one more."""
    if len(lines) <= MOST_LINES + 1:
        return list(lines)
    return [*lines[:MOST_LINES], t.say("and-more", count=len(lines) - MOST_LINES)]


def warnings_of(t: Telling) -> Iterator[Said]:
    study = t.study
    if lost := study.tally.totals["games"] - study.ended:
        failures = (one for one in study.tally.failures if not one.error.imagined)
        lines = [t.say("failure", place=place_of(one.error.span), count=one.count) for one in failures]
        yield Said("failures", "alert", t.say("failures", count=lost), few(t, lines))
    if study.ended < FEW_MATCHES:
        yield Said("few_matches", "alert", t.say("few-matches", count=study.ended))
    if study.bots == [RANDOM.name]:
        yield Said("random_bots", "alert", t.say("random-bots"))


def _uneven(
    t: Telling, kind: str, group: str, flagged: Sequence[str] | None, section: str, **facts: str
) -> Iterator[Said]:
    rates, fair = t.study[group], t.study.fair_share
    if flagged is None or not fair:
        return

    def line(key: str) -> str:
        times = rates[key].value / fair
        return t.say("times-fair", name=t.names.of(group, key), rate=t.figure(group, key), times=times)

    share = t.say("fair-is", fair=fair)
    if flagged:
        lines = [*few(t, [line(key) for key in flagged]), share]
        yield Said(f"uneven_{kind}", "alert", t.say(f"{kind}-uneven", **facts), lines, section, flagged)
    else:
        ranked = sorted(rates, key=lambda key: rates[key].value)
        lines = [t.say("highest", line=line(ranked[-1])), t.say("lowest", line=line(ranked[0])), share]
        yield Said(f"even_{kind}", "calm", t.say(f"{kind}-even", **facts), lines, section)


def _seats(t: Telling) -> Iterator[Said]:
    yield from _uneven(t, "seats", "seat_wins", t.findings.seats, "seats")
    yield from _uneven(t, "bots", "bot_wins", t.findings.bots, "seats")
    if t.findings.seats is None:
        lines = [t.say("is", name=f"P{key}", value=t.figure("seat_wins", key)) for key in t.study["seat_wins"]]
        yield Said(
            "wins", "plain", t.say("wins-head"), lines + ([t.say("try-rotate")] if t.study.has_rivals else []), "seats"
        )


def _identities(t: Telling) -> Iterator[Said]:
    if ids := list(t.study["identity_wins"]):
        yield from _uneven(
            t, "identities", "identity_wins", t.findings.identities, "identities", deck=t.names.deck(ids[0])
        )


def _worth(t: Telling) -> Iterator[Said]:
    findings, scored = t.findings, t.findings.worth_group == "worth_points"
    for kind, ids in (("strong", findings.strong), ("weak", findings.weak)):
        lines = [
            t.say(
                "worth-line" if scored else "worth-line-wins",
                name=t.names.card(id),
                points=t.figure("worth_points", id),
                wins=t.figure("worth_wins", id),
            )
            for id in ids
        ]
        if ids:
            yield Said(f"{kind}_cards", "alert", t.say(kind, count=len(ids)), few(t, lines), "cards", ids)
    if findings.ranking and not (findings.strong or findings.weak):
        least = t.say("points", value=number(findings.least_seen, 1)) if scored else f"{findings.least_seen:.1%}"
        yield Said("even_cards", "calm", t.say("cards-even"), [t.say("least-seen", least=least)], "cards")


def _unused(t: Telling) -> Iterator[Said]:
    findings, names = t.findings, t.names
    if ids := findings.shunned:
        rates = ((names.card(id), t.figure("play_rate", id), findings.usual_rates[id]) for id in ids)
        lines = [t.say("shunned-line", name=name, rate=rate, usual=usual) for name, rate, usual in rates]
        yield Said("shunned_cards", "alert", t.say("shunned", count=len(ids)), few(t, lines), "cards", ids)
    elif any(findings.usual_rates.values()):
        rates = {id: one.value for id, one in t.study["play_rate"].items() if findings.usual_rates[id]}
        id = min(rates, key=rates.__getitem__)
        line = t.say(
            "shunned-line", name=names.card(id), rate=t.figure("play_rate", id), usual=findings.usual_rates[id]
        )
        yield Said("no_shunned_cards", "calm", t.say("none-shunned"), [t.say("lowest", line=line)], "cards")
    if ids := findings.idle:
        lines = [t.say("idle-line", name=names.card(id), rate=t.figure("fire_rate", id)) for id in ids]
        yield Said("idle_cards", "alert", t.say("idle", count=len(ids)), few(t, lines), "cards", ids)
    if passages := [t.study.counted.passages[at] for at in findings.unreached]:
        places = [place_of(one.span) for one in passages]
        lines = [t.say("aside", text=names.holder(one.holder), aside=place_of(one.span)) for one in passages]
        yield Said("unreached_rules", "alert", t.say("unreached", count=len(lines)), few(t, lines), "rules", places)
    else:
        yield Said("all_reached", "calm", t.say("all-reached"), (), "rules")


def _trials(t: Telling) -> Iterator[Said]:
    for trial in t.trials:
        names = {"bot": t.names.bot(trial.bot.name), "main": t.names.bot(trial.against.name)}
        kind = "strategy" if trial.bot.strategy else "stronger"
        rates = {"rate": t.with_interval(t.rate(trial.wins)), "usual": t.with_interval(t.rate(trial.usual))}
        lines = [t.say("trial-line", games=trial.wins.matches, **rates, **names)]
        if trial.verdict == "better":
            lines.append(t.say(f"{kind}-advice"))
        tone = "plain" if not trial.bot.strategy else "alert" if trial.verdict == "better" else "calm"
        head = t.say(f"{kind}-{trial.verdict}", **names)
        yield Said(f"{kind}_{trial.verdict}", tone, head, lines, "bots", [trial.bot.name])


def _length(t: Telling) -> Iterator[Said]:
    endings = t.study["ending"]
    ranked = sorted(endings, key=lambda key: -endings[key].value) if len(endings) > 1 else []
    lines = few(t, [t.say("ends-line", name=t.names.of("ending", key), rate=t.figure("ending", key)) for key in ranked])
    shown = [("match", "winning_score"), ("outcome", "draw")]
    lines += [t.say("is", name=t.say(key), value=t.figure(group, key)) for group, key in shown if key in t.study[group]]
    rounds = t.written("match", "rounds")
    yield Said("length", "plain", t.say("lasts", rounds=rounds.value, interval=rounds.interval), lines, "length")


def _lead(t: Telling) -> Iterator[Said]:
    if leaders := t.rounds("leader_wins"):
        halfway = min(leaders, key=lambda round: abs(round - t.study["match"]["rounds"].value / 2))
        changes = t.written("match", "lead_changes")
        line = t.say("leader-line", round=halfway, rate=t.figure("leader_wins", str(halfway)))
        yield Said(
            "lead", "plain", t.say("lead-head", changes=changes.value, interval=changes.interval), [line], "lead"
        )
