"""Puts an `Invalid` in the place of each part of a checked game that has a fault."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...dsl.characters import indent_of, plain, words_in
from ...dsl.diagnostic import Diagnostic, closest
from ...dsl.project.sources import Row
from ...dsl.sheets.rows import ROW_KEYS
from ...dsl.source import Span
from ..model import kinds as k
from ..model import nodes as m
from ..model import queries as q
from ..model.nouns import Design, Misread, Thing
from ..model.uses import named_in
from .declarations.faulty_keys import faulty_keys
from .names import RESERVED, Names

_FLOW_KEYS = ("setup", "round", "turn", "team", "eligible")
_NEVER_SHOWN = ("id", "name", "pin", "art")  # among the cells that a row has lost
_VARIABLE = re.compile(r"(?:\b(?:let|as) +|\((?=\w+ *:))(\w+)")


class InvalidParts:
    """A part has a fault if the checker lost a line of it, or if an error lies in its own text."""

    def __init__(self, names: Names) -> None:
        self.sources, self.names, self.report = names.sources, names, names.report
        self.rows = {row.node["id"].span: row for rows in self.sources.tables.values() for row in rows}
        tables = (names.signatures, names.definitions, names.kinds, names.things, names.designs, names.settings)
        self.known = RESERVED.union(*tables)

    def put_into(self, model: m.Model) -> m.Model:
        things = (one for one in model.nouns.things.values() if one.kind.parent in (k.TILE, k.PLACE, k.CHARACTER))
        rows = (one for one in (*model.nouns.designs, *things) if one.id == self.row_id(one.span))
        invalid_rows = {one: invalid for one in rows if (invalid := self.row(one))}
        checked = self.known | {rule.name for rule in model.rules}
        unchecked = {name: self.names.faults_of(name) for name in self.sources.passages if name not in checked}
        model = replace(
            model,
            is_valid=False,
            definitions={name: self.definition(one) for name, one in model.definitions.items()},
            rules=tuple(map(self.rule, model.rules)),
            abilities={design: self.effect(design, own) for design, own in model.abilities.items()},
            unchecked={**{name: faults for name, faults in unchecked.items() if faults}, **model.unchecked},
            invalid_rows=invalid_rows,
            invalid_keys=self.keys(model.flow),
            strays=tuple(self.strays([fault for one in invalid_rows.values() for fault in one.faults])),
        )
        return replace(model, flow=self.likely_flow(model), orphans=self.orphans(model))

    # Rules

    def definition(self, one: m.Definition) -> m.Definition:
        name = one.signature.name
        if name not in self.names.invalid and not self.names.faults_of(name):
            return one
        invalid = self.passage(name, one.signature.span, (*one.steps, *one.meanwhile))
        return m.Definition(one.signature, one.variables, source=one.source, invalid=invalid)

    def rule(self, one: m.Rule) -> m.Rule:
        if one.name not in self.report.losers and not self.names.faults_of(one.name):
            return one
        return m.Rule(one.span, one.name, (self.passage(one.name, one.span, one.abilities),))

    def passage(self, name: str, span: Span, checked: tuple[m.Ability | m.Step, ...]) -> m.Invalid:
        """With any other faulty passage under its name, such as a second definition of it."""
        passages = self.sources.passages.get(name, ())
        own = [one for one in passages if one.holds(span)]
        faulty = (one for one in passages if self.report.errors_in([one]))
        typed = "\n".join(dict.fromkeys(one.text for one in (*own, *faulty)))
        mentions = tuple(one for one in self.mentions(typed) if one.name != name)
        return m.Invalid(span, typed, self.names.faults_of(name), mentions, checked)

    def mentions(self, typed: str) -> Iterator[m.Mention]:
        """A word that is no name is taken for the name that it is most like."""
        lines = [line for line in re.sub("#.*", "", plain(typed)).split("\n") if line.strip()]
        margin = indent_of(lines[1]) if lines[1:] else 0  # the first is a heading
        variables = _VARIABLE.findall("\n".join(lines))
        for line in lines:
            for word in (word for word in words_in(line) if word not in variables):
                name = word if word in self.known else closest(word, self.known)
                written = self.names.definitions.get(name)
                if written.span.file.part != "examples" if written else name in self.names.signatures:
                    yield m.Mention(name, indent_of(line) <= margin and ":" not in line)

    # Rows

    def row_id(self, span: Span) -> str:
        return self.rows[span].node["id"].text if span in self.rows else ""

    def effect(self, design: Design, checked: tuple[m.Ability, ...]) -> tuple[m.Ability, ...]:
        row = self.rows.get(design.span)
        if not row:
            return checked
        cell = row.node["effect"]
        faults = self.report.errors_in([cell.span]) if cell else ()
        # A key that is not known may be where the effect, or more of it, was written.
        known = (*ROW_KEYS["decks"], *design.fields)
        has_strays = any(one.damaged for key, one in row.node.items() if key not in known)
        if not (faults or design.id in self.report.losers or cell.damaged or row.raw.damaged or has_strays):
            return checked
        mentions = self.mentions("\n".join([row.source, *_lost_cells(row, design)]))
        return (m.Invalid(cell.span, cell.text, faults, tuple(mentions), checked),)

    def row(self, one: Design | Thing) -> m.Invalid | None:
        row = self.rows[one.span]
        faults = self.report.errors_in([*row.raw.spans(), one.span])
        is_faulty = faults or row.raw.damaged or row.node.damaged
        if isinstance(one, Thing):
            return m.Invalid(one.span, _lines_of(row), faults) if is_faulty else None
        declared = self.sources.game["decks"][one.deck.name]["fields"]
        lacks_a_field = declared.damaged or len(one.fields) < len(declared.items())
        if is_faulty or lacks_a_field or any(isinstance(value, Misread) for value in one.fields.values()):
            return m.Invalid(one.span, "\n".join(_lost_cells(row, one)), faults)
        return None

    # The rest

    def keys(self, flow: m.Flow) -> dict[str, m.Invalid]:
        game, faults = self.sources.game, defaultdict(list, faulty_keys(self.report))
        lost = [key for key in _FLOW_KEYS if game[key] and not getattr(flow, key)]
        if len(flow.score) < len(list(game["score"])) or game["score"].damaged:
            lost.append("score")
        found = {}
        for key in (*faults, *lost):
            lines = dict.fromkeys(one.span.file.line(one.span.line) for one in faults[key])
            found[key] = m.Invalid(game[key].label_span, "\n".join(lines), tuple(faults[key]))
        return found

    def likely_flow(self, model: m.Model) -> m.Flow:
        """A misspelt turn still gives the rulebook its order. What is left of a faulty score would mislead."""
        flow, game = model.flow, self.sources.game
        actions = [name for name, one in model.definitions.items() if one.signature.role == "action"]
        meant = {key: getattr(flow, key) or closest(game[key].text, actions) for key in ("setup", "round", "turn")}
        return replace(flow, **meant, score=() if "score" in model.invalid_keys else flow.score)

    def strays(self, of_rows: Sequence[Diagnostic]) -> Iterator[m.Invalid]:
        passages = [span for spans in self.sources.passages.values() for span in spans]
        of_keys = [fault for faults in faulty_keys(self.report).values() for fault in faults]
        placed = {id(fault) for fault in (*of_rows, *of_keys, *self.report.errors_in(passages))}
        for fault in self.report.diagnostics:
            if fault.severity == "error" and id(fault) not in placed and fault.span.file.part != "words":
                yield m.Invalid(fault.span, fault.span.text, (fault,))

    def orphans(self, model: m.Model) -> tuple[str, ...]:
        """Those that the words name and nothing uses, if they have a fault or their user may be lost."""
        is_any_lost = model.strays or model.invalid_keys.keys() & {"", "score", *_FLOW_KEYS}
        worded = {key for words in self.sources.words.values() for key, _ in words.layers[-1]["words"].items()}
        unused = worded.difference(named_in(q.all_rules(model)))
        own = ((name, one) for name, one in model.definitions.items() if one.source == "rules" and name in unused)
        return tuple(name for name, one in own if is_any_lost or one.invalid)


def _lost_cells(row: Row, design: Design) -> Iterator[str]:
    """As they were typed: those that are not on the card in any other way."""
    yield row.raw.unread
    for key, cell in row.raw.items():
        is_lost = row.node[key].damaged or key not in ROW_KEYS["decks"]
        if is_lost and key not in (*_NEVER_SHOWN, *design.fields) and (cell or not row.raw.unread):
            yield f"{key}: {cell.span.text if cell.damaged else cell.inline}"


def _lines_of(row: Row) -> str:
    ends = ((span.file, span.line, span.file.position(max(span.start, span.end - 1))[0]) for span in row.raw.spans())
    return "\n".join(dict.fromkeys(file.line(at) for file, first, last in ends for at in range(first, last + 1)))
