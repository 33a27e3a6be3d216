"""An option that was taken and changed nothing is reported, unless it plainly allows a pass."""

from textwrap import indent

import pytest
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Kept
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.examples.free_passes import FreePasses
from rulewright.runtime.examples.runner import random_match
from support.engine_games import files_of

RULES = """
action go:
    {before}end_game if round_number > 3
    {who}choose one:
        gain 1 gold
        shed
action shed:
{steps}
"""
DISCARD = "discard card in your hand"  # hands are empty


def passes(steps, before="", who=""):
    rules = RULES.format(steps=indent(steps, "    "), before=before and f"{before}\n    ", who=who)
    source, report = LoadedGame(Edition(Kept(files_of(rules), 2), ())), Report()
    engine, found = Interpreter(source.lowered(told=False, traced=True)), FreePasses(source.model)
    for seed in range(3):
        found.collect(random_match(source.model, engine, 2, seed, report))
    found.report(report)
    return [(one.code, one.span.file.line(one.span.line).strip()) for one in report.diagnostics]


@pytest.mark.parametrize(
    ("steps", "skipped"),
    [
        (DISCARD, DISCARD),
        (f"choose number from 1 to 2\n{DISCARD}\ngain (rank of card) vp", DISCARD),
        ("pick_up top of pile", "pick_up top of pile"),
    ],
)
def test_the_skipped_step_is_named_and_one_line_below_it_mends_it(steps, skipped):
    assert passes(steps, before="gain 1 vp") == [("option-skips", skipped)]
    assert passes(steps.replace(skipped, f"{skipped}\nrequire possible")) == []


def test_an_option_that_is_chosen_in_secret_counts_too():
    assert passes(DISCARD, who="each player secretly ") == [("option-skips", DISCARD)]


@pytest.mark.parametrize(
    "steps", ["gain 1 vp if your gold > 9", "draw 1 from pile", f"{DISCARD}\ngain (count your hand) vp"]
)
def test_an_option_that_is_only_worthless_is_a_pass_if_it_is_all_of_the_turn(steps):
    assert passes(steps) == [("option-passes", "shed")]
    assert passes(steps, before="gain 1 vp") == []


@pytest.mark.parametrize("steps", ["nothing", f"may {DISCARD}", "discard some card in your hand", "draw 1"])
def test_what_plainly_allows_a_pass_or_does_something_is_left_alone(steps):
    assert passes(steps) == []
