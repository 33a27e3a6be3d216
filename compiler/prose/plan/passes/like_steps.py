"""Steps that differ in one word are said as one: "pay 3 wood or 1 stone"."""

from __future__ import annotations

from dataclasses import replace

from ....model import nodes as m
from .. import statements as s
from ..idioms import either_goods


def with_like_steps_merged(steps: m.Block) -> m.Block:
    return tuple(map(_one_of, steps))


def _one_of(step: m.Step) -> m.Step:
    if not (found := either_goods(step)):
        return step
    first, goods = found
    either = s.spoken(s.Several(tuple(s.Goods(*item) for item in goods), only_one=True))
    return replace(first, call=replace(first.call, arguments=(either,)))
