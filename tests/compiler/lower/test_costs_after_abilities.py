"""Look-ahead goes on after an ability that asks or draws, so that nothing is had for a cost that is never paid."""

from textwrap import indent

import pytest
from rulewright.runtime.engines.interpreter import Interpreter
from support.engine_games import answer, build, endings, names

RULES = """
action erect:
    pay 2 gold
    gain 1 vp
action sort_hand:
    discard card in your hand
action trade:
    choose one:
        gain 1 vp
        lose 1 vp
    pay 2 gold
"""
# What is on offer, a rule, and the effect of the card `spell`.
CASES = {
    "a choice before an action": ("may erect", "before you erect: discard card in your hand", ""),
    "an option before an action": ("may erect", "before you erect: may gain 1 vp", ""),
    "a draw before an action": ("may erect", "before you erect: draw 1", ""),
    "a choice in a gain's place": ("may:\n  gain 1 vp\n  erect", "instead of you gain vp: may sort_hand", ""),
    "a choice in a moment": ("may:\n  use instant of top of pile\n  erect", "", "instant: sort_hand"),
    "a choice in a performed action": ("set deed to sort_hand\nmay:\n  perform deed\n  erect", "", ""),
    "a choice in an offer": ("may trade", "offer in trade: sort_hand", ""),
}


def started(steps, rule, effect, gold):
    opening = f"move a spell to pile\nmove 2 c1 to your hand\nmove a c2 to your hand\ngain {gold} gold\n"
    rules = f"action go:\n{indent(opening + steps, '    ')}\n    end_game\n{RULES}"
    rules += f"rule extra:\n    {rule}\n" if rule else ""
    effects = {"spell": effect or "instant: gain 1 vp"}
    table = {"moments": ["instant"], "state": {"deed": "action"}}
    return build(rules, effects=effects, copies=2, engine=Interpreter, **table).machine()


@pytest.mark.parametrize("name", CASES)
def test_it_is_offered_only_to_someone_who_can_pay(name):
    assert not started(*CASES[name], gold=1).waiting
    assert {one.read("stored gold", 1) for one in endings(answer(started(*CASES[name], gold=2), "yes"))} == {0}


@pytest.mark.parametrize(
    "case",
    [
        ("may erect", "before you erect: may gain 1 gold", ""),
        ("may erect", "instead of you erect: may sort_hand", ""),
        ("may:\n  use instant of top of pile\n  erect", "", "instant:\n  sort_hand\n  gain 1 gold"),
    ],
)
def test_it_is_still_offered_if_the_ability_may_make_it_possible(case):
    assert names(started(*case, gold=1)) == ["yes", "no"]


def test_an_ability_that_comes_to_no_choice_is_followed_exactly():
    effect = "instant:\n  lose 1 gold\n  if your vp > 0: sort_hand"
    assert not started("may:\n  use instant of top of pile\n  erect", "", effect, gold=2).waiting
