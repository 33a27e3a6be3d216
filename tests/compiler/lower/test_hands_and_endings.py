"""Blind picks from a hand, sets that share something, winning outright, and a card with one copy."""

import pytest
from rulewright.compiler.lower.game import lower
from rulewright.compiler.migration.steps import migrated
from rulewright.runtime.match.match import Match
from support.engine_games import Game, answer, build, holds, names
from support.strict_engine import Strict

KNOWN = """
action go:
    deal_out 2 from deck to hand of next_player of you
    move c1 to pile
    move c1 to hand of next_player of you
    {}
    end_game
"""


def knowing(steps):
    """The next player holds two unseen cards, and then c1, which everyone saw."""
    return build(KNOWN.format(steps.replace("; ", "\n    ")))


@pytest.mark.parametrize(
    "step",
    [
        "pick_up card in hand of next_player of you",
        "discard 2 rival card",
        "look_at card in hand of next_player of you",
    ],
)
def test_a_blind_pick_names_no_card(step):
    offered = names(knowing(step).machine())
    assert len(offered) == 3 and len(set(offered)) == 1


def test_a_blind_pick_does_not_go_by_position():
    game, places = knowing("discard card in hand of next_player of you; gain 1 vp if c1 is in pile"), set()
    for seed in range(12):
        machine = game.machine(seed=seed)
        machine.choose(2)
        places.add(Match(machine).scores[0])
    assert places == {0, 1}


@pytest.mark.parametrize("shown", ["look_at", "reveal"])
def test_a_hand_that_was_just_shown_is_picked_from_by_name(shown):
    assert "c1" in names(
        knowing(
            f"{shown} each card in hand of next_player of you; pick_up card in hand of next_player of you"
        ).machine()
    )


def test_stored_rules_still_pick_from_memory():
    model = migrated(knowing("pick_up card in hand of next_player of you").model, 1)
    assert "c1" in names(Game(model, Strict(lower(model, told=True))).machine())


def with_ranks(step, *ranks):
    rows = [{"id": f"c{at}", "rank": rank} for at, rank in enumerate(ranks, 1)]
    rules = f"action go:\n    move each card in deck to your hand\n    {step}\n    end_game"
    return build(rules, tables={"cards": rows}).machine()


@pytest.mark.parametrize("step", ["discard 2 {}", "discard 2 {} one at a time", "each player secretly discard 2 {}"])
def test_a_set_shares_its_measure(step):
    cards = f"card in {'their' if 'each' in step else 'your'} hand with same rank"
    machine = with_ranks(step.format(cards), 1, 1, 2, 3, 3, 3)
    assert sorted(names(machine)) == ["c1", "c2", "c4", "c5", "c6"]
    assert sorted(names(answer(machine, "c5"))) == ["c4", "c6"]


def test_with_no_set_nothing_is_offered():
    assert not with_ranks("may discard 3 card in your hand with same rank", 1, 1, 2, 2).waiting


def test_the_largest_set_is_counted():
    assert Match(with_ranks("gain (count card in your hand with same rank) vp", 1, 1, 0, 0, 0)).scores[0] == 3


@pytest.mark.parametrize(
    ("step", "score", "winners"),
    [
        ("you win", True, (0,)),
        ("each rival win", True, (1, 2)),
        ("next_player of you lose", True, (2,)),
        ("you lose", False, (1, 2)),
        ("win if your vp > 9", False, ()),
    ],
)
def test_winning_and_losing_outright(step, score, winners):
    rules = f"action go:\n    each rival gain 1 vp\n    {step}\n    end_game"
    assert tuple(Match(build(rules, **({} if score else {"score": None})).machine(players=3)).winners) == winners


def test_a_team_wins_and_loses_together():
    for step, winners in (("win", (0, 2)), ("lose", (1,))):
        rules = f"value side:\n    your gold\naction go:\n    next_player of you gain 1 gold\n    {step}"
        assert tuple(Match(build(rules, team="side").machine(players=3)).winners) == winners


def test_an_only_copy_is_found_where_it_lies():
    steps = "given:\n    move c3 to pile\n    put 2 charge on c3\nexpect c3 is in pile and c3 is not in deck"
    holds(steps + "\nexpect charge on top of pile is 2", counters={"charge": {}})
