"""A study's figures as JSON and CSV, and the files that a report is written to."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from math import isfinite
from typing import Any

from ...runtime.statistics.inference import Estimate
from ..locales.labels import label
from .context import ReportContext
from .names import BY_ROUND, FigureNames
from .page import ReportPage, WordedFinding, html_of
from .spreadsheet import CsvValue, csv_of

FORMAT = 1

Json = dict[str, Any]


def bounded(estimate: Estimate) -> Json:
    numbers = {"value": estimate.value, "low": estimate.low, "high": estimate.high}
    rounded = {key: round(one, 6) + 0 if isfinite(one) else None for key, one in numbers.items()}
    return {**rounded, "matches": estimate.matches}


def named(names: FigureNames, group: str, key: str) -> Json:
    id, _, round = key.rpartition(" ") if group in BY_ROUND else (key, "", "")
    if group == "reached":
        id = names.study.counted.passages[int(key)].span.location
    id = f"p{id}" if group.startswith("seat") else id
    return {"figure": group, "id": id, "name": names.of(group, key), "round": int(round) if round else None}


def figures_of(ctx: ReportContext) -> list[Json]:
    groups = ctx.study.estimates.items()
    return [named(ctx.names, group, key) | bounded(one) for group, own in groups for key, one in own.items()]


def trials_of(ctx: ReportContext) -> list[Json]:
    return [
        {"bot": one.bot.name, "against": one.against.name, "verdict": one.verdict, **bounded(one.wins)}
        for one in ctx.trials
    ]


def findings_as_json(findings: Sequence[WordedFinding]) -> list[Json]:
    return [{"kind": one.kind, "ids": list(one.ids), "text": one.head, "details": list(one.lines)} for one in findings]


def row_of(ctx: ReportContext, game: str, record: Json) -> list[CsvValue]:
    figure = ctx.say(f"column-{record['figure']}")
    if record["figure"] == "measure":
        figure = ctx.names.aside(figure, ctx.names.unit(record["id"]))
    values = (record[key] for key in ("name", "id", "round", "value", "low", "high", "matches"))
    return [game, figure, *values, ctx.bots]


def rows_of(ctx: ReportContext, game: str) -> Iterator[list[CsvValue]]:
    yield from (row_of(ctx, game, record) for record in figures_of(ctx))
    for one in ctx.trials:
        tried = {"figure": "trial", "id": one.bot.name, "name": ctx.names.bot(one.bot.name), "round": None}
        yield row_of(ctx, game, tried | bounded(one.wins))


def files_of(name: str, page: ReportPage, record: Json, rows: Iterable[Sequence[CsvValue]]) -> dict[str, bytes]:
    table = csv_of([label(page.language, "lab-csv").split(","), *rows])
    text = json.dumps(record, ensure_ascii=False, indent=2) + "\n"
    return {f"{name}.html": html_of(page), f"{name}.json": text.encode(errors="replace"), "figures.csv": table}
