"""A dry run passes over a step whose outcome the chooser cannot know, and notes what it may have changed.

The cell `unknown` has a bit for each such part of the table. A later step that reads one is passed over in its turn, so
the run fails only at a cost that would fail whatever happened.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from ...ir import high_level as h
from ...ir.builder import equal, negated
from ...ir.layout import TRAIL_CELLS
from ...ir.program import Load, Local, Value
from ...model import nodes as m
from .. import step_analysis
from ..state.containers import audience
from ..state.frame import DONE, Frame
from .footprints import ANYTHING, BOARD, DICE, ORDER, Code, footprints
from .unknown_steps import brings_into_play, head_of, is_taken_together, unknown_steps

_PASSED = 1  # the bit that says only that something unknown has happened
_BITS = 61  # for parts. Any more share them, which only makes look-ahead more cautious


@lru_cache(maxsize=16)
def _bits(model: m.Model) -> dict[str, int]:
    nouns = model.nouns
    parts = (BOARD, DICE, ORDER, *nouns.resources, *nouns.zones, *nouns.states)
    return {part: 2 << at % _BITS for at, part in enumerate(parts)} | {ANYTHING: (2 << _BITS) - 1}


def _mask(f: Frame, parts: Iterable[str]) -> int:
    return sum({_bits(f.lowering.model).get(part, 0) for part in ([ANYTHING] if ANYTHING in parts else parts)})


def _unknown(f: Frame) -> Load:
    return f.layout.cell("unknown")


def _is_used(f: Frame) -> bool:
    steps = unknown_steps(f.lowering.model)
    return bool(steps.found or steps.apart)


def _lose_track(f: Frame, parts: frozenset[str]) -> None:
    if ANYTHING in parts:
        f.settle()
    else:
        f.write(_unknown(f), _unknown(f) | (_mask(f, parts) | _PASSED))


@contextmanager
def step(f: Frame, step: m.Step, made: Local | None, is_named: Value) -> Iterator[None]:
    """Around every step. `is_named` is whether the earlier steps that it refers to were taken."""
    if not _is_used(f) or f.arranging:
        yield
        return
    model = f.lowering.model
    steps, whole = unknown_steps(model), footprints(model).of(step)
    with f.block() as passed:

        def pass_over() -> None:
            _lose_track(f, frozenset([ANYTHING]) if step in steps.caught else whole.writes)
            if made is not None:
                f.set(made, 0)
            f.leave(passed)

        reads = _mask(f, _reads_first(model, step) if _has_own_steps(step) else whole.reads)
        if reads or is_named != 1:
            with f.dry(), f.when(_unknown(f)), f.when((_unknown(f) & reads) | negated(is_named)):
                pass_over()
        if step in steps.reading:
            with f.dry(), f.when(is_named & equal(f.layout.settled, 0)):
                for part in head_of(step):
                    f.held(f.value(part))
                with f.when(f.layout.settled):
                    f.note(f.layout.settled, 0)
                    pass_over()
        if step in steps.found and is_taken_together(step):
            with f.dry():
                pass_over()
        with f.using(pass_over=pass_over, is_unknown=step in steps.found):
            yield


def _has_own_steps(step: m.Step) -> bool:
    """Whether the steps inside it are sure to be taken as they come, so that each can be passed over by itself."""
    if isinstance(step, m.Do):
        return step.call.signature.origin == "defined" and not step_analysis.has_picks(step)
    return isinstance(step, m.If | m.Repeat | m.ForEach)


def _reads_first(model: m.Model, step: m.Step) -> frozenset[str]:
    parts = (step.call,) if isinstance(step, m.Do) else (*head_of(step), getattr(step, "key", None))
    return footprints(model).of(parts, calling=False).reads


@contextmanager
def primitive(f: Frame, call: m.Call, first: Value = 0) -> Iterator[None]:
    """Around the routine of a primitive action, once its arguments are picked. `first` is the first of them."""
    how, into_play = call.signature.traits.unforeseen, brings_into_play(f.lowering.model, call)
    if not (f.is_unknown and (how or into_play)):
        yield
        return
    parts, zones = footprints(f.lowering.model), f.nouns.zones.values()
    writes = parts.of(m.Do(call.span, call)).writes
    into_play |= any(zone.live and zone.seen != "everyone" for zone in zones)
    if how == "draws" and ANYTHING not in writes and not into_play:
        # The cards are moved unseen, so that it is known how many there are.
        drawing = f.layout.cell("drawing")
        with f.dry():
            f.write(drawing, _mask(f, writes if parts.refills else ()) | _PASSED)
        yield
        with f.dry():
            f.write(drawing, 0)
        return
    with f.block() as passed:
        with f.dry(), f.provided(1 if how else equal(audience(f, first) & f.layout.prober, 0)):
            _lose_track(f, writes)
            f.leave(passed)
        yield


def apart(f: Frame, code: Code, run: Callable[[], Value]) -> Value:
    """Gives what `run` gives, which is the call of an ability or an action that has a procedure of its own.

    A choice in there cannot look beyond that procedure. So a dry run first tries it alone, and passes over it if that
    comes to a choice or to something unknown.
    """
    model = f.lowering.model
    if code not in unknown_steps(model).apart:
        return run()
    done, ends_early, entry = f.local(DONE), f.local(0), next(f.lowering.entry_numbers)
    with f.dry(), f.using(needed=False, ahead=False), f.attempt() as label:
        f.add(h.Probe(ends_early, entry, f.layout.prober, f.next_frame(), False))
        f.leave(label)
        f.add(h.Entry(entry, f.live))
        run()
        f.add(h.Fail(label))
    with f.when(ends_early), f.dry():
        _lose_track(f, footprints(model).in_doubt_after(code))
    with f.when(negated(ends_early)):
        f.set(done, run())
    return done


def before_drawing(f: Frame, source: Value, exhausted: int) -> None:
    """The cell `drawing` says what is unknown if the pile must be refilled. While it is 0, a draw ends the dry run."""
    if not _is_used(f):
        f.settle()
        return
    drawing = f.layout.cell("drawing")
    with f.dry():
        with f.when(equal(drawing, 0)):
            f.settle()
        with f.when(equal(f.layout.size[source], 0)):
            f.write(_unknown(f), _unknown(f) | drawing)
            f.leave(exhausted)
        with f.when(equal(_unknown(f), 0)):
            f.write(_unknown(f), _PASSED)


def after_pass(f: Frame, *, counted: bool) -> None:
    """Leaves a loop whose end may depend on something unknown, or that is too long to follow."""
    if f.pass_over:
        with f.dry(), f.when(_unknown(f)), f.provided(f.layout.trail_top > TRAIL_CELLS // 2 if counted else 1):
            f.pass_over()


def commit(f: Frame) -> None:
    if _is_used(f):
        with f.dry(), f.when(_unknown(f)):
            f.settle()
