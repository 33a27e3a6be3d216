"""Finds, when compiling, what hooks each action, value and condition. What nothing hooks gets no code."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, assert_never, assert_type

from ...ir.builder import differs, equal
from ...ir.program import Load, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model import zone_abilities as z
from ...model.doers import speaks_of_you
from ...model.nouns import Design
from ...model.uses import named_in
from .. import step_analysis
from ..counters import match_counters
from ..queries import selections
from ..state import event_starts
from ..state.containers import audience, face_of, live_list
from ..state.frame import ANY_TIME, DONE, Frame, Hook, Lowering, routine
from . import abilities, reactions, trigger_order

# The order in which modifiers apply. The rulebook states it.
CHANGES = ("add", "multiply", "set", "cap", "allow", "forbid")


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
    asking = (*q.everything(model), *(model.metrics if lowering.counted else ()))
    asked = set(named_in(asking, m.During))
    lowering.hooks = found
    lowering.watched = frozenset(asked | {name for name, one in model.definitions.items() if one.meanwhile})


def running(f: Frame, action: str) -> Load:
    """The cell that holds who is taking an action now, or nothing."""
    return f.layout.cell(f"running {action}", k.ACTOR)


def _any_in_force(f: Frame, point: str, slot: str) -> Value:
    """Whether anything hooks a point now. If only cards do, mostly none is in play, and a call is saved."""
    only_cards = all(hook.is_of_live_card for hook in f.lowering.hooks[point, slot])
    return live_list(f, (point, slot)).cell if only_cards else 1


def modified(f: Frame, point: str, actor: Value, current: Value, *arguments: Value) -> Value:
    f.lowering.points.add(point)
    for change in CHANGES:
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
    fire(f, point, "before", actor, *arguments)
    with f.provided(equal(fire(f, point, "instead", actor, *arguments), 0)):
        start = event_starts.note(f, point, arguments)
        yield
        with f.real():
            fire(f, point, "after", actor, *arguments, current=start)


def use_moment(f: Frame, moment: str, actor: Value, card: Value) -> Value:
    """Gives whether it went through, without stopping."""
    by_face, done = _by_face(f.lowering.hooks.get((moment, "moment"), [])), f.local(DONE)
    for hooks in f.switch(f.local(face_of(f, card)), by_face):
        for hook in hooks:
            with f.when(done):
                f.set(done, abilities.run(f, actor, card, actor, 0, hook=hook))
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
    """Whether a live card takes effect. A dry run skips one that the chooser cannot see, or it would give it away."""
    if all(zone.seen == "everyone" for zone in f.nouns.zones.values() if zone.live):
        return 1
    return equal(f.layout.prober, 0) | differs(audience(f, card) & f.layout.prober, 0)


def _apply_all(f: Frame, actor: Value, current: Value, *arguments: Value, point: str, slot: str) -> None:
    """Applies the game's own rules first, then cards: from the active player clockwise, as they came into play."""
    hooks, result = f.lowering.hooks[point, slot], f.local(current)

    def takes_part(owner: Value) -> Value:
        return abilities.takes_part(f, owner, point, arguments)

    def apply(hook: Hook, you: Value, card: Value) -> None:
        ability = hook.ability
        with f.provided(abilities.concerns(f, ability, point, you, actor)):
            modifies = isinstance(ability, m.Modifier | m.Substitute)
            run = abilities.modify if modifies else abilities.run
            outcome = run(f, you, card, actor, result, *arguments, hook=hook)
            if slot == "instead":
                f.give_if(outcome, 1)
            elif modifies:
                f.set(result, outcome)

    for hook in hooks:
        if hook.during:
            with f.when(running(f, hook.during)):
                apply(hook, running(f, hook.during), 0)
        elif hook.design is None:
            if _holds_for_each_player(hook.ability):
                with selections.clockwise(f) as player, f.provided(takes_part(player)):
                    apply(hook, player, 0)
            else:
                # What a `whenever` last saw is kept by player, so it must always be the same one.
                apply(hook, actor if point else 1, 0)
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
    if optional:
        with f.real():  # look-ahead takes it that nobody reacts
            f.give_if(reactions.invite(f, actor, current, *arguments, hooks=optional, point=point), 1)
    f.give(0 if slot == "instead" else result)


_modifiers, _triggers = routine(pure=True)(_apply_all), routine()(_apply_all)
