"""Checks what a game tells its bots, and keeps it apart from the rules."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ....dsl.diagnostic import Fault, Report, Subject, closest
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.uses import definitions_needed, entry_points
from ..names import RESERVED, Scope, duplicate
from ..phrase_parser import expressions as e
from ..phrase_parser.cursor import Cursor
from ..phrase_parser.regrouping import phrase_of
from . import steps

SEAT_NAMES = ("human", "random", "quick", "search")
_VERBS = ("prefer", "avoid")


def strategies(written: Sequence[s.Compound], scope: Scope) -> tuple[m.Strategy, ...]:
    """No rule can name a strategy, so one may share its name with the action or card that it is about."""
    report, found = scope.names.report, dict[str, m.Strategy]()
    for block in written:
        with report.catching():
            name = _name(block)
            with report.inside(Subject("strategy", name.text)):
                strategy = m.Strategy(name.span, name.text, scope.check_each(block.body, _preference))
            if name.text in SEAT_NAMES:
                raise Fault("seat-name", name.span, name=name.text)
            if first := found.get(name.text):
                raise duplicate(name.text, name.span, first.span)
            found[name.text] = strategy
    return tuple(found.values())


def _name(block: s.Compound) -> s.Word:
    if block.span.file.part == "examples":
        raise Fault("strategy-in-examples", block.span)
    match block.expr:
        case s.Phrase(terms=(_, s.Word() as name)):
            return name
        case _:
            raise Fault("needs-strategy-name", block.span)


def _preference(line: s.Line, scope: Scope) -> m.Preference:
    match line:
        case s.Statement(keyword="", expr=s.Phrase(terms=(s.Word() as verb, *terms))):
            if verb.text not in _VERBS:
                raise Fault("not-a-preference", verb.span, closest(verb.text, _VERBS))
            if not terms:
                raise Fault("unfinished-line", verb.span)
            target = _target(phrase_of(terms), scope)
            return m.Preference(line.span, verb.text == "prefer", target, steps.guard_of(line.guard, scope))
        case _:
            raise Fault("not-a-preference", line.span)


def _target(phrase: s.Phrase, scope: Scope) -> str | m.Selection:
    cursor, names = Cursor(phrase.terms, phrase.span), scope.names
    word = cursor.word()
    if scope.is_action(word) and scope.meanings(cursor.take_word()):
        if cursor.term():
            raise Fault("action-alone", cursor.here, name=word)
        return word
    cursor.at = 0
    known = [*scope.known("action", "value", "condition"), *names.kinds, *names.things, *names.designs, *names.settings]
    if word and word not in known and word not in RESERVED:
        names.unknown(cursor.take_word(), "name", [*known, "your", "rival"])
    if word == "number" and cursor.word(1) != "of":
        found: m.Expr = e.selection(cursor, scope, listed=False)
        cursor.finish()
    else:
        found = e.expression(phrase, scope)
    if isinstance(found.type, k.Many):
        return q.as_selection(found)
    if found.type in (k.FLAG, k.NOTHING):
        raise Fault("not-an-option", phrase.span, text=phrase.span.text)
    variable = m.Variable(found.type.name, found.type)
    return m.Selection(variable, (m.Where(m.Compare("is", m.Ref(variable), found)),))


def set_apart(model: m.Model) -> m.Model:
    """Marks the definitions that only the strategies, the estimate and the measures use."""
    flow, definitions = model.flow, model.definitions
    advising = definitions_needed(model, (*model.strategies, *model.metrics, flow.estimate))
    if not advising:
        return model
    others = [name for name, one in definitions.items() if name not in advising and one.source != "examples"]
    starts = [*others, *entry_points(model), *(one.name for one in model.standards)]
    ruling = definitions_needed(model, (*model.rules, *model.abilities.values()), starts)
    apart = [name for name in advising - ruling if definitions[name].source == "rules"]
    marked = {name: replace(definitions[name], source="advice") for name in apart}
    return replace(model, definitions={**definitions, **marked}) if marked else model


def check_fits(model: m.Model, report: Report) -> None:
    for strategy in model.strategies:
        with report.inside(Subject("strategy", strategy.name)):
            for line in strategy.preferences:
                if not any(_may_fit(line.target, node) for node in _within(model, line.guard.during)):
                    report.warning("never-fits", line.span)


def _within(model: m.Model, during: m.During | None) -> tuple[m.Node, ...]:
    """All that may run inside an action, or in a match. Any ability may be set off there."""
    flow, abilities = model.flow, (*model.rules, *model.abilities.values())
    actions = [during.action] if during else [flow.setup, flow.round, flow.turn]
    reached = definitions_needed(model, abilities, (*actions, *q.actions_as_values(model)))
    return m.walk((*abilities, *(model.definitions[name] for name in reached)))


def _may_fit(target: str | m.Selection, node: m.Node) -> bool:
    match node:
        case m.ChooseOne():
            return any(target == q.opening_action(option) for option in node.options)
        case m.May(head=option) | m.Offer(body=option):
            return target == q.opening_action(option)
        case m.Pick(asks=True) | m.ForEach(order="chosen"):
            return isinstance(target, m.Selection) and k.overlaps(target.kind, node.selection.kind)
        case _:
            return False
