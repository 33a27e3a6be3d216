"""Refuses to turn over a piece that may have no back, to give away one that may not change owner, or to change
state that it may not have.

A kind of piece is ruled out by the step's own noun phrase, and by the loops, tests and requirements around the step.
"""

from __future__ import annotations

from collections.abc import Iterator

from ....dsl.diagnostic import Report
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.nouns import Pieces

Facts = tuple[m.Expr, ...]  # tests that hold


def check_pieces(model: m.Model, report: Report) -> None:
    rules = tuple(one for one in q.all_rules(model) if not (isinstance(one, m.Definition) and one.source == "examples"))
    if not any(map(_changes_a_piece, m.walk(rules))):
        return
    changing = {node.variable for node in m.walk(rules) if isinstance(node, m.Let) and node.again}
    for step, facts in _changes(rules, ()):
        call = step.call if isinstance(step, m.Do) else step.target
        piece = call.arguments[0]
        assert piece
        is_steady = isinstance(name := q.unpicked(piece), m.Ref) and name.variable not in changing
        unfit = (one.kind for one in model.nouns.pieces if not _suits(one, call.signature))
        possible = (one for one in unfit if _Supposing(model, name, one).is_possible(facts if is_steady else ()))
        if not (kind := next(possible, None)):
            continue
        if isinstance(step, m.Do):
            report.error("one-sided" if call.signature is p.TURN_OVER else "keeps-its-owner", step.span, name=kind.name)
        else:
            assert isinstance(name, m.Ref)
            fit = k.member_kind(call.signature.parameters[0].type)
            named = {"name": kind.name, "state": call.signature.name, "piece": name.variable.name, "kind": fit.name}
            report.error("state-of-other-kind", step.span, **named)


def _suits(pieces: Pieces, change: k.Signature) -> bool:
    if change.origin == "state":
        return k.fits(pieces.kind, change.parameters[0].type)
    return bool(pieces.back if change is p.TURN_OVER else pieces.changes_owner)


def _changes_a_piece(node: object) -> bool:
    if isinstance(node, m.Assign) and node.target.arguments and isinstance(piece := node.target.arguments[0], m.Ref):
        return piece.type == k.PIECE and not k.fits(k.PIECE, node.target.signature.parameters[0].type)
    return isinstance(node, m.Do) and node.call.signature in (p.TURN_OVER, p.SET_OWNER)


def _leaves(step: m.Step) -> bool:
    """Whether no step after it is taken."""
    if not (isinstance(step, m.Do) and isinstance(step.call.subject, m.You)):
        return False
    return step.call.signature.traits.ends_game or bool(step.call.signature.traits.leaves)


def _fits(things: m.Selection) -> m.Expr:
    return m.Matches(m.Ref(things.variable), things)


def _changes(part: object, facts: Facts) -> Iterator[tuple[m.Do | m.Assign, Facts]]:
    """Each such step, with what is known when it is taken."""
    if isinstance(part, m.Step):
        facts += tuple(_fits(pick.selection) for pick in q.picks_of(part))
    if isinstance(part, tuple):
        for item in part:
            yield from _changes(item, facts)
            if isinstance(item, m.Require):
                facts += (item.condition,)
            elif isinstance(item, m.If) and any(map(_leaves, item.then)):
                facts += (m.Not(item.condition),)
            elif isinstance(item, m.Step):
                facts += tuple(_fits(pick.selection) for pick in q.picks_of(item))
    elif isinstance(part, m.Do | m.Assign):
        yield from [(part, facts)] if _changes_a_piece(part) else []
    elif isinstance(part, m.If):
        yield from _changes(part.then, (*facts, part.condition))
        yield from _changes(part.orelse, (*facts, m.Not(part.condition)))
    elif isinstance(part, m.May):
        yield from _changes((*part.head, *part.then), facts)
        yield from _changes(part.orelse, facts)
    elif isinstance(part, m.ForEach):
        yield from _changes(part.body, (*facts, _fits(part.selection)))
    elif isinstance(part, m.Trigger):
        tests = zip(part.pattern.variables, part.pattern.tests, strict=True)
        facts += tuple(m.Matches(m.Ref(one), test) for one, test in tests if isinstance(test, m.Selection))
        yield from _changes(part.body, (*facts, *q.conjuncts(part.guard.condition)))
    elif isinstance(part, m.Step | m.Ability | m.Definition | m.Rule):
        for inner in vars(part).values():
            yield from _changes(inner, facts)


class _Supposing:
    """How tests come out if a piece is of one kind. None means that it depends on more than that."""

    def __init__(self, model: m.Model, piece: m.Expr, kind: k.Kind) -> None:
        self.model, self.piece, self.kind = model, piece, kind

    def is_possible(self, facts: Facts) -> bool:
        return self.is_among(self.piece) is not False and self.holds(m.Logic("and", facts)) is not False

    def holds(self, test: m.Expr) -> bool | None:
        if isinstance(test, m.Not):
            found = self.holds(test.operand)
            return None if found is None else not found
        if isinstance(test, m.Logic):
            return _joined([self.holds(one) for one in test.parts], decisive=test.operator == "or")
        if isinstance(test, m.Matches) and test.thing == self.piece:
            return self.is_among(test.description)
        if isinstance(test, m.Call) and test.arguments == (self.piece,) and test.signature.origin == "defined":
            called, nodes = self.model.definitions[test.signature.name], m.walk(q.all_rules(self.model))
            is_modified = any(isinstance(one, m.Pattern) and one.signature is test.signature for one in nodes)
            if called.formula and not is_modified:
                return _Supposing(self.model, m.Ref(called.variables[0]), self.kind).holds(called.formula)
        return None

    def is_among(self, things: m.Expr) -> bool | None:
        if not k.overlaps(self.kind, k.member_kind(things.type)):
            return False
        if isinstance(things, m.Measure):
            return self.is_among(things.collection) and None
        if not isinstance(things, m.Selection):
            return None
        inner = _Supposing(self.model, m.Ref(things.variable), self.kind)
        return _joined([inner.passes(one) for one in things.filters], decisive=False)

    def passes(self, part: m.Filter) -> bool | None:
        if isinstance(part, m.Where | m.Adjective):
            return self.holds(part.test)
        return False if isinstance(part, m.Except) and self.is_among(part.excluded) else None


def _joined(results: list[bool | None], *, decisive: bool) -> bool | None:
    return decisive if decisive in results else None if None in results else not decisive
