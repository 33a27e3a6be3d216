"""Random games made of every kind of step and ability run cleanly, and the same on every evaluator."""

from random import Random

import pytest
from rulewright.compiler.lower.game import lower
from rulewright.runtime.bots.seats import Bot, Judgement, seat_bots
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.examples.runner import all_accounted_for
from rulewright.runtime.match.match import Match
from support.engine_games import Game, state_of
from support.generators.random_rules import Writer
from support.strict_engine import Strict


@pytest.mark.parametrize("seed", range(12))
def test_random_games_run_cleanly(seed):
    game, stream, players = Writer(seed).game(), Random(seed), 2 + seed % 2
    strict = Game(game.model, Strict(game.engine.program)).machine(players, seed)
    machine = game.machine(players, seed)
    native = Game(game.model, Wasm(game.engine.program)).machine(players, seed)
    while machine.waiting:
        assert len(Match(machine).options) > 1
        machine.refusals()
        index, machine = stream.randrange(machine.option_count), machine.copy()
        machine.choose(index)
        strict.choose(index)
        native.choose(index)
        assert machine.memory == strict.memory == list(native.memory)
    assert machine.raw_events == strict.raw_events == native.raw_events
    assert machine.events(0)
    assert Match(machine).view(0)
    assert all_accounted_for(machine)


@pytest.mark.parametrize("seed", range(8))
def test_bots_think_cleanly_about_random_games(seed):
    told, players = Writer(seed).game(), 2 + seed % 2
    program = lower(told.model, told=False)
    machine, strict, native = (
        Game(told.model, engine).machine(players, seed) for engine in (told.engine, Strict(program), Wasm(program))
    )
    for one in (strict, native):
        seat_bots(program, one.memory, [Bot("brief", 3, 2)] * players, Judgement(decisions_a_turn=100))
    while machine.waiting:
        before = state_of(native, but=["thoughts"])
        index = native.call("think")
        assert state_of(native, but=["thoughts"]) == before
        if machine.read("decisions") < 5:  # the strict evaluator is slow
            assert strict.call("think") == index
            strict.choose(index)
        machine.choose(index)
        native.choose(index)
        assert Match(native).view(0) == Match(machine).view(0)
    assert Match(native).winners == Match(machine).winners != ()
