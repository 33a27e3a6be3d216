"""What the steps do about values that not everyone knows: keeps them, shows them, and tells what asking gives away."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ...ir.builder import differs, equal
from ...ir.layout import EVERYONE
from ...ir.program import FINISHED, Either, Load, Local, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis.lasting_effects import LastingEffect
from ...secrecy.survey import deciding_part, secrets_kept, shown_by, speaks_of, survey
from ..state import witnesses
from ..state.containers import bit, controller
from ..state.frame import Frame
from ..step_analysis import can_stop
from . import recipes


@contextmanager
def worked_out(f: Frame, values: dict[m.Variable, m.Expr], *, may_be_nothing: bool) -> Iterator[None]:
    """Around the working out of what these variables are to hold."""
    slots = witnesses.slots(f.lowering.model)
    if not (kept := [variable for variable in values if variable in slots]):
        yield
        return
    with witnesses.working_out(f, *(values[variable] for variable in kept)) as seats:
        yield
    for variable in kept:
        witnesses.keep(f, slots[variable], seats, is_worked_out=True)
        recipes.remember(f, slots[variable], values[variable], may_be_nothing=may_be_nothing)


def _picker(f: Frame, pick: m.Pick, subject: m.Expr) -> Value:
    return bit(controller(f, f.value(q.unpicked(subject)))) if pick.asks else 0


def picked(f: Frame, step: m.Choose) -> None:
    if slot := witnesses.slots(f.lowering.model).get(step.pick.selection.variable):
        witnesses.keep(f, slot, _picker(f, step.pick, step.subject), is_worked_out=False)
        recipes.remember(f, slot, step.pick, may_be_nothing=False)


def show_arguments(f: Frame, step: m.Do | m.Assign) -> None:
    """A step that is taken with a kept value shows it, unless an action goes on keeping it."""
    model = f.lowering.model
    slots, handed_on = witnesses.slots(model), set[m.Expr | None]()
    if isinstance(step, m.Do) and step.call.signature.origin == "defined":
        parameters = zip(model.definitions[step.call.signature.name].variables, step.call.arguments, strict=True)
        handed_on = {argument for parameter, argument in parameters if parameter in slots}
    for variable in _pointed_at(f.step.call) if isinstance(f.step, m.Do) else ():  # as written, with its picks
        witnesses.point_at(f, variable)
    for variable in shown_by(step):
        if variable in slots and (m.Ref(variable) not in handed_on or survey(model).picked.get(variable)):
            witnesses.tell(f, slots[variable], EVERYONE)


def _pointed_at(call: m.Call) -> list[m.Variable]:
    """The variables whose cards a step takes, each as a whole. What is done to a card within a hand shows nothing."""
    if call.signature.traits.in_place and call.signature is not p.REVEAL:
        return []
    given = list(call.arguments)
    for pick in (one for one in call.arguments if isinstance(one, m.Pick) and one.quantity == "each"):
        given += (part.container for part in pick.selection.filters if isinstance(part, m.Within))
    return [one.variable for one in given if isinstance(one, m.Ref)]


def knowers_of_kept(f: Frame, effect: LastingEffect) -> dict[int, Value]:
    """Who knows each secret of an effect that is being started, by its place. What was only picked is now shown."""
    model = f.lowering.model
    slots = witnesses.slots(model)
    for variable in (one for one in shown_by(effect.step) if one in survey(model).picked and one in f.values):
        witnesses.tell(f, slots[variable], EVERYONE)
    return {at: witnesses.knowers(f, slots[one]) for at, one in secrets_kept(model, effect).items()}


def set_in_secret(f: Frame, step: m.Assign, cell: Load, holder: Value) -> Local:
    """Sets secret state, and gives the seats that know its new value."""
    state, is_pick = f.nouns.states[step.target.signature.name], isinstance(step.value, m.Pick)
    with witnesses.working_out(f, step.value) as seats:
        amount = f.held(f.value(q.unpicked(step.value)))
    if isinstance(step.value, m.Pick):
        f.set(seats, _picker(f, step.value, step.subject))
    if state.seen == "owner":
        f.set(seats, seats | bit(controller(f, holder)))
    f.write(cell, amount)
    for slot in witnesses.slot_at(f, state.signature.name, cell):
        witnesses.keep(f, slot, seats, is_worked_out=not is_pick)
        recipes.remember(f, slot, step.value, may_be_nothing=True)
    return seats


def in_prompt(f: Frame, step: m.Step, variable: m.Variable, player: Value, options: Value) -> Value:
    """What a question says a variable is, or FINISHED. It tells what was picked, unless its step only tests that."""
    model = f.lowering.model
    if not (slot := witnesses.slots(model).get(variable)):
        return f.values[variable]
    if (variable in survey(model).picked or variable in survey(model).said) and speaks_of(step, variable):
        with f.when(Load(options) > 1):
            witnesses.tell(f, slot, bit(player))
    return Either(witnesses.knowers(f, slot) & bit(player), f.values[variable], FINISHED) if f.told else 0


def _tell_costs(f: Frame, step: m.Try) -> None:
    """Nobody can tell whether a `try` is possible without knowing the values that its costs name."""
    model = f.lowering.model
    costs = tuple(one for one in step.body if can_stop(model, one))
    for variable in (one for one in survey(model).worked_out if one in f.values and q.mentions(costs, one)):
        slot = witnesses.slots(model)[variable]
        if not k.fits(variable.type, k.CARD):
            with f.real(), f.when(equal(witnesses.knowers(f, slot) & bit(controller(f, f.you)), 0)):
                witnesses.tell(f, slot, EVERYONE)
                site = f.lowering.site("revealed", step.span, m.Ref(variable), (variable.type,))
                f.emit(site, f.you, f.values[variable])


def tell_what_decides(f: Frame, step: m.Step) -> None:
    """To be asked, or asked again, would give away how a secret test came out. So the log tells that openly."""
    if isinstance(step, m.Try):
        _tell_costs(f, step)
    only_you, part = survey(f.lowering.model).telling.get(step), deciding_part(step)
    if not f.told or only_you is None or part is None:
        return
    with f.real():
        with witnesses.watching(f) as seats:
            found = f.held(f.value(part))
        asked = f.held(bit(controller(f, f.you)) if only_you else EVERYONE)
        sent = [Load(found) if isinstance(part, m.Selection) else found]
        with f.when(differs(seats & asked, asked)):
            type = k.FLAG if part.type == k.FLAG else k.NUMBER
            f.emit(f.lowering.site("given away", step.span, part, (type,)), f.you, *sent, seats | asked)
