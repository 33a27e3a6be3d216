"""To have more than the most that any rival has is to have "more than any other player"."""

from __future__ import annotations

from dataclasses import replace

from ....model import kinds as k
from ....model import nodes as m
from ....model import queries as q
from ....model.uses import name_of, named_in
from .. import statements as s


def with_leads_said(formula: m.Expr, model: m.Model) -> m.Expr:
    """Only in tests that must hold: to deny "more than any other" is easily misread."""

    def change(test: m.Expr) -> m.Expr:
        match test:
            case m.Logic():
                return replace(test, parts=tuple(map(change, test.parts)))
            case m.Compare(">", m.Call(subject=m.You()) as own, most) if _is_best_rivals(most, own, model):
                return replace(test, right=s.spoken(s.say("every_rivals"), k.NUMBER))
            case _:
                return test

    return change(formula)


def _is_best_rivals(most: m.Expr, own: m.Call, model: m.Model) -> bool:
    given = own.arguments
    if isinstance(most, m.Call) and most.signature.origin == "defined":
        if (most.subject, most.arguments) != (own.subject, given) or name_of(most) in named_in(
            q.all_rules(model), m.Pattern
        ):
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
