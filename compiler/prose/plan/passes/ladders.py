"""Cases that all ask about the same thing are the rows of a table."""

from __future__ import annotations

from itertools import pairwise

from .....dsl.frozen import frozen_value
from ....model import kinds as k
from ....model import nodes as m
from ....model.nouns import Nouns
from .. import statements as s
from ..idioms import literal, sides

MIN_ROWS = 3


@frozen_value
class Ladder:
    asked: m.Expr
    rows: tuple[tuple[s.Part, m.Expr], ...]  # which never overlap, so their order does not matter


def as_ladder(cases: m.Cases, nouns: Nouns) -> Ladder | None:
    tests = [test for test, _ in cases.cases if isinstance(test, m.Compare)]
    outcomes = [*(outcome for _, outcome in cases.cases), cases.otherwise]
    if not len(tests) == len(cases.cases) >= MIN_ROWS - 1 or len({(one.operator[0], one.left) for one in tests}) != 1:
        return None
    if not all(isinstance(one, m.Constant | m.Setting | m.Named) for one in outcomes):
        return None
    labels = (
        _names([test.right for test in tests], tests[0].left, nouns) if tests[0].operator == "is" else _ranges(tests)
    )
    return Ladder(sides(tests[0])[0], tuple(zip(labels, outcomes, strict=True))) if labels else None


def _names(values: list[m.Expr], asked: m.Expr, nouns: Nouns) -> list[s.Part]:
    known = [one for one in values if isinstance(one, m.Named) or literal(one) is not None]
    if len({literal(one) if literal(one) is not None else one for one in known}) != len(values):
        return []
    # A field may be empty, but what a definition is given is one of its kind.
    kind = asked.type if isinstance(asked, m.Ref) and isinstance(asked.type, k.Kind) else None
    named = [one.thing for one in values if isinstance(one, m.Named)]
    left = [nouns.things[one] for one in nouns.ranges.get(kind, ()) if nouns.things[one] not in named] if kind else []
    is_last = kind is not None and kind.within(k.TAG) and len(left) == 1
    return [*map(s.Value, values), s.Value(m.Named(left[0].kind, left[0])) if is_last else s.say("table.other")]


def _ranges(tests: list[m.Compare]) -> list[s.Part]:
    """Of thresholds that rise under "at most" or fall under "at least"."""
    way = 1 if tests[0].operator in ("<", "<=") else -1
    bounds = ((literal(test.right), test.operator in ("<", ">")) for test in tests)
    ends = [figure - way * is_strict for figure, is_strict in bounds if figure is not None]
    if len(ends) != len(tests) or any((later - end) * way <= 0 for end, later in pairwise(ends)):
        return []
    first, last = ("table.at_most", "table.at_least")[::way]
    between = (sorted((end + way, later)) for end, later in pairwise(ends))
    middle = (
        _figure(low) if low == high else s.say("score.range", low=_figure(low), high=_figure(high))
        for low, high in between
    )
    return [s.say(first, figure=_figure(ends[0])), *middle, s.say(last, figure=_figure(ends[-1] + way))]


def _figure(number: int) -> s.Value:
    return s.Value(m.Constant(k.NUMBER, number))
