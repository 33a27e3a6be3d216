"""Keeps count of the part of a stock that may only be paid for one purpose."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.builder import differs, equal
from ...ir.program import Either, Load, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model.tracking.earmarks import Earmark, earmarks
from ..state.frame import Frame, routine
from .patterns import return_unless_it_fits


def _of(f: Frame, resource: str) -> list[Earmark]:
    return [one for one in earmarks(f.lowering.model) if one.resource == resource]


def _held(f: Frame, earmark: Earmark, actor: Value) -> Load:
    return f.layout.array(earmark.array, f.nouns.ranges[k.ACTOR])[actor]


def _open_to(f: Frame, earmark: Earmark) -> Load:
    """Who is now taking the action that it is for."""
    return f.layout.cell(f"{earmark.array} open to")


def marks(f: Frame, action: str, actor: Value, arguments: Sequence[Value]) -> list[tuple[Load, Value]]:
    """The cells to set for as long as an action runs."""
    own = (one for one in earmarks(f.lowering.model) if one.purpose.signature.name == action)
    return [(_open_to(f, one), _if_it_fits(f, actor, *arguments, earmark=one)) for one in own]


@routine(pure=True)
def _if_it_fits(f: Frame, actor: Value, *arguments: Value, earmark: Earmark) -> None:
    f.you = actor
    return_unless_it_fits(f, earmark.purpose, m.Guard(), 0, actor, arguments)
    f.give(actor)


def locked(f: Frame, resource: str, actor: Value) -> Value:
    """How much of a stock cannot be paid now."""
    return sum((_held(f, one, actor) * differs(_open_to(f, one), actor) for one in _of(f, resource)), 0)


def add(f: Frame, earmark: Earmark, actor: Value, amount: Value) -> None:
    f.write(_held(f, earmark, actor), _held(f, earmark, actor) + amount)


def _take(f: Frame, resource: str, actor: Value, amount: Value, *, paying: bool) -> None:
    left = f.local(amount)
    for one in _of(f, resource):
        with f.when((left > 0) & (equal(_open_to(f, one), actor) if paying else 1)):
            held = _held(f, one, actor)
            taken = f.local(Either(held < left, held, left))
            f.write(held, held - taken)
            f.set(left, left - taken)


def payable(f: Frame, resource: str, actor: Value) -> list[tuple[Earmark, Value]]:
    """Whether the payer has some with each mark that may be paid now."""
    return [(one, (_held(f, one, actor) > 0) & equal(_open_to(f, one), actor)) for one in _of(f, resource)]


def spend(f: Frame, resource: str, actor: Value, amount: Value) -> None:
    """What is kept for this purpose is paid first."""
    if _of(f, resource):
        _take(f, resource, actor, amount, paying=True)


def trim(f: Frame, resource: str, actor: Value) -> None:
    """After a loss, which takes the rest of the stock first."""
    if own := _of(f, resource):
        stock = f.layout.stored(resource)[actor] - f.nouns.resources[resource].floor
        _take(f, resource, actor, sum((_held(f, one, actor) for one in own), 0) - stock, paying=False)
