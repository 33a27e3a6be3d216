"""Who uses what, on the model."""

import pytest
from rulewright.compiler.check.game import check_game
from rulewright.compiler.model import nodes as m
from rulewright.compiler.model.uses import definitions_reached, named_in, users_of_definitions
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.game_reader import read_game
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Kept

GAME = """format: 1
players: {min: 2, max: 2}
languages: [en]
turn: take_turn
score: [highest: vp]
resources: {vp: {}}
zones: {pile: {seen: nobody}}
decks: {deed: {table: cards, starts: pile, fields: {does: action}}}
"""
RULES = """action take_turn:
    gain bonus vp
value bonus:
    base + 1
value base:
    2
action rest:
    nothing
action feast:
    nothing
action idle:
    gain base vp
rule tithe:
    after you rest during take_turn: gain base vp
"""


def model_of(more=""):
    texts = {"game.yaml": GAME, "rules/game.rules": RULES + more, "words/en.yaml": "title: T\n"}
    texts["cards.yaml"] = "- {id: fair, name: Fair, does: feast}\n"
    report = Report()
    model = check_game(read_game(Edition(Kept(texts)), report), report)
    assert not report.failed, report.diagnostics
    return model


def test_each_kind_of_use_can_be_asked_for_alone():
    (tithe,) = model_of().rules
    assert named_in(tithe) == ["rest", "take_turn", "gain", "base"]
    assert [named_in(tithe, by) for by in (m.Pattern, m.During, m.Call)] == [["rest"], ["take_turn"], ["gain", "base"]]


def test_uses_are_followed_through_definitions():
    assert definitions_reached(model_of(), ["take_turn"]) == ["take_turn", "bonus", "base"]


def test_what_the_game_cannot_reach_is_no_user():
    model = model_of()
    users = users_of_definitions(model)
    assert "idle" not in users
    assert users["base"] == {"bonus", *model.rules}
    assert users["feast"] == {model.flow}


@pytest.mark.parametrize("action", ["take_turn", "feast"])
def test_an_action_that_no_rule_calls_stays_a_rule_when_a_measure_counts_it(action):
    model = model_of(f"value worth:\n    3\nmeasure taken:\n    after anyone {action}: worth\n")
    assert [name for name, one in model.definitions.items() if one.source == "advice"] == ["worth"]
