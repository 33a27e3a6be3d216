"""Lets the steps after an `if` use what each of its branches has picked or named."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ....dsl.diagnostic import Report
from ....dsl.syntax import tree as s
from ...model import nodes as m
from ...model import queries as q
from ..names import RESERVED, Dependencies, Scope

Check = Callable[[s.Body, Scope], m.Block]


def carried_in(lines: s.Body, scope: Scope, check: Check) -> s.Body:
    """If the first line is such an `if`, the lines that need its names move to the end of each branch."""
    first, later = lines[0], lines[1:]
    if scope.names.is_stored:  # there, the noun is a new pick
        return lines
    if not (later and isinstance(first, s.Compound) and first.keyword == "if" and first.orelse):
        return lines
    shared = {*s.words_of(first.body)} & {*s.words_of(first.orelse)} & {*s.words_of(later)}
    if not (shared := shared - RESERVED - set(scope.variables)):
        return lines
    named = [one for name, one in _named_by(_tried((first,), scope, check)).items() if name in shared]
    steps = _tried(later, scope.having(*named), check) if named else ()
    needing = [step.span.start for step in steps if any(q.mentions(step, one) for one in named)]
    if not needing:
        return lines
    count = sum(line.span.start <= needing[-1] for line in later)
    # What the moved lines name may in turn be needed further down, and is then in every branch too.
    return carried_in((_with_ending(first, later[:count]), *later[count:]), scope, check)


def _tried(lines: s.Body, scope: Scope, check: Check) -> m.Block:
    """Those that have no fault. Nothing is reported."""
    return check(lines, replace(scope, names=scope.names.copy(Report()), uses=Dependencies()))


def _named_by(steps: m.Block) -> dict[str, m.Variable]:
    """Whichever way they go."""
    found: dict[str, m.Variable] = {}
    for step in steps:
        if isinstance(step, m.If):
            other = _named_by(step.orelse)
            found |= {name: one for name, one in _named_by(step.then).items() if name in other}
        found |= {one.name: one for one in q.bound_by(step)}
    return found


def _with_ending(fork: s.Compound, ending: s.Body) -> s.Compound:
    match fork.orelse:
        case (s.Compound(keyword="if") as inner,):
            return replace(fork, body=(*fork.body, *ending), orelse=(_with_ending(inner, ending),))
        case _:
            return replace(fork, body=(*fork.body, *ending), orelse=(*fork.orelse, *ending))
