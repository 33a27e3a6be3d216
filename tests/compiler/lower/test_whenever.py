"""A `whenever` waits for its test to turn true, and a match with nobody in it ends."""

import pytest
from rulewright.compiler.lower.game import lower
from rulewright.compiler.migration.steps import migrated
from rulewright.runtime.match.match import Match
from support.engine_games import Game, build, holds, log
from support.strict_engine import Strict

SHEDDING = """
action prepare:
    shuffle deck
    each player draw 1
action go:
    gain 1 vp
    discard card in your hand
rule out:
    whenever your hand is empty: go_out
"""
RICH = {"miser": "whenever your gold >= 2: gain 1 vp", "heir": "after this enters play: gain 2 gold"}


def test_an_empty_hand_before_the_deal_is_not_going_out():
    machine = build(SHEDDING + "rule last:\n    whenever count player is 1: end_game", setup="prepare").machine(3)
    assert Match(machine).scores == (1, 1, 0)


def test_stored_rules_still_act_on_a_test_that_held_from_the_start():
    game = build("rule poor:\n    whenever your gold is 0: gain 1 vp\naction go:\n    gain 0 vp\n    end_game")
    stored = migrated(game.model, 1)
    assert Match(game.machine()).scores == (0, 0)
    assert Match(Game(stored, Strict(lower(stored))).machine()).scores == (1, 1)


@pytest.mark.parametrize(
    "start", ["move miser in deck to your board", "for the rest of the game: whenever your gold >= 2: gain 1 vp"]
)
def test_what_held_already_must_first_turn_false(start):
    steps = "gain 2 gold\nbegin\ngain 1 gold\nexpect your vp is 0\nlose 2 gold\ngain 1 gold\nexpect your vp is 1"
    holds(steps, f"action begin:\n    {start}\naction go:\n    begin\n    end_game", effects={"miser": RICH["miser"]})


def test_a_card_sees_what_its_own_arrival_brings_about():
    both = {"both": "\n".join(RICH.values())}
    holds("given: move both to pile\nmove both in pile to your board\nexpect your vp is 1", effects=both)


def test_an_example_starts_from_the_table_that_it_is_given():
    holds(
        "given: move c1 to your hand\ngo\nexpect you is gone_out",
        SHEDDING + "    after go: end_game if your vp is 9",
        setup="prepare",
    )


@pytest.mark.parametrize("more", ["", "    after end_game: bring_back each gone_out player"])
def test_a_match_ends_when_nobody_is_left(more):
    machine = build(SHEDDING + "    after go: end_game if your vp is 9\n" + more, setup="prepare").machine()
    assert not Match(machine).unfinished
    assert Match(machine).scores == (1, 1)
    assert len(log(machine, kind="ending")) == 1


def test_a_round_may_bring_everyone_back():
    lap = "action lap:\n    bring_back each gone_out player\n    each player go\n    end_game if round_number is 3\n"
    assert Match(build(lap + "action go:\n    gain 1 vp\n    go_out", round="lap").machine()).scores == (3, 3)
