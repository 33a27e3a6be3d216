"""Rulewright's own word data: those by which a designer's input is recognised, and each language's sentence shapes."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_READINGS = Path(__file__).parents[1] / "content" / "lib" / "base" / "readings"


@cache
def word_lists(folder: str = "") -> Mapping[str, Any]:
    """The `vocabulary.yaml` of a folder of `dsl/`, or of `dsl/` itself."""
    return _read(Path(__file__).parent / folder / "vocabulary.yaml")


def sentence_shapes(language: str) -> Mapping[str, str]:
    """They belong with the speakers' code, so a save or a draft keeps no copy of them."""
    return _read(Path(__file__).parents[1] / "content" / "lib" / "base" / "shapes" / f"{language}.yaml")


@cache
def readings_table(language: str) -> Mapping[str, Any]:
    """The ways in which an effect may be typed. A save or a draft keeps what was read, and no copy of this."""
    table: dict[str, Any] = {"phrases": {}, "printed": {}}
    for file in readings_files(language):
        part = _read(file)
        table |= part | {name: table[name] | part.get(name, {}) for name in ("phrases", "printed")}
    return table


def readings_files(language: str) -> list[Path]:
    """One for each subject."""
    return sorted(_READINGS.glob(f"{language}/*.yaml"))


@cache
def doubtful_readings() -> Mapping[str, Mapping[str, str]]:
    return _read(_READINGS / "doubts.yaml")


def _read(file: Path) -> Any:
    """Every scalar is a string, so "no" stays a word."""
    return yaml.load(file.read_text(encoding="utf-8"), Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
