"""The program's entry points."""

from __future__ import annotations

from contextlib import nullcontext, suppress
from functools import partial

from ...dsl.diagnostic import Consequence, Fault
from ..ir import high_level as h
from ..ir.builder import equal
from ..ir.passes.on_demand import Procedures
from ..ir.program import FIELD_ENTRY, FINISHED, Bits, Either, Load, Program, Value
from ..model import kinds as k
from ..model import nodes as m
from ..model.analysis.flow_of_play import loses_players, takes
from ..model.primitives import BRING_BACK
from .bots import estimates, matches, resampling, search, strategies
from .counters import match_counters
from .flow import choices, early_exits, turn_order
from .rules import actions, expressions, primitives, steps, trial_card, workings
from .rules.examples import example as lower_example
from .state import arithmetic, dice, piles, seats
from .state.frame import EXAMPLE_HASTE, Frame, Lowering, Recursion, routine
from .triggers import hooks


def try_out(model: m.Model) -> tuple[Program | None, set[str]]:
    """Raises Fault for a rule, a measure or advice to bots that is too intricate to run.

    So that nothing is lowered twice, it gives the program with the worked examples in it, if there is one. It also
    gives the points that abilities can hook.
    """
    if model.examples:
        with suppress(Fault):  # which may be only an example's
            lowering = high_level_code(model, examples=True)
            program = _program(lowering)
            _try_out_the_rest(lowering)
            return program, lowering.points
    _try_out_the_rest(lowering := high_level_code(model))
    return None, lowering.points


def _try_out_the_rest(lowering: Lowering) -> None:
    model = lowering.model
    if model.metrics:
        lowering.entry("measures", 0, match_counters.try_out)
        lowering.finish()
    if model.strategies or model.flow.estimate:
        lowering.entry("advice", 0, _advice)
        lowering.finish()


def high_level_code(
    model: m.Model,
    *,
    examples: bool = False,
    told: bool = True,
    fed: bool = False,
    counted: bool = False,
    traced: bool = False,
    worked: bool = False,
    playable: bool = True,
) -> Lowering:
    """The half of lowering that can fail."""
    if not model.is_valid:
        raise Consequence
    recursion = Recursion(expressions.value, steps.block, steps.sequence)
    lowering = Lowering(model, recursion, told=told, fed=fed, counted=counted)
    lowering.haste = EXAMPLE_HASTE if examples and model.examples else 1
    lowering.traced = traced
    lowering.worked = workings.steps_shown(model) if worked else frozenset()
    hooks.collect(lowering)
    lowering.entry("seed", 1, _seed)
    if playable:
        lowering.entry("play", 0, _play)
    for field in model.nouns.fields:
        if field.parameters[0].type == k.CARD and field.result == k.NUMBER and lowering.is_hooked(m.point_of(field)):
            lowering.entry(FIELD_ENTRY + field.name, 2, partial(_read_field, field=field))
    if examples:
        lowering.entry("set up", 0, _set_up)
    for example in model.examples if examples else ():
        lowering.entry(f"example {example.name}", 0, partial(lower_example, steps_taken=example.steps))
    if not told:
        lowering.entry("think", 0, search.think)
        lowering.entry("resample", 1, resampling.resample)
        lowering.entry("remember start", 0, matches.remember_start)
        lowering.entry("advance", 1, matches.advance)
    lowering.finish()
    return lowering


def lower(
    model: m.Model,
    *,
    examples: bool = False,
    told: bool = True,
    fed: bool = False,
    counted: bool = False,
    traced: bool = False,
    worked: bool = False,
    playable: bool = True,
) -> Program:
    """A program that is not `told` plays the same matches with no events or prompts, and has the bots in it.

    It cannot be `fed` chance, as a told one can, unless that is asked for. One that is also `counted` plays the same
    matches again, and leaves a row of counts for each. One that is `traced` marks the parts that take effect, and
    one that is `worked` reports its arithmetic. One that is not `playable` has only what its examples and the set-up
    can reach.
    """
    manner = {"told": told, "fed": fed, "counted": counted, "traced": traced, "worked": worked, "playable": playable}
    return _program(high_level_code(model, examples=examples, **manner))


def _program(lowering: Lowering) -> Program:
    model, layout, entries = lowering.model, lowering.layout, tuple(lowering.entries)
    deepest = lowering.stack_end - layout.stack.count // 4
    procedures = Procedures(lowering.procedures, entries, layout, deepest)
    columns = lowering.counters.columns if lowering.counted else None
    sites, repeated = tuple(lowering.sites), model.definitions[model.flow.round or model.flow.turn].signature.span
    return Program(procedures, entries, tuple(layout.memory), dict(layout.arrays), sites, columns, repeated)


@routine(last=True)
def _advice(f: Frame) -> None:
    estimates.appraise(f)
    strategies.follow(f, 0, 1, 0, outside=0)


def _seed(f: Frame, seed: Value) -> None:
    dice.lay_out(f)
    f.note(f.layout.bot_seed, seed)
    arithmetic.seed_streams(f, seed)


def _read_field(f: Frame, card: Value, seats: Value, *, field: k.Signature) -> None:
    """Gives FINISHED if it rests on a secret from these seats. A dry run reads it, and fails unless it meets one."""
    f.this, found = card, f.space(1)
    with f.attempt() as label, f.using(exit=label):
        entry, is_secret = choices.new_entry(f), f.local()
        f.add(h.Probe(is_secret, entry, seats, f.next_frame(), False))
        f.give(Either(is_secret, FINISHED, Load(found)))
        choices.enter(f, entry)
        f.note(Load(found), f.value(m.Call(k.NUMBER, field, m.You(f.nouns.actor), (m.ThisCard(),), field.span)))
        with f.when(f.layout.settled):
            f.settle()
        f.add(h.Fail(label))


def _set_up(f: Frame) -> None:
    """The start of `play` alone, for the rulebook to draw. Gives whether it went through."""
    setup = f.lowering.model.flow.setup
    piles.bring_into_play(f)
    hooks.look_at_tests(f)
    f.give(actions.defined(f, 1, name=setup) if setup else 1)


def _play(f: Frame) -> None:
    flow, first = f.lowering.model.flow, 1
    piles.bring_into_play(f)
    hooks.look_at_tests(f)
    if flow.setup:
        actions.defined(f, first, name=flow.setup)
    if f.nouns.designs:
        trial_card.hand_over(f)
    with f.block(repeats=True):
        if loses_players(f.lowering.model):
            _end_if_nobody_is_left(f)
        if flow.round:
            actions.defined(f, first, name=flow.round)
        else:
            actions.begin_period(f, turn=False)
            with early_exits.period(f, early_exits.ROUND):
                _each_takes_a_turn(f)


def _end_if_nobody_is_left(f: Frame) -> None:
    """Between rounds. Where rules bring players back, they get one more round in which to do so."""
    with f.when(equal(Bits(seats.eliminated(f)), f.layout.players)):
        with f.provided(seats.deserted(f) if takes(f.lowering.model, BRING_BACK) else 1):
            f.emit(f.lowering.site("flow", f.span, "nobody-left"), 1)
            primitives.end_game(f, 1)
        f.write(seats.deserted(f), 1)


def _each_takes_a_turn(f: Frame) -> None:
    whole = f.block() if early_exits.ends_periods(f) else nullcontext(0)
    with whole as label, f.using(body=label), turn_order.round_the_table(f, f.local(f.layout.first)) as player:
        actions.defined(f, player, name=f.lowering.model.flow.turn)
        early_exits.leave_if_cut_short(f)
