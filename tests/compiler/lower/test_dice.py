"""Dice that lie on the table: well-known ways of playing with them, and what a cup keeps secret."""

from collections import Counter
from random import Random

import pytest
from rulewright.compiler.lower.game import lower
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.match.machine import Machine
from rulewright.runtime.match.view import DieView, view_of
from rulewright.runtime.saves.record import RecordedMatch
from rulewright.runtime.saves.replay import resume
from support.engine_games import answer, build, holds, names, play_out, state_of
from support.secrecy import Secrecy

FIVE = {"die": {"sides": 6, "count": 5}}
CUPS = {"die": {"sides": 6, "each": 3, "seen": "owner"}}
BLUFF = """
    action go:
        each player roll each their die
        reroll some your die
        look_at rival die
        choose number from 1 to 6
        reveal each die
        gain (count die showing number) vp
        end_game
"""


@pytest.mark.parametrize(
    ("faces", "alike", "run", "different"),
    [("1, 2, 3, 4, 5", 1, 5, 5), ("6, 6, 6, 6, 6", 5, 1, 1), ("5, 1, 2, 6, 4", 1, 3, 5), ("2, 3, 2, 3, 2", 3, 2, 2)],
)
def test_sets(faces, alike, run, different):
    tests = f"most_alike of die is {alike} and longest_run of die is {run} and different_faces of die is {different}"
    holds(f"dice {faces}\nroll each die\nexpect {tests}", dice=FIVE)


def test_dice_that_were_not_rolled_make_no_set():
    holds("expect count die is 5 and most_alike of die is 0 and longest_run of die is 0", dice=FIVE)


def test_a_shared_dies_name_is_still_the_last_roll_where_a_number_can_stand():
    steps = """
        dice 2, 5
        p2 roll die
        roll die
        gain 1 vp per die
        gain (die of p2) gold
        expect die is 5 and 5 is your die and (lucky die) and your vp is 5 and your gold is 2
        expect count number from 1 to 6 except die is 5
    """
    holds(steps, "condition lucky number: number > 4", dice=FIVE)


def test_keeping_what_scores_and_throwing_the_rest():
    rules = """
        condition scoring die: die is 1 or count (unkept die as other where other is die) >= 3
        action press_on:
            keep some scoring die as taken
            require any taken
            gain (4 * count taken showing 4) vp
            reroll each die
    """
    steps = """
        dice 4, 4, 2, 4, 1
        roll each die
        answer not 2, not done, 4, 4, 4, done
        dice 3, 6
        press_on
        expect your vp is 12 and count kept die is 3 and sum of unkept die is 9
    """
    holds(steps, rules, dice=FIVE)


def test_a_trigger_rerolls_the_whole_roll():
    steps = "dice 1, 2, 5, 6\nroll 2 die\nexpect count die is 2 and sum of die is 11 and your die is 11"
    holds(steps, "rule second_chance:\n    after you roll die: reroll die", dice=FIVE)


def test_pairing_four_dice():
    steps = """
        dice 1, 2, 5, 6
        roll 4 die
        answer 1, 6
        choose 2 die as pair
        expect sum of pair is 7 and sum of die except pair is 7
    """
    holds(steps, dice=FIVE)


def test_a_die_that_is_out_of_play_is_not_rolled_with_the_rest():
    steps = "return a your die\ndice 2, 3\nroll each your die\nexpect sum of your die is 5 and any your spare die"
    holds(steps, dice=CUPS)


def test_a_cost_after_a_roll_is_looked_ahead_to_only_if_the_roll_cannot_change_it():
    rules = """
        action go:
            choose one:
                option:
                    roll 2 die
                    pay 1 gold
                option:
                    roll 2 die
                    require sum of die > 2
                gain 1 vp
            end_game
    """
    assert names(build(rules, dice=FIVE).machine()) == ["2", "gain"]


def test_dice_with_a_mark_are_options_of_their_own():
    rules = (
        "action go:\n    set each die to 3\n    choose a die\n    set marked die to yes\n    reroll a die\n    end_game"
    )
    machine = build(rules, dice=FIVE, state={"marked": {"type": "flag", "per": "die"}}).machine()
    assert names(machine) == ["3", "3"]
    assert Counter(bool(die.state) for die in view_of(machine, 0).dice["die"][""]) == {False: 4, True: 1}


def test_another_cup_is_hidden_from_the_view_the_log_and_the_options():
    game = build(BLUFF, dice=CUPS)
    for seed in range(10):
        machine = answer(game.machine(3, seed), "done")
        assert names(machine) == ["p2 hidden", "p3 hidden"]
        for seat, owner in ((0, "p2"), (None, "p1")):
            assert view_of(machine, seat).dice["die"][owner] == (DieView(None, kept=False),) * 3
            rolled = [event.arguments[0] for event in machine.events(seat) if event.site.kind == "dice"]
            assert [die.face for die in rolled if die.owner.id == owner] == [None] * 3
        answer(machine, "p2 hidden")
        assert [bool(die.face) for die in view_of(machine, 0).dice["die"]["p2"]] == [True, False, False]
        answer(machine, "1")
        assert all(die.face for own in view_of(machine, None).dice["die"].values() for die in own)


def test_a_player_whose_hidden_dice_are_all_alike_is_asked_all_the_same():
    rules = "action go:\n    roll each your die\n    set each your die to 2\n    reroll a your die\n    end_game"
    assert names(build(rules, dice=CUPS).machine()) == ["p1 2"]


def test_look_ahead_does_not_read_another_cup():
    rules = """
        action go:
            each player roll each their die
            choose number from 1 to 6
            require any rival die showing number
            end_game
    """
    assert names(build(rules, dice=CUPS).machine()) == list("123456")
    own = build(rules.replace("rival", "your"), dice=CUPS).machine(seed=1)
    assert set(names(own)) == {str(die.face) for die in view_of(own, 0).dice["die"]["p1"]}


def test_a_bot_guesses_just_the_dice_that_it_has_not_seen():
    game = build(BLUFF, dice=CUPS, told=False)
    machine = game.machine()
    machine.choose(machine.option_count - 1)
    dice = game.model.nouns.ranges[game.model.nouns.dice["die"].kind][:6]
    before, guesses = [machine.read("dice faces", die) for die in dice], set()
    for _ in range(60):
        machine.call("resample", 1)
        faces = [machine.read("dice faces", die) for die in dice]
        assert faces[:4] == before[:4]  # its own three, and the one that it looked at
        guesses.add(faces[5])
    assert guesses == {1, 2, 3, 4, 5, 6}


def test_the_engines_agree():
    game = build(BLUFF, dice=CUPS, told=False)
    compiled = Wasm(lower(game.model, told=False))
    for seed in range(5):
        machines = [game.machine(3, seed), Machine(game.model, compiled, 3, seed)]
        machines[1].run()
        for machine in machines:
            play_out(machine, seed)
        assert state_of(machines[0]) == state_of(machines[1])


def test_a_record_holds_under_another_seed():
    game, stream = build(BLUFF, dice=CUPS), Random(0)
    played = RecordedMatch(game.model, game.engine, 2, 1)
    played.settle()
    while played.machine.waiting:
        played.choose(stream.randrange(played.machine.option_count - 1))
    again = resume(game.model, game.engine, 2, 99, played.steps)
    assert again.faithful and again.record.steps == played.steps
    assert any(" showing " in step.outcome for step in played.steps)


def test_the_chooser_is_told_what_is_picked_so_far():
    machine = build("action go:\n    set each die to 3\n    reroll some die\n    end_game", dice=FIVE).machine()
    assert machine.picked_so_far() == []
    assert [die.face for die in answer(machine, "3", "3").picked_so_far()] == [3, 3]


def test_nothing_leaks_from_under_a_cup():
    secrecy = Secrecy(build(BLUFF, dice=CUPS).model)
    assert [leak for seed in range(4) for leak in secrecy.leaks(seed)] == []
    assert secrecy.compared
