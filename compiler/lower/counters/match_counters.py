"""Counts what happens in a real match. In a program that is not counted, none of this writes any code."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ...ir.builder import differs, equal
from ...ir.counter_columns import LARGEST_FIGURE, MAX_ROUNDS, sort_of
from ...ir.program import Copy, Either, Load, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model.queries import is_ban
from ..queries import winners
from ..queries.patterns import return_unless_it_fits
from ..state.arithmetic import clamped
from ..state.containers import bit, controller
from ..state.frame import Frame, Hook, routine


def _add(f: Frame, cell: Load, amount: Value) -> None:
    f.note(cell, cell + amount)


def _once_more(f: Frame, cell: Load) -> None:
    with f.real():
        _add(f, cell, f.counters.counting)


@contextmanager
def _unnoticed(f: Frame) -> Iterator[None]:
    """What is read in here fires no ability, and uses up none of the match's steps."""
    steps, at = f.local(f.layout.steps), f.local(f.layout.at)
    f.note(f.counters.counting, 0)
    f.note(f.layout.steps, 0)
    yield
    for cell, value in ((f.layout.steps, steps), (f.layout.at, at), (f.counters.counting, 1)):
        f.note(cell, value)


def action(f: Frame, name: str) -> None:
    if f.counted and name in f.counters.indices["actions"]:
        _once_more(f, f.counters.cell("actions", f.counters.indices["actions"][name]))


def step(f: Frame, taken: m.Step) -> None:
    """Counts a step, just before it is taken."""
    if not f.counted:
        return
    counters, counted = f.counters, f.counters.counted
    if taken in counted.passage_at:
        _once_more(f, counters.cell("reached", counted.passage_at[taken]))
    if endings := counted.endings_at.get(taken):
        with f.real(), f.when(counters.counting & equal(f.layout.ending, 0)), _unnoticed(f), f.block() as found:
            for at in endings:
                f.note(counters.cell("ending"), at + 1)
                if at != endings[-1] and (condition := counted.endings[at].condition):
                    f.leave_if(f.value(condition), found)


def _holder(f: Frame, hook: Hook) -> int | None:
    """An ability's column in `fired`. An ability inside an action has none."""
    if hook.design:
        return hook.design.face - 1
    return len(f.nouns.designs) + f.lowering.model.rules.index(hook.rule) if hook.rule else None


def fired(f: Frame, hook: Hook, happened: Value) -> None:
    if f.counted and (at := _holder(f, hook)) is not None:
        with f.real():
            _add(f, f.counters.cell("fired", at), f.counters.counting & happened)


def modified(f: Frame, hook: Hook, changed: Value) -> None:
    """A value is read any number of times, so a modifier fires at most once in a turn."""
    if f.counted and hook.ability in f.counters.counted.passage_at:  # as one that an example starts is not
        counters = f.counters
        counts = 1 if is_ban(hook.ability) else equal(f.layout.prober, 0)  # a ban mostly works by withholding options
        with f.when(counters.counting & counts & changed):
            f.note(counters.cell("reached", counters.counted.passage_at[hook.ability]), 1)
            if (at := _holder(f, hook)) is not None:
                _add(f, counters.cell("fired", at), differs(counters.fired_in[at], f.layout.turn + 1))
                f.note(counters.fired_in[at], f.layout.turn + 1)


def event(f: Frame, point: str, timing: str, actor: Value, *arguments: Value) -> None:
    """Takes the measures that wait for this event, ahead of its triggers."""
    for metric in f.lowering.model.metrics if f.counted else ():
        for reading in metric.readings:
            if reading.pattern and (reading.pattern.point, reading.timing) == (point, timing):
                with f.real(), f.when(f.counters.counting), _unnoticed(f):
                    _read(f, actor, *arguments, metric=metric, reading=reading)


@routine(pure=True)
def _read(f: Frame, actor: Value, *arguments: Value, metric: m.Metric, reading: m.Reading) -> None:
    counters, at = f.counters, f.lowering.model.metrics.index(metric)
    f.you, f.span = actor, reading.span
    f.note(f.layout.at, f.lowering.site("step", reading.span))
    return_unless_it_fits(f, reading.pattern, reading.guard, 0, actor, arguments, is_over=reading.timing == "after")
    amount = f.local(f.value(reading.amount))
    if sort_of(metric) == "different":
        met, who = counters.met[metric][amount], f.local(bit(controller(f, actor)) if metric.personal else 1)
        f.give_if(equal(amount, 0) | (met & who), 0)
        f.note(met, met | who)
        f.set(amount, 1)
    _add(f, counters.cell("amounts", at), clamped(f, amount, LARGEST_FIGURE))
    _add(f, counters.cell("times", at), 1)


def new_round(f: Frame) -> None:
    if f.counted:
        with f.when(f.counters.counting):
            with f.when(f.counters.cell("rounds")), _unnoticed(f):
                _close_round(f, last=False)
            _add(f, f.counters.cell("rounds"), 1)


@routine()
def _close_round(f: Frame, *, last: bool) -> None:
    """Notes the standings. Until the end those are by the game's estimate, if it has one, and not by the score."""
    lay, counters, flow = f.layout, f.counters, f.lowering.model.flow
    highest, score = flow.score[0]
    total, best, leader = f.local(0), f.local(-LARGEST_FIGURE - 1), f.local(0)
    with f.counting(1, lay.players + 1) as player, f.using(you=player):
        points = winners.scores(f, 0)[player] if last else f.value(flow.estimate or score)
        standing = clamped(f, points, LARGEST_FIGURE)
        f.set(total, total + standing)
        ahead = f.local(standing if highest else 0 - standing)
        f.set(leader, Either(ahead > best, bit(player), Either(equal(ahead, best), 0, leader)))
        f.set(best, Either(ahead > best, ahead, best))
    if last:
        f.set(leader, Either(lay.drawn, 0, lay.winners))
    with f.when(leader):
        _add(f, counters.cell("lead changes"), differs(counters.last_leader, 0) & differs(counters.last_leader, leader))
        f.note(counters.last_leader, leader)
    at = f.local(counters.cell("rounds") - 1)
    f.give_if((at < 0) | (at >= MAX_ROUNDS), 0)
    f.note(counters.cell("standing", at), total)
    f.note(counters.cell("leader", at), 0 if last else leader)
    for number, (name, resource) in enumerate(f.nouns.resources.items()):
        holders = f.nouns.ranges[resource.per]
        with f.counting(holders.start, lay.players + 1 if resource.per == k.PLAYER else holders.stop) as holder:
            held = clamped(f, lay.stored(name)[holder], LARGEST_FIGURE)
            _add(f, counters.cell("resources", at + number * MAX_ROUNDS), held)


def try_out(f: Frame) -> None:
    """Writes every measure's code, to see that it can be written."""
    for metric in f.lowering.model.metrics:
        for reading in metric.readings:
            arguments = [0] * len(reading.pattern.variables if reading.pattern else ())
            _read(f, 1, *arguments, metric=metric, reading=reading)


def start_match(f: Frame) -> None:
    if f.counted:
        f.add(Copy(f.counters.row.base, f.counters.blank.base, f.counters.blank.count))


@contextmanager
def for_real(f: Frame) -> Iterator[None]:
    if f.counted:
        f.note(f.counters.counting, 1)
    yield
    if f.counted:
        f.note(f.counters.counting, 0)


def end_match(f: Frame, row: Value) -> None:
    if not f.counted:
        return
    lay, counters = f.layout, f.counters
    with f.when(equal(lay.over, 1)):
        f.note(lay.steps, 0)
        _close_round(f, last=True)
        for metric in f.lowering.model.metrics:
            if metric.readings[0].pattern is None:
                with f.counting(1, lay.players + 1 if metric.personal else 2) as player:
                    _read(f, player, metric=metric, reading=metric.readings[0])
    f.add(Copy(counters.table[row * counters.row.count].address, counters.row.base, counters.row.count))
