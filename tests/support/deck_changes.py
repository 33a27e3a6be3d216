"""Adds and removes cards and changes their copies, to find worked examples that depend on cards they do not name."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from rulewright.compiler.check.game import check_game
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.game_reader import read_game, shipped_games
from rulewright.dsl.project.files import CONTENT
from rulewright.dsl.project.sources import Row, Sources
from rulewright.dsl.reachability import reached
from rulewright.dsl.syntax import tree as syntax
from rulewright.dsl.yaml.tree import Node
from rulewright.runtime.examples.runner import Faults, try_examples

FOLDERS = {name: CONTENT / name for name in shipped_games()} | {"starter": CONTENT / "new" / "starter"}
NEW = "newly_added"


@dataclass(frozen=True)
class Change:
    what: str
    card: str
    table: str
    rows: tuple[Row, ...]  # the table as it becomes


@cache
def sources_of(folder: Path) -> Sources:
    sources = read_game(folder, Report())
    assert sources
    return sources


def _with(row: Row, key: str, text: str) -> Row:
    # A row's effect is found by where its id is written, so a new id needs a place of its own.
    value = Node(text, replace(row.node["id"].span, end=row.node["id"].span.start))
    return replace(row, node=replace(row.node, value={**dict(row.node.items()), key: value}))


def changes_of(sources: Sources) -> Iterator[Change]:
    for table in (deck["table"].text for _, deck in sources.game["decks"].items()):
        rows = sources.tables[table]
        for at, row in enumerate(rows):
            id, before, after = row.node["id"].text, rows[:at], rows[at + 1 :]
            copies = row.node["copies"].number_or(1)
            yield Change(f"remove {id}", id, table, (*before, *after))
            yield Change(f"more of {id}", id, table, (*before, _with(row, "copies", str(copies + 2)), *after))
            if copies > 1:
                yield Change(f"one of {id}", id, table, (*before, _with(row, "copies", "1"), *after))
            places = {"first": 0, "in the middle": len(rows) // 2, "last": len(rows)}
            for place, to in places.items():
                added = (*rows[:to], _with(row, "id", NEW), *rows[to:])
                yield Change(f"add another like {id} {place}", NEW, table, added)


def broken_by(change: Change, sources: Sources) -> dict[str, Faults] | None:
    """The examples that fail though neither they nor their helpers name the card. None if the rules refuse it."""
    report = Report()
    model = check_game(replace(sources, tables={**sources.tables, change.table: change.rows}), report)
    if model is None or report.failed:
        return None
    leads = {syntax.name_of(line): set(syntax.words_of(line)) for line in sources.lines if syntax.is_of_examples(line)}
    others = [one.name for one in model.examples if change.card not in reached([one.name], leads.get)]
    return {name: faults for name, faults in try_examples(model, others) if faults}
