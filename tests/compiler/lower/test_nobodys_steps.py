"""Set-up and the round are nobody's, so no seat gains by what they do."""

import pytest
from support.engine_games import holds

WATCHERS = """
    action go: discard top of deck
    action tidy: discard top of deck
    rule watchers:
        after you discard: gain 1 gold
        after rival discard: gain 1 vp
        after anyone discard: player gain 10 gold
        after anyone discard: add 1 to tally
"""


@pytest.mark.parametrize(
    "rules",
    [
        "action lap: discard top of deck",
        "action lap: tidy",
        "action lap: shuffle deck\n    rule relay: after shuffle: tidy",
        "action lap: nothing\n    rule relay: before anyone lap: tidy",
        "action lap: move top of deck to pile\n    rule relay: whenever count pile is 1: tidy",
    ],
)
def test_a_step_that_is_nobodys_sets_off_only_triggers_that_ask_for_no_player(rules):
    untouched = "lap\nexpect tally is 1 and no player where gold of player + vp of player > 0"
    taken = "p2 go\nexpect tally is 2 and gold of p2 is 11 and your vp is 1 and your gold is 0"
    holds(f"{untouched}\n{taken}", f"{WATCHERS}    {rules}", round="lap")


def test_the_same_action_is_a_players_when_one_is_named():
    rules = f"""{WATCHERS}
    action lap:
        tidy
        first_player tidy
        tidy
    rule meddler:
        before discard: shuffle deck
        before you shuffle: gain 1 vp
    """
    holds("lap\nexpect tally is 3 and your gold is 11 and your vp is 1 and vp of p2 is 1", rules, round="lap")


def test_a_trigger_on_the_round_is_for_everyone_who_has_it():
    given = "given: move lark to your board\ngiven: move lark to board of p2"
    effects, rules = {"lark": "before lap: gain 1 vp"}, "action lap: each player go\naction go: nothing"
    holds(f"{given}\nlap\nexpect your vp is 1 and vp of p2 is 1", rules, effects=effects, round="lap")


@pytest.mark.parametrize(("steps", "paid"), [("lap", 3), ("lap\nlap", 3 + 4), ("go\nlap", 3 + 4)])
def test_an_example_plays_the_round_that_it_has_set(steps, paid):
    rules = "action lap: each player go\naction go: gain round_number vp"
    holds(f"given: set round_number to 3\n{steps}\nexpect your vp is {paid}", rules, round="lap")
