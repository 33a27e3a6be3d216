"""Tables as spreadsheets save them: alone, and in a game."""

import csv
import datetime
import io
import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
import yaml
from PIL import Image
from rulewright.compiler.lower.game import lower
from rulewright.dsl.project.files import CONTENT
from rulewright.output.pipeline.loaded_game import LoadedGame
from support.commands import edit, printed, run
from support.sheets import as_sheets, delimited, faults, saved, workbook

JAPANESE = [
    ["カード名", "枚数", "費用", "効果"],
    ["﨑の灯台", "2", "0", "コインを２枚得る。\n②その後、引く。"],
    ["霧", "", "0", '"深い"霧, そして; 雨'],
    ["霧", "0", "3", "+1"],
]
CARDS = [
    ("﨑の灯台", 2, "コインを２枚得る。\n②その後、引く。", ["0"]),
    ("霧", 1, '"深い"霧, そして; 雨', ["0"]),
    ("霧", 0, "+1", ["3"]),
]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def cards(name, content, *options):
    result = run("text", saved(name, content), "--json", *options)
    assert (result.exit_code, result.stderr) == (0, "")
    return [
        (one["name"], one["copies"], one["text"], list(one["fields"].values()))
        for one in json.loads(result.stdout)["cards"]
    ]


FORMS = {
    "utf-8.csv": delimited(JAPANESE, ending="\n"),
    "marked.csv": delimited(JAPANESE).encode("utf-8-sig"),
    "shift-jis.CSV": delimited(JAPANESE).encode("cp932"),
    "utf-16.tsv": delimited(JAPANESE, "\t").encode("utf-16"),
    "utf-16.csv": delimited(JAPANESE, "\t").encode("utf-16"),
    "old-mac.csv": delimited(JAPANESE, quoting=csv.QUOTE_ALL).replace("\r\n", "\r").rstrip(),
    "semicolons.csv": "sep=;\r\n" + delimited(JAPANESE, ";"),
    "titled.csv": delimited([["カード", "", "", ""], [], *JAPANESE[:2], [""] * 4, *JAPANESE[2:], [" ", ""]]),
    "indented.csv": delimited([["", *row, ""] for row in JAPANESE]),
    "with-asides.csv": delimited(
        [*JAPANESE[:2], ["■ 天候"], JAPANESE[0], *JAPANESE[2:], ["合計", "3"], ["", "3"], ["※ 仮"]]
    ),
    "lined-up.csv": delimited(JAPANESE, quoting=csv.QUOTE_ALL).replace('","', '"  ,  "'),
    "reordered.csv": delimited([row[::-1] for row in JAPANESE]),
    "headed.csv": delimited([[" Card  Name ", "QTY.", "Cost", "Rules text (final)"], *JAPANESE[1:]]),
    "floats.csv": delimited([JAPANESE[0], *([*row[:2], f"{row[2]}.0", row[3]] for row in JAPANESE[1:])]),
    "half-width.csv": delimited([["ｶｰﾄﾞ名", "枚数（枚）", "費用", "ﾃｷｽﾄ"], *JAPANESE[1:]]),
    "effect.csv": delimited([["Name", "Count", "Cost", "Effect"], *JAPANESE[1:]]),
    "workbook.xlsx": workbook(メモ=[["タイトル"], ["第２稿"]], 一覧=[["一覧"], [], *JAPANESE], 空=[]),
    "list.yaml": yaml.safe_dump([dict(zip(JAPANESE[0], row, strict=True)) for row in JAPANESE[1:]], allow_unicode=True),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_of_a_list_gives_the_same_cards(name):
    assert cards(name, FORMS[name]) == CARDS


def test_western_text_keeps_its_accents_and_its_commas():
    text = "Name;Qty;Text\nCrêpe;2;One, two, three, four.\nMüller;1;It’s “free”, really.\n"
    expected = [("Crêpe", 2, "One, two, three, four.", []), ("Müller", 1, "It’s “free”, really.", [])]
    assert cards("b.csv", text) == expected


@pytest.mark.parametrize("text", ["It’s free.", "Café", "Épée", "Gain ×2.", "“Free” trade", "Pay £3", "Señor", "3–5"])
def test_windows_1252_is_read_as_typed(text):
    assert cards("a.csv", f"Name,Text\nMill,{text}\n".encode("cp1252")) == [("Mill", 1, text, [])]


@pytest.mark.parametrize("text", ["Poção", "2♥", "Maçã", "½ VP", "±1", "ＡＢ"])
def test_utf_8_is_never_taken_for_another_encoding(text):
    assert cards("a.csv", f"Name,Text\nMill,{text}\n".encode()) == [("Mill", 1, text, [])]


def test_tabs_with_no_quoting_keep_their_quotes():
    assert cards("a.tsv", 'name\ttext\n"Big" Al\t"Go\nBo\tx\n') == [('"Big" Al', 1, '"Go', []), ("Bo", 1, "x", [])]


@pytest.mark.parametrize(
    "typed", ["3", "３", " 3 ", "3.0", "3,00", "+3", "x3", "×3", "3x", "3枚", "３ 枚", "03", "3E+00"]
)
def test_a_quantity_is_read_as_people_type_it(typed):
    assert cards("a.csv", delimited([["name", "qty"], ["Elm", typed]])) == [("Elm", 3, "", [])]


def test_each_bad_quantity_is_reported_in_its_cell():
    rows = [
        ["Deck A"],
        ["text", "name", "qty"],
        *(["a\nb", "Elm", typed] for typed in ("few", "1.5", "-1", "501", "1,000")),
    ]
    codes = "not-whole", "not-whole", "out-of-range", "out-of-range", "not-whole"
    assert faults("a.csv", delimited(rows)) == [(code, row, 3) for row, code in enumerate(codes, 3)]
    shown = run("check", saved("a.xlsx", workbook(山札=rows)), "--lang", "ja").stdout
    assert "「few」は整数として読めません\n ┌─ a.xlsx のシート「山札」の 3 行目、C 列（qty）" in shown
    assert "3│ a↵b │ Elm │ few\n │             ^^^ " in shown


def test_yaml_keeps_what_looks_like_something_else_and_merges_keys():
    text = (
        "- &first {name: off, qty: 2, text: 0x1F, cost: 007}\n- {<<: *first, name: 1e3, text: 12:05}\n- {name: null}\n"
    )
    assert cards("a.yml", text) == [("off", 2, "0x1F", ["007"]), ("1e3", 2, "12:05", ["007"]), ("null", 1, "", [""])]
    assert faults("a.yaml", "- name: Elm\n  qty: 1\n  qty: 2\n") == [("duplicate-key", 3, 3)]


def test_a_workbook_gives_what_its_cells_show():
    def change(book, sheet):
        sheet.write_formula("B2", "=1+2", None, 3)
        sheet.write_formula("C2", '="Gain "&B2', None, "Gain 3")
        sheet.write_formula("C3", '=""', None, " ")
        sheet.write_number("D2", 0.1 + 0.2)
        sheet.write_boolean("D3", True)
        sheet.merge_range("E2:E3", "tree")
        hidden = book.add_worksheet("old")
        hidden.write_row(0, 0, ["name", "qty"])
        hidden.write_row(1, 0, ["Gone", 1])
        hidden.hide()

    data = workbook(change, cards=[["name", "qty", "text", "odds", "kind"], ["Elm"], ["7"]])
    assert cards("a.xlsx", data) == [("Elm", 3, "Gain 3", ["0.3", "tree"]), ("7", 1, "", ["TRUE", "tree"])]


def test_a_cell_that_does_not_hold_what_was_meant_is_named():
    def change(book, sheet):
        sheet.write_formula("B2", "=A0", None, "#REF!")
        sheet.write_formula("B3", "=1+1", None, "")
        sheet.write_datetime("C4", datetime.date(2020, 1, 2), book.add_format({"num_format": "m-d"}))

    data = workbook(change, cards=[["name", "qty", "range"], ["Elm"], ["Oak"], ["Fir"]])
    assert faults("a.xlsx", data) == [("formula-error", 2, 2), ("formula-unsaved", 3, 2), ("date-cell", 4, 3)]


def zipped(**parts):
    data = io.BytesIO(workbook(cards=[["name"], ["Elm"]]))
    with zipfile.ZipFile(data, "a", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("a.xlsx", lambda: b"name,qty\n", "not-a-workbook"),
        ("a.xlsx", lambda: workbook(cards=JAPANESE)[:-300], "not-a-workbook"),
        ("a.xlsx", lambda: zipped(filler=b" " * 31_000_000), "file-too-large"),
        ("a.xlsx", lambda: workbook(lambda _, sheet: sheet.write("XFD1048576", 1), cards=JAPANESE), "sheet-too-large"),
        ("a.xlsx", lambda: workbook(empty=[]), "no-cards"),
        ("a.csv", lambda: workbook(cards=JAPANESE), "not-text"),
        ("a.csv", lambda: "", "no-cards"),
        ("a.csv", lambda: "name\n" + "a\n" * 10_001, "sheet-too-large"),
        ("a.csv", lambda: "name\n" + "a" * 10_001, "cell-too-long"),
        ("a.csv", lambda: "name\n" + "a" * 200_000, "cell-too-long"),
        ("a.csv", lambda: "name,qty\n" + "a,500\n" * 11, "too-many-copies"),
        ("a.csv", lambda: '"' * 1_999_999, "cell-too-long"),
    ],
)
def test_what_is_no_list_or_passes_a_limit_is_refused(name, content, code):
    assert [found[0] for found in faults(name, content())] == [code]


def test_unusual_headings_are_mapped_by_a_flag():
    text = "Kortti;Kpl.;Sääntö;Huom\nUlme;2;Zieh.;intern\n"
    assert faults("a.csv", text) == [("maybe-copies-column", 1, 2)]
    mapping = [
        word for one in ("kortti=name", "copies=Kpl.", "Sääntö＝テキスト", "Huom=-") for word in ("--column", one)
    ]
    assert cards("a.csv", text, *mapping) == [("Ulme", 2, "Zieh.", [])]
    for wrong, told in (("Kortti", "HEADING=KEY"), ("Nummer=copies", 'no heading "Nummer"')):
        result = run("text", "a.csv", "--column", "Kortti=name", "--column", wrong, "--lang", "en")
        assert result.exit_code == 2 and told in result.stderr


def test_a_list_prints_its_cards_alone_with_every_character_as_typed():
    name, text = "#{x} <b>", r"*a* _b_ $c$ @d \ // {{ e }} [f]"
    os.mkdir("art")  # noqa: PTH102
    Image.new("RGB", (40, 30), "red").save("art/elm.png")
    rows = [["name", "qty", "text", "cost", "image", "lore"], [name, "2", text, "0", "art/elm.png", "Long ago. " * 6]]
    result = run("build", saved("my list.csv", delimited([*rows, ["Never", "0"], ["Oak"]])))
    assert result.stdout.split() == [os.path.join("build", "en", "cards.pdf")]  # noqa: PTH118
    assert "warning" not in result.stderr
    page = printed("build/en/cards.pdf")
    assert [page.count(one.replace(" ", "")) for one in (text, "Cost: 0", "Long ago. " * 6, "Never")] == [2, 2, 2, 0]
    assert name.replace(" ", "") in page and "elm.png" not in page
    assert "rulewright new" in run("play", "my list.csv").stderr


def test_each_sheet_is_a_deck_and_each_language_has_its_columns():
    both = [["名前", "英語名", "text (ja)", "Text EN"], ["楡", "Elm", "引く。", "Draw."]]
    saved("a.xlsx", workbook(木=both, 花=[both[0], ["菊", "Mum", "捨てる。", "Discard."]]))
    for language, expected in (("ja", ["楡引く。", "菊捨てる。"]), ("en", ["ElmDraw.", "MumDiscard."])):
        found = json.loads(run("text", "a.xlsx", "--json", "--lang", language).stdout)
        assert [one["name"] + one["text"] for one in found["cards"]] == expected
        assert "## 木" in found["rulebook"] and "## 花" in found["rulebook"]


@pytest.mark.parametrize("name", ["shift-jis.CSV", "workbook.xlsx", "list.yaml", "effect.csv"])
def test_a_new_game_from_a_list_has_the_same_file_and_cards_and_plays(name, tmp_path):
    assert run("new", "私の ゲーム", "--from", saved(name, FORMS[name])).exit_code == 0
    assert (tmp_path / "私の ゲーム" / name).read_bytes() == (tmp_path / name).read_bytes()
    found = json.loads(run("text", "私の ゲーム", "--json").stdout)["cards"]
    assert [(one["name"], one["copies"], one["text"], list(one["fields"].values())) for one in found] == CARDS
    assert {code for code, _, _ in faults("私の ゲーム")} == {"does-nothing"}
    assert run("test", "私の ゲーム", "--games", 2).exit_code == 0


def test_a_list_with_a_fault_starts_no_game(tmp_path):
    assert run("new", "mine", "--from", saved("a.csv", "name,qty\nElm,few\n")).exit_code == 1
    assert not (tmp_path / "mine").exists()


@pytest.mark.parametrize(
    ("name", "form"), [("populous", "xlsx"), ("settlers", "csv"), ("dei", "csv"), ("world", "xlsx")]
)
def test_a_shipped_game_is_the_same_game_in_sheets(name, form, tmp_path):
    as_sheets(folder := shutil.copytree(CONTENT / name, tmp_path / "game"), form)
    sources = LoadedGame(CONTENT / name), LoadedGame(folder)
    assert not sources[1].report.diagnostics and sources[1].sources.headed
    programs = [lower(source.model) for source in sources]
    assert (programs[0].procedures, programs[0].memory) == (programs[1].procedures, programs[1].memory)
    for language in ("ja", "en"):
        cards = [[(one.name, one.lines, one.flavour) for one in source.wording(language).cards] for source in sources]
        assert cards[0] == cards[1]


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_a_save_keeps_its_sheets_and_a_draft_sees_them_change(game, form):
    edit(game / "cards.yaml", "id: jewel", "id: 1-07")
    shutil.rmtree(game / "examples")
    as_sheets(game, form)
    run("draft", "freeze", game, "first")
    run("play", game, "--seed", 1, "--save", "a.json", typed="1\n1\nq\n")
    before = run("play", "--resume", "a.json", typed="t\nq\n").stdout
    for path in game.glob(f"*.{form}"):
        path.unlink()
    (game / "cards.tsv").write_text("id\tカード名\t枚数\t動作\napples\t梨\t9\tinstant: gain 3 coin\n", encoding="utf-8")
    assert "梨" in run("draft", "diff", f"{game}@first").stdout
    resumed = run("play", "--resume", "a.json", typed="t\nq\n")
    assert resumed.exit_code == 0 and "梨" not in resumed.stdout and before[-200:] == resumed.stdout[-200:]


def test_a_workbook_with_several_tables_needs_the_sheet_named(game):
    (game / "cards.yaml").unlink()
    (game / "cards.xlsx").write_bytes(workbook(春=JAPANESE, 秋=JAPANESE))
    assert faults(game) == [("which-sheet", 1, 1)]


def test_a_faulty_row_of_a_sheet_is_stamped_and_the_rest_is_printed(game):
    edit(game / "cards.yaml", "gain 3 coin", "gain 3 con")
    edit(game / "cards.yaml", "copies: 6", "copies: six")
    edit(game / "cards.yaml", "copies: six\n  effect: |\n    after end", "copies: 6\n  effect: |\n    after end")
    as_sheets(game, "xlsx")
    result = run("build", game, "--draft", "--lang", "en")
    assert result.exit_code == 0 and 'sheet "cards", row 2, column F (effect)' in result.stderr
    assert [name in result.stderr.rpartition("\n\n")[2] for name in ("Apples", "Regulars", "Jewel")] == [
        True,
        True,
        False,
    ]
    page = printed("build/en/cards.pdf")
    assert (page.count("gain3con"), page.count("Jewel")) == (8, 8)


def test_a_variant_may_be_a_sheet_but_promotion_never_rewrites_one(game):
    as_sheets(game, "csv")
    for name, file, text in (
        ("more", "cards.csv", "id,枚数\napples,2\n"),
        ("long", "variant.yaml", "settings: {last_round: 6}"),
    ):
        (game / "variants" / name).mkdir(parents=True)
        (game / "variants" / name / file).write_text(text, encoding="utf-8")
    assert json.loads(run("text", game, "--variant", "more", "--json").stdout)["cards"][0]["copies"] == 2
    before = (game / "cards.csv").read_bytes()
    refused = run("draft", "promote", game, "--variant", "more", "--lang", "en")
    assert refused.exit_code == 2 and "never rewritten" in refused.stderr
    assert run("draft", "promote", game, "--variant", "long").exit_code == 0
    assert (game / "cards.csv").read_bytes() == before and "last_round: 6" in (game / "game.yaml").read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, file names are always Unicode")
def test_japanese_names_work_under_a_locale_that_cannot_spell_them(tmp_path):
    saved("私の 表.csv", FORMS["shift-jis.CSV"])
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for arguments in (["new", "私の ゲーム", "--from", "私の 表.csv"], ["build", "私の ゲーム", "-o", "出力 先"]):
        command = [sys.executable, "-c", "from rulewright.app.cli.main import main; main()", *arguments]
        done = subprocess.run(command, env=environment, capture_output=True, check=True)
    assert "出力 先/ja/cards.pdf" in done.stdout.decode() and "コインを２枚得る" in printed(
        tmp_path / "出力 先/ja/cards.pdf"
    )


@pytest.mark.skipif(sys.platform == "win32", reason="needs pipes and links")
def test_a_table_is_never_read_from_a_pipe_or_from_outside(game, tmp_path):
    (game / "cards.yaml").rename(tmp_path / "outside.yaml")
    os.mkfifo(game / "cards.csv")
    assert faults(game)[0][0] == "unreadable-file"
    (game / "cards.csv").unlink()
    (game / "cards.xlsx").symlink_to(tmp_path / saved("a.xlsx", workbook(cards=JAPANESE)))
    assert faults(game)[0][0] == "outside-folder"
    (game / "cards.xlsx").unlink()
    edit(game / "game.yaml", "table: cards", "table: ../outside")
    assert faults(game)[0][0] == "missing-table"


def test_text_that_one_language_lacks_is_warned_of_once_for_each_sort(game):
    edit(game / "cards.yaml", "{ja: りんご, en: Apples}", "りんご\n  flavour: {ja: 赤い。}")
    edit(game / "cards.yaml", "{ja: 宝石, en: Jewel}", "宝石")
    edit(game / "words/ja.yaml", "story:", "advice:")
    found = json.loads(run("check", game, "--json", "--lang", "en").stdout)["diagnostics"]
    assert sorted(one["message"] for one in found) == [
        '"advice" has no translation into "en" (alike in all: 1)',
        '"apples: flavour" has no translation into "en" (alike in all: 1)',
        '"apples: name" has no translation into "en" (alike in all: 2)',
        '"story" has no translation into "ja" (alike in all: 1)',
    ]
