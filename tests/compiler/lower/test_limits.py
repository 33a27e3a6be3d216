"""Arithmetic, and rules that go wrong: each stops with a file, a line and a seed."""

import math
from fractions import Fraction
from itertools import product

import pytest
from rulewright.compiler.ir import layout
from rulewright.compiler.lower.state import frame
from rulewright.compiler.model.kinds import LARGEST
from rulewright.dsl.diagnostic import Fault
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.match.machine import RuleError
from rulewright.runtime.match.match import Match
from support.engine_games import answer, build, holds, play_out

EDGES = (0, 1, -1, 2, -2, 7, -7, 3037000500, -3037000499, 2**62, -(2**62), LARGEST, -LARGEST)
OPERATIONS = {
    "{} + {}": lambda a, b: a + b,
    "{} - {}": lambda a, b: a - b,
    "{} * {}": lambda a, b: a * b,
    "{} / {} rounded down": lambda a, b: math.floor(Fraction(a, b)),
    "{} / {} rounded up": lambda a, b: math.ceil(Fraction(a, b)),
    "difference from {} to {}": lambda a, b: abs(a - b),
}


def failure(game, seed=41):
    with pytest.raises(RuleError) as raised:
        play_out(game.machine(seed=seed))
    error = raised.value
    assert str(error) == f"{error.span.file.name}:{error.span.line}: {error.code} (seed {seed})"
    assert error.span.file.name in ("rules/game.rules", "cards.yaml")
    return error.code, error.span.file.line(error.span.line).strip()


@pytest.mark.parametrize("written", OPERATIONS)
def test_arithmetic_is_exact_or_an_error(written):
    """With each operand both as a constant, which is folded, and as state."""
    sides = ["first", "second"], *([f"({n})", "second"] for n in EDGES), *(["first", f"({n})"] for n in EDGES)
    options = "".join(f"        set tally to ({written.format(*pair)})\n" for pair in sides)
    game = build(f"action go:\n    choose one:\n{options}    end_game\n", state={"first": "number", "second": "number"})
    start = game.machine()
    for (i, a), (j, b) in product(enumerate(EDGES), repeat=2):
        expected = "divide-by-zero" if "/" in written and not b else OPERATIONS[written](a, b)
        expected = "overflow" if isinstance(expected, int) and abs(expected) > LARGEST else expected
        for option in (0, 1 + i, 1 + len(EDGES) + j):
            machine = start.copy()
            for name, value in (("stored first", a), ("stored second", b)):
                machine.memory[machine.program.arrays[name].base] = value
            try:
                machine.choose(option)
                found = machine.read("stored tally")
            except RuleError as error:
                found = error.code
            assert found == expected, (a, b, option)


def test_ranges_at_the_ends_of_the_numbers():
    holds(f"""
        expect count number from (-{LARGEST}) to (tally - {LARGEST} + 1) is 2
        expect count number from {LARGEST - 1} to {LARGEST} is 2
        expect count number from {LARGEST} to (-{LARGEST}) is 0
    """)


@pytest.mark.parametrize(
    ("steps", "code"),
    [
        ("set tally to 1 / tally rounded down", "divide-by-zero"),
        (f"repeat 2 times: gain {LARGEST} gold", "overflow"),
        (f"repeat 2 times: subtract {LARGEST} from tally", "overflow"),
        ("may require 1 / tally rounded up is 1", "divide-by-zero"),
        ("repeat until tally < 0: add 1 to tally", "endless"),
        (f"repeat {LARGEST} times: add 1 to tally", "endless"),
        (f"choose number from (-{LARGEST}) to {LARGEST}", "too-many-options"),
        ("choose number from 0 to 500", "too-many-options"),
    ],
)
def test_an_error_names_its_line(steps, code):
    game = build(f"action go:\n    gain 1 vp\n    {steps}\n    end_game\n", engine=Interpreter)
    assert failure(game) == (code, steps)


@pytest.mark.parametrize("cards", [1, 40])
def test_an_action_that_performs_itself(cards):
    rules = "action go:\n    set plan to again\n    again\naction again:\n    perform plan\n"
    game = build(rules, state={"plan": "action"}, cards=cards, copies=100, engine=Interpreter)
    assert failure(game) == ("too-deep", "perform plan")


def test_a_pause_too_deep_to_save():
    rules = "action go:\n    set plan to again\n    again\naction again:\n    may gain 1 vp\n    perform plan\n"
    assert failure(build(rules, state={"plan": "action"}, engine=Interpreter))[0] == "too-deep"


def test_a_cascade_of_triggers_is_stopped(monkeypatch):
    monkeypatch.setattr(frame, "MAX_STEPS", 500_000)
    effects = {f"echo{number}": "after you gain gold: gain 1 gold" for number in range(8)}
    rules = "action go:\n    move each card in deck to your board\n    gain 1 gold\n"
    assert failure(build(rules, effects=effects, engine=Interpreter)) == ("endless", "after you gain gold: gain 1 gold")


def test_values_that_multiply_their_work_are_stopped(monkeypatch):
    monkeypatch.setattr(frame, "MAX_STEPS", 500_000)
    rules = "".join(f"value v{level}:\n    {' + '.join([f'v{level + 1}'] * 10)}\n" for level in range(12))
    game = build(f"{rules}value v12:\n    tally\naction go:\n    gain v0 vp\n", engine=Interpreter)
    assert failure(game)[0] == "endless"


def test_a_zone_of_one_deck_asked_of_another():
    game = build(
        "action go:\n    for each card:\n        add (count (cargo of card)) to tally\n",
        decks={"ship": {"table": "ships", "starts": "pile"}},
        tables={"ships": [{"id": "sloop"}]},
        zones={"cargo": {"per": "ship", "seen": "everyone"}},
    )
    assert failure(game)[0] == "wrong-holder"


def test_a_match_stays_stopped_after_an_error():
    machine = build("action go:\n    may set tally to 1 / tally rounded down\n").machine()
    for _ in range(2):
        with pytest.raises(RuleError):
            machine.choose(0)
    assert Match(machine).over
    assert Match(machine).winners == ()


@pytest.mark.parametrize("turn", ["add 1 to tally", "repeat until tally < 0: may gain 1 vp"])
def test_a_match_that_never_ends_is_unfinished(turn, monkeypatch):
    monkeypatch.setattr(layout, "MAX_DECISIONS", 300)
    match = Match(play_out(build(f"action go:\n    {turn}\n", engine=Interpreter).machine()))
    assert (match.over, match.unfinished, match.winners, match.scores) == (True, True, (), ())


def test_a_wrong_call_changes_nothing():
    game = build("action go:\n    may end_game\n")
    machine = game.machine()
    before = machine.memory[:]
    for index, error in ((-1, IndexError), (2, IndexError), (1.0, TypeError), ("yes", TypeError)):
        with pytest.raises(error):
            machine.choose(index)
    assert machine.memory == before
    with pytest.raises(ValueError, match="5 players"):
        game.machine(players=5)


def nested(head, levels, innermost):
    return (
        "".join(f"{'    ' * level}{head}\n" for level in range(1, levels + 1)) + f"{'    ' * (levels + 1)}{innermost}\n"
    )


@pytest.mark.parametrize("head", ["may:", "try:", "if tally is 0:", "repeat 1 times:", "for each rival:"])
def test_the_deepest_nesting_that_can_be_written_runs(head):
    rules = (
        f"action go:\n    deep\n    end_game\naction deep:\n{nested(head, 10, 'may add 1 to tally')}    pay 0 gold\n"
    )
    machine = build(rules, engine=Interpreter).machine()
    while machine.waiting:
        answer(machine, "yes")
    assert machine.read("stored tally") == 1


def test_a_long_chain_of_branches_runs():
    branches = "".join(f"    else if tally is {number}: may gain {number} vp\n" for number in range(1, 39))
    rules = f"action go:\n    set tally to 38\n    if tally is 0: gain 1 gold\n{branches}    end_game\n"
    assert Match(answer(build(rules, engine=Interpreter).machine(), "yes")).scores == (38, 0)


def test_a_value_of_many_lines_runs():
    rules = (
        "value total:\n" + "    your gold\n" * 1200 + "action go:\n    gain 1 gold\n    gain total vp\n    end_game\n"
    )
    assert build(rules, engine=Interpreter).start().scores == (1200, 0)


@pytest.mark.parametrize("head", ["may:", "repeat 2 times:", "if tally is 0:"])
def test_what_is_too_intricate_is_refused_with_its_place(head):
    rules = "".join(f"action a{level}:\n{nested(head, 10, f'a{level + 1}')}" for level in range(13))
    rules += "action a13:\n    may gain 1 vp\naction go:\n    a0\n    pay 1 gold\n"
    with pytest.raises(Fault, match="too-complex") as raised:
        build(rules, engine=Interpreter)
    assert raised.value.span.file.name == "rules/game.rules"


def test_look_ahead_that_would_multiply_out_of_hand_is_refused_before_it_is_spelt_out():
    rules = "".join(f"action a{at}:\n    a{at + 1}\n    a{at + 1}\n    require tally is 0\n" for at in range(8))
    with pytest.raises(Fault, match="too-complex"):
        build(f"{rules}action a8:\n    may gain 1 vp\naction go:\n    a0\n    end_game\n", engine=Interpreter)


def test_the_deepest_calls_are_an_error_in_the_native_engine_too():
    rules = "action go:\n    set plan to again\n    again\n    end_game\naction again:\n    perform plan\n"
    assert failure(build(rules, state={"plan": "action"}, engine=Wasm)) == ("too-deep", "perform plan")


def test_modifiers_that_multiply_each_other_are_stopped():
    rules = "".join(f"value v{at}:\n    tally\n" for at in range(9))
    rules += "".join(f"rule r{at}:\n" + f"    add v{at + 1} to v{at}\n" * 12 for at in range(8))
    assert failure(build(f"{rules}action go:\n    gain v0 vp\n    end_game\n", engine=Wasm))[0] == "endless"
