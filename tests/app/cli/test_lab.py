"""`sim --report` and `compare`, as a designer uses them."""

import csv
import json
import re
import shlex
from html.parser import HTMLParser
from pathlib import Path

import pytest
from rulewright.app.cli import lab
from rulewright.output.reports.spreadsheet import as_text
from support.commands import as_json, edit, run
from support.interrupted_progress import impatient

MEASURES = """measure coins_paid:
    after you pay coin: amount
strategy spiteful:
    prefer curse
    avoid crown
    avoid signboard
    avoid pay
"""
RANDOM = ("--seats", "random", "--seed", 1)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def append(path, text):
    path.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")


def kinds(found):
    return {one["kind"]: one["ids"] for one in found["findings"]}


def rows_of(path):
    return list(csv.reader(Path(path).read_text(encoding="utf-8-sig").splitlines()))


class Read(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts, self.charted = [], [], []
        self.feed(Path(path).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        (self.charted if self.lasttag == "text" else self.texts).append(data.strip())


@pytest.mark.long
def test_a_report_finds_what_was_planted_and_its_command_writes_it_again(game):
    append(game / "rules/game.rules", MEASURES + "rule windfall:\n    after you trade if your coin > 99: gain 1 vp\n")
    append(game / "words/ja.yaml", "  coins_paid: 払ったコイン\n")
    cards = {"crown": "instant: gain 12 vp", "curse": "instant: each rival gain 9 vp"}
    append(
        game / "cards.yaml",
        "".join(f"- {{id: {id}, name: {id}, copies: 2, effect: '{it}'}}\n" for id, it in cards.items()),
    )
    found = as_json("sim", game, "--report", "--games", 400, "--seed", 1, "--trials", 60)
    flagged = kinds(found)
    assert flagged["strong_cards"][0] == "crown" and flagged["shunned_cards"] == ["curse"]
    assert flagged["unreached_rules"] == ["rules/game.rules:26"]
    assert [(one["bot"], one["matches"]) for one in found["trials"]] == [("search", 60), ("spiteful", 60)]
    assert "strategy_worse" in flagged
    assert all(one["low"] <= one["value"] <= one["high"] for one in found["figures"] if one["matches"] > 1)

    pages = {language: Read(f"build/report/{language}/report.html") for language in ("ja", "en")}
    assert "払ったコイン" in pages["ja"].texts and "coins_paid" in pages["en"].texts
    assert "りんご" in pages["ja"].charted and "Apples" in pages["en"].charted
    for page in pages.values():
        ids = [own["id"] for _, own in page.tags if "id" in own]
        links = {value for _, own in page.tags for key, value in own.items() if key.endswith(("href", "src"))}
        assert links <= {f"#{id}" for id in ids}
        assert {"measures", "seats", "scores", "length", "lead", "resources", "actions", "cards", "bots"} < set(ids)
    stored = json.loads(Path("build/report/ja/report.json").read_text(encoding="utf-8"))
    assert stored == {key: value for key, value in found.items() if key != "seconds"} and stored["format"] == 1
    header, *rows = rows_of("build/report/en/figures.csv")
    assert len(rows) == len(found["figures"]) + 2 and {len(row) for row in rows} == {len(header)}
    assert [float(row[5]) for row in rows[:-2]] == [one["value"] for one in found["figures"]]

    command = next(text for text in pages["ja"].texts if text.startswith("rulewright "))
    assert run(*shlex.split(command)[1:], "-o", "again", "--jobs", 1).exit_code == 0
    for path in Path("build").rglob("*.*"):
        assert path.read_bytes() == Path("again", *path.parts[1:]).read_bytes()


def test_names_stay_text_in_the_terminal_the_page_its_charts_and_the_spreadsheet(game):
    names = {"Apples": "</text><script>$x^2$", "Jewel": "=1+1", "Regulars": "1-2", "Signboard": "[red]{{ 7*7 }}&amp;"}
    for old, new in names.items():
        edit(game / "cards.yaml", f"en: {old}", f"en: '{new.replace('&', '&amp;')}'")  # an entity in a name is markup
    edit(game / "words/en.yaml", "Market Day", "'</title><img src=x>'")
    edit(game / "cards.yaml", "1 vp per 2", "9 vp per 2")
    result = run("sim", game, "--report", *RANDOM, "--trials", 0, "--lang", "en")
    assert names["Signboard"] in result.stdout
    page = Read("build/report/en/report.html")
    assert not {"script", "img"} & {tag for tag, _ in page.tags}
    assert set(names.values()) <= set(page.texts) & set(page.charted)
    cells = {row[2] for row in rows_of("build/report/en/figures.csv")}
    assert {names["Apples"], "'=1+1", "'1-2", names["Signboard"]} <= cells


@pytest.mark.parametrize(
    "text",
    [
        "=A1",
        "+a",
        "-a",
        "@a",
        " =A1",
        "＝A1",
        "007",
        "1e5",
        "３－４",
        "1/2",
        "12:30",
        "5%",
        "Mar 1",
        "3月4日",
        "TRUE",
        "'a",
    ],
)
def test_what_a_spreadsheet_would_convert_is_marked_as_text(text):
    assert as_text(text) == "'" + text


@pytest.mark.parametrize("text", ["Apples", "P1", "March", "7 Wonders", "3人の王", "a=b", "e", ""])
def test_other_text_is_left_alone(text):
    assert as_text(text) == text


@pytest.mark.parametrize(
    "arguments",
    [
        ("tic-tac-toe", "--games", 1, *RANDOM),
        ("hearts", "--games", 8, "--seats", "quick,random,random,random", "--rotate"),
        ("connect-four", "--games", 4, "--seats", "quick,random"),
        pytest.param(("world", "--games", 30, *RANDOM), marks=pytest.mark.long),
    ],
)
def test_any_game_and_any_seating_has_a_report(arguments):
    assert run("sim", *arguments, "--report", "--trials", 0, "--lang", "ja").exit_code == 0
    text = " ".join(Read("build/report/ja/report.html").texts)
    assert "1戦の長さは" in text and not re.search(r"\b(nan|inf|None)\b", text)
    json.loads(Path("build/report/ja/report.json").read_text(encoding="utf-8"), parse_constant=pytest.fail)


def test_a_report_leads_with_the_matches_that_failed(game):
    edit(game / "rules/game.rules", "    gain 1 coin", "    gain (1 + 0 / (your coin - 9) rounded down) coin")
    found = as_json("sim", game, "--report", *RANDOM, "--trials", 0, "--lang", "en", status=1)
    assert found["findings"][0]["details"] == [f"rules/game.rules:17: {found['failed']}"]
    assert max(one["matches"] for one in found["figures"]) == 600 - found["failed"]
    edit(game / "rules/game.rules", "(your coin - 9)", "(your coin - your coin)")
    found = as_json("sim", game, "--report", *RANDOM, status=1)
    assert found["findings"][0]["kind"] == "failures" and not found["figures"]
    assert kinds(as_json("compare", game, "--set", "hand_size=2", *RANDOM, "--report", status=1))["not_compared"] == []


def test_an_interrupted_report_is_of_the_matches_so_far(monkeypatch):
    monkeypatch.setattr(lab, "progress_bar", impatient)
    found = as_json("sim", "tic-tac-toe", "--report", *RANDOM, "--games", 10**9, "--lang", "en")
    assert found["interrupted"] and not found["trials"]
    assert f"--games {found['games']} " in Path("build/report/en/report.html").read_text(encoding="utf-8")


def differences(side):
    return {(one["figure"], one["id"]): one for one in side["differences"]}


def test_a_sweep_compares_each_value_with_the_first(game):
    found = as_json("compare", game, "--set", "last_round＝２、３，５", *RANDOM, "--games", 100, "--report")
    assert [side["name"] for side in found["sides"]] == ["last_round=2", "last_round=3", "last_round=5"]
    rounds = [differences(side)["match", "rounds"] for side in found["sides"][1:]]
    assert [(one["value"], one["clear"]) for one in rounds] == [(1, True), (3, True)]
    assert "last_round=5" in Read("build/comparison/ja/comparison.html").charted
    assert ["last_round=5 − last_round=2", "A match", "Rounds", "rounds", "", "3.0"] in [
        row[:6] for row in rows_of("build/comparison/en/figures.csv")
    ]


def test_a_change_that_changes_nothing_is_no_clear_difference(game):
    run("draft", "freeze", game, "before")
    edit(game / "words/en.yaml", "Trading", "Dealing")
    shown = run("compare", f"{game}@before", game, *RANDOM, "--lang", "en").stdout
    assert f"No clear difference between “{game}@before” and “{game}”." in shown
    sides = as_json("compare", game, "--other-seeds", *RANDOM)["sides"]
    assert [side["seed"] for side in sides] == [1, 2] and differences(sides[1])["match", "winning_score"]["value"]


def test_variants_are_compared_alone_and_together(game):
    for name, setting in (("long", "last_round: 6"), ("wide", "hand_size: 4")):
        (game / "variants" / name).mkdir(parents=True)
        (game / "variants" / name / "variant.yaml").write_text(f"settings: {{{setting}}}\n", encoding="utf-8")

    def sides(*arguments):
        found = as_json("compare", game, *arguments, *RANDOM, "--games", 20, "--lang", "en")
        return [(side["name"], side["variants"]) for side in found["sides"]]

    assert sides("--variant", "long") == [("as it is", []), ("long", ["long"])]
    assert sides("--with", "long", "--with", "long,wide")[1:] == [("long", ["long"]), ("long + wide", ["long", "wide"])]
    assert sides("--variant", "long", "--with", "wide") == [("as it is", ["long"]), ("wide", ["long", "wide"])]


def test_a_fault_in_either_game_is_reported_and_nothing_is_played(game):
    edit(game / "rules/game.rules", "gain 1 coin", "gain 1 con")
    result = run("compare", "tic-tac-toe", game, "--lang", "en")
    assert (result.exit_code, result.stdout) == (1, "") and "rules/game.rules:17" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("compare populous", "nothing to compare"),
        ("compare populous --set goal=500,1,000", "a number cannot have one"),
        ("compare populous --set goal=1,,2", "cannot read"),
        ("compare populous --set goal=1,2,3,4,5,6 --set war_reward=1,2,3,4,5,6", "36 combinations"),
        ("compare populous --with none", 'no variant "none"'),
        ("compare tic-tac-toe hearts", "2"),
        ("compare tic-tac-toe --other-seeds -o out", "--out needs --report"),
        ("sim tic-tac-toe --trials 5", "--trials needs --report"),
        ("sim tic-tac-toe --report -o taken", "taken"),
        ("sim tic-tac-toe --scheduler nonsense://127.0.0.1:1", "cannot be reached"),
        ("sim tic-tac-toe --scheduler 127.0.0.1:1 --engine interpreter", "cannot be used with"),
    ],
)
def test_a_wrong_call_says_why_before_any_match(arguments, told):
    Path("taken").touch()
    result = run(*arguments.split(), "--lang", "en")
    assert (result.exit_code, result.stdout) == (2, "") and told in result.stderr
