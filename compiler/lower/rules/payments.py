"""Gains, payments and losses of a bag of goods, and what may stand in for what when paying."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import reduce
from operator import or_

from ...ir.builder import equal
from ...ir.program import Either, Local, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.nouns import Bag
from ...model.primitives import GAIN, LOSE, PAY, STEAL
from ...model.tracking.earmarks import earmark_for
from .. import step_analysis
from ..counters import traces
from ..flow import choices, events
from ..queries.nothing import present
from ..state.containers import face_of
from ..state.frame import Frame, routine
from ..triggers import abilities, hooks
from . import expressions, primitives

_LARGEST_COUNTED = 1 << 58  # of one resource, so that adding up several cannot overflow
_MOST_OFFERED = 100  # numbers of a stand-in to choose from, beyond the fewest that would do

Pair = tuple[str, str]  # a stand-in, and what it replaces


def take(f: Frame, call: m.Call) -> None:
    verb, actor = call.signature, f.held(f.value(call.subject))
    with events.explaining(f):
        bag = amounts(f, call, actor)
    if verb is PAY:
        with f.using(doer=actor):
            f.fail_unless(_enough(f, call, actor, bag), call.span)
        traces.took_effect(f)
        if pairs := step_analysis.stand_ins(f.lowering.model, call):
            _settle_stand_ins(f, call, actor, bag, pairs)
    purpose = goods.purpose if isinstance(goods := call.arguments[0], m.Goods) else None
    victim = call.arguments[1] if verb is STEAL else None
    from_whom = f.held(f.value(victim)) if victim else 1
    with f.when(from_whom):
        traces.took_effect(f, 0)  # it is not skipped, though its amounts may all be 0
        for resource, amount in bag.items():
            for one, who in ((LOSE, from_whom), (GAIN, actor)) if victim else ((verb, actor),):
                if hooks.can_be_forbidden(f, point := m.point_of(one, resource)):
                    with f.when(amount > 0):
                        hooks.refuse_if_forbidden(f, point, who, amount)
        for resource, amount in bag.items():
            with f.when(amount > 0):
                if f.lowering.traced and not purpose:
                    loser = from_whom if victim else actor
                    traces.took_effect(f, 1 if verb is GAIN else primitives.losable(f, resource, loser) > 0)
                if victim:
                    amount = primitives.change(f, from_whom, amount, verb=LOSE, resource=resource)
                if purpose:
                    earmark = earmark_for(f.lowering.model, resource, purpose)
                    primitives.change(f, actor, amount, verb=verb, resource=resource, earmark=earmark)
                else:
                    primitives.change(f, actor, amount, verb=GAIN if victim else verb, resource=resource)


def affordable(f: Frame, call: m.Call, actor: Value) -> Value:
    return _enough(f, call, actor, amounts(f, call, actor))


def amounts(f: Frame, call: m.Call, actor: Value) -> dict[str, Local]:
    """A bag of goods after its modifiers. An amount of 0 or less is no event, so no modifier applies to it."""
    goods = call.arguments[0]
    if isinstance(goods, m.Goods):
        bag = {resource: f.local(f.value(written)) for resource, written in goods.items}
    else:
        assert isinstance(goods, m.Call)
        bag = _in_field(f, goods)
    for resource, amount in bag.items():
        with f.when(amount > 0):
            f.set(
                amount,
                hooks.modified(f, f"{call.signature.name} {resource}", actor, amount, f.local(amount), amount=True),
            )
    return bag


def _in_field(f: Frame, field: m.Call) -> dict[str, Local]:
    signature = field.signature
    (_, holder), doubts = expressions.operands(f, field)
    bag = {resource: f.local(0) for resource in q.resources_in(f.nouns, field)}
    rows = f.nouns.rows_with(signature)
    with f.provided(present(doubts)):
        row = f.held(face_of(f, holder) if signature.parameters[0].type == k.CARD else holder)
        for resource, amount in bag.items():

            def fill(index: int, resource: str = resource) -> int:
                written = rows[index].get(signature.name)
                return dict(written.items).get(resource, 0) if isinstance(written, Bag) else 0

            title = f"{resource} in {signature.name} of {signature.parameters[0].name}"
            f.set(amount, f.layout.table(title, range(min(rows), max(rows) + 1), fill)[row])
    return bag


def _enough(f: Frame, call: m.Call, actor: Value, bag: Mapping[str, Local]) -> Value:
    enough = f.local(1)
    for name, amount in bag.items():
        with f.when((amount > 0) & (primitives.spendable(f, name, actor) < amount)):
            f.set(enough, 0)
    if pairs := step_analysis.stand_ins(f.lowering.model, call):
        with f.when(equal(enough, 0)), f.when(usable := _usable(f, actor, pairs)):
            names = _involved(bag, pairs)
            owed = (bag.get(name, 0) for name in names)
            f.set(enough, _covered(f, actor, usable, *owed, *[0] * len(names), pairs=pairs, names=names))
    return enough


def _involved(bag: Mapping[str, Value], pairs: tuple[Pair, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*bag, *(stand_in for stand_in, _ in pairs)]))


def _usable(f: Frame, actor: Value, pairs: tuple[Pair, ...]) -> Local:
    """One bit for each pair whose stand-in the payer has, and may use now."""
    usable = f.local(0)
    for at, pair in enumerate(pairs):
        with f.when(primitives.spendable(f, pair[0], actor) > 0):
            f.set(usable, usable | hooks.modified(f, abilities.standing_in(*pair), actor, 0) << at)
    return usable


@routine(pure=True)
def _covered(
    f: Frame, actor: Value, usable: Value, *amounts: Value, pairs: tuple[Pair, ...], names: tuple[str, ...]
) -> None:
    """Whether a bag can be paid. `amounts` is what is owed of each of `names`, then what is set aside of each.

    By Hall's theorem, a bag can be paid unless some set of its resources needs more than all that can pay for them.
    """
    owed, aside = amounts[: len(names)], dict(zip(names, amounts[len(names) :], strict=True))

    def counted(amount: Value) -> Local:
        amount = f.held(amount)
        return f.local(Either(amount > _LARGEST_COUNTED, _LARGEST_COUNTED, Either(amount > 0, amount, 0)))

    linked = [name for name in names if any(name in pair for pair in pairs)]
    needed = {name: counted(amount) for name, amount in zip(names, owed, strict=True)}
    held = {name: counted(primitives.spendable(f, name, actor) - aside[name]) for name in names}
    for name in names:
        if name not in linked:
            f.give_if(held[name] < needed[name], 0)
    payers: dict[str, Local] = {}  # one bit for each resource that may pay for it
    for name in linked:
        stand_ins = ((usable >> at & 1) << linked.index(pair[0]) for at, pair in enumerate(pairs) if pair[1] == name)
        payers[name] = f.local(reduce(or_, stand_ins, 1 << linked.index(name)))
    wanted = f.local(reduce(or_, ((needed[name] > 0) << at for at, name in enumerate(linked))))
    subset = f.local(wanted)
    with f.block(repeats=True) as subsets:
        f.leave_if(equal(subset, 0), subsets)
        paying, lack = f.local(0), f.local(0)
        for at, name in enumerate(linked):
            f.set(paying, paying | payers[name] * (subset >> at & 1))
            f.set(lack, lack + needed[name] * (subset >> at & 1))
        for at, name in enumerate(linked):
            f.set(lack, lack - held[name] * (paying >> at & 1))
        f.give_if(lack > 0, 0)
        f.set(subset, (subset - 1) & wanted)
    f.give(1)


def _settle_stand_ins(f: Frame, call: m.Call, actor: Value, bag: dict[str, Local], pairs: tuple[Pair, ...]) -> None:
    """Asks how many of each stand-in to use, and moves those amounts over to it."""
    names = _involved(bag, pairs)
    bag |= {name: f.local(0) for name in names if name not in bag}
    # What a stand-in pays for another is kept apart, so that nothing stands in for it in turn.
    lent = {stand_in: f.local(0) for stand_in, _ in pairs}
    usable, step = _usable(f, actor, pairs), m.Do(call.span, call)
    for at, (stand_in, replaced) in enumerate(pairs):
        usable_now = f.local(usable >> at & 1)
        f.set(usable, usable & ~(1 << at))

        def gather(offer: Callable[[Value], None], stand_in: str = stand_in, replaced: str = replaced) -> None:
            most = f.local(primitives.spendable(f, stand_in, actor) - lent[stand_in])
            f.set(most, Either(most < bag[replaced], most, bag[replaced]))
            least = f.local(bag[replaced] - primitives.spendable(f, replaced, actor))
            # While another stand-in is still to be asked about, it may make up the rest.
            others = any(pair[1] == replaced for pair in pairs[pairs.index((stand_in, replaced)) + 1 :])
            f.set(least, Either((least > 0) & (most > _MOST_OFFERED if others else 1), least, 0))
            f.set(least, Either(least > most, most, least))
            f.set(most, Either(most - least > _MOST_OFFERED, least + _MOST_OFFERED, most))
            with f.counting(least, most + 1) as count:
                owed = [bag[name] - (count if name == replaced else 0) for name in names]
                spent = [lent.get(name, 0) + (count if name == stand_in else 0) for name in names]
                with f.when(_covered(f, actor, usable, *owed, *spent, pairs=pairs, names=names)):
                    offer(count)

        with f.when(usable_now & (bag[replaced] > 0)):
            pick = m.Pick("one", m.Selection(m.Variable("number", k.NUMBER)))
            count = choices.choose(f, step, pick, actor, _MOST_OFFERED + 1, gather, f.fail, (stand_in, replaced))
            f.set(bag[replaced], bag[replaced] - count)
            f.set(lent[stand_in], lent[stand_in] + count)
    for stand_in, amount in lent.items():
        f.set(bag[stand_in], Either(bag[stand_in] > 0, bag[stand_in], 0) + amount)
