"""Which language to speak when `--lang` does not say: a game's own, or else the system's."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from ..dsl.diagnostic import Fault, Report
from ..dsl.project.files import Directory
from ..dsl.yaml.tree import read_yaml
from ..output.pipeline.loaded_game import LoadedGame

LANGUAGES = ("ja", "en")
_NO_LOCALE = ("", "c", "posix")
_WINDOWS_JAPANESE, _WINDOWS_PRIMARY_BITS = 0x11, 0x3FF


def system_language() -> str:
    """English unless the system prefers Japanese to it."""
    return next((language for language in _preferred() if language in LANGUAGES), "en")


def languages_to_speak(language: str | None) -> list[str]:
    """The one given, or else the system's. Where the system names none at all, the reader may know either."""
    if language:
        return [language]
    return [system_language()] if any(_preferred()) else list(LANGUAGES)


def listed_language(game: Path) -> str | None:
    """The first in its game.yaml, even where a slip elsewhere in that file keeps the game from being read."""
    try:
        file = Directory(game).read("game.yaml")
    except Fault:
        return None
    if tree := read_yaml(file, Report()):
        return next((one.text for one in tree.with_plain_names()["languages"] if one.text in LANGUAGES), None)
    found = re.search(r"^languages\W+(ja|en)\b", file.text, re.MULTILINE)
    return found[1] if found else None


def first_language(game: Path) -> str:
    return listed_language(game) or system_language()


def own_language(source: LoadedGame) -> str:
    """The game's first. It may be too faulty to have listed any."""
    files = source.edition.files
    if source.languages:
        return source.languages[0]
    if source.implied_game:
        return source.implied_game.languages[0]
    return first_language(files.root) if isinstance(files, Directory) else system_language()


def _preferred() -> Iterator[str]:
    """Best first. The environment is the user's own choice, so the desktop's setting comes after it."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    named = map(_language_of, [*os.environ.get("LANGUAGE", "").split(":"), locale])
    yield from [language for language in named if language not in _NO_LOCALE] or map(_language_of, _of_desktop())


def _language_of(locale: str) -> str:
    """From ja_JP.UTF-8, ja-JP and the like."""
    return re.split("[-_.@]", locale)[0].lower()


def _of_desktop() -> list[str]:
    if sys.platform == "win32":
        import ctypes

        primary = ctypes.windll.kernel32.GetUserDefaultUILanguage() & _WINDOWS_PRIMARY_BITS
        return ["ja" if primary == _WINDOWS_JAPANESE else "en"]
    if sys.platform == "darwin":
        import plistlib

        try:
            preferences = plistlib.loads((Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes())
        except (OSError, ValueError):
            return []
        return preferences.get("AppleLanguages", [])
    return []
