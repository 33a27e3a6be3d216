"""Counts what happens in each period, and answers the questions about it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ...ir.builder import among, differs, equal
from ...ir.layout import EVERYONE
from ...ir.program import Array, Load, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model.analysis.leaving_play import whereabouts
from ...model.tracking.tallies import Tally, is_for_the_asker, particular, tallies, tally_for
from ..state import lasting
from ..state.arithmetic import arithmetic
from ..state.containers import audience
from ..state.frame import Frame, routine
from . import selections
from .patterns import return_unless_it_fits


def _actors(f: Frame) -> int:
    """With 0, under which go the steps that are nobody's."""
    return f.nouns.ranges[k.ACTOR].stop


def _cells(f: Frame, tally: Tally) -> Array:
    return f.layout.array(tally.array, range(_actors(f) * (len(f.nouns.ranges[tally.by]) if tally.by else 1)))


def _row(f: Frame, tally: Tally, thing: Value) -> Value:
    return (thing - f.nouns.ranges[tally.by].start) * _actors(f) if tally.by else 0


def _all(f: Frame) -> list[Tally]:
    return list(tallies(f.lowering.model).values())


def tells_apart(f: Frame, family: k.Kind) -> bool:
    return any(one.by and k.overlaps(one.by, family) for one in _all(f))


def are_kept(f: Frame, point: str) -> bool:
    return any(one.question.pattern.point == point for one in _all(f))


def count(f: Frame, point: str, actor: Value, *arguments: Value, card_drawn: bool = False) -> None:
    """An event that has been completed. A draw may find fewer cards than it wants, so those are counted one by one."""
    for tally in (one for one in _all(f) if one.question.pattern.point == point):
        pattern = tally.question.pattern
        if card_drawn != (tally.question.amount and pattern.signature is p.DRAW):
            continue
        with f.provided(equal(f.layout.quiet, 0) if f.told else 1):
            if not is_for_the_asker(pattern):
                _count(f, actor, *arguments, tally=tally)
                continue
            with f.counting(1, _actors(f)) as asker, f.using(you=asker):
                who = pattern.who
                is_meant = selections.matches(f, actor, k.ACTOR, who) if isinstance(who, m.Selection) else 1
                with f.provided(is_meant):
                    _count(f, asker, *arguments, tally=tally)


@routine()
def _count(f: Frame, actor: Value, *arguments: Value, tally: Tally) -> None:
    question, lay = tally.question, f.layout
    pattern, asked = question.pattern, particular(question.pattern)
    if question.period.action:
        f.give_if(equal(lasting.run_of(f, question.period.action), 0), 0)
    tests = tuple(None if at in asked else test for at, test in enumerate(pattern.tests))
    for test, card in zip(tests, arguments, strict=True):
        if isinstance(test, m.Selection) and test.kind.within(k.CARD) and test.filters != whereabouts(test):
            # What not everyone can see fits no description, or the count would tell a secret.
            is_open = equal(lay.onlookers[lay.where[card]], EVERYONE) & equal(lay.face_down[card], 0)
            f.give_if(equal(is_open, 0) & differs(audience(f, card), EVERYONE), 0)
    f.you = f.local(actor + equal(actor, 0))
    described = m.Pattern(pattern.signature, "anyone", pattern.actor, pattern.variables, tests, pattern.resource)
    return_unless_it_fits(f, described, m.Guard(), 0, actor, arguments, is_over=True)
    thing = arguments[asked[0]] if asked else 0
    if tally.by:
        f.give_if(equal(among(thing, f.nouns.ranges[tally.by]), 0), 0)
    cell = _cells(f, tally)[_row(f, tally, thing) + actor]
    f.write(cell, arithmetic(f, "+", cell, arguments[0], f.span) if question.amount and pattern.resource else cell + 1)


def answer(f: Frame, question: m.Happened) -> Value:
    tally, pattern = tally_for(f.lowering.model, question), question.pattern
    asked = (pattern.tests[at] for at in particular(pattern))
    thing = next((f.held(f.value(test)) for test in asked if test), 0)
    total, cells = f.local(0), _cells(f, tally)
    with f.provided(among(thing, f.nouns.ranges[tally.by]) if tally.by else 1):
        row = f.held(_row(f, tally, thing))
        who = m.You(f.nouns.actor) if is_for_the_asker(pattern) else pattern.who
        if isinstance(who, str | m.Selection):
            with f.counting(0, _actors(f)) if isinstance(who, str) else selections.members(f, who) as actor:
                f.set(total, arithmetic(f, "+", total, cells[row + actor], f.span))
        else:
            actor = f.held(f.value(who))
            with f.when(actor):
                f.set(total, cells[row + actor])
    return total > 0 if question.type == k.FLAG else total


@routine()
def _clear(f: Frame, *, tally: Tally) -> None:
    cells = _cells(f, tally)
    with f.counting(0, cells.count) as at, f.when(cells[at]):
        f.write(cells[at], 0)


def begin_period(f: Frame, *, turn: bool) -> None:
    for tally in (one for one in _all(f) if one.question.period.unit == ("turn" if turn else "round")):
        _clear(f, tally=tally)


@contextmanager
def afresh_in(f: Frame, action: str) -> Iterator[None]:
    """Each run of an action has counts of its own, even one that happens inside another."""
    own = [one for one in _all(f) if one.question.period.action == action]
    outer = [f.space(_cells(f, one).count) for one in own]
    for tally, kept in zip(own, outer, strict=True):
        with f.counting(0, _cells(f, tally).count) as at:
            f.note(Load(kept + at), _cells(f, tally)[at])
        _clear(f, tally=tally)
    yield
    for tally, kept in zip(own, outer, strict=True):
        with f.counting(0, _cells(f, tally).count) as at, f.when(differs(_cells(f, tally)[at], Load(kept + at))):
            f.write(_cells(f, tally)[at], Load(kept + at))
