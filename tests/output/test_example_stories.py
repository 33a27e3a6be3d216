"""A printed example is a story, whose sums show their terms."""

import pytest
from rulewright.compiler.prose.document import Aside
from rulewright.output.pipeline.loaded_game import LoadedGame

GAME = """format: 1
players: {min: 2, max: 2}
languages: [ja, en]
turn: take_turn
score: [highest: vp]
resources: {vp: {}, wood: {}, gold: {}}
"""
RULES = """action take_turn:
    pay 1 wood
    pay 2 gold
    announce wealth
    gain {amount} vp
    end_game if round_number is 3

value wealth:
    your wood + your gold * 2
"""
EXAMPLE = """example selling:
    given:
        set your wood to 6
        set your gold to 4
    take_turn
"""
WORDS = {
    "en": "{vp: VP, wood: wood, gold: gold, wealth: wealth, take_turn: A turn, selling: {name: S, under: take_turn}}",
    "ja": "{vp: 得点, wood: 木, gold: 金, wealth: 富, take_turn: 手番, selling: {name: 売却, under: take_turn}}",
}


def story(folder, amount, language="en"):
    files = {"game.yaml": GAME, "rules/game.rules": RULES.format(amount=amount), "examples/one.rules": EXAMPLE}
    files |= {f"words/{name}.yaml": f"title: T\nwords: {words}\n" for name, words in WORDS.items()}
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    (told,) = (block for block in LoadedGame(folder).rulebook(language).blocks if isinstance(block, Aside))
    (paragraph,) = told.lines
    assert not paragraph.children
    return paragraph.text


def test_deeds_share_a_sentence_and_stocks_are_reckoned_up(tmp_path):
    assert story(tmp_path, "1") == (
        "P1 pays 1 wood and 2 gold. P1's wealth is 5 wood + 2 gold × 2 = 9. P1 gains 1 VP. "
        "That leaves P1's wood at 6 − 1 = 5. That leaves P1's gold at 4 − 2 = 2."
    )
    assert story(tmp_path, "1", "ja").startswith("P1は木1個と金2個を支払います。P1の富は木5個＋金2個×2＝9です。")


@pytest.mark.parametrize(
    ("amount", "told"),
    [
        ("wealth", "9 VP (wealth: 5 wood + 2 gold × 2 = 9)."),
        ("(wealth - (your gold + 3))", "4 VP (wealth 9 − (2 gold + 3) = 4)."),
        ("((your wood + your gold) * 3)", "21 VP ((5 wood + 2 gold) × 3 = 21)."),
        ("(1 per 2 your wood)", "2 VP (5 wood ÷ 2 = 2, rounded down)."),
        ("(3 per 2 your wood)", "6 VP (2 × 3 = 6)."),
    ],
)
def test_the_terms_that_are_shown_add_up(tmp_path, amount, told):
    assert f"P1 gains {told}" in story(tmp_path, amount)
