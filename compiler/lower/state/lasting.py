"""Starts and ends lasting effects."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import assert_never

from ...ir import lasting_records as r
from ...ir.builder import differs, equal
from ...ir.layout import EVERYONE
from ...ir.program import Array, Either, Load, Local, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model.analysis.doers import speaks_of_you
from ...model.analysis.lasting_effects import LastingEffect
from ...model.primitives import ELIMINATE, GO_OUT
from ...secrecy.survey import secrets_kept
from . import witnesses
from .frame import Frame, routine

_OWN_CELLS = ("busy", "period", "held")  # of each ability that is no modifier


def in_force(f: Frame) -> Array:
    return f.layout.array("lasting", range(r.MAX_LASTING + 1))


def clock(f: Frame) -> Load:
    """Gives each start of an effect, and each run of an action that is a period, a stamp of its own."""
    return f.layout.cell("lasting clock")


def run_of(f: Frame, action: str) -> Load:
    """The stamp of the run of an action that is under way, its triggers included."""
    return f.layout.cell(f"run of {action}")


def _width(effect: LastingEffect) -> int:
    return r.KEPT + len(effect.kept) + (0 if effect.only_modifies else len(_OWN_CELLS) * len(effect.step.abilities))


def keep_secrets(f: Frame) -> list[LastingEffect]:
    return [one for one in f.lowering.lasting.values() if secrets_kept(f.lowering.model, one)]


def _front(f: Frame) -> int:
    return max((len(effect.kept) - r.KNOWERS for effect in keep_secrets(f)), default=0)


def _stride(f: Frame) -> int:
    return _front(f) + max(map(_width, f.lowering.lasting.values()))


def _records(f: Frame) -> Array:
    return f.layout.array("lasting records", range(r.MAX_LASTING * _stride(f)))


@contextmanager
def in_use(f: Frame) -> Iterator[Local]:
    """Each record that is in force, or whose trigger is still under way."""
    with f.counting(0, r.MAX_LASTING) as place:
        record = f.local(place * _stride(f) + (_records(f).base + _front(f)))
        with f.when(Load(record + r.EFFECT) | Load(record + r.RUNNING)):
            yield record


def note_running(f: Frame, effect: LastingEffect | None, change: int) -> None:
    if effect and secrets_kept(f.lowering.model, effect):
        f.write(Load(f.record + r.RUNNING), Load(f.record + r.RUNNING) + change)


def own_cell(record: Value, effect: LastingEffect, position: int, name: str) -> Load:
    return Load(record + r.KEPT + len(effect.kept) + position * len(_OWN_CELLS) + _OWN_CELLS.index(name))


def recall(f: Frame, record: Value, effect: LastingEffect) -> None:
    """Gives the effect's variables, and `this`, what they had when it was started."""
    f.record, f.this = record, 0
    secrets = secrets_kept(f.lowering.model, effect)
    for at, kept in enumerate(effect.kept):
        value: Value = Load(record + r.KEPT + at)
        if at in secrets:  # it is read from the record each time, where a bot puts its guess
            f.recalled[witnesses.slots(f.lowering.model)[secrets[at]].number] = Load(record + (r.KNOWERS - at))
        else:
            value = f.local(value)
        if isinstance(kept, m.Ref):
            f.values[kept.variable] = value
            if k.member_kind(kept.type).within(k.THING) and isinstance(kept.type, k.Kind):
                f.doubtful.add(kept.variable)
        else:
            f.this = value


def ends_of(f: Frame, period: m.Period) -> Value:
    match period.unit:
        case "game" | "turn" | "round":
            return {"game": r.WITH_GAME, "turn": r.WITH_TURN, "round": r.WITH_ROUND}[period.unit]
        case "action":
            return 0 - run_of(f, period.action)
        case "until_turn" | "through_turn":
            assert period.whose
            end = r.BEFORE_TURN if period.unit == "until_turn" else r.AFTER_TURN + period.more_turns * r.MORE_TURNS
            return f.value(period.whose) * 2 + end
        case _:
            assert_never(period.unit)


@routine()
def start(f: Frame, owner: Value, ends: Value, *given: Value, effect: LastingEffect) -> None:
    """Takes what it keeps, and then who knows each secret among that. Gives its record."""
    listed, width, records, front = in_force(f), _stride(f), _records(f), _front(f)
    kept, places = given[: len(effect.kept)], (r.KNOWERS - at for at in secrets_kept(f.lowering.model, effect))
    knowers = dict(zip(places, given[len(kept) :], strict=True))
    cells = {r.EFFECT: effect.number, r.OWNER: owner, r.ENDS: ends} | dict(enumerate(kept, r.KEPT))
    times = f.local(1)
    if effect.only_modifies:
        with f.block() as found, f.items(listed.base) as other, f.block() as unlike:
            for at, seats in knowers.items():  # to share a record would tell that two secrets are the same
                f.leave_if(differs(seats & Load(other + at), EVERYONE), unlike)
            for at, value in cells.items():
                f.leave_if(differs(Load(other + at), value), unlike)
            f.set(times, Load(other + r.TIMES) + 1)
            f.write(Load(other + r.EFFECT), 0)
            _close_gaps(f)
            f.leave(found)
    f.trap_if(listed.cell >= r.MAX_LASTING, "too-many-lasting")
    record = f.local(records.base + front)
    with f.block(repeats=True) as search:
        is_taken = Load(record + r.EFFECT) | Load(record + r.RUNNING) if front else Load(record + r.EFFECT)
        f.leave_if(equal(is_taken, 0), search)
        f.set(record, record + width)
        if front:
            f.trap_if(record >= records.base + records.count, "too-many-lasting")
    for at, seats in knowers.items():
        f.write(Load(record + at), seats)
    f.write(clock(f), clock(f) + 1)
    cells |= {r.STAMP: clock(f), r.TIMES: times}
    for at in range(_width(effect)):
        f.write(Load(record + at), cells.get(at, 0))
    f.write(listed.cell, listed.cell + 1)
    f.write(listed[listed.cell], record)
    f.give(record)


def place_of(f: Frame, record: Value) -> Value:
    """Among the records, from 0."""
    return (record - _records(f).base) // _stride(f)


@routine()
def _close_gaps(f: Frame) -> None:
    listed, left = in_force(f), f.local(0)
    with f.items(listed.base) as record, f.when(Load(record + r.EFFECT)):
        f.set(left, left + 1)
        f.write(listed[left], record)
    f.write(listed.cell, left)


def use_up(f: Frame, record: Value) -> None:
    f.write(Load(record + r.EFFECT), 0)
    _close_gaps(f)


def _end_those(f: Frame, ends: Callable[[Local], Value]) -> None:
    ended = f.local(0)
    with f.items(in_force(f).base) as record, f.when(ends(record)):
        if f.told:
            for effect in f.switch(f.local(Load(record + r.EFFECT)), _by_number(f)):
                f.emit(f.lowering.site("lapsed", effect.step.span, effect), Load(record + r.OWNER))
        f.write(Load(record + r.EFFECT), 0)
        f.set(ended, 1)
    with f.when(ended):
        _close_gaps(f)


def _by_number(f: Frame) -> dict[int, LastingEffect]:
    return {effect.number: effect for effect in f.lowering.lasting.values()}


@routine()
def _end(f: Frame, ends: Value) -> None:
    _end_those(f, lambda record: equal(Load(record + r.ENDS), ends))


def _units(f: Frame) -> set[str]:
    return {step.period.unit for step in f.lowering.lasting}


def end_period(f: Frame, *, turn: bool) -> None:
    """Called at the start of a turn or a round too, for what was started between two of them."""
    if _units(f) & ({"turn", "through_turn"} if turn else {"round"}):
        with f.when(in_force(f).cell):
            _end(f, r.WITH_TURN if turn else r.WITH_ROUND)
    if not turn and any(step.period.or_round for step in f.lowering.lasting):
        with f.when(in_force(f).cell):
            _end_before_their_turn(f)


@routine()
def _end_before_their_turn(f: Frame) -> None:
    effects = _by_number(f)
    ends = f.layout.table("ends with round", range(1, len(effects) + 1), lambda at: effects[at].step.period.or_round)
    _end_those(f, lambda record: ends[Load(record + r.EFFECT)])


def reach_turn(f: Frame, actor: Value) -> None:
    """Ends what lasted until this turn. What lasts through it now ends with it."""
    if _units(f) & {"until_turn", "through_turn"}:
        with f.when(in_force(f).cell):
            _reach_turn(f, actor)


def _counts_turns(f: Frame) -> bool:
    return any(step.period.more_turns for step in f.lowering.lasting)


def _waits_for(f: Frame, record: Value, end: int, actor: Value) -> Local:
    """Whether it ends before, or after, a turn of this actor or of a character that this player controls."""
    ends, found = f.local(Load(record + r.ENDS) - end), f.local(0)
    with f.when(ends > 0), f.when(equal(ends & 1, 0)):
        if _counts_turns(f):
            f.set(ends, ends & (r.MORE_TURNS - 1))
        f.set(found, equal(ends >> 1, actor) | equal(f.layout.controller[ends >> 1], actor))
    return found


@routine()
def _reach_turn(f: Frame, actor: Value) -> None:
    _end_those(f, lambda record: _waits_for(f, record, r.BEFORE_TURN, actor))
    with f.items(in_force(f).base) as record, f.when(_waits_for(f, record, r.AFTER_TURN, actor)):
        ends = Load(record + r.ENDS)
        f.write(
            ends, Either(ends > r.MORE_TURNS, ends - r.MORE_TURNS, r.WITH_TURN) if _counts_turns(f) else r.WITH_TURN
        )


@routine()
def eliminate(f: Frame, player: Value) -> None:
    """Ends what waits for that player's turn, and their triggers, apart from any that waits for this."""

    def is_their_trigger(effect: LastingEffect) -> bool:
        events = (one.pattern.signature for one in effect.step.abilities if isinstance(one, m.Trigger))
        return not effect.only_modifies and speaks_of_you(effect.step) and {ELIMINATE, GO_OUT}.isdisjoint(events)

    effects = _by_number(f)
    triggers = f.layout.table("lasting triggers", range(1, len(effects) + 1), lambda at: is_their_trigger(effects[at]))

    def ends(record: Local) -> Value:
        is_theirs = equal(f.layout.controller[Load(record + r.OWNER)], player) & triggers[Load(record + r.EFFECT)]
        return is_theirs | _waits_for(f, record, r.BEFORE_TURN, player) | _waits_for(f, record, r.AFTER_TURN, player)

    _end_those(f, ends)


@contextmanager
def period_of(f: Frame, action: str, actor: Value) -> Iterator[None]:
    """Around one run of an action and its triggers, however that ends."""
    flow, is_period = f.lowering.model.flow, action in f.lowering.periods
    outer = f.local(run_of(f, action)) if is_period else 0
    if action == flow.turn:
        reach_turn(f, actor)
    if is_period:
        f.write(clock(f), clock(f) + 1)
        f.write(run_of(f, action), clock(f))
    yield
    if action in (flow.turn, flow.round):
        end_period(f, turn=action != flow.round)
    if is_period:
        if any(step.period.action == action for step in f.lowering.lasting):
            with f.when(in_force(f).cell):
                _end(f, 0 - run_of(f, action))
        f.write(run_of(f, action), outer)


def _keeping(f: Frame, family: k.Kind) -> dict[LastingEffect, list[int]]:
    """The cells in which each effect keeps a card or a piece."""
    cells = {
        effect: [at for at, one in enumerate(effect.kept, r.KEPT) if k.fits(one.type, family)]
        for effect in f.lowering.lasting.values()
    }
    return {effect: own for effect, own in cells.items() if own}


def keeps_any(f: Frame, family: k.Kind) -> bool:
    return bool(_keeping(f, family))


def _keeps(f: Frame, record: Value, thing: Value, cells: dict[LastingEffect, list[int]]) -> Local:
    found = f.local(0)
    for own in f.switch(f.local(Load(record + r.EFFECT)), {effect.number: own for effect, own in cells.items()}):
        for at in own:
            f.set(found, found | equal(Load(record + at), thing))
    return found


@routine(pure=True)
def is_kept(f: Frame, thing: Value, *, family: k.Kind) -> None:
    """Whether an effect is about this card or piece, which tells it from its look-alikes."""
    with f.items(in_force(f).base) as record:
        f.give_if(_keeps(f, record, thing, _keeping(f, family)), 1)


def _modified(f: Frame, family: k.Kind) -> dict[LastingEffect, list[int]]:
    """Of those cells, the ones that hold the very thing that is modified."""

    def is_target(effect: LastingEffect, at: int) -> bool:
        modifiers = (one for one in effect.step.abilities if isinstance(one, m.Modifier))
        return effect.only_modifies and any(effect.kept[at - r.KEPT] in one.pattern.tests for one in modifiers)

    cells = {effect: [at for at in own if is_target(effect, at)] for effect, own in _keeping(f, family).items()}
    return {effect: own for effect, own in cells.items() if own}


def modifies_any(f: Frame, family: k.Kind) -> bool:
    return bool(_modified(f, family))


@routine()
def leave_play(f: Frame, thing: Value, *, family: k.Kind) -> None:
    """A card or a piece that leaves play takes no modifier with it."""
    _end_those(f, lambda record: _keeps(f, record, thing, _modified(f, family)))
