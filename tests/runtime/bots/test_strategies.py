"""Strategies and the estimate steer the bots, keep secrets, and leave the game itself as it was."""

import shutil
from collections import Counter
from dataclasses import replace
from textwrap import dedent, indent

import pytest
from rulewright.compiler.check.rules.strategies import SEAT_NAMES
from rulewright.compiler.lower.game import lower
from rulewright.dsl.game_reader import CONTENT
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.bots.seats import Judgement, bots_of, seat_bots
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.match.machine import Machine, RuleError
from support.engine_games import build, model_of, names, play_out

# Left to itself, a bot takes the first of these that it can.
WORK = """
action feast:
    gain 3 vp
action trade:
    gain 2 vp
action rest:
    gain 1 vp
action work:
    choose one:
        feast
        trade
        rest
value size of number: number
value remainder of number: number - (number / 3 rounded down) * 3
"""
BEST_CARD = "draw 5\ndiscard card in your hand\ngain (rank of card) vp"  # of c8 to c12
BEST_NUMBER = "choose number from (-2) to 6\ngain (number + 2) vp"


def block(head, lines):
    return f"{head}:\n{indent(dedent(lines).strip(), '    ')}\n"


class Table:
    """A game of one turn, with the strategy `plan`."""

    def __init__(self, turn, plan="prefer rest", rules="", **game):
        written = WORK + dedent(rules) + block("action go", f"{dedent(turn)}\nend_game") + block("strategy plan", plan)
        self.game = build(written, engine=Interpreter, **game)
        self.program = lower(self.game.model, told=False)

    def seated(self, bot="plan", seed=0, engine=Interpreter, rival="quick"):
        bots, machine = bots_of(self.game.model), Machine(self.game.model, engine(self.program), 2, seed)
        seat_bots(
            self.program, machine.memory, [replace(bots[one], iterations=64) for one in (bot, rival)], Judgement()
        )
        machine.run()
        return machine

    def choices(self, bot="plan", seed=0, **seating):
        thinking, told, made = self.seated(bot, seed, **seating), self.game.machine(seed=seed), []
        while told.waiting:
            index = thinking.call("think")
            made.append(names(told)[index])
            thinking.choose(index)
            told.choose(index)
        return " ".join(made)


@pytest.mark.parametrize(
    ("turn", "plan", "unadvised", "advised"),
    [
        ("work", "prefer rest", "feast", "rest"),
        ("work", "avoid feast", "feast", "trade"),
        ("choose one:\n    gain 1 vp\n    draw 1", "prefer draw", "gain", "draw"),
        ("may feast", "avoid feast", "yes", "no"),
        ("gain 2 vp\nmay pay 1 vp: gain 1 gold", "prefer pay", "no", "yes"),
        (BEST_CARD, "prefer c9", "c12", "c9"),
        (BEST_CARD, "prefer card where rank of card < 11", "c12", "c10"),
        (BEST_CARD, "avoid card where rank of card > 9", "c12", "c9"),
        (BEST_CARD, "prefer card with lowest rank", "c12", "c8"),
        (BEST_CARD, "avoid card with highest rank", "c12", "c11"),
        (BEST_CARD, "prefer card with lowest rank where rank of card > 9", "c12", "c10"),
        ("choose town\ngain 1 vp if town is north", "prefer south", "north", "south"),
        ("choose town\ngain 1 vp if town is north", "prefer town next to north", "north", "middle"),
        (BEST_NUMBER, "prefer number from 1 to 3", "6", "3"),
        (BEST_NUMBER, "prefer 0", "6", "0"),
        (BEST_NUMBER, "prefer number with lowest size", "6", "-2"),
        (BEST_NUMBER, "prefer number with highest remainder", "6", "5"),
        (BEST_NUMBER, "prefer number with highest remainder with lowest size", "6", "-1"),
        ("draw 1\ndiscard some card in your hand\ngain 1 vp per card in pile", "avoid card", "c12", "done"),
    ],
)
def test_a_line_decides_the_choice(turn, plan, unadvised, advised):
    table = Table(turn, plan)
    assert (table.choices("quick"), table.choices()) == (unadvised, advised)


@pytest.mark.parametrize(
    ("turn", "plan", "chosen"),
    [
        ("work", "prefer rest\nprefer trade", "rest"),
        ("work", "prefer trade\nprefer rest", "trade"),
        ("work", "avoid feast\nprefer feast", "trade"),
        ("work", "avoid feast\navoid trade\navoid rest", "rest"),
        ("work", "prefer pay\nprefer card\nprefer trade", "trade"),
        (BEST_CARD, "prefer c1\navoid card\navoid c12", "c11"),
        (BEST_CARD, "avoid c8\nprefer card with lowest rank", "c9"),
        (BEST_CARD, "avoid card with highest rank\navoid card with highest rank", "c10"),
        # The number of a card, a place or an option is not a number that is chosen.
        (f"work\n{BEST_CARD}", "prefer number with lowest size", "feast c12"),
    ],
)
def test_each_line_narrows_what_is_left_and_never_to_nothing(turn, plan, chosen):
    assert Table(turn, plan).choices() == chosen


def test_an_offered_option_goes_by_the_action_that_it_starts_with():
    table = Table("work", "prefer draw", "rule study:\n    offer in work: draw 1\n")
    assert (table.choices("quick"), table.choices()) == ("feast", "study")


@pytest.mark.parametrize(
    ("guard", "chosen"),
    [
        ("if your gold is 0", "rest feast feast"),
        ("during overtime", "feast rest rest"),
        ("during overtime if your gold is 2", "feast feast rest"),
        ("if late", "feast rest rest"),
    ],
)
def test_a_guard_limits_a_line(guard, chosen):
    rules = "action overtime:\n    gain 1 gold\n    work\ncondition late: during overtime\n"
    assert Table("work\novertime\novertime", f"prefer rest {guard}", rules).choices() == chosen


def test_you_are_whoever_decides_and_other_seats_are_not_bound():
    table = Table("gain 1 gold\neach player work", "prefer rest if your gold is 1\nprefer trade")
    assert table.choices(rival="plan") == "rest trade"
    assert table.choices(rival="quick") == "rest feast"


def test_each_strategy_is_its_own_seat():
    table = Table("each player work", rules="strategy trade:\n    prefer trade\n")
    assert table.choices("plan", rival="trade") == "rest trade"
    assert list(bots_of(table.game.model)) == [*SEAT_NAMES[1:], "trade", "plan"]


def test_the_search_expects_to_keep_to_the_strategy_later():
    table = Table("choose one:\n    work\n    trade", "prefer rest", "strategy greed: prefer feast\n")
    assert (table.choices("greed"), table.choices("plan")) == ("work feast", "trade")


def test_it_does_so_beyond_its_tree_too():
    """Nine feasts in a row are too many to come upon by chance."""
    turn = "choose one:\n    option:\n        repeat 9 times: work\n    gain 26 vp"
    table = Table(turn, "prefer feast")
    assert (table.choices("quick"), table.choices()) == ("gain", "1" + " feast" * 9)


def test_the_search_does_not_expect_a_rival_to_keep_to_a_strategy():
    table = Table("choose one:\n    option:\n        gain 2 vp\n        rival work\n    draw 1", "prefer rest")
    assert table.choices(rival="plan") == "draw"


def first_choices(turn, seen):
    """With each card on top of the deck in turn, and all else alike."""
    table = Table(turn, "prefer rest if rank of top of deck > 3\nprefer trade", cards=6)
    found = []
    for top in range(1, 7):
        machine = table.seated()
        faces, cards = table.program.arrays["face"], machine.contents(table.game.model.nouns.zones["deck"].numbers[0])
        last, other = faces.address(cards[-1]), faces.address(cards[top - 1])
        machine.memory[last], machine.memory[other] = machine.memory[other], machine.memory[last]
        assert bool(machine.read("seen", cards[-1]) & 1) == seen
        found.append(machine.call("think"))
    return found


def test_a_line_learns_nothing_from_a_hidden_card():
    assert first_choices("shuffle deck\nlook_at top of deck\nwork", seen=True).count(2) == 3
    assert len(set(first_choices("shuffle deck\nwork", seen=False))) == 1


def test_a_fault_in_a_line_is_blamed_on_that_line():
    with pytest.raises(RuleError) as caught:
        Table("work", "prefer rest if 1 / your gold rounded down > 0").choices()
    assert (caught.value.code, caught.value.imagined) == ("divide-by-zero", True)
    assert "prefer rest" in caught.value.span.file.line(caught.value.span.line)


def test_the_engines_agree():
    plan = "avoid card with highest rank\nprefer rest if rank of top of deck > 6\nprefer number from 0 to 3"
    table = Table(f"shuffle deck\n{BEST_CARD}\nwork\n{BEST_NUMBER}", plan)
    slow, fast = ([table.choices(seed=seed, engine=engine) for seed in range(4)] for engine in (Interpreter, Wasm))
    assert slow == fast
    assert len(set(slow)) > 1


def among_bots(engine, rules, **keys):
    model = build(rules, **keys).model
    machine = Machine(model, engine(lower(model, told=False)), 2, 0)
    seat_bots(machine.program, machine.memory, [bots_of(model)["quick"]] * 2, Judgement(decisions_a_turn=6))
    machine.run()
    return machine


@pytest.mark.parametrize(
    ("direction", "declared", "chosen"),
    [("highest", {}, 0), ("highest", {"estimate": "outlook"}, 1), ("lowest", {"estimate": "outlook"}, 0)],
)
def test_the_estimate_changes_what_a_bot_chooses(direction, declared, chosen):
    rules = """
        action go:
            choose one:
                gain 1 vp
                gain 1 gold
            end_game if round_number is 50
        value outlook: your vp + 5 * your gold
        """
    assert among_bots(Interpreter, rules, score=[{direction: "vp"}], **declared).call("think") == chosen


def bots_match(rules, **keys):
    machine = among_bots(Wasm, rules, **keys)
    while machine.waiting:
        machine.choose(machine.call("think"))
    return machine


@pytest.mark.parametrize(("outlook", "won", "turns"), [("1000000 + your gold", "yes", 1), ("-1000000", "no", 5)])
def test_with_no_score_a_win_beats_any_estimate_and_a_loss_is_worse_than_any(outlook, won, turns):
    rules = f"""
        action go:
            choose one:
                gain 1 gold
                end_game
            end_game if round_number is 3
        value outlook: {outlook} + your vp
        condition done: {won}
        """
    assert bots_match(rules, score=None, eligible="done", estimate="outlook").read("turn") == turns


def test_a_bot_breaks_out_of_a_step_that_it_can_repeat_for_ever():
    rules = "action go:\n    may gain 1 vp until you pass\n    end_game\n"
    machine = bots_match(rules)
    assert machine.read("over") == 1 and 1000 < machine.read("decisions") < 1050
    # A resumed match counts one thought for each choice, so each must have been one.
    assert machine.memory[machine.program.arrays["thoughts"].address(1)] == machine.read("decisions")


def test_a_game_with_no_strategy_has_no_code_for_one():
    table = Table("work")
    plain = lower(replace(table.game.model, strategies=()), told=False)
    assert [name.split()[0] for name in table.program.procedures if name not in plain.procedures].count("_narrow") == 1
    assert not [name for name in (*plain.procedures, *plain.arrays) if name.startswith(("_narrow", "options "))]


# Each line uses something that would be worded, inlined or lowered differently if a rule used it so.
MEDDLING = """
strategy meddler:
    prefer area with highest area_number during place_worker
    prefer area with lowest presence during lay_tile
    prefer card with highest weight if deed of top of discards is end_phase
    avoid cell where cell is rolled

value weight of card: number of card + power_bonus

value outlook:
    your points
    highest area_number of area for each area with highest presence
"""


@pytest.fixture(scope="module")
def with_and_without(tmp_path_factory):
    advised, plain = (shutil.copytree(CONTENT / "populous", tmp_path_factory.mktemp("game") / "game") for _ in range(2))
    (plain / "rules/9-strategies.rules").unlink()
    (advised / "rules/meddling.rules").write_text(MEDDLING, encoding="utf-8")
    with (advised / "game.yaml").open("a", encoding="utf-8") as file:
        file.write("estimate: outlook\n")
    return LoadedGame(advised), LoadedGame(plain)


@pytest.mark.parametrize("language", ["ja", "en"])
def test_advice_needs_no_words_and_changes_no_text(with_and_without, language):
    advised, plain = with_and_without
    assert advised.rulebook(language) == plain.rulebook(language)
    cards = [[card.lines for card in source.wording(language).cards] for source in with_and_without]
    assert cards[0] == cards[1]
    assert {found.code for found in advised.report.diagnostics} <= {"never-fits"}


def test_advice_changes_no_random_match(with_and_without):
    def story(source, seed):
        machine = Machine(source.model, source.engine, 3, seed)
        machine.run()
        return [(event.site.kind, event.actor.id) for event in play_out(machine, seed).events(None)]

    for seed in range(2):
        assert story(with_and_without[0], seed) == story(with_and_without[1], seed)


def test_quiet_growth_plays_face_down_for_revelation_and_prosperity():
    model = model_of(CONTENT / "populous")
    told, thinking = (
        Machine(model, Interpreter(lower(model)), 3, 1),
        Machine(model, Wasm(lower(model, told=False)), 3, 1),
    )
    bots, taken = bots_of(model), Counter()
    seat_bots(thinking.program, thinking.memory, [bots["quiet_growth"], bots["random"], bots["random"]], Judgement())
    told.run()
    thinking.run()
    while told.waiting:
        index = thinking.call("think")
        if told.decision().seat == 0 and {"play_face_up", "blessing"} & set(names(told)):
            taken[names(told)[index]] += 1
        told.choose(index)
        thinking.choose(index)
    assert set(taken) == {"play_face_down", "revelation", "prosperity"}
