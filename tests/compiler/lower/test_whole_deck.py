"""A question about every card of the game hides nothing, if the card list and the open zones answer it."""

import pytest
from rulewright.compiler.secrecy.survey import survey
from support.engine_games import build, holds

RULES = """
    condition lower (first: card) to (other: card):
        rank of first < rank of other
    condition due (wanted: card):
        {test}
    action lay_or_pass:
        choose one:
            discard due card in your hand
            gain 1 gold
"""


@pytest.mark.parametrize(
    "test",
    [
        "no card where rank of card < rank of wanted and card is not in pile",
        "no (card except card in pile) where lower card to wanted",
        "rank of wanted is (lowest rank of card for each card except card in pile)",
    ],
)
def test_an_option_is_offered_just_when_it_can_be_taken(test):
    steps = """
        given:
            move c1 to hand of p2
            move c2 to your hand
        lay_or_pass
        expect your gold is 1
        p2 discard c1 in their hand
        answer 1
        lay_or_pass
        expect any c2 in pile
    """
    holds(steps, RULES.format(test=test))


@pytest.mark.parametrize("place", ["card is in deck", "card is not wanted", "owner of card is you"])
def test_to_ask_where_a_hidden_card_lies_is_still_a_secret(place):
    model = build(f"condition due (wanted: card):\n    no card where rank of card is 1 and {place}").model
    assert not survey(model).table.listed
