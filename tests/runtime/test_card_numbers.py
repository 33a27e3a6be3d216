"""The table shows a card's counters, and what modifiers have made of its numbers."""

from rulewright.runtime.match.match import Match
from support.engine_games import build

RULES = """
    action go:
        move c2 to your board
        move c3 to your board
        put 2 growth on c2
        draw 1
        may end_game
    rule growing:
        add {} to rank of card
"""


def states(amount, seat):
    view = Match(build(RULES.format(amount), counters={"growth": {}}).machine()).view(seat)
    return [dict(card.state) for card in view.zones["board"]["p1"]]


def test_only_a_number_that_differs_from_the_print_is_shown():
    assert states("(growth on card)", 1) == states("(growth on card)", None) == [{"growth": 2, "rank": 4}, {}]


def test_one_that_rests_on_a_secret_is_shown_only_to_those_who_know_it():
    amount = "(count c12 in hand of active_player)"
    assert states(amount, 0) == [{"growth": 2, "rank": 3}, {"rank": 4}]
    assert states(amount, 1) == states(amount, None) == [{"growth": 2}, {}]
