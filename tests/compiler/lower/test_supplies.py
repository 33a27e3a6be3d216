"""Starting cards, supply piles, the top cards of a pile, and copied effects."""

import pytest
from rulewright.runtime.match.match import Match
from support.engine_games import answer, build, holds, names

OWN_DECKS = {
    "deck": {"seen": "everyone", "piles": True},
    "own": {"per": "player", "seen": "nobody", "role": "draw", "starts_with": {"c1": 2, "c2": 1}},
}
REFILL = "rule refill:\n    after anyone run_out deck:\n        move each card in pile to deck\n        shuffle deck"


@pytest.mark.parametrize("players", [2, 4])
def test_only_those_who_play_have_starting_cards(players):
    steps = f"expect count your own is 3 and count c1 in own of p2 is 2\nexpect count c1 is {2 * players + 5}"
    holds(steps, zones=OWN_DECKS, copies=5, players=players)


def test_a_deck_that_starts_with_the_players_is_in_play_from_the_start():
    decks = {"playing_card": {"starts": "board", "table": "cards", "fields": {"rank": "number"}}}
    steps = "gain 1 gold\nexpect count board of p2 is 3 and your vp is 2 and count card is 6"
    holds(steps, cards=1, effects={"tithe": "after anyone gain gold: gain 1 vp"}, decks=decks)


def test_a_bot_guesses_each_starting_deck_from_its_own_cards():
    rules = "action go:\n    each player shuffle their own\n    each player draw 1\n    may gain 1 vp\n    end_game"
    machine = build(rules, zones=OWN_DECKS, told=False).machine(3)
    own, hand = (machine.model.nouns.zones[name].numbers for name in ("own", "hand"))
    for seed in range(10):
        guess = machine.copy()
        guess.write("bot random", seed, 0)
        guess.call("resample", 1)
        for seat in range(3):
            cards = [*guess.contents(own[seat]), *guess.contents(hand[seat])]
            assert sorted(guess.read("face", card) for card in cards) == [1, 1, 2]


def test_a_pile_that_set_up_removes_is_not_an_empty_one():
    rules = """
        action arrange:
            discard each c3 in deck
        action go:
            discard each c2 in deck
            gain (empty_piles in deck) vp
            discard card in deck
            end_game
    """
    machine = build(rules, zones=OWN_DECKS, cards=4, copies=2, setup="arrange").machine()
    view = Match(machine).view(1)
    assert (view.piles, view.resources["p1"]["vp"]) == ({"deck": {"c1": 2, "c2": 0, "c4": 2}}, 1)
    assert names(machine) == ["c1", "c4"]


def test_the_last_cards_stay_on_top_of_a_pile_that_is_refilled():
    steps = """
        given: discard top 11 of deck
        pick_up top 3 of deck
        expect count your hand is 3 and any c1 in your hand and count deck is 9
    """
    holds(steps, REFILL)


def test_only_the_looker_knows_what_was_kept_and_what_was_left():
    rules = "action go:\n    look_at top 3 of deck\n    pick_up one of them\n    bury the rest in deck\n    end_game"
    machine = build(rules).machine()
    assert names(machine) == ["c12", "c11", "c10"]
    answer(machine, "c11")
    mine, theirs = (Match(machine).view(seat).zones["deck"][""][:2] for seat in (0, 1))
    assert ([card.id for card in mine], [card.id for card in theirs]) == (["c10", "c12"], [None, None])


def test_the_rest_is_all_of_them_if_nothing_could_be_picked():
    holds("reveal top 3 of deck\nmay pick_up c1 of them\ndiscard the rest\nexpect count pile is 3")


def test_a_cost_after_the_top_cards_is_foreseen():
    rules = "action peek:\n    look_at top 2 of deck\n    discard the rest\n    pay 1 gold"
    holds("may peek\nexpect pile is empty", rules)


def test_copies_of_copies_come_to_an_end():
    effects = {"echo": "instant:\n    gain 1 vp\n    copy instant of echo in deck except this"}
    steps = "given: move echo to your board\nuse instant of echo in your board\nexpect your vp is 2"
    holds(steps, effects=effects, moments=["instant"])


def test_those_who_secretly_choose_one_pile_each_get_a_card_while_it_lasts():
    steps = """
        answer c3, c3, c3
        each player secretly pick_up card in deck
        expect count your hand is 1 and count hand of p2 is 1 and hand of p3 is empty
    """
    holds(steps, zones=OWN_DECKS, copies=2, players=3)


def test_a_choice_among_them_takes_over_the_name_of_the_cards():
    holds("reveal top 3 of deck\nchoose card of them with lowest rank\npick_up card\nexpect any c10 in your hand")
