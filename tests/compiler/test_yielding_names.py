"""A word that the language gained after a release takes no name from a game that already uses it."""

import pytest
from rulewright.compiler.check.names import YIELDING
from support.engine_games import holds

WORDS = sorted(YIELDING)


@pytest.mark.parametrize("word", WORDS)
def test_as_a_variable(word):
    steps = f"""
        for each player as {word}: {word} gain 1 vp
        let {word} be 2
        gain {word} vp
        require 2 is {word}
        reward 3
        expect your vp is 6 and vp of p2 is 1
    """
    holds(steps, f"action reward ({word}: number):\n    gain {word} vp")


@pytest.mark.parametrize(
    ("rules", "game", "steps"),
    [
        ("action {0}: gain 1 vp\nrule extra: after you {0}: gain 1 vp", None, "{0}\n{0}\nexpect your vp is 4"),
        ("", "resources", "gain 2 {0}\nexpect your {0} is 2"),
        ("", "effects", "given: move {0} to your hand\nexpect count {0} in your hand is 1"),
    ],
)
def test_as_what_a_game_declares(rules, game, steps):
    declared = {"resources": {word: {} for word in WORDS}, "effects": dict.fromkeys(WORDS, "")}
    rules = rules.replace("rule extra", "rule extra_{0}")
    holds(
        "\n".join([*(f"given: set your vp to 0\n{steps.format(word)}" for word in WORDS), "expect yes"]),
        "\n".join(rules.format(word) for word in WORDS),
        **({game: declared[game]} if game else {}),
    )
