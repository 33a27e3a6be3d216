"""Finds, when compiling, what hooks each action, value and condition. What nothing hooks gets no code."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import Literal, assert_never, assert_type

from ...ir import lasting_records as r
from ...ir.builder import differs, equal
from ...ir.program import Load, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis import zone_abilities as z
from ...model.analysis.doers import speaks_of_you
from ...model.analysis.lasting_effects import action_of
from ...model.nouns import Design
from ...model.uses import named_in
from .. import step_analysis
from ..counters import match_counters
from ..flow import nobodys_steps
from ..foresight import passing_over
from ..queries import selections, tallies
from ..state import departures, event_starts, lasting, witnesses
from ..state.containers import audience, face_of, live_list
from ..state.frame import ANY_TIME, DONE, Frame, Hook, Lowering, routine
from . import abilities, reactions, trigger_order

# The order in which modifiers apply. The rulebook states it.
CHANGES = ("add", "multiply", "divide_down", "divide_up", "set", "cap", "allow", "forbid")


def _keys(ability: m.Ability) -> list[tuple[str, str]]:
    assert not isinstance(ability, m.Invalid)
    match ability:
        case m.Trigger():
            return [(ability.pattern.point, assert_type(ability.timing, Literal["before", "instead", "after"]))]
        case m.Modifier():
            return [(ability.pattern.point, "add" if ability.change == "subtract" else ability.change)]
        case m.Substitute():
            return [(abilities.standing_in(ability.resource, replaced), "allow") for replaced in ability.replaced]
        case m.Whenever():
            return [("", "whenever")]
        case m.Offer():
            return [(ability.action or ANY_TIME, "offer")]
        case m.Moment():
            return [(ability.moment.id, "moment")]
        case _:
            assert_never(ability)


def collect(lowering: Lowering) -> None:
    model, found = lowering.model, {}

    def add(ability: m.Ability, source: object, position: int = 0, during: str = "") -> None:
        number = lowering.site("ability", ability.span, (source, ability))
        design = source if isinstance(source, Design) else None
        rule = source if isinstance(source, m.Rule) else None
        for key in _keys(ability):
            found.setdefault(key, []).append(Hook(number, ability, design, rule, position, during))

    for name, definition in model.definitions.items():
        for ability in definition.meanwhile:
            add(ability, definition, during=name)
    for rule in model.rules:
        for ability in rule.abilities:
            add(ability, rule)
    for design, own in model.abilities.items():
        for position, ability in enumerate(own):
            add(ability, design, position)
            if isinstance(ability, m.Whenever):
                lowering.layout.array(f"card held {position}", model.nouns.ranges[k.CARD])
    for effect in lowering.lasting.values():
        source = effect.source if isinstance(effect.source, Design | m.Rule) else None
        for position, ability in enumerate(effect.step.abilities):
            number = lowering.site("ability", ability.span, (source, ability))
            for key in _keys(ability):
                found.setdefault(key, []).append(Hook(number, ability, position=position, lasting=effect))
    asking = (*q.everything(model), *(model.metrics if lowering.counted else ()))
    asked = set(named_in(asking, m.During))
    lowering.hooks = found
    lowering.periods = frozenset(named_in((*asking, *model.metrics), m.Period))
    lowering.watched = frozenset(asked | {name for name, one in model.definitions.items() if one.meanwhile})


def running(f: Frame, action: str) -> Load:
    """The cell that holds who is taking an action now, or nothing."""
    return f.layout.cell(f"running {action}", k.ACTOR)


def _parts(f: Frame, hook: Hook) -> bool:
    """Whether it can apply when its card has just left play: such a trigger, or a value of the card that one reads."""
    is_own_value = isinstance(hook.ability, m.Modifier) and z.own_argument(hook.ability) is not None
    return hook.outlasts_play or (is_own_value and hook.is_of_live_card and departures.are_noted(f))


def _any_in_force(f: Frame, point: str, slot: str) -> Value:
    """Whether anything hooks a point now. If only cards do, mostly none is in play, and a call is saved."""
    hooks = f.lowering.hooks[point, slot]
    if not all(hook.is_of_live_card or hook.lasting for hook in hooks) or any(_parts(f, hook) for hook in hooks):
        return 1
    cards = live_list(f, (point, slot)).cell if any(hook.is_of_live_card for hook in hooks) else 0
    return cards | lasting.in_force(f).cell if any(hook.lasting for hook in hooks) else cards


def can_be_forbidden(f: Frame, action: str) -> bool:
    return (action, "forbid") in f.lowering.hooks


def is_allowed(f: Frame, action: str, actor: Value, *arguments: Value) -> Value:
    if not can_be_forbidden(f, action):
        return 1
    allowed = f.local(1)
    with f.provided(equal(f.layout.quiet, 0) if f.told else 1), f.provided(_any_in_force(f, action, "forbid")):
        f.set(allowed, _modifiers(f, actor, allowed, *arguments, point=action, slot="forbid"))
    return allowed


def refuse_if_forbidden(f: Frame, action: str, actor: Value, *arguments: Value) -> None:
    """Keeps a forbidden action from being offered. Where nobody has a say in it, `hooked` just leaves it out."""
    if f.needed or f.picking:
        f.fail_unless(is_allowed(f, action, actor, *arguments))


def modified(f: Frame, point: str, actor: Value, current: Value, *arguments: Value, amount: bool = False) -> Value:
    """To forbid an action is not to change its `amount`."""
    f.lowering.points.add(point)
    for change in CHANGES[:-1] if amount else CHANGES:
        if (point, change) in f.lowering.hooks:
            current = f.local(current)
            with f.provided(_any_in_force(f, point, change)):
                f.set(current, _modifiers(f, actor, current, *arguments, point=point, slot=change))
    return current


def fire(f: Frame, point: str, slot: str, actor: Value, *arguments: Value, current: Value = 0) -> Value:
    """Runs the triggers of one point, and gives whether one of them took the event's place."""
    f.lowering.points.add(point)
    match_counters.event(f, point, slot, actor, *arguments)
    if (point, slot) not in f.lowering.hooks:
        return 0
    applied = f.local(0)
    with f.provided(equal(f.layout.quiet, 0) if f.told else 1), f.provided(_any_in_force(f, point, slot)):
        f.set(applied, _triggers(f, actor, current, *arguments, point=point, slot=slot))
    return applied


@contextmanager
def hooked(f: Frame, point: str, actor: Value, *arguments: Value) -> Iterator[None]:
    """Surrounds an event with its triggers. A dry run skips those that come after."""
    with f.provided(is_allowed(f, point, actor, *arguments)) if can_be_forbidden(f, point) else nullcontext():
        watched = any(hook.lasting for hook in f.lowering.hooks.get((point, "after"), ()))
        begun = f.local(lasting.clock(f) + 1) if watched else None
        fire(f, point, "before", actor, *arguments)
        with f.provided(equal(fire(f, point, "instead", actor, *arguments), 0)):
            start = event_starts.note(f, point, arguments, begun)
            yield
            if tallies.are_kept(f, point):
                with event_starts.looking_back(f, point, start):
                    tallies.count(f, point, f.held(actor * nobodys_steps.is_by_a_player(f, point)), *arguments)
            with f.real():
                announce_moves(f)
                with event_starts.looking_back(f, point, start):
                    fire(f, point, "after", actor, *arguments, current=start)


def look_at_tests(f: Frame, look: int = abilities.FIRST_LOOK) -> None:
    """A test that holds when its `whenever` comes into force has not turned true."""
    if ("", "whenever") in f.lowering.hooks and "true from the start" not in f.lowering.model.retired:
        with f.real():
            fire(f, "", "whenever", f.you, current=look)


def announce_moves(f: Frame) -> None:
    """Fires the triggers on the cards that have entered or left play since it was last called."""
    if any(hook.design for hook in f.lowering.hooks.get(("", "whenever"), ())):
        look_at_tests(f)
    if departures.announces(f):
        with f.when(departures.waiting(f).cell):
            _announce_moves(f)


@routine()
def _announce_moves(f: Frame) -> None:
    waiting, lay = departures.waiting(f), f.layout
    with f.block(repeats=True) as loop:
        f.leave_if(equal(waiting.cell, 0), loop)
        card = f.local(waiting[1])
        with f.counting(1, waiting.cell) as at:
            f.note(waiting[at], waiting[at + 1])
        f.note(waiting.cell, waiting.cell - 1)
        was, live = f.local(departures.announced(f, card)), f.local(lay.live[card])
        f.note(departures.announced(f, card), live > 0)
        with f.when((live > 0) & equal(was, 0)):
            tallies.count(f, p.ENTER_PLAY.name, live, card)
            fire(f, p.ENTER_PLAY.name, "after", live, card)
        with f.when(equal(live, 0) & was), departures.as_it_left(f, card):
            start = event_starts.of_departure(f, card)
            with event_starts.looking_back(f, p.LEAVE_PLAY.name, start):
                holder = f.local(lay.owner[departures.last_zone(f, card)])
                tallies.count(f, p.LEAVE_PLAY.name, holder, card)
                fire(f, p.LEAVE_PLAY.name, "after", holder, card, current=start)


def use_moment(f: Frame, moment: str, actor: Value, card: Value, copier: Value | None = None) -> Value:
    """Gives whether it went through, without stopping. With a `copier`, that is the card that `this` means."""
    by_face, done = _by_face(f.lowering.hooks.get((moment, "moment"), [])), f.local(DONE)
    for hooks in f.switch(f.local(face_of(f, card)), by_face):
        for hook in hooks:
            with f.when(done):
                if copier is None:
                    run = partial(abilities.run, f, actor, card, actor, 0, hook=hook)
                else:
                    run = partial(abilities.run_copy, f, actor, card, copier, hook=hook)
                f.set(done, passing_over.apart(f, hook.ability, run))
    return done


def _by_face(hooks: list[Hook]) -> dict[int, list[Hook]]:
    by_face: dict[int, list[Hook]] = {}
    for hook in hooks:
        if hook.design:
            by_face.setdefault(hook.design.face, []).append(hook)
    return by_face


def _holds_for_each_player(ability: m.Ability) -> bool:
    """Whether a rule's ability happens once for each player, and not just once for the table."""
    if isinstance(ability, m.Trigger | m.Modifier) and ability.pattern.who != "anyone":
        return ability.pattern.who == "rival"
    return isinstance(ability, m.Trigger | m.Whenever) and speaks_of_you(ability)


def _counts(f: Frame, card: Value) -> Value:
    """Whether a live card takes effect. No option rests on one that the chooser cannot see, as that would tell."""
    if all(zone.seen == "everyone" for zone in f.nouns.zones.values() if zone.live):
        return 1
    judge = witnesses.judge(f)
    chooser = f.layout.prober if judge is None else f.layout.prober | judge
    return equal(chooser, 0) | differs(audience(f, card) & chooser, 0)


def _apply_all(f: Frame, actor: Value, current: Value, *arguments: Value, point: str, slot: str) -> None:
    """Applies the game's own rules first, then cards: from the active player clockwise, as they came into play."""
    hooks, result = f.lowering.hooks[point, slot], f.local(current)
    started = [hook for hook in hooks if hook.lasting]
    now = f.local(lasting.clock(f) + 1) if started else 0

    def takes_part(owner: Value) -> Value:
        return abilities.takes_part(f, owner, point, arguments or (actor,))

    def apply(hook: Hook, you: Value, card: Value) -> None:
        ability = hook.ability
        with f.provided(abilities.concerns(f, ability, point, you, actor)):
            modifies = isinstance(ability, m.Modifier | m.Substitute)
            run = abilities.modify if modifies else abilities.run
            outcome = passing_over.apart(f, ability, partial(run, f, you, card, actor, result, *arguments, hook=hook))
            if slot == "instead":
                f.give_if(outcome, 1)
            elif modifies:
                f.set(result, outcome)

    for hook in hooks:
        if hook.during:
            with f.when(running(f, hook.during)):
                apply(hook, running(f, hook.during), 0)
        elif hook.design is None and hook.lasting is None:
            if _holds_for_each_player(hook.ability):
                with selections.clockwise(f) as player, f.provided(takes_part(player)):
                    apply(hook, player, 0)
            else:
                # What a `whenever` last saw is kept by player, so it must always be the same one.
                apply(hook, actor if point else 1, 0)
    if parting := [hook for hook in hooks if _parts(f, hook)]:
        for hook, card in _having_left(f, parting, point, current, actor, arguments):
            holder = f.local(f.layout.owner[departures.last_zone(f, card)])
            with f.provided(takes_part(holder)):
                apply(hook, holder, card)
    if by_face := _by_face([hook for hook in hooks if hook.is_of_live_card]):
        cards = live_list(f, (point, slot))
        if slot == "after" and step_analysis.order_matters(f.lowering.model, point):
            in_turn = trigger_order.as_chosen(f, point, by_face, actor, arguments)
        else:
            in_turn = trigger_order.as_placed(f, point, slot)
        with f.when(cards.cell), in_turn as card, f.provided(_counts(f, card)):
            owner = f.local(f.layout.live[card])
            for own in f.switch(f.local(face_of(f, card)), by_face):
                for hook in own:
                    with f.when((owner > 0) & (f.layout.live[card] > 0)), f.provided(takes_part(owner)):
                        apply(hook, owner, card)
    optional = tuple(hook for hook in hooks if z.is_reaction(f.nouns, hook.ability))
    for hook in (hook for hook in hooks if z.origin_of(hook.ability) and hook not in optional):
        lying = reactions.copies(f, hook, actor, current, arguments)
        with lying as (holder, card), f.provided(takes_part(holder)):
            apply(hook, holder, card)
    if started:
        begun = f.local(now)
        with f.when(current if slot == "after" else 0):
            f.set(begun, event_starts.stamp_then(current))
        _apply_lasting(f, started, apply, now, begun)
    if optional:
        with f.real():  # look-ahead takes it that nobody reacts
            f.give_if(reactions.invite(f, actor, current, *arguments, hooks=optional, point=point), 1)
    f.give(0 if slot == "instead" else result)


def _having_left(
    f: Frame, hooks: list[Hook], point: str, start: Value, actor: Value, arguments: tuple[Value, ...]
) -> Iterator[tuple[Hook, Value]]:
    """Yields each hook inside the branch that runs if one of the event's cards has it, and has left its holder."""
    first, lay, by_face = hooks[0].ability, f.layout, _by_face(hooks)
    if isinstance(first, m.Modifier):
        card = f.local(departures.parting(f))
        with f.when(card), f.when(equal(lay.live[card], 0)):
            yield from ((hook, card) for own in f.switch(f.local(face_of(f, card)), by_face) for hook in own)
        return
    assert isinstance(first, m.Trigger)
    for parameter, given in zip(first.pattern.signature.parameters, arguments, strict=True):
        if parameter.type == k.ZONE or not k.member_kind(parameter.type).within(k.CARD):
            continue
        with f.items(given) if isinstance(parameter.type, k.Many) else nullcontext(given) as card:
            has_left = departures.left_at(f, card) > event_starts.departures_then(start)
            with f.when(has_left), departures.as_it_left(f, card):
                for hook in (hook for own in f.switch(f.local(lay.face[card]), by_face) for hook in own):
                    # If it is in play again, or for someone else, it works just once: for its present holder first.
                    holder, is_heard = f.local(lay.live[card]), f.local(0)
                    with f.when(holder), f.provided(abilities.concerns(f, hook.ability, point, holder, actor)):
                        f.set(is_heard, abilities.would_fire(f, holder, card, actor, *arguments, hook=hook))
                    with f.when(equal(is_heard, 0)):
                        yield hook, card


def _apply_lasting(
    f: Frame, hooks: list[Hook], apply: Callable[[Hook, Value, Value], None], now: Value, begun: Value
) -> None:
    """In the order in which they were started. `now` and `begun` are stamps: of this search, and of its event."""
    by_number: dict[int, list[Hook]] = {}
    for hook in hooks:
        assert hook.lasting
        by_number.setdefault(hook.lasting.number, []).append(hook)
    records: Value = lasting.in_force(f).base
    if not isinstance(hooks[0].ability, m.Modifier | m.Substitute):  # which may start and end others
        listed, records = records, f.new_list(r.MAX_LASTING)
        with f.items(listed) as record:
            f.append(records, record)
    with f.items(records) as record:
        for own in f.switch(f.local(Load(record + r.EFFECT)), by_number):
            for hook in own:
                assert hook.lasting
                period, holds = hook.lasting.step.period, equal(Load(record + r.EFFECT), hook.lasting.number)
                holds = holds & (Load(record + r.STAMP) < (now if _awaits_an_end(f, hook) else begun))
                if period.unit == "action":  # and not in another run of it, inside that one
                    holds = holds & equal(Load(record + r.ENDS), lasting.ends_of(f, period))
                with f.when(holds), f.counting(0, Load(record + r.TIMES)):
                    apply(hook, f.local(Load(record + r.OWNER)), record)


def _awaits_an_end(f: Frame, hook: Hook) -> bool:
    """A lasting trigger sees only the events that begin after it, and the end of the turn, the round and its period."""
    assert hook.lasting
    step, flow = hook.lasting.step, f.lowering.model.flow
    name = hook.ability.pattern.signature.name if isinstance(hook.ability, m.Trigger) else None
    return not step.once and name in (flow.turn, flow.round, action_of(step.period, flow))


_modifiers, _triggers = routine(pure=True)(_apply_all), routine()(_apply_all)
