"""A failed `require` says which test failed, and with what values."""

import pytest
from rulewright.output.narration.names import Namer
from rulewright.output.narration.refusals import refused
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.examples.runner import start_example
from support.engine_games import build
from support.language_scripts import game_of

CONDITIONS = """
condition cheap card:
    rank of card > 1
    rank of card <= your gold
condition allowed: your gold > 0
"""


@pytest.mark.parametrize(
    ("condition", "rule", "test", "values"),
    [
        ("your gold > 5", "", "your gold > 5", "your gold = 2"),
        ("your gold > 1 and your vp >= your gold and no", "", "your vp >= your gold", "your vp = 0, your gold = 2"),
        ("active_player is not you", "", "active_player is not you", "active_player = p1"),
        ("any your pawn or your vp > 0", "", "any your pawn or your vp > 0", None),
        ("cheap top of deck", "", "rank of card <= your gold", "rank of card = 12, your gold = 2"),
        ("top of deck is cheap", "", "rank of card <= your gold", "rank of card = 12, your gold = 2"),
        ("your vp is 0 and top of pile is cheap", "", "top of pile is cheap", None),
        ("allowed", "rule ban: forbid your allowed", "allowed", None),
    ],
)
def test_in_an_example(condition, rule, test, values):
    rules = f"{CONDITIONS}\n{rule}\naction attempt:\n    require {condition}\n"
    game = build(rules, examples="example it:\n    gain 2 gold\n    attempt\n")
    ((_, line, facts),) = game.faults_of(game.model.examples[0])
    assert (line, facts["test"].removeprefix("your ") if rule else facts["test"]) == ("attempt", test)
    assert facts.get("values") == values


def test_in_why_not():
    steps = "choose number from 0 to 3\nrequire number >= 0 and your coin >= number"
    script = {"steps": steps, "example": "given: set your coin to 2; use instant of sample"}
    source = game_of({"scripts": {"sample": script}})
    machine = start_example(source.model, Interpreter(source.lowered(["try_sample"])), source.model.examples[-1])
    machine.run()
    (english,), (japanese,) = (refused(Namer(source.wording(language)), machine) for language in ("en", "ja"))
    assert (english.text, *english.reasons[1:]) == (
        "3",
        "This is the test that would fail: You have at least as many coins as that number.",
        "Your coins would then be 2.",
        "That number would then be 3.",
    )
    assert japanese.reasons[2:] == ("その時点で、自分のコインの数は2です。", "その時点で、その数は3です。")
