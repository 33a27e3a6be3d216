"""The suite that every game in content/ gets, with no test code of its own."""

import os
import re
from random import Random

import pytest
import rulewright
from rulewright.compiler.prose.document import Heading, Paragraph, Table
from rulewright.compiler.prose.plain_text import markdown, outline
from rulewright.dsl.diagnostic import Report
from rulewright.output.narration.log import Log
from rulewright.output.narration.names import Namer
from rulewright.output.narration.prompts import prompt
from rulewright.output.pipeline.kits import kits_of
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.output.terminal.table import cards_in_play, table
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.examples.runner import random_match
from rulewright.runtime.match.machine import Machine
from rulewright.runtime.match.view import view_of
from support.engine_games import run_example
from support.sample_kits import pages, print_kit, squeezed
from support.shipped_games import CODE, FOLDERS, SNAPSHOTS, source

every_game = pytest.mark.parametrize("name", FOLDERS)
every_language = pytest.mark.parametrize("language", ["ja", "en"])


def player_counts(name):
    nouns = source(name).model.nouns
    return range(nouns.min_players, nouns.max_players + 1)


@every_game
def test_it_has_no_faults_or_warnings(name):
    fresh = LoadedGame(FOLDERS[name])
    fresh.check_words(fresh.languages)
    assert fresh.report.diagnostics == ()


@every_game
@pytest.mark.parametrize("copying", [False, True])
def test_its_examples_hold(name, copying):
    model, report = source(name).model, Report()
    engine = Interpreter(source(name).lowered([example.name for example in model.examples]))
    for example in model.examples:
        run_example(model, engine, example, report, copying=copying)
    assert model.examples
    assert [(found.code, found.span.file.name, found.span.line) for found in report.diagnostics] == []


@every_game
def test_random_matches_end_with_nothing_lost(name):
    report = Report()
    for players in player_counts(name):
        for seed in range(20):
            assert random_match(source(name).model, source(name).native, players, seed, report).read("winners")
    assert report.diagnostics == ()


@every_game
def test_a_copy_plays_on_like_the_original_and_leaves_it_alone(name):
    game, choices = rulewright.load(FOLDERS[name]), Random(1)
    match, hopping = game.start(seed=5), game.start(seed=5)
    while not match.over:
        before, index, looks = hopping, choices.randrange(len(match.options)), choices.random() < 0.2
        seen = looks and before.view(0)
        hopping = before.copy()
        match.choose(index)
        hopping.choose(index)
        assert (hopping.player, hopping.options) == (match.player, match.options)
        assert not looks or (before.view(0), hopping.view(0)) == (seen, match.view(0))
    assert hopping.winners == match.winners != ()


@every_game
@every_language
def test_its_text_is_as_reviewed(name, language):
    """After a change of wording, run with UPDATE_SNAPSHOTS=1 and read the difference."""
    text, path = markdown(source(name).rulebook(language)), SNAPSHOTS / f"{name}.{language}.md"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    assert text == path.read_text(encoding="utf-8")
    assert not CODE.search(text)
    entries = re.findall(r"^#### .*", text, re.MULTILINE)
    assert len(entries) == len(set(entries))


@every_game
def test_each_rule_is_told_once_under_the_same_outline_in_both_languages(name):
    def outline_in(language):
        blocks = source(name).rulebook(language).blocks
        return [(one.level, set(one.tells)) for one in blocks if isinstance(one, Heading) and one.tells]

    plain = set()  # a term may need no definition in one language, and need one in the other
    for language in ("ja", "en"):
        wording = source(name).wording(language)
        named = wording.named - wording.mere_calls
        unsaid = set(filter(wording.explains_itself, named))
        told = [one for _, names in outline_in(language) for one in names]
        assert set(told) == (named - unsaid) | {rule.name for rule in wording.model.rules}
        assert {one for one in told if told.count(one) > 1} <= wording.outline.spelt
        plain |= unsaid
    japanese, english = ([(level, names - plain) for level, names in outline_in(one)] for one in ("ja", "en"))
    assert japanese == english


def pinned_share(name, language):
    """Of the rules text's characters, leaving out the laying of tiles."""
    wording, sizes = source(name).wording(language), {"generated": 0, "pinned": 0, "free": 0}
    model = wording.model
    for rule in (*(model.definitions[used] for used in wording.named), *model.rules):
        if "name='lay'" not in repr(wording.inliner.spelt_out(rule)):
            for block in wording.entry(rule):
                if isinstance(block, Table):
                    sizes["generated"] += sum(len(cell) for row in (block.header, *block.rows) for cell in row)
                    continue
                text = block.text if isinstance(block, Paragraph) else "".join(map(str.strip, outline(block.lines)))
                sizes[block.origin] += len(text)
    return sizes["pinned"] / (sizes["pinned"] + sizes["generated"])


@every_game
@every_language
def test_no_card_and_at_most_a_tenth_of_the_rules_is_pinned(name, language):
    assert not any(card.pinned for card in source(name).wording(language).cards)
    assert pinned_share(name, language) <= 0.1


@every_game
@every_language
def test_every_prompt_and_log_line_is_worded(name, language):
    game, choices = source(name), Random(2)
    namer, lines = Namer(game.wording(language)), []
    for seed in range(2):
        machine = Machine(game.model, game.engine, player_counts(name)[-1], seed)
        machine.run()
        while machine.waiting:
            asked = prompt(namer, machine)
            assert len(asked.options) == machine.option_count > 0
            lines += [asked.heading, *asked.instruction, *asked.options]
            machine.choose(choices.randrange(machine.option_count))
        lines += [entry.text for entry in Log(namer).entries(machine.events(0))]
        assert list(table(namer, view_of(machine, 0)))
        laid_out = [zone for zone in game.model.nouns.zones.values() if zone.seen == "everyone" and not zone.role]
        assert bool(list(cards_in_play(namer, view_of(machine, 0)))) == bool(laid_out)
    assert [line for line in lines if not line or CODE.search(line)] == []
    assert game.report.diagnostics == ()


@pytest.mark.long
@pytest.mark.parametrize("name", ["deck-builder", "duel", "drafting", "dice", "deduction", "reversi"])
@every_language
def test_a_short_games_rules_are_all_generated_and_fit_on_one_sheet(name, language):
    assert pinned_share(name, language) == 0
    (made,) = kits_of(source(name), [language])
    sheets = pages(print_kit(made.kit, files=["rulebook"]), "rulebook")
    card_list = squeezed(made.wording.words.say("book.cards"))
    assert len(sheets) <= 2 or card_list in "".join(sheets[:2]) or sheets[2].startswith(card_list)
