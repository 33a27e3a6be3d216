"""Lets a bot guess a value that was worked out from a secret, or picked unseen, before its decision.

The real match is kept aside as it was when the value was made. To guess, the bot lays its own guesses at the cards into
that match, and follows the value's recipe there: it works the expression out again, or makes the pick at random.
"""

from __future__ import annotations

from collections.abc import Callable

from ....dsl.frozen import frozen_object
from ...ir.builder import differs, equal, negated
from ...ir.layout import EVERYONE, GUESSED, RECIPE, SHUFFLED, TOLD
from ...ir.program import FINISHED, Array, Copy, Either, Load, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model.analysis.dice import on_the_table
from ..queries import selections
from ..state import dice, lasting, witnesses
from ..state.arithmetic import random_below
from ..state.containers import audience, bit, turn_card
from ..state.frame import Frame, routine
from ..state.witnesses import Slot
from .snapshots import keep, put_back


@frozen_object
class Recipe:
    slot: Slot
    value: m.Expr
    inputs: Array  # `you`, `this`, and then each variable, or the items of a list
    variables: tuple[tuple[m.Variable, int], ...]  # and where each is
    may_be_nothing: bool
    recalled: frozenset[m.Variable]  # the secrets that come from a lasting effect. Their input is its record's place


Guesser = Callable[[Frame, Value, Slot], Value]  # of such a secret, from that place


def remember(f: Frame, slot: Slot, value: m.Expr, *, may_be_nothing: bool) -> None:
    """Notes how a value has just been made, if a bot that does not know it may have to think."""
    if f.told:
        return
    lay, own, recipes = f.layout, witnesses.cells(f, slot), f.lowering.recipes
    bound = {node.variable for node in m.walk(value) if isinstance(node, m.Selection)}
    used = dict.fromkeys(node.variable for node in m.walk(value) if isinstance(node, m.Ref))
    variables, size = [], 2
    for variable in (one for one in used if one not in bound):
        variables.append((variable, size))
        size += _most(f, variable) + 1
    inputs = lay.array(f"inputs {len(recipes)}", range(size))
    slots = witnesses.slots(f.lowering.model)
    recalled = frozenset(one for one in used if one in slots and slots[one].number in f.recalled)
    recipes.append(Recipe(slot, value, inputs, tuple(variables), may_be_nothing, recalled))
    unaware = (EVERYONE ^ (own[TOLD] | lay.automatic)) & ((1 << lay.players) - 1)
    with f.real(), f.when(equal(f.bots.thinker, 0)), f.when(unaware):
        f.note(own[RECIPE], len(recipes))
        f.note(inputs[0], f.you)
        f.note(inputs[1], f.this)
        for variable, at in variables:
            if most := _most(f, variable):
                count = f.local(Either(Load(f.values[variable]) > most, most, Load(f.values[variable])))
                f.add(Copy(inputs.base + at, f.values[variable], count + 1))
                f.note(inputs[at], count)
            else:
                f.note(inputs[at], lasting.place_of(f, f.record) if variable in recalled else f.values[variable])
        keep(f, slot.name)


def _most(f: Frame, variable: m.Variable) -> int:
    """How many items it can have, if it is a list."""
    if not isinstance(type := variable.type, k.Many) or type.zone:
        return 0
    return selections.capacity(f, m.Selection(m.Variable(variable.name, type.kind)))


def take_inputs(f: Frame, recipe: Recipe, inputs: Value, guess_kept: Guesser) -> None:
    f.you, f.this = f.local(Load(inputs)), f.local(Load(inputs + 1))
    for variable, at in recipe.variables:
        f.values[variable] = f.local(inputs + at if _most(f, variable) else Load(inputs + at))
        f.doubtful.add(variable)
        if variable in recipe.recalled:
            slot = witnesses.slots(f.lowering.model)[variable]
            f.values[variable], f.recalled[slot.number] = guess_kept(f, f.values[variable], slot), EVERYONE


@routine(pure=True)
def _follow(f: Frame, *, recipe: Recipe, guess_kept: Guesser) -> None:
    take_inputs(f, recipe, recipe.inputs.base, guess_kept)
    work_out(f, recipe)


def work_out(f: Frame, recipe: Recipe) -> None:
    """Gives FINISHED if it comes to nothing that could be the value."""
    if isinstance(recipe.value, m.Pick):
        options = selections.snapshot(f, recipe.value.selection)
        f.give_if(equal(Load(options), 0), FINISHED)
        f.give(Load(options + 1 + random_below(f, f.bots.random.base, Load(options))))
        return
    result = f.held(f.value(recipe.value))
    if not recipe.may_be_nothing and recipe.value.type not in (k.NUMBER, k.FLAG):
        f.give_if(equal(result, 0), FINISHED)
    f.give(result)


@routine(last=True)
def guess_again(f: Frame, player: Value, *, deal: Callable[[Frame, Value], None], guess_kept: Guesser) -> None:
    """Comes after the cards are dealt again. `deal` does that for a match that was kept aside."""
    slots = list(witnesses.slots(f.lowering.model).values())
    variables, states = [one for one in slots if not one.state], [one for one in slots if one.state]
    # Secret state may be made from a variable, and a variable from secret state.
    for slot in (*variables, *states, *(variables if states else ())):
        own, guess = witnesses.cells(f, slot), witnesses.guesses(f)[slot.number]
        with f.when(own[RECIPE]), f.when(equal(witnesses.knowers(f, slot) & bit(player), 0)):
            number, is_shuffled, found = f.local(own[RECIPE]), f.local(own[SHUFFLED]), f.local(FINISHED)
            _carry(f, player, slots=tuple(slots), back=False)
            keep(f, "guessing")
            put_back(f, slot.name)
            _carry(f, player, slots=tuple(slots), back=True)
            with f.when(is_shuffled):
                deal(f, player)
            recipes = {at: one for at, one in enumerate(f.lowering.recipes, 1) if isinstance(one, Recipe)}
            for recipe in f.switch(number, {at: one for at, one in recipes.items() if one.slot is slot}):
                f.set(found, _follow(f, recipe=recipe, guess_kept=guess_kept))
            put_back(f, "guessing")
            with f.when(differs(found, FINISHED)):
                f.note(f.layout.stored(slot.state)[slot.index] if slot.state else guess, found)
                f.note(own[GUESSED], 1)


@routine()
def _carry(f: Frame, player: Value, *, slots: tuple[Slot, ...], back: bool) -> None:
    """Takes the guesses out of the imagined match, or puts them into an earlier one, where the player had to guess."""
    lay, cards = f.layout, f.nouns.ranges[k.CARD]
    faces, was_live = lay.scratch("carried faces", cards), lay.scratch("carried live", cards)
    carried = lay.scratch("carried", len(slots))
    for slot in slots:
        cell = lay.stored(slot.state)[slot.index] if slot.state else witnesses.cells(f, slot)[GUESSED]
        with f.provided(equal(witnesses.knowers(f, slot) & bit(player), 0) if back else 1):
            f.note(*((cell, carried[slot.number]) if back else (carried[slot.number], cell)))
    for kind in (one for one in on_the_table(f.lowering.model) if one.hidden):
        numbers, pips = f.nouns.ranges[kind.kind], lay.scratch("carried pips", f.nouns.ranges[k.DICE])
        with f.counting(numbers.start, numbers.stop) as die:
            if not back:
                f.note(pips[die], dice.faces(f)[die])
            else:
                with f.when(equal(dice.seen(f)[die] & bit(player), 0)):
                    anew = dice.at_random(f, kind, die, f.bots.random.base)
                    f.note(dice.faces(f)[die], Either(pips[die], pips[die], anew))
    if not back:
        with f.counting(cards.start, cards.stop) as card:
            f.note(faces[card], lay.face[card])
        return
    # A card in play is listed by what it hooks, so it leaves play to change its face.
    with f.counting(cards.start, cards.stop) as card:
        is_known = f.local(audience(f, card) & bit(player))
        f.note(was_live[card], lay.live[card] * negated(is_known))
        with f.when(was_live[card]):
            turn_card(f, card, 1)
        with f.when(negated(is_known)):
            f.note(lay.face[card], faces[card])
    with f.counting(cards.start, cards.stop) as card, f.when(was_live[card]):
        turn_card(f, card, 0)
