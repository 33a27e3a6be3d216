"""Takes a game's folder through the rooms."""

from __future__ import annotations

from pathlib import Path

from ..compiler.check.game import check_game
from ..compiler.model import Model
from ..dsl.diagnostic import Report
from ..dsl.folder import read_game
from ..dsl.sources import Sources


def read_and_check(folder: Path, report: Report) -> tuple[Sources | None, Model | None]:
    sources = read_game(folder, report)
    return sources, sources and check_game(sources, report)
