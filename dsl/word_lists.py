"""The words by which a designer's input is recognised. They are data, in a `vocabulary.yaml` beside their users."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def word_lists(folder: str = "") -> Mapping[str, Any]:
    """Those of a folder of `dsl/`, or of `dsl/` itself. Every scalar is a string, so "no" stays a word."""
    text = (Path(__file__).parent / folder / "vocabulary.yaml").read_text(encoding="utf-8")
    return yaml.load(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
