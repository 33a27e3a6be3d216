"""Look-ahead tries each set once where order cannot matter, and every order where it can."""

import pytest
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.engines.wasm import Wasm
from support.engine_games import build, names

RULES = """
action start:
    first_player draw {cards}
    move top of deck to pile
action go:
    may bid
    end_game
action bid:
    {steps}
action stake card:
    move card to your board
    add (rank of card) to tally
condition sound card:
    rank of card > 0
value total:
    sum rank of card for each card in your board
"""


def game(steps, cards, **parts):
    rules = RULES.format(cards=cards, steps=steps.replace("; ", "\n    "))
    return build(rules, cards=cards + 1, setup="start", **parts)


@pytest.mark.parametrize(
    "steps",
    [
        "move some card in your hand to your board",
        "move some sound card in your hand to your board",
        "discard some card in your hand",
        "bury some card in your hand in deck",
        "stake some card in your hand",
        "choose some card in your hand as lot; move each card in lot to your board",
        "choose some card in your hand as lot; for each card in lot: stake card",
    ],
)
def test_a_hopeless_bid_is_not_offered(steps):
    assert not game(f"{steps}; require your total is 100", 9, engine=Interpreter).machine().waiting


@pytest.mark.parametrize(
    ("step", "total"),
    [
        ("move some card in your hand to your board", "your total"),
        ("discard some card in your hand as lot", "sum rank of card for each card in lot"),
    ],
)
def test_a_bid_from_thirty_cards_is_offered_just_when_all_of_them_would_do(step, total):
    def offered(more_than):
        test = f"({total}) > {more_than} + (highest total of rival for each rival)"
        return bool(game(f"{step}; require {test}", 30, engine=Interpreter).machine().waiting)

    whole_hand = sum(range(2, 32))
    assert offered(whole_hand - 1) and not offered(whole_hand)


@pytest.mark.parametrize(
    "test",
    [
        "your total > 2 and your total < 4",
        "your total > 0 and count your hand > 1",
        "your total + 2 > 2 * (highest total of player for each player) and your total >= 0",
        "count your hand > count your board and count your board > 0",
    ],
)
def test_fewer_cards_are_tried_where_all_of_them_are_too_many(test):
    machine = game(f"move some card in your hand to your board; require {test}", 3).machine()
    assert names(machine) == ["yes", "no"]


def test_fifteen_cards_of_which_most_lead_nowhere():
    machine = game("move some card in your hand to your board; require your total is 5", 15, engine=Wasm, told=False)
    machine = machine.machine()
    machine.choose(0)
    assert machine.option_count == 3


@pytest.mark.parametrize("top", [2, 4])
def test_every_order_is_tried_where_the_top_is_read(top):
    steps = f"discard some card in your hand; require your hand is empty and rank of top of pile is {top}"
    assert names(game(steps, 3).machine()) == ["yes", "no"]
