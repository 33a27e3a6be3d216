"""Rules that other engines find hard, each as a small whole game in games/.

Each game's text.ja.md and text.en.md hold its rulebook and cards. Set UPDATE_SNAPSHOTS=1 to rewrite them.
"""

import os
from functools import cache
from random import Random

import pytest
from rulewright.compiler.prose.plain_text import markdown
from rulewright.dsl.diagnostic import Report
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.examples.runner import random_match
from rulewright.runtime.match.machine import Machine
from support.language_scripts import LANGUAGES, blemished, errors, log_lines, prompt_lines, said_during
from support.paths import DATA

GAMES = DATA / "games"
every_game = pytest.mark.parametrize("name", ["passes", "dynasty", "standoff"])


@cache
def game(name):
    return LoadedGame(GAMES / name)


@every_game
def test_it_has_no_faults_or_warnings(name):
    game(name).check_words(LANGUAGES)
    assert not game(name).report.diagnostics


@every_game
def test_the_worked_examples_hold(name):
    source, report = game(name), Report()
    assert source.model.examples
    for example in source.model.examples:
        assert not blemished(said_during(source, example, report))
    assert not errors(report)


@every_game
def test_random_matches_end_properly(name):
    source, report = game(name), Report()
    nouns = source.model.nouns
    for players in range(nouns.min_players, nouns.max_players + 1):
        for seed in range(8):
            assert random_match(source.model, source.native, players, seed, report).read("winners")
    assert not errors(report)


@every_game
def test_a_whole_match_can_be_told(name):
    source = game(name)
    machine, bot, lines = Machine(source.model, source.engine, 2, 1), Random(1), []
    machine.run()
    while machine.waiting:
        lines += prompt_lines(source, machine)
        machine.choose(bot.randrange(machine.option_count))
    assert not blemished(lines + log_lines(source, machine))


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rulebook_reads_as_in_the_snapshot(name, language):
    text, snapshot = markdown(game(name).rulebook(language)), GAMES / name / f"text.{language}.md"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshot.write_text(text, encoding="utf-8", newline="\n")
    assert text == snapshot.read_text(encoding="utf-8")


def test_a_bid_stays_sealed_until_all_have_chosen():
    source = game("standoff")
    machine = Machine(source.model, source.engine, 2, 1)
    machine.run()
    while not getattr(machine.decision().question.step, "sealed", False):
        machine.choose(0)
    while machine.decision().seat == 0:
        machine.choose(0)
    assert machine.decision().question.step.sealed
    bids = source.model.nouns.zones["bid"].numbers
    assert not any(machine.contents(zone) for zone in bids)
