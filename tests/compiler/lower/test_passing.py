"""Passing, swapping and choosing at once: what each seat knows afterwards, and when the order matters."""

import pytest
from rulewright.compiler.model.analysis.seat_order import order_is_moot
from rulewright.runtime.match.match import Match
from support.engine_games import all_that_is_shown, answer, build, holds, names


def started(step, players=3):
    rules = f"action go:\n    each player draw 3\n    {step}\n    may gain 1 vp\n    end_game\n"
    return build(rules).machine(players)


def known(machine, seat, holder, zone="hand"):
    return {card.id for card in Match(machine).view(seat).zones[zone][holder]} - {None}


def test_a_passed_hand_is_remembered_by_all_who_held_it():
    machine = started("repeat 2 times: each player pass their hand to the left")
    first = {"c12", "c11", "c10"}
    assert [known(machine, seat, "p3") for seat in (0, 1, 2, None)] == [first, first, first, set()]
    assert known(started("each player pass their hand to the left"), 0, "p3") == set()


def test_passed_cards_are_remembered_by_the_passer_alone():
    machine = answer(started("each player pass 2 card in their hand to the left"), "c12", "c10", "c9", "c8", "c6", "c5")
    assert known(machine, 0, "p1") == {"c11", "c6", "c5"}
    assert (known(machine, 0, "p2"), known(machine, 0, "p3")) == ({"c12", "c10"}, set())


def test_to_know_a_hand_is_not_to_know_which_card_was_passed_from_it():
    step = "each player pass their hand to the left\n    each player pass card in their hand to the left"
    start = answer(started(step), "c6")
    machines = [answer(start.copy(), name, "c9") for name in names(start)]
    first, *others = (all_that_is_shown(machine, 0) for machine in machines)
    assert others == [first, first]


def test_both_know_swapped_hands_and_nobody_else_does():
    machine = answer(started("swap your hand with rival"), "p2")
    assert [len(known(machine, seat, "p1") | known(machine, seat, "p2")) for seat in range(3)] == [6, 6, 0]


def test_a_known_hand_that_becomes_a_pile_does_not_tell_its_order():
    machine = started("reveal each card in your hand\n    swap your hand with deck")
    assert [len(known(machine, seat, "", "deck")) for seat in range(2)] == [3, 0]


def test_secret_picks_must_be_possible_together():
    steps = """
        given: each player draw 3
        given: each player gain 21 gold
        answer c12, c9, c7
        each player secretly buy up to 2 card in their hand
        expect your gold is 9 and gold of p2 is 5
    """
    holds(steps, "action buy card:\n    pay (rank of card) gold")


PLAY = "each player secretly play card in their hand\naction play card:\n    move card to your board\n    "


@pytest.mark.parametrize(
    ("rules", "is_moot"),
    [
        ("each player secretly discard 2 card in their hand", True),
        ("each player secretly discard card in their hand\n    gain (rank of top of pile) vp", False),
        ("each player secretly move card in their hand to deck", False),
        (PLAY + "gain (count your board + vp of you) vp", True),
        (PLAY + "gain (gold of next_player of you) vp", True),
        (PLAY + "gain (vp of next_player of you) vp", False),
        (PLAY + "gain 1 vp per rival card", False),
        (PLAY + "gain (count board of next_player of you) vp", False),
        (PLAY + "each rival lose 1 vp", False),
        (PLAY + "add 1 to tally", False),
        (PLAY + "draw 1", False),
        (PLAY + "may pay 1 gold", False),
        (PLAY + "gain 1 vp\nrule envy:\n    after rival gain vp: gain 1 gold", False),
    ],
)
def test_whether_the_order_matters(rules, is_moot):
    model = build(f"action go:\n    {rules}\n").model
    assert order_is_moot(model, model.definitions["go"].steps[0]) == is_moot


@pytest.mark.parametrize(
    "moving",
    [
        "pass card to the left",
        "move card to hand of next_player of you",
        "next_player of you pick_up card",
        "pass each (card in your hand where rank of card is 12) to the left",
    ],
)
def test_everyone_follows_a_card_that_was_just_revealed(moving):
    machine = answer(started(f"reveal card in your hand\n    {moving}"), "c12")
    assert known(machine, 2, "p2") == {"c12"}


def test_a_revealed_card_is_put_away_when_a_card_is_next_picked():
    machine = answer(started("reveal card in your hand\n    pass a card in your hand to the left"), "c12", "c12")
    assert (known(machine, 2, "p1"), known(machine, 2, "p2")) == (set(), set())
