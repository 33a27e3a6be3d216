"""Checks values, conditions and actions, each when it is first needed, so that its type is known and cycles show."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

from ....dsl.diagnostic import Consequence, Fault, Subject, Term
from ....dsl.reachability import reached
from ....dsl.source import Span
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ...model.kinds import Many, Parameter, Signature, Type
from ...model.nouns import Nouns
from ..names import PREPOSITIONS, RESERVED, Dependencies, Names, Scope
from ..phrase_parser import expressions as e
from ..type_rules import require_type
from . import abilities, history, lasting, steps
from .likely_signatures import likely_type, says_you, seems_personal

MAX_CHAIN = 16  # of definitions that use one another


class Definitions:
    def __init__(self, names: Names, nouns: Nouns) -> None:
        self.names, self.nouns = names, nouns
        self.checked: dict[str, m.Definition] = {}
        self.uses: dict[str, Dependencies] = {}
        self._open: list[str] = []
        self._depth: dict[str, int] = {}

    def keeping(self, kept: Iterable[str], names: Names, nouns: Nouns) -> Definitions:
        """A fresh start, in which only these count as checked."""
        other = Definitions(names, nouns)
        for name in kept:
            other.checked[name], other.uses[name] = self.checked[name], self.uses[name]
            other._depth[name] = self._depth.get(name, 0)
        return other

    def scope(self, **details: Any) -> Scope:
        details |= {"resolve_event": self.resolve_event, "lasting": lasting.step}
        details |= {"history": history.question, "purpose": history.purpose}
        return Scope(self.names, self.nouns, self.resolve, m.You(self.nouns.actor), **details)

    def resolve_event(self, word: s.Word) -> Signature:
        """A rule may speak of an action that leads to that very rule. Then only the action's heading is known."""
        definitions = self.names.definitions
        written = definitions[word.text]

        def named_in(name: str) -> Iterable[str]:
            return (one for one in s.words_of(definitions[name].body) if one in definitions)

        if written.keyword != "action" or not self._open or self._open[-1] not in reached([word.text], named_in):
            return self.resolve(word)
        personal = all(self.names.sources.game[key].text != word.text for key in ("setup", "round"))
        parameters = self._parameters(written)[0]
        return Signature(word.text, "action", "defined", parameters, k.NOTHING, personal, True, written.span)

    def resolve(self, word: s.Word) -> Signature:
        name = word.text
        if name in self._open:
            raise Fault("cycle", word.span, path=" → ".join([*self._open[self._open.index(name) :], name]))
        if len(self._open) + self._depth.get(name, 0) > MAX_CHAIN:
            raise Fault("too-many-definitions", word.span, limit=MAX_CHAIN)
        report, written = self.names.report, self.names.definitions[name]
        was_guessing = report.is_guessing
        if name not in self.checked and not (name in self.names.broken and s.is_of_examples(written)):
            self._open.append(name)
            with report.inside(Subject(written.keyword, name)):
                self._check(written)
            self._open.pop()
        report.is_guessing = was_guessing or name in self.names.guessed
        if name not in self.checked:
            self.names.broken.add(name)
            raise Consequence
        if self._open:
            user = self._open[-1]
            self._depth[user] = max(self._depth.get(user, 0), self._depth.get(name, 0) + 1)
        return self.checked[name].signature

    def _check(self, written: s.Definition) -> None:
        """Each of the game's own comes out with a signature, whatever its faults."""
        name, names, found = written.name.text, self.names, None
        with names.report.catching():
            try:
                found = self._definition(written)
            except RecursionError:
                # Each limit on nesting is kept, but all of them at once are too much.
                raise Fault("too-complex", written.span) from None
            if names.report.is_guessing and written.keyword != "action":
                names.guessed.add(name)
        is_faulty = not found or name in names.report.losers or name in names.broken or names.faults_of(name)
        if is_faulty and not s.is_of_examples(written):
            names.invalid.add(name)
            if not found or name in names.broken:
                names.guessed.add(name)
            found = self._likely(written, found)
        if found:
            self.checked[name] = found

    def _likely(self, written: s.Definition, found: m.Definition | None) -> m.Definition:
        name, parameters, variables = written.name.text, (), ()
        with suppress(Fault, Consequence):
            parameters, variables = self._parameters(written)
        role: Any = written.keyword
        result = k.FLAG if role == "condition" else k.NOTHING
        if role == "value":
            result = likely_type(written.body, self.scope().having(*variables)) or k.NUMBER
        personal = self.uses.setdefault(name, Dependencies()).you is not None or says_you(written, self.names)
        if not personal:
            self.names.maybe_personal.add(name)
            personal = seems_personal(written, self.names, self.checked)
        signature = Signature(name, role, "defined", parameters, result, personal, True, written.span)
        return replace(found or m.Definition(signature, variables), signature=signature)

    def _definition(self, written: s.Definition) -> m.Definition:
        if written.unreadable:
            raise Consequence
        name, part = written.name.text, written.span.file.part
        source = "examples" if part == "examples" else "library" if part == "lib" else "rules"
        parameters, variables = self._parameters(written)
        scope = self.scope(in_example=source == "examples").having(*variables)
        scope.uses.given.update(variables)
        self.uses[name] = scope.uses
        role: Any = written.keyword
        body: dict[str, Any] = {}
        if role != "action":
            body["formula"] = formula(written.body, scope, k.FLAG if role == "condition" else None)
        elif s.is_only("unwritten", written.body):
            body["unwritten"] = True
        elif not s.is_only("nothing", written.body):
            body = _action_body(written.body, replace(scope, in_action=True))
        result = body["formula"].type if "formula" in body else k.NOTHING
        if role == "value" and (result in (k.FLAG, k.NOTHING) or isinstance(result, Many)):
            require_type(body["formula"], k.NUMBER if isinstance(result, Many) else None, written.body[0].span)
            raise Fault("value-is-flag", written.span)
        # An empty action counts as personal, or emptying one would change `after it` from your doing it to anyone's.
        personal = scope.uses.you is not None or not body
        signature = Signature(name, role, "defined", parameters, result, personal, True, written.span)
        return m.Definition(signature, variables, source=source, **body)

    def _parameters(self, written: s.Definition) -> tuple[tuple[Parameter, ...], tuple[m.Variable, ...]]:
        parameters: list[Parameter] = []
        variables: list[m.Variable] = []
        preposition = ""
        for part in written.parameters:
            name = part.name
            if name.text in PREPOSITIONS and not preposition and not part.kind:
                preposition = name.text
                continue
            repeats = any(name.text == other.name or preposition == other.preposition for other in parameters)
            if part.kind and name.text in RESERVED - {"zone"}:
                raise Fault("reserved-name", name.span, name=name.text)
            if repeats or (parameters and not preposition) or name.text in RESERVED - {"zone"}:
                raise Fault("bad-parameter", name.span)
            kind = part.kind or name
            type: Type = k.ZONE if kind.text == "zone" else self.names.type_named(kind.text, kind.span)
            type = Many(type) if part.many and not isinstance(type, Many) else type
            parameters.append(Parameter(preposition, name.text, type))
            variables.append(m.Variable(name.text, type, named=part.kind is not None))
            preposition = ""
        if preposition:
            raise Fault("bad-parameter", written.parameters[-1].name.span)
        return tuple(parameters), tuple(variables)


def _action_body(lines: s.Body, scope: Scope) -> dict[str, Any]:
    ordinary, meanwhile = [], []
    for line in lines:
        with scope.names.report.catching():
            if _is_ability(line, scope):
                # It runs wherever the value is read or the event happens, and so cannot see this action's arguments.
                outside = replace(scope, variables={}, in_example=False, in_action=False, resolve_event=None)
                meanwhile.append(abilities.ability(line, outside))
            else:
                ordinary.append(line)
    if meanwhile and not ordinary:
        scope.names.mistake("lapses-at-once", meanwhile[0].span)
    return {"steps": steps.block(tuple(ordinary), scope), "meanwhile": tuple(meanwhile)}


def _is_ability(line: s.Line, scope: Scope) -> bool:
    if lasting.starts_one(line, scope):
        return False
    if isinstance(line, s.Hook):
        return line.keyword in ("after", "before", "instead") and not line.limit
    if not isinstance(line, s.Statement) or line.keyword not in abilities.CHANGES:
        return False
    return "instead" not in s.words_of(line.expr) and not steps.changes_state(line, scope)


def formula(lines: s.Body, scope: Scope, wanted: Type | None, joint: str = "and") -> m.Expr:
    """Several lines of a value add up. Several lines of a condition must all hold."""
    parts = []
    if any(isinstance(line, s.Unreadable) for line in lines):
        raise Consequence  # it may have been the `else` of the line before it
    for line in lines:
        with scope.names.report.catching():
            parts.append(_formula_line(line, scope, k.NUMBER if len(lines) > 1 and wanted != k.FLAG else wanted))
    if len(parts) < len(lines):
        raise Consequence
    if wanted == k.FLAG and len(parts) > 1:
        return m.Logic(cast(Any, joint), tuple(parts))
    return _sum(parts, next(iter(lines)).span)


def _sum(parts: list[m.Expr], span: Span) -> m.Expr:
    """As a balanced tree, so that a long list does not nest deeply."""
    half = (len(parts) + 1) // 2
    return m.Arithmetic("+", _sum(parts[:half], span), _sum(parts[half:], span), span) if parts[1:] else parts[0]


def _formula_line(line: s.Line, scope: Scope, wanted: Type | None) -> m.Expr:
    match line:
        case s.Statement(keyword="", guard=s.Guard(during=None, condition=None)):
            return e.expression(line.expr, scope, wanted)
        case s.Compound(keyword="either") if wanted == k.FLAG:
            return formula(line.body, scope, wanted, "or")
        case s.Compound(keyword="if", expr=test) if test:
            condition = then = None
            report = scope.names.report
            with report.catching():
                condition = e.expression(test, scope, k.FLAG)
            with report.catching():
                then = formula(line.body, scope, wanted)
            if not line.orelse:
                raise Fault("needs-else", line.span)
            rest = formula(line.orelse, scope, wanted)
            if condition is None or then is None:
                raise Consequence
            if isinstance(then.type, Many):
                require_type(then, k.NUMBER, line.body[0].span)
            type = k.common(then.type, rest.type) or require_type(rest, then.type, line.orelse[0].span).type
            if isinstance(rest, m.Cases):
                return m.Cases(type, ((condition, then), *rest.cases), rest.otherwise)
            return m.Cases(type, ((condition, then),), rest)
        case _:
            raise Fault("misplaced-line", line.span, where=Term("in-formula"))
