"""Spells out dry runs.

A procedure that a dry run reaches gets a dry twin, whose writes go on a trail and are taken back afterwards. A region
gets one too, cut off after its last way to fail, and entered just after one of its choices. A dry run that reaches
another choice tries each option the same way, so the search needs no continuations.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from .. import program as p
from ..program import Load, Local, Value
from . import drafts as d
from .builder import FRAME, equal
from .frame import MAX_STEPS
from .layout import TRAIL_CELLS, Layout
from .resuming import with_entries

_PROBE_STEPS = 50
_CELLS_A_MOVE = 24


@dataclass(frozen=True)
class _Twin:
    name: str
    body: d.Draft
    entries: Mapping[int, int]  # from an entry's number to its position, from 1
    live: int


def spell_out(drafts: Mapping[str, d.DraftProcedure], layout: Layout, deepest: Value) -> dict[str, p.Procedure]:
    """No dry run starts beyond the stack address `deepest`."""
    return _DryRuns(drafts, layout, deepest).procedures()


def _own_parts(code: d.Draft) -> Iterator[Any]:
    """What a region's twin is made of, leaving out the regions inside it."""
    for part in code:
        yield part
        if isinstance(part, p.If) and isinstance(part.test, int):
            yield from _own_parts(part.then if part.test else part.orelse)
        elif not isinstance(part, d.Region):
            for block in (part.dry,) if isinstance(part, d.Mode) else d.inner_blocks(part):
                yield from _own_parts(block)


def _can_fail(instruction: object) -> bool:
    return any(isinstance(part, d.Fail) for part in _own_parts((instruction,)))


def _cut(code: d.Draft) -> d.Draft:
    """The code up to its last way to fail, and then success."""
    last = next((at for at in reversed(range(len(code))) if _can_fail(code[at])), None)
    if last is None:
        return (d.Settle(),)
    final = code[last]
    if isinstance(final, p.If):
        final = p.If(final.test, _cut(final.then), _cut(final.orelse))
    elif isinstance(final, p.Block) and not final.repeats:
        final = replace(final, body=_cut(final.body))
    return (*code[:last], final, d.Settle())


class _DryRuns:
    def __init__(self, drafts: Mapping[str, d.DraftProcedure], layout: Layout, deepest: Value) -> None:
        self.drafts, self.layout = drafts, layout
        self.trail = layout.scratch("trail", range(TRAIL_CELLS + _CELLS_A_MOVE * layout.where.count))
        self.deepest = deepest
        self.twins: dict[int, _Twin] = {}  # by entry
        self.wanted: list[tuple[str, d.DraftProcedure, _Twin | None]] = []
        self.known: set[str] = set()

    def procedures(self) -> dict[str, p.Procedure]:
        for draft in self.drafts.values():
            for region in (part for part in d.every(draft.body) if isinstance(part, d.Region)):
                body = _cut(region.body)
                if entries := [part for part in _own_parts(body) if isinstance(part, d.Entry)]:
                    positions = {entry.number: at for at, entry in enumerate(entries, 1)}
                    twin = _Twin(f"{draft.name}: region {region.number}", body, positions, max(e.live for e in entries))
                    self.twins |= dict.fromkeys(positions, twin)
        found = {procedure.name: procedure for procedure in self.helpers()}
        for name, draft in self.drafts.items():
            body = _Version(self, draft, dry=False).code((*draft.entrance, *draft.body))
            found[name] = p.Procedure(name, draft.parameters, draft.locals + 1, body)
        while self.wanted:
            name, draft, twin = self.wanted.pop()
            found[name] = self.dry_procedure(name, draft, twin)
        return found

    def want(self, name: str, draft: d.DraftProcedure, twin: _Twin | None = None) -> str:
        if name not in self.known:
            self.known.add(name)
            self.wanted.append((name, draft, twin))
        return name

    def dry_procedure(self, name: str, draft: d.DraftProcedure, twin: _Twin | None) -> p.Procedure:
        entrance = _Version(self, draft, dry=True).code(draft.entrance)
        if twin is None:
            body = _Version(self, draft, dry=True).code(draft.body)
            return p.Procedure(name, draft.parameters, draft.locals + 1, (*entrance, *body))
        # The entry arrives in the parameter after the live locals, which the body may reuse.
        resume, branch = Local(draft.locals + 1), Local(draft.locals + 2)
        body = _Version(self, draft, dry=True).code(twin.body, twin)
        entered = with_entries(body, lambda part: isinstance(part, d.Entry), lambda _, __: (), resume, branch)
        # A line of choices that goes on and on, as in a loop that the player decides when to leave, is no dead end.
        lay = self.layout
        far = (self.deepest < FRAME) | (lay.trail_top > self.trail.count - TRAIL_CELLS // 4)
        give_up = p.If(far, (p.Store(lay.settled.address, 1), p.Return(0)))
        start = (give_up, *entrance, p.Set(resume, Local(twin.live)))
        return p.Procedure(name, twin.live + 1, draft.locals + 3, (*start, *entered))

    def helpers(self) -> list[p.Procedure]:
        lay, trail, top = self.layout, self.trail, self.layout.trail_top

        def store(cell: Load, value: Value) -> p.Store:
            return p.Store(cell.address, value)

        def trap_if(test: Value, error: str) -> p.If:
            return p.If(test, (store(lay.error, p.ERRORS.index(error)), p.Trap()))

        address, value = Local(0), Local(1)
        write = (
            trap_if(top >= trail.count, "too-deep"),
            *(store(trail[top], address), store(trail[top + 1], Load(address)), store(top, top + 2)),
            p.Store(address, value),
        )
        # A dry run's token holds what it must put back: the top of the trail, who probes, and whether it is settled.
        prober, token = Local(0), Local(1)
        begin = (
            *(store(lay.steps, lay.steps + _PROBE_STEPS), trap_if(lay.steps > MAX_STEPS, "endless")),
            p.Set(token, (top << 9) | (lay.prober << 1) | lay.settled),
            p.If(equal(lay.prober, 0), (store(lay.prober, prober),)),
            *(store(lay.settled, 0), p.Return(token)),
        )
        token, settled = Local(0), Local(1)
        undo = (p.If(top <= (token >> 9), (p.Break(1),)), store(top, top - 2), p.Store(trail[top], trail[top + 1]))
        end = (
            *(p.Block(1, undo, repeats=True), p.Set(settled, lay.settled)),
            *(store(lay.prober, (token >> 1) & 0xFF), store(lay.settled, token & 1), p.Return(settled)),
        )
        return [p.Procedure("write", 2, 2, write), p.Procedure("begin", 1, 2, begin), p.Procedure("end", 1, 2, end)]


class _Version:
    """One procedure's code as it runs for real, or in a dry run."""

    def __init__(self, runs: _DryRuns, draft: d.DraftProcedure, *, dry: bool) -> None:
        self.runs, self.draft, self.dry, self.layout = runs, draft, dry, runs.layout
        self.spare = Local(draft.locals)
        self.labels: set[int] = set()

    def code(self, code: d.Draft, twin: _Twin | None = None) -> Any:
        return tuple(part for instruction in code for part in self.instruction(instruction, twin))

    def instruction(self, part: Any, twin: _Twin | None) -> d.Draft:
        lay = self.layout
        match part:
            case p.If(test=int()):
                return self.code(part.then if part.test else part.orelse, twin)
            case p.If():
                then, orelse = self.code(part.then, twin), self.code(part.orelse, twin)
                return (p.If(part.test, then, orelse),) if then or orelse else ()
            case p.Block():
                self.labels.add(part.label)
                return (replace(part, body=self.code(part.body, twin)),)
            case p.Break() if part.label not in self.labels:
                return self.instruction(d.Settle(), twin)
            case d.Region():
                return self.code(part.body)
            case d.Mode():
                return self.code(part.dry if self.dry else part.real, twin)
            case d.Write():
                trailed = p.Call(self.spare, "write", (part.address, part.value))
                return (trailed if self.dry else p.Store(part.address, part.value),)
            case d.Entry():
                return (part,) if twin else ()
            case d.Probe():
                return self.probe(part)
            case d.Fail():
                return (p.Break(part.label) if part.label in self.labels and not twin else p.Return(0),)
            case d.Settle():
                return p.Store(lay.settled.address, 1), p.Return(0)
            case p.Emit() | d.Pause() if self.dry:
                return ()
            case p.Call() if self.dry and not (callee := self.runs.drafts[part.procedure]).pure:
                call = replace(part, procedure=self.runs.want(f"{callee.name}: dry", callee))
                return call, p.If(lay.settled, (p.Return(0),))
            case _:
                return (part,)

    def probe(self, probe: d.Probe) -> d.Draft:
        twin = self.runs.twins.get(probe.entry)
        if twin is None:
            return (p.Set(probe.result, 1),)
        arguments = (probe.frame, *map(Local, range(FRAME.index + 1, twin.live)), twin.entries[probe.entry])
        return (
            p.Call(probe.result, "begin", (probe.prober,)),
            p.Call(self.spare, self.runs.want(twin.name, self.draft, twin), arguments),
            p.Call(probe.result, "end", (probe.result,)),
        )
