"""The fixed words of the commands, the terminal table and the kit."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import yaml


@cache
def _labels() -> Mapping[str, Mapping[str, str]]:
    text = (files("rulewright.output") / "labels.yaml").read_text(encoding="utf-8")
    return yaml.load(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def label(language: str, key: str, /, **facts: object) -> str:
    return _labels()[key][language].format(**facts)
