"""Reports the terms of each amount that a step works out, so that a printed example can show its arithmetic.

Only a `worked` program has this code. Each term is reported after its own terms, which are one level deeper.
"""

from __future__ import annotations

from ...ir.program import Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.uses import definitions_reached, named_in, things_in
from ..queries import selections
from ..queries.nothing import present
from ..state.frame import Frame, routine
from . import expressions

MAX_LEVEL = 4  # no reader follows a sum that is nested deeper
MAX_TERMS = 8


def steps_shown(model: m.Model) -> frozenset[m.Node]:
    """Those that the examples can lead to. A card that they do not name is left out, to keep the program small."""
    named = things_in(model.examples)
    parts = (*model.examples, *model.rules, *(effect for card, effect in model.abilities.items() if card.id in named))
    names = definitions_reached(model, [*named_in(parts), *q.actions_as_values(model)], m.Call)
    nodes = m.walk((*parts, *(model.definitions[name] for name in names)))
    return frozenset(node for node in nodes if isinstance(node, m.Do | m.Assign))


def of_step(f: Frame, *amounts: m.Expr | None) -> None:
    if f.step not in f.lowering.worked:
        return
    for given in filter(None, amounts):
        for resource, amount in given.items if isinstance(given, m.Goods) else (("", q.unpicked(given)),):
            if amount.type == k.NUMBER and not isinstance(amount, m.Constant | m.Setting | m.Ref):
                with f.real(), f.scope():
                    _report(f, amount, 0, resource=resource, is_whole=True)


def _terms(total: m.Arithmetic) -> list[m.Expr]:
    """A sum is one list of terms, however it is nested."""
    found: list[m.Expr] = []
    rest: m.Expr = total
    while isinstance(rest, m.Arithmetic) and (not found or {rest.operator, total.operator} == {"+"}):
        found.append(rest.right)
        rest = rest.left
    return [rest, *reversed(found)]


def _report(f: Frame, expr: m.Expr, level: int, *, resource: str = "", is_whole: bool = False) -> None:
    """A definition is opened up only if it `is_whole` of the amount. As one term among others, its name will do."""
    below = level + 1
    match expr if level < MAX_LEVEL else None:
        case m.Arithmetic() as total if len(terms := _terms(total)) <= MAX_TERMS:
            for term in terms:
                _report(f, term, below)
        case m.Per(counted=counted, amount=amount):
            _report(f, counted, below)
            _report(f, amount, below)
        case m.Total(operator="sum", over=things, amount=amount):
            with selections.members(f, things):
                _report(f, amount, MAX_LEVEL + below)
        case m.Call(signature=signature) as call if is_whole and signature.origin == "defined":
            given, doubts = expressions.operands(f, call)
            with f.provided(present(doubts)):
                _formula(f, *given, name=signature.name, level=below)
        case _:
            pass
    f.emit(f.lowering.site("term", f.span, (resource, expr, level), (k.NUMBER,)), f.you, f.held(f.value(expr)))


@routine(pure=True)
def _formula(f: Frame, subject: Value, *arguments: Value, name: str, level: int) -> None:
    _report(f, expressions.enter_definition(f, name, subject, arguments), level, is_whole=True)
    f.give(0)
