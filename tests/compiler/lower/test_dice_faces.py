"""Dice with their own faces come up as often as they are listed, and are told by name."""

from collections import Counter

import pytest
from rulewright.runtime.match.view import view_of
from support.engine_games import build, names

TAGS = {"mark": {"fish": {}, "weed": {}, "shark": {}}, "water": {"shallow": {}, "deep": {}}}
SORTS = {"shallow": {"count": 3, "faces": ["fish", "fish", "weed"]}, "deep": {"faces": ["fish", "shark", "shark"]}}


def game(steps, **parts):
    return build(
        f"action go:\n    {steps}\n    may end_game", tags=TAGS, dice={"net": {"cup": True, "sorts": SORTS}}, **parts
    )


def test_each_sort_is_drawn_and_each_face_rolled_by_its_share():
    built = game("roll random spare net")
    dice = (view_of(built.machine(seed=seed), 0).dice["net"][""] for seed in range(240))
    seen = Counter((die.sort, die.face) for (die,) in dice)
    expected = {("shallow", "fish"): 120, ("shallow", "weed"): 60, ("deep", "fish"): 20, ("deep", "shark"): 40}
    assert seen == pytest.approx(expected, abs=18)


def test_dice_of_two_sorts_are_two_options():
    assert sorted(names(game("roll a spare net").machine())) == ["deep 0", "shallow 0"]


def test_an_example_cannot_give_a_face_of_another_sort():
    built = game("roll random spare net", examples="example odd:\n    dice weed\n    roll a spare deep net\n")
    assert "forced-die" in built.faults_of(built.model.examples[0])[0][0]
