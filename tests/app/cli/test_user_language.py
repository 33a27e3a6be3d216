"""Which language a command speaks when it is not told."""

import ctypes
import plistlib
import re
import sys
from types import SimpleNamespace

import pytest
import typer
from rulewright.app.cli.main import app
from rulewright.app.language import languages_to_speak, system_language
from typer.testing import CliRunner


@pytest.mark.parametrize(
    ("environment", "spoken"),
    [
        ({"LANG": "ja_JP.UTF-8"}, ["ja"]),
        ({"LANG": "en_GB.UTF-8"}, ["en"]),
        ({"LANG": "jam_JM"}, ["en"]),
        ({"LANG": "de_DE@euro"}, ["en"]),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "ja_JP.eucJP"}, ["ja"]),
        ({"LANG": "ja_JP.UTF-8", "LC_MESSAGES": "ja_JP", "LC_ALL": "en_US"}, ["en"]),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "", "LANGUAGE": ""}, ["ja"]),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "de:ja:en"}, ["ja"]),
        ({"LANG": "ja_JP.UTF-8", "LANGUAGE": "en_US:ja"}, ["en"]),
        ({"LANG": "C.UTF-8"}, ["ja", "en"]),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "POSIX"}, ["ja", "en"]),
        ({}, ["ja", "en"]),
    ],
)
def test_the_environment_names_the_language(monkeypatch, environment, spoken):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert languages_to_speak(None) == spoken
    assert system_language() == spoken[-1]
    assert languages_to_speak("ja") == ["ja"]


@pytest.mark.parametrize(("identifier", "language"), [(0x0411, "ja"), (0x0809, "en"), (0x0412, "en")])
def test_windows_is_asked_for_the_language_of_its_menus(monkeypatch, real_desktop, identifier, language):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: identifier)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert languages_to_speak(None) == [language]


def test_macos_is_asked_when_the_terminal_names_no_language(monkeypatch, real_desktop, tmp_path):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert languages_to_speak(None) == ["ja", "en"]
    preferences = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLanguages": ["fr-FR", "ja-JP", "en"]}, fmt=plistlib.FMT_BINARY))
    assert system_language() == "ja"
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    assert system_language() == "en"


def run(*words, system="C"):
    return CliRunner().invoke(app, list(map(str, words)), env={"LANG": system})


def english_in(text):
    """Two English words in a row, other than in a command to type."""
    return re.findall(r"\b[A-Za-z][a-z]+ [a-z]{2,}\b", re.sub(r"rulewright( [a-z]+)*", "", text))


@pytest.mark.parametrize(
    ("typed", "japanese", "english"),
    [
        ("build", "GAME を指定してください: フォルダ", "GAME is missing: A folder"),
        ("draft freeze x", "NAME を指定してください", "NAME is missing"),
        ("export x", "--to を指定してください: tts, udonarium, png", "--to is missing: one of tts, udonarium, png"),
        ("biuld x", "「build」ではありませんか", 'Did you mean "build"?'),
        ("draft lsit", "「lsit」というコマンドはありません", 'There is no command "lsit". The commands are freeze'),
        ("build x --papr a4", "「--paper」ではありませんか", 'rulewright build has no option "--papr"'),
        ("--json text x", "--json は、rulewright text の後ろに", "Put --json after rulewright text"),
        ("build x --paper=b5", "「b5」は使えません。a4, letter のどれか", 'cannot be "b5". Give one of a4, letter.'),
        ("play x --seed many", "「many」は使えません。半角の整数", '--seed cannot be "many". Give a whole number.'),
        ("sim x --jobs 999", "1〜256 の半角の整数", "from 1 to 256"),
        ("test x --games -1", "0 以上", '"-1". Give a whole number, 0 or more'),
        ("text my game", "「game」が余分です", '"game" is more than this command takes'),
        ("build x -o", "-o の後ろに、値を", "-o needs a value"),
        ("text x --json=yes", "--json には値を付けられません", "--json takes no value"),
        ("export x --to png --bleed 99", "--bleed: 0〜10", "--bleed: Give millimetres"),
        ("text nowhere", "「nowhere」が見つかりません", 'There is no game "nowhere"'),
    ],
)
def test_a_wrong_call_is_explained_in_the_language_of_the_system(typed, japanese, english):
    ja, en, both = (run(*typed.split(), system=system) for system in ("ja_JP.UTF-8", "fr_FR.UTF-8", "C"))
    assert [(one.exit_code, one.stdout) for one in (ja, en, both)] == [(2, "")] * 3
    assert japanese in ja.stderr and not english_in(ja.stderr)
    assert english in en.stderr and en.stderr.isascii()
    assert both.stderr == ja.stderr + en.stderr


@pytest.mark.parametrize(
    "typed", ["build --lang=ja", "sim hearts --games x --lang ja", "--lang ja biuld", "text --nope --lang ja"]
)
def test_lang_counts_wherever_it_is_typed(typed):
    told = run(*typed.split(), system="en_US").stderr
    assert "使い方: rulewright" in told and not english_in(told)


@pytest.mark.parametrize("rest", ["--paper b5", "--offset 1,1", "--set oops", "--column Nope=name", "--help"])
def test_a_list_on_the_line_gives_its_language(tmp_path, rest):
    (tmp_path / "ja.csv").write_text("名前,効果\n井戸,水を得る\n", encoding="utf-8")
    (tmp_path / "en.csv").write_text("Name,Text\nWell,Gain water\n", encoding="utf-8")
    assert re.search("[ぁ-ん]", run("build", tmp_path / "ja.csv", *rest.split(), system="en_US").output)
    assert run("build", tmp_path / "en.csv", *rest.split(), system="ja_JP").output.isascii()
    assert run("build", tmp_path / "ja.csv", *rest.split(), "--lang", "en", system="ja_JP").output.isascii()


def test_a_game_on_the_line_gives_its_language(game):
    assert "バリアント「x」がありません" in run("check", game, "--variant", "x", system="en_US").stderr
    assert "というコマンドはありません" in run("chek", game, system="en_US").stderr
    assert run("icons", "hearts", "--nope", system="en_US").stderr.isascii()  # a word, and not the shipped game


def test_a_new_game_speaks_the_language_of_the_system(tmp_path):
    assert run("new", tmp_path / "mine", system="en_US").stdout.isascii()
    assert run("check", tmp_path / "mine", system="ja_JP").stdout == "No faults found.\n"


@pytest.mark.parametrize(
    ("text", "system", "opening"),
    [
        ("players: [", "ja_JP", "エラー"),
        ("players: [", "en_US", "error"),
        ("languages: [ja, en]\nplayers: [", "en_US", "エラー"),
        ("languages:\n  - en\nplayers: [", "ja_JP", "error"),
    ],
)
def test_a_game_that_cannot_be_read_is_told_in_what_language_can_be_had(tmp_path, text, system, opening):
    (tmp_path / "game.yaml").write_text(text, encoding="utf-8")
    assert run("check", tmp_path, system=system).stdout.startswith(opening)


def test_every_help_is_whole_in_each_language():
    def commands(command, *path):
        yield path, command
        for name, inner in getattr(command, "commands", {}).items():
            yield from commands(inner, *path, name)

    for path, command in commands(typer.main.get_command(app)):
        ja, en = (run(*path, "--help", system=system).stdout for system in ("ja_JP", "en_US"))
        assert en.startswith("Usage: rulewright") and en.isascii()
        assert ja.startswith("使い方: rulewright") and " / " not in ja and "…" not in ja
        options = [one.opts[0] for one in command.params if one.param_type_name == "option"]
        assert all(option in ja and option in en for option in options)


def test_the_reason_that_the_system_gives_is_worded_too(tmp_path):
    told = run("new", tmp_path / ("x" * 300), system="ja_JP").stderr
    assert "（名前が長すぎます）" in told
