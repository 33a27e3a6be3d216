"""Which language a command speaks when it is not told."""

import ctypes
import plistlib
import sys
from types import SimpleNamespace

import pytest
from rulewright.app.language import languages_to_speak, system_language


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
