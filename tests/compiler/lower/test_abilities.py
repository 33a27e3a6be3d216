"""The order and the limits of abilities, and how a match ends."""

import pytest
from rulewright.runtime.match.match import Match
from support.engine_games import answer, build, holds, log

NOTING = "action note (digit: number):\n    set tally to tally * 10 + digit\n"


def test_modifiers_apply_by_kind_whatever_the_order_of_play():
    effects = {
        "lid": "cap your might at 7",
        "twice": "multiply your might by 2",
        "bonus": "add 2 to your might",
        "fix": "set your might to 9",
    }
    holds(
        """
        given:
            move twice to your board
            move bonus to your board
        expect your might is 6 and might of p2 is 1
        given:
            move lid to your board
            move fix to your board
        expect your might is 7
        turn_down lid in your board
        expect your might is 9
        """,
        "value might:\n    1 + your vp",
        effects=effects,
    )


def test_forbid_beats_allow():
    holds(
        """
        expect not rich
        given:
            move key to your board
        expect rich
        given:
            move lock to your board
            move key to your board
        expect not rich
        """,
        "condition rich:\n    your gold > 5",
        effects={"key": "allow your rich", "lock": "forbid your rich"},
    )


def test_rules_go_first_then_cards_clockwise_in_order_of_play():
    holds(
        """
        given:
            move first to your board
            p3 move third to their board
            p2 move fourth to their board
            p2 move second to their board
        p2 go
        expect tally is 94231
        """,
        NOTING
        + "action ring_bell:\n    gain 1 vp\naction go:\n    ring_bell\nrule bell:\n    after you ring_bell: note 9",
        effects={
            name: f"after anyone ring_bell: note {digit}"
            for digit, name in enumerate(("first", "second", "third", "fourth"), 1)
        },
        players=3,
    )


def test_instead_applies_once_and_not_when_declined():
    holds(
        """
        given:
            repeat 2 times: move swap to your board
        answer no, yes
        gain 5 gold
        expect your gold is 0 and your vp is 1
        answer no, no
        gain 5 gold
        expect your gold is 5
        answer yes
        gain 5 gold
        expect your vp is 2
        """,
        effects={"swap": "instead of you gain gold: may gain 1 vp"},
    )


def test_an_ability_never_sets_itself_off():
    holds(
        "given:\n    move echo to your board\ngain 1 gold\nexpect your gold is 2",
        effects={"echo": "after you gain gold: gain 1 gold"},
    )


def test_a_card_that_leaves_play_in_the_meantime_does_not_trigger():
    holds(
        """
        given:
            move fire to your board
            move prize to your board
        gain 1 gold
        expect your vp is 0
        """,
        effects={
            "fire": "after you gain gold: discard each card in your board",
            "prize": "after you gain gold: gain 1 vp",
        },
    )


@pytest.mark.parametrize(("limit", "times"), [("once per turn", 4), ("once per round", 2), ("once per game", 1)])
def test_limits(limit, times):
    holds(
        f"given:\n    move perk to your board\nrepeat 2 times: cycle\nexpect your vp is {times}",
        "action go:\n    repeat 2 times: gain 1 gold\naction cycle:\n    each player go",
        effects={"perk": f"{limit}, after anyone gain gold: gain 1 vp"},
        round="cycle",
    )


def test_declining_uses_up_no_limit_and_each_copy_has_its_own():
    holds(
        """
        given:
            repeat 2 times: move perk to your board
        answer no, yes, yes
        repeat 3 times: gain 1 gold
        expect your vp is 2
        """,
        effects={"perk": "once per game, after you gain gold: may gain 1 vp"},
    )


def test_whenever_fires_each_time_that_it_becomes_true():
    holds(
        """
        given:
            move hoard to your board
        gain 3 gold
        gain 1 gold
        expect your vp is 1
        lose 4 gold
        gain 3 gold
        expect your vp is 2
        """,
        effects={"hoard": "whenever your gold >= 3: gain 1 vp"},
    )


def test_whenever_may_make_its_own_condition_false():
    holds(
        "gain 3 gold\ngain 3 gold\np2 gain 3 gold\nexpect your vp is 2 and vp of p2 is 1",
        "rule mint:\n    whenever your gold >= 3:\n        pay 3 gold\n        gain 1 vp",
    )


def test_a_rule_about_you_is_every_players_and_one_about_nobody_happens_once():
    holds(
        "p2 draw 12\nend_game\nexpect tally is 12\nexpect your vp is 1 and vp of p2 is 1 and vp of p3 is 1",
        """
        rule ages:
            whenever deck is empty: add 10 to tally
            after end_game: add 2 to tally
            after end_game: gain 1 vp
        """,
        players=3,
    )


def test_your_own_character_is_no_rival():
    holds(
        """
        given:
            move spite to your board
            assign thief to p2
        knight wave
        expect tally is 0
        thief wave
        expect tally is 1
        """,
        "action wave:\n    roll die",
        effects={"spite": "after rival wave: add 1 to tally"},
        characters={"hero": {"table": "heroes"}},
        tables={"heroes": [{"id": "knight"}, {"id": "thief"}]},
    )


def test_a_card_is_drawn_into_the_hand_for_its_deck():
    holds(
        "draw 1\ndraw 1 from stock\nexpect count your hand is 1 and count your satchel is 1",
        decks={"gem": {"table": "gems", "starts": "stock"}},
        tables={"gems": [{"id": "ruby"}]},
        zones={
            "hand": {"per": "player", "seen": "owner", "role": "hand", "holds": "playing_card"},
            "satchel": {"per": "player", "seen": "owner", "role": "hand", "holds": "gem"},
            "stock": {"seen": "nobody", "holds": "gem"},
        },
    )


SCORING = """
    action go:
        for each player:
            player choose number from 0 to 3 as points
            player gain points vp
            player choose number from 0 to 1 as coins
            player gain coins gold
        end_game
    value side:
        if you is active_player or you is next_player of next_player of active_player: 1
        else: 2
"""


@pytest.mark.parametrize(
    ("changes", "answers", "winners"),
    [
        ({}, "10 30 20 00", (1,)),
        ({}, "30 30 20 00", (0, 1)),
        ({"score": [{"lowest": "vp"}]}, "10 30 00 20", (2,)),
        ({"score": [{"highest": "vp"}, {"highest": "gold"}]}, "30 31 21 00", (1,)),
        ({"score": [{"lowest": "vp"}, {"lowest": "gold"}]}, "11 10 20 10", (1, 3)),
        ({"team": "side"}, "10 00 20 30", (1, 3)),
    ],
)
def test_winners(changes, answers, winners):
    match = Match(answer(build(SCORING, **changes).machine(players=4), *answers.replace(" ", "")))
    assert (match.over, match.unfinished, match.winners) == (True, False, winners)
    assert match.scores == tuple(int(pair[0]) for pair in answers.split())


def test_the_game_can_end_inside_a_trigger_inside_a_draw():
    rules = """
        action go:
            repeat 2 times: each player draw 20
            gain 100 vp
        rule last_card:
            after you run_out deck:
                end_game
                gain 100 vp
            after end_game:
                may gain 1 vp
                end_game
    """
    machine = answer(build(rules).machine(), "no", "yes")
    match = Match(machine)
    assert (match.over, match.scores, match.winners, match.player, match.options) == (True, (0, 1), (1,), None, ())
    assert len(log(machine, kind="drew")) == 12
    with pytest.raises(IndexError):
        match.choose(0)


def test_an_example_checks_what_it_expects_after_the_end():
    examples = """
        example wrong:
            repeat 2 times: finish
            expect your vp is 2
        example too_late:
            finish
            gain 1 gold
        example impossible:
            gain 1 gold
            splurge
    """
    game = build("action finish:\n    gain 1 vp\n    end_game\naction splurge:\n    pay 2 gold", examples=examples)
    assert [game.faults_of(example)[0][:2] for example in game.model.examples] == [
        ("expectation-found", "expect your vp is 2"),
        ("example-stopped", "gain 1 gold"),
        ("example-stopped", "splurge"),
    ]
