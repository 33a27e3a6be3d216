"""`require`. A told program also notes which test failed, and with what values, for "why not" and the worked examples.

Each test is noted as it is worked out, and `and` stops at the first that fails, so the last note is the right one.
Nothing is read that the plain test would not read, since in a dry run that could give a secret away.
"""

from __future__ import annotations

from ...ir.builder import equal
from ...ir.program import Value, op
from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ..queries.nothing import doubtful, unless_nothing
from ..state.frame import Frame, routine
from ..triggers import hooks
from . import expressions


def require(f: Frame, step: m.Require) -> None:
    if not f.told:
        f.fail_unless(f.value(step.condition), step.span)
        return
    with f.when(equal(_noting(f, step.condition), 0)):
        f.tell(f.layout.failed_at, f.lowering.site("requirement", step.span, step))
        f.fail()


def _note(f: Frame, test: m.Expr, *values: Value) -> None:
    site = f.lowering.site("test", f.span, test, tuple(one.type for one in q.compared_in(test)))
    for at, value in enumerate((site, *values)):
        f.note(f.layout.failed_test[at], value)


def _noting(f: Frame, test: m.Expr) -> Value:
    match test:
        case m.Logic(operator="and"):
            result = f.local(_noting(f, test.parts[0]))
            for part in test.parts[1:]:
                with f.when(result):
                    f.set(result, _noting(f, part))
            return result
        case m.Compare(left=left, right=right) | m.Not(operand=m.Compare(left=left, right=right)):
            compare = test.operand if isinstance(test, m.Not) else test
            assert isinstance(compare, m.Compare)
            values = f.local(f.value(left)), f.local(f.value(right))
            shown = q.compared_in(test)
            _note(f, test, *(value for side, value in zip((left, right), values, strict=True) if side in shown))
            holds = op("==" if compare.operator == "is" else compare.operator, *values)
            return equal(holds, 0) if isinstance(test, m.Not) else holds
        case _:
            f.note(f.layout.failed_test.cell, 0)
            result = f.local(_looking_inside(f, test))
            with f.when(equal(f.layout.failed_test.cell, 0)):
                _note(f, test)
            return result


def _looking_inside(f: Frame, test: m.Expr) -> Value:
    """Leaves a note only if it is one of the game's conditions, and a test inside that fails."""
    match test:
        case m.Call() if _is_defined(test):
            given, doubts = expressions.operands(f, test)
            return unless_nothing(f, doubts, lambda: _condition(f, *given, name=test.signature.name))
        case m.Matches(description=m.Selection(filters=(m.Adjective(test=inner),)) as one):
            if isinstance(inner, m.Call) and _is_defined(inner) and k.fits(test.thing.type, one.kind):
                thing = f.values[one.variable] = f.held(f.value(test.thing))
                return unless_nothing(f, [thing] if doubtful(f, test.thing) else [], lambda: _looking_inside(f, inner))
            return f.value(test)
        case _:
            return f.value(test)


def _is_defined(call: m.Call) -> bool:
    """Another player's condition is not looked into, since "your" in there would not mean the reader."""
    return call.signature.origin == "defined" and (isinstance(call.subject, m.You) or not call.signature.personal)


@routine(pure=True)
def _condition(f: Frame, subject: Value, *arguments: Value, name: str) -> None:
    """Leaves no note if its own tests hold, since it can then only have been forbidden."""
    result = f.local(_noting(f, expressions.enter_definition(f, name, subject, arguments)))
    with f.when(result):
        f.note(f.layout.failed_test.cell, 0)
    f.give(hooks.modified(f, name, subject, result, *arguments))
