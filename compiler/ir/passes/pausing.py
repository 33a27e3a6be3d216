"""Lets a match pause at a decision.

To pause, each procedure on the way out saves its live locals and its resume point in the array. To go on, the host
calls the same entry point again, and each procedure on the way in restores them and skips to that point.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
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


class Pauses:
    """Knows which procedures can reach a pause. A pause goes no further out than an entry point."""

    def __init__(self, originals: Mapping[str, h.Procedure], entries: Collection[str], layout: Layout) -> None:
        asking: list[str] = []
        callers: dict[str, list[str]] = {}
        for name, original in originals.items():
            for part in _calls_and_pauses(original.body):
                if isinstance(part, h.Pause):
                    asking.append(name)
                elif part.procedure not in entries:
                    callers.setdefault(part.procedure, []).append(name)
        self.pausing, self.entries, self.layout = set(reached(asking, callers.get)), entries, layout
        self.frames = layout.scratch("frames", range(FRAME_CELLS))

    def added_to(self, procedure: p.Procedure) -> p.Procedure:
        if procedure.name not in self.pausing:
            return procedure
        return _pausing(procedure, self, is_example=procedure.name in self.entries and procedure.name != "play")


def _calls_and_pauses(code: h.Code) -> Iterator[p.Call | h.Pause]:
    """Those of real play, since a dry run never pauses."""
    blocks = [code]
    while blocks:
        for part in blocks.pop():
            kind = type(part)
            if kind is p.If:
                is_decided = isinstance(part.test, int)
                blocks += (part.then if part.test else part.orelse,) if is_decided else (part.then, part.orelse)
            elif kind is p.Block or kind is h.Region:
                blocks.append(part.body)
            elif kind is h.Mode:
                blocks.append(part.real)
            elif kind is p.Call or kind is h.Pause:
                yield part
            elif kind is p.Return or kind is p.Break:
                break


def _pausing(procedure: p.Procedure, pauses: Pauses, *, is_example: bool) -> p.Procedure:
    layout, pausing, frames = pauses.layout, pauses.pausing, pauses.frames
    top, suspended = layout.frames_top, layout.suspended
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
