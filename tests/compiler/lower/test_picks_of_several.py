"""Several things are all picked before the step shows anything, or changes what could have been picked."""

import pytest
from support.engine_games import holds

THREE_CARDS = "given: move c1 to your hand\ngiven: move c2 to your hand\ngiven: move c3 to your hand\n"


def test_a_card_that_the_step_draws_cannot_be_picked():
    steps = "answer c1, c2, c3\nexchange some card in your hand\nexpect count your hand is 3 and count pile is 3"
    holds(THREE_CARDS + steps, "action exchange card:\n    discard card\n    draw 1")


def test_nor_one_that_a_trigger_draws():
    steps = "answer c1, c2, c3\ndiscard some card in your hand\nexpect count your hand is 3 and count pile is 3"
    holds(THREE_CARDS + steps, "rule refill:\n    after you discard: draw 1")


def test_nor_one_that_comes_because_another_leaves_play():
    steps = "answer c1, c2, c3\ndiscard some card in your board\nexpect count your board is 3 and count pile is 3"
    holds(
        THREE_CARDS.replace("hand", "board") + steps,
        "rule refill:\n    after your card leaves play: move top of deck to your board",
    )


@pytest.mark.parametrize(("ending", "answers", "left"), [("", "c1", 2), (" one at a time", "c1, c2", 1)])
def test_the_noun_is_read_anew_only_one_at_a_time(ending, answers, left):
    step = f"discard up to 2 card in your hand with lowest rank{ending}"
    holds(f"{THREE_CARDS}answer {answers}\n{step}\nexpect count your hand is {left}")


def test_a_later_requirement_still_narrows_the_picks():
    rules = """
        action shed card:
            discard card
            gain (rank of card) gold
        action thin_out:
            shed 2 card in your hand
            require your gold is 5
    """
    holds(THREE_CARDS + "answer not c1, c3\nthin_out\nexpect any c1 in your hand", rules)


def test_a_step_with_a_cost_offers_only_what_can_still_be_paid_for():
    rules = "action buy card:\n    pay (rank of card) gold\n    discard card\n    roll die"
    steps = "given: gain 3 gold\nanswer c1, not c3, c2\nbuy some card in your hand\nexpect your gold is 0"
    holds(THREE_CARDS + steps, rules)
