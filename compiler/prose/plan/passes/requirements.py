"""A `require` becomes a part of the choice that it restricts, or a proviso of the step that needs just that."""

from __future__ import annotations

from dataclasses import replace

from .....dsl.frozen import frozen_object
from ....model import nodes as m
from ....model import queries as q
from ..idioms import YES, literal
from ..step_forms import alike, is_payment, is_yours


@frozen_object
class Proviso(m.Require):
    """Says only that the step before it has to be possible. Without that, the step would be skipped."""

    key: str = "proviso.choice"


def with_requirements_folded(steps: m.Block) -> m.Block:
    found: list[m.Step] = []
    for at, step in enumerate(steps):
        before = found[-1] if found else None
        if before and type(step) is m.Require and step.condition == YES:
            found.append(Proviso(step.span, YES, "proviso.all" if found[1:] else "proviso.possible"))
        elif (
            isinstance(before, m.Choose) and type(step) is m.Require and (narrowed := _narrowed(before, step.condition))
        ):
            found[-1] = narrowed
            # A later cost makes the choice needed anyway.
            if not any(is_payment(later) or isinstance(later, m.Require) for later in steps[at + 1 :]):
                found.append(Proviso(step.span, step.condition))
        elif isinstance(before, m.Require) and type(before) is m.Require and (key := _need(step, before.condition)):
            found[-1:] = step, Proviso(before.span, before.condition, key)
        else:
            found.append(step)
    return tuple(found)


def _narrowed(step: m.Choose, test: m.Expr) -> m.Choose | None:
    """Only a test that is plainly about the chosen thing makes a good relative clause."""
    pick, things = step.pick, step.pick.selection
    if (
        pick.quantity != "one"
        or not is_yours(step)
        or any(isinstance(one, m.Where | m.Extreme | m.Same) for one in things.filters)
    ):
        return None
    chosen, nodes = m.Ref(things.variable), m.walk(test)
    fact = test.operand if isinstance(test, m.Not) else test
    asked = fact.left if isinstance(fact, m.Compare) else fact
    is_its_own = (
        isinstance(asked, m.Call) and asked.arguments == (chosen,) and asked.signature.traits.reads != "location"
    )
    is_direct = m.Within(chosen) in nodes or (
        is_its_own and not (isinstance(fact, m.Compare) and isinstance(asked, m.Call) and asked.signature.personal)
    )
    if nodes.count(chosen) != 1 or not is_direct or any(isinstance(node, m.Logic | m.Cases) for node in nodes):
        return None
    return replace(step, pick=replace(pick, selection=replace(things, filters=(*things.filters, m.Where(test)))))


def _need(step: m.Step, test: m.Expr) -> str:
    """The key of the proviso, if the test says no more than that the step can be taken."""
    if not is_yours(step) or q.is_sealed(step):
        return ""
    match step, test:
        case m.Assign(operator="subtract"), m.Compare(operator=">="):
            is_same = test.left == step.target and literal(test.right) == literal(step.value) is not None
            return "proviso.enough" if is_same else ""
        case m.ChooseOne(), m.Logic(operator="or") if len(step.options) == len(test.parts):
            firsts = [option[0] for option in step.options if len(option) == 1]
            is_same = len(firsts) == len(test.parts) and all(
                any(_picks(one, part) for one in firsts) for part in test.parts
            )
            is_same = is_same and all(any(_picks(one, part) for part in test.parts) for one in firsts)
            return "proviso.choice" if is_same else ""
        case _:
            return "proviso.choice" if _picks(step, test) else ""


def _picks(step: m.Step, test: m.Expr) -> bool:
    """Whether all that the step asks for is one of the things of which the test wants any."""
    is_sure = isinstance(step, m.Choose) or (isinstance(step, m.Do) and step.call.signature.traits.commutes)
    match q.picks_of(step), test:
        case [m.Pick(quantity="one") as pick], m.Measure(operator="any") if is_sure and is_yours(step):
            return alike(pick.selection, test.collection)
        case _:
            return False
