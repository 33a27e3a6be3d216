"""Lasting effects and forbidden actions, in whole matches. Each form also has a script in data/language."""

import pytest
from rulewright.compiler.ir.lasting_records import MAX_LASTING
from rulewright.output.narration.names import Namer
from rulewright.output.narration.refusals import refused
from rulewright.output.narration.table_state import shared_states
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.examples import runner
from rulewright.runtime.match.machine import RuleError
from rulewright.runtime.match.view import LastingView, view_of
from support.engine_games import answer, build, holds, names, play_out, state_of
from support.language_scripts import engine_for, game_of

MIGHT = "value might: your gold\n"


def test_a_round_ends_what_lasts_for_it_and_a_turn_what_lasts_for_that():
    rules = """
        value might: your gold
        action go:
            gain might vp
            for each player: add 1 to might of player this round
            add 100 to each rival might this turn
            end_game if round_number is 2 and count (player where vp of player > 0) is 2
    """
    machine = build(rules).machine(players=3)
    assert [held["vp"] for held in view_of(machine, 0).resources.values()] == [0, 1, 2]


def test_a_run_of_an_action_inside_another_has_effects_of_its_own():
    rules = (
        MIGHT
        + """
action duel: gain might vp
rule riposte:
    before you duel if your vp is 0: add 5 to each player might in this duel
    once per game, after you gain vp: duel
"""
    )
    holds("given: gain 1 gold\nduel\nexpect your vp is 7\nexpect might is 1", rules)


def test_an_effect_for_an_action_that_is_not_under_way_does_not_start():
    rules = MIGHT + "action duel: gain might vp\naction train: add 1 to your might in this duel"
    holds("train\nduel\nexpect your vp is 0", rules)


def test_an_action_can_forbid_itself():
    rules = "action duel:\n    gain 1 vp\n    forbid you duel this turn\naction brawl: repeat 3 times: duel"
    holds("brawl\nexpect your vp is 1", rules)


def test_look_ahead_starts_an_effect_and_takes_it_back():
    rules = """
        value price: 3 + your vp
        action go:
            choose one:
                option:
                    subtract 3 from your price this turn
                    pay price gold
                option:
                    subtract 2 from your price this turn
                    pay price gold
                draw 1
            end_game
    """
    machine = build(rules).machine()
    assert names(machine) == ["1", "draw"]
    assert view_of(machine, 0).lasting == ()


def test_a_view_keeps_a_picked_card_from_those_who_cannot_see_it():
    rules = """
        action go:
            draw 1
            choose card in your hand
            repeat 2 times: add 1 to rank of card this round
            may gain 1 vp
    """
    machine = build(rules).machine()
    assert view_of(machine, 0).lasting == (LastingView(1, "go", "p1", ("c12",), 2),)
    assert view_of(machine, 1).lasting == (LastingView(1, "go", "p1", ("hidden",), 2),)


def test_only_triggers_can_fill_the_table():
    started = f"action go:\n    repeat {MAX_LASTING + 1} times: {{}}\n    gain might vp\n    end_game\n"
    machine = build(MIGHT + started.format("add 1 to your might this game")).machine()
    assert view_of(machine, 0).resources["p1"]["vp"] == MAX_LASTING + 1
    with pytest.raises(RuleError, match="too-many-lasting"):
        build(MIGHT + started.format("the next time you draw: gain 1 vp")).machine()


def test_an_effect_ends_with_a_turn_that_is_cut_short_and_does_not_reach_an_extra_one():
    rules = (
        MIGHT
        + """
action go:
    gain (might + 1) vp
    add 10 to your might this turn
    extra_turn if your vp is 1
    end_turn
"""
    )
    holds("go\nexpect your vp is 2\nexpect might is 0", rules)


def test_a_missed_turn_ends_nothing_and_elimination_does():
    steps = """
        add 1 to each rival might until your next turn
        the next time rival draw: rival gain 1 vp
        skip_turn
        go
        expect might of p2 is 1
        eliminate you
        p2 draw 1
        expect might of p2 is 0 and vp of p2 is 0
    """
    holds(steps, MIGHT + "action go: gain 1 gold", players=3)


def test_a_forbidden_step_is_skipped_and_the_action_goes_on():
    rules = "action raid: gain 1 gold\nrule truce: forbid you raid\naction visit:\n    raid\n    gain 1 vp"
    holds("visit\nexpect your gold is 0\nexpect your vp is 1", rules)


def test_the_engines_agree():
    rules = (
        MIGHT
        + """
action raid player: steal (might + 1) vp from player
action go:
    choose one:
        raid a rival
        add 1 to your might until the end of your next turn
        until your next turn: forbid rival raid you
        the next time you would lose vp this round: gain 1 vp
        at the start of your next turn: gain 2 vp
    end_game if round_number is 8
"""
    )
    games = build(rules), build(rules, engine=Wasm, told=False)
    for seed in range(5):
        told, untold = (state_of(play_out(game.machine(3), seed)) for game in games)
        assert all(told[name] == untold[name] for name in ("stored vp", "lasting clock", "decisions"))


def test_the_table_lists_an_effect_and_why_not_names_its_card():
    rules = "action rest:\n    choose one:\n        harvest\n        draw 1\n        gain 1 vp"
    script = {"steps": "choose rival\nforbid rival harvest this round", "example": "cast; p2 rest"}
    source = game_of({"scripts": {"truce": script, "rest": {"rules": rules}}})
    machine = runner.start_example(source.model, engine_for(source), source.model.examples[0])
    machine.run()
    answer(machine, "p2")
    namer = Namer(source.wording("en"))
    assert "This round, P2 cannot harvest. ← Sample" in shared_states(namer, view_of(machine, 0))
    assert [one.reasons for one in refused(namer, machine)] == [("Sample forbids this: That player cannot harvest.",)]
