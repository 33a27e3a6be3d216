"""Lowers one ability to a procedure of its owner, its card, the event's actor and the event's arguments."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, assert_never, assert_type

from ...ir.builder import differs, equal, negated
from ...ir.lasting_records import STAMP
from ...ir.layout import EVERYONE
from ...ir.program import FINISHED, OFFER_STRIDE, Load, Local, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model.analysis import zone_abilities as z
from ...model.nouns import Design
from ...secrecy.survey import survey
from .. import step_analysis
from ..counters import match_counters, traces
from ..flow import choices, early_exits, nobodys_steps
from ..queries.patterns import return_unless_it_fits
from ..state import lasting, seats, witnesses
from ..state.arithmetic import arithmetic
from ..state.containers import audience, bit, controller, show
from ..state.frame import DONE, FAILED, Frame, Hook, routine

_ABILITY_STEPS = 200  # with the search for the abilities that it sets off
# A `whenever` only notes how its test stands: if it has not done so yet, or in any case.
FIRST_LOOK, FRESH_LOOK = 1, 2


def standing_in(resource: str, replaced: str) -> str:
    """The name of the hook point that says whether one resource may be paid for another."""
    return f"{resource} instead of {replaced}"


def concerns(f: Frame, ability: m.Ability, point: str, you: Value, actor: Value) -> Value:
    """Whether an ability of yours watches what this actor does."""
    who = ability.pattern.who if isinstance(ability, m.Trigger | m.Modifier) else "you" if point else "anyone"
    if not isinstance(who, str):
        who = "anyone"  # the ability itself knows who was picked
    fits = {"you": equal(you, actor), "rival": differs(controller(f, you), controller(f, actor)), "anyone": 1}[who]
    answered = nobodys_steps.is_answered(f, ability)
    return fits if answered == 1 else fits & answered


def takes_part(f: Frame, owner: Value, point: str, arguments: Sequence[Value]) -> Value:
    """The abilities of a player who is out answer only to their leaving. An event with no argument gives its actor."""
    is_in = seats.is_in(f, controller(f, owner))
    is_leaving = point in (p.ELIMINATE.name, p.GO_OUT.name) and is_in != 1
    return is_in | equal(controller(f, owner), arguments[0]) if is_leaving else is_in


def _own_cell(f: Frame, hook: Hook, name: str) -> Load:
    """A cell of an ability's own. Each copy of a card has one, and for a rule each player has one."""
    if hook.lasting:
        return lasting.own_cell(f.record, hook.lasting, hook.position, name)
    if hook.design:
        return f.layout.array(f"card {name} {hook.position}", f.nouns.ranges[k.CARD])[f.this]
    return f.layout.array(f"rule {name} {hook.number}", f.nouns.ranges[k.ACTOR])[f.you]


def _enter(f: Frame, hook: Hook, you: Value, card: Value) -> None:
    """For a lasting effect, its record is given in the place of a card."""
    f.you, f.this = you, card
    if hook.lasting:
        lasting.recall(f, card, hook.lasting)


def _return_unless_it_applies(f: Frame, hook: Hook, result: Value, actor: Value, arguments: tuple[Value, ...]) -> None:
    ability = hook.ability
    f.span = ability.span
    if not isinstance(ability, m.Whenever | m.Moment | m.Invalid):
        pattern = ability.pattern if isinstance(ability, m.Trigger | m.Modifier) else None
        is_over = isinstance(ability, m.Trigger) and ability.timing == "after"
        return_unless_it_fits(f, pattern, ability.guard, result, actor, arguments, is_over=is_over)


@routine(pure=True)
def modify(f: Frame, you: Value, card: Value, actor: Value, current: Value, *arguments: Value, hook: Hook) -> None:
    modifier = hook.ability
    assert isinstance(modifier, m.Modifier | m.Substitute)
    _enter(f, hook, you, card)
    _return_unless_it_applies(f, hook, current, actor, arguments)
    if isinstance(modifier, m.Substitute) or modifier.amount is None:
        holds = int(isinstance(modifier, m.Substitute) or modifier.change == "allow")
        match_counters.modified(f, hook, differs(current, holds))
        traces.modified(f, modifier, differs(current, holds))
        if isinstance(modifier, m.Modifier) and modifier.pattern.signature.role == "action":
            f.blame(modifier.span)
        f.give(holds)
        return
    result = f.local(f.value(modifier.amount))
    match modifier.change:
        case "add" | "subtract" | "multiply":
            operator = {"add": "+", "subtract": "-", "multiply": "*"}[modifier.change]
            f.set(result, arithmetic(f, operator, current, result, modifier.span))
        case "divide_down" | "divide_up":
            f.set(result, arithmetic(f, m.DIVISIONS[modifier.change], current, result, modifier.span))
        case "cap":
            traces.modified(f, modifier, 0)
            f.give_if(current < result, current)
        case "set" | "allow" | "forbid":
            pass
        case _:
            assert_never(modifier.change)
    match_counters.modified(f, hook, differs(result, current))
    traces.modified(f, modifier, differs(result, current))
    source = hook.lasting.source if hook.lasting else hook.design
    is_told = f.told and isinstance(source, Design) and not z.is_secret(f.nouns, modifier)
    if is_told and modifier.amount.type == k.NUMBER:
        with f.when(f.layout.explaining & differs(result, current)):
            site = f.lowering.site("modified", modifier.span, (source, modifier), (k.NUMBER, k.NUMBER))
            f.emit(site, actor, current, result)
    f.give(result)


def _period(f: Frame, limit: m.Limit) -> Value:
    assert_type(limit.period, Literal["turn", "round", "game"])
    return {"turn": f.layout.turn, "round": f.layout.round, "game": 0}[limit.period] + 1


def return_if_busy(f: Frame, hook: Hook, limit: m.Limit | None) -> None:
    """Returns if the ability is already running, since none sets itself off, or has reached its limit."""
    f.give_if(_own_cell(f, hook, "busy"), FAILED)
    if limit:
        f.give_if(equal(_own_cell(f, hook, "period"), _period(f, limit)), FAILED)


@routine(pure=True)
def would_fire(f: Frame, you: Value, card: Value, actor: Value, *arguments: Value, hook: Hook) -> None:
    assert isinstance(hook.ability, m.Trigger)
    f.you, f.this = you, card
    return_if_busy(f, hook, hook.ability.limit)
    _return_unless_it_applies(f, hook, FAILED, actor, arguments)
    f.give(DONE)


def _return_unless_they_can_tell(f: Frame, offer: m.Offer) -> None:
    if offer in survey(f.lowering.model).judged:
        holds, tests = f.local(0), tuple(filter(None, (offer.guard.during, offer.guard.condition)))
        seat = bit(controller(f, f.you))
        with witnesses.judging(f, offer, seat), witnesses.verdict(f, lambda: f.value(m.Logic("and", tests))):
            f.set(holds, 1)
        f.give_if(negated(holds), FAILED)


def _return_unless_it_turned_true(f: Frame, hook: Hook, ability: m.Whenever, look: Value) -> None:
    """The cell is 0 until the test has been looked at, and then 1 more than its last result."""
    held = _own_cell(f, hook, "held")
    was = f.local(held)
    f.give_if(equal(look, FIRST_LOOK) & (was > 0), FAILED)
    now = f.held(f.value(ability.condition) + 1)
    f.give_if(equal(was, now), FAILED)
    f.write(held, now)
    is_news = differs(was, 0) | int("true from the start" in f.lowering.model.retired)
    f.give_if(negated(equal(look, 0) & equal(now, 2) & is_news), FAILED)


@routine()
def run(f: Frame, you: Value, card: Value, actor: Value, options: Value, *arguments: Value, hook: Hook) -> None:
    """Gives whether the ability happened. An offer only adds itself to the list `options`.

    A `whenever` is given in their place how it is to look at its test, or 0 if it may happen.
    """
    ability = hook.ability
    _enter(f, hook, you, card)
    f.span = ability.span
    if isinstance(ability, m.Trigger | m.Whenever | m.Offer):
        if isinstance(ability, m.Whenever):
            _return_unless_it_turned_true(f, hook, ability, look=options)
        # Its condition is followed even while it is busy, so that it can become true anew.
        return_if_busy(f, hook, ability.limit)
    if isinstance(ability, m.Offer):
        _return_unless_they_can_tell(f, ability)
    _return_unless_it_applies(f, hook, FAILED, actor, arguments)
    if not isinstance(ability, m.Offer):
        happen(f, hook, event=(actor, *arguments))
        return
    if ability.origin:
        f.give_if(negated(is_new_offer(f, options, you, card, hook=hook)), FAILED)
    with f.attempt() as label, f.using(exit=label):
        entry = choices.new_entry(f)
        with f.when(choices.probe(f, entry, you, settles=False)):
            f.append(options, 0 - (card * OFFER_STRIDE + hook.number))
        f.leave(label)
        choices.enter(f, entry)
        f.fail_unless(take_offer(f, you, card, hook=hook))


@routine(pure=True)
def is_new_offer(f: Frame, options: Value, holder: Value, card: Value, *, hook: Hook) -> None:
    """Of copies that lie together out of play and that nothing tells apart, one is enough."""
    alike = f.new_list(hook.design.copies if hook.design else 1)
    with f.items(options) as option, f.when(equal((0 - option) % OFFER_STRIDE, hook.number)):
        f.append(alike, (0 - option) // OFFER_STRIDE)
    f.give(choices.has_no_twin(f, alike, card, controller(f, holder), family=k.CARD))


def cancelled(f: Frame, card: Value) -> Load:
    """The cell that tells whether a reaction has replaced something that was being done with a card."""
    return f.layout.array("cancelled", f.nouns.ranges[k.CARD])[card]


def _is_sure_to_show(f: Frame, step: m.Do, design: Design) -> bool:
    """Whether the log will tell everyone of a step's card, before anything else can happen."""
    if any((step.call.signature.name, slot) in f.lowering.hooks for slot in ("forbid", "before", "instead")):
        return False
    match step.call.arguments:
        case (m.ThisCard(),) if step.call.signature is p.DISCARD:
            zone = f.nouns.zone_for("discard", design.deck)
        case (m.ThisCard(), m.Call(subject=m.You(), arguments=()) as to) if step.call.signature is p.MOVE_CARD:
            zone = f.nouns.zones.get(to.signature.name)
        case _:
            return step.call.signature is p.REVEAL
    return zone is not None and zone.seen == "everyone"


def _show_own_card(f: Frame, ability: m.Trigger | m.Offer, design: Design) -> None:
    """The log tells of it, unless the ability's first step will."""
    first = z.takes_own_card(z.first_steps(ability))
    with f.real(), f.when(differs(audience(f, f.this), EVERYONE)):
        show(f, f.this, EVERYONE)
        if not (first and _is_sure_to_show(f, first, design)):
            site = f.lowering.site("do", ability.span, p.REVEAL, (k.CARD,))
            f.emit(site, f.you, f.layout.face[f.this], EVERYONE)


def _accept(f: Frame, may: m.May, happened: Local, *, can_be_cancelled: bool) -> None:
    """Takes a `may` that its player has already said yes to."""
    match_counters.step(f, may)
    traces.reached(f, may)
    if can_be_cancelled:
        f.write(cancelled(f, f.this), 0)
    with f.using(ahead=any(step_analysis.can_stop(f.lowering.model, later) for later in may.then)):
        f.steps(may.head, whole=True)
    with f.provided(negated(cancelled(f, f.this)) if can_be_cancelled else 1):
        with f.real():
            f.set(happened, DONE)
        f.steps(may.then)
        f.set(happened, DONE)


@routine()
def take_offer(f: Frame, you: Value, card: Value, *, hook: Hook) -> None:
    f.you, f.this = you, card
    happen(f, hook)


@routine()
def run_copy(f: Frame, you: Value, card: Value, copier: Value, *, hook: Hook) -> None:
    f.you, f.this = you, card
    happen(f, hook, copier)


def _note_pending(f: Frame, hook: Hook, event: tuple[Value, ...]) -> list[tuple[Load, Value]]:
    """Notes for prompts the event that a trigger is ahead of, as the log lacks it. Gives the cells as they were."""
    trigger, model = hook.ability, f.lowering.model
    if not (f.told and event and isinstance(trigger, m.Trigger)) or trigger.timing == "after":
        return []
    signature = trigger.pattern.signature
    types = [parameter.type for parameter in signature.parameters]
    is_plain = all(isinstance(one, k.Kind) or one == k.ZONE for one in types) and signature is not p.DRAW
    if not types or not is_plain or trigger.pattern.resource or signature.traits.only_in or signature is p.ROLL:
        return []
    action, secrets = model.definitions.get(signature.name), witnesses.slots(model)
    untold = {at for at, variable in enumerate(action.variables if action else (), 1) if variable in secrets}
    values = (hook.number, *(FINISHED if at in untold else value for at, value in enumerate(event)))
    cells = [f.layout.cell(f"pending {at}") for at in range(len(values))]
    before = [(cell, f.local(cell)) for cell in cells]
    for cell, value in zip(cells, values, strict=True):
        f.write(cell, value)
    return [*before]


def happen(f: Frame, hook: Hook, copier: Value | None = None, *, event: tuple[Value, ...] = ()) -> None:
    """A trigger's `event` is its actor and its arguments."""
    ability, lay = hook.ability, f.layout
    assert not isinstance(ability, m.Modifier | m.Substitute | m.Invalid)
    busy = _own_cell(f, hook, "busy")
    if hook.lasting and hook.lasting.step.once:
        lasting.use_up(f, f.record)
    stamp = f.local(Load(f.record + STAMP)) if hook.lasting else 0
    f.give_if(busy, DONE if isinstance(ability, m.Moment) else FAILED)
    f.span = ability.span
    f.tick(_ABILITY_STEPS)
    traces.reached(f, ability)
    cause, happened = f.local(lay.cause if f.told else 0), f.local(FAILED)
    f.write(busy, 1)
    lasting.note_running(f, hook.lasting, 1)
    if f.told:
        f.write(lay.cause, hook.number)
    pending = _note_pending(f, hook, event)
    whose, whole = nobodys_steps.inside_ability(f, hook), early_exits.afresh(f)
    this = f.this if copier is None else copier
    with whose, whole, f.attempt() as label, f.using(exit=label, this=this), early_exits.body(f, happened):
        if isinstance(ability, m.Trigger | m.Offer) and z.is_secret(f.nouns, ability):
            assert hook.design
            _show_own_card(f, ability, hook.design)
        reacts = z.is_reaction(f.nouns, ability)
        match ability.body:
            case body if (reacts or z.is_at_any_time(ability)) and (may := z.only_may(body)):
                _accept(f, may, happened, can_be_cancelled=reacts)
            case (m.May(orelse=()) as only,) if not isinstance(ability, m.Moment):
                # Declining uses up no limit, and replaces nothing.
                f.steps((only,), accepted=happened)
            case body:
                f.steps(body, whole=isinstance(ability, m.Offer))
                f.set(happened, DONE)
    if f.told:
        f.write(lay.cause, cause)
    for cell, value in pending:
        f.write(cell, value)
    lasting.note_running(f, hook.lasting, -1)
    if hook.lasting:  # which may have ended meanwhile, and left its record to another
        f.give_if(differs(Load(f.record + STAMP), stamp), happened)
    f.write(busy, 0)
    match_counters.fired(f, hook, happened)
    if not isinstance(ability, m.Moment) and ability.limit:
        with f.when(happened):
            f.write(_own_cell(f, hook, "period"), _period(f, ability.limit))
    f.give(happened)
