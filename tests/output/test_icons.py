"""The icons' names, the shipped games' use of them, and `rulewright icons`."""

import errno
import os
import re
from pathlib import Path

import pytest
import yaml
from rulewright.app.cli.main import app
from rulewright.dsl.project.draft_paths import comparable
from rulewright.output.icons import english_names, icon_called, japanese_names
from rulewright.output.icons.page import matching, page_of
from support.paths import ROOT
from typer.testing import CliRunner

PAGE = Path("build/icons.html")


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, status=0):
    result = CliRunner().invoke(app, ["icons", *arguments])
    assert result.exit_code == status, result.output
    return result


def shown(path=PAGE):
    return re.findall("<code>(.*?)</code>", path.read_text(encoding="utf-8"))


def test_every_japanese_name_can_be_typed_and_gives_an_icon():
    for japanese, english in japanese_names().items():
        assert english in english_names(), japanese
        assert japanese == comparable(japanese)
        assert icon_called(japanese) == english


def test_no_japanese_name_is_given_twice():
    lines = (ROOT / "output/icons/ja.yaml").read_text(encoding="utf-8").splitlines()
    assert [line.partition(":")[0] for line in lines if line and line[0] != "#"] == list(japanese_names())


def pictures_in(data):
    if isinstance(data, list):
        return [row.get("art") for row in data]
    look = data.get("look", {})
    backs = (deck.get("look", {}).get("back") for deck in data.get("decks", {}).values())
    return [look.get("cover"), *look.get("icons", {}).values(), *backs]


def test_every_picture_of_a_shipped_game_exists():
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    named = [
        (path, name)
        for path in (ROOT / "content").rglob("*.yaml")
        if path.parent.name != "words"
        for name in pictures_in(yaml.load(path.read_bytes(), Loader=loader))
        if name
    ]
    assert named
    assert [(path, name) for path, name in named if not icon_called(name) and not (path.parent / name).is_file()] == []


def test_the_page_has_every_icon_with_the_japanese_ones_first():
    assert run().stdout == f"{PAGE}\n"
    names, japanese = shown(), set(japanese_names().values())
    assert sorted(names) == sorted(english_names())
    assert set(names[: len(japanese)]) == japanese
    page = PAGE.read_text(encoding="utf-8")
    assert page.count("<svg") == len(names)
    assert all(words in page for words in ("小麦", "名前で探す", "Search by name", "CC BY 3.0", "Lorc"))
    assert not re.search(r"<link|src=|url\((?!#)|@import", page)


def test_a_word_narrows_the_page_and_prints_the_names():
    *names, path = run("小麦", "-o", "絵/麦 の絵.html").stdout.splitlines()
    assert names == ["小麦  麦  wheat", "小麦粉  flour"]
    assert shown(Path(path)) == ["wheat", "flour"]


@pytest.mark.parametrize(
    ("word", "name"),
    [("ネズミ", "rat"), ("ﾄﾞﾗｺﾞﾝ", "dragon-head"), ("Stone_Block", "stone-block"), ("block　ｓｔｏｎｅ", "stone-block")],
)
def test_a_word_may_be_typed_in_any_script_or_width(word, name):
    assert name in [icon.english for icon in matching(word)]


def test_one_language_can_be_asked_for():
    run("wheat", "--lang", "ja")
    assert "Search by name" not in PAGE.read_text(encoding="utf-8")
    run("wheat", "--lang", "en")
    assert "名前で探す" not in PAGE.read_text(encoding="utf-8")


def test_a_word_that_matches_nothing_leaves_the_last_page():
    run("wheat")
    assert 'No icon has "<b>{x}"' in run("<b>{x}", status=2).stderr
    assert shown() == ["wheat"]


def test_html_in_a_word_stays_text():
    page = page_of(matching("wheat"), '"></title><script>alert(1)</script>{{ 7 * 7 }}', ["ja", "en"])
    assert page.count("<script>") == 1
    assert "&lt;script&gt;alert(1)&lt;/script&gt;{{ 7 * 7 }}" in page


@pytest.mark.parametrize(
    ("out", "message"),
    [
        ("mine.html", "is not a page of icons"),
        (".", "is a folder"),
        ("game.yaml", "ends in .html"),
        ("mine.html/icons.html", "is not a folder"),
        ("x" * 300 + ".html", "Cannot write"),
    ],
    ids=["own file", "folder", "suffix", "under a file", "long name"],
)
def test_a_wrong_place_is_refused_and_nothing_changes(out, message):
    mine = Path("mine.html")
    mine.write_bytes(b"<!DOCTYPE html>\nMine")
    assert message in run("wheat", "-o", out, "--lang", "en", status=2).stderr
    assert list(Path().iterdir()) == [mine]
    assert mine.read_bytes() == b"<!DOCTYPE html>\nMine"


def test_a_full_disk_leaves_the_last_page(monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    run("wheat")
    monkeypatch.setattr(os, "fsync", fail)
    assert "書き込めません" in run("flour", status=2).stderr
    assert list(PAGE.parent.iterdir()) == [PAGE]
    assert shown() == ["wheat"]
