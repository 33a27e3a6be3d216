"""The settings and the words, as forms."""

from __future__ import annotations

from contextlib import suppress

import yaml

from ....dsl.editing.card_form import as_stored
from ....dsl.editing.splices import Edited
from ....dsl.editing.yaml_editor import rewritten
from ....dsl.editing.yaml_positions import Data as Yaml
from ....dsl.editing.yaml_positions import YamlPositions, keyed
from ....dsl.yaml.tree import Node
from ....output.locales.labels import label
from ..faults import Declined
from ..shown_game import Data
from ..watched_game import WatchedGame
from .text_files import TextFile

_TITLE = " title"  # stands for the game's title among its words, none of which has a space


class _YamlFile(TextFile):
    def __init__(self, watched: WatchedGame, name: str) -> None:
        super().__init__(watched, name)
        try:
            self.tree = dict(keyed(YamlPositions(self.text).root.data))
        except yaml.YAMLError:
            raise Declined("mend-file", name=name) from None

    def entries(self, key: str) -> dict[str, Yaml]:
        return dict(keyed(self.tree.get(key)))

    def names(self) -> dict[str, str]:
        """Of a file of words."""
        return {key: _name(one) for key, one in ({_TITLE: self.tree.get("title")} | self.entries("words")).items()}

    def change(self, key: str, value: Yaml, language: str) -> Data:
        text = rewritten(self.text, self.tree | {key: value}, lambda name: label(language, "promote-former", name=name))
        return self.write(Edited(as_stored(text)), language)


def _name(entry: Yaml) -> str:
    name = entry.get("name") if isinstance(entry, dict) else entry
    return name if isinstance(name, str) else ""


def settings(watched: WatchedGame, language: str) -> list[Data]:
    names: dict[str, str] = {}
    with suppress(Declined):
        names = _YamlFile(watched, f"words/{language}.yaml").names()
    return [
        {"id": key, "name": names.get(key) or key, "value": value, "switch": Node(str(value)).flag}
        for key, value in _YamlFile(watched, "game.yaml").entries("settings").items()
    ]


def set_setting(watched: WatchedGame, key: str, before: str, value: str, language: str) -> Data:
    with watched.writing:
        file, new = _YamlFile(watched, "game.yaml"), Node(value)
        if (own := file.entries("settings")).get(key) != before:
            raise Declined("changed-elsewhere", 409, name=key)
        if (new.flag if Node(before).flag is not None else new.number) is None:
            raise Declined("not-a-setting", value=value)
        return file.change("settings", own | {key: value if new.number is None else str(new.number)}, language)


def words(watched: WatchedGame) -> list[Data]:
    """What each language calls everything, with the names that one of them still lacks."""
    found = {language: _YamlFile(watched, f"words/{language}.yaml").names() for language in watched.languages}
    missing = (str(one.facts["name"]) for one in watched.diagnostics if one.code == "missing-words")
    keys = dict.fromkeys((*missing, *(key for own in found.values() for key, name in own.items() if name)))
    return [{"id": key, "names": {language: own.get(key, "") for language, own in found.items()}} for key in keys]


def set_word(watched: WatchedGame, key: str, spoken: str, before: str, value: str, language: str) -> Data:
    with watched.writing:
        file = _YamlFile(watched, f"words/{spoken}.yaml")
        if file.names().get(key, "") != before:
            raise Declined("changed-elsewhere", 409, name=key)
        if not value.strip():
            raise Declined("needs-name")
        if key == _TITLE:
            return file.change("title", value, language)
        entries = file.entries("words")
        entries[key] = {**entry, "name": value} if isinstance(entry := entries.get(key), dict) else value
        return file.change("words", entries, language)
