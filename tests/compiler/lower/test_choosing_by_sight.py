"""Where `check` cannot tell what a chooser has seen, they are offered only what they can tell to fit."""

from textwrap import indent

import pytest
from rulewright.runtime.engines.interpreter import Interpreter
from support.engine_games import answer, build, holds, names
from support.secrecy import Secrecy

# The first seat sees the top two of six cards, or else perhaps the top one, for all that `check` can tell.
START = "shuffle deck\nlook_at top 2 of deck\n"
HIDDEN = "shuffle deck\nlook_at top of deck if round_number is 9\n"
RULES = """
condition high card: rank of card > 0
action up_to (most: number): choose number from 1 to most
"""


def game(steps, rules="", start=START, **changes):
    go = f"action go:\n{indent(start + steps, '    ')}\n    end_game\n"
    return build(go + RULES + rules, **({"cards": 6, "engine": Interpreter} | changes))


def top_ranks(machine, count):
    deck = machine.model.nouns.zones["deck"].numbers.start
    return [machine.read("face", card) for card in machine.contents(deck)][-count:]


@pytest.mark.parametrize(
    "step",
    [
        "discard card in deck where rank of card > 0",
        "discard high card in deck",
        "discard different card in deck",
        "for each high card in deck in any order: discard card",
    ],
)
def test_only_the_cards_that_were_seen_are_offered(step):
    machine = game(step).machine()
    assert sorted(names(machine)) == sorted(f"c{rank}" for rank in top_ranks(machine, 2))


def test_the_highest_is_found_among_the_cards_that_were_seen():
    built = game("may gain 1 gold\nchoose card in deck with highest rank\ngain (rank of card) vp")
    for machine in (built.machine(seed=seed) for seed in range(4)):
        assert answer(machine, "no").read("stored vp", 1) == max(top_ranks(machine, 2))


def test_look_ahead_does_not_count_on_a_card_that_cannot_be_picked():
    steps = "discard top 2 of deck\nmay discard high card in deck"
    assert not game(steps).machine().waiting
    assert names(game(steps.replace("top 2", "top 1")).machine()) == ["yes", "no"]


def test_look_ahead_counts_on_a_card_that_will_have_been_seen():
    assert names(game("may:\n  pick_up top of deck\n  discard a high card", start=HIDDEN).machine()) == ["yes", "no"]


def test_a_named_card_is_taken_from_those_in_sight_before_the_others():
    steps = "draw 1\nact\nexpect count deck is 2\nact\nexpect count deck is 1"
    holds(steps, "action act: discard a c1 except card in pile", cards=1, copies=3)


def test_a_number_that_was_only_picked_is_told_to_whoever_chooses_by_it():
    machine = game(
        "next_player of you choose number from 1 to 4 as n\nlet most be n + 1\nchoose number from 1 to most"
    ).machine()
    assert len(names(answer(machine, "2"))) == 3


LEAKY = {
    "a range": ("choose number from 0 to (rank of top of deck)", ""),
    "a name": ("let most be rank of top of deck\nchoose number from 0 to most", ""),
    "a parameter": ("up_to (rank of top of deck)", ""),
    "a filter": ("discard card in deck where rank of card > 3", ""),
    "a position": (
        "first_player bury top of deck in deck",
        "rule lost:\n  after you bury card:\n    shuffle deck\n    up_to (position of card)\n",
    ),
    "an offer": (
        "act",
        "action act:\n  choose one:\n    gain 1 vp\n    gain 2 vp\n"
        "rule extra:\n  offer in act if rank of top of deck > 3: gain 3 vp\n",
    ),
    "a price": ("gain 1 gold\nmay pay 1 gold", "rule tax:\n  add 1 to your pay gold if rank of top of deck > 3\n"),
    "a modifier": (
        "choose number from 0 to reach",
        "value reach: 1\nrule far:\n  add (rank of top of deck) to reach\n",
    ),
}


@pytest.mark.parametrize("name", LEAKY)
def test_no_question_depends_on_what_was_not_seen(name):
    steps, rules = LEAKY[name]
    secrecy = Secrecy(game(f"{steps}\nmay gain 1 vp", rules, HIDDEN).model, bots=False)
    assert [found for seed in range(3) for found in secrecy.leaks(seed, players=2, twins=10)] == []
    assert secrecy.compared


def test_a_card_that_turns_out_to_be_in_a_hand_has_its_real_position():
    rules = "rule counting:\n  after you pick_up card: gain (position of card) vp"
    holds("draw 2\npick_up top of deck\nexpect your vp is 3", rules)
