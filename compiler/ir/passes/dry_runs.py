"""Turns the high-level instructions of look-ahead into plain ones.

A procedure that a dry run reaches gets a dry twin, whose writes go on a trail and are taken back afterwards. What
follows each choice in its region becomes a procedure too, cut off after its last way to fail. A dry run that reaches
another choice tries each option in the same way, so no state of the search is kept but the stack.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import reduce
from itertools import groupby
from operator import or_
from typing import Any

from ....dsl.frozen import frozen_value
from .. import high_level as h
from .. import program as p
from ..builder import FRAME
from ..layout import MAX_STEPS, TRAIL_CELLS, Layout
from ..program import Load, Local, Value
from .liveness import indices, read_at

_PROBE_STEPS = 50
_CELLS_A_MOVE = 24
_SPARES = 2  # locals: one for a result or an address, and one for the top of the trail
_STRAIGHT, _LEAVING, _UNCHANGED = {h.Write, p.Set}, {p.Break, p.Return}, {p.Store, p.Return, p.Trap, h.Append}


@frozen_value
class _AfterChoice:
    """The code that follows a choice, and the locals that it reads."""

    name: str
    body: h.Code
    given: list[int]
    writes: bool  # whether it changes the match, or tries further choices


def _store(cell: Load, value: Value) -> p.Store:
    return p.Store(cell.address, value)


def _own_parts(code: h.Code) -> Iterator[Any]:
    """The instructions that a dry run of this code can meet, leaving out the regions inside it."""
    for part in code:
        yield part
        if isinstance(part, p.If) and isinstance(part.test, int):
            yield from _own_parts(part.then if part.test else part.orelse)
        elif not isinstance(part, h.Region):
            for block in (part.dry,) if isinstance(part, h.Mode) else h.inner_blocks(part):
                yield from _own_parts(block)


def _can_fail(instruction: object) -> bool:
    return any(isinstance(part, h.Fail) for part in _own_parts((instruction,)))


def _cut(code: h.Code) -> h.Code:
    """The code up to its last way to fail, and then success."""
    last = next((at for at in reversed(range(len(code))) if _can_fail(code[at])), None)
    if last is None:
        return (h.Settle(),)
    final = code[last]
    if isinstance(final, p.If):
        final = p.If(final.test, _cut(final.then), _cut(final.orelse))
    elif isinstance(final, p.Block) and not final.repeats:
        final = replace(final, body=_cut(final.body))
    return (*code[:last], final, h.Settle())


def _sequels(code: h.Code) -> Iterator[tuple[h.Entry, h.Code]]:
    """Each entry of a region, with the code that runs from there on."""
    for at, part in enumerate(code):
        if isinstance(part, h.Entry):
            yield part, code[at + 1 :]
        elif not isinstance(part, h.Region):
            for block in (part.dry,) if isinstance(part, h.Mode) else h.inner_blocks(part):
                for entry, rest in _sequels(block):
                    if isinstance(part, p.Block):
                        rest = (p.Block(part.label, (*rest, part) if part.repeats else rest),)
                    yield entry, (*rest, *code[at + 1 :])


class DryRuns:
    def __init__(self, originals: Mapping[str, h.Procedure], layout: Layout, deepest: Value) -> None:
        """No dry run starts beyond the stack address `deepest`."""
        self.originals, self.layout, self.deepest = originals, layout, deepest
        self.trail = layout.scratch("trail", range(TRAIL_CELLS + _CELLS_A_MOVE * layout.where.count))
        self.unknown = layout.arrays.get("unknown")
        self.helpers = {procedure.name: procedure for procedure in self._helpers()}
        self.wanted: dict[str, tuple[h.Procedure, _AfterChoice | None]] = {}  # the dry procedures called so far
        self._sequels: dict[str, dict[int, _AfterChoice]] = {}
        self._differs: dict[str, bool] = {}

    def knows(self, name: str) -> bool:
        return name in self.originals or name in self.wanted or name in self.helpers

    def procedure(self, name: str) -> p.Procedure:
        if original := self.originals.get(name):
            body = _Version(self, original, dry=False).code((*original.entrance, *original.body))
            return p.Procedure(name, original.parameters, original.locals + _SPARES, body)
        return self.helpers.get(name) or self.dry_procedure(name, *self.wanted[name])

    def sequels_in(self, original: h.Procedure) -> Mapping[int, _AfterChoice]:
        """By entry, for those that can fail."""
        if original.name not in self._sequels:
            found = {}
            for region in (part for part in h.every(original.body) if isinstance(part, h.Region)):
                for entry, rest in _sequels(region.body):
                    if len(body := _cut(rest)) > 1:
                        read = reduce(or_, map(read_at, h.every(body, dry=True)), 1 << FRAME.index)
                        given = indices(read & (1 << entry.live) - 1)
                        writes = any(map(self.writes, h.every(body, dry=True)))
                        found[entry.number] = _AfterChoice(f"{original.name}: from {entry.number}", body, given, writes)
            self._sequels[original.name] = found
        return self._sequels[original.name]

    def writes(self, part: object) -> bool:
        if isinstance(part, p.Call):
            return not self.originals[part.procedure].pure
        return isinstance(part, h.Write | h.Probe)

    def differs_when_dry(self, name: str) -> bool:
        if name not in self._differs:
            original = self.originals[name]
            self._differs[name] = not original.pure or any(
                isinstance(part, h.Mode) or (isinstance(part, p.Call) and self.differs_when_dry(part.procedure))
                for part in h.every(original.body)
            )
        return self._differs[name]

    def want(self, name: str, original: h.Procedure, sequel: _AfterChoice | None = None) -> str:
        self.wanted[name] = original, sequel
        return name

    def dry_procedure(self, name: str, original: h.Procedure, sequel: _AfterChoice | None) -> p.Procedure:
        entrance = _Version(self, original, dry=True).code(original.entrance)
        if sequel is None:
            body = _Version(self, original, dry=True).code(original.body)
            return p.Procedure(name, original.parameters, original.locals + _SPARES, (*entrance, *body))
        body = _Version(self, original, dry=True).code(sequel.body, sequel)
        # Each parameter moves up to the local that it stands for, the last first so that none is overwritten.
        start: list[Any] = [p.Set(Local(to), Local(at)) for at, to in enumerate(sequel.given) if at != to][::-1]
        if sequel.writes:
            # Running out of room counts as success: a loop that the player may leave at any time is no dead end.
            far = (self.deepest < FRAME) | (self.layout.trail_top > self.trail.count - TRAIL_CELLS // 4)
            if self.unknown:  # nor is a long search past chance an endless rule
                far |= (self.unknown.cell > 0) & (self.layout.steps > MAX_STEPS // 4)
            start.append(p.If(far, (_store(self.layout.settled, 1), p.Return(0))))
            start.append(_store(self.layout.steps, self.layout.steps + _PROBE_STEPS))
            start.append(self.trap_if(self.layout.steps > MAX_STEPS, "endless"))
        return p.Procedure(name, len(sequel.given), original.locals + _SPARES, (*start, *entrance, *body))

    def trap_if(self, test: Value, error: str) -> p.If:
        return p.If(test, (_store(self.layout.error, p.ERRORS.index(error)), p.Trap()))

    def _helpers(self) -> list[p.Procedure]:
        lay, trail, top = self.layout, self.trail, self.layout.trail_top
        mark, at = Local(0), Local(1)
        undo = (p.If(at <= mark, (p.Break(1),)), p.Set(at, at - 2), p.Store(trail[at], trail[at + 1]))
        unwind = (p.Set(at, top), p.Block(1, undo, repeats=True), _store(top, mark))
        # A dry run's token holds what it must put back: the top of the trail, who probes, and whether it is settled.
        prober, token = Local(0), Local(1)
        begin = (
            p.Set(token, (top << 9) | (lay.prober << 1) | lay.settled),
            _store(lay.prober, p.Either(lay.prober, lay.prober, prober)),
            *(_store(lay.settled, 0), p.Return(token)),
        )
        token, settled = Local(0), Local(1)
        end = (
            *(p.Call(settled, "unwind", (token >> 9,)), p.Set(settled, lay.settled)),
            *(_store(lay.prober, (token >> 1) & 0xFF), _store(lay.settled, token & 1), p.Return(settled)),
        )
        return [p.Procedure(name, 1, 2, body) for name, body in (("unwind", unwind), ("begin", begin), ("end", end))]


class _Version:
    """One procedure's code as it runs for real, or in a dry run."""

    def __init__(self, runs: DryRuns, original: h.Procedure, *, dry: bool) -> None:
        self.runs, self.original, self.dry, self.layout = runs, original, dry, runs.layout
        self.spare, self.top = Local(original.locals), Local(original.locals + 1)
        self.labels: set[int] = set()

    def code(self, code: h.Code, sequel: _AfterChoice | None = None) -> Any:
        found: list[Any] = []
        for straight, parts in groupby(code, lambda part: type(part) in _STRAIGHT):
            for part in [tuple(parts)] if straight else parts:
                last = found[-1] if found else None
                if type(last) in _LEAVING:
                    return tuple(found)
                # A probe may just have become a constant.
                if isinstance(part, p.If) and isinstance(last, p.Set) and last.local == part.test:
                    part = replace(part, test=last.value) if isinstance(last.value, int) else part
                found += self.writing(part) if isinstance(part, tuple) else self.instruction(part, sequel)
        return tuple(found)

    def writing(self, parts: h.Code) -> h.Code:
        """Lowers a run of writes. In a dry run they reserve their room on the trail together."""
        writes = sum(isinstance(part, h.Write) for part in parts)
        if not (self.dry and writes):
            return tuple(p.Store(part.address, part.value) if isinstance(part, h.Write) else part for part in parts)
        trail, top, address, at = self.runs.trail, self.top, self.spare, 0
        found: list[Any] = [p.Set(top, self.layout.trail_top), _store(self.layout.trail_top, top + 2 * writes)]
        found.append(self.runs.trap_if(top > trail.count - 2 * writes, "too-deep"))
        for part in parts:
            if isinstance(part, h.Write):
                found += p.Set(address, part.address), _store(trail[top + at], address)
                found += _store(trail[top + at + 1], Load(address)), p.Store(address, part.value)
                at += 2
            else:
                found.append(part)
        return tuple(found)

    def instruction(self, part: Any, sequel: _AfterChoice | None) -> h.Code:
        if type(part) in _UNCHANGED:
            return (part,)
        lay = self.layout
        match part:
            case p.If(test=int()):
                return self.code(part.then if part.test else part.orelse, sequel)
            case p.If():
                then, orelse = self.code(part.then, sequel), self.code(part.orelse, sequel)
                return (p.If(part.test, then, orelse),) if then or orelse else ()
            case p.Block():
                self.labels.add(part.label)
                return (p.Block(part.label, self.code(part.body, sequel), part.repeats),)
            case p.Break() if part.label not in self.labels:
                return self.instruction(h.Settle(), sequel)
            case h.Region():
                return self.code(part.body)
            case h.Mode():
                return self.code(part.dry if self.dry else part.real, sequel)
            case h.Entry():
                return ()
            case h.Probe():
                return self.probe(part)
            case h.Fail():
                return (p.Break(part.label) if part.label in self.labels and not sequel else p.Return(0),)
            case h.Settle():
                return p.Store(lay.settled.address, 1), p.Return(0)
            case p.Emit() | h.Pause() if self.dry:
                return ()
            case p.Call() if self.dry and self.runs.differs_when_dry(part.procedure):
                callee = self.runs.originals[part.procedure]
                call = replace(part, procedure=self.runs.want(f"{callee.name}: dry", callee))
                return (call,) if callee.pure else (call, p.If(lay.settled, (p.Return(0),)))
            case _:
                return (part,)

    def probe(self, probe: h.Probe) -> h.Code:
        sequel = self.runs.sequels_in(self.original).get(probe.entry)
        settles = self.dry and probe.settles
        if sequel is None:
            return self.instruction(h.Settle(), None) if settles else (p.Set(probe.result, 1),)
        arguments = (probe.frame, *map(Local, sequel.given[1:]))
        call = p.Call(self.spare, self.runs.want(sequel.name, self.original, sequel), arguments)
        if not settles:
            return p.Call(probe.result, "begin", (probe.prober,)), call, p.Call(probe.result, "end", (probe.result,))
        # On success, whoever began the dry run takes all of it back.
        tried = call, p.If(self.layout.settled, (p.Return(0),))
        if sequel.writes:
            tried = p.Set(probe.result, self.layout.trail_top), *tried, p.Call(self.spare, "unwind", (probe.result,))
        return *tried, p.Set(probe.result, 0)
