"""Definitions that lean on each other are told as a person would tell them, and only where that is still true."""

from functools import cache

import pytest
from rulewright.compiler.prose.plain_text import markdown
from support.written_games import worded_game

GAME = """
format: 1
languages: [en]
players: {min: 2, max: 3}
resources: {coin: {}, fame: {}}
tags: {guild: {millers: {}, smiths: {}, weavers: {}}}
zones:
  deck: {seen: nobody, role: draw}
  hand: {per: player, seen: owner, role: hand}
  stall: {per: player, seen: everyone, live: true}
decks:
  ware: {table: cards, starts: deck, fields: {guild: guild, size: number}}
turn: take_turn
score: [{highest: fame}]
"""
CARDS = """
- {id: bell, name: Bell, copies: 9, guild: smiths, size: 1, effect: "after you sell: gain 1 coin"}
- {id: seal, name: Seal, guild: millers, size: 2, effect: "allow noble you"}
"""
RULES = """
action take_turn:
    choose one:
        sell_held
        sell_shown
        polish
    gain 1 fame if you is noble
    end_game if round_number >= 5

action sell_held:
    choose card in your hand
    sell card

action sell_shown:
    choose card in your stall
    pay (toll of card) coin
    sell card

action sell card:
    gain (size of card) coin
    if card is in your hand: move card to deck
    else: turn_down card

value toll of card:
    if size of card > 1: 0
    else: 2

action polish:
    choose cheap card in your stall
    gain (dues of guild of card) fame
    if card is cheap: gain 1 coin

condition cheap card:
    size of card < your coin

value dues of guild:
    if guild is millers: 3
    else if guild is smiths: 5
    else: 7

condition noble player:
    no
"""
PLAIN = "coin fame deck hand stall ware guild size toll dues millers smiths weavers"
WORDS = "title: Fair\nwords:\n" + "".join(f"  {name}: {name}\n" for name in PLAIN.split())
WORDS += """
  take_turn: {name: A turn, do: take a turn}
  sell_held: {name: Selling from the hand, do: sell from your hand}
  sell_shown: {name: Selling from the stall, do: sell from your stall}
  sell: {name: A sale, do: "sell {card}"}
  polish: {name: Polishing, do: polish}
  cheap: {name: Cheap cards, adjective: cheap}
  noble: {name: Nobles, adjective: noble}
"""


@cache
def book(rules=RULES, words=WORDS, cards=CARDS):
    source = worded_game({"game.yaml": GAME, "cards.yaml": cards, "rules/a.rules": rules, "words/en.yaml": words})
    assert not source.report.errors
    return markdown(source.rulebook("en"))


def section(title):
    return book().split(f"# {title}\n")[1].split("#")[0]


def test_a_shared_action_that_asks_who_called_it_is_told_under_each_caller():
    held, shown = section("Selling from the hand"), section("Selling from the stall")
    assert "deck" in held and "face down" not in held
    assert "face down" in shown and "deck" not in shown
    assert "To sell a card" not in book()


@pytest.mark.parametrize(
    "change",
    [
        {"words": WORDS.replace("sell {card}", "auction {card}")},
        {"cards": CARDS.replace("after you sell", "instead of you sell")},
        {"cards": CARDS.replace("allow noble you", "after you gain coin: move card in your hand to your stall")},
    ],
    ids=["another verb", "it can be replaced", "the card can move meanwhile"],
)
def test_an_action_keeps_its_name_where_to_merge_it_could_mislead(change):
    assert "is in your hand" in book(**change)


def test_a_price_is_a_figure_and_its_exception():
    assert "**toll** (2 coin, or none if " in section("Selling from the stall")


def test_a_term_that_is_only_asked_again_needs_no_name():
    assert "still eligible" in section("Polishing") and "cheap" not in book()


def test_a_few_figures_make_a_sentence_that_names_the_last_case():
    assert "3 for millers, 5 for smiths and 7 for weavers" in book()


def test_what_only_cards_grant_names_those_cards():
    assert "**noble** only through Seal" in book()


@pytest.mark.parametrize(("beside", "is_needed"), [("your coin > 3", False), ("your coin > 4", True)])
def test_a_term_is_left_out_where_the_tests_beside_it_ask_for_nearly_all_of_it(beside, is_needed):
    more = f"""
condition solvent:
    your fame > 6
    your coin > 3 or your hand is empty

condition leading:
    solvent
    {beside}
"""
    words = WORDS + "  solvent: {name: Solvency, holds: you are solvent}\n  leading: {name: Leading, holds: you lead}\n"
    told = book(RULES.replace("you is noble", "leading") + more, words)
    assert ("solvent" in told) == is_needed and "more than 6 fame" in told


@pytest.mark.parametrize(("operator", "is_lead"), [(">", True), (">=", False)])
def test_to_beat_the_best_rival_is_to_beat_every_other_player(operator, is_lead):
    more = f"""
value standing:
    your fame + your coin

condition leading:
    your standing >= 1
    your standing {operator} (highest standing of rival for each rival)
"""
    words = WORDS + "  standing: standing\n  leading: {name: Leading, holds: you lead, section: true}\n"
    assert ("than every other player's" in book(RULES.replace("you is noble", "leading") + more, words)) == is_lead
