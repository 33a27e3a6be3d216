"""Where "round 2 or more" is printed as "round 2", matches must bear that out. Drift takes the same proof on trust."""

from itertools import product

from rulewright.compiler.prose.plan.passes.last_round import with_last_round_named
from support.engine_games import build, play_out, state_of

ROUND = """
action play_round:
    {before}
    each player take_turn
    end_game if round_number >= 2
    {after}
action take_turn:
    {turn}
action chore:
    {chore}
"""
# Each strikes in round 2 alone, so that a match which gets past that round still ends.
TROUBLES = ["require round_number is 9", "first_player pay 9 gold", "end_round"]
PLACES = [
    {"before": "{}"},
    {"turn": "{}"},
    {"before": "chore", "chore": "{}"},
    {"before": "first_player chore", "chore": "{}"},
    {"before": "each player chore", "chore": "{}"},
    {"before": "first_player may chore", "chore": "{}"},
    {"before": "first_player choose one:\n        chore\n        chore", "chore": "{}"},
    {"before": "for each card in deck: first_player use omen of card", "effect": "omen: {}"},
    {"before": "chore", "rule": "after anyone chore: {}"},
    {"before": "chore", "rule": "instead of anyone chore: {}"},
    # A cost that comes later makes the steps before it needed.
    {"before": "first_player discard card in their hand if round_number is 2", "after": "{}"},
]


def game_with(trouble, place):
    parts = dict.fromkeys(("before", "after", "turn", "chore"), "first_player gain 1 vp")
    parts |= {key: text.format(f"{trouble} if round_number is 2") for key, text in place.items()}
    rules = ROUND.format(**parts) + (f"rule hook:\n    {parts['rule']}\n" if "rule" in parts else "")
    effects = {"spell": parts.get("effect", "omen: gain 1 vp")}
    return build(rules, effects=effects, cards=1, told=False, round="play_round", turn="take_turn", moments=["omen"])


def test_no_match_goes_past_a_round_that_is_named_as_the_last():
    named, overrun = [], []
    for case in (*product(TROUBLES, PLACES), *product(["end_action"], PLACES[:3])):
        game = game_with(*case)
        action = game.model.definitions["play_round"]
        if with_last_round_named(action, game.model) is not action:
            named.append(case)
        if any(state_of(play_out(game.machine(), seed))["round"] != [2] for seed in range(3)):
            overrun.append(case)
    assert [case for case in named if case in overrun] == []
    assert len(named) >= 10 and len(overrun) >= 10
