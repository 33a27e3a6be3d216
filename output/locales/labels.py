"""The fixed words of the commands, the terminal table and the kit."""

from __future__ import annotations

import errno
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import yaml


@cache
def _labels() -> Mapping[str, Mapping[str, str]]:
    """One file in `wording/` for each subject."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    found = (file for file in (files("rulewright.output") / "wording").iterdir() if file.name.endswith(".yaml"))
    texts = (file.read_text(encoding="utf-8") for file in found)
    return {key: entry for text in texts for key, entry in yaml.load(text, Loader=loader).items()}


def label(language: str, key: str, /, **facts: object) -> str:
    """A fact that is an OSError is put in words of the same language."""
    worded = {name: _reason(language, fact) for name, fact in facts.items() if isinstance(fact, OSError)}
    return _labels()[key][language].format(**facts | worded)


def _reason(language: str, error: OSError) -> str:
    """For a rare error, the system's own words will have to do."""
    entry = _labels().get(f"errno-{errno.errorcode.get(error.errno or 0)}")
    return entry[language] if entry else error.strerror or str(error)


def labels_under(language: str, prefix: str) -> dict[str, str]:
    """By the rest of their keys."""
    return {key.removeprefix(prefix): entry[language] for key, entry in _labels().items() if key.startswith(prefix)}
