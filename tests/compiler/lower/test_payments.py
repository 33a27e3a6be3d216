"""Goods in tables, substitutes, and what else stops a step or orders triggers."""

from itertools import product
from random import Random

import pytest
from rulewright.compiler.model.nouns import Bag
from rulewright.runtime.match.match import Match
from support.engine_games import answer, build, endings

NAMES = ("gold", "vp", "ore", "silk")
RESOURCES = {"ore": {}, "silk": {}}
PAIRS = [("gold", "ore"), ("gold", "silk"), ("silk", "ore"), ("ore", "vp")]


def ways_to_pay(held, owed):
    """What can be left, by trying every number of every stand-in."""
    found = set()
    for counts in product(*(range(owed[replaced] + 1) for _, replaced in PAIRS)):
        own, lent = dict(owed), dict.fromkeys(NAMES, 0)
        for (stand_in, replaced), count in zip(PAIRS, counts, strict=True):
            own[replaced] -= count
            lent[stand_in] += count
        left = tuple(held[name] - own[name] - lent[name] for name in NAMES)
        if min(*own.values(), *left) >= 0:
            found.add(left)
    return found


def outcomes(machine):
    """Whether it was paid, and what is left."""
    return {
        (one.read("stored tally"), tuple(one.read(f"stored {name}", 1) for name in NAMES)) for one in endings(machine)
    }


def test_exactly_the_ways_of_paying_that_exist_are_offered():
    bag = " and ".join(f"owed_{name} {name}" for name in NAMES)
    rules = f"""
        action go:
            choose number from 0 to 1
            try:
                pay {bag}
                set tally to 1
            end_game
        rule stand_ins:
            allow gold instead of ore or silk
            allow silk instead of ore
            allow ore instead of vp
    """
    game = build(rules, resources=RESOURCES, state={f"owed_{name}": "number" for name in NAMES})
    dice, sizes = Random(0), set()
    for _ in range(150):
        held, owed = ({name: dice.randrange(most) for name in NAMES} for most in (4, 3))
        machine = game.machine()
        for name in NAMES:
            machine.write(f"stored {name}", held[name], 1)
            machine.write(f"stored owed_{name}", owed[name])
        ways = ways_to_pay(held, owed)
        assert outcomes(machine) == ({(1, left) for left in ways} or {(0, tuple(held.values()))})
        sizes.add(min(len(ways), 3))
    assert sizes == {0, 1, 2, 3}


def test_a_stand_in_is_kept_for_a_later_payment_that_needs_it():
    rules = """
        action go:
            gain 1 gold and 1 ore
            first_half
            pay 1 silk
            set tally to 1
            end_game
        action first_half:
            pay 1 ore
        rule stand_ins:
            allow gold instead of ore or silk
    """
    assert outcomes(build(rules, resources=RESOURCES).machine()) == {(1, (0, 0, 0, 0))}


def priced(*costs):
    decks = {"playing_card": {"table": "cards", "starts": "deck", "fields": {"cost": "goods"}}}
    rows = [{"id": f"c{at}", "cost": cost} for at, cost in enumerate(costs)]
    return build(
        resources=RESOURCES | {"木材": {}, "ore2": {}}, decks=decks, tables={"cards": rows}
    ).model.nouns.designs


def test_a_cell_of_goods_as_designers_type_it():
    same = [
        "2 ore, 1 木材",
        "木材、ore×2",
        "２ｏｒｅ＋木材１",
        "1木材 and ore 2",
        ["2 ore", "木材"],
        "2 ore, 木材, 0 gold,",
    ]
    assert {design.fields["cost"] for design in priced(*same)} == {Bag((("ore", 2), ("木材", 1)))}
    assert [design.fields["cost"] for design in priced("0", "-", "0 ore", "ore2")] == [0, 0, 0, Bag((("ore2", 1),))]


@pytest.mark.parametrize("cost", ["1,000 ore", "-1 ore", "1.5 ore", "ore, ore", "3", "2 ore 1 silk"])
def test_a_cell_that_could_be_misread_is_refused(cost):
    with pytest.raises(AssertionError, match="bad-goods"):
        priced(cost)


def test_a_card_whose_moment_cannot_be_paid_for_is_not_offered():
    rules = """
        action go:
            gain 1 gold
            move each boon card in deck to your hand
            use boon of card in your hand
            end_game
    """
    effects = {"dear": "boon: pay 2 gold", "cheap": "boon: pay 1 gold", "free": "boon: may pay 5 gold"}
    match = build(rules, effects=effects, moments=["boon"]).start()
    assert sorted(match.options) == ["cheap", "free"]


ORDERED = """
    action go:
        move each (card in deck where rank of card is 0) to your board
        ring_bell
        end_game
    action ring_bell:
        nothing
"""
DOUBLING = {"adding": "after you ring_bell: gain 1 vp", "doubling": "after you ring_bell: gain (your vp) vp"}


@pytest.mark.parametrize(
    ("answers", "vp"), [(["adding", "adding"], 8), (["adding", "doubling", "doubling"], 5), (["doubling"] * 2, 2)]
)
def test_an_owner_orders_their_triggers(answers, vp):
    machine = answer(build(ORDERED, effects=DOUBLING, trigger_order="chosen").machine(), *answers)
    assert Match(machine).scores == (vp, 0)


@pytest.mark.parametrize(
    ("order", "second"),
    [
        ("placed", DOUBLING["doubling"]),
        ("chosen", "after you ring_bell: gain 1 gold"),
        ("chosen", "after rival ring_bell: draw 1"),
    ],
)
def test_nobody_is_asked_for_an_order_that_is_fixed_or_idle(order, second):
    assert build(ORDERED, effects=DOUBLING | {"doubling": second}, trigger_order=order).start().over


def test_the_first_player_moves_at_once_or_after_the_present_turn():
    rules = """
        action go:
            if round_number is 1 and you is first_player and tally is 0:
                set first_player to next_player of you
                gain 100 gold if active_player is you
            add 1 to tally
            set your vp to tally
            end_game if tally is 6
    """
    match = build(rules).start(players=3)
    assert match.scores == (6, 4, 5)
    assert match.view(0).resources["p1"]["gold"] == 100


@pytest.mark.parametrize(
    ("test", "winners"), [("your gold >= 1", (1,)), ("your gold >= 0", (0,)), ("your gold > 9", ())]
)
def test_only_an_eligible_player_wins(test, winners):
    rules = f"""
        action go:
            gain 5 vp
            each rival gain 1 gold
            end_game
        condition solvent:
            {test}
    """
    assert build(rules, eligible="solvent").start().winners == winners
