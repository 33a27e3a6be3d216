"""Lets the runtime see each outcome of chance before it counts, and replace it, as a replay does.

The generator draws first even then, so its streams stand where they would have, whatever the runtime does.
"""

from __future__ import annotations

from ...ir import high_level as h
from ...ir.program import Value
from .frame import Frame


def site(f: Frame, kind: str, about: object = None) -> int:
    return f.lowering.site(kind, f.span, about) if f.fed else 0


def submit(f: Frame, site: Value, subject: Value, options: Value, drawn: Value) -> Value:
    """Gives the outcome that counts: the one drawn, unless the cell `attended` is set and the runtime changes it."""
    if not f.fed:
        return drawn
    lay, answer = f.layout, f.local(drawn)
    with f.when(lay.attended):
        for cell, value in ((lay.asked, site), (lay.asked_player, subject), (lay.options, options)):
            f.note(cell, value)
        f.note(lay.answer, answer)
        f.add(h.Pause())
        f.set(answer, lay.answer)
    return answer
