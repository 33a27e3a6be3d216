"""Who takes which turn, and what is skipped, when rules change the course of play."""

import pytest
from rulewright.runtime.bots.seats import QUICK, RANDOM, Judgement
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.match.match import Match
from rulewright.runtime.simulation.shares import RunPlan, Side
from rulewright.runtime.simulation.threads import on_threads
from support.engine_games import answer, build, holds, names

# The same course of play must come of the default round and of a game's own.
ROUNDS = {
    "default": ("", {}),
    "each": ("action lap: each player go", {"round": "lap"}),
    "for each": ("action lap:\n    for each player: player go", {"round": "lap"}),
}
BACKWARDS = ("action lap:\n    for each player backwards: player go", {"round": "lap"})


def turns(on_turn, kind, players=4, length=9):
    """The seats that take the first turns, with a bar where a round begins. `on_turn` has the steps of some turns."""
    steps = "".join(f"    {step} if tally is {number}\n" for number, step in on_turn)
    rules = f"action go:\n    add 1 to tally\n    gain round_number vp\n    end_game if tally is {length}\n{steps}"
    own, changes = BACKWARDS if kind == "backwards" else ROUNDS[kind]
    found, last = "", 1
    for event in build(rules + own, **changes).machine(players).events(None):
        if event.site.kind == "gain":
            found += "|" * (event.arguments[0] != last) + str(event.actor.number)
            last = event.arguments[0]
    return found


@pytest.mark.parametrize("kind", ROUNDS)
@pytest.mark.parametrize(
    ("on_turn", "expected"),
    [
        ([(1, "next_player of you skip_turn")], "134|1234|12"),
        ([(4, "next_player of you skip_turn"), (4, "next_player of you skip_turn")], "1234|234|23"),
        ([(2, "extra_turn"), (3, "extra_turn")], "122234|123"),
        ([(1, "next_player of (next_player of you) extra_turn")], "13234|1234"),
        ([(2, "reverse_order")], "12|1432|143"),
        ([(4, "reverse_order"), (7, "reverse_order")], "123432|123"),
        ([(3, "reverse_order"), (3, "next_player of you skip_turn")], "123|1432|14"),
        ([(1, "eliminate next_player of you")], "134|134|134"),
        ([(1, "eliminate you"), (3, "reverse_order")], "1232|432|43"),
        ([(2, "extra_turn"), (2, "eliminate you")], "1234|134|13"),
        ([(1, "eliminate next_player of you"), (4, "bring_back each eliminated player")], "134|1234|12"),
        ([(2, "extra_turn"), (2, "end_round")], "12|1234|123"),
        ([(2, "next_player of you skip_turn"), (2, "end_round")], "12|1234|123"),
        ([(2, "end_turn"), (2, "extra_turn")], "1234|1234|1"),
    ],
)
def test_the_order_of_turns(kind, on_turn, expected):
    assert turns(on_turn, kind) == expected


@pytest.mark.parametrize(("on_turn", "expected"), [([], "4321|4321|4"), ([(3, "reverse_order")], "4323|2341|2")])
def test_turns_that_go_backwards_follow_a_reversal(on_turn, expected):
    assert turns(on_turn, "backwards") == expected


def test_ending_the_turn_from_a_trigger_skips_its_rest_but_no_effect_that_was_set_off():
    rules = """
        action go:
            dig
            gain 100 vp
        action dig:
            repeat 3 times: gain 1 gold
            gain 100 vp
        rule cave_in:
            after you gain gold if your gold is 2: end_turn
            after you gain gold:
                gain 1 vp
                gain 1 vp
            after you dig: add 1 to tally
            after you go: add 10 to tally
    """
    holds("go\nexpect your gold is 2 and your vp is 4 and tally is 11\np2 gain 1 gold\nexpect vp of p2 is 2", rules)


def test_ending_the_turn_leaves_the_rest_of_a_pick_of_several_untaken():
    rules = "action go: discard each card in your hand\nrule halt: after you discard: end_turn"
    holds("given: draw 3\ngo\nexpect count your hand is 2", rules)


def test_an_ability_that_ends_the_turn_spends_its_limit():
    rules = "action go:\n    gain 1 gold\n    gain 1 vp\nrule halt: once per game, after you gain gold: may end_turn"
    holds("answer yes\ngo\ngo\nexpect your gold is 2 and your vp is 1", rules)


def test_ending_the_round_skips_its_other_steps_and_fires_the_triggers_at_both_ends():
    rules = """
        action lap:
            each player go
            add 100 to tally
        action go:
            gain 1 gold
            end_round
        rule closing:
            after you go: add 1 to tally
            after lap: add 10 to tally
    """
    holds("lap\nlap\nexpect tally is 22 and your gold is 2 and gold of p2 is 0", rules, round="lap")


def test_a_turn_that_is_ended_at_any_time_asks_nothing_more():
    rules, effects = (
        "action go:\n    may gain 1 gold\n    gain 1 vp",
        {"frost": "once per game, at any time: may end_turn"},
    )
    holds("given: move frost to your board\nanswer yes\ngo\nexpect your gold + your vp is 0", rules, effects=effects)


def test_what_lasts_for_a_turn_ends_with_one_that_is_cut_short_and_outlasts_one_that_is_missed():
    rules = """
        value bonus: your gold
        action go:
            add 1 to your bonus this turn
            end_turn if your gold is 0
            gain 1 vp
        action ward: add 10 to your bonus until your next turn
    """
    holds("go\nexpect your bonus is 0\nward\nskip_turn\ngo\nexpect your bonus is 10\ngo\nexpect your bonus is 0", rules)


def test_stop_leaves_only_the_innermost_loop():
    rules = """
        action go:
            repeat 2 times:
                for each player:
                    player gain 1 gold
                    stop
                gain 1 vp
    """
    holds("go\nexpect your gold is 2 and gold of p2 is 0 and your vp is 2", rules)


@pytest.mark.parametrize(("way_out", "offered"), [("end_turn", ["1", "3"]), ("bail", ["1", "3"]), ("stop", ["1", "2"])])
def test_look_ahead_knows_what_is_skipped(way_out, offered):
    rules = f"""
        action go:
            choose number from 1 to 3
            repeat 1 times:
                {way_out} if number is {offered[1]}
                require number is 1
            require number < 3
        action bail: end_turn
    """
    assert names(build(rules).machine()) == offered


def test_a_player_who_is_out_is_not_asked_even_by_a_step_that_is_under_way():
    rules = """
        action go:
            each player may strike until all pass
        action strike: eliminate next_player of you
    """
    holds(
        "answer yes, no, no\ngo\nexpect count player is 2\neach player gain 1 vp\nexpect vp of p2 is 0",
        rules,
        players=3,
    )
    holds("each player strike\nexpect count player is 2 and p3 is not eliminated", rules, players=4)


def test_a_noun_phrase_has_those_who_are_out_only_if_it_asks_about_that():
    rules = "condition gone player: player is eliminated\ncondition bereft player: any eliminated player"
    expected = "count gone player is 1 and count bereft player is 2 and count (player where player is eliminated) is 1"
    holds(f"eliminate p2\nexpect {expected} and count rival is 1", rules, players=3)


def test_elimination_can_be_replaced():
    holds("eliminate p2\nexpect count player is 2", "rule mercy: instead of eliminate: nothing")


def test_a_player_who_is_out_cannot_win():
    match = build("action go:\n    gain 5 vp\n    eliminate you\n    end_game").start(3)
    assert match.winners == (1, 2)


LAST_ONE = """
    action go:
        choose one:
            eliminate you
            gain 1 gold
        eliminate rival if your gold >= 2
    rule last_one: whenever count player is 1: end_game
"""


def test_with_no_score_whoever_is_left_wins():
    machine = answer(build(LAST_ONE, score=None).machine(3), "eliminate")
    assert Match(machine).view().eliminated == ("p1",)
    assert Match(answer(machine, "gain", "eliminate")).winners == (1,)


def test_the_table_shows_turns_that_are_owed():
    rules = "action go:\n    reverse_order\n    rival skip_turn\n    extra_turn\n    may gain 1 vp"
    view = build(rules).start().view()
    assert (view.turns_to_miss, view.extra_turns, view.order_reversed) == ({"p2": 1}, {"p1": 1}, True)


NO_TURNS = "action lap:\n    each player may gain 1 vp\n    end_game if round_number is 12"


@pytest.mark.parametrize(
    ("rules", "changes"),
    [
        (LAST_ONE, {"score": None}),
        (NO_TURNS, {"turn": None, "round": "lap"}),
        ("action go:\n    may gain 1 vp: extra_turn if your vp is 1\n    end_game if round_number is 12", {}),
    ],
)
def test_a_bot_plays_to_win(rules, changes):
    game = build(rules, engine=Wasm, told=False, **changes)
    side = Side(game.engine, RunPlan((QUICK, RANDOM), 20, 1, False), Judgement(decisions_a_turn=100))
    assert on_threads([side], 1).tally.seats[0].wins >= 19


@pytest.mark.parametrize(
    ("steps", "more", "is_asked"),
    [
        ("rival may gain 1 vp", "", False),
        ("rival answer_back", "action answer_back: may gain 1 vp", False),
        ("rival choose one:\n        gain 1 vp\n        gain 1 gold", "", False),
        ("gain 1 vp", "rule last_word:\n    after eliminate you: may gain 1 vp", True),
        ("each eliminated player answer_back", "action answer_back: may gain 1 vp", True),
        ("if rival is eliminated: rival may gain 1 vp", "", True),
    ],
)
def test_an_eliminated_player_is_given_only_the_choices_that_are_meant_for_them(steps, more, is_asked):
    rules = f"action go:\n    choose rival\n    rival resign\n    {steps}\n    end_game\naction resign: eliminate you\n"
    assert bool(build(f"{rules}{more}\n").machine().read("over")) != is_asked


def test_going_out_takes_the_best_free_place_and_elimination_the_worst():
    steps = """
        p3 go_out
        eliminate p1
        expect count player is 2 and next_player of p2 is p4
        expect finishing_place of p2 is 2 and finishing_place of p4 is 2
        p4 go_out
        expect finishing_place of p3 is 1 and finishing_place of p4 is 2
        expect finishing_place of p2 is 3 and finishing_place of p1 is 4
        expect count eliminated player is 1 and count gone_out player is 2
        expect p3 is (the player with lowest finishing_place)
        end_game
        expect p3 is victorious and p2 is not victorious
    """
    holds(steps, players=4, score=[{"lowest": "finishing_place"}])


def test_places_outlast_coming_back_until_somebody_leaves_again():
    steps = """
        p2 go_out
        p1 go_out
        bring_back each gone_out player
        expect count player is 3 and finishing_place of p1 is 2 and finishing_place of p3 is 3
        p3 go_out
        expect finishing_place of p3 is 1 and finishing_place of p2 is 2
    """
    holds(steps, players=3)


def test_whoever_has_gone_out_answers_to_that_and_to_the_end_of_the_game():
    rules = """
        rule prizes:
            after you go_out: gain 1 gold
            after rival gain vp: gain 10 gold
            after end_game: gain 100 gold
    """
    holds("go_out\np2 gain 1 vp\nexpect your gold is 1\nend_game\nexpect your gold is 101", rules, players=3)


def test_the_players_that_a_flag_does_not_fit_take_turns():
    rules = """
    action go:
        not out players take turns until tally is 3:
            gain 1 vp
            add 1 to tally
        end_game
    """
    steps = "given: set out of p2 to yes\ngo\nexpect your vp is 2 and vp of p2 is 0 and vp of p3 is 1"
    holds(steps, rules, players=3, state={"out": {"type": "flag", "per": "player"}})


@pytest.mark.parametrize(("answers", "gold", "vp"), [("yes, 2", 2, 0), ("no", 0, 1)])
def test_a_choice_may_be_declined(answers, gold, vp):
    rules = """
    action go:
        next_player of you may choose one:
            gain 1 gold
            gain 2 gold
        else: gain 1 vp
        end_game
    """
    holds(f"answer {answers}\ngo\nexpect gold of p2 is {gold} and vp of p2 is {vp}", rules)


def test_a_players_flag_is_a_test_of_the_player_after_it():
    example = "example out:\n set your bidding to yes\n expect any player where not bidding player\n"
    example += " expect count (player where bidding player) is 1\n expect bidding you"
    game = build(examples=example, state={"bidding": {"type": "flag", "per": "player"}})
    assert game.faults_of(game.model.examples[0]) == []
