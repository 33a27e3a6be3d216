"""Look-ahead goes on past what the chooser cannot know, and the log tells of every action that stops."""

from random import Random
from textwrap import indent

import pytest
from rulewright.runtime.engines.interpreter import Interpreter
from support.engine_games import answer, build, endings, holds

RULES = """
action fetch:
    draw 1
action tribute:
    may lose 1 vp
rule refill:
    after anyone run_out deck:
        move each card in pile to deck
        shuffle deck
"""
UNKNOWN = [
    "draw 2",
    "draw_up_to 9",
    "draw 20",
    "deal_out 1 from deck to pile",
    "roll die",
    "shuffle deck",
    "look_at top of deck",
    "reveal card in your hand",
    "discard random card in your hand",
    "each rival discard card in their hand",
    "each rival may gain 1 vp",
    "each rival tribute",
    "each player secretly discard card in their hand",
    "fetch",
    "repeat 2 times: fetch",
    "repeat until your die is 6: roll die",
    "roll die\ngain (your die) vp",
    "roll die\nif your die > 3: draw 1",
    "gain (rank of top of deck) vp",
    "discard top of deck\nif rank of top of pile > 3: gain 1 vp",
    "discard random card in your hand\ngain (rank of card) vp",
    "draw 1\ndiscard (card in your hand where rank of card > 2)",
]


def started(steps, gold, rules=""):
    opening = f"shuffle deck\neach player draw 3\ngain {gold} gold\n"
    game = f"action go:\n{indent(opening + steps, '    ')}\n    end_game\n{RULES}{rules}"
    return build(game).machine()


def offered(steps, gold):
    return started(f"may:\n{indent(steps, '    ')}", gold).waiting


@pytest.mark.parametrize("unknown", UNKNOWN)
def test_a_cost_that_does_not_depend_on_the_unknown_is_decided(unknown):
    assert not offered(f"{unknown}\npay 3 gold", gold=2)
    assert offered(f"{unknown}\npay 3 gold", gold=3)


@pytest.mark.parametrize(
    ("steps", "possible"),
    [
        ("draw 1\nrequire your gold > 2", False),
        ("draw 1\npay 2 gold\nroll die\npay 1 gold", False),
        ("draw 1\ngain 1 gold\npay 3 gold", True),
        ("draw 1\nrequire count your hand is 4", True),
        ("draw 1\ndiscard 5 card in your hand", False),
        ("draw 2\ndiscard 5 card in your hand", True),
        ("roll die\nreturn your pawn", False),
        ("reveal 4 card in your hand", False),
        ("roll die\nrequire your die > 3\npay 3 gold", False),
        ("roll die\ngain (your die) gold\npay 8 gold", True),
        ("roll die\nlet bonus be your die\ngain bonus gold\npay 3 gold", True),
        ("discard random card in your hand\ngain (rank of card) gold\npay 3 gold", True),
        ("each rival may give_to you\npay 3 gold", True),
        ("try:\n    roll die\n    require your die > 3\n    lose 2 gold\npay 2 gold", True),
        ("draw 1\ncommit\npay 3 gold", True),
        ("commit\npay 3 gold", False),
    ],
)
def test_what_is_offered(steps, possible):
    rules = "action give_to (friend: player):\n    friend gain 1 gold\n"
    assert started(f"may:\n{indent(steps, '    ')}", 2, rules).waiting == possible


@pytest.mark.parametrize(
    ("step", "game"),
    [
        ("draw 2", {"effects": {"ward": "from your hand, after rival gain vp: may discard this"}}),
        ("draw 2", {"effects": {"ward": "after you draw: gain 1 vp"}}),
        ("draw 2", {"zones": {"hand": {"per": "player", "seen": "owner", "role": "hand", "live": True}}}),
        ("move top of deck to your board", {}),
        ("move top of deck to your board", {"effects": {"ward": "after you draw: gain 1 vp"}}),
        ("discard top 2 card in deck", {}),
        ("roll 2 die\n        reroll some die", {"dice": {"die": {"sides": 6, "count": 3}}}),
        ("each player secretly may gain 1 vp", {}),
        ("each player pass their hand to the left", {}),
        ("deal_out 1 from deck to your board", {}),
    ],
)
def test_the_same_among_other_kinds_of_card_and_step(step, game):
    rules = f"action go:\n    may:\n        {step}\n        pay 3 gold\n    end_game"
    assert not build(rules, engine=Interpreter, **game).machine().waiting


def test_options_picks_and_try_are_decided_too():
    holds(
        """
        gain 2 gold
        answer not 1, 2
        choose one:
            option:
                draw 2
                pay 3 gold
            gain 1 vp
            gain 2 vp
        try:
            roll die
            pay 3 gold
        else:
            gain 5 vp
        answer not 3, 2
        order number from 1 to 3
        expect your vp is 6 and count your hand is 2
        """,
        "action order number:\n    draw number\n    pay number gold",
    )


def test_nothing_that_can_be_completed_is_withheld():
    """With `commit` after each step, look-ahead stops at the unknown, and so shows all that could happen."""
    steps = [
        *("draw 1", "roll die", "gain 1 gold", "pay 1 gold", "gain (your die) gold", "require your die > 1"),
        *("discard random card in your hand", "discard 2 card in your hand", "each rival may steal 1 gold from you"),
        *("pay (count your hand) gold", "try: pay (your die) gold", "if your die is 1: lose 1 gold", "pay 2 gold"),
    ]
    withheld = 0
    for seed in range(40):
        chosen = Random(seed).choices(steps, k=4)
        rules = "action go:\n    draw 1\n    gain 1 gold\n    may:\n{}\n        gain 1 vp\n    end_game"
        wary, bold = (
            build(rules.format(indent(joint.join(chosen), " " * 8)), engine=Interpreter, dice={"die": {"sides": 2}})
            for joint in ("\n", "\ncommit\n")
        )
        if not wary.machine().waiting:
            withheld += bold.machine().waiting
            ends = (end for luck in range(6) for end in endings(bold.machine(seed=luck)))
            assert not any(end.read("stored vp", 1) for end in ends), chosen
    assert withheld > 3


def stops(machine, seat=None):
    events = (one for one in machine.events(seat) if one.site.kind in ("stopped", "skipped"))
    return [(one.site.kind, one.actor.id, one.site.span.text) for one in events]


def test_the_log_tells_of_a_cost_that_turned_out_too_high():
    machine = answer(started("may:\n    roll die\n    pay (your die + 2) gold\n    gain 1 vp", 2), "yes")
    assert stops(machine) == [("stopped", "p1", "pay (your die + 2) gold")]
    assert not machine.read("stored vp", 1)


def test_the_log_tells_once_of_a_compulsory_step_that_stops():
    machine = started("each rival pay 1 gold\ntry: feast\nmay gain 1 vp", 0, "action feast:\n    pay 1 gold\n")
    assert stops(machine) == [("skipped", "p2", "each rival pay 1 gold")]
    rules = "action feast:\n    pay 1 gold\nrule hunger:\n    after you gain vp: feast\n"
    assert stops(started("gain 1 vp", 0, rules)) == [("stopped", "p1", "pay 1 gold")]


def test_the_log_does_not_give_a_hidden_card_away_by_stopping():
    machine = build(
        "action go:\n    draw 1\n    gain 1 vp\n    end_game",
        effects={"toll": "after you gain vp: pay 1 gold"},
        zones={"hand": {"per": "player", "seen": "owner", "role": "hand", "live": True}},
    ).machine()
    assert stops(machine, 0) == [("stopped", "p1", "pay 1 gold")]
    assert stops(machine, 1) == stops(machine) == []
