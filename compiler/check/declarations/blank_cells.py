"""Warns of a value that a rule reads and a row leaves out, where that looks like a slip.

A field that a whole sort of row leaves out, or that many of one sort do, is taken to be meant.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence

from ....dsl.diagnostic import Report, Subject
from ....dsl.project.sources import Sources
from ....dsl.source import Span
from ....dsl.yaml.tree import Node
from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ..names import Names
from .tables import named

_FEW = 3  # rows, or else a tenth of them
_COST_OF_A_SORT = 0.75  # in rows: dividing a table into one more sort must explain at least one

Entry = tuple[Node, Node]  # what has the fields, and the row that it is or that it belongs to


def warn_of_blank_cells(model: m.Model, sources: Sources, report: Report) -> None:
    calls = (node.signature for node in m.walk((*q.all_rules(model), *model.flow.rankings)) if isinstance(node, m.Call))
    read = {one.name for one in calls if one.origin == "field" and one.result != k.FLAG}
    sorting = {
        one.name for one in model.nouns.fields if one.result == k.FLAG or k.member_kind(one.result).within(k.TAG)
    }
    moments = {one.id for one in model.nouns.of_kind(k.MOMENT)}
    keywords = {row.node["id"].span: _keywords(row.source, moments) for row in sources.rows}
    for what, declared, entries in _tables(sources):
        for name, field in declared["fields"].items():
            if name not in read or field["from"] or field["optional"].flag or not entries:
                continue
            if not any(values[name] for values, _ in entries):
                report.warning("blank-column", field.key_span, name=name)
                continue
            others = [other for other, _ in declared["fields"].items() if other in sorting and other != name]
            slips = _slips(entries, name, others, keywords)
            for values, row in slips:
                span = row["id"].span if values is row else values.span
                names = tuple(named(row["name"], model.languages).items())
                with report.inside(Subject(what, row["id"].text, names)):
                    report.warning("blank-cell", span, name=name)


def refuse_blank_columns(model: m.Model, names: Names) -> None:
    """For `check`: a field that nothing has, and that no ability changes, is sure to be a slip."""
    sources, tables = names.sources, list(_tables(names.sources))
    given = {node.pattern.signature.name for node in m.walk(q.all_rules(model)) if isinstance(node, m.Modifier)}
    fields = [(name, field, entries) for _, declared, entries in tables for name, field in declared["fields"].items()]
    given |= {name for name, _, entries in fields if any(values[name] for values, _ in entries)}
    warned = [one.span for one in names.report.diagnostics if one.code == "blank-column"]
    for name, field, _ in () if sources.variants else fields:
        if name not in given and field.key_span in warned:
            names.report.withdraw("blank-column", field.key_span)
            names.mistake("blank-column", field.key_span, name=name)


def _tables(sources: Sources) -> Iterator[tuple[str, Node, list[Entry]]]:
    def rows(declared: Node) -> list[Node]:
        return [row.node for row in sources.tables.get(declared["table"].text, ()) if row.node["copies"].number != 0]

    game, tiles = sources.game, sources.game["tiles"]
    for part in ("decks", "characters", "places"):
        for _, declared in game[part].items():
            yield "card" if part == "decks" else "row", declared, [(row, row) for row in rows(declared)]
    yield "row", tiles, [(row, row) for row in rows(tiles)]
    yield "row", tiles["cells"], [(cell, row) for row in rows(tiles) for cell in row["cells"]]


def _slips(
    entries: Sequence[Entry], name: str, others: Sequence[str], keywords: Mapping[Span, Hashable]
) -> list[Entry]:
    """Those that lack the field, if they are only a few of their sort."""
    if all(values[name] for values, _ in entries):
        return []

    def lacking(sort: list[Entry]) -> list[Entry]:
        return [entry for entry in sort if not entry[0][name]]

    def cost(sorts: list[list[Entry]]) -> float:
        odd = (min(len(lacking(sort)), len(sort) - len(lacking(sort))) for sort in sorts)
        return sum(odd) + _COST_OF_A_SORT * len(sorts)

    keys = [[()] * len(entries), [keywords[row["id"].span] for _, row in entries]]
    keys += ([values[other].words for values, _ in entries] for other in others)
    best = min((_divided(entries, own) for own in keys), key=cost)
    return [entry for sort in best if _are_few(len(lacking(sort)), len(sort)) for entry in lacking(sort)]


def _are_few(count: int, among: int) -> bool:
    return 2 * count <= among if count <= _FEW else 10 * count <= among


def _keywords(effect: str, moments: Collection[str]) -> frozenset[str]:
    """The moments of its effect, which often are all that says what sort of card it is."""
    return frozenset(line.partition(":")[0] for line in effect.splitlines()).intersection(moments)


def _divided(entries: Sequence[Entry], keys: Sequence[Hashable]) -> list[list[Entry]]:
    sorts = defaultdict(list)
    for key, entry in zip(keys, entries, strict=True):
        sorts[key].append(entry)
    return list(sorts.values())
