"""Takes one of a game's own actions, with its hooks around it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from ...ir import high_level as h
from ...ir.builder import equal
from ...ir.layout import MAX_TURNS
from ...ir.program import UNFINISHED, Load, Local, Value
from ...model import nodes as m
from ...model.analysis.flow_of_play import sets_the_round
from ...model.tracking import positions
from .. import step_analysis
from ..bots import estimates
from ..counters import match_counters, traces
from ..flow import early_exits, events, nobodys_steps, outcomes, turn_order
from ..queries import earmarks, repetitions, tallies
from ..state import lasting, piles, shown_cards
from ..state.containers import controller
from ..state.frame import DONE, FAILED, Frame, routine
from ..triggers import any_time, hooks


def take(f: Frame, name: str, actor: Value, *arguments: Value) -> Local:
    return (_at_leisure if f.at_leisure else defined)(f, actor, *arguments, name=name)


@routine()
def _at_leisure(f: Frame, actor: Value, *arguments: Value, name: str) -> None:
    f.at_leisure = True
    f.give(in_place(f, name, actor, *arguments))


@routine()
def defined(f: Frame, actor: Value, *arguments: Value, name: str) -> None:
    f.give(in_place(f, name, actor, *arguments))


def in_place(f: Frame, name: str, actor: Value, *arguments: Value) -> Local:
    flow = f.lowering.model.flow

    def as_period(which: int, who: Value) -> Local:
        with early_exits.period(f, which):
            return _once(f, name, who)

    if name == flow.round:
        return as_period(early_exits.ROUND, actor)
    if name == flow.turn:
        return turn_order.with_turns_owed(f, actor, lambda who: as_period(early_exits.TURN, who))
    return _once(f, name, actor, *arguments)


def _once(f: Frame, name: str, actor: Value, *arguments: Value) -> Local:
    definition, lay, flow = f.lowering.model.definitions[name], f.layout, f.lowering.model.flow
    first_choice = next((step for step in definition.steps if isinstance(step, m.ChooseOne) and not step.sealed), None)
    done = f.local(DONE)
    with f.using(you=actor, span=definition.signature.span, needed=False, offers=(first_choice, name)):
        f.values.update(zip(definition.variables, arguments, strict=True))
        f.tick(10)
        nobodys_steps.before_action(f, name)
        if name in (flow.round, flow.turn):
            begin_period(f, turn=name != flow.round)
            if not flow.turn:
                begin_period(f, turn=True)  # bots look so many turns ahead, so here a round counts as one
        if name == flow.turn and positions.are_counted(f.lowering.model):
            repetitions.count(f, actor)
        marks: list[tuple[Load, Value]] = []
        if f.told:
            marks += (lay.doing, f.lowering.site("action", f.span, definition)), (lay.depth, lay.depth + 1)
        if name in f.lowering.watched:
            marks.append((hooks.running(f, name), actor))
        turn = _turn_of(f, actor) if name == flow.turn else nullcontext()
        with (
            outcomes.noted(f, name) as completed,
            turn,
            _as_a_period(f, name, actor),
            f.block() as stopped,
            hooks.hooked(f, name, actor, *arguments),
        ):
            marks += earmarks.marks(f, name, actor, arguments)
            events.report_action(f, definition.signature, actor, *arguments)
            match_counters.action(f, name)
            f.set(done, FAILED)
            leisure = f.using(at_leisure=f.at_leisure or (name in (flow.round, flow.turn) and any_time.is_used(f)))
            with leisure, _temporarily(f, marks), nobodys_steps.inside_action(f, name):
                with f.attempt() as label, f.using(exit=label), early_exits.body(f, done):
                    f.steps(definition.steps)
                    f.set(done, DONE)
                is_called_off = outcomes.was_called_off(f, definition)
                if name == flow.turn:
                    any_time.at_end_of_turn(f)
            f.leave_if(equal(done, FAILED), stopped)
            if is_called_off is not None:
                f.leave_if(is_called_off, stopped)
            if completed is not None:
                f.set(completed, 1)
            if name == flow.setup:
                piles.count_piles(f)
    return done


@contextmanager
def _as_a_period(f: Frame, name: str, actor: Value) -> Iterator[None]:
    with lasting.period_of(f, name, actor), tallies.afresh_in(f, name):
        yield


@contextmanager
def _turn_of(f: Frame, actor: Value) -> Iterator[None]:
    """Outside every turn, the first player is the active one."""
    lay, moves = f.layout, step_analysis.moves_first_player(f.lowering.model)
    with _temporarily(f, [(lay.active, controller(f, actor)), *([(lay.in_turn, 1)] if moves else [])]):
        yield
    if moves:
        follow_first_player(f)


def follow_first_player(f: Frame) -> None:
    with f.when(equal(f.layout.in_turn, 0)):
        f.write(f.layout.active, f.layout.first)


@contextmanager
def _temporarily(f: Frame, marks: list[tuple[Load, Value]]) -> Iterator[None]:
    before = [f.local(cell) for cell, _ in marks]
    for cell, value in marks:
        f.write(cell, value)
    yield
    for (cell, _), value in zip(marks, before, strict=True):
        f.write(cell, value)


def round_is_set(f: Frame) -> Load:
    """Whether an example has set the round's number, and no turn or round has begun since. That round is then next."""
    return f.layout.cell("round is set")


def begin_period(f: Frame, *, turn: bool) -> None:
    """Starts a turn or a round. A search sets `last turn` to its horizon, and sampling to the next turn it wants."""
    lay = f.layout
    counter = lay.turn if turn else lay.round
    if sets_the_round(f.lowering.model):
        f.write(counter, counter + (1 if turn else equal(round_is_set(f), 0)))
        f.write(round_is_set(f), 0)
    else:
        f.write(counter, counter + 1)
    lasting.end_period(f, turn=turn)
    tallies.begin_period(f, turn=turn)
    shown_cards.put_away(f)
    with f.real():
        traces.turn_began(f)
        f.note(lay.steps, 0)
        f.note(lay.earlier_decisions, lay.decisions)
        if not turn:
            match_counters.new_round(f)
        with f.when(counter > (lay.last_turn if turn else MAX_TURNS)), f.block() as go_on:
            if turn and not f.told:
                with f.when((lay.sampling > 0) & (counter <= MAX_TURNS)):
                    f.note(lay.last_turn, lay.last_turn + lay.sampling)
                    estimates.at_sampled_turn(f)
                    f.leave(go_on)
            f.note(lay.over, UNFINISHED)
            f.add(h.Pause())
