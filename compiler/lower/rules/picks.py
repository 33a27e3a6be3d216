"""Makes a step's picks, and takes the step for each thing picked."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from typing import assert_never

from ...ir.builder import among, differs, equal, negated
from ...ir.layout import MAX_STEPS
from ...ir.program import FINISHED, Load, Local, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis import picking
from ...model.analysis.dice import handful
from ...model.kinds import CARD, LARGEST
from ...secrecy.blind_picks import blind_picks, hands
from .. import step_analysis
from ..flow import choices, turn_order
from ..foresight import pick_order, rising_totals
from ..queries import selections
from ..queries.nothing import doubtful
from ..state import chance, shown_cards, witnesses
from ..state.arithmetic import random_below, stream
from ..state.containers import bit, contains, controller, has_copy_of, note_left_over, shuffle_zone
from ..state.frame import Frame
from . import dice, top_cards

Slot = tuple[m.Pick, m.Expr]  # a pick and who makes it
Throw = Callable[[Value, Value | None], None]  # takes lists: the dice to roll, and any to put aside


@contextmanager
def skippable(f: Frame) -> Iterator[None]:
    """Around a step, or one pass of it, that is skipped when it cannot be done, unless it is needed."""
    if f.needed:
        yield
        return
    if not f.ahead:
        with f.attempt() as label, f.using(exit=label):
            yield
        return
    # If this step is possible and only a later one is not, the attempt fails: skipping it would dodge the rules.
    possible, taken = _shared_flag(f), f.local(0)
    with f.attempt() as label, f.using(exit=label):
        yield
        f.note(possible, 1)
        f.set(taken, 1)
    with f.when(possible & negated(taken)):
        f.fail()


def _shared_flag(f: Frame) -> Load:
    """A flag on the stack, where a dry run can set it for whoever started that run."""
    flag = Load(f.space(1))
    f.note(flag, 0)
    return flag


def make(
    f: Frame,
    step: m.Step,
    slots: Sequence[Slot],
    act: Callable[[], None],
    *,
    first: bool = True,
    throw: Throw | None = None,
) -> None:
    """With `throw`, the last pick is of dice, and several of them go to that together."""
    if not slots:
        act()
        return
    (pick, chooser), rest = slots[0], slots[1:]
    variable, exit = pick.selection.variable, f.exit
    kept = f.values.get(variable) if variable in q.bound_by(step) else None

    def none() -> None:
        # Having nothing to pick fails a dry run only when that is what the earlier pick must avoid.
        if f.needed or not first:
            f.fail()
        else:
            f.leave(exit)

    if pick.selection.kind.within(CARD) and (pick.asks or pick.quantity == "random") and not _reveals(step):
        shown_cards.put_away(f)
    if variable in blind_picks(f.lowering.model) and not f.arranging:
        _mix_hands(f, pick.selection, chooser)
    if throw and not rest and _is_thrown_together(f, step, pick):
        _throw_together(f, step, pick, chooser, none, throw)
    elif pick.quantity in ("each", "topmost"):
        model = f.lowering.model
        # A pass that asks nothing has nothing to look ahead for, and must not be skipped for a later step's sake.
        ahead = f.needed or (f.ahead and step_analysis.asks(model, step))
        top = _top(f, step, pick, chooser) if pick.quantity == "topmost" else None
        members = turn_order.each_member(f, pick.selection, step) if top is None else f.items(top)
        with members as member, f.using(ahead=ahead), skippable(f), _if_somebody(f, step, chooser):
            f.values[variable] = member
            call = step.call if isinstance(step, m.Do) and not step.sealed else None
            if call and not f.needed and step_analysis.call_can_stop(model, call):
                doer = member if pick is call.subject else f.held(f.value(chooser))
                choices.leave_if_hopeless(f, doer, settles=ahead, is_compulsory=True)
            make(f, step, rest, act, throw=throw)
        if top is not None:
            with f.items(top) as member:
                note_left_over(f, member, 1)
    elif pick.quantity in ("one", "random"):
        member = one(f, step, pick, chooser, none)
        if isinstance(kept, Local):
            f.set(kept, member)
        f.values[variable] = member
        _note_picked(f, pick, member)
        make(f, step, rest, act, first=False, throw=throw)
    elif pick.quantity in ("exactly", "up_to", "some"):

        def then() -> None:
            with _if_somebody(f, step, chooser):
                make(f, step, rest, act, first=False, throw=throw)

        if not picking.goes_first(f.lowering.model, step, pick):
            _several(f, step, pick, chooser, none, then)
        else:
            picked = _several(f, step, pick, chooser, none)
            with f.items(picked) as member, f.using(ahead=f.needed), skippable(f):
                f.values[variable] = member
                then()
    else:
        assert_never(pick.quantity)
    if kept is not None:
        f.values[variable] = kept


@contextmanager
def _if_somebody(f: Frame, step: m.Step, doer: m.Expr) -> Iterator[None]:
    """Around one pass of a step. After an earlier pass, the words for who takes it may fit nobody."""
    somebody = f.held(differs(f.value(doer), 0)) if doubtful(f, doer) else 1
    if f.needed and isinstance(step, m.Do):
        f.fail_unless(somebody, step.span)
    with f.provided(somebody):
        yield


def _mix_hands(f: Frame, cards: m.Selection, chooser: m.Expr) -> None:
    """Shuffles each hand that has such cards and that the chooser cannot see. An example keeps its own order."""
    lay = f.layout
    with f.real(), f.when(equal(lay.example_at, 0)), f.scope():
        seat, zones = f.held(bit(controller(f, f.held(f.value(chooser))))), f.new_list(len(lay.zones))
        with selections.members(f, cards) as card:
            zone = f.local(lay.where[card])
            with f.when(equal(lay.onlookers[zone] & seat, 0)), f.when(negated(contains(f, zones, zone))):
                f.append(zones, zone)
        with f.items(zones) as zone:
            for hand in hands(f.lowering.model):
                with f.when(among(zone, hand.numbers)):
                    first = stream(f, hand.signature.name, len(hand.numbers))
                    shuffle_zone(f, zone, (zone - hand.numbers.start) * 2 + first)


def _reveals(step: m.Step) -> bool:
    return isinstance(step, m.Do) and step.call.signature is p.REVEAL


def _top(f: Frame, step: m.Step, pick: m.Pick, chooser: m.Expr) -> Value:
    assert pick.chosen
    is_kept = pick.chosen in q.bound_by(step)
    cards = f.values[pick.chosen] if is_kept else f.new_list(selections.capacity(f, pick.selection))
    top_cards.listed(f, pick, cards, f.held(f.value(chooser)))
    return cards


def _note_picked(f: Frame, pick: m.Pick, member: Value) -> None:
    if pick.selection.kind.within(CARD):
        note_left_over(f, member, 0)


def _candidates(step: m.Step, pick: m.Pick) -> m.Selection:
    things = pick.selection
    if not (isinstance(step, m.Do) and step.call.signature.traits.spares_kept and pick is not step.call.subject):
        return things
    unkept = m.Call(k.FLAG, p.UNKEPT, m.You(k.PLAYER), (m.Ref(things.variable),), step.span)
    return replace(things, filters=(m.Adjective(unkept), *things.filters))


@contextmanager
def _on_offer(f: Frame, step: m.Step, pick: m.Pick) -> Iterator[Value]:
    with (
        witnesses.judging(f, pick.selection.variable, f.chooser),
        selections.members(f, _candidates(step, pick)) as one,
    ):
        yield one


def _is_thrown_together(f: Frame, step: m.Step, pick: m.Pick) -> bool:
    if not isinstance(step, m.Do) or pick is step.call.subject:
        return False
    return pick.quantity == "each" or pick is handful(step.call) or picking.goes_first(f.lowering.model, step, pick)


def _throw_together(
    f: Frame, step: m.Step, pick: m.Pick, chooser: m.Expr, none: Callable[[], None], throw: Throw
) -> None:
    assert isinstance(step, m.Do)
    if pick is not handful(step.call):
        is_all = pick.quantity == "each"
        some = selections.snapshot(f, _candidates(step, pick)) if is_all else _several(f, step, pick, chooser, none)
        throw(some, None)
        return
    taken, left = dice.handful(f, pick)
    with f.when(Load(taken) < (f.value(pick.count) if pick.count and f.needed else int(pick.quantity == "one"))):
        f.blame(step.span)
        none()
    named = pick.chosen or pick.selection.variable
    if named in q.bound_by(step) and isinstance(kept := f.values[named], Local):
        if pick.chosen:
            with f.items(taken) as die:
                f.append(kept, die)
        else:
            f.set(kept, Load(taken + 1))
    throw(taken, left)


def one(f: Frame, step: m.Step, pick: m.Pick, chooser: m.Expr, none: Callable[[], None]) -> Local:
    if pick.quantity == "random":
        candidates = selections.snapshot(f, _candidates(step, pick))
        with f.when(equal(Load(candidates), 0)):
            f.blame(step.span)
            none()
        f.meet_the_unknown()
        index = random_below(f, stream(f, f"random {pick.selection.kind.name}"), Load(candidates))
        index = chance.submit(f, chance.site(f, "random", pick), f.you, candidates, index)
        return f.local(Load(candidates + 1 + index))

    def gather(offer: Callable[[Value], None]) -> None:
        last_face = f.local(0) if choices.lie_in_piles(f, pick.selection) else None
        with f.block() as enough, _on_offer(f, step, pick) as member:
            if last_face is None:
                offer(member)
            else:
                with f.when(differs(f.layout.face[member], last_face) | f.layout.face_down[member]):
                    f.set(last_face, f.layout.face[member] * negated(f.layout.face_down[member]))
                    offer(member)
            if choices.all_alike(f, pick.selection):
                f.leave(enough)

    who = f.held(f.value(chooser))
    capacity = selections.capacity(f, pick.selection)
    return choices.choose(f, step, pick, who, capacity, gather, none, anyway=dice.under_a_cup(f, pick, who))


@contextmanager
def _own_allowance(f: Frame) -> Iterator[None]:
    """A long search for one option counts for a sixteenth, so that the searches for the others fit in too."""
    steps, before = f.layout.steps, f.local(0)
    with f.real():
        f.set(before, steps)
    yield
    with f.real(), f.when(steps - before > MAX_STEPS // 64):
        f.note(steps, before + ((steps - before) >> 4))


def _sharing(f: Frame, pick: m.Pick, same: m.Same, taken: Local, wanted: Local, shared: Local) -> m.Pick:
    """The first must have enough others like it, and the later ones must be like the first."""

    def named(value: Local, type: k.Type = k.NUMBER) -> m.Ref:
        f.values[variable := m.Variable("", type)] = value
        return m.Ref(variable)

    things = q.without_same(pick.selection, same)
    least = named(wanted) if pick.quantity == "exactly" else m.Constant(k.NUMBER, 1)
    starts = m.Compare("is", named(taken), m.Constant(k.NUMBER, 0))
    first = m.Logic("and", (starts, m.Compare(">=", q.count_alike(things, same.measure), least)))
    later = m.Logic("and", (m.Not(starts), m.Compare("is", same.measure, named(shared, same.measure.type))))
    return replace(pick, selection=replace(things, filters=(*things.filters, m.Where(m.Logic("or", (first, later))))))


def _several(
    f: Frame,
    step: m.Step,
    pick: m.Pick,
    chooser: m.Expr,
    none: Callable[[], None],
    then: Callable[[], None] = lambda: None,
) -> Value:
    """Gives the list of what was picked."""
    assert pick.chosen
    capacity, who = selections.capacity(f, pick.selection), f.held(f.value(chooser))
    picked = f.values[pick.chosen] if pick.chosen in q.bound_by(step) else f.new_list(capacity)
    # The count is a local, so that a dry run that adds to the list leaves the real one as it was.
    taken, wanted = f.local(0), f.local(f.value(pick.count) if pick.count else LARGEST)
    # Where their order cannot matter, a dry run tries the members in rising order only: each set once.
    unordered, latest = pick_order.cannot_matter(f.lowering.model, step, pick), f.local(FINISHED)
    same = next((part for part in pick.selection.filters if isinstance(part, m.Same)), None)
    shared = f.local(0) if same else None  # the measure of the first that is picked
    offered = _sharing(f, pick, same, taken, wanted, shared) if same and shared is not None else pick
    is_rising = unordered and not same and rising_totals.more_is_no_worse(f.lowering.model, step, pick)
    is_picked = has_copy_of if q.distinction(pick.selection) else contains

    def gather(offer: Callable[[Value], None]) -> None:
        floor = f.local(latest)
        with f.block() if is_rising else nullcontext() as tried, _on_offer(f, step, offered) as member:
            f.note(Load(picked), taken)
            with f.when(negated(is_picked(f, picked, member))):
                with f.when(member > floor):
                    if unordered and not is_rising:
                        with f.dry():
                            f.set(latest, member)
                    with _own_allowance(f) if unordered and f.ahead else nullcontext():
                        offer(member)
                    if tried is not None:  # that run took all the rest, so no other set can do better
                        with f.dry():
                            f.leave(tried)
                with f.otherwise():
                    f.note(possible, 1)
        if pick.quantity != "exactly":
            offer(FINISHED)
        f.note(Load(picked), taken)

    with f.block(repeats=True) as loop, f.using(ahead=f.ahead or (f.needed and pick.quantity == "exactly")):
        f.leave_if(taken >= wanted if f.needed else (taken >= wanted) | (taken >= capacity), loop)
        possible = _shared_flag(f)

        def no_more() -> None:
            if f.ahead:
                with f.when(possible):
                    f.fail()
            f.leave(loop)

        if f.told and picking.goes_first(f.lowering.model, step, pick):
            with f.real():
                f.note(f.layout.cell("picked so far"), picked)
        anyway = dice.under_a_cup(f, pick, who) if pick.quantity == "exactly" else None
        stuck = none if f.needed else no_more
        member = choices.choose(f, step, pick, who, capacity + 1, gather, stuck, anyway=anyway)
        f.leave_if(equal(member, FINISHED), loop)
        f.trap_if(taken >= capacity, "too-many-options", step.span)
        _note_picked(f, pick, member)
        f.set(taken, taken + 1)
        f.note(Load(picked + taken), member)
        f.note(Load(picked), taken)
        f.values[pick.selection.variable] = member
        if same and shared is not None:
            f.set(shared, f.value(same.measure))
        then()
        f.note(possible, 1)
    f.note(Load(picked), taken)
    return picked
