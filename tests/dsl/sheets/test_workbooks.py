"""An xlsx file as its sheets show it."""

import io
import shutil
import tracemalloc
from datetime import datetime
from pathlib import Path

import pytest
import xlsxwriter
from rulewright.dsl.sheets.number_format import shown
from rulewright.dsl.text_markup import Run, runs_of
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.saves.save_format import read_save
from support.card_lists import checked, faces, front, picture
from support.commands import run
from support.paths import DATA
from support.sheets import faults, saved, workbook

STORED = DATA / "saves"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (3, "+0;-0;0", "+3"), (-3, "+0;-0;0", "-3"), (0, '+#;-#;"±0"', "±0"), (-3, '0;"▲"0', "▲3"),
        (0.125, "0%", "13%"), (0.125, "0.0%", "12.5%"), (2.5, "0", "3"), (1.005, "0.00", "1.01"), (1.5, "0.0#", "1.5"),
        (42, "0000", "0042"), (1234567, "000-0000", "123-4567"), (9, '"No."000', "No.009"), (0, "0;-0;;@", ""),
        (9800, '#,##0"円"', "9,800円"), (9800, "[$¥-411]#,##0", "¥9,800"), (9800, '#,##0,"k"', "10k"),
        (-5, '"$"#,##0.00_);[Red]\\("$"#,##0.00\\)', "($5.00)"), (4, "_(* #,##0_)", "4"), (-4, "0.0", "-4.0"),
        (2.5, 'General"点"', "2.5点"), (1, '[=1]0" pt";0" pts"', "1 pt"), (2, '[=1]0" pt";0" pts"', "2 pts"),
        (0.75, "# ?/?", "3/4"), (1.5, "# ?/?", "1 1/2"), (2, "# ?/?", "2"), (0.5, "?/8", "4/8"),
        (12345, "0.00E+00", "1.23E+04"), ("楡", '@"の木"', "楡の木"), ("楡", "0.0", None), (True, "0.0", None),
        (datetime(2021, 3, 4, 15, 6), 'm"月"d"日"(aaa)', "3月4日(木)"),
        (datetime(2021, 3, 4, 15, 6), "d mmm yy h:mm AM/PM", "4 Mar 21 3:06 PM"),
        (datetime(2021, 3, 4, 15, 6), 'ggge"年"', None),
    ],
)  # fmt: skip
def test_a_value_is_shown_in_its_format(value, code, text):
    assert shown(value, code) == text


def styled(book, sheet):
    bold, italic, struck = (book.add_format({key: True}) for key in ("bold", "italic", "font_strikeout"))
    sheet.write("A2", "Elm", bold)
    sheet.write_number("B2", 2, book.add_format({"num_format": '0"枚"'}))
    sheet.write_number("C2", 2, book.add_format({"num_format": "+0"}))
    sheet.write_rich_string("D2", bold, "Dawn: ", "gain ", struck, "two ", italic, "one", " seed.")
    sheet.write_row("A3", ["Oak", 3, 1, "Stand."], struck)
    sheet.write_row("A4", ["Fir", 1, 1])
    sheet.write("D4", "Wait.", italic)


HEADINGS = [["Name", "Qty", "Bonus", "Text"]]


def test_formats_runs_and_struck_words_are_printed_as_the_sheet_shows_them():
    elm, fir = faces("a.xlsx", workbook(styled, cards=HEADINGS))
    assert (front(elm), front(fir)) == ("2× Elm | Bonus: +2 | Dawn: gain one seed.", "1× Fir | Bonus: 1 | Wait.")
    assert runs_of(elm.lines[0].text) == (
        Run("Dawn:", bold=True),
        Run(" gain "),
        Run("one", italic=True),
        Run(" seed."),
    )
    assert runs_of(fir.lines[0].text) == (Run("Wait.", italic=True),)
    summary, warnings = checked("a.xlsx")
    assert 'through: row 3 "Oak 3 1 Stand."' in summary and 'through: row 2 "two"' in summary and not warnings


def test_a_sheet_written_row_by_row_has_its_runs_too():
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"constant_memory": True}) as book:  # which keeps each string in its cell
        (sheet := book.add_worksheet()).write_row(0, 0, HEADINGS[0])
        styled(book, sheet)
    assert list(map(front, faces("a.xlsx", data.getvalue()))) == list(
        map(front, faces("b.xlsx", workbook(styled, cards=HEADINGS)))
    )


def test_a_hidden_column_is_not_printed_and_a_hidden_row_is_named():
    def change(_, sheet):
        sheet.set_column("B:C", None, None, {"hidden": True})
        sheet.set_row(2, None, None, {"hidden": True})

    data = workbook(change, cards=[["Name", "Qty", "Worth"], ["Elm", "2", "7"], ["Oak", "1", "9"]])
    assert list(map(front, faces("a.xlsx", data))) == ["2× Elm", "1× Oak"]
    assert '"Worth" (hidden)' in (summary := checked("a.xlsx")[0]) and "Hidden, but printed: row 3" in summary


@pytest.mark.parametrize("how", ["insert_image", "embed_image"])
def test_a_pasted_picture_is_a_warning(how):
    picture("art/elm.png")
    data = workbook(lambda _, sheet: getattr(sheet, how)("B2", "art/elm.png"), cards=[["Name", "Art"], ["Elm"]])
    assert faults("a.xlsx", data) == [("pasted-picture", 1, 1)] and list(map(front, faces("a.xlsx", data))) == [
        "1× Elm"
    ]


def test_a_total_needs_no_saved_value_and_a_power_stays_raised():
    def change(book, sheet):
        sheet.write_formula("B3", "=SUM(B2)", None, "")
        sheet.write_rich_string("C2", "10", book.add_format({"font_script": 1}), "3")

    data = workbook(change, cards=[["Name", "Qty", "Text"], ["Elm", "2"], ["Total"]])
    assert list(map(front, faces("a.xlsx", data))) == ["2× Elm | 10³"]


def test_in_a_game_a_number_keeps_its_value_and_what_is_struck_is_a_warning():
    assert run("new", "mine", "--from", saved("a.xlsx", workbook(styled, cards=HEADINGS))).exit_code == 0
    source = LoadedGame(Path("mine"))
    assert [(one.id, one.copies, dict(one.fields)) for one in source.model.nouns.designs] == [
        ("Elm", 2, {"Bonus": 2}),
        ("Fir", 1, {"Bonus": 1}),
    ]
    assert [one for one in faults("mine") if "struck" in one[0]] == [("struck-words", 2, 4), ("struck-row", 3, 1)]


@pytest.mark.parametrize(("length", "code"), [(30_000, "cell-too-long"), (9_000, "too-much-text")])
def test_one_string_in_thousands_of_cells_is_refused_before_it_is_copied(length, code):
    saved("a.xlsx", workbook(cards=[["Name"], *[["x" * length]] * 3000]))
    tracemalloc.start()
    found, (_, peak) = faults("a.xlsx"), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert [one[0] for one in found] == [code] and peak < length * 3000 / 2


@pytest.mark.parametrize(
    ("name", "cards"),
    [("numbers", {"1": 1, "2": 2, "4": 4, "5": 5}), ("town", {"Baker": 4, "Smith": 3, "Miller": 5})],
)
def test_a_save_of_format_1_keeps_the_cards_that_it_was_played_with(name, cards):
    """Their sheets have rows that were taken for totals, and Smith is struck through."""
    stored, again = Path(shutil.copy(STORED / f"format-1-{name}.json", "a.json")), Path("b.json")
    assert run("play", "--resume", stored, "--save", again).exit_code == 0
    for path, format in ((stored, 1), (again, 2)):
        save = read_save(path.read_bytes())
        designs = LoadedGame(save.setup.edition).model.nouns.designs
        assert ({one.names["en"]: one.copies for one in designs}, save.format) == (cards, format)


def test_a_change_of_style_is_no_change_of_rules_to_a_save(game):
    def written(bold):
        rows = [["id", "name", "copies"], ["apples", "梨", "30"]]
        return workbook(lambda book, sheet: sheet.write("A1", "id", book.add_format({"bold": bold})), cards=rows)

    shutil.rmtree(game / "examples")
    (game / "cards.yaml").unlink()
    (game / "cards.xlsx").write_bytes(written(False))
    assert run("play", game, "--seed", 1, "--save", "a.json", typed="1\nq\n").exit_code == 0
    (game / "cards.xlsx").write_bytes(written(True))
    assert "cards.xlsx" not in run("play", "--resume", "a.json", typed="q\n").output
    (game / "cards.xlsx").write_bytes(workbook(cards=[["id", "name", "copies"], ["apples", "梨", "31"]]))
    assert "cards.xlsx" in run("play", "--resume", "a.json", typed="q\n").output
