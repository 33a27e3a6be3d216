"""A worked example that no longer holds is a warning, and stops nothing but `test`."""

import json
import re
import threading
from random import Random

import pytest
import rulewright
from rulewright.app.workbench.example_runner import ExampleRunner
from rulewright.compiler.lower.state import frame
from rulewright.compiler.prose.document import Aside
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Kept
from rulewright.output.pipeline.kits import kits_of
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.examples import runner as trials
from support.commands import edit, run
from support.deck_changes import FOLDERS, broken_by, changes_of, sources_of
from support.paths import DATA
from support.workbench import served

EXAMPLES = """
action regular_customers:
    move regulars to your stall

example shopping:
    given:
        regular_customers
        move apples to your hand
        move jewel to your hand
    answer apples
    take_turn
    expect your vp is 0 and your coin is 5

example trading:
    trade
    expect your coin is 1
"""
TITLES = {"en": ("A day out", "A quiet day"), "ja": ("買い物の日", "静かな日")}

# The file, what is changed in it, and the code of the fault that the example `shopping` then has.
BREAKAGES = {
    "expectation": ("cards.yaml", "instant: gain 3 coin", "instant: gain 4 coin", "expectation-found"),
    "choice": ("rules/game.rules", "your hand to your stall", "your hand except apples to your stall", "answer-unused"),
    "option": ("examples/shop.rules", "answer apples", "answer regulars", "answer-not-offered"),
    "rule error": ("cards.yaml", "gain 3 coin", "gain (3 / your vp rounded down) coin", "divide-by-zero"),
    "no end": ("examples/shop.rules", "    take_turn", "    repeat until your vp is 1: trade", "endless"),
    "renamed card": ("cards.yaml", "id: apples", "id: pears", "unknown-name"),
    "in a helper": ("examples/shop.rules", "move regulars", "move regulras", "unknown-name"),
    "syntax": ("examples/shop.rules", "    given:", "    given: (", "unbalanced"),
    "heading": ("examples/shop.rules", "example shopping:", "example shopping", "missing-colon"),
    "helper's name": ("cards.yaml", "- id: jewel", "- {id: regular_customers, name: X}\n- id: jewel", "duplicate-name"),
}


@pytest.fixture
def shop(game, monkeypatch):
    """The starter game, with two examples that its rulebook prints."""
    monkeypatch.setattr(frame, "MAX_STEPS", 200_000)
    (game / "examples/cards.rules").unlink()
    (game / "examples/shop.rules").write_text(EXAMPLES, encoding="utf-8")
    for language, (first, second) in TITLES.items():
        entries = f"  shopping: {{name: {first}, under: take_turn}}\n  trading: {{name: {second}, under: trade}}\n"
        edit(game / f"words/{language}.yaml", "words:\n", f"words:\n{entries}")
    return game


def broken(shop, how):
    file, old, new, _ = BREAKAGES[how]
    edit(shop / file, old, new)
    return shop


def checked(game, language="en"):
    result = run("check", game, "--json", "--lang", language)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)["diagnostics"]


def printed_in(source, *, unfinished):
    (made,) = kits_of(source, ["en"], unfinished=unfinished)
    assert not made.stamped
    return [block.key for block in source.rulebook("en").blocks if isinstance(block, Aside)], repr(made.kit)


def test_examples_that_hold_are_printed_and_not_warned_of(shop):
    assert checked(shop) == []
    keys, kit = printed_in(LoadedGame(shop), unfinished=False)
    assert keys == ["shopping", "trading"] and "A day out" in kit


@pytest.mark.parametrize("how", BREAKAGES)
def test_it_is_a_warning_and_is_left_out_and_fails_only_test(shop, how):
    found = checked(broken(shop, how))
    assert {one["severity"] for one in found} == {"warning"} and BREAKAGES[how][3] in [one["code"] for one in found]
    assert all(one["message"].startswith('the worked example "A day out (shopping)" no longer holds') for one in found)
    for unfinished in (False, True):
        keys, kit = printed_in(source := LoadedGame(shop), unfinished=unfinished)
        assert keys == ["trading"] and "A day out" not in kit and "A quiet day" in kit and "expect" not in kit
        assert [one.code for one in source.report.diagnostics] == [one["code"] for one in found]
    tested = run("test", shop, "--games", 0, "--lang", "en")
    assert (tested.exit_code, tested.stdout) == (1, "Worked examples: 1 of 2 hold\n")
    assert rulewright.load(shop).start(seed=1)


@pytest.mark.parametrize("how", ["expectation", "renamed card"])
def test_no_other_command_is_stopped(shop, tmp_path, how):
    assert run("draft", "freeze", shop, "first").exit_code == 0
    broken(shop, how)
    commands = [
        ("text", shop),
        ("draft", "diff", shop, "first"),
        ("sim", shop, "--games", 2, "--seats", "random"),
        ("play", shop, "--seats", "random,random"),
        ("check", shop, "--drift", "--sample", 2),
        ("new", tmp_path / "copy", "--from", shop, "--set", "last_round=3"),
        ("draft", "promote", shop, "--set", "last_round=3"),
    ]
    for command in commands:
        result = run(*command)
        assert result.exit_code == 0, (command, result.output)
    assert "example shopping" in (shop / "examples/shop.rules").read_text(encoding="utf-8")


def test_build_warns_and_prints_the_rest(shop, tmp_path):
    result = run("build", broken(shop, "expectation"), "--lang", "ja", "-o", tmp_path / "out")
    assert result.exit_code == 0 and "ルールブックには載せません" in result.stderr
    page = (tmp_path / "out/ja/rulebook.html").read_text(encoding="utf-8")
    assert "静かな日" in page and "買い物の日" not in page


def test_the_warning_says_what_was_expected_and_what_came(shop):
    broken(shop, "expectation")
    assert [checked(shop, language)[0]["message"] for language in ("en", "ja")] == [
        'the worked example "A day out (shopping)" no longer holds, and is left out of the rulebook: '
        '"your coin is 5" was expected, but it was 6',
        "例「買い物の日 (shopping)」が成り立たなくなったため、ルールブックには載せません。"
        "「your coin is 5」となるはずが、実際は 6 でした",
    ]


@pytest.mark.parametrize(
    ("expected", "came"),
    [
        ("count deck is count your hand", "the left side was 28 and the right side 0"),
        ("no jewel in deck", "the number of those was 8"),
        ("any card in your hand", "the number of those was 0"),
        ("deck is empty", "it was not so"),
    ],
)
def test_each_sort_of_expectation_tells_what_came(game, expected, came):
    (game / "examples/cards.rules").write_text(f"example wrong:\n    expect {expected}\n", encoding="utf-8")
    assert checked(game)[0]["message"].endswith(f'"{expected}" was expected, but {came}')


def test_one_fault_that_stops_many_examples_is_one_warning(shop):
    edit(broken(shop, "in a helper") / "examples/shop.rules", "    trade\n", "    regular_customers\n")
    (found,) = checked(shop)
    assert '(shopping)" and 1 more no longer hold' in found["message"] and found["line"] == 3


def test_after_one_example_without_end_the_others_come_out_the_same(shop):
    edit(broken(shop, "no end") / "examples/shop.rules", "expect your coin is 1", "expect your coin is 2")
    failing = LoadedGame(shop).outcome.failing
    assert [(one.code, one.facts.get("found")) for (one,) in failing.values()] == [
        ("endless", None),
        ("expectation-found", "1"),
    ]


def test_an_example_that_is_too_intricate_stops_no_other(shop, monkeypatch):
    monkeypatch.setattr(frame, "MAX_OWN_INSTRUCTIONS", 1500)
    edit(shop / "examples/shop.rules", "    answer apples\n", "    gain 0 coin\n" * 400 + "    answer apples\n")
    assert [one["code"] for one in checked(shop)] == ["too-complex"]
    assert printed_in(LoadedGame(shop), unfinished=False)[0] == ["trading"]


def test_a_rule_among_the_examples_is_still_the_games_error(shop):
    edit(
        shop / "examples/shop.rules", "example trading:", "rule tip:\n    after you trade: gain 1 vp\nexample trading:"
    )
    assert [one.code for one in LoadedGame(shop).report.diagnostics] == ["rule-in-examples"]


def test_check_lowers_the_game_once(shop, monkeypatch):
    lowerings, start = [], frame.Lowering.__init__
    monkeypatch.setattr(frame.Lowering, "__init__", lambda *a, **k: lowerings.append(1) or start(*a, **k))
    assert checked(broken(shop, "expectation")) and lowerings == [1]


# The workbench


def test_the_workbench_warns_and_its_rulebook_keeps_up(shop):
    with served(shop) as bench:
        assert bench.until(lambda state: state["tried"])["faults"] == []
        assert b"A day out" in bench.fetch("rulebook.html?lang=en")[1]
        broken(shop, "expectation")
        (fault,) = bench.until(lambda state: state["faults"])["faults"]
        assert (fault["severity"], fault["file"]) == ("warning", "examples/shop.rules")
        page = bench.fetch("rulebook.html?lang=en")[1].decode()
        assert "A day out" not in page and "A quiet day" in page and "4 coins" in re.sub("<[^>]*>", "", page)
        edit(shop / "examples/shop.rules", "coin is 5", "coin is 6")
        bench.until(lambda state: state["tried"] and not state["faults"])


def test_pictures_and_the_whole_check_do_not_wait_for_the_examples(shop, monkeypatch):
    began, may_go_on = threading.Event(), threading.Event()

    def held_up(runner, run, real=ExampleRunner._warnings_from_process):
        began.set()
        assert may_go_on.wait(90)
        return real(runner, run)

    def has_new_apples(state):
        return state["settled"] and "4 coins" in next(one for one in state["items"] if one["id"] == "apples")["text"][0]

    monkeypatch.setattr(ExampleRunner, "_warnings_from_process", held_up)
    with served(shop) as bench:
        try:
            assert began.wait(90)
            broken(shop, "expectation")
            state = bench.until(has_new_apples)
            apples = next(one for one in state["items"] if one["id"] == "apples")
            assert bench.watched.pictures.rendered(bench.watched.shown["en"].components["apples"].picture.key)
            assert apples["picture"] and not state["tried"] and state["faults"] == []
        finally:
            may_go_on.set()
        assert bench.until(lambda state: state["tried"])["faults"][0]["code"] == "expectation-found"


# The shipped games


WITH_DECKS = ["starter", "hearts", "populous", "settlers", "imperium", "dei", "world"]


def assert_none_breaks(name, count):
    sources = sources_of(FOLDERS[name])
    changes = list(changes_of(sources))
    found = {one.what: broken_by(one, sources) for one in Random(1).sample(changes, count)}
    assert {} in found.values()
    assert {what: list(faults) for what, faults in found.items() if faults} == {}


@pytest.mark.parametrize(("name", "count"), [("starter", 6), ("hearts", 3), ("populous", 1)])
def test_changing_a_deck_breaks_no_example_that_does_not_name_the_card(name, count):
    assert_none_breaks(name, count)


@pytest.mark.long
@pytest.mark.parametrize("name", WITH_DECKS)
def test_nor_do_many_changes(name):
    """benchmarks/decks.py tries them all."""
    assert_none_breaks(name, 10)


def test_an_example_that_counts_the_deck_is_found_out(game):
    (game / "examples/cards.rules").write_text("example all:\n    expect count deck is 28\n", encoding="utf-8")
    sources = sources_of(game)
    assert all(list(broken_by(change, sources) or ()) == ["all"] for change in list(changes_of(sources))[:4])


@pytest.mark.long
@pytest.mark.parametrize("path", sorted((DATA / "counts").glob("*.rules")), ids=lambda path: path.stem)
def test_the_shipped_decks_have_their_sizes(path):
    """These examples are kept out of the games, where changing any card would break them."""
    texts = {name: file.text for name, file in sources_of(FOLDERS[path.stem]).files.items()}
    model = LoadedGame(Edition(Kept(texts | {"examples/counts.rules": path.read_text(encoding="utf-8")}))).model
    names = [one.name for one in model.examples if one.span.file.name == "examples/counts.rules"]
    assert names and dict(trials.try_examples(model, names)) == dict.fromkeys(names, ())
