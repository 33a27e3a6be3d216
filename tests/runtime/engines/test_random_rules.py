"""Generated rules run cleanly, and the same on every evaluator."""

from functools import cache

import pytest
from rulewright.runtime.match.view import view_of
from support.engine_games import state_of
from support.generators import tables
from support.generators.matches import Matches
from support.generators.properties import game_of_seeds
from support.strict_engine import Strict


@cache
def generated(table):
    numbers, game = game_of_seeds(range(16), tables.table(table))
    return numbers, Matches(game, 0, bots=True, reference=Strict)


@pytest.mark.parametrize("table", tables.NAMES)
def test_generated_rules_run_cleanly(table):
    numbers, matches = generated(table)
    with matches.engine.comparing():
        for at, beside in zip(numbers, reversed(numbers), strict=True):
            assert matches.loses_nothing(matches.play(at, beside, at)[0])
    assert matches.engine.reference.dry_runs > len(numbers)


@pytest.mark.parametrize("table", tables.NAMES)
def test_bots_think_cleanly_about_generated_rules(table):
    numbers, matches = generated(table)
    strict, thoughts = Strict(matches.secrecy.untold.program), 0
    for at, beside in zip(numbers, reversed(numbers), strict=True):
        played = matches.play(at, beside, at)[0]
        for pause in (one for one in played if one.kind == "choice" and one.count > 1):
            machine = pause.thinking.caught_up().start
            assert view_of(machine, 0) == pause.view(0)
            before, index = state_of(machine, but=["thoughts"]), machine.call("think")
            assert state_of(machine, but=["thoughts"]) == before
            if (thoughts := thoughts + 1) % 25 == 0:  # the strict evaluator is slow
                assert strict.call("think", pause.thinking.caught_up().start.memory, []) == index
    assert thoughts > 25
