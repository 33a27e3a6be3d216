"""Says a test without a term that it does not need, so that one definition need not lead to another."""

from __future__ import annotations

from dataclasses import replace

from ....model import kinds as k
from ....model import nodes as m
from ....model import queries as q
from ....model.uses import name_of, named_in
from .. import statements as s


def with_fewer_terms(test: m.Expr, model: m.Model) -> m.Expr:
    """Only in tests that must hold: to deny "more than any other player" is easily misread."""
    match test:
        case m.Logic():
            beside = q.conjuncts(test)
            parts = tuple(with_fewer_terms(_what_it_adds(one, beside, model), model) for one in test.parts)
            return test if parts == test.parts else replace(test, parts=parts)
        case m.Compare(">", m.Call(subject=m.You()) as own, most) if _is_best_rivals(most, own, model):
            return replace(test, right=s.spoken(s.say("every_rivals"), k.NUMBER))
        case _:
            return test


def _what_it_adds(test: m.Expr, beside: tuple[m.Expr, ...], model: m.Model) -> m.Expr:
    """If the tests beside a condition already ask for all of it but one part, that part."""
    if not (isinstance(test, m.Call) and test.signature.origin == "defined" and isinstance(test.subject, m.You)):
        return test
    definition = model.definitions[name_of(test)]
    if not isinstance(definition.formula, m.Logic) or definition.invalid or not beside[1:]:
        return test
    given = dict(zip(map(m.Ref, definition.variables), test.arguments, strict=True))
    parts = q.conjuncts(
        m.rewrite(definition.formula, lambda one: given.get(one, one) if isinstance(one, m.Ref) else one)
    )
    left = [part for part in parts if not any(way in beside for way in _ways(part))]
    is_simple = len(left) == 1 < len(parts) and not any(
        isinstance(one, m.Logic | m.Selection) for one in m.walk(left[0])
    )
    is_bare = is_simple and model.definitions.keys().isdisjoint(named_in(left[0]))
    return left[0] if is_bare and not _is_hooked(test, model) else test


def _ways(test: m.Expr) -> tuple[m.Expr, ...]:
    return test.parts if isinstance(test, m.Logic) and test.operator == "or" else (test,)


def _is_hooked(call: m.Call, model: m.Model) -> bool:
    """Whether an ability can make it differ from its formula."""
    return name_of(call) in named_in(q.all_rules(model), m.Pattern)


def _is_best_rivals(most: m.Expr, own: m.Call, model: m.Model) -> bool:
    given = own.arguments
    if isinstance(most, m.Call) and most.signature.origin == "defined":
        if (most.subject, most.arguments) != (own.subject, given) or _is_hooked(most, model):
            return False
        definition = model.definitions[name_of(most)]
        most, given = definition.formula or most, tuple(map(m.Ref, definition.variables))
    match most:
        case m.Total("highest", m.Call() as theirs, m.Selection(filters=(m.Rival(of=m.You()),)) as rivals):
            is_same = theirs.signature is own.signature and theirs.arguments == given
            return (
                is_same
                and own.signature.origin == "defined"
                and rivals.kind == k.PLAYER
                and theirs.subject == m.Ref(rivals.variable)
            )
        case _:
            return False
