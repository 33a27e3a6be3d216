"""Card lists with no game around them, as untidily as people keep them."""
# ruff: noqa: E501 - a list is easier to read beside its cards

import json
import random
import re
import shlex
from pathlib import Path

import pytest
from PIL import Image
from rulewright.app.cli.arguments import game_implied_by
from rulewright.compiler.check.names import BUILT_IN
from rulewright.compiler.prose.plain_text import outline
from rulewright.dsl.card_lists import empty_rules
from rulewright.dsl.card_lists.implied_game import MAX_COPIES
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.syntax.parser import parse_file
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.output.terminal.card_list_summary import summary_of
from support.card_lists import checked, faces, faces_of, front, picture
from support.commands import printed, run
from support.sheets import delimited, faults, saved, workbook


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def fronts(name, content, **roles):
    return list(map(front, faces(name, content, **roles)))


# A list, its cards' fronts, and its warnings.
LISTS = {
    "a card whose quantity is the sum so far": ("Name,Qty\n2,2\n4,3\n6,5\n8,1\n", ["2× 2", "3× 4", "5× 6", "1× 8"]),
    "cards called Sum and Total": ("Name,Qty\nAdd,1\nHalve,2\nSum,3\nOdd,4\nTotal,2\n", ["1× Add", "2× Halve", "3× Sum", "4× Odd", "2× Total"]),
    "a card called 合計 with text": ("名前,枚数,効果\n足す,1,引く。\n倍,2,戻す。\n合計,3,出目を足す。\n", ["1× 足す | 引く。", "2× 倍 | 戻す。", "3× 合計 | 出目を足す。"], "maybe-a-total"),
    "subtotals and a stale total": ("Name,Qty\nElm,2\nOak,3\nTrees total,5\n\nFern,1\nSubtotal,1\nTotal,40\n", ["2× Elm", "3× Oak", "1× Fern"]),
    "a card of heading words": ("Name,Kind,Mood\nMonk,Faith,calm\nCount,Title,proud\n", ["1× Monk | Kind: Faith | Mood: calm", "1× Count | Kind: Title | Mood: proud"]),
    "a first card of heading words": ("名前,費用,分類\n数,2,タイトル\n", ["1× 数 | 費用：2 | 分類：タイトル"]),
    "a card of heading words after a gap": ("Name,Kind\nMonk,Faith\nNun,Faith\n\nCount,Title\nCook,Trade\n", ["1× Monk | Kind: Faith", "1× Nun | Kind: Faith", "1× Count | Kind: Title", "1× Cook | Kind: Trade"]),
    "facts above the headings": ("Title,Orchard\nVersion,3\n\nName,Qty\nElm,2\n", ["2× Elm"]),
    "a sign as a name": ("Name\n●\n※ to be drawn\n▲\n", ["1× ●", "1× ▲"]),
    "unknown headings": ("Beast;Bite;Trick\nStoat;2;Slips under any fence.\nBoar;5;Breaks the nearest gate.\n", ["1× Stoat | Bite: 2 | Trick: Slips under any fence.", "1× Boar | Bite: 5 | Trick: Breaks the nearest gate."], "maybe-copies-column"),
    "no headings": ("Attack,Deal 2 damage to a foe.\nRest,Heal 1 of your wounds.\n", ["1× Attack | Deal 2 damage to a foe.", "1× Rest | Heal 1 of your wounds."]),
    "one column of prompts": ("好きな色を言ってください。\n左の人をほめてください。\n", ["1× 好きな色を言ってください。", "1× 左の人をほめてください。"]),
    "one column that may be headed": ("Birds\nWren\nRook\n", ["1× Birds", "1× Wren", "1× Rook"], "maybe-headings"),
    "a row with no name": ("Name,Text\nElm,Grow.\n,Lose a turn.\n", ["1× Elm | Grow.", "1× Lose a turn."]),
    "numbered rows not yet filled": ("No.,Name,Qty\n1,Elm,2\n2,Oak,1\n3,,\n4,,\n", ["2× Elm | No.: 1", "1× Oak | No.: 2"]),
    "sections": ("名前,枚数,効果\n【木】,,\n楡,2,育つ。\n樫,1,守る。\n【花】,,\n菊,1,咲く。\n", ["2× 楡 | 育つ。", "1× 樫 | 守る。", "1× 菊 | 咲く。"]),
    "plain sections": ("Name,Qty\nTrees,\nElm,2\nOak,1\n\nHerbs,\nSage,1\n", ["2× Elm", "1× Oak", "1× Sage"], "maybe-a-card"),
    "a note under the table": ("Name,Qty\nElm,2\nOak,1\nAsk the printer about thicker card stock.,\n", ["2× Elm", "1× Oak"]),
    "two rows of headings": ("Name,Stats,,Qty\n,Wit,Grit,\nElm,1,2,3\n", ["3× Elm | Wit: 1 | Grit: 2"]),
    "headings under those of the two sides": ("表,,裏,,\n名前,効果,名前,効果,枚数\n楡,育つ。,切株,座る。,3\n", ["3× 楡 | 育つ。"]),
    "an ability that is a number": ("Name,Ability\nElm,3\n", ["1× Elm | Ability: 3"], "maybe-copies-column"),
    "two tables, one under the other": ("Name,Qty\nElm,2\nOak,1\n\nQty,Name,Cost\n3,Axe,4\n", ["2× Elm", "1× Oak", "3× Axe | Cost: 4"]),
    "two tables side by side": ("Name,Qty,,Name,Qty\nElm,2,,Axe,3\nOak,1,,,\n", ["2× Elm", "1× Oak", "3× Axe"]),
    "a tally beside the table": ("Name,Qty,,Sort,Sum\nElm,2,,trees,4\nOak,1,,,\nFir,1,,,\n", ["2× Elm", "1× Oak", "1× Fir"], "beside-column", "beside-column"),
    "a quantity told by its total": ("Name,Cost,Stack\nElm,9,4\nOak,9,2\nTotal,,6\n", ["4× Elm | Cost: 9", "2× Oak | Cost: 9"]),
    "a number of cards that is no quantity": ("名前,ドロー枚数,収録枚数\n泉,2,4\n", ["4× 泉 | ドロー枚数：2"]),
    "a quantity told by its counter": ("名前,引く枚数,一箱\n泉,2枚,6枚\n", ["6× 泉 | 引く枚数：2枚"]),
    "names after a column that repeats": ("Season,Crop,Qty\nMay,Pea,1\nJune,Leek,2\nMay,Kale,1\n", ["1× Pea | Season: May", "2× Leek | Season: June", "1× Kale | Season: May"]),
    "a row of units": ("Name,Qty,Cost,Text\n,pcs,$,\nElm,2,1,Grow.\n", ["2× Elm | Cost: 1 | Grow."]),
    "an amount of money": ("Name,Amount\nFine,15\nPrize,200\n", ["1× Fine | Amount: 15", "1× Prize | Amount: 200"], "maybe-copies-column"),
    "a last row that may be a total": ("Name,Qty,Text\nElm,2,Grow.\nOak,3,Stand.\nAltogether,5,\n", ["2× Elm | Grow.", "3× Oak | Stand.", "5× Altogether"], "maybe-a-total"),
    "a footer under the total": ("名前,枚数,効果\n楡,2,育つ。\n樫,3,守る。\nデッキ枚数,5,\n更新,2021/4/1,\n", ["2× 楡 | 育つ。", "3× 樫 | 守る。"], "maybe-a-card"),
    "a card called Total with no numbers": ("Name,Text\nElm,Grow.\nTotal,\nOak,\n", ["1× Elm | Grow.", "1× Total", "1× Oak"]),
    "sentences with bare commas": ("Hum, then clap.\nLose a turn.\n", ["1× Hum, then clap.", "1× Lose a turn."]),
    "a card in each column": ("Name,Elm,Oak\nCost,a,b\nText,c,d\n", ["1× Cost | Elm: a | Oak: b", "1× Text | Elm: c | Oak: d"], "maybe-sideways"),
    "a property that is true or false": ("Name,Active\nElm,TRUE\nOak,FALSE\n", ["1× Elm | Active: TRUE", "1× Oak | Active: FALSE"]),
    "an attack from the back": ("Name,Front attack,Back attack\nElm,2,1\n", ["1× Elm | Front attack: 2 | Back attack: 1"], "maybe-back-column"),
    "quantities in words": ("名前,枚数\n楡,各2\n樫,－\n松,×3\n", ["2× 楡", "3× 松"]),
    "numbered texts": ("Name,Effect 1,Effect 2\nElm,Grow.,Shade.\n", ["1× Elm | Grow. | Shade."]),
    "working notes": ("Name,Designer notes,調整メモ\nElm,too good,弱く\n", ["1× Elm"]),
    "notes that may be for players": ("Name,Notes\nElm,Keep it\n", ["1× Elm | Notes: Keep it"], "maybe-notes-column"),
    "a column that switches cards off": ("Name,Print,Qty\nElm,TRUE,2\nOak,FALSE,1\n", ["2× Elm"]),
    "dittos": ("名前,種類\n楡,木\n樫,〃\n", ["1× 楡 | 種類：木", "1× 樫 | 種類：木"]),
    "words that only look like the back": ("Name,Backstory,Feedback loop,裏切り\nElm,old,on,有\n", ["1× Elm | Backstory: old | Feedback loop: on | 裏切り: 有"]),
}  # fmt: skip


@pytest.mark.parametrize("name", LISTS)
def test_a_list_gives_the_cards_that_its_owner_meant(name):
    text, expected, *warnings = LISTS[name]
    source = LoadedGame(Edition(game_implied_by(Path(saved("a.csv", text)))))
    shown = [re.sub("： ?|: ", ":", front(face)) for face in faces_of(source)]
    assert shown == [re.sub("： ?|: ", ":", one) for one in expected]
    assert [one.code for one in source.report.diagnostics] == warnings


YAML = {
    "- {name: Elm, qty: 2, stats: {wit: 1, grit: 2}}": ["2× Elm | Wit: 1 | Grit: 2"],
    "- {name: Elm, price: {wood: 2, ore: 1}, tags: [tall, old]}": ["1× Elm | Price: wood 2, ore 1 | Tags: tall, old"],
    "title: Wood\nauthors: [A, B]\ncards:\n- {name: Elm, qty: 2}": ["2× Elm"],
    "trees:\n- {name: Elm}\nherbs:\n- {name: Sage, qty: 3}": ["1× Elm", "3× Sage"],
    "defaults: &d {qty: 2}\nElm: {<<: *d, text: Grow.}\nOak: {text: Stand.}": ["2× Elm | Grow.", "1× Oak | Stand."],
    "木:\n  楡: {枚数: 2}\n  樫: {枚数: 1}\n花:\n  菊: {枚数: 3}": ["2× 楡", "1× 樫", "3× 菊"],
    "Elm: 2\nOak: 3": ["2× Elm", "3× Oak"],
    "- Elm: {qty: 2}\n- Oak: {text: Stand.}": ["2× Elm", "1× Oak | Stand."],
    "- deck: Trees\n  cards: [{name: Elm}]\n- deck: Herbs\n  cards: [{name: Sage}]": ["1× Elm", "1× Sage"],
    "- Hum a short tune.\n- Twist: sing it.\n- Clap three times.": ["1× Hum a short tune.", "1× Twist: sing it.", "1× Clap three times."],
    "trees:\n- name: Elm\nherbs:\n  Sage: Heals you\n  Mint: {qty: 2}": ["1× Elm", "1× Sage | Heals you", "2× Mint"],
    "name: Elm\n---\nname: Oak\nqty: 2": ["1× Elm", "2× Oak"],
    "- {name: Elm, text: [Grow., Shade.]}": ["1× Elm | Grow. | Shade."],
    "- {front: {name: Elm, text: Grow.}, back: {text: Fall.}}": ["1× Elm | Grow."],
}  # fmt: skip


@pytest.mark.parametrize("text", YAML)
def test_yaml_may_nest_and_group_its_cards(text):
    assert fronts("a.yaml", text + "\n") == YAML[text]


def test_text_that_yaml_takes_for_a_comment_is_warned_of():
    assert faults("a.yaml", "- name: Elm  # tall\n  text: Rob player #2 now\n") == [("cut-at-hash", 2, 20)]


def test_the_rules_around_a_list_are_the_tree_that_their_text_gives():
    assert parse_file(empty_rules.FILE, Report()) == empty_rules.LINES


def test_any_id_does():
    ids = [*sorted(BUILT_IN), "deck", "cards", "no_turn", "Cost", "a, b", "a, b", "#1", "-", "１", "../x", "elm"]
    text = "id\tname\tCost\n" + "".join(f"{id}\tCard {at}\t1\n" for at, id in enumerate(ids))
    found = faces("a.tsv", text)
    assert [face.name for face in found] == [f"Card {at}" for at in range(len(ids))]
    assert found[-1].id == "elm" and len({face.id for face in found}) == len(ids)
    assert faults("a.tsv") == []


def test_the_summary_names_every_sheet_column_and_skipped_row():
    def change(book, sheet):
        book.get_worksheet_by_name("Trees").write("A5", "Fir", book.add_format({"font_strikeout": True}))
        book.add_worksheet("Spare").hide()

    trees = [["Draft 2"], ["Name", "No. of copies", "Cost", "Rule", "Dev notes"], ["Elm", "2", "1", "<b>Grow</b>", "?"]]
    trees += [["Oak", "", "3", "Stand."], ["", "9", "1", "Fall."], ["Yew", "0", "2", "Wait."], ["Total", "3"]]
    herbs = [["Herb", "Cost", "Power"], ["Sage", "1", "2"]]
    data = workbook(change, Trees=trees, Herbs=herbs, Changelog=[["Date", "Change"], ["May", "Cut the ash"]])
    result = run("check", saved("a.xlsx", data))
    assert result.stdout.splitlines() == [
        "Read a.xlsx: 4 designs, 4 copies",
        '  Sheet "Trees" is a deck: 3 designs, 3 copies',
        '    Columns: "Name" → name, "No. of copies" → copies, "Rule" → text',
        '    Also printed: "Cost"',
        '    Not printed: "Dev notes" (a working note)',
        '    Skipped, above the headings: row 1 "Draft 2"',
        '    Skipped, as struck through: row 5 "Fir 9 1 Fall."',
        '    Skipped, as a total: row 7 "Total 3"',
        "    One copy, with the quantity blank: row 4",
        "    No copies, and so not printed: row 6",
        "    Taken as formatting: bold",
        '  Sheet "Herbs" is a deck: 1 design, 1 copy',
        '    Columns: "Herb" → name (judged by its cells)',
        '    Also printed: "Cost", "Power"',
        "    No quantity is given, so there is one copy of each.",
        '  Sheet "Spare" is left out (hidden)',
        '  Sheet "Changelog" is left out (it looks like notes)',
        "",
        "No faults found.",
    ]
    built = run("build", "a.xlsx")
    assert built.stdout.split() == [str(Path("build/en/cards.pdf"))]
    assert built.stderr.splitlines() == result.stdout.splitlines()[:-1]


DOUBTS = {
    "quantity": (lambda: "名前,束\n楡,4\n樫,2\n", "a.csv", "2種類、合計6枚"),
    "headings": (lambda: "Birds\nWren\nRook\n", "a.csv", "2 designs"),
    "answers": (lambda: "Question,Answer\nWho sings?,Wren\n", "a.csv", '"Answer" → back'),
    "no heading": (lambda: "Name,\nElm,tall\nOak,wide\n", "a.csv", "Also printed: column B"),
    "a sheet left out": (
        lambda: workbook(Trees=[["Name", "Qty"], ["Elm", "2"]], **{"My ideas": [["Name", "Text"], ["Ash", "Burn."]]}),
        "a.xlsx",
        "2 designs, 3 copies",
    ),
    "a sheet printed": (
        lambda: workbook(Trees=[["Name", "Qty"], ["Elm", "2"]], Notes=[["Name", "Qty"], ["Sleeves", "90"]]),
        "a.xlsx",
        "a.xlsx: 1 design, 2 copies",
    ),
    "a column of one sheet": (
        lambda: workbook(A=[["Name", "Cost", "N"], ["Elm", "1", "4"]], B=[["Name", "Qty", "N"], ["Oak", "1", "7"]]),
        "a.xlsx",
        "2 designs, 5 copies",
    ),
}


@pytest.mark.parametrize("name", DOUBTS)
def test_a_doubt_is_a_warning_whose_options_can_be_typed_as_they_are(name):
    content, file, outcome = DOUBTS[name]
    before, (warning,) = checked(file, content())
    first, *others = (shlex.split(one) for one in re.findall(r'--column (?:"[^"]*"|[^\s;]+)', warning["hint"]))
    after, left = checked(file, None, *first)
    assert warning["severity"] == "warning" and outcome in after and outcome not in before and left == []
    for other in others:
        assert checked(file, None, *other)[1] == []


def test_a_sheet_that_repeats_the_others_is_warned_of():
    rows = [["Name", "Qty"], ["Elm", "1"], ["Oak", "1"], ["Fir", "2"]]
    assert [one["code"] for one in checked("a.xlsx", workbook(Trees=rows, All=rows))[1]] == ["maybe-twice"]


def test_pictures_are_found_from_the_lists_folder_and_a_missing_one_is_a_warning():
    Path("game").mkdir()
    for name in ("elm.png", "Oak.jpg", "樫.png", "fir.png"):
        picture(f"game/art/{name}")
    paths = ["art/elm.png", r"ART\oak.JPG", "樫", r"C:\Users\me\fir.png", "art/yew.png", "owl", "https://a.test/b.png"]
    found = faces("game/a.csv", "Name,Look\n" + "".join(f"Card {at},{path}\n" for at, path in enumerate(paths)))
    assert [len(face.art) for face in found] == [1, 1, 1, 1, 0, 0, 0] and len({face.art for face in found}) == 5
    assert not any(face.captions or face.below for face in found)
    assert faults("game/a.csv") == [("picture-addresses", 1, 2), ("missing-image", 6, 2), ("missing-image", 7, 2)]


def test_a_column_that_only_describes_pictures_is_printed():
    assert fronts("a.csv", "Name,Art\nElm,a tall tree\n") == ["1× Elm | Art: a tall tree"]


def test_a_colour_colours_the_card_and_is_printed_only_where_players_may_need_its_name():
    typed = ["#102030", "A0B0C0", "#f00", "rgb(1,2,3)", "青", "teal", "rainbow"]
    found = faces("a.tsv", "Name\tColour\n" + "".join(f"Card\t{one}\n" for one in typed))
    assert [face.colour for face in found[:6]] == ["#102030", "#a0b0c0", "#ff0000", "#010203", "#2463a8", "#008080"]
    assert not any(face.captions for face in found) and found[0].exact_colour
    assert fronts("a.csv", "Name,Colour\nElm,green\n") == ["1× Elm | Colour: green"]
    assert fronts("a.csv", "名前,枠の色\n楡,緑\n") == ["1× 楡"]
    assert fronts("a.csv", "Name,Ref\nElm,#001\n") == ["1× Elm | Ref: #001"]


@pytest.mark.parametrize(
    ("own", "other"),
    [
        ("Text", "Back"),
        ("Front text", "Back text"),
        ("効果（表）", "効果（裏）"),
        ("表面", "裏面"),
        ("text", "card_back"),
        ("A面", "B面"),
        ("Front text", "Rear text"),
    ],
)
def test_a_back_column_goes_on_the_back(own, other):
    elm, oak = faces("a.csv", f"Name,{own},{other}\nElm,Grow.,it falls\nOak,Stand.,\n")
    assert (front(elm), list(outline(elm.back.lines)), oak.back) == ("1× Elm | Grow.", ["it falls"], None)


def test_a_back_may_be_a_picture_and_may_have_fields():
    picture("backs/tree.png")
    (elm,) = faces("a.csv", "Name,Cost,Cost (back),Back image\nElm,1,4,backs/tree.png\n")
    assert (front(elm), elm.art, list(outline(elm.back.lines))) == ("1× Elm | Cost: 1", (), ["Cost: 4"])
    assert elm.back.art


def test_own_backs_are_never_lost_and_never_on_a_front():
    saved("a.csv", "Name,Text,Back\nElm,What falls?,A leaf\n")
    assert "backs.pdf" in run("build", "a.csv").stderr
    assert "leaf" not in printed("build/en/cards.pdf") and "Aleaf" in printed("build/en/backs.pdf")
    run("build", "a.csv", "--backs", "long")
    assert "Aleaf" in printed("build/en/cards.pdf") and not Path("build/en/backs.pdf").exists()


def test_a_list_chooses_its_size():
    run("export", saved("a.csv", "Name\nElm\n"), "--to", "png", "--size", "ポーカー")
    assert {Image.open(path).size for path in Path("build/png/en").glob("*.png")} == {(825, 1125)}
    for arguments, told in ((["a.csv", "--size", "pokr"], '"poker"'), (["hearts", "--size", "poker"], "game.yaml")):
        result = run("build", *arguments, "--lang", "en")
        assert result.exit_code == 2 and told in result.stderr


def test_too_many_copies_are_laid_to_the_row_that_passes_the_limit():
    rows = "Name,Qty\n" + "Elm,499\n" * (MAX_COPIES // 499)
    assert faults("a.csv", rows) == []
    result = run("check", saved("a.csv", rows + "Oak,1\n"))
    assert result.exit_code == 1 and "a.csv, row 12" in result.stdout and "game.yaml" not in result.stdout


def test_a_list_that_cannot_be_read_is_not_sent_to_try_a_draft():
    result = run("build", saved("a.yaml", "".join(f"Group {at}: [{{name: Elm}}]\n" for at in range(201))))
    assert result.exit_code == 1 and "more than 200 decks" in result.stderr and "--draft" not in result.stderr


@pytest.mark.parametrize(
    ("text", "system", "word"),
    [
        ("Beast,Qty\nStoat,few\n", "ja_JP.UTF-8", "error"),
        ("Name,Qty\nRonin 浪人,few\n" + "Elm,1\n" * 9, "ja_JP.UTF-8", "error"),
        ("Name,Qty,Text\nElm,few,・Grow.\n", "ja_JP.UTF-8", "error"),
        ("name,qty\n楡,few\n", "en_GB.UTF-8", "エラー"),
        ("", "ja_JP.UTF-8", "エラー"),
        ("", "de_DE.UTF-8", "error"),
    ],
)
def test_messages_are_in_the_lists_language_or_else_the_systems(text, system, word, monkeypatch):
    monkeypatch.setenv("LC_ALL", system)
    assert f"{word}: " in run("check", saved("a.csv", text)).stdout


def test_a_list_that_is_partly_translated_prints_in_both_languages():
    saved("a.csv", "name ja,name en\n楡,Elm\n樫,\n")
    assert [one["name"] for one in json.loads(run("text", "a.csv", "--json", "--lang", "en").stdout)["cards"]] == [
        "Elm",
        "樫",
    ]
    assert "translation: row 3" in checked("a.csv", None, "--lang", "en")[0]


@pytest.mark.parametrize(
    ("name", "text", "is_copied"),
    [
        ("a.csv", "Beast,Stack size,No. of copies,Colour,Back,Image\nStoat,2,3,#102030,Run,elm.png\n", True),
        ("a.csv", "id,name\ndraw,Elm\nhand,Oak\n", True),
        ("a.csv", "Name,Text\nElm,Grow.\n,Lose a turn.\n", True),
        ("a.csv", "Text,Qty\nHum a short tune.,2\n", True),
        ("a.yaml", "- {name: Elm, stats: {wit: 1}}\n", False),
        ("a.csv", "Name,Text\nElm,Grow.\nOak,〃\n", False),
        ("a.csv", "Hum a short tune.\nClap three times.\n", False),
        ("a.csv", "id,Name,Qty\nhand,Elm,2\nvp,Oak,1\n,【Herbs】,\nx,Sage,1\n", False),
        ("a.yaml", "trees:\n- {name: Elm, stats: {wit: 1}, text: '+1'}\nherbs:\n- {name: Sage, qty: 3}\n", False),
    ],
)
def test_a_new_game_has_the_cards_that_its_list_printed(name, text, is_copied):
    picture("art/elm.png")
    before = faces(name, text)
    result = run("new", "mine", "--from", name, "--lang", "en")
    assert Path("mine", name).exists() == is_copied == ("were copied into" not in result.stdout)
    assert faces(name, text) == before  # though each picture is now there twice
    after = faces_of(LoadedGame(Path("mine")))
    assert [(front(one), one.art, one.back) for one in after] == [(front(one), one.art, one.back) for one in before]
    assert run("test", "mine", "--games", 1).exit_code == 0


def test_a_list_with_a_faulty_row_prints_as_a_draft():
    result = run("build", saved("a.csv", "Text,Qty,Back\nHum a tune.,few,x\nClap twice.,2,y\n"), "--draft")
    assert result.exit_code == 0 and printed("build/en/cards.pdf").count("Claptwice.") == 2


WORDS = [
    *[""] * 12, "Name", "Qty", "Text", "Cost", "Back", "Image", "Colour", "ID", "名前", "枚数", "効果（裏）", "name en", "Notes",
    "Print", "Total", "合計", "Count", "1", "2", "3", "0", "x2", "-", "〃", "TRUE", "FALSE", "Elm", "Oak", "楡", "Grow one leaf.",
    "1枚引く。", "※ note", "【木】", "a.png", "#c0392b", "red", "<b>a</b>", "<br>", "a\nb", "{x}", "draw", "?", "Effect 1",
]  # fmt: skip


def random_rows(seed):
    chance = random.Random(seed)
    return [chance.choices(WORDS, k=width) for width in [chance.randint(1, 6)] for _ in range(chance.randint(1, 9))]


@pytest.mark.parametrize("seed", range(60))
def test_any_sheet_has_each_row_accounted_for(seed):
    rows = random_rows(seed)
    implied = game_implied_by(
        Path(saved("a.csv", delimited(rows)) if seed % 2 else saved("a.xlsx", workbook(cards=rows)))
    )
    source = LoadedGame(Edition(implied))
    source.check()
    assert {one.span.file.name for one in source.report.diagnostics} <= {implied.file}
    named = set()
    for deck in implied.survey.decks:
        named |= {cell.span.line for row in deck.rows for cell in row.values()} | {*deck.table.heading_rows}
        named |= {passage.row for _, passage in deck.table.skipped}
    if not source.report.failed:
        assert {at for at, row in enumerate(rows, 1) if any(row)} <= named
        assert len(source.model.nouns.designs) == sum(len(deck.rows) for deck in implied.survey.decks)
        assert summary_of(implied.survey, "ja")
