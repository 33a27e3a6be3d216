"""Checks the steps that turn a die to another face, and that a game does not mix up a last roll with its dice."""

from __future__ import annotations

from ....dsl.diagnostic import Fault
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis import dice
from ...model.nouns import Thing
from ..names import Names, Scope
from ..phrase_parser import action_steps, calls, selections
from ..phrase_parser import dice as dice_words
from ..phrase_parser.cursor import Cursor

_CHANGES = {"set": p.SET_DIE, "add": p.RAISE_DIE, "subtract": p.LOWER_DIE}


def _skip_face(target: Cursor, scope: Scope) -> None:
    if scope.names.is_free(face := p.spelling(p.FACE)):
        target.accept(face, "of")


def is_target(written: Cursor, scope: Scope) -> bool:
    """Whether what `set`, `add` or `subtract` changes is a die."""
    target = Cursor(written.terms, written.span)
    if not scope.nouns.dice or target.word() in scope.nouns.states:
        return False
    _skip_face(target, scope)
    if isinstance(group := target.term(), s.Group) and isinstance(group.inner, s.Phrase) and not target.term(1):
        return is_target(Cursor(group.inner.terms, group.span), scope)
    if (variable := scope.variables.get(target.word())) and dice.is_die(variable.type):
        return True
    if target.accept("up", "to") or not target.word():
        target.at += 1
    target.accept_any("a", "an", "each", "some", "random", "the")
    return selections.noun_ahead(target, scope) in scope.nouns.dice


def change(line: s.Statement, target: Cursor, amount: s.Expr, scope: Scope, doer: m.Expr | None) -> m.Do:
    _skip_face(target, scope)
    die = action_steps.argument(target, scope, k.DICE)
    target.finish()
    inner = scope.having(die.selection.variable) if isinstance(die, m.Pick) else scope
    if line.keyword != "set":
        dice_words.require_numbers(die.type, scope, line.span)
    number = action_steps.whole_argument(amount, inner, dice.shows(scope.nouns, die.type))
    if any(isinstance(one, m.Pick) and one.asks for one in (die, number)):
        scope.they(line.span)
    signature = _CHANGES[line.keyword]
    if signature is p.SET_DIE and isinstance(number, m.Constant | m.Named) and die.type != k.NOTHING:
        dice_words.require_face(die, number, scope, amount.span)
    given = (die, number) if signature is p.SET_DIE else (number, die)
    return dice_words.as_meant(m.Do(line.span, calls.call(signature, doer, given, line.span, scope)), scope)


def queued(face: s.Number | s.Word, scope: Scope) -> int | Thing:
    """One of the rolls that an example gives."""
    every = scope.nouns.dice.values()
    if isinstance(face, s.Word):
        symbols = (scope.nouns.things[one].id for die in every if die.shows != k.NUMBER for one in die.faces)
        return scope.names.things[scope.names.one_of(face, "name", list(symbols))]
    numbers = [one for die in every if die.shows == k.NUMBER for one in die.faces]
    low, high = min(numbers, default=1), max(numbers, default=0)
    if not low <= face.value <= high:
        raise Fault("out-of-range", face.span, value=face.value, low=low, high=high)
    return face.value


def check_last_rolls(model: m.Model, names: Names) -> None:
    """Where several dice lie on the table, a die's bare name could be taken for one of them, or for them all."""
    several = {name for name, die in model.nouns.dice.items() if die.count > 1}
    lying = several and several & dice.named_in(q.all_rules(model))
    nodes = m.walk(q.all_rules(model)) if lying else ()
    # After a roll, "reroll die" is plainly that whole roll.
    after_rolls = tuple(one for one in nodes if isinstance(one, m.Trigger) and one.pattern.signature is p.ROLL)
    plain = {node.span for node in m.walk(after_rolls) if isinstance(node, m.Do)}
    for call in (node for node in nodes if isinstance(node, m.Call)):
        die = call.arguments[0] if call.signature is p.REROLL and call.span not in plain else None
        if isinstance(die, m.Named) and die.thing.id in lying:
            names.report.error("which-dice", call.span, verb=p.spelling(p.REROLL), name=die.thing.id, owner="")
        elif call.signature.origin == "die" and call.span.text in lying:
            names.report.error("several-dice", call.span, text=call.span.text, name=call.signature.name)
