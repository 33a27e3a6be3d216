"""What an option would cost, found by taking it on a copy."""

from __future__ import annotations

from ...compiler.model.primitives import PAY
from ...compiler.model.queries import is_sealed
from .machine import Machine, RuleError


def payments(machine: Machine, index: int) -> dict[str, int]:
    """What the chooser would pay straight away. Empty if finding out would reveal a secret."""
    decision = machine.decision()
    if is_sealed(decision.question.step):
        return {}
    trial, start = machine.copy(), len(machine.raw_events)
    # As in a dry run, reading a card that this seat has not seen will set the cell `settled`.
    trial.write("prober", 1 << decision.seat)
    try:
        trial.choose(index)
    except RuleError:
        return {}
    paid: dict[str, int] = {}
    for event in [] if trial.read("settled") else trial.events(decision.seat, start):
        amount = event.arguments[0] if event.arguments else None
        if event.site.kind == PAY.name and event.actor.number == decision.seat + 1 and isinstance(amount, int):
            paid[str(event.site.about)] = amount
        elif paid or not (event.site.kind == "modified" or getattr(event.site.about, "origin", "") == "defined"):
            break
    return paid
