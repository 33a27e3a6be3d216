"""The shipped games, as `new` lists them: each in its own words."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ...compiler.prose.words.lexicon import fill
from ...dsl.diagnostic import Report
from ...dsl.game_reader import shipped_games
from ...dsl.project.files import CONTENT, Directory
from ...dsl.yaml.tree import Node, read_yaml

_FIRST_SENTENCE = re.compile(r".*?(?:。|(?<![A-Z])[.!?](?=\s|$)|$)")  # an initial ends no sentence


@dataclass(frozen=True)
class StartingPoint:
    name: str
    title: str
    summary: str  # the first sentence of its story


def starting_points(language: str) -> list[StartingPoint]:
    """Those with the shortest rules come first."""

    def length(name: str) -> int:
        return sum(path.stat().st_size for path in (CONTENT / name / "rules").glob("*.rules"))

    return [_described(name, language) for name in sorted(shipped_games(), key=length)]


def _described(name: str, language: str) -> StartingPoint:
    files = Directory(CONTENT / name)
    game, words = (read_yaml(files.read(path), Report()) or Node() for path in ("game.yaml", f"words/{language}.yaml"))
    story = next((text.text for _, text in words["story"].items()), words["story"].text)
    first = _FIRST_SENTENCE.match(" ".join(story.split()))
    settings: dict[str, object] = {key: value.text for key, value in game["settings"].items()}
    return StartingPoint(name, words["title"].text, fill(first[0] if first else "", settings))
