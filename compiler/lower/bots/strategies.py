"""Narrows a bot's options by its strategy. Only the search calls this, so it sees nothing but a resampled match."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from ...ir.builder import differs, equal
from ...ir.program import FINISHED, OFFER_STRIDE, Array, Either, Load, Local, Question, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.analysis import zone_abilities as z
from ..queries import selections
from ..state import arithmetic
from ..state.frame import Frame, routine


def follow(f: Frame, site: Value, player: Value, options: Value, *, outside: Value) -> Callable[[Value], Value]:
    """Gives a test of an option's index, which at least one passes.

    `outside` the tree, it returns a random such one.
    """
    if not f.lowering.model.strategies:
        return lambda _: 1
    # A bot does not know what its rivals go by.
    number = f.local(f.bots.strategy[player] * equal(player, f.bots.thinker))
    with f.when(number):
        _narrow(f, number, site, player, options)
        with f.when(outside):
            _give_any(f, options)
    return lambda index: equal(number, 0) | _column(f, "left")[index]


def _give_any(f: Frame, options: Value) -> None:
    count = f.local(0)
    with _marked(f, options, _column(f, "left")):
        f.set(count, count + 1)
    skipped = f.local(arithmetic.random_below(f, f.bots.random.base, count))
    with _marked(f, options, _column(f, "left")) as (index, _):
        f.give_if(equal(skipped, 0), index)
        f.set(skipped, skipped - 1)


def _offers(f: Frame) -> list[tuple[int, m.Block, int]]:
    """Of each offer and reaction: its number, its first steps and how many options it can add."""
    hooks = (hook for own in f.lowering.hooks.values() for hook in own)
    return [
        (hook.number, z.first_steps(hook.ability), hook.design.copies if hook.design else 1)
        for hook in hooks
        if isinstance(hook.ability, m.Offer) or (isinstance(hook.ability, m.Trigger) and hook.ability.origin)
    ]


def _column(f: Frame, name: str) -> Array:
    """A cell for each option of the largest choice."""

    def most(question: Question) -> int:
        if question.pick:
            return selections.capacity(f, question.pick.selection) + 1
        if isinstance(question.step, m.ChooseOne):
            return (len(question.step.options) or 1) + sum(copies for _, _, copies in _offers(f))
        return 2

    name = f"options {name}"
    questions = f.lowering.questions
    return f.layout.arrays.get(name) or f.layout.scratch(name, max(map(most, questions().values()), default=1))


@routine(last=True)
def _narrow(f: Frame, number: Value, site: Value, player: Value, options: Value) -> None:
    with f.counting(0, Load(options)) as index:
        f.note(_column(f, "left")[index], 1)
    for strategy in f.switch(number, dict(enumerate(f.lowering.model.strategies, 1))):
        for line in strategy.preferences:
            with f.scope(), f.using(you=player, span=line.span):
                _apply(f, line, site, options)


def _apply(f: Frame, line: m.Preference, site: Value, options: Value) -> None:
    left, fitting, target = _column(f, "left"), _column(f, "fitting"), line.target
    questions = f.lowering.questions()
    concerned = {at for at, question in questions.items() if _concerns(f, target, question)}
    if not concerned:
        return
    table = f.layout.table(f"sites {sorted(concerned)}", range(max(questions) + 1), concerned.__contains__)
    with f.when(table[site]), f.block() as done:
        f.note(f.layout.at, f.lowering.site("step", line.span))
        for test in filter(None, (line.guard.during, line.guard.condition)):
            f.leave_if(equal(f.value(test), 0), done)
        with f.counting(0, Load(options)) as index:
            f.note(fitting[index], 0)
        if isinstance(target, str):
            with _marked(f, options, left) as (index, option):
                f.note(fitting[index], _starts_with(f, target, site, option, {at: questions[at] for at in concerned}))
        else:
            _mark_things(f, target, options)
        some = f.local(0)
        with _marked(f, options, left) as (index, _):
            f.set(some, some | equal(fitting[index], int(line.wanted)))
        with f.when(some), _marked(f, options, left) as (index, _):
            f.note(left[index], equal(fitting[index], int(line.wanted)))


@contextmanager
def _marked(f: Frame, options: Value, marks: Array) -> Iterator[tuple[Local, Local]]:
    with f.counting(0, Load(options)) as index, f.when(marks[index]):
        yield index, f.local(Load(options + index + 1))


def _concerns(f: Frame, target: str | m.Selection, question: Question) -> bool:
    if isinstance(target, m.Selection):
        return question.pick is not None and k.overlaps(target.kind, question.pick.selection.kind)
    if question.pick:
        return False
    return bool(_own_options(target, question) or (isinstance(question.step, m.ChooseOne) and _offered(f, target)))


def _own_options(action: str, question: Question) -> list[int]:
    """The options that start with an action. Of a `may`, 1 is yes."""
    step = question.step
    blocks = step.options if isinstance(step, m.ChooseOne) else ((), step.head) if isinstance(step, m.May) else ()
    return [at for at, block in enumerate(blocks) if q.opening_action(block) == action]


def _offered(f: Frame, action: str) -> list[int]:
    return [number for number, steps, _ in _offers(f) if q.opening_action(steps) == action]


def _starts_with(f: Frame, action: str, site: Value, option: Value, questions: dict[int, Question]) -> Value:
    found = f.local(0)
    for at, question in sorted(questions.items()):
        for own in _own_options(action, question):
            f.set(found, found | (equal(site, at) & equal(option, own)))
    for number in _offered(f, action):
        with f.when((option < 0) & differs(option, FINISHED)):
            f.set(found, found | equal((0 - option) % OFFER_STRIDE, number))
    return found


def _mark_things(f: Frame, target: m.Selection, options: Value) -> None:
    """`with highest` compares the options that are left, and not all such things."""
    fitting, measures = _column(f, "fitting"), _column(f, "measured")
    plain = replace(target, filters=tuple(part for part in target.filters if not isinstance(part, m.Extreme)))
    untied = (q.untied(target, part) for part in target.filters if isinstance(part, m.Extreme) and part.untied)
    plain = replace(plain, filters=(*plain.filters, *untied))
    given = k.NUMBER if target.kind == k.NUMBER else k.THING
    with _marked(f, options, _column(f, "left")) as (index, option), f.when(differs(option, FINISHED)):
        f.note(fitting[index], selections.matches(f, option, given, plain))
    for extreme in (part for part in target.filters if isinstance(part, m.Extreme)):
        best = f.local(FINISHED)  # which is below every number
        with _marked(f, options, fitting) as (index, option):
            f.values[target.variable] = option
            measure = f.value(extreme.measure)
            measure = f.local(measure if extreme.highest else 0 - measure)
            f.note(measures[index], measure)
            f.set(best, Either(measure > best, measure, best))
        with _marked(f, options, fitting) as (index, _):
            f.note(fitting[index], equal(measures[index], best))
