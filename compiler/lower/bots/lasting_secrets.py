"""Lets a bot guess the secret values that lasting effects keep.

One step may have started many effects, so each record has a row of its own: which effect it is, and for every variable
that may be a secret, who knew it, its recipe and that recipe's inputs. The bot follows the recipe in the match that it
imagines now.
"""

from __future__ import annotations

from ...ir import lasting_records as r
from ...ir.builder import equal
from ...ir.layout import EVERYONE, RECIPE
from ...ir.program import FINISHED, Copy, Either, Load, Local, Value
from ...model.analysis.lasting_effects import LastingEffect
from ...secrecy.survey import secrets_kept
from ..state import lasting, witnesses
from ..state.containers import bit
from ..state.frame import Frame, routine
from ..state.witnesses import Slot
from . import recipes
from .recipes import Recipe

_KNOWERS, _RECIPE, _INPUTS = range(3)  # a variable's part of a row


def _slots(f: Frame) -> list[Slot]:
    return [one for one in witnesses.slots(f.lowering.model).values() if not one.state]


def _recipes(f: Frame, slot: Slot) -> dict[int, Recipe]:
    return {at: one for at, one in enumerate(f.lowering.recipes, 1) if isinstance(one, Recipe) and one.slot is slot}


def _size(f: Frame, slot: Slot) -> int:
    return _INPUTS + max((one.inputs.count for one in _recipes(f, slot).values()), default=0)


def _part(f: Frame, place: Value, slot: Slot) -> Local:
    """Only a procedure that is written last knows all the recipes."""
    size = _size(f, slot)
    return f.local(place * size + f.layout.scratch(f"lasting {slot.name}", r.MAX_LASTING * size).base)


def _effect_at(f: Frame, place: Value) -> Load:
    """A record forgets this when it ends, though its trigger may still be under way."""
    return f.layout.scratch("lasting effect", r.MAX_LASTING)[place]


def remember(f: Frame, record: Value, effect: LastingEffect) -> None:
    if f.told:
        return
    with f.real(), f.when(equal(f.bots.thinker, 0)):
        place = f.local(lasting.place_of(f, record))
        f.note(_effect_at(f, place), effect.number)
        # What one effect hands to another keeps its recipe, and so does all that it was made from.
        own = {one.number for name, one in witnesses.slots(f.lowering.model).items() if name in f.values}
        outer = frozenset(one.number for one in _slots(f) if one.number in f.recalled or one.number not in own)
        if f.recalled:
            _fill_row(f, place, lasting.place_of(f, f.record), inherited=outer)
        else:
            _fill_row(f, place, 0, inherited=frozenset())


@routine(last=True)
def _fill_row(f: Frame, place: Value, outer: Value, *, inherited: frozenset[int]) -> None:
    for slot in _slots(f):
        with f.scope():
            part = _part(f, place, slot)
            if slot.number in inherited:
                f.add(Copy(part, _part(f, outer, slot), _size(f, slot)))
                continue
            f.note(Load(part + _KNOWERS), witnesses.knowers(f, slot))
            f.note(Load(part + _RECIPE), witnesses.cells(f, slot)[RECIPE])
            for recipe in f.switch(f.local(Load(part + _RECIPE)), _recipes(f, slot)):
                f.add(Copy(part + _INPUTS, recipe.inputs.base, recipe.inputs.count))


def guess(f: Frame, place: Value, slot: Slot) -> Value:
    found = _follow(f, place, slot=slot)
    return f.local(Either(equal(found, FINISHED), 0, found))


@routine(pure=True, last=True)
def _follow(f: Frame, place: Value, *, slot: Slot) -> None:
    part, slots = _part(f, place, slot), witnesses.slots(f.lowering.model)
    for recipe in f.switch(f.local(Load(part + _RECIPE)), _recipes(f, slot)):
        with f.using(values={}, recalled={}):
            recipes.take_inputs(f, recipe, part + _INPUTS, guess)
            for variable in (one for one, _ in recipe.variables if one in slots and one not in recipe.recalled):
                source, value = slots[variable], f.local(f.values[variable])
                with f.when(equal(Load(_part(f, place, source) + _KNOWERS) & bit(f.bots.thinker), 0)):
                    f.set(value, guess(f, place, source))
                f.values[variable], f.recalled[source.number] = value, EVERYONE
            recipes.work_out(f, recipe)


def guess_all(f: Frame, player: Value) -> None:
    """Comes after all else has been guessed."""
    model = f.lowering.model
    if not (effects := {effect.number: effect for effect in lasting.keep_secrets(f)}):
        return
    with lasting.in_use(f) as record:
        place, number = f.local(lasting.place_of(f, record)), Load(record + r.EFFECT)
        for effect in f.switch(f.local(Either(number, number, _effect_at(f, place))), effects):
            for at, variable in secrets_kept(model, effect).items():
                with f.when(equal(Load(record + (r.KNOWERS - at)) & bit(player), 0)):
                    f.note(Load(record + r.KEPT + at), guess(f, place, witnesses.slots(model)[variable]))
