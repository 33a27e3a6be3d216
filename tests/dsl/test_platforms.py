"""A game is the same game on Windows, macOS and Linux."""

import json
import unicodedata
from pathlib import Path, PurePath, PureWindowsPath

import pytest
from rulewright.app.versions.game_files import own_files
from rulewright.dsl.project.draft_paths import drafts_in
from rulewright.dsl.project.files import Directory, Kept
from support.commands import run_checked
from support.drafts import write


@pytest.fixture
def windows_order(monkeypatch):
    monkeypatch.setattr(PurePath, "__lt__", lambda one, other: str(one).lower() < str(other).lower())
    for kind in (Path, PureWindowsPath):
        assert min(kind("Tax"), kind("bonus")).name == "bonus"


def as_on_a_mac(name):
    return unicodedata.normalize("NFD", name)


def test_a_folder_and_a_save_list_files_in_one_order(tmp_path, windows_order):
    texts = dict.fromkeys(["Tax.rules", "_x.rules", "a/x", "a-b/x", "a.rules", "bonus.rules"], "")
    write(tmp_path, texts)
    listed = ["Tax.rules", "_x.rules", "a/", "a-b/", "a.rules", "bonus.rules"]
    assert Directory(tmp_path).names("") == Kept(texts).names("") == listed
    assert list(own_files(tmp_path)) == list(texts)


def test_drafts_are_listed_in_one_order(tmp_path, windows_order):
    write(tmp_path, {"drafts/b/game.yaml": "", "drafts/T/game.yaml": ""})
    assert [draft.name for draft in drafts_in(tmp_path)] == ["T", "b"]


def test_a_mac_spelling_changes_no_order_but_that_of_a_save_made_in_it(tmp_path):
    texts = dict.fromkeys([as_on_a_mac("ガイ.rules"), "カン.rules"], "")
    write(tmp_path, texts)
    assert Directory(tmp_path).names("") == list(reversed(texts))
    assert Kept(texts).names("") == list(texts)


@pytest.mark.parametrize(("first", "second"), [("Tax", "bonus"), ("カン", as_on_a_mac("ガイ"))])
def test_a_save_resumes_whatever_its_files_are_called(game, tmp_path, windows_order, first, second):
    rule = "rule {}:\n    after anyone trade:\n        may pay 1 coin: gain {} vp\n"
    write(game, {f"rules/{first}.rules": rule.format("tax", 1), f"rules/{second}.rules": rule.format("bonus", 2)})
    with (game / "words/en.yaml").open("a", encoding="utf-8") as words:
        words.write("  tax: Tax\n  bonus: Bonus\n")
    save = tmp_path / "match.json"
    run_checked("play", game, "--lang", "en", "--seats", "random,random", "--seed", "1", "--save", save)
    steps = json.loads(save.read_bytes())["steps"]
    assert next(step for step in map(json.dumps, steps) if "tax" in step or "bonus" in step).count("tax")

    # As a copy of the folder from another system would have it.
    (game / f"rules/{second}.rules").rename(game / f"rules/{unicodedata.normalize('NFC', second)}.rules")
    assert "Changed since" not in run_checked("play", "--resume", save, "--lang", "en").output


def test_a_save_of_format_1_that_was_played_on_windows_resumes(game, tmp_path):
    rule = "rule {}:\n    after anyone trade:\n        may pay 1 coin: gain {} vp\n"
    write(game, {"rules/tax.rules": rule.format("tax", 1), "rules/bonus.rules": rule.format("bonus", 2)})
    with (game / "words/en.yaml").open("a", encoding="utf-8") as words:
        words.write("  tax: Tax\n  bonus: Bonus\n")
    save = tmp_path / "match.json"
    run_checked("play", game, "--lang", "en", "--seats", "random,random", "--seed", "1", "--save", save)
    # Windows would have played Tax.rules after bonus.rules too, though a capital now comes first.
    text = save.read_text(encoding="utf-8").replace("rules/tax.rules", "rules/Tax.rules")
    save.write_text(text, encoding="utf-8")
    run_checked("play", "--resume", save, status=2)
    save.write_text(text.replace('"format": 2', '"format": 1'), encoding="utf-8")
    run_checked("play", "--resume", save)


def test_an_output_folder_is_not_taken_for_another_by_its_capitals(game):
    run_checked("build", game, "-o", game / "Rules", status=2)
    assert not (game / "Rules/en").exists()
