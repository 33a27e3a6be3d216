"""Lets a match pause at a decision.

To pause, each procedure on the way out saves its live locals and its resume point in the array. To go on, the host
calls the same entry point again, and each procedure on the way in restores them and skips to that point.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import Any

from ....dsl.reachability import reached
from .. import high_level as h
from .. import program as p
from ..builder import equal
from ..layout import FRAME_CELLS, Layout
from ..program import Local
from .liveness import indices, live_across


def _with_entries(
    code: h.Code,
    is_point: Callable[[Any], bool],
    at_point: Callable[[Any, int], h.Code],
    resume: Local,
    branch: Local,
) -> p.Code:
    """Code that skips to the point numbered `resume` (from 1, in reading order) and runs whole when that is 0."""
    passed = 0

    def block(instructions: h.Code) -> h.Code:
        nonlocal passed
        done: list[Any] = []
        plain: list[Any] = []
        for instruction in instructions:
            before = passed
            entered = one(instruction)
            if passed == before:
                plain.append(instruction)
                continue
            if plain:
                done.append(p.If(equal(resume, 0), tuple(plain)))
            done.append(p.If(resume <= passed, entered))
            plain = []
        # Control only gets in here for one of this block's points, so the last needs no test.
        return (*done[:-1], *done[-1].then, *plain) if done else instructions

    def one(instruction: Any) -> h.Code:
        nonlocal passed
        if is_point(instruction):
            passed += 1
            own = at_point(instruction, passed)
            return own if isinstance(instruction, h.Pause) else (p.Set(resume, 0), *own)
        if isinstance(instruction, p.Block):
            return (p.Block(instruction.label, block(instruction.body), instruction.repeats),)
        if not isinstance(instruction, p.If):
            return ()
        then = block(instruction.then)
        decide = p.If(resume, (p.Set(branch, resume <= passed),), (p.Set(branch, instruction.test),))
        return decide, p.If(branch, then, block(instruction.orelse))

    return block(code)


def with_pauses(
    procedures: Mapping[str, p.Procedure], entries: Collection[str], layout: Layout
) -> dict[str, p.Procedure]:
    """Rewrites every procedure that can reach a pause. A pause goes no further out than an entry point."""
    parts = {name: list(h.every(procedure.body)) for name, procedure in procedures.items()}
    callers: dict[str, set[str]] = {}
    for name, own in parts.items():
        for call in (part for part in own if isinstance(part, p.Call) and part.procedure not in entries):
            callers.setdefault(call.procedure, set()).add(name)
    asking = (name for name, own in parts.items() if any(isinstance(part, h.Pause) for part in own))
    pausing = set(reached(asking, callers.get))
    return {
        name: _pausing(one, pausing, layout, is_example=name in entries and name != "play") if name in pausing else one
        for name, one in procedures.items()
    }


def _pausing(procedure: p.Procedure, pausing: set[str], layout: Layout, *, is_example: bool) -> p.Procedure:
    frames, top, suspended = layout.scratch("frames", range(FRAME_CELLS)), layout.frames_top, layout.suspended
    resume, branch = Local(procedure.locals), Local(procedure.locals + 1)
    out = 0  # a label that no block has

    def at_point(point: Any, number: int) -> h.Code:
        leave = (p.Set(resume, number), p.Break(out))
        if isinstance(point, p.Call):
            return point, p.If(suspended, leave)
        resumed = (p.Set(resume, 0), p.Store(suspended.address, 0))
        return (p.If(resume, resumed, (p.Store(suspended.address, 1), *leave)),)

    def is_point(part: Any) -> bool:
        return isinstance(part, h.Pause) or (isinstance(part, p.Call) and part.procedure in pausing)

    saved = [*map(Local, indices(live_across(procedure.body, is_point))), resume]
    # The end of the game drops all that was under way. Only an example goes on, to look at the final table.
    dropped = p.If(layout.over, (p.Store(suspended.address, 0), p.Return(0)))
    restore = (
        *(() if is_example else (dropped,)),
        p.Set(branch, top - len(saved)),
        p.Store(top.address, branch),
        *(p.Set(local, frames[branch + at]) for at, local in enumerate(saved)),
    )
    save = (
        *(() if is_example else (p.If(layout.over, (p.Return(0),)),)),
        p.Set(branch, top),
        p.If(branch > FRAME_CELLS - len(saved), (p.Store(layout.error.address, p.ERRORS.index("too-deep")), p.Trap())),
        *(p.Store(frames[branch + at].address, local) for at, local in enumerate(saved)),
        p.Store(top.address, branch + len(saved)),
    )
    body = (*_with_entries(procedure.body, is_point, at_point, resume, branch), p.Return(0))
    return replace(procedure, locals=procedure.locals + 2, body=(p.If(suspended, restore), p.Block(out, body), *save))
