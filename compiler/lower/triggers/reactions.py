"""Abilities of cards that are not in play, and asking for them so that nobody learns who holds one.

Who is asked depends only on what everyone knows: a player is asked who *might* hold a card that *might* apply. What
they really hold decides only their own options, of which declining is always one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from ...ir.builder import among, differs, equal
from ...ir.layout import EVERYONE, PROMPT_VALUES
from ...ir.program import FINISHED, OFFER_STRIDE, Either, Load, Local, Question, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.analysis import zone_abilities as z
from ...model.nouns import Design
from ..flow import choices
from ..queries import common_knowledge, selections
from ..queries.patterns import return_unless_it_fits
from ..state import event_starts
from ..state.containers import audience, bit, contains, contents, controller, face_of, zone_of
from ..state.frame import DONE, FAILED, Frame, Hook, routine
from . import abilities


def _holder(f: Frame, zone: Value, actor: Value) -> Local:
    """A card in a shared zone works for whoever does something to it."""
    return f.local(Either(f.layout.owner[zone], f.layout.owner[zone], actor))


def _own_card(f: Frame, hook: Hook, start: Value, arguments: Sequence[Value]) -> tuple[Value, Value] | None:
    """For an ability about its own card: the card of the event, and the zone that it was in when the event began."""
    if (at := z.own_argument(hook.ability)) is None:
        return None
    is_after = isinstance(hook.ability, m.Trigger) and hook.ability.timing == "after"
    return arguments[at], f.local(event_starts.zone_then(start, at) if is_after else f.layout.where[arguments[at]])


@contextmanager
def _candidates(
    f: Frame, hook: Hook, player: Value, actor: Value, start: Value, arguments: Sequence[Value]
) -> Iterator[tuple[Value, Value]]:
    """The cards of one player that lie where the ability works, whatever their faces, each after its holder."""
    origin = z.origin_of(hook.ability)
    assert origin and hook.design
    lay, zone, deck = f.layout, z.zone_of(f.nouns, origin), f.nouns.ranges[hook.design.deck]
    if own := _own_card(f, hook, start, arguments):
        card, lying = own
        holder = _holder(f, lying, actor)
        is_there = among(lying, zone.numbers) if zone else 1
        with f.when(among(card, deck) & is_there & equal(controller(f, holder), player)):
            yield holder, card
        return
    assert zone and zone.per
    holders = f.nouns.ranges[zone.per]
    with f.counting(*((player, player + 1) if zone.per == k.PLAYER else (holders.start, holders.stop))) as holder:
        # An ability may move cards, so they are listed first.
        cards = f.new_list(len(deck))
        pile, is_theirs = f.local(zone_of(f, zone, holder)), equal(controller(f, holder), player)
        with f.when(is_theirs), contents(f, pile) as card, f.when(among(card, deck) & equal(lay.face_down[card], 0)):
            f.append(cards, card)
        with f.items(cards) as card, f.when(equal(lay.where[card], pile)):
            yield holder, card


def _is_copy(f: Frame, hook: Hook, card: Value, player: Value) -> Value:
    """Whether it has the ability, and its player knows that."""
    assert hook.design
    return equal(f.layout.face[card], hook.design.face) & differs(f.layout.seen[card] & bit(player), 0)


@contextmanager
def copies(
    f: Frame, hook: Hook, actor: Value, start: Value, arguments: Sequence[Value]
) -> Iterator[tuple[Value, Value]]:
    """Each card for which an ability from a zone applies unasked, after its holder."""
    lay = f.layout
    assert hook.design
    with selections.clockwise(f) as player, _candidates(f, hook, player, actor, start, arguments) as (holder, card):
        if isinstance(hook.ability, m.Modifier) and z.own_argument(hook.ability) is not None:
            applies = equal(face_of(f, card), hook.design.face)  # which is a part of reading the card
        else:
            # A dry run skips a card that the chooser cannot see, or it would give it away.
            in_sight = equal(lay.prober, 0) | differs(audience(f, card) & lay.prober, 0)
            applies = _is_copy(f, hook, card, player) & in_sight
            if z.binds_its_holder(hook.ability) and z.is_secret(f.nouns, hook.ability):
                applies = f.local(applies)
                with f.when(in_sight & equal(holder, actor)):
                    face_of(f, card)  # so that it is known that hidden cards have a say in the options
        with f.when(applies):
            yield holder, card


@routine(pure=True)
def _is_out_of_sight(f: Frame, *, design: Design) -> None:
    """Whether there is a copy that not everyone can point to."""
    lay, deck = f.layout, f.nouns.ranges[design.deck]
    with f.counting(deck.start, deck.stop) as card:
        f.give_if(equal(lay.face[card], design.face) & differs(lay.seen[card], EVERYONE), 1)
    f.give(0)


@routine(pure=True)
def _might_apply(f: Frame, you: Value, actor: Value, *arguments: Value, hook: Hook) -> None:
    ability = hook.ability
    assert isinstance(ability, m.Trigger | m.Offer)
    f.you, f.span = you, ability.span
    common_knowledge.return_if_ruled_out(f, ability, actor, arguments)
    f.give(1)


@routine(pure=True)
def _might_hold(f: Frame, player: Value, actor: Value, start: Value, *arguments: Value, hook: Hook, point: str) -> None:
    """Whether the player could use the ability now, for all that the table knows."""
    assert hook.design
    lay, unseen = f.layout, f.local(0)
    with _candidates(f, hook, player, actor, start, arguments) as (holder, card):
        concerned = abilities.concerns(f, hook.ability, point, holder, actor)
        with f.provided(concerned):
            with f.when(equal(lay.seen[card], EVERYONE)), f.when(equal(lay.face[card], hook.design.face)):
                f.give_if(_might_apply(f, holder, actor, *arguments, hook=hook), 1)
            with f.when(differs(lay.seen[card], EVERYONE) & differs(unseen, holder)):
                f.set(unseen, holder)
                with f.when(_might_apply(f, holder, actor, *arguments, hook=hook)):
                    f.give_if(_is_out_of_sight(f, design=hook.design), 1)
    f.give(0)


def secret_offers(f: Frame, point: str, chooser: Value) -> Callable[[], Value] | None:
    """If hidden cards can add options at a point: what gives whether the chooser might hold one."""
    hooks = [hook for hook in f.lowering.hooks.get((point, "offer"), ()) if z.is_secret(f.nouns, hook.ability)]
    return partial(_might_hold_any, f, hooks, point, controller(f, chooser), chooser, 0) if hooks else None


def _might_hold_any(f: Frame, hooks: Sequence[Hook], point: str, player: Value, *event: Value) -> Local:
    might = f.local(0)
    for hook in hooks:
        with f.when(equal(might, 0) & abilities.takes_part(f, player, point, event[2:] or event[:1])):
            f.set(might, _might_hold(f, player, *event, hook=hook, point=point))
    return might


def option_for(card: Value, hook: Hook) -> Value:
    return 0 - (card * OFFER_STRIDE + hook.number)


def capacity(hooks: Sequence[Hook]) -> int:
    return sum(hook.design.copies if hook.design else 1 for hook in hooks)


def ask(f: Frame, hooks: Sequence[Hook], player: Value, options: Value, event: Sequence[Value] = ()) -> Local:
    """Asks which of the options to use, if any. `event` is the actor and the arguments of what they would answer."""
    first = hooks[0].ability
    assert isinstance(first, m.Trigger | m.Offer)
    variables = (first.pattern.actor, *first.pattern.variables) if isinstance(first, m.Trigger) else ()
    secret = common_knowledge.secret_arguments(f, first.pattern) if isinstance(first, m.Trigger) else []
    for at, (variable, value) in enumerate(zip(variables[:PROMPT_VALUES], event, strict=False)):
        is_list = isinstance(variable.type, k.Many) and not variable.type.zone
        f.tell(f.layout.prompt[at], FINISHED if variable in secret else Load(value) if is_list else value)
    f.tell(f.layout.asked_by, player)
    step = m.ChooseOne(first.body[0].span, m.You(f.nouns.actor), ())
    question = Question(step, None, variables[:PROMPT_VALUES], occasion=first)
    f.append(options, FINISHED)
    return choices.ask_anyway(f, f.lowering.site("question", step.span, question), player, options)


def taken(f: Frame, hooks: Sequence[Hook], option: Value) -> Iterator[tuple[Hook, Local]]:
    """Yields each hook inside the branch that runs if it is the one chosen, with its card."""
    card = f.local((0 - option) // OFFER_STRIDE)
    for hook in f.switch(f.local((0 - option) % OFFER_STRIDE), {hook.number: hook for hook in hooks}):
        yield hook, card


@routine()
def _react(f: Frame, you: Value, card: Value, actor: Value, *arguments: Value, hook: Hook) -> None:
    ability = hook.ability
    assert isinstance(ability, m.Trigger)
    f.you, f.this, f.span = you, card, ability.span
    abilities.return_if_busy(f, hook, ability.limit)
    tests = dict(zip(ability.pattern.variables, ability.pattern.tests, strict=True))
    if any(tests[one] or q.mentions(ability, one) for one in common_knowledge.secret_arguments(f, ability.pattern)):
        f.settle()
    return_unless_it_fits(
        f, ability.pattern, ability.guard, FAILED, actor, arguments, is_over=ability.timing == "after"
    )
    abilities.happen(f, hook)


@routine()
def _can_react(f: Frame, you: Value, card: Value, actor: Value, *arguments: Value, hook: Hook) -> None:
    """It is tried in a dry run, so that an option never depends on what its player cannot see."""
    with f.attempt() as label, f.using(exit=label):
        entry = choices.new_entry(f)
        f.give(choices.probe(f, entry, you, settles=False))
        choices.enter(f, entry)
        f.fail_unless(_react(f, you, card, actor, *arguments, hook=hook))


@routine()
def invite(f: Frame, actor: Value, start: Value, *arguments: Value, hooks: tuple[Hook, ...], point: str) -> None:
    """Goes once round the table, asking each player until they decline. Gives whether the event was replaced."""
    used = f.new_list(capacity(hooks))
    with selections.clockwise(f) as player, f.block(repeats=True) as asking:
        f.leave_if(equal(_might_hold_any(f, hooks, point, player, actor, start, *arguments), 0), asking)
        options = f.new_list(capacity(hooks) + 1)
        for hook in hooks:
            with f.scope(), _candidates(f, hook, player, actor, start, arguments) as (holder, card):
                concerned = abilities.concerns(f, hook.ability, point, holder, actor)
                with f.when(concerned & _is_copy(f, hook, card, player)):
                    option = f.local(option_for(card, hook))
                    is_new = equal(contains(f, used, option), 0) & abilities.is_new_offer(
                        f, options, holder, card, hook=hook
                    )
                    with f.when(is_new), f.when(_can_react(f, holder, card, actor, *arguments, hook=hook)):
                        f.append(options, option)
        chosen = ask(f, hooks, player, options, (actor, *arguments))
        f.leave_if(equal(chosen, FINISHED), asking)
        f.append(used, chosen)
        for hook, card in taken(f, hooks, chosen):
            own = _own_card(f, hook, start, arguments)
            holder = _holder(f, own[1] if own else f.local(f.layout.where[card]), actor)
            happened = _react(f, holder, card, actor, *arguments, hook=hook)
            if isinstance(trigger := hook.ability, m.Trigger) and trigger.timing == "instead":
                with f.when(happened):
                    for parameter, given in zip(trigger.pattern.signature.parameters, arguments, strict=True):
                        if k.fits(parameter.type, k.CARD):
                            with f.when(given):
                                f.write(abilities.cancelled(f, given), 1)
                    f.give(DONE)
    f.give(FAILED)
