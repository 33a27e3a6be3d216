"""The interpreter and the native engine agree after every decision, and a program's events change nothing in play."""

from collections import Counter
from functools import cache
from random import Random

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from rulewright.compiler.ir import program as p
from rulewright.compiler.lower.game import lower
from rulewright.compiler.model.kinds import LARGEST
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.engines.engine import Trapped
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.match.machine import RuleError
from rulewright.runtime.match.match import Match
from support.engine_games import FOLDERS, Game, build, state_of
from support.strict_engine import Strict


def seeded(examples):
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )


@cache
def games(name):
    source = LoadedGame(FOLDERS[name])
    engines = source.engine, Wasm(source.engine.program), Interpreter(source.untold), source.native
    return [Game(source.model, engine) for engine in engines]


@pytest.mark.parametrize("seeds", [range(10), pytest.param(range(10, 20), marks=pytest.mark.long)])
@pytest.mark.parametrize("name", sorted(FOLDERS))
def test_on_every_game(name, seeds):
    nouns = games(name)[0].model.nouns
    for seed in seeds:
        players, choices = nouns.min_players + seed % (nouns.max_players - nouns.min_players + 1), Random(seed)
        machines = told, told_native, untold, untold_native = [game.machine(players, seed) for game in games(name)]
        while True:
            assert told.memory == told_native.memory.tolist()
            assert told.raw_events == told_native.raw_events
            assert state_of(untold) == state_of(untold_native)
            assert untold_native.option_count == told.option_count
            assert Match(untold_native).player == Match(told).player
            if not told.waiting:
                break
            index = choices.randrange(told.option_count)
            for machine in machines:
                machine.choose(index)
        assert Match(untold_native).view(0) == Match(told).view(0)
        assert Match(untold_native).scores == Match(told).scores != ()
        assert untold.raw_events == untold_native.raw_events == []


@pytest.mark.parametrize("engine", [0, 1], ids=["interpreter", "wasm"])
def test_on_the_number_of_games_of_tic_tac_toe(engine):
    """Each position is gone through once, however it was reached."""
    counted = {}

    def count(machine):
        position = tuple(state_of(machine)["census mark"])
        if position not in counted:
            counted[position] = Counter([] if machine.waiting else [Match(machine).winners])
            for index in range(machine.option_count):
                twin = machine.copy()
                twin.choose(index)
                counted[position] += count(twin)
        return counted[position]

    assert count(games("tic-tac-toe")[engine].machine()) == {(0,): 131_184, (1,): 77_904, (0, 1): 46_080}


# Rules, against Python's own arithmetic

EDGES = [0, 1, 2, 3, 7, 2**31, 2**32 + 1, 3037000499, 3037000500, 2**62, LARGEST - 1, LARGEST]
numbers = st.sampled_from([sign * edge for edge in EDGES for sign in (1, -1)]) | st.integers(-20, 20)
formulas = st.recursive(
    numbers | st.sampled_from(["first", "second", "count card in deck", "rank of top of deck"]),
    lambda inner: st.tuples(st.sampled_from(["+", "-", "*", "down", "up", "difference"]), inner, inner),
    max_leaves=5,
)


class Stopped(Exception):
    pass


def written(formula):
    if not isinstance(formula, tuple):
        return f"({formula})"
    name, left, right = formula[0], written(formula[1]), written(formula[2])
    if name == "difference":
        return f"(difference from {left} to {right})"
    return f"({left} / {right} rounded {name})" if name in ("down", "up") else f"({left} {name} {right})"


def worked_out(formula, state):
    if not isinstance(formula, tuple):
        return state.get(formula, formula)
    name, left, right = formula[0], worked_out(formula[1], state), worked_out(formula[2], state)
    if name in ("down", "up"):
        if right == 0:
            raise Stopped("divide-by-zero")
        return left // right if name == "down" else -(-left // right)
    result = {"+": left + right, "-": left - right, "*": left * right, "difference": abs(left - right)}[name]
    if abs(result) > LARGEST:
        raise Stopped("overflow")
    return result


def is_a_fraction(formula):
    match formula:
        case ("down" | "up", int(above), int(below)):
            return bool(below and above % below)
    return False


def is_refused(formula):
    """By `check`: a written divisor of 0, or a rounded fraction as a factor or a divisor."""
    return isinstance(formula, tuple) and (
        (formula[0] in ("down", "up") and (formula[2] == 0 or is_a_fraction(formula[2])))
        or (formula[0] == "*" and any(map(is_a_fraction, formula[1:])))
        or any(map(is_refused, formula[1:]))
    )


def test_on_generated_rules():
    met = set()

    @seeded(80)
    @given(
        st.lists(formulas.filter(lambda one: not is_refused(one)), min_size=1, max_size=4),
        numbers,
        numbers,
        st.sampled_from([1, 2, 3, 1, 2, 3, 5, 9, 300_000]),
    )
    # The generated cases change with this function's text, so each way of stopping also has a case of its own.
    @example([("+", "first", "first")], LARGEST, 0, 1)
    @example([("down", 1, "second")], 0, 0, 1)
    @example([1], 0, 0, 300_000)
    def agree(steps, first, second, times):
        lines = "".join(
            f"        set {('first', 'second')[at % 2]} to {written(one)}\n" for at, one in enumerate(steps)
        )
        rules = f"action go:\n    may gain 1 vp\n    repeat {times} times:\n{lines}    end_game\n"
        model = build(rules, state={"first": "number", "second": "number"}, engine=Interpreter).model
        state = {"first": first, "second": second, "count card in deck": 12, "rank of top of deck": 12}
        try:
            for _ in range(min(times, 200)):
                for at, one in enumerate(steps):
                    state[("first", "second")[at % 2]] = worked_out(one, state)
            expected = {(state["first"], state["second"])} if times < 200 else {"endless", "overflow", "divide-by-zero"}
        except Stopped as stop:
            expected = {str(stop)}
        program, found = lower(model, told=False), []
        for engine in (Interpreter(program), Wasm(program)):
            machine = Game(model, engine).machine()
            machine.write("stored first", first)
            machine.write("stored second", second)
            try:
                machine.choose(0)
                outcome = machine.read("stored first"), machine.read("stored second")
            except RuleError as error:
                outcome = error.code
            found.append((outcome, state_of(machine)))
        assert found[0] == found[1]
        assert outcome in expected
        met.add(outcome if isinstance(outcome, str) else "fine")

    agree()
    assert met == {"fine", "overflow", "divide-by-zero", "endless"}


# Programs, instruction by instruction

CELLS, LOCALS, PROCEDURES = 32, 4, 4


def small(value, mask):
    return p.Op("&", value, mask)


def address(value):
    return p.Op("+", small(value, 15), 1)


def operations(inner):
    """Each is kept inside what a well-formed program may do."""

    def halved(value):
        return p.Op(">>", value, 1)

    return st.one_of(
        st.builds(p.Op, st.sampled_from([*p.COMPARISONS, "&", "|", "^"]), inner, inner),
        st.builds(p.Op, st.sampled_from("+-"), inner.map(halved), inner.map(halved)),
        st.builds(lambda a, b: p.Op("*", p.Op(">>", a, 32), p.Op(">>", b, 32)), inner, inner),
        st.builds(
            lambda name, a, b: p.Op(name, small(a, LARGEST), p.Op("|", small(b, LARGEST), 1)),
            *(st.sampled_from(["//", "%"]), inner, inner),
        ),
        st.builds(lambda a, b: p.Op(">>", a, small(b, 63)), inner, inner),
        st.builds(lambda a, b: p.Op("<<", p.Op(">>", a, 32), small(b, 31)), inner, inner),
        st.builds(p.Bits, inner.map(lambda a: small(a, LARGEST))),
        st.builds(p.Either, inner, inner, inner),
        inner.map(address).map(p.Load),
        inner.map(lambda a: p.Load(p.Op("+", p.Op("-", small(a, 7), 9), 12))),  # an index below 0, and a base
    )


locals_ = st.builds(p.Local, st.integers(0, LOCALS - 1))
values = st.recursive(numbers | st.just(p.FINISHED) | locals_, operations, max_leaves=4)


@st.composite
def code(draw, procedure, labels=()):
    found = []
    for _ in range(draw(st.integers(1, 4))):
        kinds = ["set", "set", "store", "store", "copy", "emit", *["call", "call"] * (procedure < PROCEDURES - 1)]
        kind = draw(st.sampled_from(kinds + ["if", "block", "loop", "leave"] * (len(labels) < 3)))
        label = len(labels) + 1
        if kind == "set":
            found.append(p.Set(draw(locals_), draw(values)))
        elif kind == "store":
            found.append(p.Store(address(draw(values)), draw(values)))
        elif kind == "copy":
            found.append(p.Copy(address(draw(values)), address(draw(values)), small(draw(values), 7)))
        elif kind == "emit":
            found.append(p.Emit(draw(st.integers(0, 9)), tuple(draw(st.lists(values, max_size=3)))))
        elif kind == "call":
            callee = draw(st.integers(procedure + 1, PROCEDURES - 1))
            found.append(p.Call(draw(locals_), str(callee), (draw(values), draw(values))))
        elif kind == "if":
            found.append(p.If(draw(values), *(draw(code(procedure, (*labels, 0))) for _ in range(2))))
        elif kind == "leave":
            ways = [p.Return(draw(values)), p.Trap(), *(p.Break(one) for one in labels if one)]
            found.append(p.If(draw(values), (draw(st.sampled_from(ways)),)))
        else:
            # The last cell counts every pass of every loop, so that all of them end.
            passes = p.Load(CELLS - 1)
            counted = p.Store(CELLS - 1, passes + 1), p.If(passes > 20, (p.Break(label),))
            body = draw(code(procedure, (*labels, label)))
            found.append(p.Block(label, (*counted, *body), repeats=True) if kind == "loop" else p.Block(label, body))
    return tuple(found)


@seeded(150)
@given(st.tuples(*map(code, range(PROCEDURES))), st.lists(numbers, min_size=CELLS - 1, max_size=CELLS - 1), numbers)
def test_on_generated_programs(bodies, cells, argument):
    procedures = {str(at): p.Procedure(str(at), 2, LOCALS, body) for at, body in enumerate(bodies)}
    program = p.Program(procedures, ("0",), (*cells, 0), {"stack": p.Array("stack", 1, 0, 1, None)}, ())
    found = []
    for engine in (Strict(program), Interpreter(program), Wasm(program)):
        memory, events = engine.new_memory(), []
        try:
            result = engine.call("0", memory, events, argument)
        except Trapped:
            result = "trapped"
        found.append((result, list(memory), events))
    assert found[0] == found[1] == found[2]


def test_more_events_than_the_native_engine_holds_at_once():
    game = build("action go:\n    repeat 3000 times: roll die\n    end_game\n", engine=Interpreter)
    events = game.machine().raw_events
    assert len(events) > 3000
    assert Game(game.model, Wasm(game.engine.program)).machine().raw_events == events
