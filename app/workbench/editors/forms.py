"""The settings and the words, as forms."""

from __future__ import annotations

from contextlib import suppress

import yaml

from ....dsl.editing.splices import Edited
from ....dsl.editing.yaml_editor import rewritten
from ....dsl.editing.yaml_positions import Data as Yaml
from ....dsl.editing.yaml_positions import YamlPositions, keyed
from ....dsl.yaml.tree import Node
from ....output.locales.labels import label
from ..faults import Declined
from ..shown_game import Data
from ..watched_game import WatchedGame
from . import text_files


def _opened(watched: WatchedGame, name: str) -> tuple[bytes, str, dict[str, Yaml]]:
    text = text_files.text_of(data := text_files.data_of(watched, name), name)
    try:
        return data, text, dict(keyed(YamlPositions(text).root.data))
    except yaml.YAMLError:
        raise Declined("mend-file", name=name) from None


def _name(entry: Yaml) -> str:
    name = entry.get("name") if isinstance(entry, dict) else entry
    return name if isinstance(name, str) else ""


def _words(tree: dict[str, Yaml]) -> dict[str, str]:
    return {" title": _name(tree.get("title"))} | {key: _name(entry) for key, entry in keyed(tree.get("words"))}


def settings(watched: WatchedGame, language: str) -> Data:
    names: dict[str, str] = {}
    with suppress(Declined):
        names = _words(_opened(watched, f"words/{language}.yaml")[2])
    return {
        "settings": [
            {"id": key, "name": names.get(key) or key, "value": value, "switch": Node(str(value)).flag}
            for key, value in keyed(_opened(watched, "game.yaml")[2].get("settings"))
        ]
    }


def set_setting(watched: WatchedGame, key: str, before: str, value: str, language: str) -> Data:
    with watched.writing:
        data, text, tree = _opened(watched, "game.yaml")
        own, new = dict(keyed(tree.get("settings"))), Node(value)
        if own.get(key) != before:
            raise Declined("changed-elsewhere", 409, name=key)
        if (new.flag if Node(before).flag is not None else new.number) is None:
            raise Declined("not-a-setting", value=value)
        own[key] = value if new.number is None else str(new.number)
        return text_files.write(
            watched, "game.yaml", _rewritten(text, {**tree, "settings": own}, language), data, language
        )


def words(watched: WatchedGame) -> Data:
    """What each language calls everything, with the names that one of them still lacks."""
    found = {language: _words(_opened(watched, f"words/{language}.yaml")[2]) for language in watched.languages}
    missing = (str(one.facts["name"]) for one in watched.diagnostics if one.code == "missing-words")
    keys = dict.fromkeys((*missing, *(key for own in found.values() for key, name in own.items() if name)))
    return {
        "words": [{"id": key, "names": {language: own.get(key, "") for language, own in found.items()}} for key in keys]
    }


def set_word(watched: WatchedGame, key: str, spoken: str, before: str, value: str, language: str) -> Data:
    with watched.writing:
        data, text, tree = _opened(watched, name := f"words/{spoken}.yaml")
        if _words(tree).get(key, "") != before:
            raise Declined("changed-elsewhere", 409, name=key)
        if not value.strip():
            raise Declined("needs-name")
        entries = dict(keyed(tree.get("words")))
        entries[key] = {**entry, "name": value} if isinstance(entry := entries.get(key), dict) else value
        changed: dict[str, Yaml] = {"title": value} if key == " title" else {"words": entries}
        return text_files.write(watched, name, _rewritten(text, tree | changed, language), data, language)


def _rewritten(text: str, wanted: Yaml, language: str) -> Edited:
    return Edited(
        text_files.as_stored(rewritten(text, wanted, lambda name: label(language, "promote-former", name=name)))
    )
