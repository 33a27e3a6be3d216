"""The suite that every variant in content/ gets, with no test code of its own."""

import os
from difflib import unified_diff
from functools import cache
from random import Random

import pytest
from rulewright.compiler.prose.plain_text import markdown
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Directory
from rulewright.dsl.variants.lookup import variant_names
from rulewright.output.narration.log import Log
from rulewright.output.narration.names import Namer
from rulewright.output.narration.prompts import prompt
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.examples.runner import random_match
from rulewright.runtime.match.machine import Machine
from support.shipped_games import CODE, FOLDERS, SNAPSHOTS, source

VARIANTS = [(game, name) for game, folder in FOLDERS.items() for name in variant_names(Directory(folder))]


@cache
def plain_book(game, language):
    return markdown(source(game).rulebook(language))


def assert_text_is_as_reviewed(game, name, varied, language):
    """The snapshot is what the variant changes in the rulebook. UPDATE_SNAPSHOTS=1 rewrites it."""
    text = markdown(varied.rulebook(language))
    before, after = (list(filter(None, book.splitlines())) for book in (plain_book(game, language), text))
    changed = [line for line in unified_diff(before, after, n=0, lineterm="") if not line.startswith("@@")][2:]
    path, shown = SNAPSHOTS / "variants" / f"{game}.{name}.{language}.diff", "\n".join(changed) + "\n"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.parent.mkdir(exist_ok=True)
        path.write_text(shown, encoding="utf-8", newline="\n")
    assert shown == path.read_text(encoding="utf-8")
    assert not CODE.search(text)
    words = source(game).wording(language).words
    called = (words.get(removed, part) for removed in varied.sources.removed for part in ("name", "adjective"))
    assert [word for word in called if word and word in text] == []


def said_in_a_match(varied, language):
    namer, choices, lines = Namer(varied.wording(language)), Random(2), []
    machine = Machine(varied.model, varied.engine, varied.model.nouns.min_players, 1)
    machine.run()
    while machine.waiting and len(lines) < 600:
        asked = prompt(namer, machine)
        lines += [asked.heading, *asked.instruction, *asked.options]
        machine.choose(choices.randrange(machine.option_count))
    return [*lines, *(entry.text for entry in Log(namer).entries(machine.events(0)))]


def test_telling_a_match_leaves_the_rulebook_as_it_was():
    game = LoadedGame(Edition(Directory(FOLDERS["settlers"]), ()))
    before = markdown(game.rulebook("ja"))
    said_in_a_match(game, "ja")
    assert markdown(game.rulebook("ja")) == before


@pytest.mark.parametrize(("game", "name"), VARIANTS)
@pytest.mark.long
def test_it_holds_plays_and_prints(game, name):
    """One test, so that each variant is compiled by one worker alone."""
    varied, report = LoadedGame(Edition(Directory(FOLDERS[game]), (name,))), Report()
    model = varied.model
    own = [one.name for one in model.examples if one.span.file.variant == name]
    assert own and not varied.outcome.failing and not varied.outcome.changed.keys() & own
    for players in range(model.nouns.min_players, model.nouns.max_players + 1):
        for seed in range(10):
            assert random_match(model, varied.native, players, seed, report).read("winners")
    for language in varied.languages:
        assert_text_is_as_reviewed(game, name, varied, language)
        assert [line for line in said_in_a_match(varied, language) if not line or CODE.search(line)] == []
    assert (*report.diagnostics, *varied.report.diagnostics) == ()
