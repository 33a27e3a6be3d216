"""What has happened, and goods for one purpose, in whole matches. Each form also has a script in data/language."""

from rulewright.output.narration.names import Namer
from rulewright.output.narration.table_state import shared_states
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.examples import runner
from rulewright.runtime.match.view import view_of
from support.engine_games import build, holds, names, play_out, state_of
from support.language_scripts import engine_for, game_of

WORK = "action work: gain 1 gold\n"


def test_each_period_counts_afresh():
    rules = """
action go:
    work
    gain (count anyone work this turn) vp
    gain (10 * count anyone work this round) vp
    gain (100 * count anyone work this game) vp
    end_game if count anyone go this game is 2
"""
    held = view_of(build(WORK + rules).machine(), 0).resources
    assert (held["p1"]["vp"], held["p2"]["vp"]) == (111 + 311, 221)


def test_a_run_of_an_action_inside_another_has_counts_of_its_own():
    rules = """
action shift:
    work
    draw 1
    add (count you work this shift) to tally
rule overtime: once per game, after you draw: shift
"""
    holds("work\nshift\nexpect tally is 2\nexpect not you work this shift", WORK + rules)


def test_what_was_stopped_or_replaced_has_not_happened():
    rules = "action buy: pay 5 gold\naction shop: try: buy\nrule strike: instead of you work: nothing"
    holds("work\nshop\nexpect not you work this turn and not you buy this turn", WORK + rules)


def test_a_step_of_the_round_is_no_players():
    rules = "action deal_all:\n    shuffle deck\n    each player go\naction go: gain 1 vp if you shuffle this round"
    holds("deal_all\nexpect your vp is 0 and anyone shuffle this round", rules, round="deal_all")


def test_an_unseen_card_fits_no_description():
    steps = """
        draw 2
        conceal c12 in your hand in your board
        move c11 in your hand to your board
        expect count you conceal (a card where rank of card > 0) this turn is 0
        expect count you move (a card where rank of card > 0) this turn is 1
    """
    holds(steps)


def test_look_ahead_counts_and_takes_it_back():
    rules = """
action go:
    choose one:
        option:
            work
            require you work this turn
        option:
            draw 1
            require card drawn this turn >= 1
        require you work this turn
    end_game
"""
    assert names(build(WORK + rules).machine()) == ["work", "draw"]


def test_earmarked_goods_stand_in_only_for_their_purpose():
    rules = "action buy: pay 2 vp\naction bribe: pay 2 vp\nrule barter: allow gold instead of vp"
    holds("gain 2 gold only for buy\ntry: bribe\nexpect your gold is 2\nbuy\nexpect your gold is 0", rules)


def test_the_engines_agree():
    rules = """
action buy: may pay 2 gold: gain (1 + count you work this round) vp
action go:
    repeat 3 times:
        choose one:
            work
            buy
            gain 2 gold only for buy
            steal 1 gold from rival who work this round
            pay 1 gold
    end_game if round_number is 6
"""
    games = build(WORK + rules), build(WORK + rules, engine=Wasm, told=False)
    for seed in range(5):
        told, untold = (state_of(play_out(game.machine(3), seed)) for game in games)
        assert all(told[name] == untold[name] for name in ("stored vp", "stored gold", "earmarked 1", "decisions"))


def test_the_table_shows_the_counts():
    steps = "harvest\ngain 2 coin only for build\ngain 1 vp if you harvest this turn"
    source = game_of({"scripts": {"grant": {"steps": steps, "example": "cast"}}})
    machine = runner.start_example(source.model, engine_for(source), source.model.examples[0])
    machine.run()
    assert list(shared_states(Namer(source.wording("en")), view_of(machine, 1)))[:2] == [
        "The number of times P1 has harvested this turn: 1",
        "P1: 2 coins that may be spent only to build a tower",
    ]
