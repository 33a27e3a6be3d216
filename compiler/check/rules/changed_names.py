"""Checks the changes that are not to one stored value: to a name that `let` gave, or to each of several things."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ....dsl.diagnostic import Consequence, Fault
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ..names import Scope
from ..phrase_parser import bindings
from ..phrase_parser import expressions as e
from ..phrase_parser.cursor import Cursor
from ..type_rules import require_type


def is_name(target: Cursor, scope: Scope) -> bool:
    """State of the same name comes first, as it did before a name could be changed."""
    word = target.word()
    is_stored = word in scope.names.signatures or word in scope.names.definitions
    return target.term(1) is None and word in scope.variables and not is_stored


def change(line: s.Statement, target: Cursor, amount: s.Expr, scope: Scope) -> m.Let:
    if (variable := scope.variables[target.word()]) is None:
        raise Consequence
    if variable not in scope.uses.lets or line.subject:
        raise Fault("cannot-change", target.span, name=target.word())
    if line.keyword == "set":
        return m.Let(line.span, variable, e.expression(amount, scope, variable.type), again=True)
    before = require_type(m.Ref(variable), k.NUMBER, target.span)
    total = m.Arithmetic(
        "+" if line.keyword == "add" else "-", before, e.expression(amount, scope, k.NUMBER), line.span
    )
    return m.Let(line.span, variable, total, again=True)


def refuse_in_lasting(step: m.Lasting) -> None:
    """A lasting effect keeps only a copy of what was named before it."""
    lets = [node for node in m.walk(step) if isinstance(node, m.Let)]
    own = {one.variable for one in lets if not one.again}
    if outer := next((one for one in lets if one.variable not in own), None):
        raise Fault("cannot-change", outer.span, name=outer.variable.name)


def for_each(
    line: s.Statement, target: Cursor, scope: Scope, assign: Callable[[Cursor, Scope], m.Step]
) -> m.ForEach | None:
    """ "Set seeds of each pit to 4" is a loop."""
    ahead = target.find("each")
    if not ahead or line.subject:
        return None
    rest = Cursor(target.terms[ahead + 1 :], target.span)
    things = e.collection(rest, scope)
    one = s.Word(rest.since(0), things.variable.name)
    single = Cursor((*target.terms[:ahead], one, *rest.terms[rest.at :]), target.span)
    inner = replace(bindings.about(things.variable, scope), topic=scope.topic)
    return m.ForEach(line.span, things, (assign(single, inner),))
