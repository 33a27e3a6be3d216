"""Takes an action: a game's own, with its hooks around it, or a primitive."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ...ir import high_level as d
from ...ir.builder import equal
from ...ir.program import UNFINISHED, Load, Local, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model.kinds import Many, Type
from ..bots import estimates
from ..counters import match_counters
from ..state.containers import audience, controller
from ..state.frame import DONE, FAILED, Frame, routine
from ..state.layout import MAX_TURNS
from . import expressions, hooks, payments, primitives, step_analysis, steps


def report(f: Frame, kind: str, about: object, actor: Value, types: tuple[Type, ...], *arguments: Value) -> None:
    """Emits an event. A card goes out as its face and who may be told it, and a list as its length."""
    if not f.told:
        return
    with f.real():
        sent: list[Value] = []
        for type, argument in zip(types, arguments, strict=True):
            if isinstance(type, Many) and not type.zone:
                sent.append(Load(argument))
            elif k.fits(type, k.CARD) and type != k.NOTHING:
                for read in (lambda card: f.layout.face[card], lambda card: audience(f, card)):
                    sent.append(expressions.unless_nothing(f, [argument], lambda r=read, a=argument: r(a)))
            else:
                sent.append(argument)
        f.emit(f.lowering.site(kind, f.span, about, types), actor, *sent)


@contextmanager
def explaining(f: Frame) -> Iterator[None]:
    """Has the cards that change a number say so while it is worked out."""
    with f.real():
        f.tell(f.layout.explaining, 1)
    yield
    with f.real():
        f.tell(f.layout.explaining, 0)


def take(f: Frame, call: m.Call) -> None:
    """A step that names nothing, where it needs a thing, cannot be taken."""
    signature = call.signature
    if signature.parameters and signature.parameters[0].type == k.GOODS:
        payments.take(f, call)
        return
    announces = signature.name == "announce"
    with explaining(f) if announces or signature.name == "draw" else f.using():
        given, doubts = expressions.operands(f, call)
    if f.needed:
        f.fail_unless(expressions.present(doubts), call.span)
    with f.provided(expressions.present(doubts)):
        if signature.origin == "primitive":
            primitives.EFFECTS[signature.name](f, call, *given)
            return
        model, name = f.lowering.model, signature.name
        # Written out in place, its choices can look ahead to what this action needs afterwards.
        inline = f.ahead and step_analysis.action_asks(model, name)
        done = _run(f, name, *given) if inline else defined(f, *given, name=name)
        if inline or step_analysis.action_can_stop(model, name):
            f.fail_unless(done)


@routine()
def defined(f: Frame, actor: Value, *arguments: Value, name: str) -> None:
    f.give(_run(f, name, actor, *arguments))


def _run(f: Frame, name: str, actor: Value, *arguments: Value) -> Local:
    definition, lay, flow = f.lowering.model.definitions[name], f.layout, f.lowering.model.flow
    first_choice = next((step for step in definition.steps if isinstance(step, m.ChooseOne)), None)
    done = f.local(DONE)
    with f.using(you=actor, span=definition.signature.span, needed=False, offers=(first_choice, name)):
        f.values.update(zip(definition.variables, arguments, strict=True))
        f.tick(10)
        if name in (flow.round, flow.turn):
            begin_period(f, turn=name != flow.round)
        marks = [(lay.doing, f.lowering.site("action", f.span, definition)), (lay.depth, lay.depth + 1)] * f.told
        marks += [(hooks.running(f, name), actor)] * (name in f.lowering.watched)
        with (
            _turn_of(f, actor) if name == flow.turn else f.using(),
            f.block() as stopped,
            hooks.hooked(f, name, actor, *arguments),
        ):
            types = tuple(parameter.type for parameter in definition.signature.parameters)
            report(f, "do", definition.signature, actor, types, *arguments)
            match_counters.action(f, name)
            f.set(done, FAILED)
            with _for_now(f, marks), f.attempt() as label, f.using(exit=label):
                steps.block(f, definition.steps)
                f.set(done, DONE)
            f.leave_if(equal(done, FAILED), stopped)
    return done


@contextmanager
def _turn_of(f: Frame, actor: Value) -> Iterator[None]:
    """Outside every turn, the first player is the active one."""
    lay, moves = f.layout, step_analysis.moves_first_player(f.lowering.model)
    with _for_now(f, [(lay.active, controller(f, actor)), *[(lay.in_turn, 1)] * moves]):
        yield
    if moves:
        follow_first_player(f)


def follow_first_player(f: Frame) -> None:
    with f.when(equal(f.layout.in_turn, 0)):
        f.write(f.layout.active, f.layout.first)


@contextmanager
def _for_now(f: Frame, marks: list[tuple[Load, Value]]) -> Iterator[None]:
    before = [f.local(cell) for cell, _ in marks]
    for cell, value in marks:
        f.write(cell, value)
    yield
    for (cell, _), value in zip(marks, before, strict=True):
        f.write(cell, value)


def begin_period(f: Frame, *, turn: bool) -> None:
    """A search sets `last turn` to its horizon, and sampling sets it to the next turn that it wants."""
    lay = f.layout
    counter = lay.turn if turn else lay.round
    f.write(counter, counter + 1)
    with f.real():
        f.note(lay.steps, 0)
        f.note(lay.earlier_decisions, lay.decisions)
        if not turn:
            match_counters.new_round(f)
        with f.when(counter > (lay.last_turn if turn else MAX_TURNS)), f.block() as go_on:
            if turn and not f.told:
                with f.when((lay.sampling > 0) & (counter <= MAX_TURNS)):
                    f.note(lay.last_turn, lay.last_turn + lay.sampling)
                    estimates.look_in(f)
                    f.leave(go_on)
            f.note(lay.over, UNFINISHED)
            f.add(d.Pause())


def perform(f: Frame, actor: Value, action: Value) -> None:
    """Takes whichever action a value names."""
    model, done = f.lowering.model, f.local(DONE)

    def case(name: str) -> Callable[[], None]:
        return lambda: f.set(done, defined(f, actor, name=name))

    named = m.actions_as_values(model)
    things = [thing for thing in f.nouns.of_kind(k.ACTION) if thing.id in named]
    f.switch(action, {thing.number: case(thing.id) for thing in things})
    if f.needed:
        f.fail_unless(done)
