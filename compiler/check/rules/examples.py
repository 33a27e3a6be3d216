"""Checks the worked examples and their helpers, after the game and apart from it: no fault of theirs is the game's."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from ....dsl.diagnostic import Diagnostic, Report, Subject
from ....dsl.project.sources import Sources
from ....dsl.reachability import reached
from ....dsl.syntax import tree as s
from ...model import nodes as m
from ..names import Names, duplicate
from . import steps
from .definitions import Definitions


class Examples:
    def __init__(self, sources: Sources, names: Names) -> None:
        self.sources, self.names, self.report = sources, names, Report()
        self.written = [line for line in sources.lines if s.is_of_examples(line)]
        self.helpers = [line for line in self.written if isinstance(line, s.Definition)]

    def declare_helpers(self) -> None:
        """Before the game's things are numbered, since a helper is numbered among its actions."""
        rows = {row.node["id"].text: row.node["id"].span for rows in self.sources.tables.values() for row in rows}
        for helper in self.helpers:
            name = helper.name.text
            if row := rows.get(name):
                with self.report.inside(Subject(helper.keyword, name)):
                    self.report.record(duplicate(name, helper.span, row))
            elif self._claim(helper.keyword, helper.name):
                self.names.definitions[name] = helper

    def checked(self, definitions: Definitions) -> tuple[tuple[m.Example, ...], Mapping[str, tuple[Diagnostic, ...]]]:
        """The model's `examples` and `unchecked`. The game's own definitions must have been checked."""
        written = {line.name.text: line for line in self.written if isinstance(line, s.Example)}
        for line in (line for line in self.written if isinstance(line, s.Example)):
            self._claim("example", line.name)
        with self._reporting_to(self.report):
            for helper in (one for one in self.helpers if self.names.definitions.get(one.name.text) is one):
                with self.report.catching():
                    definitions.resolve(helper.name)
            examples = [self._example(line, definitions) for line in written.values()]
        unchecked = self._unchecked()
        fewest = definitions.nouns.min_players
        kept = (m.Example(one.span, one.name, fewest, ()) if one.name in unchecked else one for one in examples)
        return tuple(kept), unchecked

    def _example(self, written: s.Example, definitions: Definitions) -> m.Example:
        fewest, most = definitions.nouns.min_players, definitions.nouns.max_players
        players = written.players.value if written.players else fewest
        with self.report.inside(Subject("example", written.name.text)):
            if written.players and not fewest <= players <= most:
                self.report.error("out-of-range", written.players.span, value=players, low=fewest, high=most)
            body = steps.block(written.body, definitions.scope(in_example=True))
            return m.Example(written.span, written.name.text, players, body)

    def _unchecked(self) -> dict[str, tuple[Diagnostic, ...]]:
        own: dict[str, list[Diagnostic]] = defaultdict(list, {name: [] for name in self.report.losers})
        for found in (*self.sources.example_faults, *self.report.diagnostics):
            if found.severity == "warning":
                self.names.report.add(found)
            elif found.subject:
                own[found.subject.id].append(found)
        if not own:
            return {}
        helpers = {helper.name.text for helper in self.helpers}
        leads = {s.name_of(line): helpers.intersection(s.words_of(line)) for line in self.written}
        faulty = {name: sorted(reached([name], leads.get) & own.keys()) for name in leads}
        return {name: tuple(found for one in used for found in own[one]) for name, used in faulty.items() if used}

    def _claim(self, keyword: str, name: s.Word) -> bool:
        """Claims a name for an example or a helper. A clash is the example's fault, and breaks nothing of the game."""
        broken, clash = set(self.names.broken), Report()
        with self._reporting_to(clash), clash.inside(Subject(keyword, name.text)):
            is_free = self.names.claim(name.text, name.span)
        self.names.broken = broken
        for found in clash.diagnostics:
            self.report.add(found)
        return is_free

    @contextmanager
    def _reporting_to(self, report: Report) -> Iterator[None]:
        outer, self.names.report = self.names.report, report
        try:
            yield
        finally:
            self.names.report = outer
