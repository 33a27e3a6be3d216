"""The fixed words of the commands, the terminal table and the kit."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import yaml


@cache
def _labels() -> Mapping[str, Mapping[str, str]]:
    """One file in `wording/` for each subject."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    texts = (file.read_text(encoding="utf-8") for file in (files("rulewright.output") / "wording").iterdir())
    return {key: entry for text in texts for key, entry in yaml.load(text, Loader=loader).items()}


def label(language: str, key: str, /, **facts: object) -> str:
    return _labels()[key][language].format(**facts)


def labels_under(language: str, prefix: str) -> dict[str, str]:
    """By the rest of their keys."""
    return {key.removeprefix(prefix): entry[language] for key, entry in _labels().items() if key.startswith(prefix)}
