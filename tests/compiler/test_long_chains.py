"""A chain of `else if` is flat to its writer, however it is nested inside the compiler."""

import pytest
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.source import SourceFile
from rulewright.dsl.syntax.parser import parse_file
from rulewright.dsl.syntax.tree import MAX_CASES
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.engines.wasm import Wasm
from support.commands import edit, run_checked
from support.engine_games import build


def chain(cases, outcome, indent=4, resource="coin"):
    """The outcome is that of the amount held, or of 0 past the last case."""
    lines = [f"else if your {resource} is {at}: {outcome.format(at)}" for at in range(1, cases)]
    lines = [lines[0].removeprefix("else "), *lines[1:], f"else: {outcome.format(0)}"]
    return "".join(f"{' ' * indent}{line}\n" for line in lines)


@pytest.mark.parametrize("engine", [Interpreter, Wasm])
def test_the_last_case_of_the_longest_chain_is_taken(engine):
    last = MAX_CASES - 1
    rules = f"value worth:\n{chain(MAX_CASES, '{} * 1000', resource='gold')}"
    rules += f"action cash:\n{chain(MAX_CASES, 'gain {} vp', resource='gold')}"
    rules += f"action go:\n    gain {last} gold\n    cash\n    gain worth vp\n    end_game\n"
    assert build(rules, engine=engine).start().scores == (last * 1001, 0)


@pytest.mark.parametrize("command", ["check", "text", "play --seats random,random", "build"])
@pytest.mark.long
def test_the_longest_chain_goes_through_every_command(game, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    steps = chain(MAX_CASES, "may move card to your stall: gain {} vp")
    edit(game / "rules/game.rules", "    draw 1\n", f"    draw 1\n    choose card in your hand\n{steps}")
    said = run_checked(*command.split(), game, "--lang", "en").stdout
    assert command != "text" or f"exactly {MAX_CASES - 1} coins" in said


@pytest.mark.parametrize(
    "rules",
    [chain(MAX_CASES + 1, "{}"), chain(200, "{}").replace("else: 0\n", f"else:\n{chain(52, '{}', indent=8)}")],
    ids=["one", "one inside another"],
)
def test_a_longer_one_is_told_so_once(rules):
    report = Report()
    parse_file(SourceFile("game.rules", f"value worth:\n{rules}"), report)
    assert [(one.code, one.facts["limit"]) for one in report.diagnostics] == [("too-many-cases", MAX_CASES)]
