"""The results of `sim`, as tables for a person or as JSON for a program."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from ...compiler.model.nodes import Model
from ...compiler.model.nouns import Design
from ...dsl.text_markup import formatted
from ...runtime.simulation.shares import RunPlan
from ...runtime.simulation.threads import RunResult
from ...runtime.simulation.totals import RunTotals, SeatTotals
from ...runtime.statistics.inference import share_of
from ..locales.labels import label


def _mean(total: int, count: int) -> float | None:
    return total / count if count else None


def _by_card(model: Model, tally: RunTotals) -> list[tuple[Design, SeatTotals]]:
    return [(design, tally.cards[design.face]) for design in model.nouns.designs if design.face in tally.cards]


def as_json(model: Model, plan: RunPlan, outcome: RunResult) -> dict[str, object]:
    tally, totals = outcome.tally, outcome.tally.totals
    bots = {bot.name: tally.bots.get(bot.name, SeatTotals()) for bot in plan.bots}

    def score(total: int, count: int) -> float | None:
        return _mean(total, count) if model.flow.ranked else None

    return {
        "games": totals["games"],
        "players": len(plan.bots),
        "seats": [bot.name for bot in plan.bots],
        "rotated": plan.rotate,
        "seed": plan.seed,
        "decisions": totals["decisions"],
        "seconds": outcome.seconds,
        "wins_by_seat": [seat.wins for seat in tally.seats],
        "wins_by_bot": {name: standing.wins for name, standing in bots.items()},
        "wins_by_card": {design.id: standing.wins for design, standing in _by_card(model, tally)},
        "games_by_card": {design.id: standing.played for design, standing in _by_card(model, tally)},
        "draws": totals["draws"],
        "unfinished": totals["unfinished"],
        "stalled": totals["stalled"],
        "failed": totals["failed"],
        "mean_score_by_seat": [score(seat.score, seat.played) for seat in tally.seats],
        "mean_score_by_bot": {name: score(standing.score, standing.played) for name, standing in bots.items()},
        "mean_winning_score": score(totals["winning_score"], totals["winners"]),
        "mean_rounds": _mean(totals["rounds"], totals["ended"]),
        "interrupted": outcome.interrupted,
    }


def summary(model: Model, plan: RunPlan, outcome: RunResult, language: str) -> Iterator[RenderableType]:
    tally, totals = outcome.tally, outcome.tally.totals

    def line(key: str, style: str = "", **facts: object) -> Text:
        return Text(label(language, key, **facts), style=style)

    def table(heading: str, rows: Iterable[tuple[str, SeatTotals]]) -> Table:
        found = Table(box=None, pad_edge=False)
        found.add_column(line(heading), overflow="fold")
        keys = ("wins", "win-rate", "interval")
        for key in (*keys, "mean-score") if model.flow.ranked else keys:
            found.add_column(line(key), justify="right", overflow="fold")
        for name, one in rows:
            rate = share_of(one.wins, one.played, one.played)
            bounds = label(language, "between", low=f"{rate.low:.1%}", high=f"{rate.high:.1%}")
            cells = name, f"{one.wins:,}", f"{rate.value:.1%}", bounds, f"{one.score / one.played:,.1f}"
            found.add_row(*map(Text, cells[: len(found.columns)]))
        return found

    if outcome.interrupted:
        yield line("interrupted", "yellow", planned=plan.games)
    yield line("simulated", "bold", games=totals["games"], players=len(plan.bots), seed=plan.seed)
    if ended := totals["ended"]:
        mixed = plan.rotate and len(tally.bots) > 1
        key = "seat" if mixed else "seat-of"
        seats = (label(language, key, number=seat, bot=bot.name) for seat, bot in enumerate(plan.bots, 1))
        yield from ("", table("seats", zip(seats, tally.seats, strict=True)), "")
        if mixed:
            names = dict.fromkeys(bot.name for bot in plan.bots)
            yield from (table("bots", ((name, tally.bots[name]) for name in names)), "")
        if _by_card(model, tally):
            cards = ((formatted(one.names.get(language, one.id)), standing) for one, standing in _by_card(model, tally))
            yield from (table("identities", cards), "")
        yield line("draws", count=totals["draws"], share=totals["draws"] / ended)
        if totals["unwon"]:
            yield line("unwon", "yellow", count=totals["unwon"], share=totals["unwon"] / ended)
        score = totals["winning_score"] / max(totals["winners"], 1)
        yield line("means" if model.flow.ranked else "mean-rounds", rounds=totals["rounds"] / ended, score=score)
    if ended < totals["games"]:
        yield line("left-out", "yellow", count=totals["games"] - ended)
    if totals["stalled"]:
        yield line("stalled", "yellow", count=totals["stalled"])
    yield line("effort", decisions=totals["decisions"], seconds=outcome.seconds)
    yield line("lab-hint", "dim")
