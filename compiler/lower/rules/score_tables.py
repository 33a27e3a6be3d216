"""Lowers score tables and majorities."""

from __future__ import annotations

from typing import assert_never

from ...ir.builder import equal
from ...ir.program import Local, Value
from ...model import nodes as m
from ..queries import selections
from ..state import number_ranges
from ..state.arithmetic import arithmetic, magnitude
from ..state.frame import Frame


def looked_up(f: Frame, table: m.ScoreTable) -> Value:
    result = f.local(0)
    with f.block() as done:
        counted = f.held(f.value(table.counted))
        for threshold, amount in reversed([*zip(table.thresholds, table.amounts, strict=True)]):
            with f.when(counted >= threshold):
                f.set(result, f.value(amount))
                f.leave(done)
    return result


def majority(f: Frame, expr: m.Majority) -> Value:
    result = f.local(0)
    with f.scope():
        subject, own, takes_part = f.held(f.value(expr.subject)), f.local(0), f.local(0)
        compared = f.new_list(f.nouns.max_players)
        with selections.members(f, expr.among) as player:
            found = f.local(f.value(expr.measure))
            with f.provided(1 if expr.counts_none else found > 0):
                f.append(compared, found)
                with f.when(equal(player, subject)):
                    f.set(own, found)
                    f.set(takes_part, 1)
        with f.when(takes_part):
            ahead = f.local(0)
            with f.items(compared) as other, f.when(other > own if expr.highest else other < own):
                f.set(ahead, ahead + (equal(_occurrences(f, compared, other), 1) if expr.ties == "removed" else 1))
            f.set(result, _prize(f, expr, ahead, _occurrences(f, compared, own)))
    return result


def _occurrences(f: Frame, numbers: Value, number: Value) -> Local:
    count = f.local(0)
    with f.items(numbers) as one:
        f.set(count, count + equal(one, number))
    return count


def _prize(f: Frame, expr: m.Majority, ahead: Value, tied: Value) -> Value:
    """Of each of `tied` players, who have `ahead` others before them."""
    prize, last = f.local(0), f.local(ahead + tied - 1) if expr.ties == "pooled" else ahead
    most = number_ranges.sum_of(f.lowering, expr.amounts)
    for place, amount in enumerate(expr.amounts):
        with f.when((ahead <= place) & (last >= place)):
            f.set(prize, arithmetic(f, "+", prize, f.value(amount), f.span, bound=most))
    match expr.ties:
        case "shared":
            return prize
        case "cancelled" | "removed":
            return prize * equal(tied, 1)
        case "split" | "pooled":
            # The remainder is dropped from a penalty too.
            share = arithmetic(f, "down", magnitude(f, prize), tied, f.span)
            return share * ((prize > 0) - (prize < 0))
        case _:
            assert_never(expr.ties)
