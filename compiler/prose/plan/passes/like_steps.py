"""Steps that differ in one word are said as one: "pay 3 wood or 1 stone", "shuffle the deck and the market"."""

from __future__ import annotations

from collections.abc import Sequence

from ....model import kinds as k
from ....model import nodes as m
from ....model import primitives as p
from ....model import queries as q
from .. import statements as s
from ..idioms import literal
from ..step_forms import alike, is_yours

_GAP = m.Constant(k.NOTHING, 0)


def with_like_steps_merged(steps: m.Block, *, in_sequence: bool) -> m.Block:
    """The options of a choice always, and with `in_sequence` also steps that follow each other."""
    found, at = list[m.Step](), 0
    while at < len(steps):
        step, end = steps[at], at + 1
        while in_sequence and end < len(steps) and (longer := _all_of(steps[at : end + 1], steps[end + 1 :])):
            step, end = longer, end + 1
        found.append(_one_of(step))
        at = end
    return tuple(found)


def _one_of(step: m.Step) -> m.Step:
    if not isinstance(step, m.ChooseOne) or not is_yours(step) or step.sealed or len(step.options) < 2:
        return step
    only = [option[0] for option in step.options if len(option) == 1]
    return (_merged(only, only_one=True) if len(only) == len(step.options) else None) or step


def _all_of(steps: Sequence[m.Step], rest: m.Block) -> m.Do | None:
    """A choice for each could be read as one choice for all."""
    if any(pick.quantity != "each" for step in steps for pick in q.picks_of(step)):
        return None
    return None if any(q.mentions(rest, one) for step in steps for one in q.bound_by(step)) else _merged(steps)


def _merged(steps: Sequence[m.Step], *, only_one: bool = False) -> m.Do | None:
    calls = [step for step in steps if isinstance(step, m.Do) and is_yours(step) and not step.sealed]
    if len(calls) != len(steps) or len({step.call.signature.name for step in calls}) != 1:
        return None
    words = [_words_in(step, goods=only_one) for step in calls]
    for column in zip(*words, strict=False):
        blanked = [_with(step, word, _GAP) for step, word in zip(calls, column, strict=True)]
        if len(set(column)) == len(column) and all(alike(blanked[0], other) for other in blanked[1:]):
            several = s.Several(tuple(map(_part, column)), only_one)
            return _with(calls[0], column[0], s.spoken(several, column[0].type))
    return None


def _words_in(step: m.Do, *, goods: bool) -> list[m.Expr]:
    """Those for which a list can stand: a named thing, a zone that cards come from, or a fixed amount of goods."""
    found: list[m.Expr] = []
    for given in step.call.arguments:
        if isinstance(given, m.Pick) and given.quantity in ("one", "each"):
            found += (part.container for part in given.selection.filters if isinstance(part, m.Within))
        elif isinstance(given, m.Named) and given.type not in (k.COUNTER, k.DIE, k.ACTION, k.MOMENT):
            found.append(given)
        elif isinstance(given, m.Goods) and goods and not given.purpose and len(given.items) == 1:
            found += [given] if literal(given.items[0][1]) is not None else []
        elif given and _is_zone(given) and (step.call.signature.origin == "defined" or _takes_any_zone(step, goods)):
            found.append(given)
    is_word = (one for one in found if isinstance(one, m.Named | m.Goods) or _is_zone(one))
    return [one for one in is_word if m.walk(step).count(one) == 1]


def _takes_any_zone(step: m.Do, only_one: bool) -> bool:
    """ "Draw 2 cards from A and B" would not say how many from each."""
    return step.call.signature is p.SHUFFLE or (step.call.signature is p.DRAW and only_one)


def _is_zone(expr: m.Expr) -> bool:
    return (
        isinstance(expr, m.Call)
        and expr.signature.origin == "zone"
        and not expr.arguments
        and isinstance(expr.subject, m.You)
    )


def _with(step: m.Do, word: m.Expr, other: m.Expr) -> m.Do:
    return m.rewrite(step, lambda node: other if node == word else node)


def _part(word: m.Expr) -> s.Part:
    if isinstance(word, m.Goods):
        return s.Goods(word.items[0][0], literal(word.items[0][1]) or 0)
    return s.Value(word)
