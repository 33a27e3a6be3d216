"""Lowers the core forms."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Literal, assert_never, assert_type

from ...ir.builder import differs, equal
from ...ir.program import OFFER_STRIDE, Load, Local, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis.flow_of_play import measured_by
from ...model.traits import ORDINARY
from ...secrecy.survey import survey
from .. import step_analysis
from ..bots import kept_values, lasting_secrets
from ..counters import effective_steps, match_counters, traces
from ..flow import choices, early_exits, events, nobodys_steps, outcomes, turn_order
from ..foresight import passing_over
from ..queries import earmarks, selections
from ..queries.nothing import doubtful, present
from ..state import lasting, seats, witnesses
from ..state.arithmetic import arithmetic
from ..state.containers import bit, contains, controller
from ..state.frame import DONE, Frame
from ..triggers import abilities, any_time, hooks, reactions
from ..triggers.abilities import FRESH_LOOK
from . import (
    actions,
    dice,
    examples,
    expressions,
    passing,
    payments,
    picks,
    primitives,
    requirements,
    score_sheets,
    sealed_steps,
    workings,
)

_LOOP_STEPS = 100  # what one pass of `repeat` counts for


def block(f: Frame, steps: m.Block, *, whole: bool = False, accepted: Local | None = None) -> None:
    """Lowers steps. Those up to the last that can stop the action must be possible; with `whole`, all must."""
    whole = whole or (f.needed and f.whole)
    last = max(
        (at for at, step in enumerate(steps) if whole or step_analysis.can_stop(f.lowering.model, step)), default=-1
    )

    def around(at: int) -> AbstractContextManager[None]:
        return f.using(needed=at <= last, whole=whole or at < last, ahead=f.ahead or at < last)

    sequence(f, steps, around, accepted)


def sequence(
    f: Frame, steps: m.Block, around: Callable[[int], AbstractContextManager[None]], accepted: Local | None = None
) -> None:
    for at, step in enumerate(steps):
        made = _declare(f, step, steps[at + 1 :])
        named = dict.fromkeys(node.variable for node in m.walk(step) if isinstance(node, m.Ref))
        waits_on: list[Value] = [f.made[variable] for variable in named if variable in f.made]
        match_counters.step(f, step)
        outcomes.forget(f, step)
        is_named = present(waits_on)
        # What is named inside a step ends with it: an action that is written in place again must find no old flag.
        writing = f.using(span=step.span, step=step, picking=step_analysis.has_picks(step), made=dict(f.made))
        with around(at), writing, passing_over.step(f, step, made, is_named), f.provided(is_named):
            traces.reached(f, step)
            with f.real():
                f.note(f.layout.at, f.lowering.site("step", step.span))
            kept_values.tell_what_decides(f, step)
            _step(f, step, accepted if made is None else made)
            if _may_change_the_table(step):
                _test_whenever(f)
            elif isinstance(step, m.Given):
                hooks.look_at_tests(f, FRESH_LOOK)
            elif isinstance(step, m.Lasting) and any(isinstance(one, m.Whenever) for one in step.abilities):
                hooks.look_at_tests(f)
            early_exits.leave_if_cut_short(f)
        for variable in q.bound_by(step):
            if made is not None and isinstance(variable.type, k.Kind):
                f.made[variable] = made


def _may_change_the_table(step: m.Step) -> bool:
    if isinstance(step, m.Do):
        return step.call.signature is not p.COMMIT and not step.call.signature.traits.tells
    return isinstance(step, m.Assign)


def _test_whenever(f: Frame) -> None:
    with f.real():
        hooks.announce_moves(f)
        hooks.fire(f, "", "whenever", f.you)


def _take(f: Frame, call: m.Call) -> None:
    """Takes an action. It cannot be taken if a thing that it needs turns out to be nothing."""
    signature = call.signature
    nobodys_steps.before_step(f, call)
    kept_values.show_arguments(f, m.Do(call.span, call))
    workings.of_step(f, *call.arguments)
    if signature.traits.goods:
        payments.take(f, call)
        return
    parameters = f.lowering.model.definitions[signature.name].variables if signature.origin == "defined" else ()
    handed = {variable: given for variable, given in zip(parameters, call.arguments, strict=False) if given}
    explaining = events.explaining(f) if signature.traits.explained else nullcontext()
    with explaining, kept_values.worked_out(f, handed, may_be_nothing=False):
        given, doubts = expressions.operands(f, call)
    doubts = [] if signature.traits.tells else doubts
    goes_along = any(isinstance(one, m.Call) and one.signature.traits.on_track for one in call.arguments)
    if f.needed or (f.picking and goes_along):  # a piece that would leave its track is not offered
        f.fail_unless(present(doubts), call.span)
    with f.provided(present(doubts)):
        if signature is not p.DRAW:  # which first finds its pile
            hooks.refuse_if_forbidden(f, signature.name, *given)
        traces.took_effect(f, effective_steps.has_work(f, call, *given))
        if signature.origin == "primitive":
            with passing_over.primitive(f, call, *given[1:2]):
                primitives.EFFECTS[signature](f, call, *given)
            return
        model, name = f.lowering.model, signature.name
        # Written out in place, its choices can look ahead to what this action needs afterwards.
        inline = f.ahead and step_analysis.action_asks(model, name)
        done = actions.in_place(f, name, *given) if inline else actions.take(f, name, *given)
        if inline or step_analysis.action_can_stop(model, name):
            f.fail_unless(done)


def _declare(f: Frame, step: m.Step, later: m.Block) -> Local | None:
    """Makes room for what a step names, and gives the flag that tells later steps whether it was taken."""
    bound = q.bound_by(step)
    lists = {pick.chosen: pick for pick in q.picks_of(step)}
    for variable in bound:
        f.made.pop(variable, None)
        pick = lists.get(variable)
        f.values[variable] = f.new_list(selections.capacity(f, pick.selection)) if pick else f.local(0)
    f.doubtful.update(one for one in bound if k.fits(one.type, k.THING) and q.changes(later, one))
    return f.local(0) if any(q.mentions(later, variable) for variable in bound) else None


def _step(f: Frame, step: m.Step, made: Local | None) -> None:
    def mark() -> None:
        if made is not None:
            f.set(made, DONE)

    match step:
        case m.Do() | m.Assign() | m.ChooseOne() | m.May() if step.sealed:
            any_time.before_picks(f, step)
            with f.using(at_leisure=False):
                if isinstance(step, m.Do):
                    _sealed(f, step)
                elif isinstance(step, m.Assign):
                    sealed_steps.action(f, step, lambda: None, lambda: _assign(f, step))
                else:
                    sealed_steps.choice(f, step)
        case m.Do():
            _with_picks(f, step, mark, lambda: _take(f, q.resolved(step.call)))
        case m.Choose():
            _with_picks(f, step, mark, lambda: _chosen(f, step))
        case m.Assign():
            _with_picks(f, step, mark, lambda: _assign(f, step))
        case m.May() if step.until_all_pass:
            _until_all_pass(f, step)
        case m.May():
            _with_picks(f, step, lambda: None, lambda: _may(f, step, mark))
        case m.ChooseOne():
            _with_picks(f, step, mark, lambda: _choose_one(f, step))
        case m.Try():
            _try(f, step)
        case m.If():
            with f.when(f.value(step.condition)):
                block(f, step.then)
            with f.using(cases=f.cases + bool(step.orelse)), f.otherwise():
                block(f, step.orelse)
        case m.ForEach():
            with picks.skippable(f), f.using(ahead=f.ahead or f.needed, whole=True), early_exits.loop(f):
                _for_each(f, step)
        case m.Repeat():
            with f.using(ahead=f.ahead or f.needed, whole=True), early_exits.loop(f):
                _repeat(f, step)
        case m.Let():
            if doubtful(f, step.value):
                f.doubtful.add(step.variable)
            kept = f.values[step.variable]
            assert isinstance(kept, Local)
            with kept_values.worked_out(f, {step.variable: step.value}, may_be_nothing=step.variable in f.doubtful):
                f.set(kept, f.value(step.value))
            mark()
        case m.Require():
            requirements.require(f, step)
        case m.Lasting():
            _start(f, step)
        case m.Given() | m.Script() | m.Expect():
            examples.step(f, step)
        case _:
            assert_never(step)


def _chosen(f: Frame, step: m.Choose) -> None:
    traces.took_effect(f)
    kept_values.picked(f, step)
    if f.told and (variable := step.pick.selection.variable) in survey(f.lowering.model).announced:
        chooser = f.held(f.value(q.unpicked(step.subject)))
        events.report(f, "picked", variable, chooser, (variable.type,), f.values[variable])


def _sealed(f: Frame, step: m.Do) -> None:
    call = q.resolved(step.call)
    if not call.signature.traits.at_once:
        sealed_steps.action(f, step, lambda: _take(f, call), lambda: _take(f, call))
        return

    def send() -> None:
        given, doubts = expressions.operands(f, call)
        with f.provided(present(doubts)):
            traces.took_effect(f, effective_steps.has_work(f, call, *given))
            passing.send(f, parcel, call, *given)

    with f.scope():
        parcel = passing.new_parcel(f)
        sealed_steps.action(f, step, lambda: None, send)
        passing.deliver(f, parcel)


def _start(f: Frame, step: m.Lasting) -> None:
    """An effect cannot be started for an action that is not under way, nor for the turn of nobody."""
    effect, period = f.lowering.lasting[step], step.period
    possible = lasting.run_of(f, period.action) if period.action else f.value(period.whose) if period.whose else 1
    if f.needed and f.whole:
        f.fail_unless(possible, step.span)
    with f.provided(possible):
        kept = [f.held(f.value(one)) for one in effect.kept]
        knowers = kept_values.knowers_of_kept(f, effect)
        record = lasting.start(f, f.you, lasting.ends_of(f, period), *kept, *knowers.values(), effect=effect)
        if knowers:
            lasting_secrets.remember(f, record, effect)
        events.report(f, "started", effect, f.you, tuple(one.type for one in effect.kept), *kept, known_to=knowers)


def _in_picking_order(written: list[m.Pick]) -> list[m.Pick]:
    """The order in which picks are made, so that "put your spare worker on each cell" takes a new one for each."""
    match written:
        case [piece, places] if places.quantity == "each" and any(map(selections.is_spare, piece.selection.filters)):
            is_anew = piece.quantity != "each" and not q.mentions(places, piece.selection.variable)
            return [places, piece] if is_anew else written
        case _:
            return written


def _with_picks(f: Frame, step: m.Step, mark: Callable[[], None], act: Callable[[], None]) -> None:
    subject = q.subject_of(step)
    assert subject
    slots = [(subject, m.You(f.nouns.actor))] if isinstance(subject, m.Pick) else []
    slots += [(pick, q.unpicked(subject)) for pick in _in_picking_order(q.picks_of(step))]

    def marked() -> None:
        mark()
        act()
        if slots:  # or the step would be taken for the rest of them
            early_exits.leave_if_cut_short(f, lambda: _test_whenever(f))

    def throw(some: Value, aside: Value | None) -> None:
        assert isinstance(step, m.Do)
        mark()
        traces.took_effect(f, Load(some))
        with passing_over.primitive(f, step.call):
            dice.throw(f, step.call, f.held(f.value(q.unpicked(subject))), some, aside)
        early_exits.leave_if_cut_short(f, lambda: _test_whenever(f))

    traits = step.call.signature.traits if isinstance(step, m.Do) else ORDINARY
    any_time.before_picks(f, step)
    somebody = f.held(differs(f.value(subject), 0)) if doubtful(f, subject) else 1
    if f.needed and f.whole:
        f.fail_unless(somebody, step.span)
    chooses = any(pick.asks or isinstance(step, m.May | m.ChooseOne) for pick, _ in slots)
    leisure = f.using(at_leisure=f.at_leisure and not chooses)
    with f.provided(somebody), leisure, picks.skippable(f) if slots or traits.may_not_fit else nullcontext():
        picks.make(f, step, slots, marked, throw=throw if traits.throws else None)
    if isinstance(step, m.Do) and step.call.signature in p.OUTRIGHT:
        primitives.end_if_declared(f)


def _assign(f: Frame, step: m.Assign) -> None:
    nobodys_steps.before_change(f, step)
    given, doubts = expressions.operands(f, step.target)
    signature = step.target.signature
    if signature.origin == "state" and f.nouns.states[signature.name].seen != "everyone":
        with f.provided(present(doubts)):
            traces.took_effect(f)
            cell = expressions.stored_cell(f, signature, *given)
            seats = kept_values.set_in_secret(f, step, cell, given[-1])
            types = (*(parameter.type for parameter in signature.parameters), signature.result)
            if q.is_set_for_another(step, f.nouns):
                setter, types = f.held(f.value(q.unpicked(step.subject))), (k.ACTOR, signature.result)
                events.report(f, "set for", signature, setter, types, given[0], cell, known_to={1: seats})
            else:
                events.report(f, "set", signature, given[0], types, *given[1:], cell, known_to={len(types) - 1: seats})
        return
    kept_values.show_arguments(f, step)
    workings.of_step(f, step.value if step.operator == "set" else None)
    amount = f.held(f.value(q.unpicked(step.value)))
    is_first_player = signature is p.FIRST_PLAYER
    if signature is p.ROUND_NUMBER:
        f.write(actions.round_is_set(f), 1)
    with f.when(present([*doubts, amount] if is_first_player else doubts)):
        traces.took_effect(f)
        built_in = f.layout.first if is_first_player else f.layout.round
        cell = built_in if signature.origin == "primitive" else expressions.stored_cell(f, signature, *given)
        if step.operator != "set":
            assert_type(step.operator, Literal["add", "subtract"])
            amount = arithmetic(f, "+" if step.operator == "add" else "-", cell, amount, step.span)
        if signature.origin == "resource":
            amount = f.local(amount)
            with f.when(amount < f.nouns.resources[signature.name].floor):
                f.set(amount, f.nouns.resources[signature.name].floor)
        is_new = differs(cell, amount)
        if (state := f.nouns.states.get(signature.name)) and state.sheet:
            is_new = f.local(is_new | equal(score_sheets.written(f, state, cell), 0))
            f.write(score_sheets.written(f, state, cell), 1)
        with f.when(is_new):
            f.write(cell, amount)
            if signature.origin == "resource":
                earmarks.trim(f, signature.name, given[0])
            if is_first_player:
                actions.follow_first_player(f)
            types = (*(parameter.type for parameter in signature.parameters), signature.result)
            events.report(f, "set", signature, given[0], types, *given[1:], amount)


def _simple_cost(step: m.May) -> m.Call | None:
    """A head that is one fixed payment, which arithmetic can check without a dry run."""
    match step.head:
        case (m.Do(call=m.Call(signature=p.PAY, arguments=(m.Goods(items=items),)) as call),):
            fixed = all(isinstance(amount, m.Constant | m.Setting) for _, amount in items)
            return call if fixed and call.subject == q.unpicked(step.subject) else None
        case _:
            return None


def _may(f: Frame, step: m.May, mark: Callable[[], None]) -> None:
    chooser = f.held(f.value(q.unpicked(step.subject)))
    cost = None if p.PAY in survey(f.lowering.model).secretly_modified else _simple_cost(step)
    any_time.before_choice(f, chooser)

    def gather(offer: Callable[[Value], None]) -> None:
        has_a_say = turn_order.has_a_say(f, step, chooser)
        with f.provided(has_a_say), f.when(payments.affordable(f, cost, chooser) if cost else 1):
            offer(1)
        offer(0)

    with f.using(at_leisure=False), picks.skippable(f):
        none = f.fail if f.needed else partial(f.leave, f.exit)
        with f.when(choices.choose(f, step, None, chooser, 2, gather, none)), f.block() as label, f.using(exit=label):
            stops = any(step_analysis.can_stop(f.lowering.model, later) for later in step.then)
            with f.using(needed=False, ahead=f.ahead or stops):
                block(f, step.head, whole=True)
            mark()
            with f.using(needed=False):
                block(f, step.then)
        with f.otherwise():
            block(f, step.orelse)


def _until_all_pass(f: Frame, step: m.May) -> None:
    if not isinstance(step.subject, m.Pick):
        taken = f.local(1)
        with f.block(repeats=True) as loop:
            f.leave_if(equal(taken, 0), loop)
            f.tick(_LOOP_STEPS)
            f.set(taken, 0)
            _may(f, step, lambda: f.set(taken, 1))
        return
    actors, passes, turn = selections.snapshot(f, step.subject.selection), f.local(0), f.local(0)
    with f.block(repeats=True) as loop:
        f.leave_if(passes >= Load(actors), loop)
        f.tick(_LOOP_STEPS)
        actor = f.values[step.subject.selection.variable] = f.local(Load(actors + 1 + turn % Load(actors)))
        f.set(passes, passes + 1)
        f.set(turn, turn + 1)
        with f.provided(turn_order.is_left(f, step.subject.selection, actor)):
            _may(f, step, lambda: f.set(passes, 0))


def _choose_one(f: Frame, step: m.ChooseOne) -> None:
    chooser = f.held(f.value(q.unpicked(step.subject)))
    action = f.offers[1] if f.offers[0] is step else ""
    offers = f.lowering.hooks.get((action, "offer"), [])
    capacity = sum(hook.design.copies if hook.design else 1 for hook in offers)

    def gather(offer: Callable[[Value], None]) -> None:
        with f.counting(0, len(step.options)) as index:
            offer(index)
        if offers:
            offered = f.new_list(capacity)
            hooks.fire(f, action, "offer", chooser, current=offered)
            with f.items(offered) as option:
                offer(option)

    any_time.before_choice(f, chooser)
    with f.using(at_leisure=False), picks.skippable(f):
        none = f.fail if f.needed else partial(f.leave, f.exit)
        if not isinstance(has_a_say := turn_order.has_a_say(f, step, chooser), int):
            with f.when(equal(has_a_say, 0)):
                none()
        anyway = reactions.secret_offers(f, action, chooser)
        chosen = choices.choose(f, step, None, chooser, len(step.options) + capacity, gather, none, anyway=anyway)
        with f.when(chosen < 0):
            card = f.local((0 - chosen) // OFFER_STRIDE)
            for hook in f.switch(f.local((0 - chosen) % OFFER_STRIDE), {hook.number: hook for hook in offers}):
                take = partial(abilities.take_offer, f, chooser, card, hook=hook)
                with traces.option(f, hook.ability):
                    f.set(card, passing_over.apart(f, hook.ability, take))
        with f.otherwise(), f.block() as label, f.using(exit=label, needed=False):
            for option in f.switch(chosen, dict(enumerate(step.options))):
                with traces.option(f, option[0]):
                    block(f, option, whole=True)


def _try(f: Frame, step: m.Try) -> None:
    possible = f.local(0)
    with f.attempt() as label, f.using(exit=label, needed=False):
        choices.leave_if_hopeless(f, f.you, settles=True)
        f.set(possible, 1)
        block(f, step.body, whole=True)
    with f.when(equal(possible, 0)):
        block(f, step.orelse)


def _take_turns(f: Frame, step: m.Repeat, turns: m.ForEach) -> None:
    """Who takes part is asked anew at each seat. It also ends when nobody does."""
    traces.reached(f, turns)
    player, passed_over = turn_order.first_of(f, turns.selection), f.local(0)
    with f.block(repeats=True) as loop:
        f.leave_if(passed_over >= f.layout.players, loop)
        f.leave_if(f.value(step.bound), loop)
        f.tick(_LOOP_STEPS)
        f.set(passed_over, passed_over + 1)
        with f.when(contains(f, selections.snapshot(f, turns.selection), player)):
            f.set(passed_over, 0)
            f.values[turns.selection.variable] = player
            block(f, turns.body)
            kept_values.tell_what_decides(f, step)
        f.set(player, seats.beside(f, player))
        passing_over.after_pass(f, counted=False)


def _repeat(f: Frame, step: m.Repeat) -> None:
    if step.turns:
        _take_turns(f, step, step.turns)
        return
    counted = step.bound.type == k.NUMBER
    left = f.local(f.value(step.bound) if counted else 0)
    with f.block(repeats=True) as loop:
        f.leave_if(left <= 0 if counted else f.value(step.bound), loop)
        f.tick(_LOOP_STEPS)
        f.set(left, left - 1)
        block(f, step.body)
        if not counted:
            kept_values.tell_what_decides(f, step)
        passing_over.after_pass(f, counted=counted)


def _for_each(f: Frame, step: m.ForEach) -> None:
    if step.order in ("listed", "backwards") and turn_order.passes_the_turn(f, step.selection, step.body):
        with turn_order.each_member(f, step.selection, step.body, backwards=step.order == "backwards") as player:
            f.values[step.selection.variable] = player
            block(f, step.body)
        return
    things = measured_by(f.lowering.model, step.selection, step.key) if step.key else step.selection
    variable = things.variable
    with witnesses.judging(f, variable, bit(controller(f, f.you))):
        members = selections.snapshot(f, things)
    capacity = selections.capacity(f, step.selection)
    assert_type(step.order, Literal["listed", "backwards", "lowest", "highest", "chosen"])
    if step.key:
        _sort(f, members, capacity, step)
    done = f.new_list(capacity) if step.order == "chosen" else 0
    with f.counting(0, Load(members)) as index:
        if step.order == "chosen":
            member = _next_in_any_order(f, step, members, done, index)
        else:
            member = f.local(Load(members + (Load(members) - index if step.order == "backwards" else index + 1)))
        f.values[variable] = member
        with f.provided(turn_order.is_left(f, things, member)):
            block(f, step.body)


def _next_in_any_order(f: Frame, step: m.ForEach, members: Value, done: Value, index: Value) -> Value:
    """A list may name a thing twice, and then it comes twice."""
    capacity = selections.capacity(f, step.selection)

    def gather(offer: Callable[[Value], None]) -> None:
        with f.counting(1, Load(members) + 1) as at:
            member, earlier = f.local(Load(members + at)), f.local(0)
            f.note(Load(done), index)
            # It is offered at its first entry that has not been gone through.
            with f.counting(1, at) as before:
                f.set(earlier, earlier + equal(Load(members + before), member))
            with f.items(done) as other:
                f.set(earlier, earlier - equal(other, member))
            with f.when(equal(earlier, 0)):
                offer(member)

    any_time.before_choice(f, f.you)
    member = choices.choose(f, step, m.Pick("one", step.selection), f.you, capacity, gather, f.fail)
    f.note(Load(done + index + 1), member)
    return member


def _sort(f: Frame, members: Value, capacity: int, step: m.ForEach) -> None:
    """An insertion sort, so that ties keep their order."""
    assert step.key
    keys = f.space(capacity + 1)
    with f.counting(1, Load(members) + 1) as index:
        member = f.values[step.selection.variable] = f.local(Load(members + index))
        key = f.value(step.key)
        key, at = f.local(key if step.order == "lowest" else 0 - key), f.local(index)
        with f.block(repeats=True) as loop:
            f.leave_if((at <= 1) | (Load(keys + at - 1) <= key), loop)
            for address in (keys, members):
                f.note(Load(address + at), Load(address + at - 1))
            f.set(at, at - 1)
        f.note(Load(keys + at), key)
        f.note(Load(members + at), member)
