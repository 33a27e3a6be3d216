"""Lists every small change to a game, and makes one."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from ...dsl.diagnostic import Report, Subject
from ...dsl.project.sources import Row, Sources
from ...dsl.reachability import reached
from ...dsl.source import SourceFile, Span
from ...dsl.syntax import tree as s
from ...dsl.syntax.parser import parse_file
from ...dsl.variants.overlay import declared_names, tables_of
from ...dsl.yaml.tree import Node
from ...dsl.yaml.validation import shipped_schema, validated
from ..model import kinds as k
from ..model import nodes as m
from ..model.nouns import Design
from ..model.uses import users_of_definitions
from ..printer.printer import Printable, Printer
from ..printer.scope import Unprintable
from ..prose.words.lexicon import Lexicon
from ..session import Session
from . import data_mutants
from .interchangeable_names import Sorts
from .mutant import BOOK, Mutant, Path, Printed, Revalued, Rewritten
from .rule_mutants import RuleRewrites
from .text_changes import Alignment, TextChange

WIDTH = 150  # of printed lines: so wide that a change seldom alters their layout, which would be shown as part of it


def rules_alone(sources: Sources, model: m.Model) -> Sources:
    """Without the examples, measures and advice to bots, which are no rules and must not veto a change."""
    aside = {name for name, one in model.definitions.items() if one.source in ("examples", "advice")}
    aside |= model.unchecked.keys() - model.definitions.keys()
    lines = tuple(line for line in sources.lines if isinstance(line, s.Definition) and line.name.text not in aside)
    aside |= {one.name for one in (*model.examples, *model.strategies, *model.metrics)}
    aside |= {one.name for name in aside & model.definitions.keys() for one in _variables(model.definitions[name])}
    effects = tuple(row.effect for rows in sources.tables.values() for row in rows)
    # A variable may be called after a kind or a field, which keeps its words.
    aside -= {*s.words_of((lines, effects)), *dict(declared_names(sources.game))}
    words = {}
    for language, known in sources.words.items():
        *library, own = known.layers
        dropped = {key for key in aside if not any(layer["words"][key] for layer in library)}
        entries = {key: entry for key, entry in own["words"].items() if key not in dropped}
        own = replace(own, value={**dict(own.items()), "words": replace(own["words"], value=entries)})
        words[language] = replace(known, layers=(*library, own))
    return replace(
        sources, game=changed(sources.game, ("estimate",), None), lines=lines, words=words, reads_words=False
    )


def changed(node: Node, path: Path, value: str | None) -> Node:
    step, rest = path[0], path[1:]
    old = node[step] if isinstance(step, str) else list(node)[step]
    if rest:
        new = changed(old, rest, value)
    elif value and old.items():
        new = replace(old, value={value: old.items()[0][1]})  # the direction of a score
    else:
        new = None if value is None else replace(old, value=value)
    if isinstance(step, str):
        children = {**dict(node.items()), step: new}
        return replace(node, value={key: child for key, child in children.items() if child is not None})
    items = [*list(node)[:step], new, *list(node)[step + 1 :]]
    return replace(node, value=[item for item in items if item is not None])


def mutated(game: Session, mutant: Mutant, report: Report) -> Session | None:
    """The game with the change made. Whatever is wrong with it goes into the report."""
    edit, sources, file = mutant.edit, game.sources, mutant.span.file.name
    if isinstance(edit, Rewritten):
        match parse_file(SourceFile(file, edit.text), report):
            case (s.Definition() as written,) if not report.failed:
                return game.with_definition(written, report)
            case _:
                return None
    if not edit.table:
        declared = validated(changed(sources.game, edit.path, edit.value), shipped_schema("game"), report)
        return None if report.failed else Session(replace(sources, game=declared), report)
    row = sources.tables[edit.table][int(edit.path[0])]
    if mutant.is_effect:
        row = replace(row, effect=parse_file(SourceFile(file, edit.value or ""), report))
    else:
        row = replace(row, node=changed(row.node, edit.path[1:], edit.value))
        if copies := row.node["copies"]:
            validated(copies, shipped_schema("row")["properties"]["copies"], report)
    return None if report.failed else game.with_rows(edit.table, [row], report)


def mutants_of(game: Session, lexicons: Sequence[Lexicon]) -> list[Mutant]:
    """Always in the same order, so that a seed picks the same sample."""
    mutants = _Mutants(game, Sorts(game.model, lexicons))
    return [*mutants.declarations(), *mutants.definitions(), *mutants.tables()]


def _variables(part: object) -> list[m.Variable]:
    found: list[m.Variable] = []
    for node in m.walk(part):
        if isinstance(node, m.Definition | m.Pattern):
            found += node.variables
        elif isinstance(node, m.Selection | m.Let):
            found.append(node.variable)
    return found


class _Mutants:
    def __init__(self, game: Session, sorts: Sorts) -> None:
        self.sources, self.model, self.nouns, self.sorts = game.sources, game.model, game.model.nouns, sorts
        self.users, self.printer = users_of_definitions(self.model), Printer(self.model, width=WIDTH)
        rules = {rule.name: rule for rule in self.model.rules}
        self.written = {name: self.model.definitions[name] for name in self.users} | rules

    def homes(self, user: object) -> set[Printed]:
        """The cards that use it, and the book if a rule does. A card with no copies is not in the game."""
        users = reached([user], lambda one: self.users.get(one) if isinstance(one, str) else None)
        cards = {Printed("card", one.id) for one in users if isinstance(one, Design) and one.copies}
        in_book = any(not isinstance(one, Design) and one not in self.users for one in users)
        return cards | {BOOK} if in_book else cards

    def shows_in(self, user: object) -> tuple[Printed, ...]:
        homes = self.homes(user)
        return (BOOK,) if len(homes) > 1 else tuple(homes)

    def declarations(self) -> Iterator[Mutant]:
        parts = (*self.written.items(), *self.model.abilities.items())
        reads = [(user, one.name) for user, part in parts for one in m.walk(part) if isinstance(one, m.Setting)]
        for path, node, value in data_mutants.in_game(self.sources.game, self.sorts):
            printed = {BOOK}
            if path[0] == "settings":
                users = {user for user, setting in reads if setting == path[1]}
                printed = {home for user in users for home in self.shows_in(user)} or printed
            yield _revalued("", (path, node, value), tuple(sorted(printed, key=str)), None)

    def definitions(self) -> Iterator[Mutant]:
        for line in self.sources.lines:
            name = s.name_of(line)
            if isinstance(line, s.Definition) and name in self.written and (printed := self.shows_in(name)):
                file = line.span.file
                start, end = extent(line)
                subject = Subject(line.keyword, name)
                for text, change in self.rewrites(self.written[name], file.text[start:end]):
                    span = Span(file, start + change.start, start + change.end)
                    yield Mutant(Rewritten(name, text), printed, span, change.before, change.after, subject)

    def rewrites(self, part: Printable, typed: str) -> Iterator[tuple[str, TextChange]]:
        """The text of the part with each small change. No two are the same."""
        you, original = m.You(self.nouns.actor), self.printer.text(part)
        if isinstance(part, m.Definition):
            # Or the printer would add `you` to a change that drops the last mention of a player, to make up for it.
            shared = replace(part, signature=replace(part.signature, personal=False))
            part = shared if self.printer.text(shared) == original else part
        alignment, seen = Alignment(typed, original), {original}
        for rewritten in RuleRewrites(self.sorts, _variables(part), you).of(part, you):
            with suppress(Unprintable):
                if (text := self.printer.text(rewritten)) not in seen:
                    seen.add(text)
                    yield text + "\n", alignment.change_to(text)

    def tables(self) -> Iterator[Mutant]:
        nouns = self.nouns
        designs = {design.span: design for design in nouns.designs}
        things = {thing.span: thing for thing in reversed([*nouns.things.values()])}  # a tile, and not its cells
        for part, declared in tables_of(self.sources.game):
            table = declared["table"].text
            for at, row in enumerate(self.sources.tables.get(table, ())):
                span = row.node["id"].span
                if design := designs.get(span):
                    yield from self.card(table, at, row, design, declared)
                    continue
                thing = things[span]
                fields = self.fields(thing.kind, declared)
                if part == "places":
                    fields["next_to"] = k.Many(thing.kind)
                changes = list(data_mutants.in_row(row.node, fields, nouns, self.sorts, (at,)))
                for index, cell in enumerate(row.node["cells"]):
                    assert nouns.tiling
                    fields = self.fields(nouns.tiling.cell, declared["cells"])
                    changes += data_mutants.in_row(cell, fields, nouns, self.sorts, (at, "cells", index))
                printed = Printed("tile", thing.id) if part == "tiles" else BOOK
                yield from (_revalued(table, change, (printed,), Subject("row", thing.id)) for change in changes)

    def fields(self, kind: k.Kind, declared: Node) -> dict[str, k.Type]:
        """Those that a row gives: a looked-up one is in game.yaml."""
        given = {name for name, field in declared["fields"].items() if not field["from"]}
        own = (one for one in self.nouns.fields if kind.within(k.member_kind(one.parameters[0].type)))
        return {one.name: one.result for one in own if one.name in given}

    def card(self, table: str, at: int, row: Row, design: Design, declared: Node) -> Iterator[Mutant]:
        printed, subject = (Printed("card", design.id),), design.subject
        fields: Mapping[str, k.Type] = self.fields(design.deck, declared) if design.copies else {}
        for change in data_mutants.in_row(row.node, {**fields, "copies": k.NUMBER}, self.nouns, self.sorts, (at,)):
            yield _revalued(table, change, printed, subject)
        if design.copies and row.effect:
            node = row.node["effect"]
            offsets = node.offsets()
            for text, change in self.rewrites(self.model.abilities[design], row.source):
                span = row.effect_span
                if not row.meant:
                    span = Span(node.span.file, offsets[change.start], offsets[change.end - 1] + 1)
                yield Mutant(Revalued(table, (at, "effect"), text), printed, span, change.before, change.after, subject)


def extent(definition: s.Definition) -> tuple[int, int]:
    """Where it starts and ends in its file."""
    text = definition.span.file.text
    following = re.compile(r"(?m)^(?![\s#＃)）]|else\b).").search(text, definition.span.end)
    return text.rfind("\n", 0, definition.span.start) + 1, following.start() if following else len(text)


def _revalued(table: str, change: data_mutants.Change, printed: tuple[Printed, ...], subject: Subject | None) -> Mutant:
    path, node, value = change
    key = next(step for step in reversed(path) if isinstance(step, str))
    after = value or "" if node else f"{key}: {value}"
    return Mutant(Revalued(table, path, value), printed, node.span, node.words, after, subject)
