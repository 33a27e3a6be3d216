"""Checks a game again after one edit, redoing only what can have been touched."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from dataclasses import replace

from ...dsl.diagnostic import Report
from ...dsl.graph import reached
from ...dsl.project.sources import Row, Sources
from ...dsl.syntax import tree as s
from ..model import nodes as m
from ..model.nouns import Design
from .declarations.tables import subject_of
from .game import Checker
from .rules import abilities
from .rules.definitions import Definitions
from .rules.examples import Examples


class Checked:
    """A game with no errors. Each model that it gives shares the untouched parts of its own, object for object."""

    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        self.checker = Checker(sources, Report())
        self.model = self.checker.model()
        effects = {row.node["id"].span: row.effect for rows in sources.tables.values() for row in rows}
        self.effects = {design: effects[design.span] for design in self.model.nouns.designs}
        self._users: dict[str | Design, set[str | Design]] = {}
        written = {line.name.text: line.body for line in sources.lines if isinstance(line, s.Definition)}
        for user, body in (*written.items(), *self.effects.items()):
            for word in s.words_of(body):
                self._users.setdefault(word, set()).add(user)

    def with_effect(self, design: Design, effect: s.Body, report: Report) -> m.Model:
        again = _Again(self, {design}, report)
        again.effects[design] = effect
        return again.model()

    def with_definition(self, written: s.Definition, report: Report) -> m.Model:
        """Only its block may differ from that of the definition or rule of the same name."""
        name = written.name.text
        again = _Again(self, self._reaching(name), report)
        if written.keyword == "rule":
            again.written_rules = [written if one.name.text == name else one for one in again.written_rules]
        else:
            again.names.definitions[name] = written
        return again.model()

    def with_tables(self, tables: Mapping[str, tuple[Row, ...]], report: Report) -> m.Model:
        """Only the values in the rows may differ, and not their ids or effects."""
        fresh, old = Checker(replace(self.sources, tables=tables), report), self.model.nouns
        if fresh.nouns.ranges != old.ranges:
            return fresh.model()  # things are numbered anew
        things = {n: new for n, new in fresh.nouns.things.items() if vars(new) != vars(old.things[n])}
        designs = {
            was: new for was, new in zip(old.designs, fresh.nouns.designs, strict=True) if vars(was) != vars(new)
        }
        touched = self._reaching(*(one.id for one in (*things.values(), *designs)))
        again = _Again(self, touched | set(designs.values()), report)
        again.effects = {designs.get(design, design): effect for design, effect in self.effects.items()}
        again.nouns = again.definitions.nouns = replace(
            old, things={**old.things, **things}, designs=tuple(again.effects), links=fresh.nouns.links
        )
        again.names.things = {id: things.get(one.number, one) for id, one in again.names.things.items()}
        again.names.designs = {design.id: design for design in again.effects}
        return again.model()

    def _reaching(self, *names: str) -> set[str | Design]:
        """They, and all that names them, however indirectly."""
        return set(reached(names, self._users.get))


class _Again(Checker):
    def __init__(self, earlier: Checked, touched: set[str | Design], report: Report) -> None:
        vars(self).update(vars(earlier.checker))
        self.earlier, self.touched, self.report = earlier.model, touched, report
        self.effects = dict(earlier.effects)
        self.names = copy(self.names)
        self.names.report, self.names.broken = report, set()
        self.names.definitions = dict(self.names.definitions)
        self.definitions = _keeping(earlier.checker.definitions, touched)
        self.definitions.names = self.names
        self.examples = Examples(self.sources, self.names)

    def rule(self, written: s.Definition) -> m.Rule:
        if written.name.text in self.touched:
            return super().rule(written)
        return next(rule for rule in self.earlier.rules if rule.name == written.name.text)

    def card_abilities(self) -> Mapping[Design, tuple[m.Ability, ...]]:
        found = {design: self.earlier.abilities.get(design, ()) for design in self.nouns.designs}
        for design in (design for design in found if design in self.touched):
            with self.report.inside(subject_of(design)):
                found[design] = abilities.abilities(self.effects[design], self.definitions.scope(on_card=True))
        return found


def _keeping(earlier: Definitions, touched: set[str | Design]) -> Definitions:
    kept = Definitions(earlier.names, earlier.nouns)
    for name in earlier.checked.keys() - touched:
        kept.checked[name], kept.uses[name] = earlier.checked[name], earlier.uses[name]
        kept._depth[name] = earlier._depth.get(name, 0)
    return kept
