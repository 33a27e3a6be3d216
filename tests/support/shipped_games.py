"""The games in content/, each read once."""

import re
from functools import cache

from rulewright.dsl.card_lists.game_texts import TEMPLATE
from rulewright.dsl.game_reader import CONTENT
from rulewright.output.pipeline.loaded_game import LoadedGame
from support.paths import DATA

SNAPSHOTS = DATA / "snapshots"

FOLDERS = {path.parent.name: path.parent for path in sorted(CONTENT.rglob("game.yaml")) if path.parent != TEMPLATE}

CODE = re.compile(r"[_{}]|\bNone\b|(?<![\w ])\?")


@cache
def source(name):
    return LoadedGame(FOLDERS[name])
