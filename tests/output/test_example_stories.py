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


def story(folder, amount, language="en", changes=()):
    files = {"game.yaml": GAME, "rules/game.rules": RULES.format(amount=amount), "examples/one.rules": EXAMPLE}
    files |= {f"words/{name}.yaml": f"title: T\nwords: {words}\n" for name, words in WORDS.items()}
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        for old, new in changes:
            text = text.replace(old, new)
        (folder / name).write_text(text, encoding="utf-8")
    (told,) = (block for block in LoadedGame(folder).rulebook(language).blocks if isinstance(block, Aside))
    assert not any(paragraph.children for paragraph in told.lines)
    return "\n".join(paragraph.text for paragraph in told.lines)


def test_deeds_share_a_sentence_and_stocks_are_reckoned_up(tmp_path):
    assert story(tmp_path, "1") == (
        "Alex pays 1 wood and 2 gold. Alex's wealth is 5 wood + 2 gold × 2 = 9. Alex gains 1 VP. "
        "That leaves Alex's wood at 6 − 1 = 5. That leaves Alex's gold at 4 − 2 = 2."
    )
    assert story(tmp_path, "1", "ja").startswith("Aさんは木1個と金2個を支払います。Aさんの富は木5個＋金2個×2＝9です。")


@pytest.mark.parametrize(
    ("amount", "told"),
    [
        ("wealth", "9 VP (wealth: 5 wood + 2 gold × 2 = 9)."),
        ("(wealth - (your gold + 3))", "4 VP (9 − (2 gold + 3) = 4)."),
        ("((your wood + your gold) * 3)", "21 VP ((5 wood + 2 gold) × 3 = 21)."),
        ("(1 per 2 your wood)", "2 VP (5 wood ÷ 2 = 2, rounded down)."),
        ("(3 per 2 your wood)", "6 VP (2 × 3 = 6)."),
    ],
)
def test_the_terms_that_are_shown_add_up(tmp_path, amount, told):
    assert f"Alex gains {told}" in story(tmp_path, amount)


def test_what_is_true_of_several_players_is_said_once(tmp_path):
    changes = [("announce wealth", "each player announce wealth"), ("gain 1 vp", "each player gain 1 vp")]
    told = story(tmp_path, "1", changes=changes)
    assert "Wealth comes to 5 wood + 2 gold × 2 = 9 for Alex and 0 for Blair." in told
    assert "Alex gains 1 VP. Blair does the same." in told


@pytest.mark.parametrize(
    ("words", "opening"), [("", "Alex has EP1.\nAlex pays"), ("seat: 'P{number}', ", "P1 has EP1.\nP1 pays")]
)
def test_a_note_calls_the_players_what_its_story_does(tmp_path, words, opening):
    changes = [("name: S,", "name: S, note: P1 has EP1.,"), ("{vp: VP", "{" + words + "vp: VP")]
    assert story(tmp_path, "1", changes=changes).startswith(opening)
