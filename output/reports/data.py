"""A study's figures for a program or a spreadsheet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import isfinite
from typing import Any

from ...runtime.statistics.inference import Estimate
from .context import Telling
from .names import BY_ROUND, Names, place_of
from .page import Said
from .spreadsheet import Cell, csv_of

FORMAT = 1

Record = dict[str, Any]


def bounded(estimate: Estimate) -> Record:
    numbers = {"value": estimate.value, "low": estimate.low, "high": estimate.high}
    rounded = {key: round(one, 6) + 0 if isfinite(one) else None for key, one in numbers.items()}
    return {**rounded, "matches": estimate.matches}


def named(names: Names, group: str, key: str) -> Record:
    id, _, round = key.rpartition(" ") if group in BY_ROUND else (key, "", "")
    if group == "reached":
        id = place_of(names.study.counted.passages[int(key)].span)
    id = f"p{id}" if group.startswith("seat") else id
    return {"figure": group, "id": id, "name": names.of(group, key), "round": int(round) if round else None}


def figures_of(t: Telling) -> list[Record]:
    groups = t.study.estimates.items()
    return [named(t.names, group, key) | bounded(one) for group, own in groups for key, one in own.items()]


def trials_of(t: Telling) -> list[Record]:
    return [
        {"bot": one.bot.name, "against": one.against.name, "verdict": one.verdict, **bounded(one.wins)}
        for one in t.trials
    ]


def findings_as_json(findings: Sequence[Said]) -> list[Record]:
    return [{"kind": one.kind, "ids": list(one.ids), "text": one.head, "details": list(one.lines)} for one in findings]


def row_of(t: Telling, game: str, record: Record) -> list[Cell]:
    figure = t.say(f"column-{record['figure']}")
    if record["figure"] == "measure":
        figure = t.say("aside", text=figure, aside=t.names.unit(record["id"]))
    return [game, figure, *(record[key] for key in ("name", "id", "round", "value", "low", "high", "matches")), t.bots]


def rows_of(t: Telling, game: str) -> Iterator[list[Cell]]:
    yield from (row_of(t, game, record) for record in figures_of(t))
    for one in t.trials:
        tried = {"figure": "trial", "id": one.bot.name, "name": t.names.bot(one.bot.name), "round": None}
        yield row_of(t, game, tried | bounded(one.wins))


def table_of(t: Telling, rows: Sequence[Sequence[Cell]]) -> bytes:
    return csv_of([t.say("csv").split(","), *rows])
