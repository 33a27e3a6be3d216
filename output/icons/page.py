"""A page on which to find icons by eye or by name. It needs no other file and no network."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from ...dsl.project.draft_paths import comparable
from ..html_templates import render_html
from ..locales.labels import label
from . import english_names, icon_svg, japanese_names

# How every such page begins, so that one can be told from a designer's own file.
OPENING = '<!DOCTYPE html>\n<meta charset="utf-8">\n<meta name="generator" content="rulewright icons">'

_TEMPLATE = Path(__file__).with_name("page.html.j2")
_KATAKANA, _HIRAGANA = range(ord("ァ"), ord("ヶ") + 1), range(ord("ぁ"), ord("ゖ") + 1)
_FOLDS = {**dict(zip(_KATAKANA, _HIRAGANA, strict=True)), ord("-"): ord(" "), ord("_"): ord(" ")}


@dataclass(frozen=True)
class Icon:
    english: str
    japanese: tuple[str, ...]

    @property
    def searched(self) -> str:
        return _folded(" ".join((*self.japanese, self.english)))

    @property
    def picture(self) -> Markup:
        return Markup(icon_svg(self.english).decode())


def _folded(text: str) -> str:
    """Nobody can guess whether a name is ネズミ or ねずみ. The page's script folds what is typed in the same way."""
    return comparable(text).translate(_FOLDS)


def matching(word: str) -> list[Icon]:
    """The icons whose names hold every part of `word`. Those with Japanese names come first, grouped by subject."""
    names: dict[str, list[str]] = {}
    for japanese, english in japanese_names().items():
        names.setdefault(english, []).append(japanese)
    every = (Icon(name, tuple(names.get(name, ()))) for name in (*names, *sorted(english_names() - names.keys())))
    parts = _folded(word).split()
    return [icon for icon in every if all(part in icon.searched for part in parts)]


def page_of(icons: Sequence[Icon], word: str, languages: Sequence[str]) -> str:
    def say(key: str, /, **facts: object) -> list[str]:
        return [label(language, f"icons-{key}", **facts) for language in languages]

    licence = _TEMPLATE.with_name("LICENSE.txt").read_text(encoding="utf-8")
    authors = licence[licence.index("Icons made by") :]
    body = render_html(_TEMPLATE, icons=icons, word=word, language=languages[0], say=say, authors=authors)
    return f"{OPENING}\n{body}\n"
