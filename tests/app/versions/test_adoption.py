"""`adopt` makes a card's text its effect where that is safe, and leaves all else in the file as it was."""

import io
import zipfile

import pytest
from python_calamine import CalamineWorkbook
from support.commands import as_json, edit, run, run_checked
from support.drafts import drafts, held, read, write
from support.sheets import delimited, workbook
from support.small_fair import GAME

CARDS = """\
# The first printing
- id: purse
  name: Purse
  text: Gain 2 coin.  # was 3
  copies: 8

- id: axe
  name: Axe
  text: {en: <b>Gain</b> 1 wood., ja: 木材を1個もらう。}

- {id: joke, name: Joke, text: Tell a joke.}
- {id: slip, name: Slip, text: {en: Gain 1 wood., ja: 木材を2個もらう。}}
"""
ROWS = [["名前", "枚数", "効果"], ["財布", "8", "コインを2個もらう。"], ["冗談", "1", "冗談を言う。"]]


@pytest.fixture
def game(tmp_path):
    write(tmp_path / "game", GAME)
    return tmp_path / "game"


def effects(game, *more):
    return [card["effect"] for card in as_json("text", game, *more)["cards"]]


def test_what_can_be_read_is_turned_over_after_a_draft_and_the_rest_is_listed(game):
    write(game, {"cards.yaml": CARDS})
    before = held(game)
    assert as_json("check", game)["could_run"] == "purse"
    said = run_checked("adopt", game).output
    assert "Purse: Instant: Gain 2 coin." in said and "Joke: these words" in said
    assert "Slip: its two languages say different things" in said
    turned = CARDS.replace("text: Gain 2", "effect: Gain 2")
    assert read(game / "cards.yaml") == turned.replace(
        "text: {en: <b>Gain</b> 1 wood., ja: 木材を1個もらう。}", "effect: Gain 1 wood."
    )
    assert effects(game) == ["instant: gain 2 coin", "instant: gain 1 wood", "", ""]
    assert [held(game / "drafts" / name) for name in drafts(game)] == [before]
    assert "could_run" not in as_json("check", game)


@pytest.mark.long
def test_a_sheet_gains_a_column_and_keeps_its_encoding(game):
    write(game, {"cards.csv": delimited(ROWS).encode("cp932")})
    run_checked("adopt", game)
    wanted = [[*ROWS[0], "effect"], ["財布", "8", "", "コインを2個もらう。"], ROWS[2]]
    assert (game / "cards.csv").read_bytes() == delimited(wanted).encode("cp932")


def test_a_workbook_keeps_its_other_parts_and_its_formulas_values(game):
    def change(book, sheet):
        sheet.set_column(2, 2, 40)
        sheet.write_formula("B2", "=4*2", None, 8)
        sheet.write_row("A4", ["斧", 1])
        sheet.write_formula("C4", '="木材を"&B4&"個もらう。"', None, "木材を1個もらう。")
        sheet.write_row("A5", ["槍", 1])
        sheet.write_array_formula("C5", '{="木材を"&B5&"個もらう。"}', None, "木材を1個もらう。")
        book.add_worksheet("notes").write_formula("A1", "=LEN(cards!C2)", None, 10)

    write(game, {"cards.xlsx": (before := workbook(change, cards=ROWS))})
    said = run_checked("adopt", game).output
    assert "槍: its cell holds a formula" in said and "notes!A1" in said
    old, new = (zipfile.ZipFile(io.BytesIO(one)) for one in (before, (game / "cards.xlsx").read_bytes()))
    assert [name for name in old.namelist() if old.read(name) != new.read(name)] == ["xl/worksheets/sheet1.xml"]
    sheet = new.read("xl/worksheets/sheet1.xml").decode()
    assert "<f>4*2</f><v>8</v>" in sheet and '<col min="4" max="4" width="40.7' in sheet
    assert '<c r="D4" t="str"><f>"木材を"&amp;B4' in sheet
    rows = (
        CalamineWorkbook.from_path(game / "cards.xlsx").get_sheet_by_name("cards", load_merged_cells=False).to_python()
    )
    assert rows[1:3] == [["財布", 8, "", "コインを2個もらう。"], ["冗談", 1, "冗談を言う。", ""]]


@pytest.mark.long
@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"rules/more.rules": "rule pays:\n  after you take_turn if any purse in your stall: gain 2 coin\n"}, "a rule"),
        ({"rules/game.rules": GAME["rules/game.rules"] + "  if card is purse: gain 2 coin\n"}, "a rule"),
        ({"variants/poor/cards.yaml": "- {id: purse, text: Gain nothing.}\n"}, 'in the variant "poor"'),
    ],
)
def test_a_card_is_left_if_its_effect_would_do_harm(game, files, reason):
    write(game, {"cards.yaml": "- {id: purse, name: Purse, copies: 8, text: Gain 2 coin.}\n", **files})
    before = held(game)
    assert f"Purse: {reason}" in run_checked("adopt", game).output
    assert held(game) == before and not drafts(game)


@pytest.mark.long
def test_a_list_whose_text_is_headed_effect_gets_another_heading(game):
    edit(game / "game.yaml", "starts: deck}", "starts: deck, headings: {Effect: text}}")
    write(game, {"cards.yaml": "- Name: Purse  # cheap\n  Effect: Gain 2 coin.\n  Qty: 8\n"})
    run_checked("adopt", game)
    assert read(game / "cards.yaml") == "- Name: Purse  # cheap\n  動作: Gain 2 coin.\n  Qty: 8\n"


@pytest.mark.long
def test_each_variant_has_its_own_text_turned_over_in_its_own_words(game):
    write(
        game,
        {"cards.yaml": "- {id: purse, name: Purse, copies: 8, text: Gain 2 coin.}\n- {id: joke, name: J, text: Ha.}\n"},
    )
    own = "- {id: joke, text: Gain 1 log.}\n- {id: axe, name: Axe, text: Gain 3 log.}\n"
    write(game / "variants/logs", {"cards.yaml": own, "words/en.yaml": "words: {wood: log}\n"})
    write(game / "variants/sheet", {"cards.csv": delimited(ROWS)})
    assert 'the variant "logs"' in run_checked("adopt", game).output and len(drafts(game)) == 1
    assert read(game / "variants/logs/cards.yaml") == own.replace("text", "effect")
    assert effects(game) == ["instant: gain 2 coin", ""]
    assert effects(game, "--variant", "logs")[1:] == ["instant: gain 1 wood", "instant: gain 3 wood"]
    assert effects(game, "--variant", "sheet")[2:] == ["instant: gain 2 coin", ""]


def test_a_shipped_game_is_refused():
    assert run("adopt", "duel").exit_code == 2
