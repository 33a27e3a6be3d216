"""Words become the one effect that they can mean, or a fault that says why not."""

from functools import cache

import pytest
from rulewright.compiler.prose.plain_text import outline
from rulewright.compiler.reading.reader import MAX_LENGTH
from rulewright.compiler.reading.tokens import tokenised
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.game_reader import rows_in
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Kept
from rulewright.dsl.source import SourceFile
from rulewright.output.pipeline.loaded_game import LoadedGame
from support.shipped_games import source


def game_with(*effects):
    """Populous, with a card for each effect."""
    texts = {name: file.text for name, file in source("populous").sources.files.items()}
    rows = (f'- {{id: new{at}, name: New, number: 1, effect: "{one}"}}\n' for at, one in enumerate(effects))
    return LoadedGame(Edition(Kept(texts | {"cards.yaml": texts["cards.yaml"] + "".join(rows)})))


@cache
def faulty():
    return game_with(*FAULTS)


FAULTS = {
    "労働したら、木材を2個得る。": ("words-unknown-name", "木材"),
    "盤上のタウン1つにつき2VP": ("words-ambiguous", "盤上のタウン1つにつき2VP"),
    "戦争に勝ったら、": ("words-unfinished", "、"),
    "そのエリアにワーカーを配置する。": ("words-no-referent", "そのエリアにワーカーを配置する。"),
    "after you labour: gain 2 fod": ("unknown-name", "fod"),
    "divide your strength by 2": ("needs-rounding", "divide your strength by 2"),
    "Gain 1.5 VP.": ("words-not-understood", "1.5"),
    "1VP。" * MAX_LENGTH: ("words-too-long", "1VP。" * MAX_LENGTH),
}


@pytest.mark.parametrize("typed", FAULTS, ids=lambda typed: typed[:20])
def test_what_cannot_be_read_is_one_fault_at_the_words_in_question(typed):
    (found,) = (one for one in faulty().report.errors if one.subject.id == f"new{list(FAULTS).index(typed)}")
    assert (found.code, found.span.text) == FAULTS[typed]


def test_a_card_in_words_is_the_card_that_the_language_gives():
    game = game_with("労働したら、自分のタウン1つにつきフードを1個もらう。", "On Labor: +1 food per town you have")
    game.check()
    rows = {row.node["id"].text: row for row in game.sources.tables["cards"]}
    assert not game.report.errors
    assert {rows["new0"].reading, rows["new1"].reading} == {"after you labour: gain 1 food per your town"}
    assert not rows["fertile_soil"].reading


def test_an_edited_card_is_read_too():
    game, report = source("populous"), Report()
    rows = rows_in(
        SourceFile("cards.yaml", "- {id: new, name: New, number: 1, effect: 戦力＋２}\n"), "cards", game.sources, report
    )
    (card,) = game.with_cards_alone("cards", rows, report).wording("en").cards
    assert list(outline(card.lines)) == ["In a war, your strength is +2."]


def test_a_step_with_no_timing_is_ambiguous_where_the_game_names_no_moment_for_it():
    outcome = source("settlers").row_reader.outcome("石材＋１")
    assert outcome.trouble == "untimed"
    assert {one.source.partition(":")[0] for one in outcome.readings} == {"activation", "bonus", "production"}


@pytest.mark.parametrize("typed", ["ＶＰを十二点、得る。", "vp を 12 点 ，得る", "「VP」を１２点、得る！\n"])
def test_widths_numerals_and_punctuation_make_no_difference(typed):
    tokens = tokenised(typed, {})
    assert (tokens.words, tokens.pauses) == (("vp", "を", "12", "点", "得", "る"), {4})
